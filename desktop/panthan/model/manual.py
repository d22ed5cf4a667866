"""The manual's pages, from the files that come with the program."""

import re
from functools import cache
from typing import NamedTuple

from panthan import locations

#: In the order in which a newcomer needs them.
PAGES = (
    *("first-evening", "characters", "playing", "campaigns", "cast", "journal", "items", "adventures", "world"),
    *("table", "melee", "conflict", "expedition", "printing", "files", "safety", "rules", "house-rules"),
    *("installing", "command-line", "python", "about"),
)
FIRST_PAGE = PAGES[0]
#: In a block of code, a line that begins so is no heading.
_HEADING = re.compile(r"(?ms)^```.*?^```|^#{1,3} (?P<words>[^\n]+)")


class Section(NamedTuple):
    page: str
    page_title: str
    #: The page's title, for what comes before its first heading.
    heading: str
    #: Markdown, without its pictures, and with only the words of its links.
    text: str


def text_of(page: str) -> str:
    return (locations.MANUAL / f"{page}.md").read_text(encoding="utf-8")


def anchor_of(heading: str) -> str:
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


@cache
def sections(page: str) -> list[Section]:
    text = re.sub(r"(?m)^!\[.*$", "", text_of(page))
    text = re.sub(r"\[([^\[\]]+)\]\([^()]+\)", r"\1", text)
    headings = [found for found in _HEADING.finditer(text) if found["words"]]
    ends = [*(found.start() for found in headings[1:]), len(text)]
    return [
        Section(page, headings[0]["words"], found["words"], text[found.end() : end].strip())
        for found, end in zip(headings, ends, strict=True)
    ]
