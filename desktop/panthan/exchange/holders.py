"""Which of the user's files hold the characters of a sheet. Nothing is written, and no file is brought up to date."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from panthan import files
from panthan.errors import Refusal
from panthan.exchange.character_files import entries_of
from panthan.exchange.typed_text import Decoder
from panthan.model.identity import id_from
from panthan.model.issuing import ISSUED
from panthan.store.glance import glance_at

#: Looking must be too quick to need a progress bar. More than this is no player's post, and goes to the file in hand.
_MOST_FILES, _MOST_MEGABYTES = 30, 10


@dataclass
class Address:
    """Whom some sheets are about."""

    ids: set[str] = field(default_factory=set)
    #: A campaign gave one of them out. Otherwise they may be on their way to one for the first time.
    issued: bool = False


@dataclass(frozen=True)
class Holder:
    path: Path
    personal: bool
    #: What it calls those of the characters whom it has.
    names: tuple[str, ...]


def address_on(paths: Sequence[Path]) -> Address:
    """What is no sheet or character file, or cannot be read, says nothing. Importing it will tell what is wrong."""
    address, room = Address(), _MOST_MEGABYTES * 2**20
    for path in paths[:_MOST_FILES]:
        with suppress(Refusal):
            content = files.read_start(path, room + 1)
            if (room := room - len(content)) < 0:
                break
            for entry in (entry for entries in entries_of(content, Decoder(), path.name) for entry in entries):
                if isinstance(entry, dict) and isinstance(entry.get("id"), str):
                    address.ids.add(id_from(entry["id"]))
                    address.issued |= isinstance(marks := entry.get("revisions"), dict) and ISSUED in marks
    return address


def holders_among(paths: Iterable[Path], address: Address) -> list[Holder]:
    """In the order given. A file that is gone or damaged holds nobody."""
    holders = []
    for path in paths if address.ids else ():
        with suppress(Refusal):
            personal, names = glance_at(path, address.ids)
            if names:
                holders.append(Holder(path, personal, names))
    return holders
