"""The monkey's steps: clicks through the window, and keys to whatever has the focus."""

import time
from collections import Counter
from contextlib import suppress

from PySide6.QtCore import QEvent, QPoint, Qt, QThread, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QMenu
from shiboken6 import isValid

from panthan.errors import Refusal
from panthan.store.opening import open_campaign
from tests.ui.monkey import sight
from tests.ui.monkey.meddling import MEDDLINGS

LEFT, RIGHT, PLAIN = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.KeyboardModifier.NoModifier
_TEXTS = ("a pt 1", "2 goons", "6 5 1", "3", " ", "[[Ko", "é火 ", "<b>&x", "# T, p", "0", "-1", "**b", "999999")
_KEYS = ("Return", "Return", "Space", "Esc", "Tab", "Tab", "Shift+Tab", "Up", "Down", "Left", "Right", "Del")
_KEYS += ("Backspace", "Home", "End", "PgDown", "Ctrl+A", "Ctrl+C", "Ctrl+X", "Ctrl+V", "Ctrl+Return", "Menu")
#: A timer with this interval goes off only when the monkey waits.
_HELD = 10**9


class Monkey:
    def __init__(self, window, home, dice, faults):
        """`home` is the campaign that it goes back to."""
        self.window, self.home, self.dice, self.faults = window, home, dice, faults
        self.trail, self.pages, self.dialogs = [], Counter(), set()
        self._steps = 0
        self._tried = Counter()
        self._pressed, self._held = [], []
        self._stayed = 0
        self._seeded = self._typed_in = None

    def play(self, steps):
        self._steps = steps
        self._settle()
        while not self._finished:
            self._step()

    @property
    def _finished(self):
        return bool(self.faults) or len(self.trail) >= self._steps

    def _step(self):
        """A dialog or a menu may run an event loop of its own, and then the next steps are taken from inside it."""
        level = QThread.currentThread().loopLevel()

        def go_on():
            if QThread.currentThread().loopLevel() > level:
                self._settle()
                if not self._finished:
                    self._step()
                elif blocking := QApplication.activePopupWidget() or QApplication.activeModalWidget():
                    blocking.close()

        inside = QTimer(interval=0)
        inside.timeout.connect(go_on)
        inside.start()
        try:
            self._choose()()
        finally:
            inside.stop()
        self._settle()

    def _choose(self):
        if not self.window.isVisible():
            return self._come_home
        if QApplication.activePopupWidget():
            weights = {self._click: 8, self._key: 2, self._type: 1, self._escape: 1, self._meddle: 0.2}
        else:
            weights = {self._click: 50, self._right_click: 2, self._double_click: 4, self._drag: 4, self._key: 12}
            weights |= {self._type: 3, self._shortcut: 4, self._wait: 2, self._meddle: 2}
            if sight.is_text_field(QApplication.focusWidget()):
                weights |= {self._type: 50, self._enter: 20}
            if self._front is not self.window:
                weights |= {self._escape: 7, self._enter: 7}
            else:
                weights |= {self._undo_or_redo: 6, self._turn_page: self._stayed / 4, self._open_menu: 2.5}
                workspace = self.window.workspace
                at_home = workspace and workspace.gm and workspace.campaign.path == self.home
                weights[self._come_home] = 0 if at_home else 6
        return self.dice.choices(list(weights), list(weights.values()))[0]

    @property
    def _front(self):
        if blocking := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            return blocking
        others = [top for top in sight.open_windows() if isinstance(top, QDialog)]
        return min(others, key=sight.name_of, default=self.window)

    @property
    def _place(self):
        return self.window.shell.route if self.window.shell else "welcome"

    def _note(self, words):
        where = self._place.partition("/")[0] if self._front is self.window else type(self._front).__name__
        self.trail.append(f"{len(self.trail) + 1}. {where}: {words}")

    def _settle(self):
        self._hold_timers()
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self._wait_for_work()
        front, workspace = self._front, self.window.workspace
        # Without a window manager, nothing gives the keyboard back when a dialog closes.
        if front.isVisible() and not QApplication.activePopupWidget() and QApplication.activeWindow() is not front:
            front.activateWindow()
            QApplication.processEvents()
        self._hold_timers()
        if workspace and workspace is not self._seeded:
            self._seeded = workspace
            workspace.dice.seed(self.dice.random())
        if isinstance(front, QDialog):
            self.dialogs.add(type(front).__name__)
        elif workspace:
            self.pages[type(self.window.shell.page).__name__] += 1
            self._stayed += 1

    def _hold_timers(self):
        for timer in self.window.findChildren(QTimer):
            if 0 < timer.interval() < _HELD:
                timer.setInterval(_HELD)

    def _wait_for_work(self):
        patience = time.monotonic() + 60
        while self.window.workspace and self.window.workspace.worker.busy:
            time.sleep(0.005)
            QApplication.processEvents()
            if time.monotonic() > patience:
                raise TimeoutError("The worker has been busy for a minute.")

    def _aim(self):
        """A control, and a point in it. Those on the page, and those tried least, are the likeliest."""
        front, shell = self._front, self.window.shell
        if front is self.window and self.dice.random() < 0.05:
            front = self.dice.choice(sorted(sight.open_windows(), key=sight.name_of))
        found = sight.controls(front)
        if isinstance(front, QMenu) or not found or (QApplication.activePopupWidget() and front.inherits("QListView")):
            return front, sight.point_in(front, self.dice)
        where = type(shell.page if shell and front is self.window else front).__name__
        names = [(where, sight.name_of(control)) for control in found]
        alike, weights = Counter(names), []
        for control, name in zip(found, names, strict=True):
            at_hand = front is not self.window or not shell or shell.page.isAncestorOf(control)
            weights.append((1 if at_hand else 0.12) / alike[name] ** 0.7 / (1 + self._tried[name]) ** 0.5)
        (chosen,) = self.dice.choices(range(len(found)), weights)
        self._tried[names[chosen]] += 1
        sight.bring_into_view(found[chosen])
        return found[chosen], sight.point_in(found[chosen], self.dice)

    def _handle_of(self, widget):
        # PySide takes a handle for deleted as soon as Python lets go of its window.
        self._held.append(widget.window())
        return self._held[-1].windowHandle()

    def _mouse(self, words, send, button):
        control, point = self._aim()
        self._note(f"{words} {sight.name_of(control)} at {point.x()}, {point.y()}")
        send(self._handle_of(control), button, PLAIN, point)

    def _click(self):
        self._mouse("click", QTest.mouseClick, LEFT)

    def _right_click(self):
        self._mouse("right-click", QTest.mouseClick, RIGHT)

    def _double_click(self):
        self._mouse("double-click", QTest.mouseDClick, LEFT)

    def _drag(self):
        control, start = self._aim()
        end = sight.point_in(control, self.dice) + QPoint(self.dice.choice((0, 0, 0, -300, 300)), 0)
        end = sight.kept_inside(control.window(), end)
        self._note(f"drag in {sight.name_of(control)} from {start.x()}, {start.y()} to {end.x()}, {end.y()}")
        handle = self._handle_of(control)
        QTest.mousePress(handle, LEFT, PLAIN, start)
        for point in ((start + end) / 2, end):
            if isValid(handle):
                QTest.mouseMove(handle, point)
        QTest.mouseRelease(handle if isValid(handle) else self.window.windowHandle(), LEFT, PLAIN, end)

    @property
    def _keyboard(self):
        return QApplication.focusWindow() or self._handle_of(self._front)

    def _press(self, keys):
        self._note(f"press {keys} in {sight.name_of(QApplication.focusWidget() or self._front)}")
        combination = QKeySequence(keys)[0]
        # The press may destroy the window that it went to.
        for send in (QTest.keyPress, QTest.keyRelease):
            if keyboard := self._keyboard:
                send(keyboard, combination.key(), combination.keyboardModifiers())

    def _key(self):
        self._press(self.dice.choice(_KEYS))

    def _escape(self):
        self._press("Esc")

    def _undo_or_redo(self):
        self._press(self.dice.choice(("Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z")))

    def _shortcut(self):
        self._press(self.dice.choice(sight.shortcuts(self._front) or _KEYS))

    def _open_menu(self):
        bar = self.window.menuBar()
        point = sight.point_in(bar, self.dice)
        self._note(f"click the menu bar at {point.x()}, {point.y()}")
        QTest.mouseClick(self.window.windowHandle(), LEFT, PLAIN, point)

    def _turn_page(self):
        """By the rail, to the page that it has gone to least."""
        self._stayed = 0
        rail = self.window.shell.rail.buttons if self.window.shell else {}
        if not (stops := [place for place, button in rail.items() if button.isEnabled() and button.isVisible()]):
            self._click()
            return
        place = min(self.dice.sample(stops, len(stops)), key=lambda place: self._tried[place])
        self._tried[place] += 1
        self._note(f"click {place} in the rail")
        QTest.mouseClick(self.window.windowHandle(), LEFT, PLAIN, sight.point_in(rail[place], self.dice))

    def _type(self):
        field, text = QApplication.focusWidget(), self.dice.choice(_TEXTS)
        self._note(f"type “{text}” in {sight.name_of(field or self._front)}")
        # The list of names that a field offers leaves the keys to it. Any other popup takes them.
        popup = QApplication.activePopupWidget()
        guarded = sight.is_text_field(field) and (not popup or popup.inherits("QListView"))

        def send():
            for letter in text:
                key = Qt.Key(ord(letter.upper())) if letter.isascii() else Qt.Key.Key_unknown
                for action in (QTest.KeyAction.Press, QTest.KeyAction.Release):
                    if keyboard := self._keyboard:
                        QTest.sendKeyEvent(action, keyboard, key, letter, PLAIN)

        if not guarded:
            send()
            return
        before = self._place, QApplication.activeModalWidget()
        steps = self._watching(field, send)
        if others := [step.label for step in steps if not step.typing]:
            self.faults.append(f"Typing in a text field did something else: {others}")
        # In a row of real dice, a space goes on to the next field.
        focused = QApplication.focusWidget()
        kept = focused is field or (" " in text and hasattr(field, "passed") and type(focused) is type(field))
        if (self._place, QApplication.activeModalWidget()) != before or not kept:
            self.faults.append("Typing in a text field took the focus from it.")

    def _enter(self):
        """On a page, Enter in a text field enters that line and no more. In a dialog it is OK, as anywhere."""
        field = QApplication.focusWidget()
        if self._front is not self.window or not sight.is_text_field(field) or not self.window.shell:
            self._press("Return")
        elif not self.window.shell.page.isAncestorOf(field):
            # The search box runs commands.
            self._press("Return")
        else:
            steps = [step.label for step in self._watching(field, lambda: self._press("Return")) if not step.typing]
            if len(steps) > 1:
                self.faults.append(f"Enter in a text field did more than one thing: {steps}")
            if isinstance(QApplication.focusWidget(), QAbstractButton) and self._front is self.window:
                self.faults.append("After Enter in a text field, the next space would press a button.")

    def _watching(self, field, act):
        """The steps of the history that `act` makes. It is a fault if it presses a button."""
        workspace, steps = self.window.workspace, []
        if workspace and field is not self._typed_in:
            # What was left in another field is not this one's doing.
            workspace.settling.emit()
        self._typed_in = field
        for button in sight.controls(field.window()):
            if isinstance(button, QAbstractButton) and not button.property("watched"):
                button.setProperty("watched", True)
                button.pressed.connect(lambda name=sight.name_of(button): self._pressed.append(name))  # noqa: B008
        self._pressed.clear()
        listeners = workspace.campaign.listeners if workspace else []
        listeners.append(listener := lambda notice: steps.append(notice.step))
        act()
        QApplication.processEvents()
        listeners.remove(listener)
        if self._pressed:
            self.faults.append(f"A key in a text field pressed {self._pressed}")
        return [step for step in steps if step]

    def _wait(self):
        self._note("wait for every timer")
        for timer in self.window.findChildren(QTimer):
            if isValid(timer) and timer.isActive():
                if timer.isSingleShot():
                    timer.stop()
                timer.timeout.emit()

    def _meddle(self):
        """As another program would. The window may hear of it at once, or only after the next steps."""
        meddling, workspace = self.dice.choice(MEDDLINGS), self.window.workspace
        heard = self.dice.random() < 0.6
        self._note(f"another program: {meddling.__name__}, {'heard at once' if heard else 'not yet heard'}")
        if workspace:
            with suppress(Refusal), open_campaign(workspace.campaign.path) as other:
                meddling(other, self.dice, self._place)
            if heard:
                with suppress(Refusal):
                    workspace.campaign.look_for_other_writers()

    def _come_home(self):
        self._note("back to the monkey’s campaign, with its secrets")
        for other in sight.open_windows():
            if other is not self.window:
                other.close()
        workspace = self.window.workspace
        if workspace and not workspace.gm:
            self.window.toggle_secrets()
        else:
            self.window.open_paths([self.home])
            self.window.show()
