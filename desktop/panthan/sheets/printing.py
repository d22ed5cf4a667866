"""From a job to a PDF."""

import unicodedata
from collections.abc import Callable

from panthan.errors import Refusal
from panthan.model.dossier import for_players
from panthan.rules.words import listed
from panthan.sheets.job import Job, Printed
from panthan.sheets.press import Press
from panthan.sheets.sheet import print_sheet


def render(job: Job, progress: Callable[[int, int], None] = lambda _done, _total: None) -> Printed:
    """Not for two threads at once: ReportLab's fonts keep state."""
    dossiers = list(job.dossiers) if job.options.gm else for_players(job.dossiers)
    if not dossiers:
        secret = " Secret characters print only on the GM’s copy." if job.dossiers else ""
        raise Refusal(f"There is no character to print.{secret}")
    press = Press(job)
    for done, dossier in enumerate(dossiers):
        progress(done, len(dossiers))
        print_sheet(press, dossier)
    press.pen.canvas.setTitle(dossiers[0].character.called if len(dossiers) == 1 else job.campaign or job.rules.name)
    return Printed(press.pen.finish(), press.pages, _warnings(press.pen.missing))


def _warnings(missing: set[str]) -> tuple[str, ...]:
    if not missing:
        return ()
    letters = [f"“{c}” (U+{ord(c):04X} {unicodedata.name(c, 'unnamed')})" for c in sorted(missing)]
    named = listed(letters if len(letters) <= 12 else [*letters[:12], f"{len(letters) - 12:,} more"])
    return (f"No font on this computer has {named}, so a box is printed instead. Install a font for that script.",)
