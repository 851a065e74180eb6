"""Precision and recall of suggestions on a labelled set, or the number of proposals on ordinary mail.

    python benchmarks/suggest.py [benchmarks/suggestions/held-out.yaml] [--failures]
    python benchmarks/suggest.py --ordinary MAIL.jsonl [--limit N] [--failures]

A proposal is right when its action, its kind or key, its passage and any labelled field all agree with a label.
Ordinary mail is one JSON object a line, with `subject` and `body`; each is read as if the client had sent it.
"""

from __future__ import annotations

import argparse
import json
from datetime import date
from pathlib import Path
from typing import Any

import yaml

from guard.domain.draft import Document, Draft, Layer, Passage
from guard.domain.matter import Matter
from guard.domain.values import Role
from guard.intake.matter_file import read_matter
from guard.intake.suggest import Proposal, suggest
from guard.reading import read_body

TUNING = Path(__file__).parent / "suggestions" / "tuning.yaml"
TODAY = date(2026, 3, 2)


def labelled(path: Path) -> tuple[Matter, list[dict[str, Any]]]:
    written = yaml.safe_load(path.read_bytes())
    return read_matter(path.name, yaml.safe_dump(written["matter"]).encode()), written["documents"]


def draft_of(document: dict[str, Any], matter: Matter) -> Draft:
    if name := document.get("name"):
        lines = enumerate(document["text"].splitlines(), 1)
        return Draft(attachments=(Document(name, "", tuple(Passage(text, f"paragraph {n}") for n, text in lines)),))
    body = read_body(document["text"], html=False)[0]
    if quoted := document.get("quoted"):
        body += (Passage(quoted["text"], "the quoted history", Layer.QUOTED, quoted["from"], 1),)
    to = tuple(document.get("to", [matter.supervisor]))
    return Draft(sender=document["from"], to=to, subject=document.get("subject", ""), body=body)


def agrees(proposal: Proposal, label: dict[str, Any]) -> bool:
    fields = proposal.constraint.as_fields() | {"action": proposal.action}
    return label["in"] in proposal.passage and all(fields.get(name) == label[name] for name in label.keys() - {"in"})


def score(path: Path, *, failures: bool) -> None:
    matter, documents = labelled(path)
    right = proposed = expected = 0
    for document in documents:
        proposals, labels = suggest(draft_of(document, matter), matter, TODAY), document["expect"]
        missed = [label for label in labels if not any(agrees(each, label) for each in proposals)]
        right, proposed, expected = right + len(labels) - len(missed), proposed + len(proposals), expected + len(labels)
        if failures:
            for label in missed:
                print(f"MISSED {label}")
            for each in (each for each in proposals if not any(agrees(each, label) for label in labels)):
                print(f"WRONG  {each.action}: {each.passage}\n       {each.read_back}")
    print(f"{len(documents)} documents, {expected} labels, {proposed} proposals, {right} right")
    print(f"precision {right / max(proposed, 1):.2f}, recall {right / max(expected, 1):.2f}")


def count(path: Path, limit: int | None, *, failures: bool) -> None:
    matter, _ = labelled(TUNING)
    client = next(party for party in matter.parties if party.role == Role.CLIENT)
    messages = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()[:limit]]
    proposed = 0
    for message in messages:
        document = {"from": f"someone@{client.addresses[0]}", "text": message["body"], "subject": message["subject"]}
        for each in suggest(draft_of(document, matter), matter, TODAY):
            proposed += 1
            if failures:
                print(
                    f"{each.action} {each.constraint.kind}: {each.passage}\n    {each.read_back.partition('. This')[0]}"
                )
    print(f"{proposed} proposals from {len(messages)} messages")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("labelled", nargs="?", type=Path, default=TUNING)
    parser.add_argument("--ordinary", type=Path, metavar="MAIL.jsonl")
    parser.add_argument("--limit", type=int, help="read only this many ordinary messages")
    parser.add_argument("--failures", action="store_true", help="print each miss and each wrong proposal")
    args = parser.parse_args()
    if args.ordinary:
        count(args.ordinary, args.limit, failures=args.failures)
    else:
        score(args.labelled, failures=args.failures)


if __name__ == "__main__":
    main()
