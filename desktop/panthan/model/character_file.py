"""The character file: one form for what Panthan writes and for the least that a person might type."""

import base64
import json
from collections.abc import Sequence
from typing import Any, Literal

from pydantic import Field

from panthan.model.character import Status
from panthan.model.issuing import ISSUED
from panthan.model.news import News
from panthan.model.revisions import typed_mark
from panthan.model.views import CharacterView
from panthan.rules.creation import Build, title_of
from panthan.rules.items import MOST_HELD, ItemDice, Money, Quantity, in_order
from panthan.rules.ledger import Line, Revisions
from panthan.rules.ruleset import AspectKey, Ruleset
from panthan.rules.values import Frozen, FrozenDict, Name, Rating, Sentence, Text, Value

VERSION = 1
MOST_LINES = 20_000
#: How a character file's name ends inside a PDF.
ATTACHMENT_SUFFIX = ".panthan.json"
#: In a PDF the news is beside the file, under this key of its specification: 1.0.0 refuses a file with unknown keys.
NEWS_KEY = "PanthanNews"


class NamedBuild(Value):
    """A starting build by names, as people write it."""

    occupation: Name = ""
    attributes: Frozen[Rating] = Field(default_factory=FrozenDict)
    skills: Frozen[Rating] = Field(default_factory=FrozenDict)


class EmbeddedPicture(Value):
    base64: str


class NamedItem(Value):
    """An item that the character holds. Its name alone will do."""

    id: Name = ""
    name: Name
    text: Text = ""
    quantity: Quantity = 1
    weapon: bool = Field(default=False, description="Only the best weapon counts in a roll.")
    dice: ItemDice = Field(default=0, description="Added to rolls of its skills.")
    skills: tuple[Name, ...] = Field(default=(), max_length=200)
    gm_notes: Text = ""
    secret: bool = False


class CharacterFile(NamedBuild):
    """A Panthan character. `attributes` and `skills` are the starting build; `ledger` holds all that came later."""

    format: Literal["panthan-character"] = "panthan-character"
    version: Literal[1] = 1
    id: Name = ""
    name: Name = ""
    player: Name = ""
    kind: Literal["player", "npc"] = "player"
    status: Status = Status.ACTIVE
    secret: bool = False
    colour: int | None = Field(default=None, ge=0, le=999)
    finished: bool = Field(default=True, description="False for a draft, which need not be legal yet.")
    draft: NamedBuild | None = Field(default=None, description="The build in hand while creation is reopened.")
    aspects: dict[AspectKey, Sentence] = Field(default_factory=dict)
    skill_notes: Frozen[Sentence] = Field(default_factory=FrozenDict)
    description: Text = ""
    gear: Text = ""
    items: tuple[NamedItem | Name, ...] = Field(default=(), max_length=MOST_HELD)
    purse: Money = 0
    gm_notes: Text = ""
    tags: tuple[Name, ...] = Field(default=(), max_length=50)
    ledger: tuple[Line, ...] = Field(default=(), max_length=MOST_LINES)
    revisions: Frozen[Revisions] = Field(default_factory=FrozenDict)
    portrait: EmbeddedPicture | str | None = Field(default=None, description="Or a path inside this file's folder.")
    fingerprints: Frozen[Name] = Field(
        default_factory=FrozenDict, description="Of each field as Panthan wrote it, so that an edit by hand is noticed."
    )
    rules: Ruleset | Literal["as above"] | None = None
    built_under: Ruleset | None = Field(default=None, description="Present when the rules have changed since.")
    news: News | None = None


def named_build(build: Build, rules: Ruleset) -> dict[str, Any]:
    return {
        "occupation": title_of(build, rules),
        "attributes": {a.name: build.ratings.get(a.key, 0) for a in rules.attributes},
        "skills": {skill.name: build.ratings[skill.key] for skill in rules.skills if skill.key in build.ratings},
    }


def news_to_send(character_view: CharacterView) -> News | None:
    """Only a campaign gives out news. What My characters has been told stays there."""
    return character_view.news if character_view.issued else None


def file_of(character_view: CharacterView) -> CharacterFile:
    """Everything in the view goes in, so one that is meant for a player must come from the players' reader."""
    character, rules = character_view.character, character_view.rules
    same = ("id", "name", "player", "kind", "status", "secret", "colour", "finished", "aspects", "description", "gear")
    return CharacterFile.checked(
        **{field: getattr(character, field) for field in (*same, "gm_notes", "tags", "ledger", "purse")},
        items=[
            dict(thing) | {"id": key, "skills": [rules.rating_names.get(skill, skill) for skill in thing.skills]}
            for key, thing in in_order(character.items).items()
        ],
        revisions={**character.revisions, ISSUED: (character_view.issued,)}
        if character_view.issued
        else character.revisions,
        **named_build(character.live_build, rules),
        draft=named_build(character.draft, rules) if character.build and character.draft else None,
        skill_notes={rules.rating_names[key]: note for key, note in character.skill_notes.items()},
        portrait={"base64": base64.b64encode(character_view.portrait).decode()} if character_view.portrait else None,
        fingerprints={name: typed_mark(value) for name, value in character.travelling.items()},
        rules=rules,
        built_under=character.built_under if character.built_under != rules else None,
        news=news_to_send(character_view),
    )


def _without_blanks(fields: dict[str, Any], optional: Sequence[str]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value or name not in optional}


def dump(character_views: Sequence[CharacterView], *, indent: int | None = 2, as_list: bool = False) -> bytes:
    """One character as an object, or several as a list."""
    forms = []
    for before, character_view in zip((None, *character_views), character_views, strict=False):
        form = file_of(character_view)
        fields = form.model_dump(mode="json", exclude_none=True, exclude={"rules": True, "news": {"issued"}})
        fields["rules"] = (
            "as above" if before and before.rules == character_view.rules else character_view.rules.document
        )
        fields["items"] = [_without_blanks(item, tuple(item)) for item in fields["items"]]
        fields = _without_blanks(fields, ("gm_notes", "tags", "items", "purse"))
        forms.append({name: fields[name] for name in ("format", "version", "id", "name")} | fields)
    return (
        json.dumps(forms[0] if len(forms) == 1 and not as_list else forms, ensure_ascii=False, indent=indent).encode()
        + b"\n"
    )
