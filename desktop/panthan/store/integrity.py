"""Checking a campaign file from end to end."""

from pydantic import ValidationError

from panthan.store.campaign_file import Campaign


def damage(campaign: Campaign) -> list[str]:
    """A sentence for each thing that is wrong with the file itself."""
    name, database = campaign.path.name, campaign.database
    found = [f"{name} is damaged: {row[0]}" for row in database.pragma("integrity_check(5)") if row[0] != "ok"]
    # integrity_check is content with rows whose parent is gone.
    for table in sorted({str(row[0]) for row in database.pragma("foreign_key_check")}):
        found.append(f"{name} is damaged: part of its {table} refers to something that is missing.")
    if not found:
        try:
            campaign.heading(), campaign.characters(), campaign.sessions()
        except (ValidationError, ValueError):
            found.append(f"{name} is damaged: one of its records cannot be read.")
    return found
