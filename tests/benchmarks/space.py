"""How large a campaign and its backups grow, with nothing compacted by hand."""

from random import Random

from panthan.campaign import journal
from panthan.rules.words import MEGABYTE, megabytes
from panthan.store import space
from panthan.store.opening import create_campaign
from tests.benchmarks.campaigns import WORDS
from tests.benchmarks.measuring import Figure


def measure(folder):
    dice = Random(1)

    def prose():
        return " ".join(dice.choices(WORDS, k=25_000))[:100_000]

    def touched(text):
        at = dice.randrange(len(text))
        return f"{text[:at]}{dice.choice(WORDS)}{text[at + 4 :]}"

    for name, edit in (("a word each", touched), ("all of it each time", lambda _text: prose())):
        with create_campaign(folder / f"{name}.panthan") as campaign:
            note = journal.new_entry(campaign, "note", body=prose())
            for _ in range(1000):
                note = journal.edit_entry(campaign, note.id, "body", edit(note.body))
            size, steps = campaign.path.stat().st_size, len(campaign.steps())
        found = f"{megabytes(size)}, with {steps:,} steps to undo"
        yield Figure(f"1,000 edits of a 100 kB note, {name}", found, "20 MB", size < 20 * 10**6)
    with create_campaign(folder / "photos.panthan") as campaign:
        note = journal.new_entry(campaign, "note")
        for _ in range(200):
            for text in (f"![]({journal.keep_picture(campaign, dice.randbytes(MEGABYTE))})", ""):
                journal.edit_entry(campaign, note.id, "body", text)
        sizes = space.compact(campaign)
    yield Figure(
        "200 pictures of 1 MB added and removed", f"{megabytes(sizes.before)}; compacted, {megabytes(sizes.after)}"
    )
