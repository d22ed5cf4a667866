"""From what was read to what would happen. Nothing is written here."""

from collections.abc import Sequence
from itertools import count

from panthan.errors import Refusal
from panthan.exchange.copy_plans import plan_copies
from panthan.exchange.form_plans import plan_forms
from panthan.exchange.news_plans import plan_news
from panthan.exchange.note_plans import plan_vault
from panthan.exchange.plan import Choices, Plan, carry_out
from panthan.exchange.planning import Planner
from panthan.exchange.row_plans import match_rows, plan_row
from panthan.exchange.sources import Sources
from panthan.model.views import CharacterView
from panthan.progress import Progress, unwatched
from panthan.store.campaign_file import Campaign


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
                read, remarks = roster.rows(campaign.rules(), npc=choices.npc, tick=planner.tick)
            except Refusal as refusal:
                faults += refusal.sentences
            else:
                rows.append(read)
                planner.plan.remarks += remarks
        if faults:
            raise Refusal(*faults)
        copies = [view for view in sources.copies if view.character.id not in choices.left_out]
        plan_copies(planner, copies)
        plan_news(planner, copies)
        plan_forms(planner, sources.forms)
        for read in rows:
            for row, match in zip(read, match_rows(planner, read), strict=True):
                plan_row(planner, row, *match)
        for vault in sources.vaults:
            plan_vault(planner, vault)
    return planner.plan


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
