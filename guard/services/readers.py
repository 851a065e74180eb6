"""Gives a reader the firm's own large model. Its client, and the store, are imported only if there is one."""

from __future__ import annotations

import weakref
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from guard.errors import GuardError
from guard.large.protocols import Ledger
from guard.large.settings import LargeModelSettings
from guard.models.factory import reader_for
from guard.models.reader import Reader
from guard.settings import Settings

if TYPE_CHECKING:
    from guard.large.model import LargeModel


def large_model_for(ledger: Ledger | None) -> LargeModel | None:
    """None unless the firm has named one."""
    settings = LargeModelSettings.load()
    if not settings.large_model_url:
        return None
    from guard.large.model import LargeModel

    try:
        from guard.large.endpoint import OpenAiEndpoint
    except ImportError:
        raise GuardError(
            "GUARD_LARGE_MODEL_URL is set, but its client is not installed. "
            "Install the guard with its extra, presend-guard[large-model], or unset it."
        ) from None
    endpoint = OpenAiEndpoint(
        settings.large_model_url, settings.large_model_name, _credential(settings), settings.ca_file
    )
    return LargeModel(endpoint, ledger, seconds=settings.large_model_seconds, budget=settings.large_model_daily_tokens)


def _credential(settings: LargeModelSettings) -> Callable[[], str]:
    if not settings.large_model_entra_scope:
        return lambda: settings.large_model_key.get_secret_value() if settings.large_model_key else ""
    from guard.microsoft.entra import Entra
    from guard.microsoft.settings import OutlookSettings

    return partial(Entra(OutlookSettings.load()).token_for, settings.large_model_entra_scope)


def reader_with_large_model(settings: Settings) -> Reader:
    """For work on a matter file. Where there is a store, its budget and its list of what is kept still hold."""
    reader = reader_for(settings)
    if not LargeModelSettings.load().large_model_url:
        return reader
    from guard.services.clock import Clock
    from guard.services.large_model import StoredLedger
    from guard.store.database import NoStoreError, Store

    try:
        store = Store.open(settings.store_url, create=False)
    except NoStoreError:
        return reader.with_large(large_model_for(None))
    ledger = StoredLedger(store, Clock(settings.timezone))
    weakref.finalize(ledger, store.close)
    return reader.with_large(large_model_for(ledger))
