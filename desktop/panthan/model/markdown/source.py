"""Finding and replacing in a text as it was typed, outside its code. Import and export must change nothing else.

The parser tells only the lines on which a block stands. Within those, its rules are run one at a time.
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it.helpers import parseLinkDestination
from markdown_it.rules_inline import StateInline, backtick

from panthan.model.links import LINK, link_of
from panthan.model.markdown.limits import affordable
from panthan.model.markdown.parser import parser

_LABEL = r"(?P<bang>!?)\[(?P<label>(?>(?:[^\[\]\n]|\[[^\[\]\n]{0,400}+\]){0,400}))\]\( {0,9}"
_TITLE = re.compile(r"""(?: +(?:"[^"\n]{0,400}"|'[^'\n]{0,400}'))? *\)""")
#: Markdown allows no spaces in an address, but people type them.
_FILE_NAME = re.compile(r"""([^()<>"\n]{1,400}\.\w{2,8}(?:#[^()"\n]{0,400})?)(?: "[^"\n]{0,400}")?\)""")
#: [label]: address "Title". Nothing of it is shown, so some write their comments so.
DEFINITION = re.compile(
    r"""\[(?P<label>[^\[\]^\n][^\[\]\n]{0,400}+)\]: *+(?P<address><[^<>\n]*+>|[^\s\[]\S*+)(?: ++["'(].*["')])?"""
)
_MAY_HOLD_CODE = re.compile(r"`|~~~|\t|    ")


class _Passage(NamedTuple):
    """A paragraph, a heading, a table's row, or what lies between them."""

    start: int
    end: int
    in_table: bool = False
    #: False where the text was not parsed or its fence is never closed, so that nothing there is taken for code.
    parsed: bool = True


class Source:
    def __init__(self, text: str, *, indented_code: bool = False, parsed: bool = True) -> None:
        self.text, self._indented_code, self._parsed = text, indented_code, parsed
        self._inline: dict[_Passage, StateInline] = {}

    @cached_property
    def _blocks(self) -> list[_Passage]:
        end = affordable(self.text) if self._parsed else 0
        return [*_passages(self.text[:end], self._indented_code), _Passage(end, len(self.text), parsed=False)]

    @cached_property
    def _passages(self) -> list[_Passage]:
        """Most texts have no code, and need no parsing to tell so."""
        return self._blocks if _MAY_HOLD_CODE.search(self.text) else [_Passage(0, len(self.text))]

    def _place(self, at: int) -> int:
        return min(bisect_right(self._passages, at, key=lambda passage: passage.end), len(self._passages) - 1)

    def in_table(self, at: int) -> bool:
        return self._blocks[bisect_right(self._blocks, at, key=lambda passage: passage.end)].in_table

    def is_inside_fence(self, at: int) -> bool:
        """After the first line of a block of code."""
        place = self._place(at)
        begins = self._passages[place - 1].end if place else 0
        return begins < at < self._passages[place].start

    def is_surely_prose(self, at: int) -> bool:
        passage = self._passages[self._place(at)]
        return passage.parsed and at >= passage.start

    def in_one_passage(self, start: int, end: int) -> bool:
        return end <= self._passages[self._place(start)].end

    def search(self, pattern: str, at: int) -> re.Match[str] | None:
        """The next match that begins outside code, and with no escaped sign. `at` must not be inside code."""
        signs = re.compile(rf"(?P<escaped>\\[\\`\[!<#])|(?P<backticks>`+)|{pattern}")
        for place in range(self._place(at), len(self._passages)):
            passage = self._passages[place]
            while found := signs.search(self.text, max(at, passage.start), passage.end):
                if not (found["escaped"] or found["backticks"]):
                    return found
                at = self._end_of_code(passage, found) if found["backticks"] and passage.parsed else found.end()
        return None

    def _end_of_code(self, passage: _Passage, opening: re.Match[str]) -> int:
        if passage not in self._inline:
            self._inline[passage] = StateInline(self.text[passage.start : passage.end], parser(), {}, [])
        state = self._inline[passage]
        state.pos = opening.start() - passage.start
        backtick(state, True)
        end = passage.start + state.pos
        in_two_cells = passage.in_table and re.search(r"(?<!\\)\|", self.text[opening.end() : end])
        return opening.end() if in_two_cells else end

    def matches(self, pattern: str) -> Iterator[re.Match[str]]:
        at = 0
        while found := self.search(pattern, at):
            at = found.end()
            yield found

    def replaced(self, pattern: str, replacement: Callable[[re.Match[str]], str]) -> str:
        parts, done = [], 0
        for found in self.matches(pattern):
            parts += [self.text[done : found.start()], replacement(found)]
            done = found.end()
        return "".join([*parts, self.text[done:]])


