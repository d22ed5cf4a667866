"""What the players' window shows in place of the dice."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Exhibit:
    """An entry or a map by its id, a picture by its hash, or a passage to read aloud."""

    entry: str = ""
    picture: str = ""
    passage: str = ""
    map: str = ""
