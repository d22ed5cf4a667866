"""The campaign as a whole."""

from panthan.campaign import routes
from panthan.errors import Refusal
from panthan.rules.values import Name, Value
from panthan.store.campaign_file import Campaign


class _Title(Value):
    name: Name


def rename_campaign(campaign: Campaign, name: str) -> None:
    name = _Title.checked(name=name).name
    if not name:
        raise Refusal("A campaign needs a name.")
    with campaign.change() as change:
        info = campaign.info()
        change.save_info(info.id, name, info.rules)
        change.describe("Rename the campaign", routes.PARTY)


def require_gm(campaign: Campaign) -> None:
    if campaign.info().personal:
        raise Refusal("That is for a GM to do, and “My characters” has none. Copy the character to a campaign.")
