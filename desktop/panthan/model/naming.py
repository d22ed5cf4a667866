"""Names in a line of a log or a ledger. The line keeps the id behind each, and is told afresh whenever it is read."""

import re
from collections.abc import Callable, Mapping

from panthan.model.links import LINK, Link, key_of, link_of, rewritten
from panthan.model.summary import Summary


def handle_of(link: Link) -> str:
    """What a line's `names` knows a link by. A name in plain words is known by those."""
    return f"{link.name}^{link.mark}" if link.mark else link.name


def retold(text: str, names: Mapping[str, str], tell: Callable[[Link, str | None, bool], str]) -> str:
    """`tell` gets each name as a link, its id if the line has that, and whether it was typed as a link."""
    pattern = f"{LINK.pattern}|{_whole(*sorted(filter(None, names), key=len, reverse=True))}"

    def name(found: re.Match[str]) -> str:
        link = link_of(found) if found["name"] else Link(found[0])
        return tell(link, names.get(handle_of(link)), bool(found["name"]))

    return re.sub(pattern, name, text)


def follows(link: Link, summary: Summary) -> bool:
    """Whether it still has the name of what it stands for. A session also answers to its number alone."""
    return link.key in (key_of(summary.title), key_of(summary.title.partition(":")[0]))


def plainly_named(text: str, titles: Mapping[str, str]) -> list[str]:
    """The ids of those whose titles stand in `text` as whole words, outside its links."""
    bare = rewritten(text, lambda _link: "\n")
    return [key for key, title in titles.items() if title and is_named(title, bare)]


def is_named(name: str, text: str) -> bool:
    """As whole words."""
    return name in text and bool(re.search(_whole(name), text))


def with_name_linked(text: str, name: str, link: Link) -> str:
    """Each place that `plainly_named` would find becomes the link."""
    return re.sub(f"{LINK.pattern}|{_whole(name)}", lambda found: found[0] if found["name"] else link.typed, text)


def _whole(*names: str) -> str:
    # Chinese and Japanese put no spaces between words. Python takes time to compile each letter of a range.
    letter = r"(?=[\0-\u2e7f])\w"
    return rf"(?<!{letter})(?:{'|'.join(map(re.escape, names)) or '(?!)'})(?!{letter})"
