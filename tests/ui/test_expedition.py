from random import Random

from panthan.campaign import expeditions, journal
from panthan.rules.expedition import state
from panthan.rules.expedition.strategies import careful
from tests.support import standing

EVENT = """[[event]]
key = "well"
title = "A <b>well"
weight = 20
[[event.paragraph]]
number = 1
goto = 2
"""


def one_move(user):
    """By keyboard, as the careful strategy would."""
    now, stage = user.page.expedition, user.page.ui.stage
    game = expeditions.game_of(user.campaign, now)
    move = careful(now.journey, state.options(now.journey, game), game, Random())
    for place in move.dice:
        user.press(str(place + 1))
    if move.kind in ("fate", "fight"):
        stage.ui.luck.setValue(move.number)
        stage.ui.willpower.setValue(move.willpower)
        move = stage.moves[0]
    user.press("ABCDEFGHIJ"[stage.moves.index(move._replace(dice=tuple(sorted(move.dice))))])
    assert user.page.expedition.journey.moves == now.journey.moves + 1


def set_out(user, seed):
    user.click("Expedition")
    user.type("Seed", str(seed))
    user.field("Hero").setCurrentText("Sera Voss")
    user.field("To").setCurrentIndex(user.field("To").count() - 1)
    user.click("Set out")


def test_a_seeded_game_is_played_to_the_end_through_a_restart(start, gm, sera):
    journal.new_entry(gm.campaign, "place", "Helium")
    set_out(user := gm, 4)
    assert "Your flier has been sabotaged" in user.reads()
    while not (now := user.page.expedition).journey.end:
        if now.journey.moves == 30:
            user.window.close()
            (user := start()).click("Expedition")
            diary = user.page.ui.diary.verticalScrollBar()
            assert diary.value() == diary.maximum() > 0
            assert user.page.expedition == now and "1s and 2s move you" not in user.reads()
        one_move(user)
    user.click("Award Honor…")
    user.click("Award")
    user.click("File the diary in the Journal")
    (entry,) = user.campaign.entries("note")
    assert (
        entry.body.startswith("A diary of the crossing kept by [[Sera Voss]] to [[Helium]].")
        and "We have arrived" in entry.body
    )
    assert standing(user.campaign, sera).honor == 200
    user.click("Expedition")
    user.click("New journey")
    set_out(user, 4)
    for _ in range(12):
        one_move(user)
    assert all(line.removeprefix("# ") in entry.body for line in expeditions.diary(user.campaign, user.page.expedition))


def test_real_dice_and_locked_ones(gm):
    set_out(gm, 1)
    gm.click("Real dice")
    gm.click("Roll for day 1")
    gm.type("Faces", "12345678")
    gm.click("Use these dice")
    assert [gm.buttons(f"Die {n}")[0].isEnabled() for n in (6, 7, 8)] == [True, False, False]
    for number in (3, 4, 5):
        gm.click(f"Die {number}")
    assert "33.0% for a new 8" in gm.buttons("Roll 3 dice again")[0].accessibleDescription()


def test_own_events_are_checked_added_and_simulated(gm, tmp_path):
    (path := tmp_path / "well.txt").write_text(EVENT, encoding="utf-16")
    gm.drop(path)
    assert "well.txt: “A <b>well”, paragraph 1, jumps to 2" in gm.told
    path.write_text(EVENT.replace("goto = 2", 'choices = [{text = "Drink"}, {text = "Pass by"}]'), encoding="utf-8")
    gm.drop(path)
    gm.click("Simulate…")
    gm.type("Games for each strategy", "10")
    gm.click("Play")
    gm.wait_for_work()
    assert ["A <b>well, 1", "Drink"] in [[cell.text for cell in row[:2]] for row in gm.front.ui.choices.grid.cells]
