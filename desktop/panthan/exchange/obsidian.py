"""Obsidian's conventions inside one note: front matter, comments, tags and HTML."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import yaml

from panthan.model.links import LINK
from panthan.model.markdown.limits import share_of_limits
from panthan.model.markdown.source import Source

_FRONT = re.compile(r"(?s)\A\s{0,9}---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z)")
_MOST_FRONT = 500_000
_COMMENT_ENDS = {"%%": "%%", "<!--": "-->"}
#: All but spaces and punctuation, so that emoji and the vowel signs of Indian scripts are part of a tag.
_TAG_ENDS = r"\s!-,.:-@\[-^`{-~¡«»¿،؛؟।॥\u2010-\u205e、。「-】！（），：；？"
_COLOUR = re.compile(r"(?i)(?:colou?r|background|fill) ?[:=] ?#[0-9a-f]{3,8}\Z|#(?=.*\d)(?:[0-9a-f]{2}){3,4}\Z")
#: What stands for each HTML tag that notes commonly hold. Any other stays as it was typed.
_HTML = {
    **dict.fromkeys(("u", "span", "font", "small", "big", "sup", "sub", "center", "div", "details", "img"), ""),
    **dict.fromkeys(("br", "p", "summary"), "\n"),
    **{"b": "**", "strong": "**", "i": "*", "em": "*", "s": "~~", "del": "~~", "mark": "=="},
}
_ATTRIBUTE = r"""([\w-]{1,40})=(?:"([^"<>]{0,1000})"|'([^'<>]{0,1000})'|([^\s"'<>]{1,400}))"""
_HTML_TAG = rf"(?P<before> ?)<(?P<closes>/?)(?P<tag>(?i:{'|'.join(_HTML)}))(?: +{_ATTRIBUTE}){{0,20}} ?/?>(?P<after> ?)"
#: It names a paragraph, for links to it, and is never shown.
_BLOCK_NAME = r"(?m:(?:^| )\^[A-Za-z0-9-]{1,100}$)"


class Broken(Exception):
    pass


def split_front(text: str) -> tuple[dict[str, Any], str]:
    """Every value is text, or a list or mapping of texts, so that "No" and "1.10" stay as typed."""
    if not (found := _FRONT.match(text)):
        if re.match(r"---[ \t]*\n\w[\w ]*:", text):
            raise Broken
        return {}, text
    source = found[1] or ""
    try:
        # An alias can make a few lines stand for gigabytes, and the parser is slow on deep brackets.
        if len(source) > _MOST_FRONT or source.count("\n") > 5000 or re.search(r"[\[{]\s*(?:[\[{]\s*){20}", source):
            raise Broken
        depth = 0
        for number, event in enumerate(yaml.parse(source, yaml.BaseLoader)):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if isinstance(event, yaml.AliasEvent) or depth > 10 or number > 5000:
                raise Broken
        front = yaml.load(source, yaml.BaseLoader) or {}
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        raise Broken from error
    if not isinstance(front, dict):
        raise Broken
    return front, text[found.end() :]


def with_front(front: Mapping[str, object], body: str) -> str:
    given = {name: value for name, value in front.items() if value or (value == 0 and value is not False)}
    return f"---\n{yaml.safe_dump(given, allow_unicode=True, sort_keys=False, width=10**6)}---\n{body}"


def texts_of(value: object) -> list[str]:
    """A property as a list. YAML reads an unquoted [[link]] as a list in a list."""
    if isinstance(value, list):
        if len(value) == 1 and isinstance(value[0], list) and all(isinstance(part, str) for part in value[0]):
            return [f"[[{', '.join(value[0])}]]"]
        return [text for item in value for text in texts_of(item)]
    if isinstance(value, dict):
        return [f"{name}: {', '.join(texts_of(item))}" for name, item in value.items()]
    return [str(value)] if value else []


def split_comments(text: str, *, ours: bool) -> tuple[str, str]:
    """The public text, and what stood in comments. A comment that is never closed runs to the end."""
    public, comments, done = [], [], 0
    for start, end, words in _comments(text, ours):
        public.append(text[done:start])
        comments.append(words.strip())
        done = end
    return _unescaped("".join([*public, text[done:]])).strip(), _unescaped("\n\n".join(filter(None, comments)))


def _comments(text: str, ours: bool) -> Iterator[tuple[int, int, str]]:
    """Where each starts and ends, and its words."""
    if not any(sign in text for sign in _COMMENT_ENDS):
        return
    # Our own notes escape every such sign that is text, so nothing in them need be trusted to be code.
    source, end = Source(text, indented_code=True, parsed=not ours), 0
    readings = 0 if ours else int(2 / share_of_limits(text))
    while found := source.search("|".join(_COMMENT_ENDS), end):
        start, closing = found.start(), _COMMENT_ENDS[found[0]]
        inner_end = text.find(closing, found.end()) % (len(text) + 1)
        end = min(len(text), inner_end + len(closing))
        yield start, end, text[found.end() : inner_end]
        if not source.in_one_passage(start, end):
            # A fence inside the comment may have been taken to open code. So the text is read again without it.
            blanked, readings = source.text[:start] + "x" * (end - start) + text[end:], readings - 1
            source = Source(blanked, indented_code=True, parsed=readings >= 0)


def with_comment(text: str, comment: str) -> str:
    return f"{_escaped(text)}\n" + (f"\n%%\n{_escaped(comment)}\n%%\n" if comment.strip() else "")


def _escaped(text: str) -> str:
    return re.sub(r"%\\*(?=%)|<\\*(?=!--)", r"\g<0>\\", text)


def _unescaped(text: str) -> str:
    return re.sub(r"(%\\*)\\(?=%)|(<\\*)\\(?=!--)", r"\1\2", text)


def as_plain_markdown(text: str) -> str:
    """With Markdown for its HTML, which Panthan would show as typed, and without the names of its blocks."""
    if "<" not in text and "^" not in text:
        return text
    source = Source(text)

    def markdown(found: re.Match[str]) -> str:
        if not found["tag"]:
            return ""
        tag, before, after = found["tag"].lower(), found["before"], found["after"]
        if tag == "img":
            given = {name.lower(): "".join(value) for name, *value in re.findall(_ATTRIBUTE, found[0])}
            return f"{before}![{given.get('alt', '')}](<{given.get('src', '')}>){after}"
        if _HTML[tag] == "\n":
            return " / " if source.in_table(found.start()) else "\n"
        # Markdown wants its signs against the words.
        return _HTML[tag] + (before or after) if found["closes"] else (before or after) + _HTML[tag]

    return source.replaced(f"{_HTML_TAG}|{_BLOCK_NAME}", markdown).strip()


def tags_in(text: str) -> list[str]:
    if "#" not in text:
        return []
    pattern = rf"{LINK.pattern}|(?<!\S)#(?P<tag>[^{_TAG_ENDS}]{{1,100}}+)(?![^{_TAG_ENDS}])"
    return [
        found["tag"]
        for found in Source(text, indented_code=True).matches(pattern)
        if found["tag"] and not found["tag"].isdigit() and not _COLOUR.search(text, found.start() - 12, found.end())
    ]


def as_tag(tag: str) -> str:
    """One that Obsidian takes: no spaces or signs, and not a bare number."""
    tag = re.sub(f"[{_TAG_ENDS}]+", "-", tag)
    return f"_{tag}" if tag.isdigit() else tag
