"""Obsidian's conventions inside one note: front matter, comments and tags."""

import re
from collections.abc import Mapping
from typing import Any

import yaml

_FRONT = re.compile(r"(?s)\A\s{0,9}---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z)")
_CODE = r"^```.*?^```|`[^`\n]{1,500}`"
_MOST_FRONT = 500_000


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
    """The public text, and what stood between %% signs. A comment that is never closed runs to the end."""
    comments: list[str] = []

    def take(found: re.Match[str]) -> str:
        if found["comment"] is None:
            return found[0]
        comments.append(found["comment"].strip())
        return ""

    # Our own notes escape every %% that is text, so that an unclosed fence in one cannot make a secret public.
    code = "" if ours or text.count("```") > 2000 else f"{_CODE}|"
    public = re.sub(rf"(?ms){code}%%(?P<comment>.*?)(?:%%|\Z)", take, text)
    return _unescaped(public).strip(), _unescaped("\n\n".join(filter(None, comments)))


def with_comment(text: str, comment: str) -> str:
    return f"{_escaped(text)}\n" + (f"\n%%\n{_escaped(comment)}\n%%\n" if comment.strip() else "")


def _escaped(text: str) -> str:
    return re.sub(r"%(\\*)(?=%)", r"%\\\1", text)


def _unescaped(text: str) -> str:
    return re.sub(r"%\\(\\*)(?=%)", r"%\1", text)


def tags_in(text: str) -> list[str]:
    prose = re.sub(f"(?ms){_CODE}", " ", text) if text.count("```") <= 2000 else ""
    return [tag for tag in re.findall(r"(?<!\S)#([\w/-]{1,100})(?![\w/-])", prose) if not tag.isdigit()]


def as_tag(tag: str) -> str:
    """One that Obsidian takes: no spaces or signs, and not a bare number."""
    tag = re.sub(r"[^\w/-]+", "-", tag)
    return f"_{tag}" if tag.isdigit() else tag
