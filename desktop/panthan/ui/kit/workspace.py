"""The open campaign as pages see it: call a verb, hear of changes, go somewhere, say something."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Concatenate, ParamSpec, Protocol, TypeVar

from PySide6.QtCore import QObject, QRectF, QTimer, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from panthan.errors import Refusal, Replaced, Unreadable, Unwritable
from panthan.model.exhibit import Exhibit
from panthan.model.random_tables import Dealer
from panthan.progress import Progress
from panthan.rules.asks import Order
from panthan.store.campaign_file import Campaign, Notice
from panthan.store.reader import Audience
from panthan.store.records import Step
from panthan.ui.kit.reckoner import Reckoner
from panthan.ui.kit.worker import Worker, in_the_foreground

_P = ParamSpec("_P")
_T = TypeVar("_T")
LOOK_EVERY = 700


@dataclass(frozen=True)
class Message:
    text: str
    refusal: bool = False
    #: Buttons, by their words.
    offers: tuple[tuple[str, Callable[[], object]], ...] = ()


class HeldText(Protocol):
    """Typed text that waits for the user's choice. See disputes.py."""

    text: str
    message: Message

    def offer_in(self, workspace: "Workspace") -> None: ...

    def abandon(self) -> None: ...


class Workspace(QObject):
    changed = Signal(Notice)
    said = Signal(Message)
    going = Signal(str)
    #: With the route of a step that has been undone or redone.
    retraced = Signal(str)
    #: With an Order for the dice.
    ordered = Signal(object)
    #: With what to make up: a key of SOURCES, an entry's id, or nothing for the usual.
    improvising = Signal(str)
    #: The page is about to be left, or the campaign closed.
    leaving = Signal()
    players_wanted = Signal()
    hiding_wanted = Signal()
    #: With what the players' window is to show in place of the dice, or None.
    exhibiting = Signal(object)
    #: With the id of the map that the GM has in view, and which part of it.
    looking = Signal(str, QRectF)
    #: The page should be drawn again, though the file is as it was.
    outdated = Signal()
    #: The page should take the focus back.
    focus_wanted = Signal()
    #: The print stamps have changed.
    printed = Signal()
    #: What was under the pointer has been replaced, by another page for instance.
    shifted = Signal()
    #: Whatever has been typed but not yet saved must be saved now.
    settling = Signal()
    #: `unsaved` has changed.
    typing = Signal()
    #: The editors in `unsaved` are about to go, and this is their last chance.
    abandoning = Signal()
    #: Another program has written, and the page is about to show it.
    overtaken = Signal()
    #: `disputes` has changed.
    disputed = Signal()
    #: Another version has taken the file's place.
    replaced = Signal()
    #: The user wants to go on in a copy, since the file cannot be written.
    copy_wanted = Signal()
    #: With the path of a campaign whose backups the user wants to see.
    backups_wanted = Signal(object)
    #: One for as long as the program runs, so that hiding secrets does not shuffle the tables.
    dealer = Dealer()

    def __init__(self, campaign: Campaign, window: QWidget, *, gm: bool = True) -> None:
        super().__init__(window)
        self.campaign = campaign
        self.window = window
        self.personal = campaign.info().personal
        #: False while secrets are hidden. Hiding or showing them makes a new workspace, with new pages.
        self.gm = gm or self.personal
        #: Whatever a page shows comes from this, and is shown as it comes.
        self.reader = campaign.seen_by(Audience.GM if self.gm else Audience.PLAYERS)
        #: The pages that cannot be opened just now.
        self.shut: set[str] = set()
        self.at_table = False
        # The name of an earlier step could give a secret away, and so could taking it back.
        self._known_from = 0 if self.gm else campaign.last_step_id() + 1
        self.dice = Random()
        #: The editors that hold text which is not in the file yet.
        self.unsaved: set[QObject] = set()
        #: By owner and field, the typed texts that wait for the user's choice.
        self.disputes: dict[tuple[str, str], HeldText] = {}
        #: Those typed in an End session that was cancelled, by its number and the recap that the file had.
        self.unsent_recaps: dict[tuple[int, str], str] = {}
        self._warned = self._gone = False
        #: How many notices have named each table.
        self._writes = Counter[str]()
        campaign.guard.keep_shadow_copy()
        #: A page is about to be shown, so the one that is showing need not be drawn again.
        self.turning = False
        self.worker = Worker(window)
        self.reckoner = Reckoner(self)
        campaign.listeners.append(self._hear)
        self._watch = QTimer(self, interval=LOOK_EVERY)
        self._watch.timeout.connect(self._look)
        self._watch.start()

    def _hear(self, notice: Notice) -> None:
        self._writes.update(["outside"] if notice.changed is None else list(notice.changed))
        self.reckoner.give_way()
        if notice.cause == "outside":
            self.overtaken.emit()
        self.changed.emit(notice)

    def edition(self, *tables: str) -> int:
        """It grows with each notice that touches one of these, so a pane can tell that it is out of date."""
        return sum(self._writes[name] for name in ("outside", *tables))

    def call(self, verb: Callable[Concatenate[Campaign, _P], _T], *args: _P.args, **kwargs: _P.kwargs) -> _T:
        """Run a verb, after whatever was typed before it."""
        self.settling.emit()
        return verb(self.campaign, *args, **kwargs)

    def attempt(self, verb: Callable[Concatenate[Campaign, _P], object], *args: _P.args, **kwargs: _P.kwargs) -> bool:
        """The same, but a refusal is shown, and gives False."""
        try:
            self.call(verb, *args, **kwargs)
        except Refusal as refusal:
            self.refuse(refusal)
            return False
        return True

    @contextmanager
    def patiently(self, doing: str) -> Iterator[Progress]:
        """Around a long verb. Cancelling it is a refusal, which rolls it back."""
        with in_the_foreground(self.window, doing) as progress:
            yield progress

    def mark_unsaved(self, editor: QObject, unsaved: bool) -> None:
        (self.unsaved.add if unsaved else self.unsaved.discard)(editor)
        self._warned = False
        self.typing.emit()

    @property
    def all_saved(self) -> bool:
        return not (self.unsaved or self.disputes)

    def settle_for_closing(self, *, disputes_survive: bool = False) -> bool:
        """False if typed text could not be saved, so that the user sees why. Asked again, it lets them go."""
        if focused := self.window.focusWidget():
            focused.clearFocus()
        self.leaving.emit()
        self.settling.emit()
        safe = not self.unsaved if disputes_survive else self.all_saved
        may_close, self._warned = self._warned or safe, True
        if not (may_close or self.unsaved):
            self.say("A text of yours still waits for your answer. Close once more, and it is kept in a file.")
        return may_close

    def go(self, route: str) -> None:
        self.going.emit(route)

    def roll(self, order: Order) -> None:
        """Turn to the Table, set this roll up, and make it if the order says so."""
        self.ordered.emit(order)

    def refresh(self) -> None:
        self._writes["outside"] += 1
        self.outdated.emit()

    def exhibit(self, exhibit: Exhibit | None) -> None:
        self.exhibiting.emit(exhibit)

    def reserve(self, *controls: QWidget | QAction, when: bool = True) -> None:
        """Declare controls to be the GM's. They show `when` they are wanted, and never while secrets are hidden."""
        for control in controls:
            control.setVisible(when and self.gm)

    def reserved(self, words: str) -> str:
        """The same for an anchor or a hint inside a text."""
        return words if self.gm else ""

    def steps(self) -> tuple[Step | None, Step | None]:
        """Those that Undo and Redo would take."""
        undo, redo = (
            step if step and step.id >= self._known_from else None
            for step in (self.campaign.next_undo(), self.campaign.next_redo())
        )
        return undo, redo

    def say(self, text: str, *offers: tuple[str, Callable[[], object]]) -> None:
        self.said.emit(Message(text, offers=offers))

    def say_done(self, text: str, *offers: tuple[str, Callable[[], object]]) -> None:
        """Say what just happened, and offer to take it back."""
        self.say(text, *offers, ("Undo", self.undo))

    def refuse(self, refusal: Refusal, *offers: tuple[str, Callable[[], object]]) -> None:
        if isinstance(refusal, Replaced):
            self.replaced.emit()
        elif isinstance(refusal, Unwritable):
            offers = (("Save a copy…", self.copy_wanted.emit), *offers)
        elif isinstance(refusal, Unreadable):
            offers = (("Restore a backup…", partial(self.backups_wanted.emit, refusal.path)), *offers)
        self.said.emit(Message(str(refusal), refusal=True, offers=offers))

    def undo(self) -> None:
        self.attempt(partial(self._retrace, take=Campaign.undo, words="Undone"))

    def redo(self) -> None:
        self.attempt(partial(self._retrace, take=Campaign.redo, words="Redone"))

    def _retrace(self, campaign: Campaign, take: Callable[[Campaign], Step], words: str) -> None:
        self.turning = True
        try:
            step = take(campaign)
        finally:
            self.turning = False
        self.retraced.emit(step.route)
        self.say(f"{words}: {step.label}")

    def _look(self) -> None:
        was_gone, self._gone = self._gone, False
        try:
            self.campaign.look_for_other_writers()
        except Replaced:
            self.replaced.emit()
        except Unwritable as trouble:
            # Said once, not every second.
            self._gone = True
            if not was_gone:
                self.refuse(trouble)
        except Refusal:
            # The next action will report it, if it lasts.
            pass

    def stop_watching(self) -> None:
        self._watch.stop()

    def close(self) -> None:
        self.stop_watching()
        self.abandoning.emit()
        self.unsaved.clear()
        while self.disputes:
            self.disputes.popitem()[1].abandon()
        self.worker.stop()
        self.reckoner.stop()
        self.campaign.listeners.remove(self._hear)
