"""The end of a conflict: its line in the log, and the wounds and deaths that it leaves."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

from panthan.campaign import accounts, conflicts, fates, log, routes
from panthan.campaign.character_events import change_wounds
from panthan.campaign.conflicts import Conflict
from panthan.campaign.log_naming import Naming
from panthan.errors import Refusal
from panthan.model import strangers
from panthan.model.character import Status
from panthan.model.links import links_in
from panthan.model.naming import with_name_linked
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


def _write_to_log(campaign: Campaign, seen: Conflict, tell: Callable[[Mapping[int, str]], list[str]]) -> None:
    """The account names everyone. If any of them is secret, it stands apart from the line that players read."""
    fight = seen.fight
    everyone = sorted({*fight.left, *(one.character for one in fight.combatants if one.character)})
    secret = {key: who.called for key in everyone if (who := campaign.catalogue.summary(key)) and who.secret}
    detail = "\n".join(accounts.read_account(campaign, seen.id, fight.told))[-LONGEST_TEXT:]
    write, name = partial(log.write_entry, campaign, kind="conflict"), conflicts.given_name(fight)
    if not secret:
        title = f"{name}: " if name else ""
        write(headline=title + " ".join(tell({})), detail=detail, about=everyone, highlight=True, secret=fight.secret)
        return
    unnamed = [one for one in fight.combatants if one.character in secret]
    keys = [one.character or "" for one in unnamed]
    known = [key for key in everyone if key not in secret and key not in fight.left]
    naming = Naming([secret[key] for key in keys], known, dict(enumerate(keys)))
    sentences = tell({one.id: mask for one, mask in zip(unnamed, naming.whole, strict=True)})
    for key, mask in zip(keys, naming.whole, strict=True):
        # The GM may have typed the name in the losers' fate.
        sentences = [with_name_linked(one, secret[key], *links_in(mask)) for one in sentences]
    write(headline=f"{name or 'A conflict'}, blow by blow", detail=detail, about=everyone, secret=fight.secret)
    write(headline=" ".join(map(strangers.with_capitals, sentences)), highlight=True, **naming.fields)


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
        tell = partial(words.told, fight, ending, taken, died)
        _write_to_log(campaign, seen, tell)
        fight = fight.with_all(fight[key].but(dead=True, resilience=0) for key in died)
        return fight.but(ending=ending, blow=None, opening=None), [" ".join(tell({}))]

    with campaign.change() as change:
        hurt = {one.id: one.character or "" for one in casualties(campaign, seen.fight)}
        died = [key for key in hurt if key in dead]
        taken = {key: number for key in hurt if key not in dead and (number := (wounds or {}).get(key, 0)) > 0}
        conflicts.step(campaign, seen, "", end)
        for key, number in taken.items():
            change_wounds(campaign, hurt[key], number)
        for key in died:
            fates.record_fate(campaign, hurt[key], Status.DEAD, story)
        change.describe(f"End “{seen.fight.name}”", routes.conflict(seen.id))
