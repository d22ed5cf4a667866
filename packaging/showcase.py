"""The sample campaign in mid-play, and a character built click by click: for pictures, tests and benchmarks."""

from pathlib import Path

from panthan.campaign import building, characters, sessions
from panthan.campaign.sample import create_sample
from panthan.store.campaign_file import Campaign


def build_character(campaign: Campaign, name: str, occupation: str, ratings: str) -> str:
    """An unfinished character. `ratings` is keys and numbers by turns."""
    character_id = building.new_character(campaign).id
    characters.edit_text(campaign, character_id, "name", name)
    building.set_occupation(campaign, character_id, occupation)
    words = ratings.split()
    for key, rating in zip(words[::2], words[1::2], strict=True):
        building.set_rating(campaign, character_id, key, int(rating))
    return character_id


def build_showcase(path: Path) -> Campaign:
    campaign = create_sample(path)
    sessions.start_session(campaign)
    return campaign
