"""Making PDFs from the window."""

import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QLocale, QUrl
from PySide6.QtGui import QDesktopServices

from panthan import files
from panthan.campaign.printing import imprint
from panthan.errors import Refusal
from panthan.model.character import Character
from panthan.sheets.job import Job, Options, Paper, Printed, local_paper, paper_for
from panthan.store.campaign_file import Campaign
from panthan.ui import choosing, settings
from panthan.ui.worker import Progress
from panthan.ui.workspace import Workspace


def paper() -> Paper:
    # A Mac program started from the Finder has no locale in its environment, but Qt knows it.
    return settings.load().paper or (paper_for(QLocale.system().name()) if sys.platform == "darwin" else local_paper())


def job_for(campaign: Campaign, characters: Sequence[Character]) -> Job:
    rules = campaign.rules(characters[0] if characters else None)
    return Job(tuple(map(campaign.dossier, characters)), rules, Options(paper=paper()), *imprint(campaign))


def save_party(workspace: Workspace) -> None:
    workspace.settling.emit()
    if party := workspace.campaign.party():
        save_pdf(workspace, job_for(workspace.campaign, party), workspace.campaign.heading().name)
    else:
        workspace.refuse(Refusal("There is no finished character to print yet."))


def save_pdf(workspace: Workspace, job: Job, name: str) -> None:
    path = choosing.to_save(workspace.window, "Save as PDF", name, ".pdf", "PDF (*.pdf)")
    if path is None:
        return

    def write(progress: Progress) -> Printed:
        from panthan.sheets.printing import render

        printed = render(job, progress)
        files.write_whole(path, printed.pdf)
        return printed

    def done(printed: Printed) -> None:
        workspace.say("\n".join([f"Saved {path.name}.", *printed.warnings]), ("Open it", lambda: show_file(path)))

    workspace.worker.with_progress("Making the PDF…", write, done, workspace.refuse)


def show_file(path: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(str(path)))
