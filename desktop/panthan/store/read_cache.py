"""What has been read from the file, kept until a write outdates it."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar

from panthan.store.database import Database

_T = TypeVar("_T")
_MOST_TOPICS = 5000
_MOST_ON_A_TOPIC = 300


class ReadCache:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._held: dict[str, dict[Hashable, Any]] = {}
        self._data_version: object = None

    def get(self, topic: str, key: Hashable, read: Callable[[], _T]) -> _T:
        """The result of `read`, which nobody may change. It holds until `topic` is forgotten."""
        version = self._database.version
        if version != self._data_version or len(self._held) > _MOST_TOPICS:
            self._data_version = version
            self._held.clear()
        held = self._held.setdefault(topic, {})
        if key not in held:
            if len(held) > _MOST_ON_A_TOPIC:
                held.clear()
            held[key] = read()
        value: _T = held[key]
        return value

    def get_of(self, topics: Iterable[str], key: Hashable, read: Callable[[], _T]) -> _T:
        """The same, but it holds until any of several topics is forgotten."""
        marks = [self.mark(topic) for topic in topics]
        held: dict[str, Any] = self.get("of several", key, dict)
        if held.get("marks") != marks:
            held.update(value=read(), marks=marks)
        value: _T = held["value"]
        return value

    def mark(self, topic: str) -> object:
        """It is the same until `topic` is forgotten."""
        return self.get(topic, "mark", object)

    def has(self, topic: str, key: Hashable) -> bool:
        return key in self._held.get(topic, ())

    def put(self, topic: str, key: Hashable, value: object) -> None:
        """What has just been written need not be read back."""
        self.get(topic, key, lambda: value)

    def forget(self, *topics: str) -> None:
        for topic in topics:
            self._held.pop(topic, None)

    def forget_only(self, topic: str, *keys: Hashable) -> None:
        for key in keys:
            self._held.get(topic, {}).pop(key, None)

    def clear(self) -> None:
        self._held.clear()
