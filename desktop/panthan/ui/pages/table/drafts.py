"""The check, the shot and the contest as the GM has set them up, which may be ahead of the file."""

from functools import partial

from panthan.campaign import rolling
from panthan.rules import roll_state as roll_state
from panthan.rules.pool import Mode
from panthan.rules.roll_state import RollState
from panthan.store import play
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.table import setup


class Drafts:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._campaign = workspace, workspace.campaign
        contest = rolling.stored_state(self._campaign, "contest")
        self.mode: Mode = "contest" if contest and contest.under_way else "check"
        #: By mode: the bout as it is in the file, and as the GM has set it up since.
        self._states: dict[Mode, tuple[RollState | None, RollState]] = {}

    @property
    def seen(self) -> RollState | None:
        return self._states[self.mode][0]

    @property
    def state(self) -> RollState:
        return self._states[self.mode][1]

    def follow_file(self) -> None:
        stored, known = rolling.stored_state(self._campaign, self.mode), self._states.get(self.mode)
        if known and {side.roller.skill for side in known[1].sides} - {None, *self._campaign.rules().skill_by_key}:
            # An undo has taken a house rule's skill away again.
            known = None
        if known is None:
            first = next((character.id for character in self._campaign.party(1)), None)
            self._states[self.mode] = stored, stored or roll_state.new_state(self.mode, self._campaign.rules(), first)
        elif stored != known[0]:
            # With a roll undone, the GM usually wants to make it again, not to see the one before it.
            roll_undone = known[0] and known[0].entry and not play.entry(self._campaign, known[0].entry)
            carries_on = stored and (stored.under_way or any(side.owed for side in stored.sides))
            again = roll_undone and not carries_on and self._campaign.next_redo()
            self._states[self.mode] = stored, setup.unrolled(known[1]) if again or not stored else stored

    def keep(self, state: RollState) -> None:
        """Hold a new set-up on the page, and say so if it drops what somebody had earned."""
        seen, old = self._states[self.mode]
        # Most changes are a toggle, and need nobody read from the file.
        if gone := {side.roller.character for side in old.sides} - {side.roller.character for side in state.sides}:
            before = rolling.context_of(self._campaign, old)
            for place, side in enumerate(before.ahead.sides):
                if side.roller.character in gone and (side.banked or before.improvable(place)):
                    what = "banked successes" if side.banked else "improvement roll"
                    back = ("Go back", partial(self._go_back, old))
                    self._workspace.say(
                        f"With {before.names[place]} gone from this roll, their {what} will lapse.", back
                    )
        self._states[self.mode] = seen, state

    def _go_back(self, state: RollState) -> None:
        self._states[state.mode] = self._states[state.mode][0], state
        self._workspace.refresh()
