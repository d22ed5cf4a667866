"""Looking through the ready-made heroes, and taking one."""

from dataclasses import replace

from PySide6.QtCore import QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from panthan.campaign import inspiring
from panthan.model import gear
from panthan.model.character import Character
from panthan.model.heroes import heroes_for
from panthan.rules import creation, teaching
from panthan.rules.standing import replay
from panthan.rules.words import listed
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets import art, painting
from panthan.ui.kit.widgets.labels import Badge
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.builder.forms.heroes import Ui_Heroes
from panthan.ui.parts.dialog import VerbDialog


class _Arch(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.occupation: str | None = None
        self.label = ""
        self.setFixedSize(QSize(theme.em(9), theme.em(11.5)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting.painting(self) as painter:
            art.paint_emblem_arch(painter, self.rect(), self.occupation, self.label)


class HeroDialog(VerbDialog):
    def __init__(self, workspace: Workspace, character: Character) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_Heroes()
        ui.setupUi(self)
        self.wire("Ready-made heroes", "Take", ui.heading, ui.buttons, ui.refusal)
        self._id, self._rules = character.id, self.campaign.rules(character)
        self._heroes = {creation.title_of(hero.build, self._rules): hero for hero in heroes_for(self._rules)}
        self._taken = inspiring.heroes_taken(self.campaign, character.id)
        self._arch = _Arch()
        ui.picture.insertWidget(0, self._arch)
        self._answers = {aspect.key: plain.label("", wrap=True) for aspect in self._rules.aspects}
        for aspect in self._rules.aspects:
            ui.aspects.addRow(plain.label(aspect.label, "quiet"), self._answers[aspect.key])
        self._kit = plain.label("", wrap=True)
        ui.aspects.addRow(plain.label("Kit", "quiet"), self._kit)
        ui.occupations.offer(self._rules, list(self._heroes))
        ui.occupations.picked.connect(self._show)
        ui.occupations.stepped.connect(ui.occupations.pick)
        free = [title for title, hero in self._heroes.items() if hero.name not in self._taken] or list(self._heroes)
        chosen = character.draft and character.draft.occupation
        ui.occupations.pick(next((title for title in free if self._heroes[title].build.occupation == chosen), free[0]))
        room = workspace.window.size()
        self.resize(min(theme.em(60), room.width() - 40), min(theme.em(40), room.height() - 40))
        self.ok.setDefault(True)
        ui.occupations.tiles[ui.occupations.value].setFocus()

    def _show(self) -> None:
        ui, rules, title = self.ui, self._rules, self.ui.occupations.value
        hero, kit = self._heroes[title], gear.kit_for(self._heroes[title].build, rules)
        self._arch.occupation, self._arch.label = hero.build.occupation, title
        self._arch.update()
        ui.name.setText(hero.name)
        ui.description.setText(hero.description)
        for key, label in self._answers.items():
            label.setText(hero.aspects[key])
        self._kit.setText(listed(thing.name.lower() for thing in kit).capitalize())
        ui.aspects.setRowVisible(self._kit, bool(kit))
        start = replace(replay(hero.build, (), rules), items={thing.name: thing for thing in kit})
        badges = [Badge(text=f"{one.name} {start.rating(one.key)}", tone="plain") for one in rules.attributes]
        for skill in sorted(creation.skills_of(hero.build, rules), key=start.pool, reverse=True):
            badges.append(Badge(text=f"{rules.rating_names[skill]} {start.pool(skill)}d"))
            badges[-1].setToolTip(
                plain.tip(f"{start.explain_pool(skill)}\n{teaching.chances(start.pool(skill), rules)}")
            )
        ui.pools.fill(badges)
        taken = f"{hero.name} has been taken already." if hero.name in self._taken else None
        ui.note.setText(taken or "They replace this draft, and you can change anything afterwards.")
        self.ok.setText(plain.on_button(f"Take {hero.name}"))
        plain.allow(self.ok, taken)

    def act(self) -> None:
        hero = self._heroes[self.ui.occupations.value]
        self.workspace.call(inspiring.take_hero, self._id, hero)
        self.workspace.say_done(f"{hero.name} is yours. Change what you like, or click Finish.")
