"""The ties of a character or an entry, and where it is mentioned."""

from collections.abc import Callable
from functools import partial
from html import escape

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from panthan.campaign import days, routes, ties
from panthan.model.relation import Bond
from panthan.model.summary import CHARACTER_KINDS, Summary, tied_kinds
from panthan.rules.values import LONGEST_NAME
from panthan.ui.kit import theme
from panthan.ui.kit.widgets.markup import Markup
from panthan.ui.kit.widgets.reader import Reader
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.dialog import VerbDialog
from panthan.ui.parts.text.following import anchor_to
from panthan.ui.parts.text.forms.tie import Ui_Tie

_AT_FIRST = 12
_USUAL = ("serves", "sworn enemy of", "friend of", "loves", "owes a life to", "leads", "member of", "lives in")


class TieDialog(VerbDialog):
    def __init__(
        self,
        workspace: Workspace,
        summary: Summary | None,
        bond: Bond | None = None,
        *,
        other: Summary | None = None,
        route: str = "",
    ) -> None:
        """A new tie begins with `summary` and `other` at its ends. `route` is where Undo turns to."""
        super().__init__(workspace)
        ui = self.ui = Ui_Tie()
        ui.setupUi(self)
        self._bond, self._route = bond, route
        self.wire(
            "Change a tie" if bond else "Add a tie", "Save" if bond else "Add", ui.heading, ui.buttons, ui.refusal
        )
        ui.source.bind(workspace, CHARACTER_KINDS)
        ui.target.bind(workspace, tied_kinds())
        ui.usual.offer(
            {label: label for label in list(dict.fromkeys((*_USUAL, *self.campaign.catalogue.tie_labels())))[:14]}
        )
        ui.usual.picked.connect(lambda: ui.label.setText(ui.usual.value))
        ui.label.textChanged.connect(ui.usual.choose)
        ui.label.setMaxLength(LONGEST_NAME)
        if bond:
            ui.source.choose(bond.source)
            ui.target.choose(bond.target)
            ui.label.setText(bond.relation.label)
            ui.secret.setChecked(bond.relation.secret)
            ui.buttons.addButton("Remove", QDialogButtonBox.ButtonRole.ResetRole).clicked.connect(self._remove)
        elif summary:
            ui.source.choose(summary if summary.is_character else other)
            ui.target.choose(other if summary.is_character else summary)
        (ui.label if ui.source.text() else ui.source).setFocus()

    def act(self) -> None:
        ui = self.ui
        verb = (
            partial(ties.change_tie, self.campaign, self._bond.relation)
            if self._bond
            else partial(ties.add_tie, self.campaign)
        )
        verb(
            ui.source.summary().id,
            ui.label.text(),
            ui.target.summary().id,
            secret=ui.secret.isChecked(),
            route=self._route,
        )

    def _remove(self) -> None:
        if self._bond and remove_tie(self.workspace, self._bond, self._route):
            self.reject()


def remove_tie(workspace: Workspace, bond: Bond, route: str) -> bool:
    if removed := workspace.attempt(ties.remove_tie, bond.relation, route):
        workspace.say_done(f"Removed “{bond.words}”.")
    return removed


def tie_lines(
    workspace: Workspace, markup: Markup, summary: Summary, anchor: Callable[[Summary], str], route: str = ""
) -> list[str]:
    """Each tie as a sentence, and the GM's offer of another. `anchor` makes the link to the other end."""

    def offer(words: str, bond: Bond | None, ink: str) -> str:
        return workspace.reserved(
            markup.anchor(words, lambda: TieDialog(workspace, summary, bond, route=route).open(), ink)
        )

    lines = []
    for bond in workspace.reader.bonds(summary.id):
        ends = [escape(end.called) if end.id == summary.id else anchor(end) for end in bond[1:]]
        secret = markup.quiet(" · secret") if bond.secret else ""
        change = offer("change", bond, "quiet")
        lines.append(f"{ends[0]} <i>{escape(bond.relation.label)}</i> {ends[1]}{secret} &nbsp;{change}")
    return [*lines, add] if (add := offer("Add a tie…", None, "accent")) else lines


class Connections(Reader):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFont(theme.font())
        #: The id of the one whose mentions are all listed.
        self._in_full = ""

    def show_summary(self, workspace: Workspace, summary: Summary, *, side_by_side: bool = False) -> None:
        markup = Markup()
        parts = [self._ties(workspace, markup, summary)] if summary.kind in tied_kinds() else []
        parts.append(self._mentions(workspace, markup, summary, in_line=side_by_side and summary.kind != "session"))
        if side_by_side:
            cells = "".join(f'<td width="{100 // len(parts)}%">{part}</td>' for part in parts)
            self.show_html(f'<table width="100%" cellspacing="0"><tr>{cells}</tr></table>', markup)
        else:
            self.show_html('<p style="margin: 0; font-size: 8px">&nbsp;</p>'.join(parts), markup)

    def _ties(self, workspace: Workspace, markup: Markup, summary: Summary) -> str:
        lines = tie_lines(workspace, markup, summary, partial(anchor_to, workspace, markup))
        if workspace.reader.bonds(summary.id) and routes.WORLD not in workspace.shut:
            lines.append(markup.anchor("See them as a picture", partial(workspace.go, routes.ties(summary.id))))
        return markup.caption("Ties") + markup.lines(lines or [markup.quiet("None.")])

    def _mentions(self, workspace: Workspace, markup: Markup, summary: Summary, *, in_line: bool) -> str:
        in_full = self._in_full == summary.id
        found = workspace.reader.mentions_of(summary, -1 if in_full else _AT_FIRST + 1)
        links = [anchor_to(workspace, markup, one) for one in found[: None if in_full else _AT_FIRST]]

        def show_all() -> None:
            self._in_full = summary.id
            workspace.refresh()

        links += [markup.anchor("and more…", show_all, "quiet")] if len(links) < len(found) else []
        if summary.kind in days.FOLLOWED and any(one.id in workspace.campaign.catalogue.days() for one in found):
            links.append(markup.anchor("on the Timeline", partial(workspace.go, routes.timeline(summary.id)), "quiet"))
        lines = [" &nbsp;·&nbsp; ".join(links)] if in_line and links else links
        nowhere = "Nowhere yet." + workspace.reserved(f" Type [[{summary.called}]] in any text.")
        return markup.caption("Mentioned in") + markup.lines(lines or [markup.quiet(nowhere)])
