"""Ids, and finding one by a name."""

import uuid
from collections.abc import Mapping

from panthan.errors import Refusal
from panthan.rules.words import caseless, fold, listed, nearest

_NAMESPACE = uuid.UUID("5b0d7d0e-6a3c-4f0b-9a55-3c1f1f6f7a11")


def new_id() -> str:
    return str(uuid.uuid4())


def id_from(text: str) -> str:
    """`text` itself if it is a UUID, and otherwise one that the same text always gives."""
    try:
        return str(uuid.UUID(text))
    except ValueError:
        return str(uuid.uuid5(_NAMESPACE, text.encode(errors="replace").decode()))


def identify(names: Mapping[str, str], who: str, what: str = "character") -> str:
    """The id meant by a name, in any letter case, or by an id. `names` is by id."""
    if who.strip().lower() in names:
        return who.strip().lower()
    for same in (caseless, fold):
        found = [key for key, name in names.items() if same(who) and same(name) == same(who)]
        if len(found) == 1:
            return found[0]
        if found:
            raise Refusal(f"More than one {what} is called “{who}”. Use an id instead: {listed(found, 'or')}.")
    raise Refusal(f"No {what} is called “{who}”.{nearest(who, names.values())}")
