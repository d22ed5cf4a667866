"""The Expedition's simulator."""

import sys
from pathlib import Path
from random import randrange

import click

from panthan.cli.common import PATH, json_option, opened, report
from panthan.errors import Refusal


@click.command()
@click.argument("file", type=PATH, required=False)
@click.option("--games", type=int, default=1000, show_default=True, help="For each strategy.")
@click.option("--seed", type=int, help="The same seed gives the same figures.")
@click.option("--events", type=PATH, help="An event file to check, and to play with as well.")
@json_option
def simulate(file: Path | None, games: int, seed: int | None, events: Path | None, as_json: bool) -> None:
    """Play the Expedition many times by each strategy, with a campaign's numbers and events or the standard ones."""
    from panthan.exchange.rules_files import read_events
    from panthan.model.events import standard_events
    from panthan.model.standard_rules import expedition_rules, standard_rules
    from panthan.rules.expedition import simulation
    from panthan.rules.expedition.state import Game

    if not 1 <= games <= simulation.MOST_GAMES:
        raise Refusal(f"The simulator plays 1 to {simulation.MOST_GAMES:,} games.")
    game, seed = Game(expedition_rules(standard_rules()), standard_events()), randrange(10**6) if seed is None else seed
    if file:
        from panthan.campaign.expeditions import game_of

        with opened(file) as campaign:
            game = game_of(campaign)
    game = Game(game.rules, game.book.joined(read_events(events))) if events else game
    with click.progressbar(length=games, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        tallies = simulation.simulate(game, games, seed, lambda _done, _total: bar.update(1))
    reports = {name: tally.report() for name, tally in tallies.items()}
    lines = [
        f"{games:,} games each, seed {seed}.",
        *(f"{name.capitalize()}: {tally.summary}" for name, tally in tallies.items()),
    ]
    lines += ["", "Each choice: how often it is taken when it is open, and how many of those games arrive."]
    lines += [f"{'':62}" + "".join(f"{name:>15}" for name in tallies)]
    for key in sorted({key for tally in tallies.values() for key in tally.offered}):
        lines.append(f"{': '.join(key)[:60]:62}" + "".join(f"{tally.pay_of(key):>15}" for tally in tallies.values()))
    report(as_json, {"games": games, "seed": seed, "strategies": reports}, lines)


COMMANDS = (simulate,)
