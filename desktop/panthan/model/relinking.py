"""Putting the GM's links back into a text that a player has edited with those links veiled."""

import re
from collections import defaultdict
from itertools import islice

from panthan.model.character import Character
from panthan.model.links import LINK, link_of, links_in
from panthan.model.veils import Veils

#: How many letters on each side of a veil help to tell it from another of the same words.
_CONTEXT = 40
_MOST_ALIKE = 200


def relinked(theirs: Character, ours: Character, veils: Veils) -> Character:
    for name, text in ours.text_fields.items():
        if name != "gm_notes" and (woven := _woven(theirs.text(name), text, veils)) != theirs.text(name):
            theirs = theirs.with_text(name, woven)
    for key in ours.items.keys() & theirs.items.keys():
        old, new = ours.items[key], theirs.items[key]
        woven_thing = new.but(name=_woven(new.name, old.name, veils), text=_woven(new.text, old.text, veils))
        theirs = theirs if woven_thing == new else theirs.but(items={**theirs.items, key: woven_thing})
    # Only the GM writes reasons, so one that has links is still as ours has it.
    linked = {line.id: line for line in ours.live_lines if line.names or "[[" in line.reason}
    ledger = [
        line.but(reason=held.reason, names=held.names) if (held := linked.get(line.id)) and not line.removed else line
        for line in theirs.ledger
    ]
    return theirs.but(ledger=ledger) if linked else theirs


def _woven(theirs: str, ours: str, veils: Veils) -> str:
    seen, links = _as_they_saw_it(ours, veils, theirs)
    if seen.strip() == theirs.strip():
        return ours if links else theirs
    # Blanked, so that no link is put inside another.
    bare = LINK.sub(lambda found: "\0" * len(found[0]), theirs)
    places = [(at, veil, typed) for veil, where in links.items() for at, typed in _places(veil, where, seen, bare)]
    parts, done = [], 0
    for at, veil, typed in sorted(places):
        if at >= done:
            parts += [theirs[done:at], typed]
            done = at + len(veil)
    return "".join([*parts, theirs[done:]])


def _as_they_saw_it(ours: str, veils: Veils, theirs: str) -> tuple[str, dict[str, dict[int, str]]]:
    """The text with its veils, and by the words of each veil the links that it hides at each place."""
    links: dict[str, dict[int, str]] = defaultdict(dict)
    open_links, shift = set(links_in(theirs)), 0

    def veiled(found: re.Match[str]) -> str:
        nonlocal shift
        if (link := link_of(found)) in open_links or link not in veils:
            return found[0]
        links[veils[link]][found.start() + shift] = found[0]
        shift += len(veils[link]) - len(found[0])
        return veils[link]

    return LINK.sub(veiled, ours), links


def _places(veil: str, links: dict[int, str], seen: str, theirs: str) -> list[tuple[int, str]]:
    """Where each link goes in their text. The same words in plain text compete, so that they stay plain."""

    def starts(text: str) -> list[int]:
        return [found.start() for found in islice(re.finditer(re.escape(veil), text, re.IGNORECASE), _MOST_ALIKE)]

    def likeness(old: int, new: int) -> int:
        before = [text[max(0, at - _CONTEXT) : at][::-1] for text, at in ((seen, old), (theirs, new))]
        after = [text[at + len(veil) : at + len(veil) + _CONTEXT] for text, at in ((seen, old), (theirs, new))]
        return _shared_start(*before) + _shared_start(*after)

    news = starts(theirs)
    pairs = sorted((-likeness(old, new), old, new) for old in starts(seen) for new in news)
    matched: dict[int, int] = {}
    taken: set[int] = set()
    for _, old, new in pairs:
        if old not in matched and new not in taken:
            matched[old] = new
            taken.add(new)
    return [(new, links[old]) for old, new in matched.items() if old in links]


def _shared_start(one: str, other: str) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (left, right) in pairs if left != right), min(len(one), len(other)))
