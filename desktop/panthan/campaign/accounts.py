"""The running account of a conflict or a journey. It is kept in leaves, so that a step never has to hold all of it."""

from collections.abc import Sequence

from panthan.rules.values import Value
from panthan.store import play
from panthan.store.campaign_file import Campaign

_LEAF = 20


class _Leaf(Value):
    lines: tuple[str, ...] = ()


def _leaf(campaign: Campaign, game: str, number: int) -> _Leaf:
    return play.game(campaign, f"account/{game}/{number}", _Leaf) or _Leaf()


def read_account(campaign: Campaign, game: str, told: int, most: int | None = None) -> list[str]:
    """`told` is how many lines it has."""
    first = max(0, told - most) if most else 0
    return [line for number in range(first // _LEAF, -(-told // _LEAF)) for line in _leaf(campaign, game, number).lines]


def extend(campaign: Campaign, game: str, told: int, lines: Sequence[str]) -> int:
    """Returns how many it has now."""
    with campaign.change() as change:
        held = [*_leaf(campaign, game, told // _LEAF).lines[: told % _LEAF], *lines]
        for number, start in enumerate(range(0, len(held) if lines else 0, _LEAF), told // _LEAF):
            change.save_game(f"account/{game}/{number}", _Leaf(lines=tuple(held[start : start + _LEAF])))
        return told + len(lines)


def discard(campaign: Campaign, game: str, told: int) -> None:
    with campaign.change() as change:
        for number in range(-(-told // _LEAF)):
            change.delete_game(f"account/{game}/{number}")
