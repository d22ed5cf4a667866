"""The difference between two versions of a long text, so that a small edit costs the history a small step."""

from bisect import bisect_left

#: Where in the old text, what stood there, and what took its place.
Splice = tuple[int, str, str]

_ANCHOR = 40
#: Each level halves the stretch that is searched, and so doubles how many separate edits are told apart.
_LEVELS = 12


def between(old: str, new: str, at: int = 0, levels: int = _LEVELS) -> list[Splice]:
    lengths = range(1, min(len(old), len(new)) + 1)
    start = bisect_left(lengths, True, key=lambda length: old[:length] != new[:length])
    end = bisect_left(lengths[: len(lengths) - start], True, key=lambda length: old[-length:] != new[-length:])
    old, new, at = old[start : len(old) - end], new[start : len(new) - end], at + start
    if levels and min(len(old), len(new)) > 3 * _ANCHOR:
        # Words that both versions have part the work in two. Any such words give a right answer.
        for cut in (len(old) // 2, len(old) // 3, 2 * len(old) // 3):
            if (found := _nearest(new, old[cut : cut + _ANCHOR], cut)) is not None:
                first = between(old[:cut], new[:found], at, levels - 1)
                return first + between(old[cut:], new[found:], at + cut, levels - 1)
    return [(at, old, new)] if old or new else []


def _nearest(text: str, words: str, to: int) -> int | None:
    places = (text.find(words, to), text.rfind(words, 0, to + len(words)))
    return min((place for place in places if place >= 0), key=lambda place: abs(place - to), default=None)


def applied(text: str, splices: list[Splice], *, back: bool) -> str | None:
    """The new text from the old, or (`back`) the old from the new. None if `text` is not the one that they fit."""
    parts, done, grown = [], 0, 0
    for at, old, new in splices:
        start, gone, come = (at + grown, new, old) if back else (at, old, new)
        if start > len(text) or not text.startswith(gone, start):
            return None
        parts += [text[done:start], come]
        done, grown = start + len(gone), grown + len(new) - len(old)
    return "".join([*parts, text[done:]])
