"""One character as a roster's row or a note's front matter gives them."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from panthan.errors import Refusal
from panthan.exchange import cells, columns
from panthan.model.character import Character
from panthan.model.entry import read_tags
from panthan.model.identity import id_from
from panthan.model.portrait import picture_id
from panthan.model.revisions import typed_mark
from panthan.rules.creation import Build
from panthan.rules.ruleset import Ruleset
from panthan.rules.values import MOST_HONOR
from panthan.rules.words import fold

_JOINED = ("description", "gear", "gm_notes", "tags")


@dataclass(frozen=True)
class Cell:
    #: Such as "Row 4, column F".
    where: str
    heading: str
    meaning: str
    text: str


@dataclass
class Row:
    """Only what was given."""

    where: str
    npc: bool
    #: By meaning.
    texts: dict[str, str] = field(default_factory=dict)
    ratings: dict[str, int] = field(default_factory=dict)
    honor: int | None = None
    secret: bool = False
    occupation: tuple[str, str] | None = None
    portrait: bytes | None = None
    exported: str = ""
    #: Of the note that it is from, if Panthan did not write that.
    mark: str = ""
    meant_secret: bool = False
    remarks: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return " ".join(self.texts.get("name", "").split())

    @property
    def id(self) -> str:
        return self.texts.get("id", "") and id_from(self.texts["id"])

    def edited(self) -> "Row":
        """Without what is still as Panthan exported it. The campaign has that already, or something newer."""

        def new(meaning: str, value: object) -> bool:
            return fingerprint(meaning, value) not in self.exported

        return replace(
            self,
            texts={meaning: text for meaning, text in self.texts.items() if new(meaning, text)},
            ratings={key: rating for key, rating in self.ratings.items() if new(f"ratings.{key}", rating)},
            honor=self.honor if new("honor", self.honor) else None,
            occupation=self.occupation if self.occupation and new("occupation", self.occupation[1]) else None,
        )

    def build(self, rules: Ruleset) -> Build:
        key, title = self.occupation or (None, "")
        return Build(occupation=key, title=title, ratings=dict.fromkeys(rules.attribute_by_key, 1) | self.ratings)

    def as_draft(self, character_id: str, rules: Ruleset, **more: object) -> Character:
        """With the texts, and the ratings as typed."""
        groups = {
            group: {name.partition(".")[2]: text for name, text in self.texts.items() if name.startswith(f"{group}.")}
            for group in ("aspects", "skill_notes")
        }
        plain = {name: text for name, text in self.texts.items() if "." not in name and name != "id"}
        fields: dict[str, object] = {
            **plain,
            **groups,
            "tags": read_tags(self.texts.get("tags", "").replace("\n", ",")),
        }
        fields |= {"kind": "npc" if self.npc else "player"}
        fields |= {"portrait": self.portrait and picture_id(self.portrait), "secret": self.secret and self.npc}
        try:
            return Character.checked(id=character_id, draft=self.build(rules), **fields, **more)
        except Refusal as refusal:
            raise Refusal(*(f"{self.where}: {sentence}" for sentence in refusal.sentences)) from refusal


def fingerprint(meaning: str, value: object) -> str:
    return typed_mark((meaning, str(value).strip()))[1:8]


def read_row(where: str, given: Iterable[Cell], rules: Ruleset, *, npc: bool, lenient: bool = False) -> Row:
    """Raises with every cell that cannot be read. With `lenient`, words that mean nothing here go to the GM's notes."""
    filled = [cell for cell in given if cell.text and cell.meaning != columns.LEFT_OUT]
    kind = next((cell.text for cell in filled if cell.meaning == "kind"), "")
    row, faults = Row(where, npc or _kind(kind) == "npc"), []
    for cell in filled:
        try:
            _take(row, cell, rules)
        except Refusal as refusal:
            is_error = cells.is_error(cell.text)
            wordy = (lenient or cell.meaning == "honor") and not any(map(str.isdigit, cell.text))
            if (row.npc or lenient) and (cell.meaning in ("occupation", "skills") or wordy) and not is_error:
                # An NPC may come from another game, with its classes and skills.
                _keep(row, cell)
            else:
                faults.append(f"{cell.where}: {refusal}")
    if faults:
        raise Refusal(*faults)
    return row


