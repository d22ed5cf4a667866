"""Who is tied to whom, seen from one of them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from panthan.model.relation import Bond
from panthan.model.summary import Summary
from panthan.rules.words import plainly

MOST_PEOPLE = 150


@dataclass
class Branch:
    """Someone, and those who are nearest to the centre by way of them."""

    who: Summary
    #: Their ties with the one whose branch they are on.
    stem: list[Bond] = field(default_factory=list)
    twigs: list["Branch"] = field(default_factory=list)
    #: How many of those that they are tied to are left out.
    beyond: int = 0

    def __iter__(self) -> Iterator["Branch"]:
        yield self
        for twig in self.twigs:
            yield from twig


class Web:
    """The same ties give the same answers, in whatever order they come."""

    def __init__(self, bonds: Iterable[Bond]) -> None:
        self._bonds = sorted(bonds, key=lambda bond: (bond.words, bond.relation.id))
        self._people = {end.id: end for bond in self._bonds for end in (bond.source, bond.target)}
        self._between: dict[str, dict[str, list[Bond]]] = defaultdict(dict)
        for bond in self._bonds:
            self._between[bond.source.id].setdefault(bond.target.id, []).append(bond)
            self._between[bond.target.id].setdefault(bond.source.id, []).append(bond)

    def _by_name(self, keys: Iterable[str]) -> list[str]:
        return sorted(keys, key=lambda key: (plainly(self._people[key].called), key))

    def hubs(self, apart_from: str = "") -> list[Summary]:
        """Of each group that no tie joins to another, the one with most ties. The best tied come first."""
        seen, hubs = self._group_of(apart_from), []
        for key in sorted(self._by_name(self._people), key=lambda key: -len(self._between[key])):
            if key not in seen:
                hubs.append(self._people[key])
                seen |= self._group_of(key)
        return hubs

    def _group_of(self, key: str) -> set[str]:
        group, edge = {key}, {key}
        while edge := {other for one in edge for other in self._between[one]} - group:
            group |= edge
        return group

    def around(self, centre: Summary, steps: int) -> tuple[Branch, list[Bond]]:
        """The nearest people as a tree, by name, and the ties among them that run across it."""
        found = {centre.id: Branch(centre)}
        ring = [found[centre.id]]
        for _ in range(steps):
            for branch in ring:
                ties = self._between[branch.who.id]
                for key in self._by_name(ties.keys() - found.keys())[: MOST_PEOPLE - len(found)]:
                    found[key] = Branch(self._people[key], ties[key])
                    branch.twigs.append(found[key])
            ring = [twig for branch in ring for twig in branch.twigs]
        for key, branch in found.items():
            branch.beyond = len(self._between[key].keys() - found.keys())
        stems = {bond.relation.id for branch in found.values() for bond in branch.stem}
        among = (bond for bond in self._bonds if bond.source.id in found and bond.target.id in found)
        return found[centre.id], [bond for bond in among if bond.relation.id not in stems]
