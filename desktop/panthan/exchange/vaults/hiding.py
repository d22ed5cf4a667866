"""Parting a note into what players may read and what its author meant to hide.

Each form of hiding marks its stretch of the text as it was typed, so that forms may nest or overlap in any way. Where
the end of one is in doubt, it runs on.
"""

import re
from collections import defaultdict
from collections.abc import Iterator

from panthan.exchange.vaults import words
from panthan.exchange.vaults.hidden_lines import PREFIX, hidden_lines
from panthan.exchange.vaults.html_markup import TAG, VOID, attributes_of, without_tags
from panthan.exchange.vaults.obsidian import comments_in
from panthan.exchange.vaults.stretches import Side, Stretches
from panthan.model.markdown.source import Source

_FENCE = re.compile(rf"(?m)^(?P<prefix>{PREFIX})(?P<signs>`{{3,}}+|~{{3,}}+)[ \t]*+(?P<info>[^`\n]*+)$")
_PLUGIN_SPAN = re.compile(
    r"`(?:\$?= ?[\w(\[]|dice(?:[-+]|-mod)?:|(?:INPUT|VIEW|BUTTON)\[|button-|encounter:)[^`\n]{0,2000}+`"
)
_DIRECTIVE = re.compile(rf"(?m)^{PREFIX}:{{3,}}+(?P<name>.*)")
_SHORTCODE = (
    r"(?:\[|\{\{[<%] ?)(?P<closes>/?)(?P<name>[A-Za-z_-]{2,20}+)(?:[=: ][^\[\]{}\n]{0,200}+)?(?:\](?!\()|[>%]?\}\})"
)
_SPOILER = r"\|\|(?=[^\s|])(?>(?:[^|\n]|\|(?!\|)){1,2000})\|\||>!(?>(?:[^!>\n]|!(?!<)){1,2000})!<"
#: By what opens it, what closes it: Templater's code, an HTML comment that is indented or that a word processor has
#: given a dash, other programs' comments, and the Homebrewery's stat block.
_ENCLOSED = {
    "<%": "%>",
    "<![-–—]": "(?:--|[–—])>",
    r"\{%-? ?comment": r"endcomment ?-?%\}",
    r"\{>>": r"<<\}",
    r"\{/\*": r"\*/\}",
    r"\{\{monster": r"\n\}\}",
}
_NEVER_SHOWN = ("script", "style", "template")
_BOXES = ("details", "aside", "div", "section", "blockquote", "fieldset")


def parted(text: str) -> tuple[str, str]:
    """The public text, and the GM's."""
    stretches = Stretches(text)
    _hide_comments(stretches)
    source = Source(stretches.masked())
    for start, end in _plugin_code(source):
        stretches.mark(start, end)
    source = source if stretches.masked() == source.text else Source(stretches.masked())
    for finder in (_elements, _directives, _shortcodes, _spoilers):
        for start, end in finder(source):
            stretches.mark(start, end)
    for start, end, side in list(hidden_lines(source, stretches)):
        stretches.mark(start, end, side)
    _hide_footnotes(stretches)
    return stretches.public, stretches.private


def _hide_comments(stretches: Stretches) -> None:
    """With what lies between two such as <!-- GM only --> and <!-- end GM only -->."""
    opened, between = None, []
    for start, inner_start, inner_end, end in comments_in(stretches.text):
        stretches.mark(start, end, Side.NEITHER)
        stretches.mark(inner_start, inner_end, over=True)
        if words.is_label(said := stretches.text[inner_start:inner_end]):
            if not re.search(r"(?i)/|\bend\b", said):
                opened = end if opened is None else opened
            elif opened is not None:
                between.append((opened, start))
                opened = None
    for start, end in between:
        stretches.mark(start, end)


def _plugin_code(source: Source) -> Iterator[tuple[int, int]]:
    text, at = source.text, 0
    while opening := _FENCE.search(text, at):
        at, language = opening.end(), opening["info"].lower().split()[:1]
        is_plain = not language or (
            language[0] in words.known("code", "plain") and not words.heading_hides(opening["info"])
        )
        if not is_plain and not source.is_inside_fence(opening.start()):
            at = next((one.end() for one in _FENCE.finditer(text, at) if _closes(one, opening)), len(text))
            yield opening.start(), at
    yield from (found.span() for found in _PLUGIN_SPAN.finditer(text))
    for opener, closer in (pair for pair in _ENCLOSED.items() if re.search(pair[0], text)):
        at = 0
        while found := source.search(opener, at):
            closing = re.compile(closer).search(text, found.end())
            yield found.start(), (at := closing.end() if closing else len(text))


