"""The Journal page: the list of entries, beside one of them or the view of the next session."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu

from panthan.campaign import routes
from panthan.campaign.entry_views import entry_view_for
from panthan.model.entry import KINDS
from panthan.model.portrait import SUFFIXES
from panthan.rules.words import count, day_words
from panthan.ui.kit.page import Page
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.journal.forms.journal import Ui_Journal
from panthan.ui.parts import actions

#: How each kind is listed: the order, and whether it is reversed.
_ORDERS = {"": ("age", True), "session": ("name", True), "thread": ("open", False)}


class JournalPage(Page):
    """Its subject is "next", or an entry's id, which may go on with "#" and a heading, or "#?" and words to find."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_Journal()
        ui.setupUi(self)
        self._entry = self._heading = ""
        self._arriving = False
        ui.entry.bind(workspace)
        ui.coming.bind(workspace)
        ui.kinds.offer({"": "All"} | {kind: f"{kind.capitalize()}s" for kind in KINDS})
        ui.kinds.choose("")
        for signal in (ui.kinds.picked, ui.filter.textChanged, ui.tag.activated):
            signal.connect(self._show_list)
        ui.entries.chosen.connect(lambda key: workspace.go(routes.entry(key)))
        ui.next.clicked.connect(lambda: workspace.go(routes.NEXT_SESSION))
        ui.chronicle.clicked.connect(lambda: workspace.go(routes.printing("chronicle")))
        menu = QMenu(self)
        menu.addAction("Session…", partial(actions.plan_session, workspace))
        for kind in KINDS[1:]:
            menu.addAction(kind.capitalize(), partial(actions.new_entry, workspace, kind))
        ui.add.setMenu(menu)
        ui.add.setVisible(workspace.gm)

    def enter(self, subject: str) -> None:
        super().enter(subject)
        self._entry, _, self._heading = subject.partition("#")
        self._arriving = True

    def take_focus(self) -> None:
        ui, view = self.ui, self.ui.entry.ui
        if self._heading.startswith("?") and (words := self._heading[1:].strip()):
            view.body.ui.reader.point_out(words) or view.notes.ui.reader.point_out(words)
        elif self._heading:
            for card in (view.body, view.notes):
                card.ui.reader.scrollToAnchor(self._heading.casefold())
        if ui.entries.hasFocus():
            return
        entry = None if ui.entry.isHidden() else ui.entry.entry_view.entry
        if entry and entry.title.startswith(f"New {entry.kind}") and not entry.body:
            view.title.setFocus()
            view.title.selectAll()
        else:
            (ui.entries if entry else ui.next).setFocus()

    def refresh(self) -> None:
        ui = self.ui
        entry_view = entry_view_for(self.campaign, self._entry, gm=self.workspace.gm, pictures=False)
        ui.entry.setVisible(entry_view is not None)
        ui.coming.setVisible(entry_view is None)
        if entry_view:
            ui.entry.show_entry_view(entry_view)
        else:
            ui.coming.refresh()
        if self._arriving and entry_view and ui.kinds.value not in ("", entry_view.entry.kind):
            ui.kinds.choose(entry_view.entry.kind)
        tags = self.campaign.catalogue.tags(KINDS) if self.workspace.gm else ()
        ui.tag.offer({"": "Any tag"} | {tag: tag for tag in tags}, ui.tag.value if ui.tag.value in tags else "")
        ui.tag.setVisible(bool(tags))
        self._show_list()
        if self._arriving:
            ui.entries.scrollTo(ui.entries.currentIndex())
        self._arriving = False

    def _show_list(self) -> None:
        ui, gm, catalogue, kind = self.ui, self.workspace.gm, self.campaign.catalogue, self.ui.kinds.value
        order, descending = _ORDERS.get(kind, ("name", False))
        keys = catalogue.listed(
            [kind] if kind else KINDS,
            gm=gm,
            typed=ui.filter.text(),
            tag=ui.tag.value,
            order=order,
            descending=descending,
        )
        ui.count.setText(count(len(keys), kind) if kind else count(len(keys), "entry", "entries"))
        empty = (
            "Sessions, places, factions, plot threads and notes belong here."
            + " New, at the top right, makes one." * gm
        )
        ui.entries.placeholder = "Nothing fits." if ui.filter.text() or ui.tag.value else empty
        ui.entries.show_rows(keys, self._row, self._entry)

    def _row(self, key: str) -> tuple[str, str]:
        summary = self.campaign.catalogue.summary(key)
        if summary is None:
            return "", ""
        session = self.campaign.find_session(key) if summary.kind == "session" else None
        about = summary.about.replace("Session", day_words(session.date)) if session else summary.about
        return summary.title, " · ".join((about, *(summary.tags if self.workspace.gm else ())))

    def take_files(self, paths: Sequence[Path]) -> bool:
        view, pictures = self.ui.entry.ui, [path for path in paths if path.suffix.lower() in SUFFIXES]
        if not (pictures and self.workspace.gm and self.ui.entry.isVisible()):
            return False
        on_notes = view.notes.rect().contains(view.notes.mapFromGlobal(self.cursor().pos()))
        for picture in pictures:
            (view.notes if on_notes else view.body).take_picture(picture)
        return True
