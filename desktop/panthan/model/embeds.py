"""What a text shows that is kept elsewhere: the texts that it embeds, and pictures."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from panthan.model.links import Link, links_in
from panthan.model.portrait import ADDRESS

#: Of one text: how deep its embeds may nest, and how many are shown in all. Others are shown as links.
DEEPEST_EMBED, MOST_EMBEDS = 3, 50


class Embedded(NamedTuple):
    id: str
    title: str
    #: Only what its reader may see, with secrets veiled already.
    text: str


#: Given a link with only a name and a mark. None for what is missing, or not to be shown.
Fetch = Callable[[Link], Embedded | None]


def fetch_nothing(_link: Link) -> None:
    return None


@dataclass(frozen=True)
class Enclosures:
    """Fetched beforehand, for a reader that has no campaign to ask: paper, and the players' window."""

    embeds: Mapping[Link, Embedded] = field(default_factory=dict)
    #: JPEGs, by the start of the hash as the text gives it.
    pictures: Mapping[str, bytes] = field(default_factory=dict, repr=False)
    #: Where links can be followed on paper: the id that each leads to.
    targets: Mapping[Link, str] = field(default_factory=dict, repr=False)


def enclosures_of(texts: Iterable[str], fetch: Fetch, picture: Callable[[str], bytes | None]) -> Enclosures:
    embeds: dict[Link, Embedded | None] = {}
    every = newest = list(texts)
    most = MOST_EMBEDS * len(every)
    for _ in range(DEEPEST_EMBED):
        links = dict.fromkeys(link.target for text in newest for link in links_in(text) if link.embedded)
        wanted = [link for link in links if link not in embeds][: most - len(embeds)]
        embeds |= {link: fetch(link) for link in wanted}
        newest = [embedded.text for link in wanted if (embedded := embeds[link])]
        every = every + newest
    hashes = {start for text in every for start in ADDRESS.findall(text)}
    found = {link: embedded for link, embedded in embeds.items() if embedded}
    return Enclosures(found, {start: content for start in hashes if (content := picture(start))})
