"""Saving what players need to make their characters."""

from collections.abc import Sequence

from panthan import files
from panthan.exchange.rules_files import dump_rules
from panthan.print_jobs import job_for
from panthan.progress import Progress
from panthan.ui.kit import choosing
from panthan.ui.kit.other_programs import show_path
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.printing import jobs


def invite_players(workspace: Workspace) -> None:
    """The form goes where the user says, and the rules beside it."""
    job = job_for(workspace.campaign, jobs.usual_options().but(layout="form"))
    path = choosing.to_save(
        workspace.window, "Invite players", f"{job.campaign} – Character form", ".pdf", "PDF (*.pdf)"
    )
    if path is None:
        return
    title, rules = f"{job.campaign} rules", dump_rules(job.rules)

    def write(progress: Progress) -> tuple[str, Sequence[str]]:
        from panthan.sheets.printing import render

        printed = render(job, progress)
        files.write_whole(path, printed.pdf)
        # A rules file of that name may be one that the GM is editing, and is never written over.
        beside = path.with_name(files.file_name(title, ".toml"))
        if not (beside.is_file() and files.read_start(beside, len(rules) + 1) == rules):
            (beside,) = files.write_new(path.parent, [(title, rules)], ".toml")
        return beside.name, printed.warnings

    def tell(written: tuple[str, Sequence[str]]) -> None:
        lines = (
            f"Send “{path.name}” to your players, and drop the filled forms on this window.",
            f"Those who have Panthan need only “{written[0]}”, saved beside it.",
        )
        workspace.say("\n".join([*lines, *written[1]]), ("Show the folder", lambda: show_path(path.parent)))

    workspace.worker.with_progress("Making the form…", write, tell, workspace.refuse)
