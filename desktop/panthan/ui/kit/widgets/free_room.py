"""Where something can float over a page without hiding a control."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import QAbstractButton, QPlainTextEdit, QScrollBar, QTabBar, QWidget

from panthan.ui.kit import theme

#: In pixels.
_EDGE, _GAP, _STEP = 8, 3, 8
#: In ems. A list, a map or a picture that is taller can spare a corner.
_TALLEST_CONTROL = 8


def controls_on(holder: QWidget, corner: QPoint, within: QRect) -> Iterator[QRect]:
    """As much of each as is in view. `corner` is the holder's, in the coordinates of `within`."""
    for child in holder.children():
        if not isinstance(child, QWidget) or child.isHidden() or child.isWindow():
            continue
        place = child.geometry().translated(corner)
        if (seen := place & within).isEmpty():
            continue
        if isinstance(child, QTabBar):
            yield QRect(place.topLeft(), child.sizeHint()) & seen
        elif isinstance(child, QAbstractButton) and child.height() > 2 * theme.em(_TALLEST_CONTROL):
            yield place.adjusted(0, 0, 0, -place.height() // 2) & seen
        elif _is_control(child):
            yield seen
        else:
            yield from controls_on(child, place.topLeft(), seen)


def _is_control(widget: QWidget) -> bool:
    if isinstance(widget, QAbstractButton | QPlainTextEdit | QScrollBar):
        return True
    return widget.focusPolicy() != Qt.FocusPolicy.NoFocus and widget.height() < theme.em(_TALLEST_CONTROL)


def lowest_free(size: QSize, area: QRect, taken: Sequence[QRect]) -> QRect | None:
    """The lowest place in `area` that touches nothing taken, in the middle or at the right if may be."""
    width, height = size.width(), size.height()
    first, last = area.left() + _EDGE, area.right() + 1 - _EDGE - width
    middle = (first + last) // 2
    for top in range(area.bottom() + 1 - _EDGE - height, area.top() - 1, -_STEP):
        level = [one for one in taken if one.intersects(QRect(area.left(), top, area.width(), height))]
        beside = (x for one in level for x in (one.right() + 1 + _GAP, one.left() - _GAP - width))
        for left in (middle, last, *sorted(beside, key=lambda left: abs(left - middle))):
            place = QRect(left, top, width, height)
            if first <= left <= last and not any(map(place.intersects, level)):
                return place
    return None