def _closes(fence: re.Match[str], opening: re.Match[str]) -> bool:
    prefix = opening["prefix"]
    in_line = fence["prefix"].count(">") == prefix.count(">") and len(fence["prefix"]) < len(prefix) + 4
    return in_line and fence["signs"].startswith(opening["signs"]) and not fence["info"].strip()


def _elements(source: Source) -> Iterator[tuple[int, int]]:
    #: By the name of the tag, where each open one starts if it hides.
    opened: dict[str, list[int | None]] = defaultdict(list)
    for tag in source.matches(TAG) if "<" in source.text else ():
        name = tag["tag"].lower()
        if tag["closes"]:
            if opened[name] and (start := opened[name].pop()) is not None:
                yield start, tag.end()
        elif name not in VOID:
            opened[name].append(tag.start() if _element_hides(name, tag) else None)
        elif _element_hides(name, tag):
            yield tag.span()
    yield from _to_the_end(source, [start for starts in opened.values() for start in starts])


def _to_the_end(source: Source, starts: list[int | None]) -> Iterator[tuple[int, int]]:
    if hiding := [start for start in starts if start is not None]:
        yield min(hiding), len(source.text)


def _element_hides(name: str, tag: re.Match[str]) -> bool:
    if name in _NEVER_SHOWN or words.is_label(name):
        return True
    for key, value in attributes_of(tag).items():
        if key == "style":
            hides = bool(re.search(r"(?i)display\s*:\s*none|visibility\s*:\s*hidden", value))
        elif key in ("class", "id", "title", "type") or key.startswith("data-"):
            hides = any(map(words.heading_hides, (key.removeprefix("data-"), value, *value.split()[:20])))
        else:
            hides = words.is_label(key)
        if hides:
            return True
    if name not in _BOXES:
        return False
    inside = tag.string[tag.end() : tag.end() + 400]
    first_words = re.search(r"\w[^\n:]*", without_tags(re.sub(r"</|<br", r"\n\g<0>", inside.partition(f"</{name}")[0])))
    titled = re.match(r"(?i)\s*(?:<(?:summary|legend|h[1-6])\b|#+ )", inside)
    return bool(first_words and (words.heading_hides if titled else words.is_label)(first_words[0]))


def _directives(source: Source) -> Iterator[tuple[int, int]]:
    """From ":::secret" to ":::"."""
    opened: list[int | None] = []
    for line in _DIRECTIVE.finditer(source.text) if ":::" in source.text else ():
        if source.is_inside_fence(line.start()):
            continue
        if line["name"].strip():
            opened.append(line.start() if words.heading_hides(line["name"].replace(" ", ":", 1)) else None)
        elif opened and (start := opened.pop()) is not None:
            yield start, line.end()
    yield from _to_the_end(source, opened)


def _shortcodes(source: Source) -> Iterator[tuple[int, int]]:
    """[spoiler]A forum's[/spoiler], and {{< secret >}}a web site's{{< /secret >}}."""
    opened: dict[str, list[int]] = defaultdict(list)
    for code in source.matches(_SHORTCODE) if re.search(r"[\[<%] ?/", source.text) else ():
        starts = opened[code["name"].lower()]
        if code["closes"] and starts:
            start = starts.pop()
            yield start, code.end()
        elif not code["closes"] and words.is_label(code["name"]):
            starts.append(code.start())


def _spoilers(source: Source) -> Iterator[tuple[int, int]]:
    """||A chat's||, and >!a forum's!<. In a table's row, two bars are an empty cell."""
    text = source.text
    for found in source.matches(_SPOILER) if "||" in text or ">!" in text else ():
        if text[found.start() - 1 : found.start()].strip() == "" or not source.in_table(found.start()):
            yield found.span()


def _hide_footnotes(stretches: Stretches) -> None:
    """Those that only hidden text refers to."""
    if "[^" not in stretches.text:
        return
    public = set(re.findall(r"\[\^([^\s\]]{1,100}+)\](?!:)", stretches.public))
    private = set(re.findall(r"\[\^([^\s\]]{1,100}+)\]", stretches.private))
    note = r"(?m)^ {0,3}\[\^([^\s\]]{1,100}+)\]:.*+(?>(?:\n(?!\[\^|#).++|\n++[ \t].*+)*)"
    for found in re.finditer(note, stretches.text):
        if found[1] in private and found[1] not in public:
            stretches.mark(*found.span())
