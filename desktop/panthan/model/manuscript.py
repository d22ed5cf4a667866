"""An adventure as one page: what comes first, and then each scene under a heading."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import pairwise
from typing import Any, NamedTuple

from panthan.model.entry import Entry
from panthan.model.markdown.limits import affordable
from panthan.model.markdown.parser import parser
from panthan.rules.values import LONGEST_NAME


class Manuscript(Entry):
    """An adventure whose GM's notes are the whole page. It is never stored so."""


class Passage(NamedTuple):
    title: str
    text: str


def of(adventure: Entry, scenes: Sequence[Entry]) -> Manuscript:
    passages = (f"## {scene.title}\n\n{scene.gm_notes}".rstrip() for scene in scenes)
    page = "\n\n".join(filter(None, (adventure.gm_notes, *passages)))
    fields: dict[str, Any] = dict(adventure) | {"gm_notes": page}
    return Manuscript.model_construct(**fields)


def split(page: str) -> tuple[str, list[Passage]]:
    """A heading with one or two # begins a scene, unless it lies in a list, a quotation or code, or has no words."""
    tokens, lines = parser().parse(page[: affordable(page)]), page.split("\n")
    heads = [
        (token.map[0], " ".join(words.content.split())[:LONGEST_NAME].strip())
        for token, words in pairwise(tokens)
        if token.type == "heading_open"
        and token.tag in ("h1", "h2")
        and not token.level
        and token.map
        and words.content
    ]
    ends = [*(line for line, _ in heads), len(lines)]

    def between(start: int, end: int) -> str:
        return "\n".join(lines[start:end]).strip("\n").rstrip()

    passages = [Passage(title, between(line + 1, end)) for (line, title), end in zip(heads, ends[1:], strict=True)]
    return between(0, ends[0]), passages


def matched(passages: Sequence[Passage], scenes: Sequence[Entry]) -> list[Entry | None]:
    """For each passage the scene that it was: by its title, or else by its text, or else by standing in its place."""
    found: list[Entry | None] = [None] * len(passages)
    left = list(scenes)
    for fields in ((0, 1), (0,), (1,)):
        for place, passage in enumerate(passages):
            if found[place] is None and all(passage[field] for field in fields):
                alike = (one for one in left if all((one.title, one.gm_notes)[f] == passage[f] for f in fields))
                if scene := next(alike, None):
                    found[place] = scene
                    left.remove(scene)
    now = [scene.id if scene else f"new {place}" for place, scene in enumerate(found)]
    for change, old_from, old_to, new_from, new_to in SequenceMatcher(
        None, [one.id for one in scenes], now
    ).get_opcodes():
        if change == "replace":
            free = (place for place in range(new_from, new_to) if found[place] is None)
            for place, scene in zip(free, (one for one in scenes[old_from:old_to] if one in left), strict=False):
                found[place] = scene
    return found
