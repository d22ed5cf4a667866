"""Commands for house rules."""

from pathlib import Path

import click

from panthan import files
from panthan.cli.common import PATH, campaign_argument, encoding_notes, encoding_option, json_option, opened, report


@click.group()
def rules() -> None:
    """Export or import a campaign's rules as TOML."""


@rules.command("export")
@campaign_argument
@click.option("-o", "--output", type=PATH, required=True, help="The TOML file to write.")
@json_option
def export(file: Path, output: Path, as_json: bool) -> None:
    """Write the campaign's rules to a file."""
    from panthan.exchange.rules_files import dump_rules

    with opened(file) as campaign:
        files.write_whole(output, dump_rules(campaign.rules()))
    report(as_json, {"path": str(output)}, [f"Wrote {output}."])


@rules.command("import")
@campaign_argument
@click.argument("source", metavar="RULES.toml", type=PATH)
@click.option("--dry-run", is_flag=True, help="Say whom it would affect, and change nothing.")
@encoding_option
@json_option
def import_(file: Path, source: Path, dry_run: bool, encoding: str, as_json: bool) -> None:
    """Replace the campaign's rules. No rating or Honor is altered."""
    from panthan.campaign.house_rules import change_rules, propose_rules
    from panthan.exchange.rules_files import read_rules
    from panthan.exchange.typed_text import Decoder

    decoder = Decoder(encoding)
    with opened(file) as campaign:
        proposal = propose_rules(campaign, read_rules(source, decoder))
        if not dry_run:
            change_rules(campaign, proposal, imported=True)
    data = {
        "changed": proposal.old != proposal.new,
        "affected": [{"name": n, "effect": e} for n, e in proposal.affected],
        "encodings": decoder.encodings,
    }
    affected = [f"{name}: {effect}" for name, effect in proposal.affected]
    report(as_json, data, [*proposal.changes, proposal.summary, *affected, *encoding_notes(decoder)])


COMMANDS = (rules,)