def _kind(text: str) -> str | None:
    return ("npc" if cells.read_truth(text) else "player") if cells.is_truth(text) else columns.KINDS.get(fold(text))


def _keep(row: Row, cell: Cell) -> None:
    _add(row, "gm_notes", f"{cell.heading}: {cell.text}")


def _add(row: Row, meaning: str, text: str) -> None:
    if meaning not in _JOINED and row.texts.get(meaning, text) != text:
        raise Refusal("Another column says something else. Leave one of them out.")
    row.texts[meaning] = f"{row.texts[meaning]}\n{text}" if meaning in _JOINED and meaning in row.texts else text


def _rate(ratings: dict[str, int], key: str, text: str, rules: Ruleset, *, npc: bool) -> None:
    rating = cells.read_number(text, rules.caps.npc if npc else 99)
    if npc and rating < rules.floor(key):
        raise Refusal(f"{rules.rating_names[key]} is at least 1.")
    if ratings.setdefault(key, rating) != rating:
        raise Refusal(f"{rules.rating_names[key]} is given as both {ratings[key]} and {rating}.")


def _take(row: Row, cell: Cell, rules: Ruleset) -> None:
    meaning, text = cell.meaning, cell.text
    if (meaning, fold(cell.heading)) == ("gm_notes", "secret") and row.npc and cells.is_truth(text):
        row.secret = cells.read_truth(text)
    elif meaning == columns.EXTRA:
        _keep(row, cell)
    elif cells.is_error(text):
        raise Refusal(cells.why_error(text))
    elif meaning in ("name", "player", *_JOINED) or meaning.startswith(("aspects.", "skill_notes.")):
        _add(row, meaning, text)
    elif cells.is_blank(text):
        if meaning.startswith("ratings.") and rules.floor(meaning.removeprefix("ratings.")):
            row.remarks.append(f"{cell.heading} is “{text}”, which gives no rating.")
    elif meaning.startswith("ratings."):
        _rate(row.ratings, meaning.removeprefix("ratings."), text, rules, npc=row.npc)
    elif meaning == "skills":
        ratings = dict(row.ratings)
        for name, rating, note in cells.read_skills(text):
            _rate(ratings, key := rules.find_rating(name), rating, rules, npc=row.npc)
            noted = key in rules.skill_by_key and rules.skill_by_key[key].note
            if note:
                _add(row, *((f"skill_notes.{key}", note) if noted else ("gm_notes", f"{name}: {note}")))
        row.ratings = ratings
    elif meaning == "honor":
        if row.honor not in (None, honor := cells.read_number(text, MOST_HONOR)):
            raise Refusal(f"Honor is given as both {row.honor:,} and {honor:,}. Leave one column out.")
        row.honor = honor
    elif meaning == "occupation":
        job, title = rules.find_occupation(text[:200])
        row.occupation = job.key, title
    elif meaning == "secret":
        row.secret = cells.read_truth(text)
        if row.secret and not row.npc:
            raise Refusal("Only an NPC can be hidden. Import these as NPCs, or leave the column out.")
    elif meaning == "fingerprint":
        row.exported = text
    elif meaning == "id":
        _add(row, meaning, text)
    elif meaning == "status" and fold(text) in columns.STATUSES:
        _add(row, meaning, columns.STATUSES[fold(text)])
    elif not (meaning == "kind" and _kind(text)):
        raise Refusal(f"“{text[:50]}” should be {'player or NPC' if meaning == 'kind' else 'active, retired or dead'}.")
