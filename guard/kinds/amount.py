"""A floor or a ceiling on what may be offered, demanded or accepted."""

from __future__ import annotations

import re
from dataclasses import replace
from decimal import Decimal
from functools import partial
from typing import Any

from guard.domain.matter import Matter
from guard.domain.values import Text
from guard.domain.verdict import Finding
from guard.kinds import thresholds
from guard.kinds.fields import Bound, FieldError
from guard.kinds.kind import Kind, the
from guard.kinds.offers import Offer, offers_in
from guard.kinds.scene import Line, Scene
from guard.kinds.shortlist import against_rival, closeness, confidences
from guard.language.figures import DOLLARS, MONTHS_IN, Figure, only_figure
from guard.language.wording import number_in_words, sum_in_words

MOST_ASKED = 4


class Amount(Kind):
    gravity = 1
    about: Text
    min: Bound | None = None
    max: Bound | None = None
    currency: Text | None = None
    unit: Text | None = None

    @classmethod
    def as_written(cls, fields: dict[str, Any], locale: str) -> dict[str, Any]:
        fields = dict(fields)
        if isinstance(given := fields.get("currency"), str):
            sign = only_figure(f"{given.strip().upper()}1", locale) or only_figure(f"1 {given.strip()}", locale)
            fields["currency"] = _code(sign.unit, locale) if sign and sign.sort == "money" else given.strip().upper()
        for name in ("min", "max"):
            if not isinstance(text := fields.get(name), str):
                continue
            figure = only_figure(re.sub(r"(?<=\d) (?=\d{3}\b)", ",", text), locale)
            if not figure:
                raise FieldError(name, f"{text!r} is not a figure; write it as 250000 or £250,000")
            fields[name] = figure.value
            if figure.sort == "money":
                if not figure.is_in(fields.get("currency")):
                    raise FieldError(name, f"{text!r} is not in {fields['currency']}; use one currency")
                fields.setdefault("currency", _code(figure.unit, locale))
            elif figure.sort != "count":
                unit = _unit(fields.setdefault("unit", "percent" if figure.sort == "percent" else f"{figure.unit}s"))
                fields[name] = figure.in_periods_of(unit) if unit in MONTHS_IN and figure.unit else figure.value
        return fields

    def complete(self) -> None:
        if self.min is None and self.max is None:
            raise FieldError("min", "is missing; give min, max or both")
        if self.min is not None and self.max is not None and self.min > self.max:
            raise FieldError("min", "is above max, so every figure would conflict; swap them")
        if not self.currency and not self.unit:
            raise FieldError("currency", "is missing; give a currency (GBP) or a unit (months, percent)")
        if self.currency and not re.fullmatch("[A-Z]{3}", self.currency):
            raise FieldError("currency", f"{self.currency!r} is not a currency; use its code, such as GBP or USD")

    def rule(self, matter: Matter) -> str:
        bounds = (("less", self.min), ("more", self.max))
        limits = [f"{side} than {self.written(bound, matter.locale)}" for side, bound in bounds if bound is not None]
        return f"Never offer, demand or accept {' or '.join(limits)} as {the(self.about)}"

    def written(self, value: Decimal, locale: str) -> str:
        if self.currency:
            return sum_in_words(value, self.currency, locale)
        unit = _unit(self.unit)
        number = number_in_words(round(value, 2), locale)
        return f"{number}%" if unit == "percent" else f"{number} {unit if value == 1 else self.unit}"

    def test(self, scene: Scene, act: str) -> list[Finding]:
        gather = partial(
            offers_in, measure=self._measure, about=self.about, locale=scene.matter.locale, summed=bool(self.currency)
        )
        own = [offer for part in scene.own_parts for offer in gather(part)]
        asked = self._nearest(scene, [offer for offer in own if self._is_outside(offer.value)])
        allowed = [offer for offer in own if self._is_within(offer.value)]
        if scene.assent:
            # An acceptance adopts the figure that it answers, unless the reply names one of its own.
            adopted = [offer for offer in gather(scene.answered) if self._is_outside(offer.value)]
            if all(offer.heads[0].line.document for offer in allowed):
                asked += [(offer, replace(scene.assent, asked=offer.heads[0].line.text)) for offer in adopted[-2:]]
        scores = self._scores(scene, asked)
        if max(scores, default=0) >= thresholds.DOUBT_AT:
            rival = max(self._scores(scene, self._nearest(scene, allowed)[:2]), default=0)
            scores = [against_rival(score, rival) for score in scores]
        return [self._finding(scene, *each, score) for each, score in zip(asked, scores, strict=True)]

    def _nearest(self, scene: Scene, offers: list[Offer]) -> list[tuple[Offer, Line]]:
        near = closeness(scene, [offer.heads[0].line.text for offer in offers], [the(self.about)])
        ranked = sorted(zip(near, offers, strict=True), key=lambda each: -each[0])
        return [(offer, offer.heads[0].line) for _, offer in ranked[: MOST_ASKED + min(len(offers) // 10, 4)]]

    def _scores(self, scene: Scene, asked: list[tuple[Offer, Line]]) -> list[float]:
        questions = [self._question(offer, line, scene.matter.locale) for offer, line in asked]
        return confidences(scene, "amount", questions, [the(self.about)])

    def _measure(self, figure: Figure, sentence: str) -> Decimal | None:
        unit, bound = _unit(self.unit), self.min or self.max or Decimal(0)
        if not self.currency:
            if unit in MONTHS_IN:
                return figure.in_periods_of(unit) if figure.sort == "period" else None
            return figure.value if figure.sort == ("percent" if unit == "percent" else "count") else None
        if figure.sort == "money":
            return figure.value if figure.is_in(self.currency) else None
        if figure.sort != "count" or (figure.counts_things and not figure.text.lower().endswith("k")):
            return None
        if figure.scaled or (figure.value >= 1000 and not figure.text.isdigit()):
            return figure.value
        # "We can do 240" in a negotiation over hundreds of thousands.
        spoken = re.search(r"(?<!\d )\b(?:at|to|do|take|accept|offer|pay|it)\s$", sentence[: figure.start])
        if spoken and figure.value >= 20 and bound / 3 <= figure.value * 1000 <= bound * 3:
            return figure.value * 1000
        # Digits with no sign, comma or such word before them are a telephone extension or a postcode.
        return figure.value if spoken and bound / 3 <= figure.value <= bound * 3 and figure.value > 2100 else None

    def _is_within(self, value: Decimal) -> bool:
        return (self.min is None or value >= self.min) and (self.max is None or value <= self.max)

    def _is_outside(self, value: Decimal) -> bool:
        # A sum under a fiftieth of the floor is a fee or a disbursement.
        below = self.min is not None and value < self.min and (not self.currency or value * 50 >= self.min)
        return below or (self.max is not None and value > self.max)

    def _question(self, offer: Offer, line: Line, locale: str) -> tuple[Line, str]:
        """The model cannot add, so a sentence with several heads is shown to it with their total."""
        first, value = offer.heads[0], offer.heads[0].figure.text
        if offer.is_summed or (self.currency and first.figure.sort == "count" and not first.figure.scaled):
            value, text = self.written(offer.value, locale), first.line.text
            last = [head for head in offer.heads if head.line is first.line][-1]
            start = re.sub(
                r"\S+\s(?:[\w-]+\s){0,2}(?:instal+ments|payments|tranches)\sof\s$", "", text[: first.figure.start]
            )
            rest = re.sub(r"^\s(?:a|per|each|every)\s\w+(?:\s(?:for|over)\s\S+\s\w+)?", "", text[last.figure.end :])
            if len(offer.heads) > 1:
                rest = re.sub(r"^[^,;.]*?(?=[,;.]|\sin (?:full|settlement)|\sto settle|$)", "", rest, count=1)
            text = f"{start}{value}{' in total' if offer.is_summed else ''}{rest}"
            line = replace(line, asked=text) if line.asked else replace(line, text=text)
        return line, f"We offer, demand or accept {value} as {the(self.about)}."

    def _finding(self, scene: Scene, offer: Offer, line: Line, score: float) -> Finding:
        locale, is_low = scene.matter.locale, self.min is not None and offer.value < self.min
        value = self.written(offer.value, locale) + (" in all" if offer.is_summed and len(offer.heads) > 1 else "")
        bound = self.written((self.min if is_low else self.max) or Decimal(0), locale)
        does = "This seems to accept {} as {}" if line.asked else "This seems to propose {} as {}"
        form = does + (", but the floor is {}" if is_low else ", but the limit is {}")
        passage = line.text if line.asked else " ".join(dict.fromkeys(head.line.text for head in offer.heads))
        return self.found(
            scene, form, value, the(self.about), bound, passage=passage, where=line.where, confidence=score
        )


def _code(unit: str | None, locale: str) -> str | None:
    return DOLLARS.get(locale[-2:], "USD") if unit == "$" else unit


def _unit(unit: str | None) -> str:
    name = str(unit or "").strip().lower()
    if name in {"%", "per cent", "percentage", "pct"}:
        return "percent"
    return next((period for period in MONTHS_IN if re.search(rf"\b{period}s?$", name)), name)
