"""Finding where pictures and rulesets are referred to. They are stored once, under their hash."""

import re

from panthan.model.portrait import ADDRESS
from panthan.store.database import as_json

# Apart from ADDRESS, and with its boundary after the first digit, since both make the search much quicker.
_WHOLE = re.compile(r"[0-9a-f](?<!\w.)[0-9a-f]{63}\b")
LENGTH = 16


def hashes_in(value: object) -> set[str]:
    """The start of each hash that a column's value holds, whatever its shape."""
    text = value if isinstance(value, str) else as_json(value)
    return {*ADDRESS.findall(text), *(whole[:LENGTH] for whole in _WHOLE.findall(text))}
