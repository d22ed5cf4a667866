"""The "More" menu of a character's page."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu

from panthan import files
from panthan.campaign import building, cast, characters, routes
from panthan.campaign.players_view import Exhibit
from panthan.errors import Refusal
from panthan.model.character import Character, Status
from panthan.model.views import for_players
from panthan.rules.ledger import Kind
from panthan.store.campaign_file import Campaign
from panthan.store.opening import open_campaign
from panthan.ui.kit import choosing
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts import actions
from panthan.ui.parts.character.line_dialog import LineDialog

_STATUSES = {
    Status.ACTIVE: ("Bring back into play", "{} is back in play."),
    Status.RETIRED: ("Retire", "{} has retired, and stays in the record."),
    Status.DEAD: ("Record their death", "{} is dead, and stays in the record."),
}


def fill_menu(menu: QMenu, workspace: Workspace, character: Character) -> None:
    if workspace.runs_the_game:
        _add_events(menu, workspace, character)
    if workspace.gm or not character.npc:
        menu.addAction("Reopen creation", partial(reopen, workspace, character.id))
    menu.addSeparator()
    menu.addAction("Print…", partial(workspace.go, routes.printing(character.id)))
    if workspace.runs_the_game and character.portrait:
        menu.addAction(
            "Show the portrait to the players", partial(workspace.exhibit, Exhibit(picture=character.portrait))
        )
    if workspace.gm:
        menu.addAction("Copy to campaign…", partial(_choose_campaign, workspace, character.id))
    menu.addAction("Save a character file…", partial(_choose_file, workspace, character))
    menu.addSeparator()
    if not workspace.gm:
        return
    if character.npc:
        menu.addAction("Make a player character", partial(actions.make_player, workspace, character.id))
    elif not workspace.personal:
        menu.addAction("Make an NPC", partial(workspace.attempt, cast.make_npc, character.id))
    for status, (words, _) in _STATUSES.items():
        if status is not character.status:
            menu.addAction(words, partial(_set_status, workspace, character, status))


def _add_events(menu: QMenu, workspace: Workspace, character: Character) -> None:
    from panthan.ui.parts.effect_dialog import PointDialog
    from panthan.ui.parts.improvement_dialog import ImprovementDialog

    menu.addAction(
        "Give a Storyteller point…", lambda: PointDialog(workspace, spending=False, chosen=character.id).open()
    )
    menu.addAction(
        "Spend one on a Special Effect…", lambda: PointDialog(workspace, spending=True, chosen=character.id).open()
    )
    menu.addAction("Record an improvement roll…", lambda: ImprovementDialog(workspace, character).open())
    menu.addAction("Give or clear wounds…", lambda: LineDialog(workspace, character, Kind.WOUND).open())
    menu.addSeparator()


def reopen(workspace: Workspace, character_id: str) -> None:
    if workspace.attempt(building.reopen_creation, character_id):
        workspace.go(routes.builder(character_id))


def _set_status(workspace: Workspace, character: Character, status: Status) -> None:
    if workspace.attempt(characters.set_status, character.id, status):
        workspace.say_done(_STATUSES[status][1].format(character.called))


def _choose_campaign(workspace: Workspace, character_id: str) -> None:
    from panthan.exchange.importing import import_characters

    def copy(campaign: Campaign, path: Path) -> None:
        character_view = campaign.character_view(campaign.character(character_id))
        with open_campaign(path) as other:
            # "My characters" is a player's file, and so must not hold the GM's notes.
            done = import_characters(
                other, for_players([character_view]) if other.info().personal else [character_view]
            )
            fates = {"added": "Copied {} to {}.", "updated": "Updated {} in {}.", "skipped": "{} is in {} already."}
            copied = [fates[item.fate].format(item.name, other.info().name) for item in done.items.values()]
        withheld = ["Some Honor or ratings need consent there: save a character file, and import it."]
        workspace.say(
            "\n".join([*copied, *done.notes, *withheld * bool(done.withheld)])
            or "A secret character is not copied to a player’s file."
        )

    for path in choosing.to_open(workspace.window, "Copy to which campaign?", choosing.CAMPAIGNS):
        workspace.attempt(copy, path)


def _choose_file(workspace: Workspace, character: Character) -> None:
    from panthan.model.character_file import dump

    def save(campaign: Campaign, path: Path) -> None:
        public = for_players([campaign.character_view(campaign.character(character.id))])
        if not public:
            raise Refusal(f"{character.called} is secret, and a character file is meant for players.")
        files.write_whole(path, dump(public))
        workspace.say(f"Saved {path.name}." + ("" if workspace.personal else " The GM’s notes are not in it."))

    if path := choosing.to_save(workspace.window, "Save a character file", character.called, ".json", "JSON (*.json)"):
        workspace.attempt(save, path)
