"""What an NPC's page has where a hero's has the way to the next advance: their dice, and what drives them."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from panthan.campaign import routes
from panthan.model.character import Character, Status
from panthan.model.links import flattened
from panthan.rules.standing import Standing
from panthan.ui.kit import plain
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.pool_buttons import PoolButtons

_SKILLS_SHOWN = 4
_LONGEST_ANSWER = 160


class NpcLead(QWidget):
    def bind(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self.pools, self.aspects = PoolButtons(), plain.label("", wrap=True)
        self.pools.bind(workspace)
        # One long word must not widen the page.
        self.aspects.setMinimumWidth(1)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.pools)
        column.addWidget(self.aspects)

    def show_npc(self, npc: Character, standing: Standing, why_not: str = "") -> None:
        if npc.status is not Status.ACTIVE:
            why_not = f"They are {npc.status}."
        elif routes.TABLE in self._workspace.shut:
            why_not = "The Table is shut."
        self.pools.show_pools(standing, _SKILLS_SHOWN, npc.id, npc.name, why_not)
        answers = ((aspect.label, flattened(npc.aspects.get(aspect.key, ""))) for aspect in standing.rules.aspects)
        lines = [
            f"{label}: {answer if len(answer) <= _LONGEST_ANSWER else answer[:_LONGEST_ANSWER] + '…'}"
            for label, answer in answers
            if answer
        ]
        self.aspects.setText("\n".join(lines))
        self.aspects.setVisible(bool(lines))
