"""From what was read to what would happen. Nothing is written here."""

from collections.abc import Sequence
from itertools import count

from panthan.errors import Refusal
from panthan.exchange.copy_plans import plan_copies
from panthan.exchange.form_plans import plan_forms
from panthan.exchange.news_plans import plan_news
from panthan.exchange.plan import BadItems, Choices, Plan, carry_out
from panthan.exchange.planning import Planner
from panthan.exchange.row_plans import match_rows, plan_row
from panthan.exchange.sources import Sources
from panthan.exchange.vaults.plans import plan_vault
from panthan.model.kinds.item import PARTY
from panthan.model.views import CharacterView
from panthan.progress import Progress, unwatched
from panthan.store.campaign_file import Campaign

_MOST_TOLD = 50


def plan_import(campaign: Campaign, sources: Sources, choices: Choices, progress: Progress = unwatched) -> Plan:
    total = (
        len(sources.copies)
        + len(sources.forms)
        + sum(2 * len(one.grid) for one in sources.rosters)
        + sum(len(v.notes) for v in sources.vaults)
    )
    done, rows, faults = count(), [], list[str]()
    with campaign.database.snapshot():
        planner = Planner(campaign, choices, lambda: progress(next(done), total))
        planner.plan.remarks += sources.remarks
        for roster in sources.rosters:
            try:
                read, remarks, bad = roster.rows(campaign.rules(), npc=choices.npc, tick=planner.tick)
            except Refusal as refusal:
                faults += refusal.sentences
            else:
                rows.append(read)
                planner.plan.remarks += remarks
                planner.plan.left_out += bad
        if faults:
            raise Refusal(*faults)
        copies = [view for view in sources.copies if view.character.id not in choices.left_out]
        plan_copies(planner, copies)
        plan_news(planner, copies)
        plan_forms(planner, sources.forms)
        for read in rows:
            for row, match in zip(read, match_rows(planner, read), strict=True):
                with planner.attempting(match[0]):
                    plan_row(planner, row, *match)
        if choices.secret:
            _make_new_npcs_secret(planner.plan)
        for vault in sources.vaults:
            plan_vault(planner, vault)
        if planner.plan.left_out:
            _drop_loose_ends(planner)
    _settle_bad_items(planner.plan)
    return planner.plan


def _make_new_npcs_secret(plan: Plan) -> None:
    for item in plan.items.values():
        if item.was is None and item.record.kind == "npc":
            item.record = item.record.but(secret=True)


def _drop_loose_ends(planner: Planner) -> None:
    """What would lead to a note that is left out."""
    plan = planner.plan
    plan.ties = [tie for tie in plan.ties if planner.held(tie.source) and planner.held(tie.target)]
    for item in plan.items.values():
        if item.session:
            item.session = item.session.but(present=list(filter(planner.held, item.session.present)))
        if item.record.kind == "item" and (holder := item.record.text("holder")) != PARTY and not planner.held(holder):
            item.record = item.record.with_text("holder", "")


def _settle_bad_items(plan: Plan) -> None:
    if not plan.left_out:
        return
    if not (plan.items and plan.choices.skip_bad):
        more = [f"There are {len(plan.left_out) - _MOST_TOLD:,} more."] if len(plan.left_out) > _MOST_TOLD else []
        raise (Refusal if plan.choices.skip_bad else BadItems)(*plan.left_out[:_MOST_TOLD], *more)


def companions_in(campaign: Campaign, sources: Sources) -> dict[str, str]:
    """For My characters: those in a party's file whom it does not hold, and who may be other players'. Names by id."""
    copies = sources.copies
    # A file of several that is neither a sheet nor a campaign's is the player's own export.
    party = any(view.issued for view in copies) or any(path.suffix.lower() == ".pdf" for path in sources.paths)
    if not (campaign.info().personal and party and len(copies) > len(sources.paths)):
        return {}
    held = campaign.names()
    return {view.character.id: view.character.called for view in copies if view.character.id not in held}


def import_characters(
    campaign: Campaign, character_views: Sequence[CharacterView], choices: Choices | None = None
) -> Plan:
    """Without a preview."""
    plan = plan_import(campaign, Sources(copies=list(character_views)), choices or Choices())
    carry_out(campaign, plan)
    return plan
