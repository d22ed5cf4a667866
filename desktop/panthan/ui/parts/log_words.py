"""Lines of the log as a list shows them."""

import re
from collections.abc import Iterable

from panthan.model.log import LogEntry, Throw
from panthan.rules.party import short_names
from panthan.ui.kit.widgets.entry_list import Entry

#: Of what was typed, a narrow list shows so much. The rest is in the tooltip.
_MOST_LETTERS = 110
_MOST_SCORES = 6
_MOST_IN_TIP = 1500


def as_entries(entries: Iterable[LogEntry], *, whole: bool = False, ribbons: bool = True) -> list[Entry]:
    """Each die and each blow is shown only if it is wanted `whole`."""

    def entry(one: LogEntry) -> Entry:
        readers = ("GM’s note" if one.kind == "note" else "Secret") if one.secret else ""
        detail = " · ".join(filter(None, (readers, one.detail if whole else _in_brief(one))))
        facts = " · ".join(filter(None, (readers, "Marked for the chronicle" if one.highlight else "")))
        tip = "\n".join(filter(None, (one.headline, _cut(one.detail, _MOST_IN_TIP), facts)))
        headline = one.headline if whole or one.kind == "melee" else _cut(one.headline, _MOST_LETTERS)
        return Entry(one.id, headline, detail, tip, one.highlight if ribbons else None)

    return list(map(entry, entries))


def _in_brief(entry: LogEntry) -> str:
    if entry.kind == "conflict":
        return ""
    if entry.kind == "round":
        return _cut(entry.detail.partition("\n")[0], _MOST_LETTERS)
    if entry.kind != "roll" or not entry.throws:
        return _cut(entry.story or entry.detail, _MOST_LETTERS)
    what = _cut(entry.rolled, _MOST_LETTERS)
    if len(entry.throws) == 1:
        # The headline has said how it went.
        return f"{what}\n{entry.throws[0].result.partition(' · ')[0]}".strip()
    names = short_names([throw.name for throw in entry.throws])
    scores = [f"{name}\xa0{_score(throw)}" for name, throw in zip(names, entry.throws, strict=True)]
    if len(scores) > _MOST_SCORES:
        scores[_MOST_SCORES - 1 :] = [f"and\xa0{len(scores) - _MOST_SCORES + 1}\xa0more"]
    return f"{what}\n{', '.join(scores)}".strip()


def _score(throw: Throw) -> str:
    """A result begins with the successes that counted, which the bank can make more or fewer than the dice show."""
    found = re.match(r"\d+", throw.result)
    return found[0] if found else str(throw.roll.successes)


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"
