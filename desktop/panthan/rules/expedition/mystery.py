"""Who wrecked the flier: the suspects of one journey, and the clues that Info brings."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

CLUES = 5
_SUSPECTS = 5


class Suspect(NamedTuple):
    name: str
    role: str
    #: Two that an innocent could have left, and then the proof.
    clues: tuple[str, str, str]
    motive: str


class Clue(NamedTuple):
    text: str
    against: Suspect


class Mystery(NamedTuple):
    suspects: tuple[Suspect, ...]
    saboteur: Suspect
    #: In the order in which they are found. Two are false trails, and the last is the proof.
    clues: tuple[Clue, ...]


_CAST = (
    Suspect(
        "Orm Tavas",
        "the rigger",
        (
            "The cut stay was tied off with a rigger’s hitch.",
            "Orm Tavas sent his apprentice home early on the night before we flew.",
            "A pawnbroker has our missing tank valve, and Orm Tavas’s mark in his book.",
        ),
        "had been selling good fittings and putting in bad, and needed a wreck to bury them",
    ),
    Suspect(
        "Lady Phaia",
        "the jed’s niece",
        (
            "The chart locker smelt of pimalia oil, which Lady Phaia wears.",
            "Lady Phaia booked a cabin with us, and fell ill an hour before we left.",
            "A courier carries Lady Phaia’s note: “See that the dispatches never arrive.”",
        ),
        "knew that the dispatches on board would have married her to a man of nine hundred",
    ),
    Suspect(
        "Dak Sovan",
        "the rival captain",
        (
            "Dak Sovan’s flier was seen circling the place where we came down.",
            "Dak Sovan bet heavily that we would be late.",
            "The drill that holed our tanks has Dak Sovan’s device on its handle.",
        ),
        "wanted the mail contract, and could not win it in the air",
    ),
    Suspect(
        "Hul Mator",
        "the temple’s almoner",
        (
            "A yellow hair from a priest’s wig was caught in the motor housing.",
            "Hul Mator blessed our flier, and asked to be left alone to do it.",
            "Hul Mator read our names among the dead a day before we fell.",
        ),
        "feared what one of the passengers had seen beneath the temple",
    ),
    Suspect(
        "Zanda Ur",
        "the moneylender",
        (
            "Zanda Ur insured our cargo for three times its worth.",
            "The hangar guard’s debt to Zanda Ur was forgiven last week.",
            "Zanda Ur’s claim for the wreck is dated the day before it.",
        ),
        "stood to make more from the flier in pieces than it had ever earned whole",
    ),
    Suspect(
        "Doctor Vell",
        "the inventor",
        (
            "The eighth ray was drawn from our tanks by someone who understood it.",
            "Doctor Vell asked twice what height we meant to fly at.",
            "Doctor Vell’s notebook times our fall to the second, under “Trial 4”.",
        ),
        "had built an engine for bringing fliers down, and had run out of models",
    ),
    Suspect(
        "Mr Pell",
        "the British consul’s clerk",
        (
            "There was tobacco ash under the deck plates. No Martian smokes.",
            "Mr Pell copied out our route, and said that it was for the files.",
            "A wire from Syrtis Major thanks Mr Pell for “the regrettable accident”.",
        ),
        "had orders that nobody should fly over the new diggings and come home to tell of them",
    ),
    Suspect(
        "Sarja",
        "the old nurse",
        (
            "The compass had been wedged with a bone hairpin like Sarja’s.",
            "Sarja packed us food for a month, for a flight of one day.",
            "Sarja told her sister that she had “seen to it that they will not get far”.",
        ),
        "had dreamt that death waited at the landing stage, and meant only to keep the flier on the ground",
    ),
)


@lru_cache(maxsize=8)
def mystery_of(plot: int) -> Mystery:
    chance = Random(f"plot {plot}")
    saboteur, *others = sorted(_CAST, key=lambda _: chance.random())[:_SUSPECTS]
    trails = [Clue(one.clues[chance.random() < 0.5], one) for one in others[:2]]
    *hints, proof = (Clue(text, saboteur) for text in saboteur.clues)
    early = sorted((*hints, *trails), key=lambda _: chance.random())
    return Mystery(tuple(sorted((saboteur, *others))), saboteur, (*early, proof))


def clues_found(info: int, needed: int) -> int:
    """The last comes with the Info that is needed, however much that is."""
    return min(CLUES, info * CLUES // needed)
