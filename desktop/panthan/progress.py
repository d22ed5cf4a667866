"""How long work reports to whoever waits for it."""

from collections.abc import Callable

#: Told how much is done of how much. It raises once the user has asked to stop.
Progress = Callable[[int, int], None]


def unwatched(_done: int, _total: int) -> None:
    pass
