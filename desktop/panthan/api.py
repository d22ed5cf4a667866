"""What `panthan` offers to Python programs. It is a promise: add to it, and never change it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, fields
from os import PathLike
from pathlib import Path
from typing import Literal, Self

from panthan import files
from panthan.campaign import awards, ledger
from panthan.campaign.characters import find_character
from panthan.exchange.character_files import parse_characters
from panthan.exchange.importing import plan_import
from panthan.exchange.plan import Choices, carry_out
from panthan.exchange.sources import Sources
from panthan.model.identity import new_id
from panthan.model.reports import facts_of_character
from panthan.print_jobs import from_campaign
from panthan.sheets.job import Options, local_paper
from panthan.store import campaign_file, opening


@dataclass(frozen=True, kw_only=True)
class Character:
    """A character as they were when this was read."""

    id: str
    name: str
    kind: Literal["player", "npc"]
    player: str
    occupation: str | None
    attributes: Mapping[str, int]
    skills: Mapping[str, int]
    honor: int
    renown: str | None
    advances: Mapping[str, int]
    description: str
    gm_notes: str
    problems: list[str]


class Campaign:
    """Made by `open_campaign` or `new_campaign`. Each change is saved at once, as one undo step, or is a Refusal."""

    def __init__(self, file: campaign_file.Campaign) -> None:
        self._file = file

    @property
    def name(self) -> str:
        return self._file.info().name

    def characters(self) -> list[Character]:
        return [self.character(key) for key in self._file.names()]

    def character(self, who: str | Character) -> Character:
        found = self._file.character(self._id(who))
        facts = facts_of_character(found, self._file.rules(found))
        return Character(**{field.name: facts[field.name] for field in fields(Character)})

    def _id(self, who: str | Character) -> str:
        return who.id if isinstance(who, Character) else find_character(self._file, who).id

    def build(
        self,
        name: str,
        occupation: str,
        attributes: Mapping[str, int],
        skills: Mapping[str, int],
        *,
        player: str = "",
        npc: bool = False,
    ) -> Character:
        ratings = {"attributes": dict(attributes), "skills": dict(skills)}
        form = {"id": new_id(), "name": name, "occupation": occupation, "player": player, **ratings}
        (character_view,) = parse_characters(json.dumps(form).encode(), self._file.rules(), None, npc=npc)
        with self._file.change() as change:
            carry_out(
                self._file, plan_import(self._file, Sources(copies=[character_view]), Choices()), backing_up=False
            )
            change.describe(f"Build {character_view.character.name}", change.route)
        return self.character(character_view.character.id)

    def award(
        self, amount: int, *who: str | Character, session: int | None = None, reason: str = ""
    ) -> list[Character]:
        _, awarded = awards.award_honor(self._file, amount, list(map(self._id, who)), number=session, reason=reason)
        return [self.character(one.character.id) for one in awarded]

    def advance(self, who: str | Character, rating: str) -> Character:
        character = self._file.character(self._id(who))
        ledger.spend_advance(self._file, character.id, self._file.rules(character).find_rating(rating))
        return self.character(character.id)

    def print(
        self,
        path: str | PathLike[str],
        *who: str | Character,
        layout: str = "full",
        paper: str | None = None,
        gm: bool = False,
        back: bool = False,
        booklet: bool = False,
    ) -> list[str]:
        """Write a PDF, and return any warnings."""
        from panthan.sheets.printing import render

        options = Options.checked(layout=layout, paper=paper or local_paper(), gm=gm, back=back, booklet=booklet)
        printed = render(from_campaign(self._file, [x.id if isinstance(x, Character) else x for x in who], options))
        files.write_whole(Path(path), printed.pdf)
        return list(printed.warnings)

    def close(self) -> None:
        self._file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()


def open_campaign(path: str | PathLike[str]) -> Campaign:
    return Campaign(opening.open_campaign(Path(path)))


def new_campaign(path: str | PathLike[str], name: str = "") -> Campaign:
    """Never overwrites."""
    return Campaign(opening.create_campaign(Path(path), name))
