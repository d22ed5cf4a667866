"""The news that goes out with a character. It is read as players would read it, even for the GM's copy."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from panthan.model.links import Link
from panthan.model.log import LogEntry
from panthan.model.naming import is_named
from panthan.model.news import (
    LONGEST_RECAP,
    LONGEST_STORY,
    MOST_RECAPS,
    MOST_TIES,
    Deed,
    News,
    Recap,
    cut_short,
)
from panthan.model.portrait import ADDRESS
from panthan.model.session import Session
from panthan.model.views import CharacterView, tie_of
from panthan.rules.values import LONGEST_SENTENCE
from panthan.store import play
from panthan.store.reader import PlayersReader
from panthan.store.records import Records

#: A file with more player characters than this is for no one table, and would be swollen by the same recaps.
MOST_TOLD = 30
_PICTURE = re.compile(rf"!\[[^\[\]\n]*\]\({ADDRESS.pattern}[^()\n]*\)")


def with_news(records: Records, views: Iterable[CharacterView]) -> list[CharacterView]:
    """For those on their way to paper or a file. In My characters, it is what the GM's latest sheet brought."""
    views = list(views)
    with records.database.snapshot():
        if records.info().personal:
            return [replace(view, news=records.character(view.character.id).news) for view in views]
        recaps = sum(bool(view.issued) for view in views) <= MOST_TOLD
        return [
            replace(view, news=_Teller(records).news_of(view.character.id, recaps=recaps)) if view.issued else view
            for view in views
        ]


class _Teller:
    def __init__(self, records: Records) -> None:
        self._records, self._reader = records, PlayersReader(records)
        self._kept = partial(records.cache.get, "until any write")

    def news_of(self, character_id: str, *, recaps: bool) -> News | None:
        """None for a character whom players do not know."""
        if not (summary := self._reader.summary(character_id)):
            return None
        return News(
            campaign=cut_short(self._reader.campaign_name),
            recaps=self._kept("recaps", lambda: tuple(self._recaps())) if recaps else (),
            ties=tuple(tie_of(bond, character_id) for bond in self._reader.bonds(character_id)[:MOST_TIES]),
            deed=self._last_deed(character_id, summary.title),
        )

    def _sessions(self) -> Iterator[Session]:
        """The latest first."""
        return filter(None, (self._reader.session(one.id) for one in self._records.sessions()[: -MOST_RECAPS - 1 : -1]))

    def _recaps(self) -> Iterator[Recap]:
        room = LONGEST_STORY
        for session in self._sessions():
            entry = self._reader.entry(session.id)
            text = cut_short(_PICTURE.sub("", entry.body), LONGEST_RECAP) if entry else ""
            if (room := room - len(text)) < 0:
                return
            if text:
                yield Recap(session=session.number, title=cut_short(session.title), date=session.date, text=text)

    def _deeds(self, session_id: str) -> list[tuple[set[str], str]]:
        """The latest first, each with the ids of those whom it is known to name."""
        stored = play.deeds_of(self._records, session_id)[::-1]
        return [(_named_in(deed), told.telling) for deed in stored for told in self._reader.told([deed])]

    def _last_deed(self, character_id: str, name: str) -> Deed | None:
        names = self._names_for(character_id, name)
        for session in self._sessions():
            for named, text in self._kept(("deeds", session.id), partial(self._deeds, session.id)):
                if character_id in named or any(is_named(one, text) for one in names):
                    return Deed(session=session.number, text=cut_short(text, LONGEST_SENTENCE))
        return None

    def _names_for(self, character_id: str, name: str) -> list[str]:
        """A GM writes "Sera" for Sera Voss. That counts unless players could take it for another."""
        first = name.partition(" ")[0]
        alike = (key for key, other in self._records.names().items() if other.partition(" ")[0] == first)
        others = (self._reader.summary(key) for key in alike if key != character_id)
        shared = any(others) or self._reader.resolve(Link(first))
        return [one for one in (name, "" if shared or first in ("The", "A", "An") else first) if one]


def _named_in(deed: LogEntry) -> set[str]:
    return {*deed.about, *deed.names.values()}
