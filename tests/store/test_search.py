import tempfile
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from panthan.campaign import characters, journal
from panthan.rules.words import plainly
from panthan.store import integrity
from panthan.store.opening import create_campaign
from tests.support import gm_of, players_of


def titles(campaign, typed, gm=True):
    return [found.summary.title for found in (gm_of if gm else players_of)(campaign).search(typed)]


@pytest.mark.parametrize(
    ("written", "typed"),
    [
        ("Źdźisław", "ZDZISLAW"),
        ("Zoe", "zoë"),
        ("Дея Торис", "де"),
        ("火星の姫", "星"),
        ("火星の姫", "火星"),
        ("دِيجا", "ديجا"),
        ("화성의 공주", "공주"),
        ("Sola 🗡", "🗡"),
        ("Tal “Jed” Kova", '"jed"'),
        ("Ulana’s", "ulana's"),
        ("x NOT y* (z) OR", "not y* (z) OR"),
        ("100% a_b", "% _"),
        ("a\\b; DROP", "\\b;"),
    ],
)
def test_found_by_name_and_by_text(campaign, written, typed):
    journal.new_entry(campaign, "place", written)
    journal.new_entry(campaign, "note", "Q", body=f"qq{written}qq")
    journal.new_entry(campaign, "note", "Other", body="not this or that, y z")
    assert titles(campaign, typed) == [written, "Q"]


def test_names_come_first_and_the_words_around_a_match_are_shown(campaign, sera):
    journal.new_entry(campaign, "note", "Diary", body="Één " * 50 + "the **witness** ==is== [[Sera Voss|she]].")
    for title in ("The vossary", "Avoss", "Voss Tower"):
        journal.new_entry(campaign, "place", title)
    characters.edit_text(campaign, sera, "gm_notes", "A witness")
    assert titles(campaign, "voss") == ["Voss Tower", "The vossary", "Sera Voss", "Avoss"]
    assert [found.snippet[-19:] for found in gm_of(campaign).search("witness")] == [
        "the witness is she.",
        "A witness",
    ]
    assert (titles(campaign, "witness", gm=False), titles(campaign, "sera airman")) == (["Diary"], ["Sera Voss"])


TEXT = st.text("ab É\"*-火\\{:^'\u0301", max_size=12)


@settings(max_examples=60)
@given(st.lists(TEXT, min_size=2, max_size=4), TEXT)
def test_it_finds_what_reading_everything_would(texts, typed):
    with tempfile.TemporaryDirectory() as folder, create_campaign(Path(folder) / "a.panthan") as campaign:
        entries = [journal.new_entry(campaign, "note", str(n), body=texts[n - 1]) for n in range(len(texts))]
        entries = [journal.edit_entry(campaign, one.id, "body", text) for one, text in zip(entries, texts, strict=True)]
        words = plainly(typed).split()
        expected = [one.title for one in entries if words and all(word in plainly(one.body) for word in words)]
        assert sorted(titles(campaign, typed)) == expected


def test_a_text_with_too_many_runs_to_index_is_found_and_keeps_its_secrets(campaign):
    chance = Random(1)
    long = "".join(chr(0x4E00 + chance.randrange(6000)) for _ in range(51_000))
    entry = journal.new_entry(campaign, "note", "Scroll", body="lamp")
    entry = journal.edit_entry(campaign, entry.id, "gm_notes", f"{long} traitor")
    for typed in (long[900:904], "traitor lamp"):
        assert (titles(campaign, typed), titles(campaign, typed, gm=False)) == (["Scroll"], [])
    assert titles(campaign, "anything") == []
    journal.edit_entry(campaign, entry.id, "gm_notes", "loyal")
    assert (titles(campaign, "traitor"), titles(campaign, "loyal")) == ([], ["Scroll"])
    assert integrity.verify(campaign)
