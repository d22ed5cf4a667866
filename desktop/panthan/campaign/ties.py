"""Ties: the relations that lead from a character to another, or to an entry whose kind takes them.

`route` is where Undo turns to, if not to the character.
"""

from panthan.campaign import routes
from panthan.campaign.campaign_info import require_gm
from panthan.errors import Refusal
from panthan.model.identity import new_id
from panthan.model.relation import TIE, Relation, Tie
from panthan.model.summary import tied_kinds
from panthan.rules.words import plainly
from panthan.store.campaign_file import Campaign


def add_tie(
    campaign: Campaign, source_id: str, label: str, target_id: str, *, secret: bool = False, route: str = ""
) -> Relation:
    """Making a tie that is there already only sets whether it is secret."""
    with campaign.change() as change:
        require_gm(campaign)
        source, target = campaign.character(source_id), campaign.catalogue.summary(target_id)
        if target is None or target.binned or target.kind not in tied_kinds() or target.id == source.id:
            raise Refusal("A tie leads from a character to another, to a place or to a faction. Choose one.")
        tie = Relation(id=new_id(), source=source.id, target=target.id, data=Tie.checked(label=label), secret=secret)
        if not tie.label:
            raise Refusal("Say what the tie is, such as “serves” or “sworn enemy of”.")
        for held in campaign.catalogue.relations(source.id):
            if (held.role, held.target, plainly(held.label)) == (TIE, tie.target, plainly(tie.label)):
                tie = tie.but(id=held.id)
        change.save_relation(tie)
        change.describe(f"Tie {source.called} to {target.called}", route or routes.character(source.id))
        return tie


def remove_tie(campaign: Campaign, tie: Relation, route: str = "") -> None:
    with campaign.change() as change:
        change.delete_relation(tie.id)
        change.describe(f"Remove the tie “{tie.label}”", route or routes.character(tie.source))


def change_tie(
    campaign: Campaign, old: Relation, source_id: str, label: str, target_id: str, *, secret: bool, route: str = ""
) -> None:
    with campaign.change() as change:
        change.delete_relation(old.id)
        add_tie(campaign, source_id, label, target_id, secret=secret)
        change.describe(f"Change the tie “{old.label}”", route or routes.character(source_id))
