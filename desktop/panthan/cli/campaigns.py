"""Commands on a campaign as a whole."""

from pathlib import Path

import click

from panthan import files
from panthan.cli.common import PATH, campaign_argument, json_option, opened, report
from panthan.errors import Refusal


@click.command()
@campaign_argument
@click.option("--name", default="", help="The campaign's name, if it is not the file's.")
@click.option("--sample", is_flag=True, help="Fill it with the sample campaign.")
@click.option("--starter", is_flag=True, help="Give it the adventure for a first evening.")
@json_option
def new(file: Path, name: str, sample: bool, starter: bool, as_json: bool) -> None:
    """Start a campaign. An existing file is never overwritten."""
    from panthan.campaign.sample import create_sample, create_starter
    from panthan.store.opening import create_campaign

    if sample and starter:
        raise click.UsageError("Give --sample or --starter, not both.")
    create = create_starter if starter else create_campaign
    with (create_sample if sample else create)(file, name) as campaign:
        info = campaign.info()
    report(as_json, {"id": info.id, "name": info.name}, [f"Started {info.name} in {file}."])


@click.command()
@click.argument("path", type=PATH)
@click.option("--rebuild", is_flag=True, help="Also rebuild a campaign's lists, links and search.")
@json_option
def check(path: Path, rebuild: bool, as_json: bool) -> None:
    """Check a character file against the rules, or a campaign's integrity."""
    try:
        notes = _check_campaign(path, rebuild) if files.is_campaign(path) else _check_file(path)
    except Refusal as refusal:
        if as_json:
            report(as_json, {"ok": False, "problems": refusal.sentences, "notes": []}, [])
        raise
    report(as_json, {"ok": True, "problems": [], "notes": notes}, notes)


def _check_campaign(path: Path, rebuild: bool) -> list[str]:
    from panthan.store import integrity

    with opened(path) as campaign:
        if rebuild:
            integrity.rebuild(campaign)
        if not integrity.verify(campaign):
            raise Refusal(f"The lists and search of {path.name} are out of date. “--rebuild” mends that.")
        notes = [f"{c.called}: {words}" for c in campaign.characters() for words in c.problems(campaign.rules(c))]
    return [f"{path.name} is sound.", *notes]


def _check_file(path: Path) -> list[str]:
    from panthan.exchange.character_files import ledger_faults, read_characters
    from panthan.model.standard_rules import standard_rules

    character_views = read_characters(path, standard_rules())
    if problems := [
        f"{d.character.called}: {words}"
        for d in character_views
        for words in (*d.unread, *ledger_faults(d.character, d.rules), *d.character.problems(d.rules))
    ]:
        raise Refusal(*problems)
    return [
        f"{d.character.called} is legal{'' if d.rules == standard_rules() else ', under the house rules in the file'}."
        for d in character_views
    ]


@click.command()
@campaign_argument
@json_option
def undo(file: Path, as_json: bool) -> None:
    """Take back the last step, whether the window or a command made it."""
    with opened(file) as campaign:
        label = campaign.undo().label
    report(as_json, {"step": label}, [f"Undone: {label}"])


@click.command()
@campaign_argument
@json_option
def redo(file: Path, as_json: bool) -> None:
    """Take again the step that was last undone."""
    with opened(file) as campaign:
        label = campaign.redo().label
    report(as_json, {"step": label}, [f"Redone: {label}"])


@click.command()
@campaign_argument
@click.argument("words", nargs=-1, required=True)
@click.option("--players", is_flag=True, help="Search only what players may read.")
@click.option("--all", "everything", is_flag=True, help="Also logs, ledgers, the rules, the bestiary and the manual.")
@json_option
def search(file: Path, words: tuple[str, ...], players: bool, everything: bool, as_json: bool) -> None:
    """Find characters and entries that have all the WORDS, names first."""
    from panthan.campaign import lookup
    from panthan.store.reader import Audience

    with opened(file) as campaign:
        reader, typed = campaign.seen_by(Audience.PLAYERS if players else Audience.GM), " ".join(words)
        found = reader.search(typed, banded=False)
        hits = lookup.look_through_all(reader, typed, found) if everything else lookup.as_hits(found, typed)
    # One who has no name has none here either.
    titles = {summary.id: summary.title for summary, _ in found}
    data = [
        {"id": hit.id, "kind": hit.kind, "title": titles.get(hit.id, hit.title), "snippet": hit.snippet} for hit in hits
    ]
    lines = [f"{hit.title} ({hit.about}){hit.snippet and ': '}{hit.snippet}" for hit in hits]
    report(as_json, data, lines or ["Nothing was found."])


@click.command()
@campaign_argument
@click.option("--advance", type=click.IntRange(min=0), default=0, metavar="N", help="Let so many days pass.")
@json_option
def day(file: Path, advance: int, as_json: bool) -> None:
    """Tell the day in the world, what fell due, and what is coming. Secret events are included."""
    from panthan.campaign import days
    from panthan.model.summary import Moment
    from panthan.store.reader import Audience

    with opened(file) as campaign:
        due = days.let_days_pass(campaign, advance) if advance else []
        reader = campaign.seen_by(Audience.GM)
        calendar = days.calendar_of(reader)
        coming = [one for one in days.deadlines(reader) if not advance or one.day > calendar.today]

    def facts(moments: list[Moment]) -> list[dict[str, object]]:
        return [{"id": one.id, "title": one.title, "day": when, "secret": one.secret} for when, one in moments]

    today = calendar.words(calendar.today)
    lines = [
        f"{word}: {one.title}{' (secret)' * one.secret} · {calendar.in_full(when)}"
        for word, moments in (("Fell due", due), ("Coming", coming))
        for when, one in moments
    ]
    data = {"day": calendar.today, "date": today, "due": facts(due), "coming": facts(coming)}
    report(as_json, data, [f"It is {today}.", *lines])


COMMANDS = (new, check, search, day, undo, redo)
