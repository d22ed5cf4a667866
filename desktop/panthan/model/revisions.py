"""Revision marks, by which an old copy of a text or a ledger line is told from an edit.

Each has a chain of marks, oldest first. An edit adds a random one, and a value typed outside Panthan one made from the
value itself. Taking an edit back adds a mark too, so that it travels like any other change; after a "<" it names the
version that it went back to.
"""

import hashlib
import os
from typing import Literal

Chain = tuple[str, ...]
Age = Literal["older", "newer", "forked"]

#: A copy older than this many edits looks like a conflict, and so is put to the user, which is safe.
REMEMBERED = 100


def _random_mark() -> str:
    # Random, not counted: two copies that are each edited once must not arrive at the same mark.
    return os.urandom(5).hex()


def revised(chain: Chain) -> Chain:
    return (*chain, _random_mark())[-REMEMBERED:]


def typed_mark(value: object) -> str:
    """The mark of a value that was written outside Panthan. The same value always has the same, and is known again."""
    return "=" + hashlib.sha256(ascii(value).encode()).hexdigest()[:10]


#: Among the marks of what a note has brought: its author had marked all of it as the GM's.
MEANT_SECRET = typed_mark("meant secret")


def version_of(chain: Chain) -> str:
    """The mark of the edit whose value it has now. Empty if that was there from the start."""
    return chain[-1].rpartition("<")[2] if chain else ""


def taken_back(chain: Chain, to: Chain) -> Chain:
    return (*chain, f"{_random_mark()}<{version_of(to)[:20]}")[-REMEMBERED:]


def joined(first: Chain, last: Chain) -> Chain:
    """A chain that is newer than `first`, and the same as `last`."""
    return (*(mark for mark in first if mark not in last), *last)[-REMEMBERED:]


def age_of(theirs: Chain, ours: Chain) -> Age:
    """The same counts as older."""
    if not theirs or theirs[-1] in ours:
        return "older"
    # What came in from a file that was edited by hand gives way to that file's next edit.
    own = [mark for mark in ours if not mark.startswith("=")]
    if not own or own[-1] in theirs or ours[-1] in theirs:
        return "newer"
    # A side that has only tried something and taken it back has changed nothing since the two parted.
    parted_at = version_of(tuple(mark for mark in ours if mark in theirs))
    if version_of(theirs) == parted_at:
        return "older"
    return "newer" if version_of(ours) == parted_at else "forked"


def caught_up(ours: Chain, theirs: Chain) -> Chain:
    """For a value that both copies have. Without their marks, a sheet from in between would later pass for news."""
    return ours if not theirs or theirs[-1] in ours else joined(ours, theirs)
