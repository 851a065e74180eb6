"""An empty store finds nothing wrong with any draft, so a mistyped path would look like silence."""

from __future__ import annotations

from guard.services.firm import Firm
from guard.store.contents import has_something_to_apply


def empty_store_warning(firm: Firm) -> str | None:
    with firm.store.reading() as session:
        if has_something_to_apply(session, firm.clock.now().date()):
            return None
    name = firm.store.name
    if firm.store.is_new:
        found = f"There was no store at {name}, so a new, empty one was made"
    else:
        found = f"The store at {name} has no open matter or standing instruction"
    return (
        f"{found}. Every draft will pass in silence. If the firm's store is elsewhere, correct GUARD_HOME or "
        "GUARD_STORE and restart. Otherwise add a matter in the console, or with `guard matter import FILE`."
    )
