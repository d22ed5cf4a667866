"""The lists in a text, as tables to roll on."""

from collections.abc import Iterator

from panthan.model.markdown.blocks import Block, Blocks, walk


def lists_in(blocks: Blocks) -> Iterator[list[int]]:
    """For each list of two items or more, where its items are among `blocks`.

    Tick boxes are things to do, and no table. A list inside an item is a part of that item.
    """
    items: list[int] = []
    for place, block in enumerate((*blocks, Block("rule"))):
        is_item = block.depth == 1 and bool(block.bullet)
        if not block.depth or (is_item and items and _numbered(block) != _numbered(blocks[items[0]])):
            if len(items) > 1:
                yield items
            items = []
        if is_item and block.ticked is None and block.words.strip():
            items.append(place)


def items_in(blocks: Blocks) -> list[str]:
    """Those of all its lists together, as they were typed but for emphasis."""
    runs = (blocks, *(block.children for block in walk(blocks) if block.children))
    return [typed_item(run, place) for run in runs for places in lists_in(run) for place in places]


def typed_item(blocks: Blocks, place: int) -> str:
    """With whatever lies under it, and with its links."""
    end = place + 1
    while end < len(blocks) and blocks[end].depth and not (blocks[end].depth == 1 and blocks[end].bullet):
        end += 1
    lines = ("".join(span.link.typed if span.link else span.text for span in one.spans) for one in blocks[place:end])
    return "\n".join(filter(None, lines))


def _numbered(block: Block) -> bool:
    return block.bullet[0].isdigit()
