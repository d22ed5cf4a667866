"""The kinds of entry. Each module here declares one, as `KIND`, and needs no mention anywhere else."""

import pkgutil
from collections import UserDict
from functools import cached_property
from importlib import import_module

from panthan.model.kind import Kind, UnknownDetails


class _Kinds(UserDict[str, Kind]):
    """Loaded on first use, since a character's sheet needs none."""

    def __init__(self) -> None:
        pass

    @cached_property
    def data(self) -> dict[str, Kind]:  # type: ignore[override]
        declared = [import_module(f"{__name__}.{module.name}").KIND for module in pkgutil.iter_modules(__path__)]
        return {kind.key: kind for kind in sorted(declared, key=lambda kind: kind.rank)}


#: By key.
KINDS = _Kinds()


def kind_of(key: str) -> Kind:
    """A new kind needs no migration, so a file from a later release may have one that is not here."""
    return KINDS.get(key) or Kind(key=key, noun=key, plural=key, rank=0, details=UnknownDetails)


def standing_alone() -> list[Kind]:
    """Those that an entry can be made as, or changed into."""
    return [kind for kind in KINDS.values() if kind.stands_alone]
