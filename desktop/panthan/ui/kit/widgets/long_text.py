"""Paragraphs too long for Qt, which lays one out whole at every key, in a time that grows with its square."""

from collections.abc import Iterator
from dataclasses import replace

from panthan.model.markdown.blocks import Span, Spans

LONGEST_PARAGRAPH = 5000


def pieces_of(text: str) -> Iterator[str]:
    """Together they are `text`. Each ends after a space, if there is one near its end."""
    start = 0
    while len(text) - start > LONGEST_PARAGRAPH:
        limit = start + LONGEST_PARAGRAPH
        end = text.rfind(" ", limit - 200, limit) + 1 or limit
        yield text[start:end]
        start = end
    yield text[start:]


def parted(spans: Spans) -> list[Spans]:
    """One paragraph as several that are short enough."""
    parts: list[list[Span]] = [[]]
    length = 0
    for span in spans:
        for piece in pieces_of(span.text):
            if length + len(piece) > LONGEST_PARAGRAPH:
                parts.append([])
                length = 0
            parts[-1].append(span if piece == span.text else replace(span, text=piece))
            length += len(piece)
    return list(map(tuple, parts))
