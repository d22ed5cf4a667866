"""Commands that list, show, generate and equip characters."""

import sys
from pathlib import Path
from random import Random

import click

from panthan.cli.common import campaign_argument, json_option, opened, report


@click.command("list")
@campaign_argument
@json_option
def list_(file: Path, as_json: bool) -> None:
    """List all characters."""
    from panthan.model.reports import facts_of_character, role

    with opened(file) as campaign:
        rows = [
            (role(character), facts_of_character(character, campaign.rules(character)))
            for character in campaign.characters()
        ]
    if as_json or not rows:
        keys = ("id", "name", "kind", "status", "finished", "occupation", "honor")
        report(as_json, [{key: row[key] for key in keys} for _, row in rows], ["There are no characters yet."])
        return
    from rich.console import Console
    from rich.table import Column, Table

    columns = [Column(title, overflow="fold") for title in ("Name", "Kind", "Occupation")]
    table = Table(*columns, Column("Honor", justify="right"), Column("Id", no_wrap=True), box=None)
    for kind, row in rows:
        table.add_row(row["name"], kind, row["occupation"], f"{row['honor']:,}", row["id"])
    Console(markup=False, emoji=False, highlight=False, width=None if sys.stdout.isatty() else 1000).print(table)


@click.command()
@campaign_argument
@click.argument("who")
@json_option
def show(file: Path, who: str, as_json: bool) -> None:
    """Show one character, with the GM's notes."""
    from panthan.campaign.characters import find_character
    from panthan.model.reports import facts_of_character, in_words

    with opened(file) as campaign:
        character = find_character(campaign, who)
        rules = campaign.rules(character)
    report(as_json, facts_of_character(character, rules), in_words(character, rules))


@click.command()
@campaign_argument
@click.option("--count", type=int, default=1, help="How many to make.")
@click.option("--occupation", default="", help="Otherwise one is picked for each.")
@click.option("--honor", type=int, help="Starting Honor. The advances that it earns are spent.")
@click.option("--seed", type=int, help="The same seed makes the same characters.")
@click.option("--npc", is_flag=True, help="Make NPCs.")
@json_option
def generate(
    file: Path, count: int, occupation: str, honor: int | None, seed: int | None, npc: bool, as_json: bool
) -> None:
    """Make legal characters at random."""
    from panthan.campaign.generating import generate_characters
    from panthan.model.reports import facts_of_character

    with opened(file) as campaign:
        made = generate_characters(campaign, count, Random(seed), occupation=occupation, honor=honor, npc=npc)
        rules = campaign.rules()
    report(
        as_json, [facts_of_character(c, rules) for c in made], (f"Added {c.name}, {c.occupation(rules)}." for c in made)
    )


@click.command()
@campaign_argument
@click.argument("who")
@click.argument("item")
@click.option("--quantity", type=int, help="How many. Otherwise all that there are, or one of a new item.")
@json_option
def give(file: Path, who: str, item: str, quantity: int | None, as_json: bool) -> None:
    """Hand over an item, making it if there is none of that name. WHO may also be a place, or "party"."""
    from panthan.campaign import items
    from panthan.model.reports import facts_of_item

    with opened(file) as campaign:
        holder = items.holder_for(campaign, items.find_holder(campaign, who))
        words = items.give_by_name(campaign, holder.id, item, quantity)
        rules = campaign.rules(campaign.find_character(holder.id))
        held = [facts_of_item(key, thing, rules) for key, thing in items.held_by(campaign, holder.id).items()]
    report(as_json, {"id": holder.id, "name": holder.called, "items": held}, [words])


COMMANDS = (list_, show, generate, give)
