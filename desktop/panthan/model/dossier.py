"""A character with all that it takes to print or export them, and the one place where secrets are removed."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from panthan.model.character import Character
from panthan.rules.ruleset import Ruleset
from panthan.rules.standing import Standing


@dataclass(frozen=True)
class Dossier:
    character: Character
    rules: Ruleset = field(repr=False)
    #: A JPEG.
    portrait: bytes | None = field(default=None, repr=False)

    @cached_property
    def standing(self) -> Standing:
        return self.character.standing(self.rules)


def for_players(dossiers: Iterable[Dossier]) -> list[Dossier]:
    """What may be shown to players: no secret character, and no trace of the GM's notes or tags."""
    return [
        replace(dossier, character=_without_notes(dossier.character))
        for dossier in dossiers
        if not dossier.character.secret
    ]


def _without_notes(character: Character) -> Character:
    # Even the revision marks would tell a player that the GM has been writing about them.
    revisions = {name: marks for name, marks in character.revisions.items() if name != "gm_notes"}
    return character.but(gm_notes="", tags=(), revisions=revisions)
