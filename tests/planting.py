"""Planting a marker in every text field of every stored type. The fields are found by looking at the types."""

import inspect
from collections.abc import Mapping
from contextlib import suppress
from typing import get_args

from panthan.errors import Refusal
from panthan.rules.creation import Build
from panthan.rules.ruleset import Ruleset
from panthan.rules.values import Value
from panthan.store.change import Change

MARKER = "Zqx"
#: The marker is in the name of the secret that it leads to.
LINK = "[[Zqx spy]]"
#: The texts that players are meant to read. These get the link, and every other gets the bare marker.
PUBLIC = {
    "Character": {"name", "player", "description", "gear", "aspects", "skill_notes"},
    "Line": {"reason"},
    "Entry": {"title", "body"},
    "Session": {"title"},
    "Tie": {"label"},
    "LogEntry": {"headline", "detail"},
    "Throw": {"name", "result"},
    "Combatant": {"name"},
}
#: Texts that nobody types: hashes and marks.
NOT_TYPED = {"portrait", "picture", "revisions", "character"}


def stored_types():
    """All that a change can be asked to save, but for the rules, which have no secrets, and games."""
    verbs = [verb for name, verb in vars(Change).items() if name.startswith("save_")]
    hints = [parameter.annotation for verb in verbs for parameter in inspect.signature(verb).parameters.values()]
    kinds = {kind for hint in hints for kind in get_args(hint) or [hint] if inspect.isclass(kind)}
    return {kind for kind in kinds if issubclass(kind, Value)} - {Value, Ruleset}


def planted(value, done):
    """A copy with every field planted that takes free text. `done` gets the name of each."""
    kind = type(value).__name__
    for name, old in value:
        words = f"See {LINK}" if name in PUBLIC.get(kind, ()) else f"{MARKER} {name}"
        if name in NOT_TYPED or isinstance(old, Build | Ruleset):
            continue
        if isinstance(old, Value):
            tries = [planted(old, done)]
        elif isinstance(old, tuple) and old and isinstance(old[0], Value):
            tries = [[planted(item, done) for item in old]]
        elif isinstance(old, Mapping):
            tries = [dict.fromkeys(old or ["speak" if name == "skill_notes" else "want"], words)]
        else:
            tries = [f"{old} {words}"] if isinstance(old, str) else [words, [words]]
        for new in tries:
            # An id, a key or a number refuses it.
            with suppress(Refusal):
                value = value.but(**{name: new})
                done.add(f"{kind}.{name}")
                break
    return value
