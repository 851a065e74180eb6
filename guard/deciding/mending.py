"""Which mend fits a finding: the one that its kind names, or else the removal of the part in which it lies."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from guard.domain.draft import Draft, Layer, Passage
from guard.domain.mend import Action, Mend, cleaned
from guard.domain.verdict import Finding

_CLEANED_AWAY = (Layer.COMMENT, Layer.DELETED, Layer.HIDDEN)
_CLEANED_PROPERTIES = (", properties", ", stored data")  # links, fields and a chart's data stay

_Part = tuple[Passage, Mend | None]  # and what would remove it


def mends_for(draft: Draft, findings: Sequence[Finding | None]) -> list[Mend | None]:
    places = _places(draft, {each.where for each in findings if each})
    return [(each.mend or _removal(each, places[each.where])) if each else None for each in findings]


def _places(draft: Draft, wanted: set[str]) -> dict[str, list[_Part]]:
    places: dict[str, list[_Part]] = defaultdict(list)
    for each in (each for each in draft.body if each.where in wanted):
        places[each.where].append((each, Mend(Action.CUT_HISTORY) if each.layer is Layer.QUOTED else None))
    for document in draft.attachments:
        mend = cleaned(document, draft)
        for each in (each for each in document.passages if each.where in wanted):
            places[each.where].append((each, mend if _is_cleaned_away(each) else None))
    return places


def _is_cleaned_away(passage: Passage) -> bool:
    is_property = passage.layer is Layer.PROPERTIES and passage.where.endswith(_CLEANED_PROPERTIES)
    return is_property or passage.layer in _CLEANED_AWAY


def _removal(finding: Finding, parts: list[_Part]) -> Mend | None:
    """A deletion has the place of the paragraph that it is in, so the words say which of the two is meant."""
    holding = [part for part in parts if finding.passage.rstrip("…") in part[0].text] or parts
    mends = {mend for _, mend in holding}
    return mends.pop() if len(mends) == 1 else None
