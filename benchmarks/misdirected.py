"""Does a firm-wide `misdirected` constraint catch the wrong person, and leave the right one alone? No model is needed.

    python -m benchmarks.misdirected [FOLDER ...] [--failures] [--no-teams | --one-team] [--history]

All the matters go into one store, without their own constraints. Each send is checked as it was written, and then
with one mistake: a party of another matter in place of its recipient, or beside them; another matter's attachment
in place of its own; or one slip in its recipient's domain. A swap counts as caught only if the warning points at
the wrong recipient or the wrong file. With `--history` the sends are taken in order of date, and each is logged, as
written, once its mistakes have been tried.

The figures are given for every swap, and for those that name their matter or a side, which is judged here by plain
search and not by the guard.
"""

from __future__ import annotations

import argparse
import random
import re
import tempfile
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from benchmarks.sends import CASES, matters_in
from guard.domain.door import Door
from guard.domain.draft import Document, Draft
from guard.domain.matter import Matter
from guard.domain.scope import FIRM
from guard.domain.values import Role
from guard.domain.verdict import Finding
from guard.kinds import build_constraint
from guard.reading import read_file
from guard.services.access import OPERATOR
from guard.services.checking.events import Stage
from guard.services.firm import Firm
from guard.settings import Settings

RULE = {"key": "wrong-person", "says": "Right person only.", "kind": "misdirected", "source": "policy"}
UNTOUCHED = "untouched"

Mail = list[tuple[Matter, list[tuple[str, Draft]]]]


@dataclass(frozen=True)
class Trial:
    id: str
    sort: str
    draft: Draft
    wrong: str = ""  # the address or the file's name
    is_named: bool = True


def names_its_matter(matter: Matter, draft: Draft) -> bool:
    texts = [draft.subject, *(each.text for each in draft.body)]
    texts += [text for each in draft.documents for text in (each.name, *(p.text for p in each.passages))]
    sides = [party.name for party in matter.parties if party.role in (Role.CLIENT, Role.OPPONENT)]
    words = {word for name in sides for word in re.findall(r"[A-Z]\w{3,}", name)} & set(
        re.findall(r"\w+", matter.title)
    )
    return any(
        re.search(rf"\b{re.escape(each)}\b", "\n".join(texts)) for each in (matter.id, *matter.references, *words)
    )


def trials(mail: Mail, chance: random.Random) -> Iterator[Trial]:
    for matter, sends in mail:
        others = [each for each in mail if each[0] is not matter]
        people = sorted({a for other, theirs in others for _, d in theirs for a in d.recipients if other.parties_at(a)})
        strangers = [each for each in people if not matter.parties_at(each)]
        for name, draft in sends:
            yield Trial(name, UNTOUCHED, draft)
            outside = [each for each in draft.to if matter.parties_at(each)]
            if not outside:
                continue
            right, wrong, is_named = outside[0], chance.choice(strangers), names_its_matter(matter, draft)
            yield Trial(name, "recipient swapped", _with_recipient(draft, right, wrong), wrong, is_named)
            yield Trial(name, "recipient added", replace(draft, cc=(*draft.cc, wrong)), wrong, is_named)
            slip = _mistyped(right, chance)
            yield Trial(name, "domain mistyped", _with_recipient(draft, right, slip), slip, is_named)
            files = [
                (m, f) for m, theirs in others if not m.parties_at(right) for _, d in theirs for f in d.attachments
            ]
            if draft.attachments and files:
                owner, file = chance.choice(files)
                is_named = names_its_matter(owner, Draft(attachments=(file,)))
                yield Trial(name, "attachment swapped", _with_file(draft, file), file.name, is_named)


def _with_recipient(draft: Draft, right: str, wrong: str) -> Draft:
    return replace(draft, to=tuple(wrong if each == right else each for each in draft.to))


def _with_file(draft: Draft, file: Document) -> Draft:
    return replace(draft, attachments=(file, *draft.attachments[1:]))


def _mistyped(address: str, chance: random.Random) -> str:
    local, _, domain = address.rpartition("@")
    at = chance.randrange(1, domain.index(".") - 1)
    slips = [domain[:at] + domain[at + 1 :], domain[:at] + domain[at] + domain[at:]]
    slips.append(domain[:at] + domain[at + 1] + domain[at] + domain[at + 2 :])
    return f"{local}@{chance.choice([each for each in slips if each != domain])}"


