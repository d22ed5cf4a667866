"""A character: some text, a starting build and a ledger."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from enum import StrEnum
from typing import Any, Literal, Self, get_args

from pydantic import Field, model_validator

from panthan.errors import Refusal
from panthan.model.entry import MOST_TAGS
from panthan.model.framing import Frame, Framing
from panthan.model.news import News
from panthan.model.revisions import REMEMBERED, Chain, revised, typed_mark
from panthan.rules import creation
from panthan.rules.creation import Build
from panthan.rules.items import MOST_HELD, Money, Thing
from panthan.rules.ledger import Id, Line, Revisions, as_of
from panthan.rules.ruleset import AspectKey, Ruleset
from panthan.rules.standing import Standing, replay
from panthan.rules.values import Frozen, FrozenDict, Name, Sentence, Text, Value

ASPECTS: tuple[str, ...] = get_args(AspectKey)
#: The text fields that are columns of their own, with the words for them.
TEXT_FIELDS = {
    "name": "name",
    "player": "player",
    "description": "description",
    "gear": "gear",
    "gm_notes": "GM’s notes",
}


#: Kept among the revisions, though no field's: what a roster or a form last said, and what came from the GM's sheets.
ROSTER, FORM, RECEIVED = NOT_FIELDS = ("roster", "form", "received")

#: With an item's id after it, the name of that item among the fields that travel.
ITEM = "items."

#: The last standing worked out for each character. Years of ledger are too slow to replay at every click.
_standings: dict[str, tuple[tuple[Line, ...], Standing]] = {}


class Status(StrEnum):
    ACTIVE = "active"
    RETIRED = "retired"
    DEAD = "dead"


class Character(Value):
    id: Id
    kind: Literal["player", "npc"] = "player"
    status: Status = Status.ACTIVE
    name: Name = ""
    player: Name = ""
    description: Text = ""
    gear: Text = ""
    #: What they hold, by id. In a campaign each is an entry too, and `store.change` keeps the two alike.
    items: Frozen[Thing] = FrozenDict()
    purse: Money = 0
    gm_notes: Text = ""
    #: A player's own, in My characters. They are in no file and on no page.
    private_notes: Text = ""
    #: In My characters, what came with the GM's latest sheet.
    news: News | None = None
    aspects: Frozen[Sentence] = FrozenDict()
    #: By skill, for those that take a note: the languages.
    skill_notes: Frozen[Sentence] = FrozenDict()
    #: The hash of a picture.
    portrait: str | None = None
    framing: Framing | None = None
    #: Which of the palette's colours stands for them.
    colour: int = Field(default=0, ge=0, le=999)
    #: The finished starting build. It stays live while creation is reopened.
    build: Build | None = None
    #: The build being worked on.
    draft: Build | None = None
    #: The rules that made the build legal. It stays legal whatever changes later.
    built_under: Ruleset | None = Field(default=None, repr=False)
    #: In "My characters", the rules of the campaign that this character belongs to.
    own_rules: Ruleset | None = Field(default=None, repr=False)
    ledger: tuple[Line, ...] = ()
    #: By field: "name", "aspects.want", "build" and so on.
    revisions: Frozen[Revisions] = FrozenDict()
    #: Players are not to know that this character exists.
    secret: bool = False
    #: The GM's own, like the notes: "traitor" is a likely one.
    tags: tuple[Name, ...] = Field(default=(), max_length=MOST_TAGS)
    #: Deleted, but kept whole.
    binned: bool = False

    @model_validator(mode="after")
    def _has_a_build(self) -> Self:
        if self.build is None and self.draft is None:
            raise ValueError("a character needs a build or a draft of one")
        if len(self.items) > MOST_HELD:
            raise ValueError(f"a character can hold at most {MOST_HELD} items")
        return self

    @property
    def npc(self) -> bool:
        return self.kind == "npc"

    @property
    def finished(self) -> bool:
        return self.build is not None

    @property
    def in_party(self) -> bool:
        return not self.npc and self.finished and self.status is Status.ACTIVE and not self.binned

    @property
    def called(self) -> str:
        return self.name or "Unnamed character"

    @property
    def framed(self) -> Framing | None:
        """How today's portrait was cut. One that arrived from elsewhere is all that there is of its picture."""
        if self.framing and self.framing.portrait == self.portrait:
            return self.framing
        return Framing(source=self.portrait, portrait=self.portrait, frame=Frame()) if self.portrait else None

    @property
    def live_build(self) -> Build:
        build = self.build or self.draft
        assert build is not None
        return build

    @property
    def live_lines(self) -> list[Line]:
        """The ledger without its tombstones."""
        return [line for line in self.ledger if not line.removed]

    def standing(self, rules: Ruleset, session: int | None = None) -> Standing:
        """The character today, or as of a past session."""
        if session is not None:
            return replace(replay(self.live_build, as_of(self.ledger, session), rules), items=self.items)
        ledger, known = _standings.get(self.id, ((), None))
        if known is None or known.rules is not rules or known.build != self.live_build or ledger != self.ledger:
            if len(_standings) > 200:
                _standings.clear()
            known = replay(self.live_build, self.ledger, rules)
            _standings[self.id] = self.ledger, known
        if known.items != self.items:
            known = replace(known, items=self.items)
            _standings[self.id] = self.ledger, known
        return known

    def occupation(self, rules: Ruleset) -> str:
        return creation.title_of(self.live_build, rules)

    def people(self, rules: Ruleset) -> str:
        occupation = creation.occupation_of(self.live_build, rules)
        return rules.people_by_key[occupation.people].name if occupation else ""

    def problems(self, rules: Ruleset) -> list[str]:
        unfinished = [] if self.finished else creation.problems(self.live_build, rules, npc=self.npc)
        return [problem.sentence for problem in unfinished] + self.standing(rules).problems

    @property
    def text_fields(self) -> dict[str, str]:
        """What is written about them, by field."""
        aspects = {f"aspects.{key}": text for key, text in self.aspects.items()}
        return {"description": self.description, "gear": self.gear, **aspects, "gm_notes": self.gm_notes}

    @property
    def headings(self) -> dict[str, str]:
        """The short texts that name them, or stand beside a skill."""
        notes = {f"skill_notes.{key}": text for key, text in self.skill_notes.items()}
        return {"name": self.name, "player": self.player, **notes}

    @property
    def travelling(self) -> dict[str, Any]:
        """What is merged between copies field by field, as plain values. Empty ones are left out."""
        fields: dict[str, Any] = {name: getattr(self, name) for name in (*TEXT_FIELDS, "portrait")}
        fields |= {
            f"{group}.{key}": text for group in ("aspects", "skill_notes") for key, text in getattr(self, group).items()
        }
        fields |= {"status": self.status.value, "kind": self.kind, "purse": self.purse}
        fields |= {f"{ITEM}{key}": thing.public for key, thing in self.items.items() if not thing.secret}
        fields["build"] = self.build and (self.build.occupation, sorted(self.build.ratings.items()))
        return {name: value for name, value in fields.items() if value}

    def marked_as_typed(self, fields: Iterable[str]) -> Self:
        values, marks = self.travelling, dict(self.revisions)
        for name in fields:
            marks[name] = (*marks.get(name, ())[-REMEMBERED:], typed_mark(values.get(name, "")))
        return self.with_revisions(marks)

    def with_revisions(self, chains: Mapping[str, Chain]) -> Self:
        """Marks are Panthan's own making, so the rest need not be validated again."""
        return self.model_copy(update={"revisions": FrozenDict({**self.revisions, **chains})})

    def text(self, field: str) -> str:
        """A text field by its path: "gear", "aspects.want", "skill_notes.speak"."""
        group, _, key = field.partition(".")
        return str(getattr(self, group).get(key, "") if key else getattr(self, group))

    def with_text(self, field: str, text: str) -> Self:
        group, _, key = field.partition(".")
        if not key:
            return self.but(**{group: text})
        texts = {**getattr(self, group), key: text}
        return self.but(**{group: {name: words for name, words in texts.items() if words.strip()}})

    def revise(self, field: str, *, again: bool = False) -> Self:
        """Mark `field` as edited. `again` replaces the last mark, so that a spell of typing leaves only one."""
        earlier = self.revisions.get(field, ())
        return self.with_revisions({field: revised(earlier[:-1] if again else earlier)})

    def with_field(self, field: str, value: Any) -> Self:
        """Change a field that travels between copies, and mark it as edited."""
        return self if getattr(self, field) == value else self.but(**{field: value}).revise(field)

    def with_item(self, item_id: str, thing: Thing | None, *, again: bool = False) -> Self:
        """None takes it away. Only what players can see of it is marked as edited."""
        if thing and item_id not in self.items and len(self.items) >= MOST_HELD:
            raise Refusal(f"{self.called} holds {MOST_HELD} items already, the most that a character can.")
        items, field = {**self.items, item_id: thing}, f"{ITEM}{item_id}"
        changed = self.but(items={key: one for key, one in items.items() if one})
        old, new = (one.public if one and not one.secret else None for one in (self.items.get(item_id), thing))
        return changed if old == new else changed.revise(field, again=again)

    def with_line(self, line: Line) -> Self:
        """Add a line to the ledger, or replace the one with its id."""
        ledger = {kept.id: kept for kept in self.ledger} | {line.id: line}
        return self.model_copy(update={"ledger": tuple(ledger.values())})
