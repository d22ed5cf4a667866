"""What the builder and a character's page have in common: name, player, portrait, texts and the preview."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QFrame, QLineEdit, QPlainTextEdit, QPushButton

from panthan.campaign import characters, routes
from panthan.errors import Refusal
from panthan.model import framing
from panthan.model.character import Character
from panthan.model.framing import Frame
from panthan.model.portrait import SUFFIXES
from panthan.print_jobs import job_for
from panthan.progress import Progress
from panthan.rules.ruleset import Ruleset
from panthan.rules.values import LONGEST_NAME
from panthan.sheets.job import Job
from panthan.store.campaign_file import Notice
from panthan.ui.kit.page import Page
from panthan.ui.kit.widgets.labels import Title
from panthan.ui.kit.widgets.pictures import pixmap_of
from panthan.ui.parts.character.texts import TextsCard
from panthan.ui.parts.portrait import Portrait, upright_copy
from panthan.ui.parts.printing.jobs import usual_options
from panthan.ui.parts.ratings_board import RatingsBoard
from panthan.ui.parts.sheet_preview import SheetPreview
from panthan.ui.parts.text_binding import TextBinding

#: What the forms put around the page, and around the preview at its side.
_MARGINS, _SIDE_TRIM = 40, 46


class CharacterForm(Protocol):
    """What the forms of both pages have."""

    back: QPushButton
    title: Title
    name: QLineEdit
    player: QLineEdit
    portrait: Portrait
    identity: QFrame
    ratings: RatingsBoard
    texts: TextsCard
    preview: SheetPreview


class CharacterEditor(Page):
    watches = ("campaign", "characters", "ledger", "summaries", "relations", "entries")
    character: Character
    rules: Ruleset

    def bind(self, ui: CharacterForm) -> None:
        workspace, self._shared = self.workspace, ui
        self._names = [TextBinding(workspace, ui.name, "name"), TextBinding(workspace, ui.player, "player")]
        for editor in (ui.name, ui.player):
            editor.setMaxLength(LONGEST_NAME)
        ui.texts.bind(workspace)
        ui.preview.bind(workspace, self.job)
        # A file dropped on a text field is meant for the window, not to be typed in as its address.
        for field in (*self.findChildren(QLineEdit), *self.findChildren(QPlainTextEdit)):
            field.setAcceptDrops(False)
        ui.back.clicked.connect(lambda: workspace.go(self.home))
        ui.portrait.offered.connect(self._take_portrait)
        ui.portrait.removed.connect(lambda: workspace.attempt(characters.set_portrait, self.subject, None))
        ui.portrait.framing_wanted.connect(lambda: self._frame(self.subject))
        ui.portrait.nothing_to_paste.connect(
            lambda: workspace.refuse(Refusal("There is no picture to paste. Copy one first."))
        )
        QShortcut(QKeySequence.StandardKey.Paste, self, ui.portrait.paste)

    def resizeEvent(self, event: QResizeEvent) -> None:
        visible = (self.parentWidget() or self).width() - _MARGINS
        self._shared.ratings.claim(visible - self.least_side() - _SIDE_TRIM, visible)

    def least_side(self) -> int:
        """The width that must be left beside the ratings."""
        return self._shared.preview.minimumSizeHint().width()

    def enter(self, subject: str) -> None:
        super().enter(subject)
        self._shared.preview.clear()

    def follow(self, notice: Notice) -> None:
        if notice.is_typing_in("characters"):
            # The ratings and the ledger are as they were.
            CharacterEditor.refresh(self)
        else:
            super().follow(notice)

    def refresh(self) -> None:
        ui = self._shared
        if (character := self.reader.character(self.subject)) is None:
            raise Refusal("That is no longer in this campaign.")
        self.character = character
        self.rules = self.campaign.rules(character)
        personal = self.workspace.personal
        self.home = routes.CAST if character.npc and not personal else routes.PARTY
        ui.back.setText(f"‹ {'Characters' if personal else self.home.capitalize()}")
        ui.title.setText(character.name or ("New NPC" if character.npc else "New character"))
        for binding in self._names:
            binding.show(character)
        ui.player.setVisible(not character.npc)
        ui.portrait.show_picture(
            pixmap_of(self.campaign, character.portrait), (character.draft or character.live_build).occupation
        )
        ui.texts.show_character(character, self.rules)
        ui.identity.setVisible(not ui.texts.enlarged)
        ui.ratings.setVisible(not ui.texts.enlarged and self.wants_ratings())
        ui.preview.renew()

    def wants_ratings(self) -> bool:
        return True

    def as_printed(self) -> Character:
        return self.character

    def job(self) -> Job:
        # A secret NPC has no sheet but the GM's copy, which says so on the page and in its file name.
        return job_for(self.campaign, usual_options().but(gm=self.character.secret), [self.as_printed()])

    def take_files(self, paths: Sequence[Path]) -> bool:
        if pictures := [path for path in paths if path.suffix.lower() in SUFFIXES]:
            card = self._shared.texts.being_edited
            (card.take_picture if card else self._take_portrait)(pictures[0])
        return bool(pictures)

    def _take_portrait(self, source: Path | bytes) -> None:
        def prepare(progress: Progress) -> tuple[bytes, bytes]:
            whole = upright_copy(source, framing.LONGEST_SOURCE)
            progress(1, 2)
            return whole, framing.cut(whole, Frame())

        def keep(pictures: tuple[bytes, bytes]) -> None:
            if workspace.attempt(characters.frame_portrait, subject, pictures[0], Frame(), pictures[1]):
                workspace.say_done("The portrait is in its arch.", ("Frame it…", lambda: self._frame(subject)))

        workspace, subject = self.workspace, self.subject
        workspace.worker.with_progress("Preparing the picture…", prepare, keep, workspace.refuse)

    def _frame(self, subject: str) -> None:
        from panthan.ui.parts.character.framing_dialog import frame_portrait

        frame_portrait(self.workspace, subject)
