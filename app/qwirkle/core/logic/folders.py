"""Where the built page and `migrations/` are: inside an installed package, or at the top of a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[2]
_HOME = _PACKAGE if (_PACKAGE / "static").is_dir() else _PACKAGE.parent.parent

STATIC = _HOME / "static" / "built"
MIGRATIONS = _HOME / "migrations"
