from PySide6.QtCore import QPoint

from panthan.campaign import character_events, days, journal, routes
from tests.support import gm_of, play, standing


def go(user, route):
    user.window.workspace.go(route)
    user.settle()


def shown(user):
    return [one.summary.title for one in user.page.view.ui.road.moments]


def test_days_are_out_of_sight_until_an_event_is_added_from_the_empty_timeline(gm, sera):
    play(gm.campaign, sera, 100)
    go(gm, routes.entry(gm.campaign.sessions()[0].id))
    assert not (gm.window.shell.ui.day.isVisible() or gm.page.ui.entry.ui.day.isVisible() or gm.buttons("Events"))
    go(gm, routes.TABLE)
    assert not gm.page.ui.deadlines.isVisible()
    gm.menu("View", "Timeline")
    gm.click("Add an event")
    gm.keys("A <b>ship & all\tsoon\n")
    assert "“soon” is not a day" in gm.reads()
    gm.type("Day", "in 3 days")
    gm.keys("\n")
    gm.settle()
    assert shown(gm) == ["Today", "A <b>ship & all"] and "Event · secret · Day 4 · in 3 days" in gm.reads()
    assert gm.window.shell.ui.day.text() == "Day 1" and gm.window.shell.ui.day.isVisible()
    gm.press("Return")
    gm.type("Day", "9")
    gm.click("Save")
    go(gm, routes.NEXT_SESSION)
    assert "A <b>ship & all\nDay 9 · in 8 days · secret" in gm.reads()


def test_days_pass_at_the_table_and_tell_what_falls_due(gm, sera):
    character_events.change_wounds(gm.campaign, sera, 2)
    ship, _ = days.new_event(gm.campaign, "Ship", 4), days.new_event(gm.campaign, "Drought", 20)
    go(gm, routes.TABLE)
    assert "In 3 days · only you" in gm.reads()
    gm.click("Let days pass")
    assert "Nothing. “Ship” will be 2 days off." in gm.reads()
    gm.click("10 days")
    gm.click("Make it known")
    gm.type("Wounds that Sera Voss is rid of", "1")
    gm.click("Let 10 days pass")
    assert gm.told == "It is Day 11. “Ship” fell due." and "In 9 days" in gm.reads()
    assert standing(gm.campaign, sera).wounds == 1 and not gm.campaign.entry(ship.id).secret
    gm.press("Ctrl+Z")
    assert gm.window.shell.route == routes.TABLE and gm.window.shell.ui.day.text() == "Day 1"


def test_months_are_named_and_a_session_is_dated_in_the_journal(gm, sera):
    play(gm.campaign, sera, 100)
    gm.press("Ctrl+K")
    gm.keys("set the day\n")
    gm.settle()
    gm.keys("34\tFrost 30\nThaw")
    gm.click("Start counting")
    assert "such as “Frost 30”, not “Thaw”" in gm.reads()
    gm.field("Months").insertPlainText(" 20")
    gm.click("Start counting")
    assert gm.window.shell.ui.day.text() == "4 Thaw"
    go(gm, routes.entry(gm.campaign.sessions()[0].id))
    for typed, words in (("2 thaw", "2 Thaw 1"), ("21 Thaw", "2 Thaw 1"), ("yesterday", "3 Thaw 1")):
        field = gm.type("Day in the world", typed)
        gm.press("Return")
        assert field.text() == words
    assert [one.day for one in gm_of(gm.campaign).moments()] == [33]


def test_the_timeline_is_narrowed_and_keeps_its_secrets(gm):
    korad = journal.new_entry(gm.campaign, "place", "Korad")
    days.new_event(gm.campaign, "Fall", -9, body="Of [[Korad]].")
    days.new_event(gm.campaign, "Feast", 0)
    days.new_event(gm.campaign, "Zqx", 5, body="At [[Korad]].")
    go(gm, routes.entry(korad.id))
    gm.follow("on the Timeline")
    assert shown(gm) == ["Fall", "Today", "Zqx"]
    gm.click("Secret")
    assert shown(gm) == ["Today", "Zqx"]
    gm.click("All")
    gm.type("Only those of", "")
    gm.press("Backspace")
    assert shown(gm) == ["Fall", "Feast", "Today", "Zqx"]
    gm.click_at(gm.page.view.ui.span, QPoint(3, 9))
    assert "Of Korad." in gm.reads()
    gm.menu("View", "Hide secrets")
    go(gm, routes.TIMELINE)
    assert shown(gm) == ["Fall", "Feast", "Today"] and "Zqx" not in gm.reads() and not gm.buttons("Add an event")
