"""Changing a campaign's own copy of the rules."""

from dataclasses import dataclass
from typing import Literal

from panthan.campaign import routes
from panthan.errors import Stale
from panthan.rules import house_rules
from panthan.rules.ruleset import Ruleset
from panthan.rules.values import Value
from panthan.store import backups
from panthan.store.campaign_file import Campaign
from panthan.store.reader import Reader


@dataclass(frozen=True)
class Proposal:
    old: Ruleset
    new: Ruleset
    #: A name, and what they will notice, for each who is affected.
    affected: list[tuple[str, str]]

    @property
    def changes(self) -> list[str]:
        return list(house_rules.differences(self.old, self.new))

    @property
    def summary(self) -> str:
        return "No rating or Honor is altered." if self.old != self.new else "This changes nothing."


def propose_rules(campaign: Campaign, rules: Ruleset, reader: Reader | None = None) -> Proposal:
    """What `rules` would do. Nothing is written. Characters who have rules of their own keep them.

    With a `reader`, only those whom it knows are listed as affected.
    """
    with campaign.database.snapshot():
        old = campaign.rules()
        new, affected = house_rules.succeeding(old, rules), []
        for who in (who for who in campaign.characters() if reader is None or reader.may_name(who.id)):
            if not who.own_rules and (
                notes := list(house_rules.consequences(who.standing(old), who.standing(new), npc=who.npc))
            ):
                words = "; ".join(notes)
                affected.append((who.called, f"{words[0].upper()}{words[1:]}."))
        return Proposal(old, new, affected)


def change_rules(campaign: Campaign, proposal: Proposal, *, imported: bool = False) -> None:
    if imported and proposal.old != proposal.new:
        backups.take(campaign.path, "before import")
    with campaign.change() as change:
        info = campaign.info()
        if info.rules != proposal.old:
            raise Stale("The rules were changed elsewhere in the meantime. Look at them again.")
        change.save_info(info.id, info.name, proposal.new)
        change.describe("Change the rules", routes.RULES)


def change_part(campaign: Campaign, part: Literal["conflict", "expedition"], numbers: Value, route: str) -> None:
    """These affect no character, and so need no review."""
    with campaign.change() as change:
        info = campaign.info()
        change.save_info(info.id, info.name, info.rules.but(**{part: numbers}))
        change.describe(f"Change the {part.capitalize()}’s numbers", route)
