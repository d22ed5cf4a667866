"""How much of a text is parsed. It is told without parsing, which is itself the cost."""

import re
from collections.abc import Iterator

from panthan.rules.values import LONGEST_TEXT

#: Past this many signs of markup in one paragraph the parser takes seconds, so they are shown as typed.
MOST_SIGNS = 5000
#: Of a whole text: its lines, bullets and tables' cells, and its signs of markup. Past either, the rest is plain.
MOST_PARTS, MOST_SIGNS_IN_ALL = 5000, 30_000
#: A quotation is one level and a list two. The parser would drop whatever lies twenty deep.
DEEPEST = 18
#: What the parser stops at.
_STOP = re.compile(r"[!#$%&*+\-:<=>@\[\\\]^_`{}~]")
_NESTING = re.compile(r"\s*+(?:>|[-+*] |\d{1,9}[.)] |\[\^[^\s\]]+\]:)")


def is_tangled(paragraph: str) -> bool:
    return len(_STOP.findall(paragraph)) > MOST_SIGNS


def affordable(text: str) -> int:
    """The length of the lines that are within the limits."""
    return next((start for start, share in _shares(text) if share > 1), len(text))


def share_of_limits(text: str) -> float:
    """1 for a text that just reaches one of the limits."""
    return max([len(text) / LONGEST_TEXT, *(share for _, share in _shares(text))])


def _shares(text: str) -> Iterator[tuple[int, float]]:
    """Where each line starts, and how much of the limits is used by its end."""
    parts = signs = columns = 0
    for found in re.finditer(r"(\n\n)?.+", text):
        line = found[0]
        if found[1] or line.isspace():
            columns = 0
        if "|" in line and not line.strip("|-:> \t\n"):
            # Every row of a table has as many cells as the dashes under its headings, however few were typed.
            columns = max(columns, len(re.findall("-+", line)))
        # A picture may take a page. An embed cuts its paragraph in three, and a footnote adds one.
        more = 10 * line.count("](picture/") + 2 * (line.count("![[") + line.count("^[") + line.count("[!"))
        parts += max(1, columns, _depth(line), more)
        signs += sum(map(line.count, ("*", "_", "[", "`", "~", "==")))
        yield found.end(1) if found[1] else found.start(), max(parts / MOST_PARTS, signs / MOST_SIGNS_IN_ALL)


def _depth(line: str) -> int:
    depth = at = 0
    while depth < DEEPEST and (found := _NESTING.match(line, at)):
        depth, at = depth + 1, found.end()
    return depth
