"""Lists, links and relations, read from the index without building a single character or entry."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from sqlalchemy import ColumnElement, Executable, Select, and_, bindparam, func, or_, select

from panthan.model.kinds import KINDS
from panthan.model.links import MARK_LENGTH, Link, linkable, links_in
from panthan.model.relation import TIE, Bond, Relation
from panthan.model.summary import INDEXED, Summary
from panthan.model.veils import Veils, veil_for
from panthan.rules.words import plainly
from panthan.store.database import Database
from panthan.store.read_cache import ReadCache
from panthan.store.statements import KEY, MOST, unindexed
from panthan.store.tables import entries, mentions, relations, summaries


def _band_column(secrets: bool) -> str:
    return "band" if secrets else "open_band"


def first_of_a_band(secrets: bool) -> ColumnElement[bool]:
    """True also of whoever is in none."""
    name, others = _band_column(secrets), summaries.alias()
    first = select(func.min(others.c.number)).where(others.c[name] == summaries.c[name]).scalar_subquery()
    return or_(unindexed(summaries.c[name]) == "", unindexed(summaries.c.number) == first)


_S = summaries.c
SUMMARY = select(*(_S[name] for name in INDEXED))
#: What a list can be ordered by.
ORDERS = {
    "name": _S.sort,
    "people": _S.people,
    "occupation": _S.occupation,
    "honor": _S.honor,
    "tags": _S.marks,
    "age": unindexed(_S.number),
    "state": _S.state,
}
_BY_ID = SUMMARY.where(_S.id == KEY)
_BY_IDS = SUMMARY.where(_S.id.in_(select(func.json_each(bindparam("ids")).table_valued("value").c.value)))
_BINNED = SUMMARY.where(_S.binned).order_by(_S.number.desc())
_SECRETS = SUMMARY.where(_S.secret, ~_S.binned)
_SECRET_TITLES = _SECRETS.with_only_columns(_S.id, _S.title)
_SECRETS_BY_CHOICE = _SECRETS.where(_S.state != "planned", _S.kind.in_(bindparam("kinds"))).limit(MOST)
_TABLES = SUMMARY.where(_S.rollable, ~_S.binned).order_by(_S.sort)
_NAMED = SUMMARY.where(or_(_S.key == KEY, _S.also == KEY)).order_by(_S.binned, _S.number)
_KEYS = select(_S.key, _S.also).where(_S.id == KEY)
_TAGS = select(_S.tags).where(~_S.binned, _S.kind.in_(bindparam("kinds"))).distinct()
_MENTIONED = mentions.join(summaries, _S.number == mentions.c.source)
_NAMING = select(_S.id).select_from(_MENTIONED).where(mentions.c.key == KEY).distinct()
_IN_THE_OPEN = and_(mentions.c.private == 0, ~_S.secret)
_NAMED_IN_SECRET = _NAMING.where(~_S.binned, ~_IN_THE_OPEN).limit(1)
_MENTIONS = (
    SUMMARY.select_from(_MENTIONED)
    .where(mentions.c.key == KEY, ~unindexed(_S.binned), _S.id != bindparam("id"))
    .where(
        func.iif(mentions.c.mark == "", bindparam("holds_the_name"), func.instr(bindparam("id"), mentions.c.mark) == 1)
    )
    .group_by(mentions.c.source)
    .order_by(mentions.c.source.desc())
    .limit(MOST)
)
_OPEN_MENTIONS = _MENTIONS.where(_IN_THE_OPEN, first_of_a_band(secrets=False))
_ALL_MENTIONS = _MENTIONS.where(first_of_a_band(secrets=True))
_RELATIONS = select(relations).order_by(relations.c.id)
_RELATIONS_OF = _RELATIONS.where(or_(relations.c.source == KEY, relations.c.target == KEY))
_TIES = _RELATIONS.where(relations.c.role == TIE)
_LINKING = _RELATIONS.where(func.instr(relations.c.data, "[[") > 0)
_DAY = entries.c.details["day"].as_integer()
DATED_KINDS = ("event", "session")
_DATED = (
    select(entries.c.id, _DAY.label("day"))
    .where(entries.c.kind.in_(DATED_KINDS), _DAY.is_not(None))
    .order_by(_DAY, entries.c.position)
)
_LABEL = relations.c.data["label"].as_string()
_LABELS = select(_LABEL).where(relations.c.role == TIE).group_by(_LABEL).order_by(func.count().desc()).limit(20)


@lru_cache(maxsize=200)
def _listing(
    kinds: tuple[str, ...], states: tuple[str, ...], words: int, order: str, descending: bool, secrets: bool
) -> Select[Any]:
    """Its parameters are "tag" and "word0" onwards."""
    tests: list[ColumnElement[bool]] = [~_S.binned, _S.kind.in_(kinds), *([_S.state.in_(states)] if states else [])]
    row = _S.facts + _S.marks if secrets else _S.facts
    tests += [func.instr(row, bindparam(f"word{number}")) > 0 for number in range(words)]
    tests += [or_(bindparam("tag") == "", func.instr(_S.marks, bindparam("tag")) > 0)] if secrets else [~_S.secret]
    order = "state" if order == "tags" and not secrets else order
    ordering = [ORDERS[order].desc() if descending else ORDERS[order], *([] if order == "name" else [_S.sort])]
    # As one text, which for ten thousand is several times quicker than row by row.
    return select(func.group_concat(select(_S.id).where(*tests).order_by(*ordering).subquery().c.id))


@lru_cache(maxsize=2)
def _bands(secrets: bool) -> Select[Any]:
    band = _S[_band_column(secrets)]
    members = select(_S.id, band.label("band")).where(band > "").order_by(band, _S.sort).subquery()
    return select(func.group_concat(members.c.id)).group_by(members.c.band).having(func.count() > 1)


def _with_ends(found: Iterable[Relation], summary: Callable[[str], Summary | None]) -> list[Bond]:
    ends = ((relation, summary(relation.source), summary(relation.target)) for relation in found)
    return [Bond(one, a, b) for one, a, b in ends if a and b and not (a.binned or b.binned)]


class Catalogue:
    """Where `secrets` is false, nothing secret is given, counted or matched."""

    def __init__(self, database: Database, cache: ReadCache) -> None:
        self._database, self._cache = database, cache

    def select(self, query: Executable, /, **values: object) -> list[Summary]:
        """`query` has grown from SUMMARY."""
        rows = self._database.rows(query, **values)
        for row in rows:
            row["tags"] = tuple(row["tags"])
        return [Summary(**row) for row in rows]

    def summary(self, record_id: str) -> Summary | None:
        """Even one in the bin."""
        return self._cache.get(
            "each of summaries", record_id, lambda: next(iter(self.select(_BY_ID, key=record_id)), None)
        )

    def summaries(self, record_ids: tuple[str, ...], kinds: Iterable[str]) -> Mapping[str, Summary]:
        """By id, for more than can be kept one by one. They are all of those kinds."""

        def read() -> dict[str, Summary]:
            return {one.id: one for one in self.select(_BY_IDS, ids=json.dumps(record_ids))}

        return self._cache.get_of([f"listed/{kind}" for kind in kinds], record_ids, read)

    def read_ahead(self, record_ids: Sequence[str]) -> None:
        """The summaries of the rows in view, in one query."""
        if missing := [key for key in record_ids if not self._cache.has("each of summaries", key)]:
            for summary in self.select(_BY_IDS, ids=json.dumps(missing)):
                self._cache.put("each of summaries", summary.id, summary)

    def listed(
        self,
        kinds: Iterable[str],
        *,
        secrets: bool,
        typed: str = "",
        tag: str = "",
        states: Sequence[str] = (),
        order: str = "name",
        descending: bool = False,
    ) -> Sequence[str]:
        """The ids of those with `tag`, in one of `states`, and with every word typed somewhere in their row."""
        words = {f"word{number}": word for number, word in enumerate(plainly(typed).split()[:20])}
        kinds = tuple(kinds)
        query = _listing(kinds, tuple(states), len(words), order, descending, secrets)

        def read() -> list[str]:
            ids = self._database.value(query, tag=f"\n{plainly(tag)}\n" if tag else "", **words)
            return ids.split(",") if ids else []

        return read() if words else self._cache.get_of([f"listed/{kind}" for kind in kinds], (query, tag), read)

    def bands(self, *, secrets: bool) -> Mapping[str, tuple[str, ...]]:
        """For each NPC who is in a band, the ids of all its members, by name."""

        def read() -> dict[str, tuple[str, ...]]:
            bands = (tuple(ids.split(",")) for ids in self._database.column(_bands(secrets)))
            return {key: band for band in bands for key in band}

        return self._cache.get("listed/npc", ("bands", secrets), read)

    def tags(self, kinds: Iterable[str]) -> Sequence[str]:
        def read() -> list[str]:
            found = {plainly(tag): tag for tags in self._database.column(_TAGS, kinds=wanted) for tag in tags}
            return [found[key] for key in sorted(found)]

        wanted = tuple(kinds)
        return self._cache.get("tags", wanted, read)

    def days(self) -> Mapping[str, int]:
        """By id, those of all the events and sessions that have one, the earliest first."""

        def read() -> dict[str, int]:
            return {row["id"]: row["day"] for row in self._database.rows(_DATED)}

        return self._cache.get_of([f"every/{kind}" for kind in DATED_KINDS], _DATED, read)

    def in_the_bin(self) -> list[Summary]:
        return self.select(_BINNED)

    def tables(self) -> list[Summary]:
        """The entries that are tagged as tables to roll on, or are mostly a list."""
        return self.select(_TABLES)

    def secret_titles(self) -> Mapping[str, str]:
        """By id."""

        def read() -> dict[str, str]:
            return {row["id"]: row["title"] for row in self._database.rows(_SECRET_TITLES)}

        return self._cache.get("as they are", _SECRET_TITLES, read)

    def secrets_by_choice(self, most: int = -1) -> Sequence[Summary]:
        """Among the NPCs and the entries that the Journal lists. A planned session is secret until it is played."""
        kinds = ["npc", *(kind.key for kind in KINDS.values() if kind.listed)]
        return self._cache.get("secrets", most, lambda: self.select(_SECRETS_BY_CHOICE, kinds=kinds, most=most))

    def resolve(self, link: Link) -> Summary | None:
        """The oldest of that name, unless the link has a mark. One in the bin is given only for want of another."""
        named = self._cache.get("named", key := link.key, lambda: self.select(_NAMED, key=key))
        return next((one for one in named if link.mark and one.id.startswith(link.mark)), named[0] if named else None)

    def link_to(self, summary: Summary) -> Link:
        """The shortest link that leads to it."""
        name = linkable(summary.title)
        names = [name.partition(":")[0], name] if summary.kind == "session" else [name]
        plain = (link for link in map(Link, names) if (found := self.resolve(link)) and found.id == summary.id)
        return next(plain, Link(name, summary.id[:MARK_LENGTH]))

    def veils(self, texts: Iterable[str]) -> Veils:
        """What players would read in place of each link, if it were to a secret."""
        ends = {link: self.resolve(link) for text in texts for link in set(links_in(text))}
        return {link: veil_for(link, summary) for link, summary in ends.items() if summary}

    def naming(self, keys: Iterable[str]) -> list[str]:
        """The ids of all that have a link by one of these keys, in the bin or not."""
        return list(dict.fromkeys(found for key in keys for found in self._database.column(_NAMING, key=key)))

    def is_named_in_secret(self, link: Link) -> bool:
        """Whether any text that players cannot read has this link."""
        return self._database.value(_NAMED_IN_SECRET, key=link.key) is not None

    def mentions_of(self, summary: Summary, *, secrets: bool, most: int = -1) -> list[Summary]:
        """Whatever links to it, the newest first."""
        found: dict[str, Summary] = {}
        for key in filter(None, (self._database.row(_KEYS, key=summary.id) or {}).values()):
            holder = self.resolve(Link(key))
            values = {"id": summary.id, "holds_the_name": holder is not None and holder.id == summary.id, "most": most}
            found |= {
                one.id: one for one in self.select(_ALL_MENTIONS if secrets else _OPEN_MENTIONS, key=key, **values)
            }
        return list(found.values())

    def relations(self, record_id: str | None = None) -> list[Relation]:
        return self._relations(_RELATIONS_OF if record_id else _RELATIONS, key=record_id)

    def relations_with_links(self) -> list[Relation]:
        return self._relations(_LINKING)

    def _relations(self, query: Executable, **values: object) -> list[Relation]:
        with self._database.decoding():
            return list(map(Relation.model_validate, self._database.rows(query, **values)))

    def bonds(self, record_id: str, role: str = TIE) -> tuple[Bond, ...]:
        """Its own first, then those to it. One with an end in the bin waits there with it."""
        own = (
            one
            for one in self._cache.get("relations", record_id, lambda: self.relations(record_id))
            if one.role == role
        )
        return tuple(sorted(_with_ends(own, self.summary), key=lambda bond: (bond.source.id != record_id, bond.words)))

    def ties(self) -> list[Bond]:
        found = self._cache.get("relations", ("all", TIE), lambda: self._relations(_TIES))
        ends = self.select(_BY_IDS, ids=json.dumps([end for tie in found for end in (tie.source, tie.target)]))
        return _with_ends(found, {one.id: one for one in ends}.get)

    def parts(self, record_id: str, role: str) -> list[Bond]:
        """Its own of that role, in their order."""
        own = (bond for bond in self.bonds(record_id, role) if bond.source.id == record_id)
        return sorted(own, key=lambda bond: bond.relation.order)

    def tie_labels(self) -> list[str]:
        return self._database.column(_LABELS)
