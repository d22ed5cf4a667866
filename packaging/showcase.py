"""A small campaign in mid-play, for the manual's pictures and the benchmarks."""

import datetime
from pathlib import Path

from panthan.campaign import awards, building, characters, ledger, sessions
from panthan.store.campaign_file import Campaign
from panthan.store.opening import create_campaign

# Name, player, occupation, starting ratings, and what the advances buy.
PARTY: tuple[tuple[str, str, str, str, tuple[str, ...]], ...] = (
    (
        "Sera Voss",
        "Ada",
        "Airman",
        "brawn 4 presence 3 arms 3 piloting 2 agility 1 firearms 1 courtesy 1 mechanician 1",
        ("arms", "piloting"),
    ),
    (
        "Kor Vash",
        "Ben",
        "Barbarian",
        "brawn 6 presence 1 riding 2 firearms 2 arms 1 brawling 1 hunting 2 agility 1",
        ("riding",),
    ),
    (
        "Ulana of Kaol",
        "Cleo",
        "City Noble",
        "brawn 2 presence 5 telepathy 2 courtesy 3 charm 1 arms 1 lore 1 speak 1",
        ("telepathy",),
    ),
    ("Thebar", "Dev", "Pirate", "brawn 4 presence 3 stealth 3 piloting 2 arms 1 agility 1 brawling 1 gaming 1", ()),
)
TEXTS = {
    "aspects.strength": "Can fly anything that still floats",
    "aspects.flaw": "Never refuses a challenge",
    "aspects.want": "Her father’s name cleared",
    "aspects.obstacle": "The only witness serves Zodanga",
    "aspects.plan": "Flying for anyone who heads that way",
    "gear": "Long-sword, radium pistol\nOne-seat scout flier, patched",
    "description": "Late of the Helium air patrol. Wears her father’s harness with the metal filed off.",
    "gm_notes": "The witness is her own brother.",
}
# Each session's title, and its awards in the order of the party.
SESSIONS = (
    ("A flier falls", 200, 200, 200, 0),
    ("The dry canal", 300, 200, 200, 0),
    ("Tracks of a horde", 200, 300, 100, 0),
    ("The gate of Korad", 200, 200, 300, 0),
    ("Duel on the roof", 500, 200, 200, 0),
    ("A pirate in the pits", 200, 200, 200, 200),
    ("White apes", 200, 300, 300, 200),
    ("The sealed tower", 300, 200, 200, 300),
    ("What the lamp showed", 200, 300, 200, 200),
)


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
    campaign = create_campaign(path, "The Towers of Korad")
    plans = {}
    for name, player, occupation, ratings, advances in PARTY:
        character_id = build_character(campaign, name, occupation, ratings)
        characters.edit_text(campaign, character_id, "player", player)
        building.finish_character(campaign, character_id)
        plans[character_id] = list(advances)
    for field, text in TEXTS.items():
        characters.edit_text(campaign, next(iter(plans)), field, text)
    for week, (title, *amounts) in enumerate(SESSIONS, -len(SESSIONS)):
        date = datetime.date.today() + datetime.timedelta(weeks=week)
        session = sessions.blank_session(campaign).but(title=title, date=date)
        present = {key: amount for key, amount in zip(plans, amounts, strict=True) if amount}
        for awarded in awards.end_session(campaign, session, present, title):
            plan = plans[awarded.character.id]
            if plan and awarded.character.standing(campaign.rules()).waiting:
                ledger.spend_advance(campaign, awarded.character.id, plan.pop(0))
    sessions.start_session(campaign)
    return campaign
