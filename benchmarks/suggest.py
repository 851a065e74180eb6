"""Precision and recall of suggestions on a labelled set, and the number of proposals on ordinary mail.

    python benchmarks/suggest.py [LABELLED.yaml] [--ordinary MAIL.jsonl [--half N]] [--sweep] [--keep FILE]

A proposal is right when its action, its kind or key, its passage and any labelled field all agree with a label.
Every insurer in a labelled set's matter is named as a source of authority.
Ordinary mail is one JSON object a line, with `subject` and `body`; each is read as if the client had sent it.

The model reads each paragraph once, however many thresholds are tried. With `--keep` its answers outlast the run, so a
run that was stopped goes on from there, and a change that is not to the model is scored again without it.
"""

from __future__ import annotations

import argparse
import hashlib
import json
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple, replace
from datetime import date
from pathlib import Path
from typing import Any

import yaml

from guard.domain.draft import Document, Draft, Layer, Passage
from guard.domain.matter import Matter
from guard.domain.values import Role
from guard.intake.matter_file import read_matter
from guard.intake.suggest import SURE_ENOUGH, Proposal, suggest
from guard.models.factory import TRAINED, local_models
from guard.models.protocols import FormWriter, Written
from guard.models.reader import Reader
from guard.reading import read_body
from guard.services.matters.proposal_view import fields_of
from guard.settings import Settings

SETS = Path(__file__).parent / "suggestions"
TUNING = SETS / "tuning.yaml"
TODAY = date(2026, 3, 2)
SWEEP = (0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)
_THE_MODEL = ("trained/instructions*", "form_writer.py", "gate.py", "notation.py", "spelling.py", "t5_*.py")

Found = dict[float, list[tuple[Proposal, ...]]]  # by threshold, and then by message


class Remembering:
    """Asks the model each question once. The file holds digests and forms, under a digest of the model and its code."""

    def __init__(self, writer: FormWriter, file: Path | None = None) -> None:
        self._writer, self._file, self._lock = writer, file, threading.Lock()
        parts = sorted(each for pattern in _THE_MODEL for each in TRAINED.parent.glob(pattern))
        self._model = hashlib.sha256(b"".join(each.read_bytes() for each in parts)).hexdigest()
        lines = file.read_text(encoding="utf-8").split("\n")[:-1] if file and file.exists() else []
        self._answers: dict[str, list[Any]] = dict(map(json.loads, lines))

    def __call__(self, words: str, recorded: Sequence[str] | None, /) -> list[Written]:
        key = hashlib.sha256(json.dumps([self._model, words, recorded]).encode()).hexdigest()[:32]
        if key not in self._answers:
            self._answers[key] = [astuple(each) for each in self._writer(words, recorded)]
            if self._file:
                with self._lock, self._file.open("a", encoding="utf-8") as kept:
                    kept.write(json.dumps([key, self._answers[key]]) + "\n")
        return [Written(*each) for each in self._answers[key]]


def labelled(path: Path) -> tuple[Matter, list[dict[str, Any]]]:
    written = yaml.safe_load(path.read_bytes())
    for party in written["matter"]["parties"]:
        party.setdefault("gives_authority", party["role"] == Role.INSURER)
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
    fields = fields_of(proposal) | {"action": proposal.action}
    return label["in"] in proposal.passage and all(fields.get(name) == label[name] for name in label.keys() - {"in"})


def proposals_in(documents: Sequence[dict[str, Any]], matter: Matter, reader: Reader, at: Sequence[float]) -> Found:
    """`at` holds the thresholds, lowest first. A message that proposes nothing at one is not tried at the next."""

    def read(document: dict[str, Any]) -> list[tuple[Proposal, ...]]:
        draft, found = draft_of(document, matter), list[tuple[Proposal, ...]]()
        for least in at:
            found.append(suggest(draft, matter, TODAY, reader, least=least).proposals if all(found) else ())
        return found

    rows = []
    with ThreadPoolExecutor(reader.threads) as pool:
        for row in pool.map(read, documents):
            rows.append(row)
            if len(rows) % 100 == 0:
                print(f"{len(rows)} of {len(documents)} read", file=sys.stderr)
    return {least: [row[n] for row in rows] for n, least in enumerate(at)}


