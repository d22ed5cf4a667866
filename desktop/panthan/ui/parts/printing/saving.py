"""Saving a job as PDF, in one file or in one for each character."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from panthan import files
from panthan.errors import Refusal
from panthan.print_jobs import job_for
from panthan.progress import Progress
from panthan.rules.words import count
from panthan.sheets.job import LAYOUTS, Job
from panthan.store.campaign_file import Campaign
from panthan.store.stamps import note_printed
from panthan.ui.kit import choosing
from panthan.ui.kit.other_programs import show_path
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.printing.jobs import usual_options


def save_pdf(workspace: Workspace, job: Job, path: Path | None = None, *, dated: bool = False) -> None:
    name = f"{job.title} {job.moment}" if dated else job.title
    path = path or choosing.to_save(workspace.window, "Save as PDF", name, ".pdf", "PDF (*.pdf)")
    if path is None:
        return

    def write(progress: Progress) -> Sequence[str]:
        from panthan.sheets.printing import render

        printed = render(job, progress)
        files.write_whole(path, printed.pdf)
        return printed.warnings

    carry_out(workspace, job, "Making the PDF…", write, f"Saved {path.name}.", ("Open it", lambda: show_path(path)))


def save_one_each(workspace: Workspace, job: Job) -> None:
    folder = choosing.to_folder(workspace.window, "Save the PDFs in which folder?")
    if folder is None:
        return
    jobs = [replace(job, character_views=(character_view,)) for character_view in job.shown]

    def write(progress: Progress) -> Sequence[str]:
        from panthan.sheets.printing import render

        made = [render(one, lambda *_, n=done: progress(n, len(jobs))) for done, one in enumerate(jobs)]
        files.write_new(folder, [(one.title, printed.pdf) for one, printed in zip(jobs, made, strict=True)], ".pdf")
        return list(dict.fromkeys(warning for printed in made for warning in printed.warnings))

    saved = f"Saved {count(len(jobs), 'PDF')} in {folder.name or folder}."
    carry_out(workspace, job, "Making the PDFs…", write, saved, ("Show the folder", lambda: show_path(folder)))


def save_for_sending(workspace: Workspace) -> None:
    """A sheet for each of the party, which brings its player's copy up to date."""

    def save(campaign: Campaign) -> None:
        if not (party := campaign.party()):
            raise Refusal("Nobody is in the party yet.")
        save_one_each(workspace, job_for(campaign, usual_options(), party))

    workspace.attempt(save)


def carry_out(
    workspace: Workspace,
    job: Job,
    doing: str,
    work: Callable[[Progress], Sequence[str]],
    outcome: str,
    *offers: tuple[str, Callable[[], object]],
) -> None:
    """Do `work`, which returns its warnings, on the worker. Then note which players have a fresh sheet."""

    def done(warnings: Sequence[str]) -> None:
        if LAYOUTS[job.options.layout].has_sheets and not job.options.gm:
            # A read-only campaign can still be printed from.
            with suppress(Refusal):
                note_printed(workspace.campaign, job.shown, job.options.edition)
            workspace.printed.emit()
        workspace.say("\n".join([outcome, *warnings]), *offers)

    workspace.worker.with_progress(doing, work, done, workspace.refuse)
