"""Looking anything up: characters and entries, the rules, the bestiary, logs and ledgers, and the manual."""

from collections.abc import Iterable, Iterator
from enum import IntEnum, auto
from functools import cache
from typing import NamedTuple

from panthan.model import manual
from panthan.model.bestiary import Stock, bestiary
from panthan.model.log import LogEntry
from panthan.model.standard_rules import about, melee_terms
from panthan.model.summary import Summary
from panthan.rules.ledger import stamped
from panthan.rules.ruleset import Ruleset
from panthan.rules.topics import Topic, topics
from panthan.rules.words import Likeness, day_words, in_words, likeness
from panthan.store.line_search import FoundLine
from panthan.store.reader import Reader
from panthan.store.search import Found, snippet, words_of


class Rank(IntEnum):
    """The order of what is found."""

    WHOLE_NAME = auto()
    START_OF_NAME = auto()
    WORDS_OF_NAME = auto()
    ROLL = auto()
    INSIDE_NAME = auto()
    COMMAND = auto()
    RULE_OF_A_GAME = auto()
    RULE_TEXT = auto()
    TEXT = auto()
    HELP_HEADING = auto()
    LINE = auto()
    STOCK_TEXT = auto()
    HELP_TEXT = auto()


_BY_NAME = {
    Likeness.WHOLE: Rank.WHOLE_NAME,
    Likeness.START: Rank.START_OF_NAME,
    Likeness.WORDS: Rank.WORDS_OF_NAME,
    Likeness.NONE: Rank.INSIDE_NAME,
}

_SMALL_WORDS = frozenset({"a", "an", "the", "how", "what", "when", "do", "does", "is", "are", "can", "i", "work"})


class Hit(NamedTuple):
    rank: Rank
    #: A kind of character or entry, or "rule", "stock", "log" or "help".
    kind: str
    id: str
    title: str
    about: str
    snippet: str
    subject: Summary | Topic | Stock | FoundLine | manual.Section


def weighty(words: list[str]) -> list[str]:
    """Without the small words of a question, unless there are no others."""
    return [word for word in (word.rstrip("?") for word in words) if word and word not in _SMALL_WORDS] or words


def look_up(reader: Reader, typed: str, found: Iterable[Found], most: int | None = None) -> list[Hit]:
    """`found` with all else that has the words, `most` of each sort. Lines are among those that have been read."""
    if not (words := words_of(typed)):
        return []
    # "Wounds" finds "wound". What is shipped is matched by the starts of its words.
    stems = [word.removesuffix("s") if len(word) > 3 else word for word in weighty(words)]
    hits = as_hits(found, typed)
    for sort in (_rules(reader, words, stems), _stock(words, stems)):
        hits += sorted(sort, key=lambda hit: hit.rank)[:most]
    hits += map(_line, reader.lines().find(words, most))
    hits += (_help(rank, section, stems) for rank, section in sorted(_sections(stems), key=lambda one: one[0])[:most])
    return sorted(hits, key=lambda hit: hit.rank)


def look_through_all(reader: Reader, typed: str, found: Iterable[Found]) -> list[Hit]:
    """For one who can wait until every line has been read."""
    with reader.snapshot():
        for _ in reading_ahead(reader):
            pass
        return look_up(reader, typed, found)


def as_hits(found: Iterable[Found], typed: str) -> list[Hit]:
    words = words_of(typed)
    return [_record(one, words) for one in found]


def reading_ahead(reader: Reader) -> Iterator[None]:
    """Read all that `look_up` looks through, in steps that are too short to hold up a typist."""
    reader.bands()
    yield
    _topics(reader.rules())
    yield
    reader.lines().read_more()
    yield
    bestiary()
    for page in manual.PAGES:
        yield
        _manual(page)
    while reader.lines().read_more():
        yield


