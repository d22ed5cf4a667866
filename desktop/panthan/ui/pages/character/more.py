"""The "More" menu of a character's page."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QDialog, QMenu

from panthan.campaign import building, cast, fates, routes
from panthan.model.character import Character, Status
from panthan.model.exhibit import Exhibit
from panthan.rules.ledger import Kind
from panthan.store.campaign_file import Campaign
from panthan.ui.kit import choosing
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts import actions
from panthan.ui.parts.character.fate_dialog import FateDialog, begin_successor
from panthan.ui.parts.character.line_dialog import LineDialog
from panthan.ui.parts.effect_dialog import PointDialog
from panthan.ui.parts.improvement_dialog import ImprovementDialog
from panthan.ui.parts.items.money_dialogs import ask_to_share_out, has_things

_STATUSES = {
    Status.ACTIVE: ("Bring back into play", "{} is back in play."),
    Status.RETIRED: ("Retire", "{} has retired, and stays in the record."),
    Status.DEAD: ("Record their death", "{} is dead, and stays in the record."),
}


def fill_menu(menu: QMenu, workspace: Workspace, character: Character, delete: Callable[[], None]) -> None:
    def for_gm(words: str, act: Callable[[], object], when: bool = True) -> None:
        workspace.reserve(menu.addAction(words, act), when=when)

    who, in_campaign = character.id, not workspace.personal
    events: dict[str, Callable[[], QDialog]] = {
        "Give a Storyteller point…": partial(PointDialog, workspace, spending=False, chosen=who),
        "Spend one on a Special Effect…": partial(PointDialog, workspace, spending=True, chosen=who),
        "Record an improvement roll…": partial(ImprovementDialog, workspace, character),
        "Give or clear wounds…": partial(LineDialog, workspace, character, Kind.WOUND),
    }
    own: dict[str, Callable[[], QDialog]] = {
        "Adjust Honor…": partial(LineDialog, workspace, character, Kind.ADJUSTMENT),
        "Grant a rating…": partial(LineDialog, workspace, character, Kind.GRANT),
        "Record an improvement roll…": partial(ImprovementDialog, workspace, character),
    }
    for words, dialog in (events if in_campaign else own).items():
        for_gm(words, partial(_open, dialog))
    menu.addSeparator()
    reopening = menu.addAction("Reopen creation", partial(reopen, workspace, who))
    if character.npc:
        workspace.reserve(reopening)
    menu.addSeparator()
    menu.addAction("Print…", partial(workspace.go, routes.printing(who)))
    if character.portrait:
        show = partial(workspace.exhibit, Exhibit(picture=character.portrait))
        for_gm("Show the portrait to the players", show, in_campaign)
    for_gm("Copy to campaign…", partial(_choose_campaign, workspace, who))
    menu.addAction("Save a character file…", partial(_choose_file, workspace, character))
    menu.addSeparator()
    if character.npc:
        for_gm("Make a player character", partial(actions.make_player, workspace, who))
    else:
        for_gm("Make an NPC", partial(workspace.attempt, cast.make_npc, who), in_campaign)
    for status, (words, _) in _STATUSES.items():
        # A story needs a log to be kept in.
        if in_campaign and status is not Status.ACTIVE:
            words, act = f"{words}…", partial(_open, partial(FateDialog, workspace, character, status))
        else:
            act = partial(_set_status, workspace, character, status)
        for_gm(words, act, status is not character.status)
    gone = character.status is not Status.ACTIVE
    for_gm("Share out their things…", partial(ask_to_share_out, workspace, who), in_campaign and has_things(character))
    for_gm("Begin a successor", partial(begin_successor, workspace, who), gone and not character.npc)
    for_gm("Delete", delete)


def _open(dialog: Callable[[], QDialog]) -> None:
    dialog().open()


def reopen(workspace: Workspace, character_id: str) -> None:
    if workspace.attempt(building.reopen_creation, character_id):
        workspace.go(routes.builder(character_id))


def _set_status(workspace: Workspace, character: Character, status: Status) -> None:
    if workspace.attempt(fates.record_fate, character.id, status):
        workspace.say_done(_STATUSES[status][1].format(character.called))


def _choose_campaign(workspace: Workspace, character_id: str) -> None:
    from panthan.exchange.handing_over import copy_to

    def copy(campaign: Campaign, path: Path) -> None:
        workspace.say("\n".join(copy_to(campaign, character_id, path)))

    for path in choosing.to_open(workspace.window, "Copy to which campaign?", choosing.CAMPAIGNS):
        workspace.attempt(copy, path)


def _choose_file(workspace: Workspace, character: Character) -> None:
    from panthan.exchange.handing_over import save_character_file

    path = choosing.to_save(workspace.window, "Save a character file", character.called, ".json", "JSON (*.json)")
    if path and workspace.attempt(save_character_file, character.id, path):
        workspace.say(f"Saved {path.name}." + ("" if workspace.personal else " The GM’s notes are not in it."))
