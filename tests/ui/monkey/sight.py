"""Finding pages and controls by looking at the live widgets, so that new ones need not be named here."""

import re

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QShortcut
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QApplication,
    QHeaderView,
    QLabel,
    QLineEdit,
    QMenu,
    QMenuBar,
    QPlainTextEdit,
    QScrollArea,
    QTabBar,
    QWidget,
)


def all_pages(page):
    """The names of every kind of page that there is, given any one."""

    def leaves(kind):
        return {name for inner in kind.__subclasses__() for name in leaves(inner)} or {kind.__name__}

    return leaves(next(kind for kind in type(page).__mro__ if QWidget in kind.__bases__))


def is_text_field(widget):
    editable = isinstance(widget, QLineEdit | QPlainTextEdit) and not widget.isReadOnly()
    return editable and not isinstance(widget.parent(), QAbstractSpinBox)


def name_of(widget):
    """Alike for the same control in each row of a form."""
    words = widget.objectName() or widget.accessibleName() or widget.property("text") or ""
    return f"{type(widget).__name__} “{re.sub(r'[0-9]+', '', words).strip()[:30]}”"


def controls(widget):
    """All that shows in `widget`, and answers to the mouse."""
    found = []
    for child in widget.children():
        if isinstance(child, QWidget) and child.isVisible() and child.isEnabled() and not child.isWindow():
            if _answers(child) and child.width() > 1 and child.height() > 1:
                found.append(child)
            found += controls(child)
    return found


def _answers(widget):
    if isinstance(widget, QLabel) or widget.objectName() in ("qt_scrollarea_viewport", "qt_spinbox_lineedit"):
        return isinstance(widget, QLabel) and "<a " in widget.text()
    takes_focus = widget.focusPolicy() != Qt.FocusPolicy.NoFocus and not isinstance(widget, QScrollArea)
    own_clicks = "mousePressEvent" in vars(type(widget)) and widget.layout() is None
    return takes_focus or own_clicks or widget.inherits("QAbstractButton") or isinstance(widget, QHeaderView | QMenuBar)


def bring_into_view(widget):
    parent = widget.parentWidget()
    while parent:
        if isinstance(parent, QScrollArea):
            parent.ensureWidgetVisible(widget, 0, 0)
        parent = parent.parentWidget()


def point_in(widget, dice):
    """In its window's terms. Most often it is on an item or a link, if there are any."""
    inner = widget.viewport() if isinstance(widget, QAbstractScrollArea) else widget
    points = [QPoint(dice.randrange(inner.width() or 1), dice.randrange(inner.height() or 1)) for _ in range(30)]
    if isinstance(widget, QMenu | QMenuBar):
        points = [widget.actionGeometry(action).center() for action in widget.actions() if _offered(action)] or points
        dice.shuffle(points)
    elif isinstance(widget, QTabBar):
        points.sort(key=lambda point: widget.tabAt(point) < 0)
    elif isinstance(widget, QAbstractItemView):
        points.sort(key=lambda point: not widget.indexAt(point).isValid())
    elif hasattr(widget, "anchorAt") and dice.random() < 0.5:
        points.sort(key=lambda point: not widget.anchorAt(point))
    elif widget.inherits("QCheckBox") or widget.inherits("QRadioButton"):
        points = [QPoint(8, widget.height() // 2)]
    return kept_inside(widget.window(), inner.mapTo(widget.window(), points[0]))


def kept_inside(window, point):
    return QPoint(min(max(point.x(), 1), window.width() - 1), min(max(point.y(), 1), window.height() - 1))


def _offered(action):
    return action.isVisible() and action.isEnabled() and not action.isSeparator()


def shortcuts(window):
    """The keys that a menu or a page offers just now."""
    keys = [action.shortcut() for action in window.findChildren(QAction) if _offered(action)]
    keys += [shortcut.key() for shortcut in window.findChildren(QShortcut) if shortcut.parent().isVisible()]
    return sorted({key.toString() for key in keys} - {""})


def open_windows():
    return [top for top in QApplication.topLevelWidgets() if top.isVisible() and not top.inherits("QTipLabel")]
