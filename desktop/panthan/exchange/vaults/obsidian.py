"""Obsidian's conventions inside one note: front matter, comments and tags."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from typing import Any

import yaml

from panthan.model.links import LINK
from panthan.model.markdown.limits import share_of_limits
from panthan.model.markdown.source import Source
from panthan.model.revisions import typed_mark

_FRONT = re.compile(
    r"(?s)\A\s{0,9}(?P<signs>---|\+\+\+)[ \t]*\n(?P<source>.*?\n)??(?:(?P=signs)|\.\.\.)[ \t]*(?:\n|\Z)"
)
_MOST_FRONT = 500_000
_COMMENT_ENDS = {"%%": "%%", "<!--": "-->"}
#: All but spaces and punctuation, so that emoji and the vowel signs of Indian scripts are part of a tag.
_TAG_ENDS = r"\s!-,.:-@\[-^`{-~¡«»¿،؛؟।॥\u2010-\u205e、。「-】！（），：；？"
_COLOUR = re.compile(r"(?i)(?:colou?r|background|fill) ?[:=] ?#[0-9a-f]{3,8}\Z|#(?=.*\d)(?:[0-9a-f]{2}){3,4}\Z")
#: It names a paragraph, for links to it, and is never shown.
_BLOCK_NAME = r"(?m:(?:^| )\^[A-Za-z0-9-]{1,100}$)"


class Broken(Exception):
    """Front matter that cannot be read."""

    def __init__(self, front: str, rest: str) -> None:
        self.front, self.rest = front, rest


def _from_yaml(source: str) -> object:
    # The parser is slow on deep brackets, and readers of YAML disagree about a tab after a colon.
    if re.search(r"[\[{]\s*(?:[\[{]\s*){20}|:\t", source):
        raise yaml.YAMLError
    depth = 0
    for number, event in enumerate(yaml.parse(source, yaml.CBaseLoader)):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        # An alias can make a few lines stand for gigabytes.
        if isinstance(event, yaml.AliasEvent) or depth > 10 or number > 5000:
            raise yaml.YAMLError
    return yaml.load(source, yaml.CBaseLoader) or {}


def split_front(text: str) -> tuple[dict[str, Any], str]:
    """In YAML every value is text, or a list or mapping of texts, so that "No" and "1.10" stay as typed."""
    if not (found := _FRONT.match(text)):
        if re.match(r"\s{0,9}(?:-{3,}|—-?|\+\+\+)[ \t]*\n\s{0,9}\w[\w -]{0,99}[:=]", text):
            # Nothing tells where it was meant to end.
            raise Broken(text, "")
        return {}, text
    source, rest = found["source"] or "", text[found.end() :]
    if len(source) > _MOST_FRONT or source.count("\n") > 5000:
        raise Broken(source, rest)
    try:
        front = tomllib.loads(source) if found["signs"] == "+++" else _from_yaml(source)
    except (yaml.YAMLError, ValueError, OverflowError, RecursionError) as error:
        raise Broken(source, rest) from error
    if not isinstance(front, dict):
        raise Broken(source, rest)
    return front, rest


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
    return [] if value in ("", None) else [str(value)]


def split_comments(text: str) -> tuple[str, str]:
    """Of one of our own notes: the public text and the GM's, in which each sign of a comment is still escaped."""
    public, comments, done = [], [], 0
    for start, inner_start, inner_end, end in comments_in(text, parsed=False):
        public.append(text[done:start])
        comments.append(text[inner_start:inner_end].strip())
        done = end
    return "".join([*public, text[done:]]).strip(), "\n\n".join(filter(None, comments))


def comments_in(text: str, *, parsed: bool = True) -> Iterator[tuple[int, int, int, int]]:
    """Where each starts, where its words start and end, and where it ends. One that is never closed runs to the end."""
    if not any(sign in text for sign in _COMMENT_ENDS):
        return
    source, end = Source(text, indented_code=True, parsed=parsed), 0
    readings = None if parsed else 0
    while found := source.search("|".join(_COMMENT_ENDS), end):
        start, closing = found.start(), _COMMENT_ENDS[found[0]]
        inner_end = text.find(closing, found.end()) % (len(text) + 1)
        end = min(len(text), inner_end + len(closing))
        yield start, found.end(), inner_end, end
        if not source.in_one_passage(start, end):
            # A fence inside the comment may have been taken to open code. So the text is read again without it.
            readings = (int(2 / share_of_limits(text)) if readings is None else readings) - 1
            blanked = source.text[:start] + "x" * (end - start) + text[end:]
            source = Source(blanked, indented_code=True, parsed=readings >= 0)


def checksum(text: str) -> str:
    """Of the public part of one of our own notes, by which an edit is told."""
    return typed_mark("".join(split_comments(text)[0].split()))[1:]


def with_comment(text: str, comment: str) -> str:
    return f"{_escaped(text)}\n" + (f"\n%%\n{_escaped(comment)}\n%%\n" if comment.strip() else "")


def _escaped(text: str) -> str:
    return re.sub(r"%\\*(?=%)|<\\*(?=!--)", r"\g<0>\\", text)


def unescaped(text: str) -> str:
    return re.sub(r"(%\\*)\\(?=%)|(<\\*)\\(?=!--)", r"\1\2", text)


def without_block_names(text: str) -> str:
    return Source(text).replaced(_BLOCK_NAME, lambda _name: "").strip() if "^" in text else text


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
