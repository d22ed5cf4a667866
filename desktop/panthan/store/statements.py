"""Pieces that the store's statements share."""

from collections.abc import Callable
from functools import cache
from typing import Any

from sqlalchemy import BindParameter, ColumnElement, Insert, Table, UnaryExpression, bindparam, insert
from sqlalchemy.sql.operators import custom_op

KEY: BindParameter[str] = bindparam("key")
#: -1 is no limit.
MOST: BindParameter[int] = bindparam("most")


@cache
def by_id(verb: Callable[[Table], Any], table: Table) -> Any:
    """A statement on the row whose id is the parameter "key"."""
    return verb(table).where(table.c.id == KEY)


@cache
def into(table: Table) -> Insert:
    return insert(table)


def unindexed(column: ColumnElement[Any]) -> ColumnElement[Any]:
    """A plus sign keeps SQLite from an index that looks useful and is not."""
    return UnaryExpression(column, operator=custom_op("+"), type_=column.type)
