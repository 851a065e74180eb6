"""A matter's locale and time zone, as people write them."""

from __future__ import annotations

import re
from functools import cache
from zoneinfo import available_timezones

from babel import Locale, UnknownLocaleError

from guard.kinds import FieldError


def checked_locale(written: object) -> str:
    """ "en-GB" for en_gb and en-UK. The country is needed, because it decides what 03/04/2026 means."""
    if parts := re.fullmatch(r"([A-Za-z]{2,3})[-_ ]([A-Za-z]{2})", str(written).strip()):
        locale = f"{parts[1].lower()}-{parts[2].upper().replace('UK', 'GB')}"
        try:
            Locale.parse(locale, sep="-")
        except (UnknownLocaleError, ValueError):
            pass
        else:
            return locale
    raise FieldError("locale", f"{written!r} is not a language and a country; write it as en-GB or en-US")


def checked_zone(written: object) -> str:
    if zone := _zones().get(str(written).strip().lower().replace(" ", "_")):
        return zone
    raise FieldError("timezone", f"{written!r} is not a time zone; write it as Europe/London or America/New_York")


@cache
def _zones() -> dict[str, str]:
    return {zone.lower(): zone for zone in available_timezones()}
