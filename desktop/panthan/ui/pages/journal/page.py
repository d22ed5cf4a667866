"""The Journal page: the list of entries, beside one of them or the view of the next session."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu

from panthan.campaign import adventures, days, routes
from panthan.model.kinds import KINDS, kind_of, standing_alone
from panthan.model.kinds.adventure import SCENES
from panthan.model.links import flattened
from panthan.model.portrait import SUFFIXES
from panthan.model.views import EntryView
from panthan.rules.words import count, day_words
from panthan.store.campaign_file import Notice
from panthan.ui.kit import theme
from panthan.ui.kit.page import Page
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.journal.forms.journal import Ui_Journal
from panthan.ui.parts import actions

#: About how many rows of the list show at once.
_IN_VIEW = 12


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
        self._kinds = [kind.key for kind in KINDS.values() if kind.listed]
        ui.kinds.choose("")
        for signal in (ui.kinds.picked, ui.filter.textChanged, ui.tag.activated):
            signal.connect(self._show_list)
        ui.entries.chosen.connect(lambda key: workspace.go(routes.entry(key)))
        ui.next.clicked.connect(lambda: workspace.go(routes.NEXT_SESSION))
        ui.chronicle.clicked.connect(lambda: workspace.go(routes.printing("chronicle")))
        ui.make_known.clicked.connect(lambda: actions.make_known(workspace))
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._fill_menu)
        ui.add.setMenu(self._menu)
        workspace.reserve(ui.add)

    def _fill_menu(self) -> None:
        menu, workspace = self._menu, self.workspace
        menu.clear()
        menu.addAction(
            theme.icon(kind_of("session").icon, "text"), "Session…", partial(actions.plan_session, workspace)
        )
        menu.addAction(theme.icon("adventure", "text"), "Adventure", partial(actions.new_adventure, workspace))
        for kind in standing_alone():
            new = partial(actions.new_entry, workspace, kind.key)
            menu.addAction(theme.icon(kind.icon, "text"), kind.noun.capitalize(), new)

    def enter(self, subject: str) -> None:
        super().enter(subject)
        self._entry, _, self._heading = subject.partition("#")
        if adventure := adventures.adventure_of(self.campaign, self._entry):
            # A scene is read where it stands.
            scene = self.reader.summary(self._entry)
            self._entry, self._heading = adventure.id, self._heading or (scene.title if scene else "")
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
        if (
            entry
            and entry.title.startswith(f"New {kind_of(entry.kind).noun}")
            and not (entry.body or ui.entry.entry_view.parts.get(SCENES))
        ):
            view.title.setFocus()
            view.title.selectAll()
        else:
            (ui.entries if entry else ui.next).setFocus()

    def follow(self, notice: Notice) -> None:
        if notice.touches("summaries", "sessions"):
            self.refresh()
        elif notice.is_typing_in("entries") and (view := self.reader.entry_view(self._entry, pictures=False)):
            self.ui.entry.show_texts(view)
        else:
            self._show_entry()

    def _show_entry(self) -> EntryView | None:
        ui, entry_view = self.ui, self.reader.entry_view(self._entry, pictures=False)
        ui.entry.setVisible(entry_view is not None)
        ui.coming.setVisible(entry_view is None)
        if entry_view:
            ui.entry.show_entry_view(entry_view)
        else:
            ui.coming.refresh()
        return entry_view

    def refresh(self) -> None:
        ui, entry_view = self.ui, self._show_entry()
        # Events are made on the Timeline, and a campaign may never have one.
        shown = [key for key in self._kinds if key != "event" or self.reader.listed([key])]
        ui.kinds.offer({"": "All"} | {key: KINDS[key].chapter for key in shown})
        ui.kinds.choose(ui.kinds.value if ui.kinds.value in shown else "")
        if self._arriving and entry_view and ui.kinds.value not in ("", entry_view.entry.kind):
            ui.kinds.choose(entry_view.entry.kind if entry_view.entry.kind in self._kinds else "")
        tags = self.reader.tags(KINDS)
        ui.tag.offer({"": "Any tag"} | {tag: tag for tag in tags}, ui.tag.value if ui.tag.value in tags else "")
        ui.tag.setVisible(bool(tags))
        ui.make_known.setVisible(self.reader.has_many_secrets())
        self._show_list()
        if self._arriving:
            ui.entries.scrollTo(ui.entries.currentIndex())
        self._arriving = False

    def _show_list(self) -> None:
        ui, kind = self.ui, KINDS.get(self.ui.kinds.value)
        order, descending = kind.listed_by if kind else ("age", True)
        wanted = {"typed": ui.filter.text(), "tag": ui.tag.value}
        keys = self.reader.listed([kind.key] if kind else self._kinds, order=order, descending=descending, **wanted)
        ui.count.setText(count(len(keys), kind.noun, kind.plural) if kind else count(len(keys), "entry", "entries"))
        empty = "Sessions, adventures, places, factions, plot threads and notes belong here."
        empty += self.workspace.reserved(" New, at the top right, makes one.")
        ui.entries.placeholder = "Nothing fits." if any(wanted.values()) else empty
        at = keys.index(self._entry) if self._entry in keys else 0
        self.campaign.catalogue.read_ahead(keys[max(0, at - _IN_VIEW) : at + _IN_VIEW])
        ui.entries.show_rows(keys, self._row, self._entry)

    def _row(self, key: str) -> tuple[str, str]:
        summary = self.reader.summary(key)
        if summary is None:
            return "", ""
        session = self.campaign.find_session(key) if summary.kind == "session" else None
        about = summary.about.replace("Session", day_words(session.date)) if session and session.date else summary.about
        if summary.kind == "item" and (holder := self.reader.holder(key)):
            about += f" · {flattened(holder.called)}"
        day = self.campaign.catalogue.days().get(key) if summary.kind == "event" else None
        about = about if day is None else f"{about} · {days.day_in_words(self.reader, day, short=True)}"
        return summary.title, " · ".join((about, *summary.tags))

    def take_files(self, paths: Sequence[Path]) -> bool:
        view, pictures = self.ui.entry.ui, [path for path in paths if path.suffix.lower() in SUFFIXES]
        if not (pictures and view.facts.isVisible()):
            return False
        on_notes = view.notes.rect().contains(view.notes.mapFromGlobal(self.cursor().pos()))
        for picture in pictures:
            (view.notes if on_notes else view.body).take_picture(picture)
        return True
