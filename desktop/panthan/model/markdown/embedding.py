"""![[Note]] and ![[Note#Section]], shown in place."""

from dataclasses import replace
from itertools import takewhile

from panthan.model.embeds import DEEPEST_EMBED, MOST_EMBEDS, Fetch
from panthan.model.links import key_of
from panthan.model.markdown.blocks import Block, Blocks, Span, walk
from panthan.model.markdown.limits import share_of_limits
from panthan.model.markdown.tree import read_prose

#: All that one text embeds may together be this share of the largest text that is set.
_MOST_EMBEDDED = 0.5


def expanded(text: str, fetch: Fetch, owner: str = "") -> Blocks:
    """The blocks of a text, with its embeds filled. `owner` is the id by which `fetch` would give this same text.

    An embed that cannot be fetched, that would lead in a circle or that is past the limits becomes a plain link.
    """
    blocks = read_prose(text)
    return _Expansion(fetch).of(blocks, ((owner, ""),)) if "![[" in text else blocks


class _Expansion:
    def __init__(self, fetch: Fetch) -> None:
        self._fetch, self._left, self._room = fetch, MOST_EMBEDS, _MOST_EMBEDDED

    def of(self, blocks: Blocks, within: tuple[tuple[str, str], ...]) -> Blocks:
        """`within` has the id and the heading of each text on the way here."""
        return tuple(
            self._filled(block, within)
            if block.kind == "embed"
            else replace(block, children=self.of(block.children, within))
            for block in blocks
        )

    def _filled(self, block: Block, within: tuple[tuple[str, str], ...]) -> Block:
        link, as_link = block.spans[0].link, replace(block, kind="paragraph")
        if not link or self._left == 0 or len(within) > DEEPEST_EMBED:
            return as_link
        self._left -= 1
        target = self._fetch(link.target)
        if not target or (target.id, link.heading) in within or (share := share_of_limits(target.text)) > self._room:
            return as_link
        self._room -= share
        heading, blocks = link.heading.rpartition("#")[2].strip(), read_prose(target.text)
        if not (blocks := _section(blocks, heading) if heading else blocks):
            return as_link
        title = link.alias.strip() or " › ".join(filter(None, (target.title, heading)))
        children = self.of(blocks, (*within, (target.id, link.heading)))
        return replace(block, spans=(Span(title, link=link),), children=children)


def _section(blocks: Blocks, heading: str) -> Blocks:
    """What stands under a heading, up to the next of its rank, and the footnotes of that."""
    named = (at for at, one in enumerate(blocks) if one.kind == "heading" and key_of(one.words) == key_of(heading))
    if (place := next(named, None)) is None:
        return ()
    rank = blocks[place].level
    body = tuple(takewhile(lambda one: one.kind != "footnote" and not 0 < one.level <= rank, blocks[place + 1 :]))
    numbers = {span.text for block in walk(body) for span in block.all_spans if span.footnote}
    return (*body, *(block for block in blocks if block.kind == "footnote" and block.words in numbers))
