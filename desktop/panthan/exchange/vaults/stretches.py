"""A text, with whose each of its characters is."""

import re
from enum import IntEnum

#: Stands for what is hidden already. No text that has been tidied holds it.
MASK = "\x01"


class Side(IntEnum):
    """A later one is the stronger."""

    PUBLIC = 0
    #: What the GM's part needs in order to be understood, such as the other columns of a table.
    BOTH = 1
    GM = 2
    #: The signs of a comment.
    NEITHER = 3


_RAISED_TO = {side: bytes(max(held, side) for held in range(256)) for side in Side}


class Stretches:
    def __init__(self, text: str) -> None:
        self.text, self._sides = text, bytearray(len(text))

    def mark(self, start: int, end: int, side: Side = Side.GM, *, over: bool = False) -> None:
        """What is marked more strongly stays so, unless this is `over` it."""
        held = self._sides[start:end]
        self._sides[start:end] = bytes([side]) * len(held) if over else held.translate(_RAISED_TO[side])

    def is_hidden(self, start: int, end: int) -> bool:
        return self._sides.find(Side.PUBLIC, start, end) < 0 and start < len(self.text)

    def _runs(self, sides: bytes) -> list[tuple[int, int]]:
        return [found.span() for found in re.finditer(b"[%b]+" % sides, self._sides)]

    def masked(self) -> str:
        """Of the same length. Hidden line ends are masked too, so that they end no quotation or paragraph."""
        parts, done = [], 0
        for start, end in self._runs(b"\2\3"):
            parts += [self.text[done:start], MASK * (end - start)]
            done = end
        return "".join([*parts, self.text[done:]])

    @property
    def public(self) -> str:
        # A line that was hidden whole leaves no empty one behind.
        text = re.sub(rf"(?m)^(?>(?:[ \t>]*+(?:[-+*] )?{MASK}++[ \t]*+(?:\n|\Z))+)", MASK, self.masked())
        return re.sub(rf"(?<=\n\n)(?:{MASK}\n*)+|{MASK}", "", text).strip()

    @property
    def private(self) -> str:
        def piece(start: int, end: int) -> str:
            sides = self._sides[start:end]
            return "".join(self.text[start + x.start() : start + x.end()] for x in re.finditer(b"[\1\2]+", sides))

        return "\n\n".join(filter(None, (piece(*run).strip() for run in self._runs(b"\1\2\3"))))