def score(documents: Sequence[dict[str, Any]], found: Sequence[tuple[Proposal, ...]], *, failures: bool = False) -> str:
    right = proposed = expected = 0
    for document, proposals in zip(documents, found, strict=True):
        labels = document["expect"]
        missed = [label for label in labels if not any(agrees(each, label) for each in proposals)]
        right, proposed, expected = right + len(labels) - len(missed), proposed + len(proposals), expected + len(labels)
        if failures:
            for label in missed:
                print(f"MISSED {label}")
            _show([each for each in proposals if not any(agrees(each, label) for label in labels)])
    rates = f"precision {right / max(proposed, 1):.2f}, recall {right / max(expected, 1):.2f}"
    return f"{right} of {expected} labels found by {proposed} proposals in {len(documents)} documents: {rates}"


def count(found: Sequence[tuple[Proposal, ...]], *, failures: bool = False) -> str:
    proposals = [each for some in found for each in some]
    _show(proposals if failures else [])
    return f"{len(proposals)} proposals from {len(found)} ordinary messages"


def _show(wrong: Sequence[Proposal]) -> None:
    for each in wrong:
        print(f"WRONG  {each.action}: {each.passage}\n       {each.read_back.partition('. This applies')[0]}")


def _ordinary(path: Path, half: int | None, limit: int | None, matter: Matter) -> list[dict[str, Any]]:
    """With a limit they are taken evenly from the whole file, which is in order of author."""
    client = next(party for party in matter.parties if party.role == Role.CLIENT)
    messages = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    middle = len(messages) // 2
    messages = {1: messages[:middle], 2: messages[middle:], None: messages}[half]
    messages = messages[:: max(1, len(messages) // limit)][:limit] if limit else messages
    return [{"from": f"someone@{client.addresses[0]}", "text": e["body"], "subject": e["subject"]} for e in messages]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("labelled", nargs="?", type=Path, help="default, without --ordinary: natural-tuning.yaml")
    parser.add_argument("--ordinary", type=Path, metavar="MAIL.jsonl")
    parser.add_argument("--half", type=int, choices=(1, 2), help="read only this half of them; tune on the first")
    parser.add_argument("--limit", type=int, help="read only this many ordinary messages")
    parser.add_argument("--sweep", action="store_true", help="give the figures at each of a range of thresholds")
    parser.add_argument("--least", type=float, default=SURE_ENOUGH, help="the threshold (default: %(default)s)")
    parser.add_argument("--keep", type=Path, metavar="FILE", help="keep the model's answers here, and use them again")
    parser.add_argument("--failures", action="store_true", help="print each miss and wrong proposal, at the threshold")
    args = parser.parse_args()
    settings = Settings.load()
    models = local_models(settings.model_folder, settings.cache_folder)
    if models.writer is None:
        sys.exit("The model that reads instructions is not installed, so there is nothing to score.")
    reader = Reader(replace(models, writer=Remembering(models.writer, args.keep)), settings.threads)
    at = sorted({args.least, *(SWEEP if args.sweep else ())})
    if args.labelled or not args.ordinary:
        matter, documents = labelled(args.labelled or SETS / "natural-tuning.yaml")
        for least, found in proposals_in(documents, matter, reader, at).items():
            print(f"At {least:.2f}: {score(documents, found, failures=args.failures and least == args.least)}")
    if args.ordinary:
        matter, _ = labelled(TUNING)
        messages = _ordinary(args.ordinary, args.half, args.limit, matter)
        for least, found in proposals_in(messages, matter, reader, at).items():
            print(f"At {least:.2f}: {count(found, failures=args.failures and least == args.least)}")


if __name__ == "__main__":
    main()
