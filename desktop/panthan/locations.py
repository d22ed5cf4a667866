"""Where the program's own data lives, and where the user's does."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package. A checkout has it at the top.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent.parent

RESOURCES = _DATA / "resources"
MANUAL = _DATA / "docs"

MIGRATIONS = _DATA / "db"


def licences() -> list[Path]:
    """Panthan's, its fonts', and in a bundle those of all else that is in it."""
    paths = (_DATA / "LICENSE", *sorted((RESOURCES / "fonts").glob("*.txt")), _DATA / "THIRD-PARTY.txt")
    return [path for path in paths if path.exists()]


def user_folder() -> Path:
    """The folder for settings, backups and "My characters". It may not exist yet."""
    if chosen := os.environ.get("PANTHAN_HOME"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_data_path("Panthan", appauthor=False)


def my_characters_path() -> Path:
    return user_folder() / "My characters.panthan"
