"""Beside the map: the selected pin or else the map itself, and the way there."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape

from PySide6.QtWidgets import QFrame, QMenu, QWidget

from panthan.campaign import days, places, routes, travelling
from panthan.campaign.gists import gist_of
from panthan.model.map_view import MapView, PinView
from panthan.model.summary import Summary
from panthan.ui.kit import theme
from panthan.ui.kit.widgets.markup import Markup
from panthan.ui.kit.widgets.peeking import Peekable
from panthan.ui.kit.widgets.reader import Reader
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.world.maps.canvas import PARTY
from panthan.ui.pages.world.maps.commands import Commands
from panthan.ui.pages.world.maps.forms.panel import Ui_Panel
from panthan.ui.pages.world.maps.travel_dialog import crossing_to
from panthan.ui.parts.link_card import show_card
from panthan.ui.parts.text.following import anchor_to, markup_for

#: Of a longer text only the opening shows.
_LONGEST_TEXT = 700
_MOST_NAMED, _MOST_MOMENTS = 40, 8


def _grow_with_text(reader: Reader) -> None:
    reader.setFont(theme.font())
    layout = reader.document().documentLayout()
    layout.documentSizeChanged.connect(lambda size: reader.setFixedHeight(int(size.height()) + 3))


class Panel(QFrame):
    _view: MapView

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = Ui_Panel()
        self.ui.setupUi(self)
        self._pin: PinView | None = None
        self._crossing = ""
        self._subject = ""

    def bind(
        self, workspace: Workspace, commands: Commands, choose: Callable[[str], None], open_map: Callable[[str], None]
    ) -> None:
        """Both take the id of what is pinned."""
        ui, self._workspace, self._commands, self._choose = self.ui, workspace, commands, choose
        self.setFixedWidth(theme.em(22))
        for reader in (ui.text, ui.facts):
            _grow_with_text(reader)
            reader.pictures = workspace.reader.picture
        ui.actions.fill((ui.its_map, ui.entry, ui.more))
        ui.moves.fill((ui.travel, ui.expedition, ui.put, ui.scale, ui.party))
        ui.its_map.clicked.connect(lambda: open_map(self._subject))
        ui.entry.clicked.connect(
            lambda: workspace.go(routes.of(self._pin.target) if self._pin else routes.entry(self._subject))
        )
        ui.travel.clicked.connect(lambda: commands.travel(self._pin.spot) if self._pin else commands.choose_goal())
        ui.put.clicked.connect(lambda: commands.put(PARTY, self._pin.spot) if self._pin else commands.place_party())
        ui.scale.clicked.connect(commands.set_scale)
        ui.expedition.clicked.connect(lambda: workspace.go(self._crossing))
        for button, fill in ((ui.more, self._fill_for_pin), (ui.party, commands.fill_for_marker)):
            button.setMenu(menu := QMenu(self))
            menu.aboutToShow.connect(menu.clear)
            menu.aboutToShow.connect(partial(fill, menu))

    def _fill_for_pin(self, menu: QMenu) -> None:
        if self._pin:
            self._commands.fill_for_pin(menu, self._pin)

    def show_pin(self, view: MapView, pin: PinView | None) -> None:
        ui, workspace, reader = self.ui, self._workspace, self._workspace.reader
        subject = pin.target if pin else reader.summary(view.entry.id)
        assert subject
        if subject.id != self._subject:
            ui.area.verticalScrollBar().setValue(0)
        self._view, self._pin, self._subject = view, pin, subject.id
        ui.title.setText(subject.called)
        theme.mark(ui.title, "tone", "" if theme.federo_spells(subject.called) else "plain")
        outer = [f"in {one.called}" for one in places.around(reader, subject.id)[:1]]
        state = "hidden from players" if pin and pin.hidden else "under the cover" if pin and pin.covered else ""
        about = subject._replace(secret=subject.secret and not state).about
        ui.about.setText(" · ".join(filter(None, (about, *outer, state))))
        self._show_text(subject)
        own = places.map_of(reader, subject.id)
        ui.its_map.setVisible(own is not None and own.id != view.entry.id)
        ui.entry.setText("Open their page" if subject.is_character else "Open in Journal")
        workspace.reserve(ui.more, when=pin is not None)
        markup = Markup()
        html = (
            self._facts(markup, pin) if pin else self._section(markup, "On this map", [one.target for one in view.pins])
        )
        ui.facts.show_html(html, markup)
        ui.facts.setVisible(bool(html))
        self._show_way()

    def _show_text(self, subject: Summary) -> None:
        reader, markup = self._workspace.reader, markup_for(self._workspace)
        entry, gist = reader.entry(subject.id), gist_of(reader, subject, large=True)
        assert gist

        def prose(whole: str | None, opening: str, owner: str = "") -> str:
            if whole is not None and len(whole) <= _LONGEST_TEXT:
                return markup.prose(whole, owner)
            return markup.lines(map(escape, opening.splitlines()), 6)

        html = prose(entry.body if entry else None, gist.text, subject.id)
        if gist.notes:
            notes = prose(entry.gm_notes if entry else None, gist.notes)
            html += markup.aside(markup.caption("Only you") + notes, "warn_edge", "warn")
        self.ui.text.show_html(html, markup)
        self.ui.text.setVisible(bool(html))

    def _section(self, markup: Markup, caption: str, named: Sequence[Summary], *more: str) -> str:
        """A name that has a pin here selects it."""
        links = [
            markup.anchor(
                one.called, Peekable(partial(self._choose, one.id), partial(show_card, self._workspace, one, ""))
            )
            if self._view.pin_of(one.id)
            else anchor_to(self._workspace, markup, one)
            for one in named[:_MOST_NAMED]
        ]
        links += [markup.quiet(f"and {len(named) - _MOST_NAMED:,} more")] * (len(named) > _MOST_NAMED)
        return markup.caption(caption) + markup.lines([" · ".join((*links, *more))], 12) if links or more else ""

    def _facts(self, markup: Markup, pin: PinView) -> str:
        reader, key = self._workspace.reader, pin.target.id
        inside, here = places.inside(reader, key), places.found_at(reader, self._view, pin)
        party = ["the party"] * places.has_party(reader, self._view, pin)
        html = self._section(markup, "Inside", inside)
        html += self._section(markup, "Who is here", [one for one in here if one.is_character], *party)
        html += self._section(markup, "Things here", [one for one in here if one.kind == "item"])
        moments, today = days.concerning(reader, key, *(one.id for one in inside)), days.calendar_of(reader).today
        past, ahead = ([one for one in moments if (one.day > today) == later] for later in (False, True))
        rows = [(one.day, anchor_to(self._workspace, markup, one.summary)) for one in past[-_MOST_MOMENTS:]]
        rows += [(today, "<b>Today</b>")]
        rows += [(one.day, anchor_to(self._workspace, markup, one.summary)) for one in ahead[:_MOST_MOMENTS]]
        if moments:
            start = '<tr><td style="padding: 0 12px 4px 0; white-space: nowrap">'
            lines = (
                f"{start}{markup.quiet(days.day_in_words(reader, day, short=True))}</td><td>{words}</td></tr>"
                for day, words in rows
            )
            caption = markup.caption("What happened here" if pin.target.kind == "place" else "What happened")
            html += f'{caption}<table cellspacing="0">{"".join(lines)}</table>'
        return html

    def _show_way(self) -> None:
        ui, workspace, view, pin = self.ui, self._workspace, self._view, self._pin
        party, scale = view.party, view.details.scale
        start = view.pin_at(party) if party else None
        away = bool(pin and party and party != pin.spot)
        if pin and party and away:
            caption = f"From {start.target.called}" if start else "From the party"
            words = (
                travelling.way_words(workspace.reader.rules(), scale, party, pin.spot)
                if scale
                else "The map has no scale."
            )
        else:
            caption, words = (
                "The party",
                f"At {start.target.called}." if start else "On its way." if party else "Not on this map.",
            )
        ui.way_caption.setText(caption)
        ui.way.setText(words)
        workspace.reserve(ui.travel, when=bool(party) and (away or not pin))
        self._crossing = crossing_to(workspace, view, pin) if away else ""
        workspace.reserve(ui.expedition, when=bool(self._crossing))
        workspace.reserve(ui.put, when=not party)
        workspace.reserve(ui.scale, when=not scale)
        workspace.reserve(ui.party, when=bool(party) and not away)
        ui.put.setText("Put the party here" if pin else "Put it on the map")
        ui.travel.setText("Travel here…" if pin else "Travel…")
