"""What is said beside a manifest. It goes to standard error, since the manifest is sent to a file."""

from __future__ import annotations

from guard.doors.cli.printing import aside


def warn_of_lower_version(given: str | None, own: str) -> None:
    """Call once the manifest has accepted `given` as a version."""
    if given and _numbers(given) < _numbers(own):
        aside(
            f"Warning: --version {given} is lower than this release's own, {own}. Microsoft 365 takes a manifest as an "
            f"update only if its version is higher than the last one's. Leave out --version, or give one above {own}."
        )


def _numbers(version: str) -> list[int]:
    return [*map(int, version.split(".")), 0, 0, 0][:4]
