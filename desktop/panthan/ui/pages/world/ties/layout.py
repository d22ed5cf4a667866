"""Where everything goes in the picture of ties. The centre is at the origin, and branches spread to both sides.

Each branch has a band of the height to itself, so neither a name nor the label of a stem can lie on another.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate, product
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from panthan.model.relation import Bond
from panthan.model.web import Branch
from panthan.ui.pages.world.ties.routing import Ground, Line, curve

Role = Literal["centre", "name", "tag", "label"]
#: How wide these words are in the type of that role.
Measure = Callable[[str, Role], float]
#: Every length here is in ems.
_LONGEST = {"centre": 14, "name": 11.5, "tag": 11.5, "label": 11}
_CENTRE_FACE, _LABEL, _MARGIN = 6, 1.3, 0.7


class Size(NamedTuple):
    face: float
    pitch: float
    #: The name is beside the face, in one tag with it, and not under it.
    tag: bool


_SIZES = (
    Size(4.2, 14, False),
    Size(4.2, 9, False),
    Size(3.6, 6.4, False),
    Size(2.8, 4.9, False),
    Size(2.4, 3, True),
    Size(1.9, 2.2, True),
    Size(1.55, 1.7, True),
    Size(1.36, 1.44, True),
)


@dataclass(frozen=True)
class Figure:
    branch: Branch
    role: Role
    face: QRectF
    name: QRectF

    @property
    def key(self) -> str:
        return self.branch.who.id

    @property
    def words(self) -> str:
        who, beyond = self.branch.who, self.branch.beyond
        return f"{who.called} · {who.about}" + (f" · tied to {beyond:,} more" if beyond else "")

    @property
    def box(self) -> QRectF:
        return self.face.united(self.name)

    def port(self, side: float) -> QPointF:
        """Where a line leaves it, to the left or the right."""
        shape = self.box if self.role == "tag" else self.face
        return QPointF(shape.right() if side > 0 else shape.left(), shape.center().y())


@dataclass(frozen=True)
class Picture:
    #: By id. The centre comes first.
    figures: dict[str, Figure]
    lines: dict[str, Line]
    bounds: QRectF


def marks_of(branch: Branch) -> str:
    """What follows a name."""
    marks = {"· dead": branch.who.state == "dead", "· secret": branch.who.secret, f"+{branch.beyond}": branch.beyond}
    return " ".join(mark for mark, holds in marks.items() if holds)


def mark_of(bond: Bond) -> str:
    return "· secret" if bond.relation.secret else ""


class Layout:
    def __init__(self, root: Branch, across: Sequence[Bond], measure: Measure, em: float) -> None:
        self._root, self._across, self._measure, self._em = root, across, measure, em
        self._size = _SIZES[0]
        self._figures: dict[str, Figure] = {}
        self._lines: dict[str, Line] = {}
        self._heights: dict[str, float] = {}

    def width_wanted(self, height: float) -> float:
        return self._plant(QSizeF(0, height)).width()

    def picture(self, room: QSizeF) -> Picture:
        """As large as fits the room. If even the smallest does not, it is larger than the room."""
        self._plant(room)
        ground = Ground(self._em / 3, [one.box for one in self._figures.values()], self._lines.values())
        for bond in self._across:
            ends = self._ends(self._figures[bond.source.id], self._figures[bond.target.id])
            self._lines[bond.relation.id] = ground.cross(bond, *ends, self._label_size(bond))
        return Picture(dict(self._figures), dict(self._lines), self._bounds())

    def labels_for(self, picture: Picture, lines: Sequence[Line]) -> dict[str, QRectF]:
        """Places for the labels of these that found no room, once everything else has faded."""
        ends = [picture.figures[end].box for line in lines for end in line.ends]
        ground = Ground(self._em / 3, ends + [line.label for line in lines if line.label], ())
        found = {line.key: line.label for line in lines if line.label}
        # Between two close neighbours, a label has to stand off its line.
        for lift, line in product((0, -1.6, 1.6, -3.2, 3.2), lines):
            if line.key not in found:
                points = [point + QPointF(0, lift * self._em) for point in line.points]
                if box := ground.label_on(points, self._label_size(line.bond)):
                    found[line.key] = box
        return found

    def _ends(self, source: Figure, target: Figure) -> tuple[QPointF, QPointF]:
        start, end = source.face.center(), target.face.center()
        if not self._size.tag:
            return start, end
        if start.x() * end.x() > 0 and abs(start.x() - end.x()) < 8 * self._em:
            return source.port(start.x()), target.port(start.x())
        return source.port(end.x() - start.x()), target.port(start.x() - end.x())

    def _width(self, words: str, role: Role, marks: str) -> float:
        marked = self._measure(marks, "label") + 0.4 * self._em if marks else 0
        return min(self._measure(words, role), _LONGEST[role] * self._em) + marked + 0.8 * self._em

    def _label_size(self, bond: Bond) -> QSizeF:
        return QSizeF(self._width(bond.relation.label, "label", mark_of(bond)), _LABEL * self._em)

    def _bounds(self) -> QRectF:
        bounds = QRectF()
        for box in (*(one.box for one in self._figures.values()), *(line.bounds for line in self._lines.values())):
            bounds = bounds.united(box)
        margin = _MARGIN * self._em
        return bounds.adjusted(-margin, -margin, margin, margin)

    def _plant(self, room: QSizeF) -> QRectF:
        """Place the tree, and give its bounds."""
        for self._size in _SIZES:
            sides = self._sides()
            if max(map(self._height_of, sides)) + 2 * _MARGIN * self._em <= room.height():
                break
        tight = self._spread(sides, 0)
        columns = sum(max(map(_depth, side), default=0) for side in sides)
        spare = (room.width() - tight.width() - 2 * self._em) / max(columns, 1)
        return self._spread(sides, min(spare, (20 if self._size.tag else 6) * self._em)) if spare > 0 else tight

    def _sides(self) -> tuple[list[Branch], list[Branch]]:
        """The right and the left, as near as can be to the same height. They go round like a clock."""
        for branch in reversed(list(self._root)):
            own = max(self._size.pitch, (len(branch.stem) - 1) * self._stacking() + _LABEL + 0.1) * self._em
            self._heights[branch.who.id] = max(own, self._height_of(branch.twigs))
        twigs = self._root.twigs
        sums = list(accumulate(self._heights[twig.who.id] for twig in twigs))
        cut = 1 + min(range(len(sums)), key=lambda place: abs(2 * sums[place] - sums[-1] - 1), default=0)
        return twigs[:cut], twigs[cut:][::-1]

    def _stacking(self) -> float:
        return _LABEL + (0.1 if self._size.tag else 0.5)

    def _height_of(self, branches: Sequence[Branch]) -> float:
        return sum(self._heights[branch.who.id] for branch in branches)

    def _spread(self, sides: Sequence[list[Branch]], slack: float) -> QRectF:
        self._lines = {}
        centre = self._medallion(self._root, "centre", QPointF(), _CENTRE_FACE * self._em)
        self._figures = {centre.key: centre}
        for side, twigs in zip((1, -1), sides, strict=True):
            self._grow(centre, twigs, side, slack)
        return self._bounds()

    def _medallion(self, branch: Branch, role: Role, at: QPointF, side: float) -> Figure:
        face = _around(at, QSizeF(side, side))
        width, height = self._width(branch.who.called, role, marks_of(branch)), 2.1 if role == "centre" else 1.45
        name = QRectF(at.x() - width / 2, face.bottom() + (0.55 if role == "centre" else 0.3) * self._em, width, 0)
        name.setHeight(height * self._em)
        return Figure(branch, role, face, name)

    def _figure(self, branch: Branch, inner: QPointF, side: int, column: float) -> Figure:
        face = self._size.face * self._em
        if not self._size.tag:
            return self._medallion(branch, "name", inner + QPointF(side * column / 2, 0), face)
        width = self._width(branch.who.called, "tag", marks_of(branch))
        return Figure(
            branch,
            "tag",
            _around(inner + QPointF(side * face / 2, 0), QSizeF(face, face)),
            _around(inner + QPointF(side * (face + width / 2), 0), QSizeF(width, face)),
        )

    def _grow(self, parent: Figure, twigs: Sequence[Branch], side: int, slack: float) -> None:
        if not twigs:
            return
        em, start, height = self._em, parent.port(side), self._height_of(twigs)
        labels = max(self._label_size(bond).width() for twig in twigs for bond in twig.stem) + 1.6 * em
        column = max(self._figure(twig, QPointF(), side, 0).box.width() for twig in twigs)
        edge = parent.box.right() if side > 0 else parent.box.left()
        if not self._size.tag and all(len(twig.stem) == 1 for twig in twigs):
            # A single label is level with the face, so a name can reach in under it.
            column = max(self._size.face * em, column - 2 * labels)
        top = start.y() - height / 2
        gap = min(0.5 * em + height / 14, 4 * em) if len(twigs) > 1 else 0.5 * em
        for twig in twigs:
            y = top + self._heights[twig.who.id] / 2
            top += self._heights[twig.who.id]
            # The first ring bows, as if it were round.
            bow = (2 * (y - start.y()) / height) ** 2 * 0.75 if parent.role == "centre" else 0
            fan = edge + side * (gap + slack * (1 - bow))
            figure = self._figure(twig, QPointF(fan + side * labels, y), side, column)
            self._figures[figure.key] = figure
            for place, bond in enumerate(twig.stem):
                level = y + (place - (len(twig.stem) - 1) / 2) * self._stacking() * em
                near, far = QPointF(fan, level), QPointF(fan + side * (labels - 0.8 * em), level)
                points = [*_swerve(start, near), *curve(near, (near + far) / 2, far), *_swerve(far, figure.port(-side))]
                label = _around(QPointF(fan + side * labels / 2, level), self._label_size(bond))
                outwards = bond.target.id == twig.who.id
                self._lines[bond.relation.id] = Line(bond, points if outwards else points[::-1], label)
            self._grow(figure, twig.twigs, side, slack)


def _depth(branch: Branch) -> int:
    return 1 + max(map(_depth, branch.twigs), default=0)


def _around(centre: QPointF, size: QSizeF) -> QRectF:
    return QRectF(centre - QPointF(size.width(), size.height()) / 2, size)


def _swerve(start: QPointF, end: QPointF) -> list[QPointF]:
    """Level at both ends."""
    middle = (start + end) / 2
    third = (end.x() - start.x()) / 3
    return curve(start, start + QPointF(third, 0), middle) + curve(middle, end - QPointF(third, 0), end)
