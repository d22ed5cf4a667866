"""The forms of hiding that go by lines: sections, callouts, labelled paragraphs and items, and parts of tables."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from panthan.exchange.vaults import words
from panthan.exchange.vaults.html_markup import TAG, without_tags
from panthan.exchange.vaults.stretches import MASK, Side, Stretches
from panthan.model.links import LINK, flattened
from panthan.model.markdown.source import DEFINITION, Source

#: The signs of the quotations and lists that a line lies in.
PREFIX = rf"(?>(?:[ \t\xa0{MASK}]*+(?:>|[-+*•](?=[ \t])|\d{{1,9}}[.)](?=[ \t])))*)[ \t\xa0{MASK}]*+"
_LINE = re.compile(rf"(?m)^({PREFIX})(.*)")
_HEADING = re.compile(r"(?P<signs>#{1,6})(?:\s|$)|(?P<tight>#{2,6})|(?i:<h(?P<rank>[1-6])\b)")
_CALLOUT = re.compile(r"\[!(?P<kind>[^\]\n]{1,200})\](?P<title>.*)")
_ADMONITION = re.compile(r"(?:!!!|\?\?\?\+?) ")
_LABEL = re.compile(r"(?:^|(?<=[.!?;|]))(?P<label>[^.!?;|:]{2,80}?)(?::| [-–—] |\.\*|\*\*(?<=\w\*\*) )")
_BRACKET = re.compile(r"[(\[](?P<label>[^()\[\]:]{2,60}+)(?:(?P<colon>:)|[)\]](?![(\[]))")
_DASHES = re.compile(r"(?=.*\|)(?=.*-)[|:\- \t]+")
_ENCLOSING = ("pre", "code", "textarea", "div", "details", "aside", "section", "blockquote", "figure", "table")
#: That of a label on a line of its own, which any heading ends.
_LOWEST = 7


class _Line(NamedTuple):
    start: int
    end: int
    prefix: str
    content: str

    @property
    def depth(self) -> int:
        return self.prefix.count(">")

    @property
    def is_item(self) -> bool:
        return bool(self.prefix.rpartition(">")[2].strip(f" \t\xa0{MASK}"))

    @property
    def indent(self) -> int:
        inner = self.prefix.rpartition(">")[2].expandtabs(4)
        return len(inner) - len(inner.lstrip())

    @property
    def is_blank(self) -> bool:
        return not (self.content or self.is_item or MASK in self.prefix)


def hidden_lines(source: Source, stretches: Stretches) -> Iterator[tuple[int, int, Side]]:
    """`source` has its comments masked, and `stretches` has all that the other forms hide."""
    return _Lines(source, stretches).hidden()


class _Lines:
    def __init__(self, source: Source, stretches: Stretches) -> None:
        self._source, self._stretches = source, stretches
        self._lines = [_Line(*found.span(), found[1], found[2].rstrip()) for found in _LINE.finditer(source.text)]
        self._looks_left = 5 * len(self._lines) + 1000
        self._enclosures = _enclosures(source, self._lines)

    def _after(self, start: int) -> Iterator[int]:
        """Where an end may be, which is not inside anything that has been opened since `start`.

        In a text with absurdly many forms inside one another, the search is given up.
        """
        opened = Counter[str]()
        for at in range(start + 1, len(self._lines)):
            if self._looks_left == 0:
                return
            self._looks_left -= 1
            if at - 1 in self._enclosures:
                opened += self._enclosures[at - 1]
            if not opened:
                yield at

    def hidden(self) -> Iterator[tuple[int, int, Side]]:
        # Each form is followed to its end only once, however many lines inside it begin it again.
        reached: dict[object, int] = {}
        for at, line in enumerate(self._lines):
            begins = line.start + len(line.prefix)
            # A line that is hidden alone may still be a heading. One that is part of a longer form begins nothing.
            is_part = self._is_hidden(begins, line.end + 1) or (at and self._is_hidden(line.start - 1, line.end))
            if not line.content or is_part or self._source.is_inside_fence(line.start):
                continue
            if rank := self._hiding_rank(at):
                if at >= reached.get((rank, line.depth), 0):
                    reached[rank, line.depth] = end = self._end_of_section(at, rank)
                    yield line.start, self._lines[end - 1].end, Side.GM
            elif self._is_dashes(at + 1) and at >= reached.get("table", 0):
                reached["table"] = end = self._end_of_paragraph(at)
                yield from self._hidden_cells(at, end)
            elif at < reached.get("table", 0):
                continue
            elif DEFINITION.fullmatch(line.content):
                yield line.start, line.end, Side.GM
            elif (start := self._label_in(line)) is not None:
                if at >= reached.get(form := ("label", line.depth, line.is_item), 0):
                    reached[form] = end = self._end_of_block(at)
                    yield start, self._lines[end - 1].end, Side.GM
            elif at >= reached.get("bracket", 0):
                for start, stop in self._brackets(line):
                    if stop is None:
                        reached["bracket"] = end = self._end_of_paragraph(at)
                        stop = self._lines[end - 1].end
                    yield start, stop, Side.GM

    def _is_hidden(self, start: int, end: int) -> bool:
        return self._stretches.is_hidden(start, end)

    def _is_dashes(self, at: int) -> bool:
        return at < len(self._lines) and bool(_DASHES.fullmatch(self._lines[at].content[:2000]))

    def _rank(self, at: int) -> int:
        found = _HEADING.match(self._lines[at].content)
        return (int(found["rank"] or 0) or len(found["signs"] or found["tight"])) if found else 0

    def _underlined_rank(self, at: int) -> int:
        under = self._lines[at + 1].content if at + 1 < len(self._lines) else ""
        return 1 if re.fullmatch("={2,}", under) else 2 if re.fullmatch("-{2,}", under) else 0

    def _hiding_rank(self, at: int) -> int:
        """0 unless a hidden section begins here."""
        line = self._lines[at]
        bare = without_tags(line.content[:1000])
        if rank := self._rank(at) or (len(bare) < 80 and self._underlined_rank(at)):
            comments = re.findall(r"(?:%%|<!--)([^%>]*)", self._stretches.text[line.start : line.end][:1000])
            hides = words.heading_hides(line.content) or words.heading_hides(flattened(bare))
            return rank if hides or any(map(words.is_label, comments)) else 0
        if len(bare) > 80 or line.depth or bare.startswith(("#", "|", "[!", "!!!", "???")) or "|" in bare:
            return 0
        stands_out = re.fullmatch(r"(\*\*|__)[^*]+\1:?|[^.:!?]+:[*_]*", bare) or bare.isupper()
        # As a heading is in plain text: "GM notes on the second day".
        opening = re.fullmatch(r"(\w[\w'’]* \w+) [^.:!?]+", bare)
        is_titled = opening and words.is_label(opening[1]) and words.name_hides(bare)
        if not (words.heading_hides if stands_out or is_titled else words.is_label)(LINK.sub("x", bare)):
            return 0
        if line.is_item:
            # With nothing under it and no item after it, it is a numbered heading.
            after = next((one for one in self._lines[at + 1 : at + 4] if not one.is_blank), line)
            return _LOWEST if not after.is_item and after.indent <= line.indent else 0
        return _LOWEST

    def _end_of_section(self, start: int, rank: int) -> int:
        opening, underlined = self._lines[start], not self._rank(start) and self._underlined_rank(start)
        for at in self._after(start):
            line = self._lines[at]
            if line.is_blank and line.depth < opening.depth:
                return at
            other = 0 if re.match(r"#+[^#\s]|# of |#+$", line.content) else self._rank(at)
            if underlined and line.content and self._lines[at - 1].is_blank:
                other = other or self._underlined_rank(at)
            if (
                0 < other <= rank
                and line.prefix in ("", opening.prefix)
                and self._source.is_surely_prose(line.start)
                and not self._is_hidden(line.start - 1, line.start + 1)
            ):
                return at
        return len(self._lines)

    def _label_in(self, line: _Line) -> int | None:
        """Where a callout or a label begins, which hides the rest of its quotation, item or paragraph."""
        content, begins = LINK.sub(lambda link: "x" * len(link[0]), line.content), line.start + len(line.prefix)
        if callout := _CALLOUT.match(line.content):
            return line.start if words.heading_hides(callout["kind"]) or words.heading_hides(callout["title"]) else None
        if _ADMONITION.match(content):
            return line.start if words.heading_hides(content.replace('"', ":")) else None
        bare = without_tags(content[:1000])
        stands_out = re.match(r"(\*\*|__)([^*_]{2,80})(?::\1|\1:|\1$)", bare)
        if not bare.startswith("#") and (words.is_label(bare) or (stands_out and words.heading_hides(stands_out[2]))):
            return None if self._is_hidden(begins, line.end) else line.start
        for found in _BRACKET.finditer(content):
            if not found["colon"] and words.is_label(found["label"]) and not self._is_hidden(*_moved(found, begins)):
                return line.start
        for found in _LABEL.finditer(content) if re.search(r"[:*]| [-–—] ", content) else ():
            label = found["label"]
            is_bracketed = label.count("(") + label.count("[") > label.count(")") + label.count("]")
            if not (is_bracketed or self._is_hidden(begins + found.end() - 1, begins + found.end())) and (
                words.is_label(without_tags(label)) or (found[0].endswith(":") and words.name_hides(label))
            ):
                return begins + found.start() if found.start() else line.start
        return None

    def _brackets(self, line: _Line) -> Iterator[tuple[int, int | None]]:
        """(GM: such as this). One that is not closed on its line has no end."""
        begins, start, depth = line.start + len(line.prefix), None, 0
        for sign in re.finditer(r"[()\[\]]", line.content) if ":" in line.content else ():
            if start is not None:
                depth += 1 if sign[0] in "([" else -1
                if depth == 0:
                    yield start, begins + sign.end()
                    start = None
            elif _opens_with_a_label(line.content, sign.start()):
                start, depth = begins + sign.start(), 1
        if start is not None:
            yield start, None

    def _end_of_block(self, start: int) -> int:
        line = self._lines[start]
        if line.is_item or _ADMONITION.match(line.content):
            return self._end_of_item(start)
        return self._end_of_quotation(start) if line.depth else self._end_of_paragraph(start)

    def _end_of_quotation(self, start: int) -> int:
        """A line without its signs carries on the paragraph before it."""
        depth = self._lines[start].depth
        for at in self._after(start):
            line = self._lines[at]
            if line.depth < depth and (line.is_blank or self._lines[at - 1].is_blank or self._rank(at)):
                return at
        return len(self._lines)

    def _end_of_item(self, start: int) -> int:
        item = self._lines[start]
        for at in self._after(start):
            line, after_gap = self._lines[at], self._lines[at - 1].is_blank
            outside = line.depth < item.depth or (line.depth == item.depth and line.indent <= item.indent)
            outside = outside or (line.depth > item.depth and line.prefix.startswith(">") and not item.depth)
            if outside and not line.is_blank and (line.is_item or after_gap or self._rank(at)):
                return at - 1 if after_gap else at
        return len(self._lines)

    def _end_of_paragraph(self, start: int) -> int:
        """It has a list that follows it too, and after a colon anything."""
        is_table = self._is_dashes(start + 1)
        for at in self._after(start):
            line = self._lines[at]
            goes_on = self._lines[at - 1].content.endswith(":") or any(x.is_item for x in self._lines[at + 1 : at + 2])
            ends = (line.is_blank and (is_table or not goes_on)) or self._rank(at)
            if ends and not self._source.is_inside_fence(line.start):
                return at
        return len(self._lines)

    def _hidden_cells(self, start: int, end: int) -> Iterator[tuple[int, int, Side]]:
        """A column with a label for its heading, and a row with one in a cell."""
        lines = self._lines[start:end]
        rows = [list(re.finditer(r"\|?(?>(?:\\.|[^|])+)", line.content)) for line in lines]
        columns = [at for at, cell in enumerate(rows[0]) if words.heading_hides(LINK.sub("", cell[0]))]
        for line, row in zip(lines[2:], rows[2:], strict=True):
            others = [LINK.sub("x", cell[0]) for at, cell in enumerate(row) if at not in columns]
            rest = line._replace(content="|".join(others))
            if any(map(words.is_label, others)) or self._label_in(rest) is not None or any(self._brackets(rest)):
                yield line.start, line.end, Side.GM
        if not columns:
            return
        even = len(columns) < len(rows[0]) and all(len(row) == len(rows[0]) for row in rows)
        yield lines[0].start, lines[-1].end, Side.BOTH if even else Side.GM
        for line, row in zip(lines, rows, strict=True) if even else ():
            for column in columns:
                yield *_moved(row[column], line.start + len(line.prefix)), Side.GM


def _enclosures(source: Source, lines: list[_Line]) -> dict[int, Counter[str]]:
    """By line, how many more HTML blocks, formulas and boxes in ::: or {{ of each name it opens than it closes."""
    steps: dict[int, Counter[str]] = defaultdict(Counter)
    for tag in source.matches(TAG) if "<" in source.text else ():
        if (name := tag["tag"].lower()) in _ENCLOSING:
            steps[bisect_right(lines, tag.start(), key=lambda line: line.start) - 1][name] += -1 if tag["closes"] else 1
    in_formula = False
    for at, line in enumerate(lines):
        if line.content.startswith(":::") and not source.is_inside_fence(line.start):
            steps[at][":::"] += 1 if line.content.strip(":") else -1
        elif re.fullmatch(r"\{\{[^{}]*+|\}\}", line.content) and not source.is_inside_fence(line.start):
            steps[at]["{{"] += -1 if line.content == "}}" else 1
        elif line.content == "$$" and not source.is_inside_fence(line.start):
            in_formula = not in_formula
            steps[at]["$$"] += 1 if in_formula else -1
    return steps


def _opens_with_a_label(text: str, bracket: int) -> bool:
    found, is_link = _BRACKET.match(text, bracket), text[bracket - 1 : bracket] == "["
    return bool(found and found["colon"] and not is_link and words.is_label(found["label"]))


def _moved(found: re.Match[str], by: int) -> tuple[int, int]:
    return found.start() + by, found.end() + by
