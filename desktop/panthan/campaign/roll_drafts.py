"""The check, the shot, the contest and the race as the GM has set them up, which may be ahead of the file."""

from panthan.campaign import rolling, sessions
from panthan.campaign.roll_context import context_of
from panthan.model.character import Status
from panthan.rules import roll_setup, roll_state
from panthan.rules.pool import Mode
from panthan.rules.roll_state import RollState
from panthan.rules.standing import best_pools
from panthan.store import play
from panthan.store.campaign_file import Campaign


class Drafts:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        stored = (rolling.stored_state(campaign, mode) for mode in ("contest", "race"))
        self.mode: Mode = next((state.mode for state in stored if state and state.under_way), "check")
        #: By mode: the state as it is in the file, and as the GM has set it up since.
        self._states: dict[Mode, tuple[RollState | None, RollState]] = {}

    @property
    def seen(self) -> RollState | None:
        return self._states[self.mode][0]

    @property
    def state(self) -> RollState:
        """Without the dead and the retired, who are left in what is held so that Undo brings them back."""
        state, ready = self._states[self.mode][1], self._campaign.ready_names()
        others = (side.roller.character for side in state.sides if side.roller.character not in ready)
        people = (self._campaign.find_character(key) for key in others if key)
        gone = {who.id for who in people if who and who.status is not Status.ACTIVE}
        return roll_setup.without_those(state, gone, self._campaign.rules())

    def follow_file(self) -> None:
        stored, known = rolling.stored_state(self._campaign, self.mode), self._states.get(self.mode)
        if known and {side.roller.skill for side in known[1].sides} - {None, *self._campaign.rules().skill_by_key}:
            # An undo has taken a house rule's skill away again.
            known = None
        if known is None:
            first = next((character.id for character in sessions.here(self._campaign)), None)
            self._states[self.mode] = stored, stored or roll_state.new_state(self.mode, self._campaign.rules(), first)
        elif stored != known[0]:
            # With a roll undone, the GM usually wants to make it again, not to see the one before it.
            roll_undone = known[0] and known[0].entry and not play.entry(self._campaign, known[0].entry)
            carries_on = stored and (stored.under_way or any(side.owed for side in stored.sides))
            again = roll_undone and not carries_on and self._campaign.next_redo()
            self._states[self.mode] = stored, roll_setup.unrolled(known[1]) if again or not stored else stored
        if self.state.whole_party:
            here = [character.id for character in sessions.here(self._campaign)]
            seen, held = self._states[self.mode]
            self._states[self.mode] = seen, roll_setup.following_party(held, here, self._campaign.rules())

    def keep(self, state: RollState) -> list[str]:
        """Hold a new set-up. Returns a sentence for each who loses by it what they had earned."""
        seen, old = self._states[state.mode]
        self._states[state.mode] = seen, state
        gone = {side.roller.character for side in old.sides} - {side.roller.character for side in state.sides}
        if not gone:
            # Most changes are a toggle, and need nobody read from the file.
            return []
        before, lapses = context_of(self._campaign, old), []
        for place, side in enumerate(before.ahead.sides):
            if side.roller.character in gone and (side.banked or before.improvable(place)):
                what = "banked successes" if side.banked else "improvement roll"
                lapses.append(f"With {before.names[place]} gone from this roll, their {what} will lapse.")
        return lapses


class OwnDraft:
    """The same for one of My characters, who rolls alone."""

    def __init__(self, campaign: Campaign, character_id: str) -> None:
        self._campaign, self._who = campaign, character_id
        self.seen = rolling.own_state(campaign, character_id)
        self.state = self.seen or self._fresh()

    def _fresh(self) -> RollState:
        who = self._campaign.character(self._who)
        rules = self._campaign.rules(who)
        state = roll_state.new_state("check", rules, who.id)
        return roll_setup.with_rating(state, [0], best_pools(who.standing(rules), 1)[0][0], rules)

    def follow_file(self) -> None:
        if (stored := rolling.own_state(self._campaign, self._who)) != self.seen:
            self.seen, self.state = stored, stored or roll_setup.unrolled(self.state)
        rules, side = self._campaign.rules(self._campaign.character(self._who)), self.state.sides[0]
        if {side.roller.attribute, side.roller.skill, *side.owed} - {None, *rules.rating_names}:
            # A sheet has brought other rules.
            self.state = self._fresh()
