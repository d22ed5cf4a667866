"""What to print, and how. Importing this loads no PDF library."""

import locale
import os
import sys
from dataclasses import dataclass
from typing import Literal

from panthan.model.dossier import Dossier
from panthan.rules.ruleset import Ruleset
from panthan.rules.values import Value

Paper = Literal["a4", "letter"]
PAPERS: dict[Paper, tuple[float, float]] = {"a4": (595.28, 841.89), "letter": (612, 792)}
_LETTER_COUNTRIES = frozenset(
    ("US", "CA", "MX", "PH", "CL", "CO", "CR", "DO", "GT", "NI", "PA", "PR", "SV", "VE", "BZ")
)


class Options(Value):
    paper: Paper = "a4"
    #: The GM's copy has the GM's notes and the secret characters, and says so.
    gm: bool = False


@dataclass(frozen=True)
class Job:
    #: Whole: what players may not see is removed on the way to the page.
    dossiers: tuple[Dossier, ...]
    rules: Ruleset
    options: Options
    #: The campaign's name, and its last session played, for the foot of the page.
    campaign: str = ""
    session: int | None = None


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    pages: int
    warnings: tuple[str, ...]


def paper_for(locale_name: str) -> Paper:
    """By a name such as "en_US.UTF-8"."""
    country = locale_name.replace("-", "_").partition(".")[0].partition("@")[0].split("_")[1:][-1:]
    return "letter" if country and country[0] in _LETTER_COUNTRIES else "a4"


def local_paper() -> Paper:
    named = next((os.environ[name] for name in ("LC_ALL", "LC_PAPER", "LANG") if os.environ.get(name)), "")
    if sys.platform == "win32" and not named:
        import ctypes

        named = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), "")
    return paper_for(named or locale.getlocale()[0] or "")
