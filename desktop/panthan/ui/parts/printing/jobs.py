"""How the window prints, unless it is told otherwise."""

import sys

from PySide6.QtCore import QLocale

from panthan.sheets.job import Options, local_paper, paper_for
from panthan.ui.kit import settings


def usual_options() -> Options:
    """A plain sheet, on the paper and in the ink last chosen."""
    choices = settings.load().printing
    # A Mac program started from the Finder has no locale in its environment, but Qt knows it.
    local = paper_for(QLocale.system().name()) if sys.platform == "darwin" else local_paper()
    return Options(paper=choices.paper or local, black=choices.black)
