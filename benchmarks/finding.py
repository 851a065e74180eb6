"""With every matter in one store and none named, is each draft checked against the right one? No model is needed.

    python -m benchmarks.finding [FOLDER ...]

A conflict whose matter is not found is recall lost. A draft that is checked against another matter risks precision.
"""

from __future__ import annotations

import argparse
import tempfile
from collections import Counter
from pathlib import Path

from benchmarks.sends import CASES, Send, matters_in
from guard.deciding.belonging import narrowed
from guard.domain.matter import Matter
from guard.reading import read_file
from guard.services.access import OPERATOR
from guard.services.firm import Firm
from guard.settings import Settings


def measure(cases: list[tuple[Matter, list[Send]]], *, teams: bool, failures: bool) -> Counter[str]:
    counts: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as home, Firm.open(Settings(home=Path(home), store=None)) as firm:
        for matter, _ in cases:
            firm.matters.save(OPERATOR, matter if teams else matter.model_copy(update={"team": ()}))
        for matter, sends in cases:
            for send in sends:
                draft = read_file("send.eml", send.content)
                sender = firm.people.on_behalf(OPERATOR, draft.sender or "")
                with firm.store.reading() as session:
                    found = firm.finder.find(session, sender, draft).found
                own = [narrowed(matter, each.tie) for each in found if each.stored.matter.id == matter.id]
                lost = bool(send.expect) and not any(each.constraint(key) for each in own for key in send.expect)
                strayed = len(found) > len(own)
                counts.update(sends=1, conflicts=bool(send.expect), lost=lost, strayed=strayed)
                if failures and (lost or strayed):
                    print(f"  {send.id}: {[(each.stored.matter.id, str(each.tie)) for each in found]}")
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="*", type=Path, default=[CASES / "tuning"])
    parser.add_argument("--failures", action="store_true", help="name each draft that went astray")
    options = parser.parse_args()
    cases = [case for folder in options.folders for case in matters_in(folder)]
    for label, teams in (("teams as written", True), ("no teams", False)):
        counts = measure(cases, teams=teams, failures=options.failures)
        print(
            f"{len(cases)} matters, {label}: {counts['lost']} of {counts['conflicts']} conflicts lost their matter; "
            f"{counts['strayed']} of {counts['sends']} drafts were also checked against another"
        )


if __name__ == "__main__":
    main()
