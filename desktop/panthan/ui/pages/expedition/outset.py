"""Before a journey: the invitation, who goes where, and the best journeys so far."""

from html import escape

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from panthan.campaign import expedition_scores, expeditions
from panthan.campaign.expedition_view import UNNAMED, Way
from panthan.model.standard_rules import expedition_rules
from panthan.rules.expedition import land, reminders, words
from panthan.rules.expedition.hero import Hero, rules_for
from panthan.rules.expedition.settings import ExpeditionRules
from panthan.rules.words import count, listed
from panthan.store.campaign_file import Campaign
from panthan.ui.kit import theme
from panthan.ui.kit.widgets.markup import Markup
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.expedition.forms.outset import Ui_Outset
from panthan.ui.pages.expedition.scores import table_of

_MOST_SKILLS = 6
_PROMISES = (
    (
        "Push your luck",
        "Each day is a handful of dice. Roll again for more distance, and the green men may see your dust.",
    ),
    ("Meet Mars", "Dead cities, canal towns, pirates and worse. No two crossings are alike."),
    ("Name the saboteur", "Five people had reason to wreck the flier. Gather clues, and come home to accuse one."),
)


def _sheet_words(hero: Hero, rules: ExpeditionRules) -> str:
    names = list(hero.skills.values())
    skills = listed([*names[:_MOST_SKILLS], *([f"{len(names) - _MOST_SKILLS} more"] if names[_MOST_SKILLS:] else [])])
    parts = (
        f"With {count(hero.wounds, 'wound')}, Willpower is {rules_for(hero, rules).willpower}." if hero.wounds else "",
        f"A weapon adds {hero.weapon} in combat." if hero.weapon else "",
        f"One more die where an event calls for a skill of theirs: {skills}." if names else "",
    )
    return " ".join(filter(None, parts))


class Outset(QWidget):
    left = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = Ui_Outset()
        self.ui.setupUi(self)
        #: None leaves it to chance.
        self.seed: int | None = None
        #: By the id of a goal that was chosen on a map, that map's.
        self._maps: dict[str, str] = {}
        #: The user has set the switch for the campaign's days, so it no longer follows the hero.
        self._asked = False

    def bind(self, workspace: Workspace) -> None:
        ui, self._workspace = self.ui, workspace
        ui.reading.setFont(theme.font())
        ui.set_out.clicked.connect(lambda: workspace.attempt(self._set_out))
        ui.in_campaign.clicked.connect(lambda: setattr(self, "_asked", True))
        for picker in (ui.hero, ui.start, ui.goal):
            picker.activated.connect(self.refresh)
        for switch in (ui.by_the_sheet, ui.rules):
            switch.clicked.connect(self.refresh)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.ui.picture.updateGeometry()

    def head_for(self, start: str, goal: str, map_id: str) -> None:
        for picker, key in ((self.ui.start, start), (self.ui.goal, goal)):
            picker.offer({key: ""}, key)
        self._maps, self._asked = {goal: map_id}, False

    def refresh(self) -> None:
        ui, campaign, reader = self.ui, self._workspace.campaign, self._workspace.reader
        spots = {key: summary.title for key in reader.listed(["place"]) if (summary := reader.summary(key))}
        bands, rules = reader.bands(), expedition_rules(campaign.rules())
        people = {key: name for key, name in campaign.ready_names().items() if key not in bands or bands[key][0] == key}
        if ui.hero.value is None:
            ui.hero.offer({one.id: "" for one in campaign.party(1)}, next((one.id for one in campaign.party(1)), ""))
        for picker, unnamed, named in zip((ui.hero, ui.start, ui.goal), UNNAMED, (people, spots, spots), strict=True):
            picker.offer({"": unnamed, **named}, picker.value if picker.value in named else "")
        ui.landscape.show_way(
            Way(tuple(one.key for one in land.lands_of(0)), ui.start.currentText(), ui.goal.currentText())
        )
        ui.story.setText(
            f"Your flier lies on the dead sea bottom with her tanks holed, and it was no accident. You have "
            f"{count(rules.followers, 'follower')}, a little food, and {count(rules.days, 'day')} to walk "
            f"{words.haads(rules.length)} through the country of the green men. "
            "Whoever did it is waiting at the other end."
        )
        counts = ui.hero.value and ui.by_the_sheet.isChecked()
        ui.by_the_sheet.setVisible(bool(ui.hero.value))
        ui.sheet.setText(_sheet_words(expeditions.sheet_of(campaign, ui.hero.value), rules) if counts else "")
        ui.sheet.setVisible(bool(ui.sheet.text()))
        if not self._asked:
            ui.in_campaign.setChecked(bool(ui.hero.value or ui.goal.value))
        self._fill_side(rules)

    def _fill_side(self, rules: ExpeditionRules) -> None:
        ui, markup, reader = self.ui, Markup(), self._workspace.reader
        best = expedition_scores.scores(self._workspace.campaign).best
        if ui.rules.isChecked():
            terms = (*reminders.turn(rules), *reminders.dangers(rules)[:-1])
            caption = "The rules. The game teaches them as you go"
            html = markup.lines((f"<b>{term}.</b> {escape(meaning)}" for term, meaning in terms), 7)
        elif best:
            caption, html = "The best journeys", table_of(best, reader, markup)
        else:
            caption, style = (
                "A game for one, or for the party as one",
                f"font-family: Federo; font-size: {theme.em(1.4)}px",
            )
            html = markup.lines((f'<span style="{style}">{head}</span><br>{text}' for head, text in _PROMISES), 14)
        ui.caption.setText(caption)
        ui.reading.show_html(html, markup)

    def _set_out(self, campaign: Campaign) -> None:
        ui = self.ui
        expeditions.set_out(
            campaign,
            expeditions.fresh_seed(campaign, self._workspace.dice) if self.seed is None else self.seed,
            hero=ui.hero.value,
            start=ui.start.value,
            goal=ui.goal.value,
            map_id=self._maps.get(ui.goal.value, ""),
            by_the_sheet=ui.by_the_sheet.isChecked(),
            in_campaign=ui.in_campaign.isChecked(),
        )
        self.seed = None
        self.left.emit()
