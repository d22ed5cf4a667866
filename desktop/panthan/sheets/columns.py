"""Sharing columns among the attributes' lists of skills, on paper and on screen."""

from collections.abc import Sequence
from math import ceil
from typing import TypeVar

_T = TypeVar("_T")


def share_columns(lengths: Sequence[int], columns: int) -> list[int]:
    """How many columns each list gets, at least one, so that the longest column is as short as it can be."""
    shares = [1] * len(lengths)
    for _ in range(columns - len(lengths)):
        shares[max(range(len(lengths)), key=lambda index: lengths[index] / shares[index])] += 1
    return shares


def deal(items: Sequence[_T], columns: int) -> list[Sequence[_T]]:
    """Down the first column, then down the next."""
    depth = ceil(len(items) / columns)
    return [items[column * depth : (column + 1) * depth] for column in range(columns)]
