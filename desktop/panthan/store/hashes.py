"""Finding where pictures and rulesets are referred to. They are stored once, under their hash."""

import re

_REFERENCE = re.compile(r"picture/([0-9a-f]{16})|\b([0-9a-f]{16})[0-9a-f]{48}\b")
LENGTH = 16


def hashes_in(value: object) -> set[str]:
    """The start of each hash that a column's value holds, whatever its shape."""
    return {address or whole for address, whole in _REFERENCE.findall(str(value))}
