"""The end of a conflict: its line in the log, and the wounds and deaths that it leaves."""

from collections.abc import Collection, Mapping

from panthan.campaign import accounts, conflicts, fates, log, routes
from panthan.campaign.character_events import change_wounds
from panthan.campaign.conflicts import Conflict
from panthan.errors import Refusal
from panthan.model.character import Status
from panthan.rules.conflict import words
from panthan.rules.conflict.play import Played
from panthan.rules.conflict.settings import ConflictRules
from panthan.rules.conflict.state import Combatant, Ending, Fight
from panthan.rules.values import LONGEST_TEXT
from panthan.store.campaign_file import Campaign


def casualties(campaign: Campaign, fight: Fight) -> list[Combatant]:
    """The living characters who were hurt, the players' first. An NPC who stood for several takes no harm from it."""
    everyone = [one.character for one in fight.combatants]
    hurt = (one for one in fight.combatants if one.dead or one.resilience < one.most)
    return [
        one
        for one in sorted(hurt, key=lambda one: not one.player)
        if everyone.count(one.character) == 1
        and (who := campaign.find_character(one.character or ""))
        and who.status is Status.ACTIVE
        and not who.binned
    ]


def close(
    campaign: Campaign,
    seen: Conflict,
    ending: Ending,
    wounds: Mapping[int, int] | None = None,
    dead: Collection[int] = (),
    story: str = "",
) -> None:
    """`wounds` and `dead` are of the casualties, by their ids in the conflict. `story` tells how the dead died."""

    def end(fight: Fight, _rules: ConflictRules) -> Played:
        if not fight.under_way:
            raise Refusal("The conflict has not begun.")
        last = words.told(fight, ending, taken, died)
        headline = last if conflicts.is_unnamed(fight) else f"{fight.name}: {last}"
        detail = "\n".join(accounts.read_account(campaign, seen.id, fight.told))[-LONGEST_TEXT:]
        about = sorted({*fight.left, *(one.character for one in fight.combatants if one.character)})
        told = {"headline": headline, "detail": detail, "about": about}
        log.write_entry(campaign, kind="conflict", highlight=True, secret=fight.secret, **told)
        return fight.but(ending=ending, blow=None, opening=None), [last]

    with campaign.change() as change:
        hurt = {one.id: one.character or "" for one in casualties(campaign, seen.fight)}
        died = [key for key in hurt if key in dead]
        taken = {key: number for key in hurt if key not in dead and (number := (wounds or {}).get(key, 0)) > 0}
        conflicts.step(campaign, seen, "", end)
        for key, number in taken.items():
            change_wounds(campaign, hurt[key], number)
        for key in died:
            fates.record_fate(campaign, hurt[key], Status.DEAD, story)
        change.describe(f"End {seen.fight.name}", routes.conflict(seen.id))
