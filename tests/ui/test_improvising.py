from random import Random

from PySide6.QtWidgets import QApplication, QPushButton

from panthan.campaign import cast, journal, routes, sessions
from panthan.model.markdown.lists import items_in
from panthan.model.markdown.tree import read_prose
from panthan.model.random_tables import Dealer, our_tables
from panthan.ui.kit.widgets.reader import Reader
from panthan.ui.parts.improvise.buttons import ImproviseButtons
from tests.support import players_of

WEATHER = "- Dust\n- Frost at [[Korad]]\n  - and worse\n- Two moons"


def panel(user):
    return user.window.shell.improviser


def log_of(user):
    return user.window.workspace.reader.log(user.campaign.last_session().id)


def test_every_table_has_thirty_lines_and_none_comes_again_before_all_have_come():
    dealer, dice = Dealer(), Random(1)
    for _, table in our_tables():
        drawn = [dealer.draw(table, dice) for _ in range(2 * len(table))]
        assert len(set(drawn[: len(table)])) == len(set(drawn[len(table) :])) == len(table) >= 30
    coin = [dealer.draw("ab", dice) for _ in range(20)]
    assert coin == coin[:2] * 10


def test_what_counts_as_a_list():
    text = f"{WEATHER}\n\nClues\n\n- [ ] One\n- [x] Two\n\nAlone\n\n- Only\n\n> 1. Yes\n> 2. No"
    assert items_in(read_prose(text)) == ["Dust", "Frost at [[Korad]]\nand worse", "Two moons", "Yes", "No"]


def test_one_key_in_a_text_field_gives_somebody_and_esc_leaves_no_trace(gm):
    cast.make_npcs(gm.campaign, Random(1))
    gm.click("Cast")
    box, step = gm.type("Filter", "ab"), gm.campaign.last_step_id()
    gm.press("F2")
    first = panel(gm).idea
    assert all(words in gm.reads() for words in (first.title, *first.told, first.secret))
    gm.keys("typed on \n")
    gm.press("F2")
    assert panel(gm).idea.told != first.told
    gm.press("Left")
    assert panel(gm).idea is first
    gm.press("Esc")
    assert not panel(gm).isVisible() and QApplication.focusWidget() is box and box.text() == "ab"
    assert (gm.window.shell.route, gm.campaign.last_step_id()) == (routes.CAST, step)
    gm.press("Ctrl+Shift+H")
    gm.press("F2")
    assert panel(gm) is None


def test_they_roll_unkept_and_are_kept_in_one_step(gm):
    sessions.start_session(gm.campaign)
    gm.press("F2")
    idea, best = panel(gm).idea, panel(gm).ui.pools.findChildren(QPushButton)[0]
    dice = int(best.text().split()[-1].removesuffix("d"))
    gm.click(best)
    (throw,) = log_of(gm)[0].throws
    assert (throw.name, throw.roll.dice) == (idea.title, dice)
    gm.choose(gm.buttons("Against the party")[0].menu(), best.text())
    gm.press("Space")
    assert [(one.name, one.roll.dice) for one in log_of(gm)[0].throws][1] == (idea.title, dice)
    assert not gm.campaign.names("npc")
    gm.click("Keep")
    (key,) = gm.campaign.names("npc")
    assert idea.secret in gm.campaign.character(key).gm_notes and key in log_of(gm)[0].names.values()
    public = players_of(gm.campaign).character(key)
    assert public.description == " ".join(idea.told) and idea.secret not in public.model_dump_json()
    gm.press("Ctrl+Z")
    assert not gm.campaign.names("npc") and len(log_of(gm)) == 2 and gm.buttons("Keep")


def test_tables_are_ours_and_the_gms_own(gm):
    campaign = gm.campaign
    sessions.start_session(campaign)
    journal.new_entry(campaign, "note", "Weather", body=WEATHER)
    journal.new_entry(campaign, "note", "Empty", body="No list.", tags=["Table"])
    journal.new_entry(campaign, "note", "Essay", body="One.\n\nTwo.\n\nThree.\n\n- a\n- b\n- c")
    buttons = ImproviseButtons(gm.page)
    buttons.bind(gm.window.workspace)
    tables = buttons.findChildren(QPushButton)[-1].menu()
    gm.choose(tables, "Empty")
    assert "Empty has no list" in gm.told and "Essay" not in [action.text() for action in tables.actions()]
    gm.choose(tables, "Weather")
    gm.click("To the log")
    assert log_of(gm)[0].headline.startswith(("Weather: Dust", "Weather: Frost at Korad", "Weather: Two moons"))
    gm.choose(tables, "Place")
    gm.press("F2")
    gm.press("Ctrl+Return")
    (place,) = (entry for entry in campaign.entries() if entry.kind == "place")
    assert (place.title, place.gm_notes, place.secret) == (panel(gm).idea.title, panel(gm).idea.secret, True)


def test_a_list_is_rolled_on_where_it_is_read_but_not_by_players(gm):
    entry = journal.new_entry(gm.campaign, "note", "Omens", body="- Red\n- Green\n\nOr\n\n1. Black\n2. White")
    gm.window.workspace.go(routes.entry(entry.id))
    gm.settle()
    reader, pointed = gm.page.findChild(Reader, "reader"), set()
    for _ in range(2):
        gm.follow("Roll")
        (mark,) = reader.extraSelections()
        assert gm.told.endswith(f" of 2: {mark.cursor.selectedText()}")
        pointed.add(mark.cursor.selectedText())
    assert pointed == {"Red", "Green"}
    gm.press("Ctrl+Shift+H")
    assert "Green" in gm.reads() and "Roll" not in gm.reads()
