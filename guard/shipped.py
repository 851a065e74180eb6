"""Where the data that ships with the guard lies: inside a wheel, or beside the package in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_shipped" if (_PACKAGE / "_shipped").is_dir() else _PACKAGE.parent

RULES = _ROOT / "rules"
DEMO = _ROOT / "fixtures" / "demo"
