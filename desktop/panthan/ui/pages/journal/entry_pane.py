"""One entry: its text beside the GM's notes, and what it is connected with."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from panthan.campaign import journal, routes, sessions
from panthan.model import manuscript
from panthan.model.exhibit import Exhibit
from panthan.model.kinds import kind_of, standing_alone
from panthan.model.kinds.adventure import SCENES
from panthan.model.markdown.blocks import pictures_in
from panthan.model.markdown.tree import read_prose
from panthan.model.session import State
from panthan.model.views import EntryView
from panthan.rules.values import LONGEST_NAME
from panthan.ui.kit import plain, theme
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.journal.forms.entry import Ui_Entry
from panthan.ui.parts.text.scene_markup import SceneMarkup
from panthan.ui.parts.text_binding import TextBinding


class EntryPane(QWidget):
    entry_view: EntryView

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = Ui_Entry()
        self.ui.setupUi(self)

    def bind(self, workspace: Workspace) -> None:
        ui, self._workspace = self.ui, workspace
        ui.title.setMaxLength(LONGEST_NAME)
        ui.title.returnPressed.connect(self._go_on_to_text)
        self._title = TextBinding(workspace, ui.title, "title")
        ui.body.bind(workspace, "body")
        ui.notes.bind(workspace, "gm_notes")
        theme.mark(ui.notes, "tone", "secret")
        for card in (ui.body, ui.notes):
            card.ui.enlarge.clicked.connect(workspace.refresh)
        ui.session.bind(workspace)
        ui.adventure.bind(workspace)
        ui.adventure.sought.connect(ui.notes.seek)
        ui.item.bind(workspace)
        ui.belongings.bind(workspace)
        ui.tags.bind(workspace, journal.set_tags)
        ui.kind.activated.connect(lambda: workspace.attempt(journal.set_kind, self._id, ui.kind.value))
        ui.secret.clicked.connect(lambda on: workspace.attempt(journal.set_secret, self._id, on))
        ui.day.bind(workspace)
        ui.details.bind(workspace)
        ui.secret_names.bind(workspace)
        ui.handout.clicked.connect(lambda: workspace.go(routes.printing(self._id)))
        ui.remove.clicked.connect(self._delete)
        self._exhibits = QMenu(self)
        self._exhibits.aboutToShow.connect(self._fill_exhibits)
        ui.exhibit.setMenu(self._exhibits)
        workspace.reserve(ui.facts, ui.exhibit, ui.remove)

    @property
    def _id(self) -> str:
        return self.entry_view.entry.id

    def show_entry_view(self, entry_view: EntryView) -> None:
        ui, workspace = self.ui, self._workspace
        entry, session, kind = entry_view.entry, entry_view.session, kind_of(entry_view.entry.kind)
        self._title.show(entry)
        ui.title.setReadOnly(session is not None or ui.facts.isHidden())
        theme.mark(ui.title, "tone", "" if theme.federo_spells(entry.title) else "plain")
        ui.kind.offer({one.key: one.noun.capitalize() for one in standing_alone()}, entry.kind)
        ui.kind.setVisible(kind in standing_alone())
        ui.secret.setChecked(entry.secret)
        ui.tags.show_tags(entry.id, entry.tags)
        self.show_texts(entry_view)
        ui.item.setVisible(entry.kind == "item")
        if entry.kind == "item":
            ui.item.show_item(entry_view)
        holds = entry.kind == "place" and bool(workspace.reader.held_by(entry.id))
        ui.belongings.setVisible(holds)
        if holds:
            ui.belongings.show_holder(entry.id, "Things here")
        ui.sides.setStretch(1, 2 if session and session.state is not State.FINISHED else 1)
        body_alone, notes_alone = (card.ui.enlarge.isChecked() for card in (ui.body, ui.notes))
        # An adventure is one page, at full width.
        notes_alone = notes_alone or (entry.kind == "adventure" and not (entry.body or ui.facts.isHidden()))
        ui.body.setVisible(not notes_alone)
        workspace.reserve(ui.notes, when=not body_alone)
        ui.below.setVisible(not (body_alone or notes_alone))
        # Once it has begun, a session's log matters as much as its texts.
        ui.column.setStretchFactor(ui.below, 7 if session and session.state is not State.PLANNED else 3)
        ui.session.setVisible(session is not None)
        if session:
            ui.session.show_session(session)
        if summary := workspace.reader.summary(entry.id):
            ui.place.show_summary(workspace, summary)
            ui.connections.show_summary(workspace, summary, side_by_side=True)

    def show_texts(self, view: EntryView) -> None:
        ui, entry, self.entry_view = self.ui, view.entry, view
        ui.day.show_day(view)
        ui.details.show_entry(entry)
        ui.secret_names.show_record(entry)
        readers = self._workspace.reserved(" · secret" if view.secret else " · public")
        ui.body.show_record(entry, ("Recap" if view.session else "Text") + readers, kind_of(entry.kind).hint)
        ui.adventure.setVisible(entry.kind == "adventure")
        # Whoever writes for the Table sees at once which words have become rolls.
        ui.notes.markup = partial(SceneMarkup, self._workspace) if entry.kind in ("adventure", "scene") else None
        if entry.kind == "adventure":
            ui.adventure.show_adventure(view)
            hint = "Write it as one page. Each line that begins with ## starts a scene, and > a passage to read aloud."
            ui.notes.show_record(manuscript.of(entry, view.parts[SCENES]), "The adventure · only for you", hint)
        elif view.session:
            ui.notes.show_record(entry, "Preparation · only for you", "What you have ready for the evening.")
        else:
            ui.notes.show_record(entry, "GM’s notes · only for you", "What only you know.")

    def _go_on_to_text(self) -> None:
        if self.ui.facts.isVisible():
            (self.ui.body if self.ui.body.isVisible() else self.ui.notes).edit()

    def _fill_exhibits(self) -> None:
        self._workspace.settling.emit()
        menu, entry, show = self._exhibits, self.entry_view.entry, self._workspace.exhibit
        menu.clear()
        if entry.kind == "map" and not entry.secret:
            menu.addAction("Show the map", partial(show, Exhibit(map=entry.id)))
        if entry.secret:
            menu.addAction("Make it known, and show its text", self._reveal)
        elif self.entry_view.secret:
            menu.addAction("A session’s text is shown once it has begun").setEnabled(False)
        else:
            menu.addAction("Show its text", partial(show, Exhibit(entry=entry.id)))
        for field, text in entry.text_fields.items():
            for address, caption in pictures_in(read_prose(text)):
                words = f"Show the picture {caption}".strip() + (", from your notes" if field == "gm_notes" else "")
                picture = Exhibit(picture=address.removeprefix("picture/"))
                menu.addAction(plain.on_button(words, 90), partial(show, picture))

    def _reveal(self) -> None:
        if self._workspace.attempt(journal.set_secret, self._id, False):
            self._workspace.exhibit(Exhibit(entry=self._id))

    def _delete(self) -> None:
        workspace, entry, session = self._workspace, self.entry_view.entry, self.entry_view.session
        if session and workspace.attempt(sessions.delete_session, session):
            workspace.say_done(f"Deleted session {session.number}, with its log and any Honor awarded in it.")
        elif not session and workspace.attempt(journal.delete_entry, entry.id):
            workspace.say_done(f"Deleted {entry.title}.")
