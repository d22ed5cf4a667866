"""Editing a line of the log, from the words that are stored."""

from panthan.campaign import log
from panthan.model import strangers
from panthan.model.log import LogEntry
from panthan.rules.values import LONGEST_TEXT
from panthan.ui.kit import theme
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.dialog import VerbDialog
from panthan.ui.parts.forms.log_line import Ui_LogLine


class LogLineDialog(VerbDialog):
    def __init__(self, workspace: Workspace, stored: LogEntry, route: str) -> None:
        super().__init__(workspace)
        self._stored, self._route = stored, route
        ui = self.ui = Ui_LogLine()
        ui.setupUi(self)
        self.wire("A line of the log", "Save", ui.heading, ui.buttons, ui.refusal)
        ui.headline.setMaxLength(LONGEST_TEXT)
        ui.headline.setText(strangers.in_words(stored.headline))
        ui.detail.bind(workspace)
        ui.detail.setPlainText(strangers.in_words(stored.detail.removesuffix(stored.tally).strip()))
        secret = all(line.secret for line in workspace.reader.told([stored]))
        readers = "Only you can read it." if secret else "Players can read it."
        ui.readers.setText(f"{readers} Dice and ledgers stay as they are.")
        ui.headline.setFocus()
        self.resize(theme.em(44), theme.em(23))

    def act(self) -> None:
        headline, detail = self.ui.headline.text(), self.ui.detail.toPlainText()
        self.workspace.call(log.reword_entry, self._stored, headline, detail, self._route)
