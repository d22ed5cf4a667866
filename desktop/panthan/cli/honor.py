"""Commands for Honor and advancement."""

from pathlib import Path

import click

from panthan.cli.common import campaign_argument, json_option, opened, report
from panthan.rules.words import listed


@click.command()
@campaign_argument
@click.argument("amount", type=int)
@click.argument("who", nargs=-1)
@click.option("--session", type=int, help="The session's number. One that does not exist yet is recorded.")
@click.option("--reason", default="", help="Players can read this.")
@json_option
def award(file: Path, amount: int, who: tuple[str, ...], session: int | None, reason: str, as_json: bool) -> None:
    """Award a session's Honor, to WHO or to every active player character."""
    from panthan.campaign.awards import award_honor
    from panthan.campaign.characters import find_character

    with opened(file) as campaign:
        ids = [find_character(campaign, name).id for name in who]
        held, awards = award_honor(campaign, amount, ids, number=session, reason=reason)
    data = [{"id": a.character.id, "name": a.character.name, "amount": a.amount, "honor": a.honor} for a in awards]
    lines = (
        f"Session {held.number}: {a.character.name} gets {a.amount:,} Honor and has {a.honor:,}."
        + (f" That brings {listed(a.gains)}." if a.gains else "")
        for a in awards
    )
    report(as_json, {"session": held.number, "awards": data}, lines)


@click.command()
@campaign_argument
@click.argument("who")
@click.option("--honor", type=int, required=True, help="The change, up or down: --honor=-300.")
@click.option("--reason", required=True, help="Players can read this.")
@json_option
def adjust(file: Path, who: str, honor: int, reason: str, as_json: bool) -> None:
    """Change a character's Honor by any amount. It stops at 0."""
    from panthan.campaign.characters import find_character
    from panthan.campaign.ledger import adjust_honor

    with opened(file) as campaign:
        character = find_character(campaign, who)
        now = adjust_honor(campaign, character.id, honor, reason)
    data = {"id": character.id, "name": character.name, "honor": now.honor, "problems": now.problems}
    report(as_json, data, [f"{character.name} has {now.honor:,} Honor.", *now.problems])


@click.command()
@campaign_argument
@click.argument("who")
@click.argument("rating", metavar="SKILL_OR_ATTRIBUTE")
@json_option
def advance(file: Path, who: str, rating: str, as_json: bool) -> None:
    """Spend an advance: +1 to a skill or an attribute."""
    from panthan.campaign.characters import find_character
    from panthan.campaign.ledger import spend_advance

    with opened(file) as campaign:
        character = find_character(campaign, who)
        key = campaign.rules(character).find_rating(rating)
        now = spend_advance(campaign, character.id, key)
    name, reached = now.rules.rating_names[key], now.rating(key)
    data = {"id": character.id, "name": character.name, "raised": name, "rating": reached}
    report(as_json, data, [f"{character.name} raises {name} to {reached}."])


COMMANDS = (award, adjust, advance)