def _record(found: Found, words: list[str]) -> Hit:
    summary = found.summary
    rank = Rank.TEXT if found.snippet else _BY_NAME[likeness(words, summary.title)]
    return Hit(rank, summary.kind, summary.id, summary.called, summary.about, found.snippet, summary)


def _has(text: str, stems: list[str]) -> bool:
    """`text` has been through `in_words`."""
    return all(in_words(stem) in text for stem in stems)


#: Of the rules last asked about, by their digest: each topic, the words of its names, and all its words.
_known_topics: dict[str, list[tuple[Topic, str, str]]] = {}


def _topics(rules: Ruleset) -> list[tuple[Topic, str, str]]:
    def with_words(topic: Topic) -> tuple[Topic, str, str]:
        names = in_words(" ".join((topic.title, *topic.also, topic.sort)))
        return topic, names, names + in_words(f"{topic.brief} {topic.more}")

    if rules.digest not in _known_topics:
        _known_topics.clear()
        _known_topics[rules.digest] = list(map(with_words, topics(melee_terms(rules), about)))
    return _known_topics[rules.digest]


def _rules(reader: Reader, words: list[str], stems: list[str]) -> Iterator[Hit]:
    hidden = reader.hidden_games
    for topic, names, text in _topics(reader.rules()):
        if _has(text, stems) and topic.game not in hidden:
            likes = (likeness(typed, name) for name in (topic.title, *topic.also) for typed in (words, stems))
            like = max(likes) if _has(names, stems) else Likeness.NONE
            if not like and _has(names, stems) and likeness(stems[:1], topic.title):
                # As in "long range".
                like = Likeness.WORDS
            rank = Rank.RULE_TEXT if not like else _BY_NAME[like] if topic.on_the_page else Rank.RULE_OF_A_GAME
            key = manual.anchor_of(f"{topic.sort} {topic.title}")
            answer = topic.brief or topic.more or "; ".join(f"{term}: {meaning}" for term, meaning in topic.terms)
            yield Hit(rank, "rule", key, topic.title, topic.sort, answer, topic)


def _stock(words: list[str], stems: list[str]) -> Iterator[Hit]:
    for stock in bestiary():
        if _has(in_words(f"{stock.name} {stock.tag} bestiary {stock.description}"), stems):
            like = max(likeness(words, stock.name), likeness(stems, stock.name))
            rank = _BY_NAME[like] if like else Rank.STOCK_TEXT
            yield Hit(rank, "stock", manual.anchor_of(stock.name), stock.name, "Bestiary", stock.description, stock)


def _line(found: FoundLine) -> Hit:
    line, headline, detail, home = found
    if isinstance(line, LogEntry):
        where = home.called if home else day_words(line.date)
        about = ("Quick note" if line.kind == "note" else "Log", where, "secret" if line.secret else "")
    else:
        about = ("Ledger", stamped(line), "")
    title, detail = " ".join(headline.split()), " ".join(detail.split())
    return Hit(Rank.LINE, "log", line.id, title, " · ".join(filter(None, about)), detail, found)


@cache
def _manual(page: str) -> list[tuple[manual.Section, str, str]]:
    """Each section, the words of its heading, and all its words."""
    return [(one, in_words(one.heading), in_words(f"{one.heading} {one.text}")) for one in manual.sections(page)]


def _sections(stems: list[str]) -> Iterator[tuple[Rank, manual.Section]]:
    for page in manual.PAGES:
        for section, heading, text in _manual(page):
            if _has(text, stems):
                yield Rank.HELP_HEADING if _has(heading, stems) else Rank.HELP_TEXT, section


def _help(rank: Rank, section: manual.Section, stems: list[str]) -> Hit:
    key = f"{section.page}#{manual.anchor_of(section.heading)}"
    about = "Manual" if section.heading == section.page_title else f"Manual · {section.page_title}"
    words = snippet(section.text.replace("`", ""), stems if rank is Rank.HELP_TEXT else [])
    return Hit(rank, "help", key, section.heading, about, words, section)