def _passages(text: str, indented_code: bool) -> Iterator[_Passage]:
    starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    kinds, cuts = {}, {0, len(starts) - 1}
    for token in parser(indented_code=indented_code).parse(text):
        if token.map and token.type in ("paragraph_open", "heading_open", "tr_open", "fence", "code_block"):
            first, last = token.map
            # A fence that is never closed may be a slip, and must not pass off the rest of the text as code.
            runs_out = starts[last] >= len(text) and not text.rstrip().endswith(token.markup)
            kinds[first] = "" if token.type == "fence" and runs_out else token.type
            cuts |= {first, last}
    for first, last in pairwise(sorted(cuts)):
        start, end = min(starts[first], len(text)), min(starts[last], len(text))
        # Code leaves an empty passage at its end, which parts it from any code that follows at once.
        is_code = kinds.get(first) in ("fence", "code_block")
        yield _Passage(end if is_code else start, end, kinds.get(first) == "tr_open", parsed=kinds.get(first) != "")


class Reference(NamedTuple):
    """[label](address), or with `embedded` ![label](address) or ![[address|label]]."""

    label: str
    address: str
    embedded: bool
    #: It stands in double brackets.
    is_link: bool = False


def with_references_rewritten(text: str, rewrite: Callable[[Reference], str | None]) -> str:
    """None leaves one as it is."""
    if "](" not in text and "![[" not in text:
        return text
    source, parts, done, at = Source(text), [], 0, 0
    while found := source.search(f"{LINK.pattern}|{_LABEL}", at):
        reference, end = _reference(found)
        if reference and (new := rewrite(reference)) is not None:
            parts += [text[done : found.start()], new]
            done = at = end
        else:
            # A label may hold a picture.
            at = found.end() if found["name"] else found.start("label")
    return "".join([*parts, text[done:]])


def definitions_in(text: str) -> dict[str, str]:
    """The addresses of links in the style [words][label], by their labels in small letters."""
    lines = (DEFINITION.fullmatch(line.strip()) for line in reversed(text.split("\n"))) if "]:" in text else ()
    return {found["label"].casefold(): found["address"] for found in lines if found}


def with_addresses_in_place(text: str, definitions: Mapping[str, str]) -> str:
    """[words][label], [label][] and [label] as [words](address)."""

    def in_place(found: re.Match[str]) -> str:
        address = definitions.get((found["key"] or found["words"] or "").casefold())
        return f"[{found['words']}]({address})" if address and len(address) < 400 else found[0]

    reference = r"\[(?P<words>[^\[\]\n]{0,400}+)\](?:\[(?P<key>[^\[\]\n]{0,400}+)\])?(?![(:])"
    return Source(text).replaced(f"{LINK.pattern}|{reference}", in_place) if definitions else text


def _reference(found: re.Match[str]) -> tuple[Reference | None, int]:
    """With where it ends."""
    text, at = found.string, found.end()
    if found["name"]:
        link = link_of(found)
        return Reference(link.alias, link.name.strip(), embedded=True, is_link=True) if link.embedded else None, at
    strict = parseLinkDestination(text, at, min(len(text), at + 1000))
    if strict.ok and (end := _TITLE.match(text, strict.pos)):
        address = strict.str
    elif end := _FILE_NAME.match(text, at):
        address = end[1]
    else:
        return None, at
    return Reference(found["label"], unquote(address), bool(found["bang"])), end.end()
