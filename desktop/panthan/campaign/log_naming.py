"""What the log calls those who roll."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from panthan.model import strangers
from panthan.model.naming import handle_of
from panthan.rules.party import short_names


def namesakes(names: Sequence[str]) -> list[int]:
    """The number of each among those of the same name, or 0 if there is no other."""
    times = Counter(names)
    return [names[: i + 1].count(name) if times[name] > 1 else 0 for i, name in enumerate(names)]


def numbered(names: Sequence[str]) -> list[str]:
    return [f"{name} {number}" if number else name for name, number in zip(names, namesakes(names), strict=True)]


class Naming:
    """A stranger is in nobody else's number or short name, which would give them away."""

    def __init__(self, called: Sequence[str], characters: Collection[str], unnamed: Mapping[int, str]) -> None:
        """`characters` are ids, and `unnamed` has the id of each stranger by their place in `called`."""
        self.strangers = unnamed
        others = [name for place, name in enumerate(called) if place not in unnamed]
        self.whole = numbered(others)
        self.short = short_names(self.whole)
        ids, numbers = {}, namesakes(called)
        for before, (place, key) in enumerate(unnamed.items()):
            name = called[place]
            link = strangers.link_to(name, numbers[place], before)
            self.whole.insert(place, link.typed)
            self.short.insert(place, link.typed)
            ids[handle_of(link)] = key
            if name not in (*others, *self.short):
                # The GM reads the name, and may write it when editing the line.
                ids[name] = key
        self.fields = {"about": [key for key in characters if key not in unnamed.values()], "names": ids}
