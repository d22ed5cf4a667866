"""A fight that a scene prepares in a paragraph of plain words: "Fight: [[Ky Doran]] and four city guards"."""

import hashlib
import re
from collections import Counter
from typing import NamedTuple

from panthan.campaign import melees, mustering
from panthan.campaign.melee_context import MeleeContext, context_of
from panthan.errors import Refusal
from panthan.model.bestiary import bestiary
from panthan.model.markdown.blocks import Block, Spans, as_typed, between, walk
from panthan.model.markdown.tree import read_prose
from panthan.rules.asks import LINKED
from panthan.rules.melee.estimate import Entrant
from panthan.rules.melee.state import Melee
from panthan.store.campaign_file import Campaign

#: The foes run to the end of the sentence or the line.
_PREPARED = re.compile(r"(?i)(fight|melee|conflict)\s*:\s*(\S.*?)(?:[.!](?:\s+|$)|\n|$)")


class Crowd(NamedTuple):
    """The foes whose number would be changed to make a fight even."""

    plural: str
    number: int
    dice: int
    #: Everyone else.
    others: tuple[Entrant, ...]


class Written(NamedTuple):
    foes: Spans
    #: What the paragraph goes on to say.
    rest: Spans
    #: It is for the Conflict, and not the melee.
    conflict: bool


def fight_in(block: Block) -> Written | None:
    if block.kind != "paragraph" or not (found := _PREPARED.match(plain_words(block.spans))):
        return None
    foes, rest = between(block.spans, *found.span(2)), between(block.spans, found.end(), len(block.words))
    return Written(foes, rest, found[1].casefold() == "conflict")


def foes_in(text: str) -> list[str]:
    """The words for the foes of each melee in a text."""
    return [as_typed(fight.foes) for fight in map(fight_in, walk(read_prose(text))) if fight and not fight.conflict]


def plain_words(spans: Spans) -> str:
    """With links and code blotted out, so that nothing in them is taken for a fight or a roll."""
    return "".join(LINKED * len(span.text) if span.link or span.code else span.text for span in spans)


def mark_of(foes: str) -> str:
    return hashlib.sha256(foes.encode()).hexdigest()[:16]


def prepared(campaign: Campaign, foes: str) -> MeleeContext:
    """Against those who are at the table today. A Refusal says what cannot be read."""
    with campaign.database.snapshot():
        melee = melees.with_party(campaign, Melee(prepared=mark_of(foes)))
        return context_of(campaign, melees.with_named(campaign, melee, foes))


def start(campaign: Campaign, seen: Melee, foes: str) -> None:
    with campaign.change():
        if not (melee := prepared(campaign, foes).melee).has_both_sides:
            raise Refusal("Nobody who is at the table can fight. Make a character first.")
        melees.begin(campaign, seen, melee)


def crowd_of(context: MeleeContext) -> Crowd:
    """The most numerous of the nameless foes, or else the first stock foe of the bestiary, of whom there are none."""
    nameless = [one for one in context.ahead.standing(foe=True) if one.plural]
    kinds = Counter((one.plural, context.whole[one.id]) for one in nameless)
    if kinds:
        ((plural, dice), number), *_ = kinds.most_common()
    else:
        stock = mustering.fighter_from(next(one for one in bestiary() if one.occupation), context.terms)
        plural, dice, number = stock.plural, max(1, stock.roller.bare + sum(stock.roller.modifiers.values())), 0
    crowd = {one.id for one in nameless if (one.plural, context.whole[one.id]) == (plural, dice)}
    others = (Entrant(one.id, one.foe, one.dice) for one in context.lineup.entrants if one.id not in crowd)
    return Crowd(plural, number, dice, tuple(others))
