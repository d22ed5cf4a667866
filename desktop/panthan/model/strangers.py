"""A secret character in an open roll. The log holds a link to them, which reads "a stranger" until they are known."""

import re

from panthan.model.links import LINK, Link, linkable, links_in, rewritten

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


def in_words(text: str) -> str:
    """For editing: each stranger is the words that players read."""
    return rewritten(text, lambda link: link.alias if is_stranger(link) else None)


def linked_again(edited: str, original: str) -> str:
    """Where those words still stand, they mean whom they meant in `original`."""
    meant = {link.alias.lower(): link for link in links_in(original) if is_stranger(link)}

    def linked(found: re.Match[str]) -> str:
        link = meant.get(found[0].lower())
        return link._replace(alias=found[0]).typed if link else found[0]

    return re.sub("|".join([LINK.pattern, *(rf"\b(?i:{re.escape(words)})\b" for words in meant)]), linked, edited)
