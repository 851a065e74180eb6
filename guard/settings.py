"""The firm's settings: GUARD_* environment variables, or lines of the same form in the file that GUARD_SETTINGS names.

A door keeps its own settings in a subclass of `FromEnvironment`, so that one file serves the whole product.
"""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import Annotated, Any, Self
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from guard.domain.unchecked import WhenUnchecked
from guard.domain.values import as_name
from guard.errors import GuardError
from guard.settings_file import faults_explained

# Taken for a path, it would start an empty store, and its password would be printed as the store's name.
_MISTYPED_URL = re.compile(
    r"""//.*:.*@                                    # no scheme
    | (?![/\\~] | \.\.?[/\\] | [a-z]:[/\\]) (?:     # plainly a path, or else:
        (?:postgres|sqlite)[\w+]* (?:[:;]|//)
        | [\w+.-]{2,} :[/\\]
        | .*:.*@                                    # user:password@host
        | .*\b(?:host|dbname|user|password)\s*=     # libpq's other form
    )""",
    re.IGNORECASE | re.VERBOSE,
)


def _time_zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ValueError(f"{name!r} is not a time zone; use a name such as Europe/London or America/New_York") from None
    return name


Place = Annotated[Path, AfterValidator(Path.expanduser)]


class FromEnvironment(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="GUARD_", env_ignore_empty=True, env_file_encoding="utf-8-sig", extra="ignore", frozen=True
    )

    @classmethod
    def load(cls, **overrides: Any) -> Self:
        """Reads the settings file, then the environment, then `overrides`; the later wins."""
        file = os.environ.get("GUARD_SETTINGS") or None
        if file and not Path(file).is_file():
            raise GuardError(f"GUARD_SETTINGS names {file}, which is not a file. Correct the path or unset it.")
        try:
            with faults_explained(file):
                return cls(_env_file=file, **overrides)
        except UnicodeDecodeError:
            raise GuardError(f"The settings file {file} is not UTF-8 text. Save it as UTF-8.") from None
        except OSError as error:
            raise GuardError(f"The settings file {file} cannot be read: {error.strerror}.") from None
        except ValidationError as error:
            # The value is left out, since it may be a secret.
            prefix = cls.model_config.get("env_prefix", "")
            lines = [
                (f"{prefix}{str(each['loc'][0]).upper()}: " if each["loc"] else "")
                + each["msg"].removeprefix("Value error, ")
                for each in error.errors()
            ]
            raise GuardError("A setting is wrong. " + "\n".join(lines)) from None


class Settings(FromEnvironment):
    home: Place = Field(default_factory=lambda: user_data_path("presend-guard", appauthor=False))
    """Holds the SQLite store and the secret key, unless those are set themselves."""

    store: str | None = Field(None, repr=False)
    """A SQLite file, or a sqlite:/// or postgresql:// URL. Default: guard.db in `home`."""

    secret_key: SecretStr | None = Field(None, min_length=32)
    """Keys the drafts' fingerprints. Default: the contents of `secret_key_file`, which is made on first use."""

    secret_key_file: Place | None = None
    """Default: secret.key in `home`. It is kept out of the store, so that a copy of the store cannot test guesses."""

    timezone: Annotated[str, AfterValidator(_time_zone)] | None = None
    """The firm's, for matters that name none. Default: this machine's."""

    risk_contact: str | None = None
    """Whom a sender outside a matter's team is told to speak to, such as "Priya Shah (risk@firm.example)"."""

    acts_file: Place | None = None
    """The firm's own acts, in the form of rules/acts.yaml."""

    model_folder: Place | None = None
    """Holds the base models, for a machine that cannot fetch them."""

    cache_folder: Place | None = None
    """Holds the prepared models. Default: the user's cache folder."""

    threads: int | None = Field(None, ge=1)
    """For the model. Default: the reader's choice."""

    check_seconds: float = Field(60, gt=0)
    """A draft that is not fully judged in this time is `unchecked`. A door with a deadline of its own may ask less."""

    when_unchecked: Annotated[WhenUnchecked, BeforeValidator(as_name)] = WhenUnchecked.TELL
    """What becomes of mail that could not be fully checked: tell, pass or hold."""

    @property
    def store_url(self) -> str:
        if _MISTYPED_URL.match(str(self.home)):
            raise GuardError("GUARD_HOME looks like a URL. Give it a folder's full path; a URL goes in GUARD_STORE.")
        if self.store and "://" in self.store:
            return self.store
        if self.store and _MISTYPED_URL.match(self.store.strip()):
            raise GuardError(
                "GUARD_STORE looks like a mistyped URL. Write postgresql://USER:PASSWORD@HOST/DATABASE or "
                "sqlite:///FILE, or give a file's full path."
            )
        return f"sqlite:///{Path(self.store).expanduser().absolute() if self.store else self.home / 'guard.db'}"

    @property
    def key_file(self) -> Path:
        return self.secret_key_file or self.home / "secret.key"
