"""The rules as shipped."""

import tomllib
from functools import cache

from panthan.locations import RESOURCES
from panthan.rules.ruleset import Ruleset


@cache
def standard_rules() -> Ruleset:
    return Ruleset.checked(**tomllib.loads((RESOURCES / "rules" / "core.toml").read_text(encoding="utf-8")))
