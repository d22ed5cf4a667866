"""Links as they are typed: [[Name]], [[Name#Heading]], [[Name|other words]], and ![[Name]] to embed.

Where two things share a name, a link to the younger carries the start of its id: [[Guard^3fa2c1]].

The Markdown parser's rule for links is this pattern. The index and the veils apply it to the whole text, without
parsing: so no code, table or limit of size can keep a link from them.
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from panthan.rules.words import plainly

MARK_LENGTH = 6
LINK = re.compile(
    r"(?P<embedded>!(?<!\\!))?"
    r"\[\[(?P<name>[^\[\]|#^\n]{1,400}?)(?:\^(?P<mark>[0-9a-f]{4,8}))?(?:#(?P<heading>[^\[\]|\n]{0,400}?))?"
    # In a table the bar is written with a backslash.
    r"(?:(?P<bar>\\?\|)(?P<alias>[^\[\]\n]{0,2000}))?\]\]"
)


class Link(NamedTuple):
    name: str
    mark: str = ""
    heading: str = ""
    bar: str = ""
    alias: str = ""
    embedded: bool = False

    @property
    def target(self) -> "Link":
        """Only what decides where it leads."""
        return Link(self.name, self.mark)

    @property
    def key(self) -> str:
        return key_of(self.name)

    @property
    def shown(self) -> str:
        return self.alias.strip() or self.name.strip()

    @property
    def typed(self) -> str:
        parts = (("", self.name), ("^", self.mark), ("#", self.heading), (self.bar or "|", self.alias))
        return f"{'!' if self.embedded else ''}[[{''.join(sign + part for sign, part in parts if part)}]]"


def linkable(name: str) -> str:
    """A name without the signs that mean something inside a link."""
    return " ".join(re.sub(r"[\[\]|#^\\]", " ", name).split()) or "Unnamed"


def key_of(name: str) -> str:
    return plainly(linkable(name))


def link_of(found: re.Match[str]) -> Link:
    name, mark, heading, bar, alias = (part or "" for part in found.group("name", "mark", "heading", "bar", "alias"))
    return Link(name, mark, heading, bar, alias, bool(found["embedded"]))


def links_in(text: str) -> Iterator[Link]:
    return map(link_of, LINK.finditer(text) if "[[" in text else ())


def rewritten(text: str, rewrite: Callable[[Link], str | None]) -> str:
    """None leaves a link as it is. What is given for an embed replaces its "!" too."""
    if "[[" not in text:
        return text
    return LINK.sub(lambda found: found[0] if (new := rewrite(link_of(found))) is None else new, text)


def flattened(text: str) -> str:
    """For paper, where nothing can be clicked."""
    return rewritten(text, lambda link: link.shown)
