"""A campaign of the usual size, or of ten times that."""

import datetime
import re
from random import Random

from panthan.campaign import adventures, atlas, clocks, days, items, maps
from panthan.campaign.generating import random_character
from panthan.campaign.ledger import new_line
from panthan.locations import RESOURCES
from panthan.model.entry import Entry
from panthan.model.identity import new_id
from panthan.model.kinds.map import PINS, Map
from panthan.model.kinds.scene import Stage
from panthan.model.log import LogEntry
from panthan.model.relation import Relation
from panthan.model.session import Session, State
from panthan.rules.items import Thing
from panthan.rules.ledger import Kind
from panthan.store.opening import create_campaign

WORDS = re.findall(r"[A-Za-z]+", (RESOURCES / "sample" / "campaign.toml").read_text(encoding="utf-8"))
KINDS = ("place", "faction", "thread", "note")
PARTY = 5


def add_its_world(campaign, times, people, text):
    """For each of `times`: 100 scenes in 20 adventures, 200 items, 200 events, and 200 pins on two maps."""
    dice, places = Random(times), campaign.catalogue.listed(["place"], secrets=True)
    with campaign.change() as change:
        for n in range(20 * times):
            page = "\n\n".join(f"## Scene {scene} of {n}\n\n{text(100)}" for scene in range(5))
            for scene in adventures.scenes_of(campaign, adventures.new_adventure(campaign, f"Venture {n}", page).id):
                change.save_entry(scene.with_text("stage", Stage.PLAYED))
        for n in range(200 * times):
            holder = people[n % PARTY if n < 8 * PARTY else n]
            items.add_item(campaign, holder.id, Thing(name=f"{dice.choice(WORDS).title()} {n}", text=text(15)))
            # One in twenty is still to come.
            days.new_event(campaign, f"Day of {dice.choice(WORDS)} {n}", n - 190 * times, body=text(30))
        for n in range(2 * times):
            chart = maps.new_map(campaign, f"Chart {n}", Map.checked(**atlas.bundled("barsoom")["details"]))
            for place in dice.sample(places, 100):
                pin = {"x": dice.random(), "y": dice.random()}
                change.save_relation(Relation(id=new_id(), source=chart.id, role=PINS, target=place, data=pin))
        clocks.new_clock(campaign, "The alarm", 99, secret=True)


def build_campaign(folder, times, *, with_its_world=False):
    """`times` 1 has 500 characters, 100 sessions, 1,000 other entries, and 5,000 ledger and log lines."""
    path = folder / f"times {times}.panthan"
    if path.exists():
        return path
    dice, lines = Random(times), 0
    with create_campaign(path) as campaign:
        rules = campaign.rules()
        people = [
            random_character(rules, dice, (), occupation="", honor=dice.choice((100, 1500, 3000)), npc=n >= PARTY)
            for n in range(500 * times)
        ]
        people = [who.but(name=f"{who.name} {n}") for n, who in enumerate(people)]
        titles = [f"{dice.choice(WORDS).title()} of {dice.choice(WORDS)} {n}" for n in range(1000 * times)]

        def text(length):
            links = (f"[[{dice.choice(titles)}]]", f"[[{dice.choice(people).name}]]", f"[[{people[0].name}]]")
            return " ".join([*dice.choices(WORDS, k=length), *links])

        with campaign.change() as change:
            change.describe("Build", "party")
            played = []
            for number in range(1, 100 * times + 1):
                date = datetime.date.today() - datetime.timedelta(weeks=100 * times + 1 - number)
                there = [who.id for who in people[:PARTY]]
                session = Session(id=new_id(), number=number, date=date, state=State.FINISHED, present=there)
                change.save_session(session)
                change.save_entry(campaign.entry(session.id).but(body=text(150), gm_notes=text(80)))
                played.append(session)
            for n, who in enumerate(people):
                awards = [new_line(who, session, Kind.AWARD, 200) for session in played if n < PARTY]
                tags = [dice.choice(WORDS[:30])]
                change.save_character(who.but(ledger=[*who.ledger, *awards], description=text(30), tags=tags))
                change.save_relation(
                    Relation(id=new_id(), source=who.id, target=people[n - 1].id, data={"label": "knows"})
                )
                lines += len(who.ledger) + len(awards)
            for n, title in enumerate(titles):
                texts = {"body": text(100), "gm_notes": text(30), "tags": [dice.choice(WORDS[:30])]}
                change.save_entry(Entry(id=new_id(), kind=KINDS[n % 4], title=title, **texts), new=True)
            for n in range(5000 * times - lines):
                session, words = played[n % len(played)], " ".join(dice.choices(WORDS, k=6))
                entry = LogEntry(id=new_id(), session_id=session.id, date=session.date, kind="roll", headline=words)
                change.save_log_entry(entry, new=True)
        if with_its_world:
            add_its_world(campaign, times, people, text)
        rolls = ("Oratory, Normal (3)", "Mechanician 3", "a contest of Gaming", "Stealth, Difficult")
        passages = (f"{'> ' if n % 5 == 0 else ''}{text(90)} {rolls[n % 4]}." for n in range(20))
        adventures.new_adventure(campaign, "The long evening", "## A scene of 2,000 words\n\n" + "\n\n".join(passages))
        campaign.forget_history()
    return path
