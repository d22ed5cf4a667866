"""The History page: every step that can be taken back, and the bin."""

import datetime
from functools import partial

from panthan.campaign import recovering, routes
from panthan.rules.words import count, day_words
from panthan.store import backups
from panthan.store.campaign_file import Campaign
from panthan.ui.kit import plain
from panthan.ui.kit.page import Page
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.history.forms.history import Ui_History


class HistoryPage(Page):
    home = routes.HISTORY

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_History()
        ui.setupUi(self)
        #: Step ids as text, the latest first. "0" is the time before them all.
        self._steps: list[str] = []
        self._now = "0"
        ui.bin.placeholder = "Deleted characters and entries wait here, with their ledgers and links."
        for rows, button, act in ((ui.steps, ui.go, self._go), (ui.bin, ui.bring_back, self._bring_back)):
            rows.chosen.connect(self._offer)
            rows.activated.connect(button.click)
            button.clicked.connect(act)
        ui.empty_bin.clicked.connect(lambda: workspace.attempt(self._empty_bin))

    def take_focus(self) -> None:
        self.ui.steps.setFocus()

    def refresh(self) -> None:
        ui, steps = self.ui, {str(step["id"]): step for step in self.campaign.steps()}
        self._steps = [*steps, "0"]
        was, self._now = self._now, next((key for key, step in steps.items() if not step["undone"]), "0")

        def words(key: str) -> tuple[str, str]:
            here = "You are here" if key == self._now else ""
            if key == "0":
                return "As far back as the history goes", here
            made = datetime.datetime.fromisoformat(steps[key]["made"]).astimezone()
            sign, state = ("↶ ", "Undone") if steps[key]["undone"] else ("● " if here else "", here)
            return sign + steps[key]["label"], " · ".join(filter(None, (state, f"{day_words(made)}, {made:%H:%M}")))

        staying = was == self._now and ui.steps.key in self._steps
        ui.steps.show_rows(self._steps, words, ui.steps.key if staying else self._now)
        binned = {summary.id: summary for summary in self.campaign.catalogue.in_the_bin()}
        chosen = ui.bin.key if ui.bin.key in binned else next(iter(binned), None)
        ui.bin.show_rows(list(binned), lambda key: (binned[key].called, binned[key].about), chosen)
        self._offer()

    @property
    def _distance(self) -> int:
        """How many steps back the chosen one lies."""
        return self._steps.index(self.ui.steps.key or self._now) - self._steps.index(self._now)

    def _offer(self) -> None:
        ui, distance = self.ui, self._distance
        way = f"Go {'back' if distance > 0 else 'forward'} {count(abs(distance), 'step')}"
        ui.go.setText(way if distance else "Go back")
        plain.allow(ui.go, None if distance else "Choose the step to go back to.")
        plain.allow(ui.bring_back, None if ui.bin.key else "The bin is empty.")
        plain.allow(
            ui.empty_bin, None if ui.bin.keys else "The bin is empty.", "All that is in it goes. This can be undone."
        )

    def _go(self) -> None:
        was, distance, workspace = int(self._now), self._distance, self.workspace

        def jump(campaign: Campaign) -> None:
            if distance > 1:
                # The next action will drop the steps that are undone here.
                backups.take(campaign.path, "before going back")
            campaign.go_to(int(self.ui.steps.key or was))

        if workspace.attempt(jump):
            said = f"{count(abs(distance), 'step')} {'undone' if distance > 0 else 'redone'}."
            workspace.say(said, ("Return to where I was", partial(workspace.attempt, Campaign.go_to, was)))

    def _bring_back(self) -> None:
        summary = self.campaign.catalogue.summary(self.ui.bin.key or "")
        if summary and self.workspace.attempt(recovering.take_from_bin, summary.id):
            self.workspace.say_done(
                f"{summary.called} is back.", ("Open", partial(self.workspace.go, routes.of(summary)))
            )

    def _empty_bin(self, campaign: Campaign) -> None:
        self.workspace.say_done(f"Emptied the bin of {count(recovering.empty_bin(campaign), 'thing')}.")
