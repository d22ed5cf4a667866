"""A melee joined to the campaign's characters: their names, their pools, and what the odds need."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from panthan.campaign import routes
from panthan.campaign.log_naming import numbered
from panthan.errors import Refusal
from panthan.model.character import Character, Status
from panthan.model.standard_rules import melee_terms
from panthan.rules.advancement import why_no_improvement
from panthan.rules.dice import MOST_DICE
from panthan.rules.melee import pairing, pools, rounds
from panthan.rules.melee.clash import Action
from panthan.rules.melee.estimate import Entrant, Lineup
from panthan.rules.melee.rounds import Result
from panthan.rules.melee.state import Fighter, Melee
from panthan.rules.melee.terms import Terms
from panthan.rules.party import short_names
from panthan.rules.pool import Pool
from panthan.rules.standing import Standing
from panthan.store import play
from panthan.store.campaign_file import Campaign


@dataclass(frozen=True)
class MeleeContext:
    melee: Melee
    terms: Terms
    characters: Mapping[str, Character]
    standings: Mapping[str, Standing]

    def with_melee(self, melee: Melee) -> "MeleeContext":
        """Of the same people."""
        return MeleeContext(melee, self.terms, self.characters, self.standings)

    def character(self, key: int) -> Character | None:
        return self.characters.get(self.melee.by_id[key].roller.character or "")

    def standing(self, key: int) -> Standing | None:
        return self.standings.get(self.melee.by_id[key].roller.character or "")

    @cached_property
    def called(self) -> list[str]:
        """In the order of the fighters."""
        people = ((self.character(one.id), one.roller.name) for one in self.melee.fighters)
        return [who.called if who else name or "Somebody" for who, name in people]

    @cached_property
    def names(self) -> dict[int, str]:
        """Namesakes are numbered."""
        return dict(zip(self.melee.by_id, numbered(self.called), strict=True))

    @cached_property
    def short_names(self) -> dict[int, str]:
        """One who has no sheet is called "City guard", never "City"."""
        short = zip(self.names.items(), short_names(list(self.names.values())), strict=True)
        return {key: first if self.character(key) else whole for (key, whole), first in short}

    @cached_property
    def _rivals(self) -> list[int | None]:
        return [pools.rivals_honor(self.melee, self.standings, foe=foe) for foe in (False, True)]

    def pool_for(self, fighter: Fighter, action: Action) -> Pool:
        """Before any was lost."""
        return pools.pool_for(fighter, action, self.standing(fighter.id), self.terms, self._rivals[fighter.foe])

    @cached_property
    def _whole_pools(self) -> dict[int, Pool]:
        return {one.id: self.pool_for(one, Action.FIGHT) for one in self.melee.fighters}

    @cached_property
    def whole(self) -> dict[int, int]:
        """The dice of each before any was lost. The dead and the retired have none."""
        gone = {key for key in self.melee.by_id if (who := self.character(key)) and who.status is not Status.ACTIVE}
        return {key: 0 if key in gone else pool.dice for key, pool in self._whole_pools.items()}

    @cached_property
    def results(self) -> dict[int, Result]:
        return rounds.results(self.melee, self.terms)

    @cached_property
    def ahead(self) -> Melee:
        return rounds.ahead(self.melee, self.whole, self.terms)

    @cached_property
    def faced(self) -> dict[int, list[int]]:
        """Each one's opponents in the open round."""
        return pairing.facing(self.melee.fought)

    @cached_property
    def facing(self) -> dict[int, list[int]]:
        """And in the next."""
        return pairing.facing(self.ahead.pairs)

    def left(self, key: int) -> int:
        """The dice that keep them standing."""
        return max(0, self.whole[key] - self.ahead.by_id[key].lost)

    @cached_property
    def pools(self) -> dict[int, Pool]:
        """What each who is still in the fight would roll next."""
        several, found = pairing.several(self.ahead.pairs), {}
        for one in (one for one in self.ahead.fighters if not one.out):
            pool = self.pool_for(one, one.action) if one.intent else self._whole_pools[one.id]
            found[one.id] = pools.with_losses(pool, one, self.terms, outnumbering=one.id in several)
        return found

    def check_pools(self) -> None:
        for key, pool in self.pools.items():
            if (dice := max(pool.dice, self.left(key))) > MOST_DICE:
                raise Refusal(f"A pool has at most {MOST_DICE} dice, and {self.names[key][:60]} would have {dice:,}.")

    def why_no_round(self) -> str | None:
        try:
            self.check_pools()
        except Refusal as refusal:
            return str(refusal)
        return rounds.why_no_round(self.ahead)

    def improvable(self, key: int) -> str | None:
        """A skill that this fighter may make an improvement roll for now."""
        who, standing = self.character(key), self.standing(key)
        if not (who and standing and who.status is Status.ACTIVE):
            return None
        owed = (skill for skill in self.melee.by_id[key].owed if skill in self.terms.rules.skill_by_key)
        return next((skill for skill in owed if not why_no_improvement(standing, skill, npc=who.npc)), None)

    @cached_property
    def lineup(self) -> Lineup:
        entrants = []
        for one in (one for one in self.ahead.fighters if not one.out):
            shift = self.pool_for(one, one.action).dice - self.whole[one.id] if one.intent else 0
            entrants.append(Entrant(one.id, one.foe, self.left(one.id), one.banked, one.intent, shift))
        return Lineup(tuple(entrants), self.terms.numbers, self.ahead.pairs)


def stored_melee(campaign: Campaign) -> Melee:
    """An empty one if there is none."""
    return play.game(campaign, routes.MELEE, Melee) or Melee()


def context_of(campaign: Campaign, melee: Melee) -> MeleeContext:
    with campaign.database.snapshot():
        rules = campaign.rules()
        ids = dict.fromkeys(one.roller.character for one in melee.fighters if one.roller.character)
        characters = {key: who for key in ids if (who := campaign.find_character(key))}

        def made() -> MeleeContext:
            standings = {key: who.standing(rules) for key, who in characters.items()}
            return MeleeContext(melee, melee_terms(rules), characters, standings)

        # So a round is rolled from the pools that the board has worked out. The context keeps these ids in use.
        same = tuple(map(id, (melee, rules, *characters.values())))
        return campaign.cache.get(f"games/{routes.MELEE}", same, made)
