"""A marker in every GM-only place, looked for in everything that is meant for players."""

import io
import pickle
import zipfile

import pytest
from PIL import Image
from pypdf import PdfReader
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractItemView, QWidget

from panthan.campaign import (
    cast,
    character_events,
    characters,
    conflicts,
    items,
    journal,
    log,
    maps,
    melees,
    purses,
    rolling,
    routes,
    sessions,
    ties,
)
from panthan.campaign.melee_context import context_of, stored_melee
from panthan.campaign.melee_view import board_of
from panthan.campaign.players_view import players_view
from panthan.errors import Refusal
from panthan.exchange.exporting import export
from panthan.exchange.sheet_files import attached_files
from panthan.model.bestiary import bestiary
from panthan.model.character import Character
from panthan.model.entry import Entry
from panthan.model.exhibit import Exhibit
from panthan.model.kinds.item import PARTY
from panthan.model.kinds.map import Map
from panthan.model.log import LogEntry
from panthan.model.news import News
from panthan.model.portrait import make_portrait
from panthan.model.relation import Relation
from panthan.model.session import Session
from panthan.print_jobs import job_for
from panthan.rules import roll_state
from panthan.rules.dice import from_count
from panthan.rules.items import Thing
from panthan.rules.travel import Spot
from panthan.sheets.job import LAYOUTS, Options
from panthan.sheets.printing import render
from panthan.store.play import entries_of
from panthan.ui.app.pages import RAIL
from tests import planting
from tests.planting import MARKER
from tests.support import encoded, gm_of, pdf_text, play, players_of


def plant_everywhere(campaign):
    done, sessions_now = set(), campaign.sessions()
    logged = [entry for key in (None, *(one.id for one in sessions_now)) for entry in entries_of(campaign, key)]
    with campaign.change() as change:
        stored = {
            Character: ([who for who in campaign.characters() if not who.secret], change.save_character),
            Entry: ([entry for entry in campaign.entries() if not entry.secret], change.save_entry),
            Session: (sessions_now, change.save_session),
            Relation: (campaign.catalogue.relations(), change.save_relation),
            LogEntry: (logged, change.save_log_entry),
        }
        assert set(stored) == planting.stored_types() and all(values for values, _ in stored.values())
        for values, save in stored.values():
            for value in values:
                new = planting.planted(value, done)
                # Other texts link to these by their names.
                linked = {"Korad": {"title": "Korad"}, "Sera Voss": {"name": "Sera Voss"}}
                save(new.but(**linked.get(getattr(value, "called", ""), {})))
        for key in conflicts.listed(campaign):
            change.save_game(routes.conflict(key), planting.planted(conflicts.find(campaign, key).fight, done))
        change.save_info(campaign.info().id, f"The hunt for {planting.LINK}", campaign.rules())
        change.describe("Plant", routes.PARTY)
    public = {f"{kind}.{name}" for kind, names in planting.PUBLIC.items() for name in names}
    assert done >= public | {"Character.gm_notes", "Character.tags", "Entry.imported", "Fight.name"}


