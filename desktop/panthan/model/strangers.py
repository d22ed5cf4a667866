"""A secret character in an open roll. The log holds a link to them, which reads "a stranger" until they are known."""

import re

from panthan.model.links import Link, linkable

#: Longer than the mark of a link that was typed. Two digits follow: the number among namesakes, or 00.
_MARK = "000000"
_ORDINALS = ("a", "a second", "a third", "a fourth", "a fifth", "a sixth", "a seventh", "an eighth", "a ninth")
_OPENING = re.compile(rf"(?m)^(\[\[[^\[\]|\n]*\^{_MARK}\d\d\|)a")


def link_to(name: str, namesake: int, before: int) -> Link:
    """`before` is how many strangers the roll has already."""
    ordinal = _ORDINALS[before] if before < len(_ORDINALS) else "another"
    return Link(linkable(name), f"{_MARK}{namesake:02}", alias=f"{ordinal} stranger")


def with_capitals(text: str) -> str:
    """A stranger who begins a line does so with a capital."""
    return _OPENING.sub(r"\1A", text)


def is_stranger(link: Link) -> bool:
    return bool(re.fullmatch(rf"{_MARK}\d\d", link.mark))


def unmasked(link: Link, name: str) -> str:
    namesake = int(link.mark)
    return f"{name} {namesake}" if namesake else name
