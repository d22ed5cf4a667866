"""Finding where pictures and rulesets are referred to. They are stored once, under their hash."""

import re

# Two patterns that each begin with a plain sign are much quicker than one with a choice.
_ADDRESS = re.compile(r"picture/([0-9a-f]{16})")
_WHOLE = re.compile(r"[0-9a-f](?<!\w.)[0-9a-f]{63}\b")
LENGTH = 16


def hashes_in(value: object) -> set[str]:
    """The start of each hash that a column's value holds, whatever its shape."""
    text = str(value)
    return {*_ADDRESS.findall(text), *(whole[:LENGTH] for whole in _WHOLE.findall(text))}
