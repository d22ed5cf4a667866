"""Panthan: a character builder and campaign manager for Prince Valiant on Mars.

Only what this module exports is public. Everything below it is internal.
"""

__version__ = "0.1.0"
__all__ = ["__version__"]