@pytest.fixture
def planted(campaign, sera):
    """The ids of all that there is, secret or not."""
    spy, guard, gone = (npc.id for npc in cast.add_stock(campaign, bestiary()[0], 3))
    for key, name in ((spy, "Zqx spy"), (gone, "Zqx deleted")):
        characters.edit_text(campaign, key, "name", name)
        characters.edit_text(campaign, key, "description", "Zqx knows [[Sera Voss]] and [[Korad]]")
        cast.set_secret(campaign, key, True)
    picture = journal.keep_picture(campaign, make_portrait(encoded(Image.new("RGB", (50, 50), "red"))))
    public = "Met [[Zqx spy]] and [[Zqx deleted]] in [[Zqx lair|a cave]], before [[Session 3]]."
    notes = f"Zqx notes on [[Sera Voss]] ![Zqx]({picture})"
    korad = journal.new_entry(campaign, "place", "Korad", body=public, gm_notes=notes, tags=["Zqx tag"]).id
    lair = journal.new_entry(campaign, "place", "Zqx lair", body="Zqx by [[Korad]]", secret=True).id
    journal.new_entry(campaign, "thread", "Zqx plot", body="Zqx [[Sera Voss]]", secret=True)
    journal.new_entry(campaign, "thread", "Open plot", body=public, gm_notes=notes)
    for key in (sera, guard):
        for field, text in (("gm_notes", notes), ("description", public), ("gear", public), ("aspects.want", public)):
            characters.edit_text(campaign, key, field, text)
        cast.set_tags(campaign, key, "Zqx tag")
        ties.add_tie(campaign, key, "Zqx label", korad, secret=True)
        ties.add_tie(campaign, key, "lives in", korad)
        ties.add_tie(campaign, key, "Zqx visits", lair)
    ties.add_tie(campaign, spy, "Zqx watches", sera)
    with campaign.change():
        for holder, name in ((sera, "Zqx blade"), (PARTY, "Zqx idol"), (sera, "Sword"), (lair, "Spear")):
            thing = Thing(name=name, text=public, gm_notes=notes, weapon=True, dice=1, skills=["arms"])
            key = items.add_item(campaign, spy, thing)
            items.give(campaign, key, holder)
            journal.set_secret(campaign, key, MARKER in name)
        purses.change_purse(campaign, spy, 9)
        purses.pay(campaign, spy, [sera], 5)
    log.add_note(campaign, "Zqx quick note")
    character_events.give_points(campaign, spy, reason="Zqx")
    play(campaign, sera, 200, 200)
    first, second = campaign.sessions()
    sessions.save_session(campaign, first.but(present=[sera, spy]))
    for field, text in (("body", public), ("gm_notes", notes)):
        journal.edit_entry(campaign, first.id, field, text)
    log.add_deed(campaign, first, "Unmasked [[Zqx spy]]")
    journal.edit_entry(campaign, second.id, "body", "Zqx recap")
    journal.set_secret(campaign, second.id, True)
    sessions.save_session(campaign, sessions.blank_session(campaign).but(title="Zqx twist"))
    fight = conflicts.add_characters(campaign, conflicts.new_conflict(campaign), [sera, guard], "A")
    fight = conflicts.add_characters(campaign, fight, [spy], "B")
    conflicts.begin(campaign, fight, fight.fight.combatants[0].id)
    state = roll_state.new_state("check", campaign.rules(), sera)
    rolling.roll(campaign, state, lambda _, dice: from_count(1, dice, campaign.rules()), seen=None)
    melees.add_party(campaign, stored_melee(campaign))
    melees.add_named(campaign, stored_melee(campaign), "[[Zqx spy]] (+1 Zqx reason), [[Zqx deleted]], two apes")
    for _ in range(2):
        melees.roll_round(campaign, stored_melee(campaign), lambda _, dice: from_count(1, dice, campaign.rules()))
    drawn = Map(drawing="barsoom", width=2, height=1)
    chart = maps.new_map(campaign, "The caves", drawn, body=campaign.character(sera).description).id
    maps.pin(campaign, chart, spy, Spot(0.5, 0.5))
    character_events.give_points(campaign, sera)
    characters.edit_text(campaign, sera, "skill_notes.speak", "Thark")
    plant_everywhere(campaign)
    characters.delete_character(campaign, gone)
    return [*campaign.names(), *(entry.id for entry in campaign.entries())]


def printed(campaign, layout, gm):
    options, entries = Options(layout=layout, gm=gm, history=True), [entry.id for entry in campaign.entries()]
    pdf = render(job_for(campaign, options, campaign.characters(), entries)).pdf
    reader = PdfReader(io.BytesIO(pdf))
    carried = attached_files(pdf) if reader.attachments else []
    hidden = [reader.outline, reader.metadata, [file.content for file in reader.attachment_list], carried]
    return f"{pdf_text(pdf)} {hidden} {MARKER * sum(len(page.images) for page in reader.pages)}".lower()


@pytest.mark.parametrize("layout", [name for name, layout in LAYOUTS.items() if layout.has_secrets])
def test_not_on_paper_or_in_an_attachment(campaign, planted, layout):
    assert MARKER.lower() in printed(campaign, layout, gm=True)
    if LAYOUTS[layout].gm_only:
        with pytest.raises(Refusal, match="only as the GM’s copy"):
            printed(campaign, layout, gm=False)
        return
    text = " ".join(printed(campaign, layout, gm=False).split())
    assert MARKER.lower() not in text
    assert ("sera voss" if LAYOUTS[layout].of_party else "met someone and someone in a cave") in text


