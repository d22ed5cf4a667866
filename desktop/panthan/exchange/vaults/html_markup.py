"""Markdown in place of HTML, which Panthan would show as typed."""

import html
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from textwrap import indent
from typing import Any

from panthan.model.markdown.source import Source

TAG = r'<(?P<closes>/?)(?P<tag>[A-Za-z][A-Za-z0-9-]{0,40}+)(?P<attributes>[\s/](?>(?:="[^"<\n]{0,200}+"|[^<>])*))?>'
VOID = ("img", "br", "hr", "input")
_ATTRIBUTE = re.compile(r"""([\w-]++)(?:\s*+=\s*+(?:["“]([^"”]*+)["”]|'([^']*+)'|([^\s"']++)))?""")
#: What stands for each tag that may lie among Markdown. One that is not here, or in `_WHOLE`, stays as it was typed.
_SIGNS = {
    **dict.fromkeys(("u", "span", "font", "small", "big", "sup", "sub", "center", "div", "details", "img"), ""),
    **dict.fromkeys(("section", "aside", "article", "figure", "abbr", "cite", "ins", "tbody", "thead", "a"), ""),
    **dict.fromkeys(("br", "p", "summary", "figcaption", "li", "tr", "ul", "ol", "table", "blockquote"), "\n"),
    **{"b": "**", "strong": "**", "i": "*", "em": "*", "s": "~~", "del": "~~", "strike": "~~", "mark": "=="},
    **{"code": "`", "kbd": "`", "hr": "\n\n---\n\n", "td": " ", "th": " "},
}
#: These are converted with all that they hold.
_WHOLE = ("table", "ul", "ol", "dl", "blockquote", "pre", "a", "h1", "h2", "h3", "h4", "h5", "h6")
#: Of one note, so many tags are.
_MOST_TAGS = 4000
_ENTITY = r"&(?:[a-zA-Z]{2,8}|#\d{2,6}|#x[0-9a-fA-F]{2,5});"


def attributes_of(tag: re.Match[str]) -> dict[str, str]:
    return {name.lower(): "".join(value) for name, *value in _ATTRIBUTE.findall(tag["attributes"] or "")}


def without_tags(text: str) -> str:
    return re.sub(TAG, "", text).strip() if "<" in text else text


@cache
def _converter(escaping: bool) -> Any:
    from markdownify import MarkdownConverter

    class Converter(MarkdownConverter):
        def convert_span(self, element: Any, text: str, parent_tags: set[str]) -> str:
            return f'<span class="secret">{text}</span>' if "secret" in element.get("class", ()) else text

        def escape(self, text: str, parent_tags: set[str]) -> str:
            # "# of guards" is no heading, and must not end a hidden section.
            text = super().escape(text, parent_tags)  # type: ignore[misc]
            return re.sub(r"(?m)^( *+)(?=#++(?:\s|$))", r"\1\\", text) if escaping else text

        def convert_br(self, element: Any, text: str, parent_tags: set[str]) -> str:
            return (" / " if "_inline" in parent_tags else "\n") + text

        def convert_img(self, element: Any, text: str, parent_tags: set[str]) -> str:
            return _picture(element.attrs)

        def convert_li(self, element: Any, text: str, parent_tags: set[str]) -> str:
            # The library counts the items before each one, which takes the square of a list's length.
            bullet = f"{element['value']}. " if element.has_attr("value") else "- "
            return f"{bullet}{indent(text.strip(), ' ' * len(bullet)).lstrip()}\n" if text.strip() else "\n"

        def convert_soup(self, soup: Any) -> str:
            for numbered in soup.find_all("ol"):
                first = int(start) if re.fullmatch("[0-9]{1,6}", start := numbered.get("start", "")) else 1
                for number, item in enumerate(numbered.find_all("li", recursive=False), first):
                    item["value"] = number
            for cell in soup.find_all(colspan=True):
                # A few of them could stand for millions of cells.
                cell["colspan"] = cell["colspan"] if re.fullmatch("1?[0-9]", cell["colspan"]) else "1"
            return str(super().convert_soup(soup))

    how: dict[str, Any] = {"heading_style": "atx", "table_infer_header": True, "autolinks": False}
    return Converter(escape_asterisks=escaping, escape_underscores=False, **how)


def _picture(attributes: dict[str, str]) -> str:
    caption = " ".join(re.sub(r"[\[\]|]", " ", attributes.get("alt", "")).split())[:300]
    return f"![{caption}](<{attributes.get('src', '')}>)"


def from_html(page: str) -> str:
    """All of it is HTML, and none Markdown."""
    return str(_converter(True).convert(page))


def without_html(text: str) -> str:
    if "<" not in text and "&" not in text:
        return text
    parts, done = [], 0
    for start, end, name in _whole_elements(Source(text)):
        gap = "" if name == "a" else "\n\n"
        # What is nested too deeply for the library merely loses its tags, below.
        with suppress(RecursionError):
            parts += [text[done:start], gap, _converter(False).convert(text[start:end]), gap]
            done = end
    source = Source("".join([*parts, text[done:]]))

    def markdown(found: re.Match[str]) -> str:
        if not found["tag"]:
            return html.unescape(found[0])
        name, before, after = found["tag"].lower(), found["before"], found["after"]
        if name not in _SIGNS or _is_words(found):
            return found[0]
        if name == "img":
            return before + _picture(attributes_of(found)) + after
        if _SIGNS[name].startswith("\n"):
            return " / " if source.in_table(found.start()) else _SIGNS[name]
        # Markdown wants its signs against the words.
        return _SIGNS[name] + (before or after) if found["closes"] else (before or after) + _SIGNS[name]

    plain = source.replaced(f"(?P<before> ?){TAG}(?P<after> ?)|{_ENTITY}", markdown)
    return text if plain == text else re.sub(r"\n{3,}", "\n\n", plain).strip()


def _is_words(tag: re.Match[str]) -> bool:
    """As in "<a friend of ours>", which is no tag."""
    given = attributes_of(tag)
    return not (any(given.values()) or given.keys() <= {"open", "markdown", "alt", "hidden"})


def _whole_elements(source: Source) -> Iterator[tuple[int, int, str]]:
    """The outermost that are closed, and within the limits."""
    start, name, nested = 0, "", 0
    for number, tag in enumerate(source.matches(TAG)):
        if number > _MOST_TAGS:
            return
        this, step = tag["tag"].lower(), -1 if tag["closes"] else 1
        if not name and this in _WHOLE and step > 0 and not _is_words(tag):
            start, name = tag.start(), this
        if this == name and (nested := nested + step) == 0:
            yield start, tag.end(), name
            name = ""
