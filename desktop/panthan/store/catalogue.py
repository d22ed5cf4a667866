"""Lists, links and ties, read from the index without building a single character or entry."""

import json
from collections.abc import Iterable, Sequence

from panthan.model.entry import Bond, Summary, Tie
from panthan.model.links import MARK_LENGTH, Link, linkable, links_in, veil_for
from panthan.model.views import Veils
from panthan.rules.words import plainly
from panthan.store.database import Database
from panthan.store.read_cache import ReadCache

_COLUMNS = ", ".join(f"t.{name}" for name in Summary._fields)
ORDERS = {
    "name": "sort {0}",
    "people": "people {0}, sort",
    "occupation": "occupation {0}, sort",
    "honor": "honor {0}, sort",
    "tags": "marks {0}, sort",
    "age": "+number {0}",
    "open": "state {0}, sort",
}


class Catalogue:
    """Wherever `gm` is false, nothing secret is given, counted or matched."""

    def __init__(self, database: Database, cache: ReadCache) -> None:
        self._database, self._cache = database, cache

    def select(self, rest: str, *parameters: object) -> list[Summary]:
        """`rest` is SQL of our own, about the table `t`."""
        rows = self._database.rows(f"SELECT {_COLUMNS} FROM {rest}", *parameters)
        for row in rows:
            row.update(tags=tuple(json.loads(row["tags"])), secret=bool(row["secret"]), binned=bool(row["binned"]))
        return [Summary(**row) for row in rows]

    def summary(self, record_id: str) -> Summary | None:
        """Even one in the bin."""
        return self._cache.get(
            "things", record_id, lambda: next(iter(self.select("things t WHERE id = ?", record_id)), None)
        )

    def listed(
        self,
        kinds: Sequence[str],
        *,
        gm: bool,
        typed: str = "",
        tag: str = "",
        states: Sequence[str] = (),
        order: str = "name",
        descending: bool = False,
    ) -> Sequence[str]:
        """The ids of those with `tag`, in one of `states`, and with every word typed somewhere in their row."""
        words = plainly(typed).split()[:20]
        tests = [f"binned = 0 AND kind IN ({', '.join('?' * len(kinds))})", *["NOT secret"] * (not gm)]
        tests += [f"state IN ({', '.join('?' * len(states))})"] if states else []
        tests += [f"instr({'facts || marks' if gm else 'facts'}, ?)"] * len(words) + ["instr(marks, ?)"] * bool(tag)
        values = (*kinds, *states, *words, *([f"\n{plainly(tag)}\n"] if tag else []))
        ordering = ORDERS[order].format("DESC" if descending else "")
        query = f"SELECT group_concat(id) FROM (SELECT id FROM things WHERE {' AND '.join(tests)} ORDER BY {ordering})"

        def read() -> list[str]:
            ids = self._database.value(query, *values)
            return ids.split(",") if ids else []

        return self._cache.get("things", (query, values), read) if not words else read()

    def tags(self, kinds: Sequence[str]) -> Sequence[str]:
        def read() -> list[str]:
            query = f"SELECT DISTINCT tags FROM things WHERE binned = 0 AND kind IN ({', '.join('?' * len(kinds))})"
            found = {plainly(tag): tag for row in self._database.rows(query, *kinds) for tag in json.loads(row["tags"])}
            return [found[key] for key in sorted(found)]

        return self._cache.get("tags", tuple(kinds), read)

    def in_the_bin(self) -> list[Summary]:
        return self.select("things t WHERE binned = 1 ORDER BY number DESC")

    def resolve(self, link: Link) -> Summary | None:
        """The oldest of that name, unless the link has a mark. One in the bin is given only for want of another."""
        found = self.select(
            "things t WHERE key = ? OR also = ? ORDER BY ? != '' AND instr(id, ?) = 1 DESC, binned, number LIMIT 1",
            *(link.key, link.key, link.mark, link.mark),
        )
        return found[0] if found else None

    def link_to(self, summary: Summary) -> Link:
        """The shortest link that leads to it."""
        name = linkable(summary.title)
        names = [name.partition(":")[0], name] if summary.kind == "session" else [name]
        plain = (link for link in map(Link, names) if (found := self.resolve(link)) and found.id == summary.id)
        return next(plain, Link(name, summary.id[:MARK_LENGTH]))

    def veils(self, texts: Iterable[str], *, known_too: bool = False) -> Veils:
        """`known_too` adds the links that are not veiled today, but may have been once."""
        ends = {link: self.resolve(link) for text in texts for link in set(links_in(text))}
        return {
            link: veil_for(link, summary) for link, summary in ends.items() if summary and (summary.secret or known_too)
        }

    def naming(self, keys: Iterable[str]) -> list[str]:
        """The ids of all that have a link by one of these keys, in the bin or not."""
        query = "SELECT DISTINCT id FROM mentions m JOIN things ON number = source WHERE m.key = ?"
        return list(dict.fromkeys(row["id"] for key in keys for row in self._database.rows(query, key)))

    def mentions_of(self, summary: Summary, *, gm: bool, most: int = -1) -> list[Summary]:
        """Whatever links to it, the newest first."""
        found: dict[str, Summary] = {}
        (row,) = self._database.rows("SELECT key, also FROM things WHERE id = ?", summary.id)
        for key in filter(None, row.values()):
            holder = self.resolve(Link(key))
            marked = "iif(mark = '', ?, instr(?, mark) = 1)"
            sources = self.select(
                f"mentions m CROSS JOIN things t ON number = source WHERE m.key = ? AND {marked} AND NOT binned "
                f"AND t.id != ? {'' if gm else 'AND NOT (private OR secret)'} GROUP BY source ORDER BY source DESC "
                "LIMIT ?",
                *(key, holder is not None and holder.id == summary.id, summary.id, summary.id, most),
            )
            found |= {source.id: source for source in sources}
        return list(found.values())

    def ties(self, record_id: str | None = None) -> list[Tie]:
        which, values = ("WHERE source = ? OR target = ?", [record_id] * 2) if record_id else ("", [])
        return [Tie(**row) for row in self._database.rows(f"SELECT * FROM ties {which} ORDER BY label, id", *values)]

    def bonds(self, record_id: str) -> tuple[Bond, ...]:
        """Its own ties first, then those to it. A tie with an end in the bin waits there with it."""
        ends = ((tie, self.summary(tie.source), self.summary(tie.target)) for tie in self.ties(record_id))
        bonds = [
            Bond(tie, one, other) for tie, one, other in ends if one and other and not (one.binned or other.binned)
        ]
        return tuple(sorted(bonds, key=lambda bond: (bond.source.id != record_id, bond.words)))

    def tie_labels(self) -> list[str]:
        query = "SELECT label FROM ties GROUP BY label ORDER BY count(*) DESC LIMIT 20"
        return [row["label"] for row in self._database.rows(query)]
