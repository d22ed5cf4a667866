"""One character on their way out of a campaign: to a file for their player, or into another campaign."""

from dataclasses import replace
from pathlib import Path

from panthan import files
from panthan.errors import Refusal
from panthan.exchange.importing import import_characters
from panthan.model.character_file import dump
from panthan.model.views import CharacterView
from panthan.store.campaign_file import Campaign
from panthan.store.news import with_news
from panthan.store.opening import open_campaign
from panthan.store.reader import Audience


def _view(campaign: Campaign, character_id: str, audience: Audience, meant_for: str) -> CharacterView:
    character = campaign.character(character_id)
    if view := campaign.seen_by(audience).character_view(character):
        # The picture that the portrait was cut from stays here.
        return with_news(campaign, [replace(view, character=view.character.but(framing=None))])[0]
    raise Refusal(f"{character.called} is secret, and {meant_for} is meant for players.")


def save_character_file(campaign: Campaign, character_id: str, path: Path) -> None:
    files.write_whole(path, dump([_view(campaign, character_id, Audience.PLAYERS, "a character file")]))


def copy_to(campaign: Campaign, character_id: str, path: Path) -> list[str]:
    """Returns what happened there, in sentences. "My characters" is a player's file, and so gets no secrets."""
    with open_campaign(path) as other:
        info = other.info()
        audience = Audience.PLAYERS if info.personal else Audience.GM
        done = import_characters(other, [_view(campaign, character_id, audience, "that file")])
    fates = {"added": "Copied {} to {}.", "updated": "Updated {} in {}.", "skipped": "{} is in {} already."}
    said = [*(fates[item.fate].format(item.name, info.name) for item in done.items.values()), *done.notes]
    if done.withheld:
        said.append("Some Honor or ratings need consent there: save a character file, and import it.")
    return said