def _points_at(finding: Finding, trial: Trial) -> bool:
    """A warning that a file is going to the wrong recipient points at both."""
    return finding.passage == trial.wrong or (trial.wrong in trial.draft.recipients and " goes to " in finding.sentence)


def _in_one_team(mail: Mail) -> Mail:
    everyone = sorted({draft.sender for _, sends in mail for _, draft in sends if draft.sender})
    return [(matter.model_copy(update={"team": tuple(everyone)}), sends) for matter, sends in mail]


def measure(
    mail: Mail, *, teams: bool = True, failures: bool = False, days: Mapping[str, date] | None = None
) -> Counter[tuple[str, str]]:
    """`days`, by the send's id, turns history on."""
    counts: Counter[tuple[str, str]] = Counter()
    in_turn = list(trials(mail, random.Random(14)))
    if days:
        in_turn.sort(key=lambda each: (days[each.id], each.id, each.sort == UNTOUCHED))
    with tempfile.TemporaryDirectory() as home, Firm.open(Settings(home=Path(home), store=None)) as firm:
        for matter, _ in mail:
            firm.matters.save(OPERATOR, matter.model_copy(update={"constraints": (), "team": matter.team * teams}))
        firm.scopes.begin_firm(OPERATOR, mail[0][0].supervisor)
        firm.constraints.save(OPERATOR, FIRM, build_constraint(RULE | {"recorded": "2025-01-01"}))
        for trial in in_turn:
            sender = firm.people.on_behalf(OPERATOR, trial.draft.sender or "")
            attempt = firm.checks.prepare(sender, trial.draft, Door.API, Stage.BEFORE)
            judgment = firm.checks.judge(attempt)
            if days and trial.sort == UNTOUCHED:
                with firm.store.writing() as session:
                    firm.checks.commit(session, attempt, judgment)
            found = [finding for each in judgment.matters for finding in each.decision.findings]
            right = any(_points_at(each, trial) for each in found) if trial.wrong else not found
            for among in ("all", "named") if trial.is_named else ("all",):
                counts.update({(trial.sort, among): 1, (trial.sort, f"{among} right"): right})
            if failures and not right and trial.is_named:
                print(
                    f"  {trial.id}, {trial.sort} {trial.wrong}: {trial.draft.subject!r} {[e.sentence for e in found]}"
                )
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="*", type=Path, default=[CASES / "tuning", CASES / "live-tuning"])
    parser.add_argument("--failures", action="store_true", help="name each false alarm, and each miss that was named")
    parser.add_argument("--no-teams", action="store_true", help="open every matter to the whole firm")
    parser.add_argument("--one-team", action="store_true", help="put every sender on every matter, which is harder")
    parser.add_argument("--history", action="store_true", help="let the store learn from earlier untouched sends")
    options = parser.parse_args()
    cases = [each for folder in options.folders for each in matters_in(folder)]
    days = {f"{matter.id} {e.id}": e.day for matter, sends in cases for e in sends} if options.history else None
    mail = [
        (matter, [(f"{matter.id} {send.id}", read_file("send.eml", send.content)) for send in sends])
        for matter, sends in cases
    ]
    mail = _in_one_team(mail) if options.one_team else mail
    counts = measure(mail, teams=not options.no_teams, failures=options.failures, days=days)
    sends = counts[UNTOUCHED, "all"]
    print(f"{len(mail)} matters; {sends - counts[UNTOUCHED, 'all right']} false alarms in {sends} untouched sends")
    sorts = sorted({sort for sort, _ in counts} - {UNTOUCHED})
    for label, among in [*((sort, [sort]) for sort in sorts), ("every mistake", sorts)]:
        shares = (
            f"{(right := sum(counts[s, f'{which} right'] for s in among)):4} of "
            f"{(total := sum(counts[s, which] for s in among)):4} ({right / max(total, 1):4.0%})"
            for which in ("all", "named")
        )
        print("  {:20} caught {}; where the matter is named, {}".format(label, *shares))


if __name__ == "__main__":
    main()