def test_not_in_the_news_even_of_the_gms_copy(campaign, planted, sera):
    log.add_deed(campaign, campaign.sessions()[0], "[[Sera Voss]] fought [[Zqx spy]]")
    log.add_deed(campaign, campaign.sessions()[0], "[[Sera Voss]] Zqx", secret=True)
    log.add_deed(campaign, campaign.sessions()[1], "[[Sera Voss]] in the Zqx session")
    (attached,) = attached_files(render(job_for(campaign, Options(gm=True), [campaign.character(sera)])).pdf)
    news = News.model_validate_json(attached.news)
    assert MARKER.encode() in attached.content and MARKER.encode() not in attached.news
    assert (news.campaign, news.deed.text) == ("The hunt for someone", "Sera Voss fought someone")
    assert [tie.other for tie in news.ties] == ["Korad"] and [recap.session for recap in news.recaps] == [1]


def test_not_in_the_players_window_or_their_search(campaign, planted):
    views = [players_view(campaign, Exhibit(entry=key)) for key in planted]
    assert sum(view.handout is not None for view in views) == 6
    assert MARKER.encode() not in pickle.dumps(views)
    assert gm_of(campaign).search(MARKER) and players_of(campaign).search(MARKER) == []


def everything_in(window):
    """Seen or not: what is merely hidden could be brought up."""
    words = [action.text() for action in window.findChildren(QAction)]
    for widget in window.findChildren(QWidget):
        words += [str(widget.property(name)) for name in ("text", "plainText", "html", "toolTip", "accessibleName")]
        if isinstance(widget, QAbstractItemView) and (model := widget.model()):
            cells = ((row, column) for row in range(model.rowCount(widget.rootIndex())) for column in range(5))
            words += [str(model.index(*cell).data()) for cell in cells]
    return "\n".join(words)


def test_one_key_takes_them_out_of_the_window_even_past_a_restart(start, campaign, planted):
    summaries = list(map(campaign.catalogue.summary, planted))
    tour = [
        *map(routes.of, summaries),
        *(stop.route for stop in RAIL),
        routes.NEXT_SESSION,
        *map(routes.printing, planted),
    ]

    def leaks(user):
        found = []
        for place in tour:
            user.window.workspace.go(place)
            if place.startswith("character"):
                for side in user.page.findChildren(QWidget, "side"):
                    side.setCurrentIndex(1)
            user.settle()
            found += [place] if MARKER in everything_in(user.window) else []
        user.press("Ctrl+K")
        user.keys("e")
        return found + ["search"] * (MARKER in everything_in(user.window))

    user = start(campaign.path)
    assert len(leaks(user)) > len(tour) / 2
    user.press("Ctrl+Shift+H")
    assert leaks(user) == []
    user.window.close()
    user = start(campaign.path)
    assert MARKER not in everything_in(user.window)
    user.click("Secrets are hidden · Show")
    assert "Undo Delete Zqx deleted" in everything_in(user.window)


@pytest.mark.parametrize("kind", ["json", "csv", "xlsx", "markdown"])
def test_not_in_an_export(campaign, planted, tmp_path, kind):
    def exported(gm):
        export(campaign, [], kind, path := tmp_path / f"{gm}", gm=gm)
        if kind == "xlsx":
            with zipfile.ZipFile(path) as book:
                return b"".join(map(book.read, book.namelist()))
        found = [one for one in (path, *path.rglob("*")) if one.is_file()]
        return b"".join(one.name.replace(".jpg", MARKER).encode() + one.read_bytes() for one in found)

    assert MARKER.encode() in exported(True) and MARKER.encode() not in exported(False)


def test_not_on_the_melees_board(campaign, planted):
    context = context_of(campaign, stored_melee(campaign))
    assert MARKER in str(board_of(gm_of(campaign), context))
    seen = str(board_of(players_of(campaign), context))
    assert MARKER not in seen and "A stranger 2" in seen
