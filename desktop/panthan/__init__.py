"""Panthan: a character builder and campaign manager for Prince Valiant on Mars.

Only what this module exports is public. Everything below it is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from panthan.errors import Refusal
from panthan.version import __version__

if TYPE_CHECKING:
    from panthan.api import Campaign, Character, new_campaign, open_campaign

__all__ = ["Campaign", "Character", "Refusal", "__version__", "new_campaign", "open_campaign"]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that the window and the commands do not pay for it.
    if name not in __all__:
        raise AttributeError(f"module 'panthan' has no attribute '{name}'")
    return getattr(import_module("panthan.api"), name)
