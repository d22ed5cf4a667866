"""markdown-it, with footnotes and tick boxes, and our own rules for [[links]] and ==highlights==."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, paragraph
from markdown_it.rules_inline.state_inline import Delimiter, Scanned, StateInline
from markdown_it.token import Token
from markdown_it.utils import EnvType
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.footnote.index import footnote_ref

from panthan.model.links import LINK, link_of, rewritten
from panthan.model.markdown.limits import DEEPEST, affordable, is_tangled

_FOOTNOTE = re.compile(r"\[\^[^\s\]]{1,100}\]")


@cache
def parser(*, indented_code: bool = False) -> MarkdownIt:
    """Its `parse` gives blocks only. Obsidian has indented code, which surprises people who know no Markdown."""
    made = MarkdownIt("commonmark", {"html": False, "tasklists": True}).enable(["table", "strikethrough"])
    made.use(footnote_plugin, move_to_end=False)
    made.block.ruler.before("table", "too_deep", _too_deep)
    made.inline.ruler.before("link", "wiki_link", _wiki_link)
    made.inline.ruler.before("emphasis", "highlight", _highlight)
    made.inline.ruler.at("footnote_ref", _short_footnote_ref)
    made.inline.ruler2.before("emphasis", "highlight", _pair_highlights)
    return made.disable(["lheading", "reference", "entity", "autolink", "inline", *([] if indented_code else ["code"])])


def parse_inline(source: str, env: EnvType) -> list[Token]:
    """One paragraph or cell. Of a tangled one only the links are read."""
    state = _Inline(source, parser(), env, [])
    if is_tangled(source):
        for found in LINK.finditer(source):
            state.append_pending(source[state.pos : found.start()])
            state.pos = found.start()
            _wiki_link(state, False)
        state.push("text", "", 0).content = source[state.pos :]
    else:
        state.md.inline.tokenize(state)
        for rule in state.md.inline.ruler2.getRules(""):
            rule(state)
    return state.tokens


def with_bars_escaped(text: str) -> str:
    """With a backslash before the bar of each link in a table, where a bare one would end the cell."""
    if not re.search(r"-[: \t]*+\||\|[: \t]*+-", text):
        return text
    escaped = rewritten(text, lambda link: re.sub(r"\\?\|", r"\\|", link.typed) if link.alias else None)
    if escaped == text:
        return text
    lines, escaped_lines = text.split("\n"), escaped.split("\n")
    for token in parser().parse(escaped[: affordable(escaped)]):
        if token.type == "table_open" and token.map:
            lines[slice(*token.map)] = escaped_lines[slice(*token.map)]
    return "\n".join(lines)


class _Inline(StateInline):
    def scanDelims(self, start: int, canSplitWord: bool) -> Scanned:
        """A link counts as a word, and not as punctuation, so that **[[Thark]]**s is bold."""
        can_open, can_close, length = super().scanDelims(start, canSplitWord)
        if canSplitWord:
            can_open = can_open or self.src.startswith("[[", start + length)
            can_close = can_close or self.src.endswith("]]", 0, start)
        return Scanned(can_open, can_close, length)


def _too_deep(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    return state.level >= DEEPEST and paragraph(state, start, end, silent)


def _wiki_link(state: StateInline, silent: bool) -> bool:
    if not (found := LINK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("wiki_link", "", 0).meta = {"link": link_of(found)}
    state.pos = found.end()
    return True


def _short_footnote_ref(state: StateInline, silent: bool) -> bool:
    """Left to itself, the plugin would search the whole paragraph for the end of each label."""
    return bool(_FOOTNOTE.match(state.src, state.pos)) and footnote_ref(state, silent)


def _highlight(state: StateInline, silent: bool) -> bool:
    if silent or not state.src.startswith("==", state.pos):
        return False
    can_open, can_close, length = state.scanDelims(state.pos, True)
    state.push("text", "", 0).content = "=" * length
    if length == 2:
        state.delimiters.append(Delimiter(ord("="), 0, len(state.tokens) - 1, -1, can_open, can_close))
    state.pos += length
    return True


def _pair_highlights(state: StateInline) -> None:
    for delimiters in (state.delimiters, *(meta["delimiters"] for meta in state.tokens_meta if meta)):
        for opener in delimiters:
            if opener.marker == ord("=") and opener.end >= 0:
                state.tokens[opener.token] = Token("mark_open", "mark", 1)
                state.tokens[delimiters[opener.end].token] = Token("mark_close", "mark", -1)
