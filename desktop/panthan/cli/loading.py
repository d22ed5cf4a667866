"""Sparing a command what its libraries would load and never use. Loading is most of the time of a short one."""

import sys
from importlib import import_module, util
from types import ModuleType


def without_pydantic_plugins() -> None:
    """Told by its own switch to look for none, pydantic still loads the means to, and Python's e-mail with them."""
    loader = ModuleType("pydantic.plugin._loader")
    vars(loader)["get_plugins"] = tuple
    sys.modules.setdefault(loader.__name__, loader)


def put_off(name: str) -> None:
    """A module of a package is then loaded when it is used, and not when it is imported. For one thread only."""
    if name not in sys.modules and (spec := util.find_spec(name)) and spec.loader:
        spec.loader = util.LazyLoader(spec.loader)
        module = sys.modules[name] = util.module_from_spec(spec)
        package, _, last = name.rpartition(".")
        setattr(import_module(package), last, module)
        spec.loader.exec_module(module)
