"""The little that a card tells of a character, an entry or a beast."""

import re
from typing import NamedTuple

from panthan.campaign.days import calendar_of
from panthan.model.bestiary import Stock, preview_of
from panthan.model.character import Character
from panthan.model.gear import line_of
from panthan.model.holding import thing_of, whereabouts
from panthan.model.kinds.event import day_of
from panthan.model.markdown.blocks import Block, walk, words_of
from panthan.model.markdown.tree import read_prose
from panthan.model.summary import Summary
from panthan.rules.pool import Pool, plain_pool
from panthan.rules.ruleset import Ruleset
from panthan.rules.standing import Standing, best_pools
from panthan.rules.words import count
from panthan.store.reader import Reader

#: How many letters of a text, and how many skills, on a small card and on a large one.
_LETTERS = {False: 220, True: 600}
_SKILLS = {False: 6, True: 16}


class Gist(NamedTuple):
    title: str
    about: str
    text: str
    #: The GM's. A players' reader gives none.
    notes: str = ""
    #: A rating's key and name, and its dice with wounds counted.
    pools: tuple[tuple[str, str, Pool], ...] = ()
    #: The character, if they are one who can roll.
    roller: Summary | None = None
    #: True for a beast that is not in the campaign, whose pools are rolled as plain dice.
    stock: bool = False
    #: The id, if it is an item.
    item: str = ""
    #: The route to its pin, if it is on a map.
    pin: str = ""


def gist_of(reader: Reader, summary: Summary, *, heading: str = "", large: bool = False) -> Gist | None:
    """None if it has gone. With a `heading`, the text begins there."""
    with reader.snapshot():
        record = reader.record(summary.id)
    if record is None:
        return None
    notes = opening(record.gm_notes, _LETTERS[large], heading)
    rules = reader.rules(record if isinstance(record, Character) else None)
    held = "; ".join(line_of(thing, rules) for thing in list(reader.held_by(record.id).values())[: _SKILLS[large]])
    if not isinstance(record, Character):
        text = opening(record.body, _LETTERS[large], heading)
        if record.kind == "item":
            holder, bonus = reader.holder(record.id), thing_of(record).bonus(rules)
            facts = (summary.about, bonus, whereabouts(holder) if holder else "")
            return Gist(summary.called, " · ".join(filter(None, facts)), text, notes, item=record.id)
        day = day_of(record.details)
        when = "" if day is None else f" · {calendar_of(reader).in_full(day)}"
        return Gist(
            summary.called, summary.about + when, f"{text}\nThings here: {held}".strip() if held else text, notes
        )
    standing = record.standing(rules)
    about = (
        summary.occupation or summary.about.partition(" · ")[0],
        f"{standing.honor:,} Honor" if standing.honor else "",
        count(standing.wounds, "wound") if standing.wounds else "",
        summary.state,
        "secret" if summary.secret else "",
    )
    aspects = [one for one in rules.aspects if record.aspects.get(one.key) and (large or one.key == "want")]
    lines = [f"{one.label}: {opening(record.aspects[one.key], _LETTERS[False])}" for one in aspects]
    lines += [f"Carries: {held}"] if held else []
    text = "\n".join(filter(None, (opening(record.description, _LETTERS[large], heading), *lines)))
    roller = None if summary.state else summary
    return Gist(summary.called, " · ".join(filter(None, about)), text, notes, _pools(standing, large), roller)


def gist_of_stock(stock: Stock, rules: Ruleset) -> Gist:
    preview = preview_of(stock, rules)
    return Gist(preview.name, preview.about, preview.description, pools=_pools(preview.standing, True), stock=True)


def _pools(standing: Standing, large: bool) -> tuple[tuple[str, str, Pool], ...]:
    keys = (key for key, _ in best_pools(standing, _SKILLS[large]))
    return tuple((key, standing.rules.rating_names[key], plain_pool(key, standing)) for key in keys)


def opening(text: str, letters: int, heading: str = "") -> str:
    """The first words, without their markup. Only so much is read as could be needed."""
    if heading and (found := re.search(rf"(?im)^#+ +{re.escape(heading.strip())} *$", text)):
        text = text[found.start() :]
    lines = [line for block in walk(read_prose(text[: 4 * letters])) for line in _words(block).splitlines()]
    words = "\n".join(filter(None, map(str.strip, lines)))
    shown = "\n".join(words[:letters].split("\n")[: letters // 50])
    if shown == words and len(text) <= 4 * letters:
        return words
    if words[len(shown) : len(shown) + 1].strip() and " " in shown[-30:]:
        shown = shown.rpartition(" ")[0]
    return f"{shown.rstrip('.,;: ')}…"


def _words(block: Block) -> str:
    if block.kind == "table":
        return "\n".join(" · ".join(map(words_of, row)) for row in block.rows)
    mark = block.bullet if block.ticked is None else "☑" if block.ticked else "☐"
    return "" if block.kind in ("picture", "footnote") else f"{mark} {block.words}"
