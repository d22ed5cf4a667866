"""Secrecy is decided on reading, so it follows whatever is made secret or known later."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest
from PySide6.QtWidgets import QApplication

from panthan.campaign import (
    cast,
    character_events,
    characters,
    conflict_endings,
    conflicts,
    journal,
    ledger,
    log,
    recovering,
    rolling,
    routes,
    sessions,
    ties,
)
from panthan.campaign.campaign_info import rename_campaign
from panthan.campaign.players_view import players_view
from panthan.exchange.exporting import export
from panthan.exchange.importing import plan_import
from panthan.exchange.plan import Choices, carry_out
from panthan.exchange.sources import read_sources
from panthan.model.bestiary import bestiary
from panthan.model.identity import new_id
from panthan.model.links import Link
from panthan.print_jobs import job_for
from panthan.rules import roll_state
from panthan.rules.conflict.state import Ending
from panthan.rules.dice import from_count
from panthan.sheets.job import Options
from panthan.sheets.printing import render
from panthan.store.opening import create_campaign, open_campaign
from tests.support import FIXTURES, gm_of, pdf_text, players_of, sent


@pytest.fixture
def vex(campaign):
    (npc,) = cast.add_stock(campaign, bestiary()[0])
    return characters.edit_text(campaign, npc.id, "name", "Vex").id


def roll_for(campaign, who):
    state = roll_state.new_state("check", campaign.rules(), who)
    seen = rolling.stored_state(campaign, "check")
    rolling.roll(campaign, state, lambda _, dice: from_count(1, dice, campaign.rules()), seen=seen)


def vault_text(campaign, folder, gm=False):
    export(campaign, [], "markdown", folder, gm=gm)
    return "\n".join(path.name + path.read_text(encoding="utf-8") for path in folder.rglob("*.md"))


def take(campaign, folder):
    carry_out(campaign, plan_import(campaign, read_sources([folder], campaign.rules()), Choices()))


def headlines(reader, session):
    return [entry.headline for entry in reader.log(session.id)]


def test_a_roll_and_a_deed_follow_a_later_secret_and_a_new_name(campaign, sera, vex, tmp_path):
    session = sessions.start_session(campaign)
    roll_for(campaign, sera)
    roll_for(campaign, vex)
    log.add_deed(campaign, session, "Bribed [[Vex]]")
    cast.set_secret(campaign, vex, True)
    assert players_view(campaign).latest.throws[0].name == "Sera Voss"
    text = vault_text(campaign, tmp_path / "hidden")
    assert "Bribed someone" in text and "Vex" not in text
    assert [entry.secret for entry in gm_of(campaign).log(session.id)] == [False, True, False]
    characters.edit_text(campaign, vex, "name", "Vox")
    cast.set_secret(campaign, vex, False)
    assert players_view(campaign).latest.throws[0].name == "Vox"
    assert "Bribed Vox" in vault_text(campaign, tmp_path / "known")


def test_a_conflict_is_kept_from_players_while_one_who_left_it_is_secret(campaign, sera, vex):
    session, fight = sessions.start_session(campaign), conflicts.new_conflict(campaign)
    fight = conflicts.add_characters(campaign, fight, [sera], "A")
    fight = conflicts.add_typed(campaign, conflicts.add_typed(campaign, fight, "Vex", "B"), "Goon", "B")
    fight = conflicts.begin(campaign, fight, fight.fight.combatants[1].id)
    fight = conflicts.remove(campaign, fight, next(one.id for one in fight.fight.combatants if one.character == vex))
    conflict_endings.close(campaign, fight, Ending(kind="win-win"))
    assert "Vex strikes first" in players_of(campaign).log(session.id)[0].detail
    cast.set_secret(campaign, vex, True)
    assert players_of(campaign).log(session.id) == []


@pytest.mark.parametrize(
    ("field", "secret_entry", "expected"), [("body", False, False), ("gm_notes", False, True), ("body", True, True)]
)
@pytest.mark.parametrize("what", ["place", "NPC"])
def test_what_is_created_from_a_link_that_players_cannot_read_starts_secret(
    gm, campaign, field, secret_entry, expected, what
):
    note = journal.new_entry(gm.campaign, "note", "Plans", secret=secret_entry, **{field: "Ask [[Orm]]."})
    gm.window.workspace.go(routes.entry(note.id))
    gm.follow("Orm (+)")
    gm.choose(QApplication.activePopupWidget(), f"Create the {what} “Orm”")
    assert campaign.catalogue.resolve(Link("Orm")).secret == expected == ("is secret until" in gm.told)


def test_a_planned_session_comes_back_from_the_bin_as_a_secret(campaign):
    session = sessions.save_session(campaign, sessions.blank_session(campaign).but(title="The betrayal"))
    sessions.delete_session(campaign, session)
    recovering.take_from_bin(campaign, session.id)
    assert gm_of(campaign).entry(session.id).kind == "note" and players_of(campaign).search("betrayal") == []


def test_a_reason_is_veiled_on_the_sheet_in_its_file_and_in_the_ledger(campaign, sera, vex, tmp_path):
    def all_that_the_player_gets():
        export(campaign, [campaign.character(sera)], "ledger", tmp_path / "ledger.csv", gm=False)
        sheet = pdf_text(render(job_for(campaign, Options(history=True), [campaign.character(sera)])).pdf)
        return [
            " ".join(sheet.split()),
            str(json.loads(sent(campaign, sera))["ledger"]),
            (tmp_path / "ledger.csv").read_text(encoding="utf-8"),
        ]

    cast.set_secret(campaign, vex, True)
    character_events.give_points(campaign, sera)
    character_events.spend_point(campaign, sera, "hide", "Slipped past [[Vex]]")
    assert [("past someone" in text, "Vex" in text) for text in all_that_the_player_gets()] == [(True, False)] * 3
    characters.edit_text(campaign, vex, "name", "Vox")
    ledger.correct_line(campaign, sera, gm_of(campaign).character(sera).ledger[-1], amount=-1)
    assert all("Vex" not in text and "Vox" not in text for text in all_that_the_player_gets())
    cast.set_secret(campaign, vex, False)
    assert all("Vox" in text for text in all_that_the_player_gets())


def test_titles_and_labels_keep_their_veils_through_a_new_name_and_the_bin(campaign, sera, vex, tmp_path):
    korad = journal.new_entry(campaign, "place", "The house of [[Vex]]")
    ties.add_tie(campaign, sera, "waits for [[Vex]] at", korad.id)
    session = sessions.start_session(campaign, sessions.blank_session(campaign).but(title="Enter [[Vex]]"))
    log.add_deed(campaign, session, "Met [[Vex]]")
    rename_campaign(campaign, "After [[Vex]]")
    cast.set_secret(campaign, vex, True)
    characters.edit_text(campaign, vex, "name", "Vox")
    assert (campaign.find_session(session.id).title, campaign.info().name) == ("Enter [[Vox]]", "After [[Vox]]")
    characters.delete_character(campaign, vex)
    recovering.empty_bin(campaign)
    text = vault_text(campaign, tmp_path / "vault") + players_of(campaign).campaign_name
    assert all(words in text for words in ("house of someone", "for someone at", "Enter someone", "After someone"))
    assert "Vex" not in text and "Vox" not in text


def test_one_whom_players_knew_is_still_named_once_the_bin_is_emptied(campaign, sera, vex):
    session = sessions.start_session(campaign)
    roll_for(campaign, vex)
    ledger.adjust_honor(campaign, sera, 50, "Beat [[Vex]]")
    before = headlines(players_of(campaign), session)
    characters.delete_character(campaign, vex)
    recovering.empty_bin(campaign)
    assert headlines(players_of(campaign), session) == before and "Vex" in before[0]
    assert players_of(campaign).character(sera).ledger[-1].reason == "Beat [[Vex]]"


@pytest.mark.parametrize(
    "link", ["[Vex](Vex.md)", "[[The Grey Lady]]", "[[Vex|the grey lady]]", "[the Grey Lady](Vex.md)"]
)
def test_a_vaults_link_to_a_secret_note_is_veiled_by_any_of_its_names(campaign, tmp_path, link):
    (vault := tmp_path / "vault").mkdir()
    (vault / "Vex.md").write_text("---\nsecret: true\naliases: [The Grey Lady]\n---\nA spy.", encoding="utf-8")
    (vault / "Inn.md").write_text(f"Ask {link} here.", encoding="utf-8")
    take(campaign, vault)
    (inn,) = players_of(campaign).entry_views()
    assert inn.entry.body == "Ask something here." and "[[Vex]]" in campaign.entry(inn.entry.id).body


def test_a_secret_in_the_bin_stays_veiled_through_the_gms_vault(campaign, vex, tmp_path):
    inn = journal.new_entry(campaign, "place", "Inn", body="Ask [[Vex]] or [[Nobody]].")
    cast.set_secret(campaign, vex, True)
    characters.delete_character(campaign, vex)
    vault_text(campaign, tmp_path / "vault", gm=True)
    with create_campaign(tmp_path / "new.panthan") as other:
        for _ in range(2):
            take(other, tmp_path / "vault")
            assert players_of(other).entry(inn.id).body == "Ask something or [[Nobody]]."
            assert [one.title for one in other.catalogue.in_the_bin()] == ["Vex"]
    take(campaign, tmp_path / "vault")
    assert [one.id for one in campaign.catalogue.in_the_bin()] == [vex]


def test_a_secret_name_in_plain_words_is_pointed_out_and_made_a_link(gm, campaign, vex):
    inn = journal.new_entry(campaign, "place", "Inn", body="Vex drinks here. Vexing, says [[Vex]].", gm_notes="Vex")
    gm.window.workspace.go(routes.entry(inn.id))
    assert "is secret, but" not in gm.reads()
    cast.set_secret(gm.campaign, vex, True)
    assert "“Vex” is secret, but players can read the name here." in gm.reads()
    gm.click("Make it a link")
    assert campaign.entry(inn.id) == inn.but(body="[[Vex]] drinks here. Vexing, says [[Vex]].")
    assert "is secret, but" not in gm.reads()


def test_lines_of_the_first_release_keep_their_words_and_flags_and_find_their_characters(tmp_path):
    old = shutil.copy(FIXTURES / "schema-0007.panthan", tmp_path / "old.panthan")
    with closing(sqlite3.connect(old)) as file, file:
        hero, name = file.execute("SELECT id, name FROM characters WHERE kind = 'npc' AND NOT secret").fetchone()
        file.execute("DELETE FROM log")
        lines = [(f"{name} rolls Arms", False), (f"{name} rolls Stealth", True), (f"{name}son rolls Arms", False)]
        for place, (headline, secret) in enumerate(lines):
            row = (new_id(), place, headline, secret)
            columns = "id, position, headline, secret, date, kind, detail, highlight, throws"
            file.execute(f"INSERT INTO log ({columns}) VALUES (?, ?, ?, ?, '2026-01-01', 'roll', '', 0, '[]')", row)
    with open_campaign(old) as campaign:
        assert [(entry.headline, entry.secret) for entry in gm_of(campaign).log(None)] == lines[::-1]
        cast.set_secret(campaign, hero, True)
        assert [entry.headline for entry in players_of(campaign).log(None)] == [lines[2][0]]


def test_a_secret_name_in_a_characters_text_is_pointed_out_too(gm, campaign, sera, vex):
    cast.set_secret(gm.campaign, vex, True)
    characters.edit_text(gm.campaign, sera, "aspects.want", "To find Vex")
    gm.window.workspace.go(routes.character(sera))
    gm.click("Make it a link")
    assert players_of(campaign).character(sera).aspects["want"] == "To find someone"
