"""The first evening, from its first scene to the awards, without leaving the Table."""

from contextlib import contextmanager
from random import Random
from statistics import mean

from panthan.campaign import adventures, routes
from panthan.campaign.generating import generate_characters
from panthan.campaign.prepared_fights import foes_in, prepared
from panthan.campaign.sample import create_starter
from panthan.model.links import Link
from panthan.rules.melee.estimate import estimate, finished
from tests.support import gm_of, players_of, standing


def test_the_starter_is_played_from_one_screen(start, tmp_path):
    with create_starter(tmp_path / "First.panthan") as campaign:
        heroes = generate_characters(campaign, 3, Random(3))
    gm, pages = start(campaign.path), set()
    gm.click("Table")
    gm.window.workspace.dice.seed(1)
    gm.window.shell.ui.pages.currentChanged.connect(pages.add)
    campaign, first = gm.campaign, heroes[0].name

    def log():
        return gm_of(campaign).log(campaign.sessions()[0].id)

    @contextmanager
    def within(clicks):
        before = gm.clicks
        yield
        assert gm.clicks - before <= clicks

    def roll(words, who=first):
        before = len(log())
        with within(clicks=2):
            gm.follow(words)
            gm.pick(who)
        assert len(log()) == before + 1 and log()[0].kind == "roll"
        return log()[0]

    def to_the_end(pane=gm.page.dice):
        for _ in range(40):
            if pane.ui.roll.isEnabled():
                gm.press("Space")
        assert not pane.ui.roll.isEnabled()

    def next_scene(title):
        gm.click("Turn The egg hatches")
        gm.click("Next scene →")
        assert gm.page.ui.scene.ui.title.text() == title

    gm.click("Start session")
    gm.click("Start")
    gm.click("Next scene →")
    with within(clicks=1):
        gm.follow("Show players")
    assert "smells of cheese" in gm.window.players.view.passage
    assert "Fellowship against Easy" in roll("Fellowship, Easy (2)").detail
    assert "Piloting against Normal" in roll("Piloting, Normal (3)", heroes[1].name).detail

    next_scene("Cheese and moonlight")
    assert len(roll("Hunting, Easy (2)", "The whole party").throws) == 3
    gm.follow("Show players", skipping=1)
    assert "eleven thousand rifles" in gm.window.players.view.handout.entry.body
    gm.click("Give Storyteller points")
    gm.click("Everyone here")
    gm.keys("They saved the cheese\n")

    next_scene("Eight legs each")
    assert [throw.name for throw in roll("race of Riding").throws] == [first, "Orm Vastor"]
    to_the_end()
    assert "race" in log()[0].headline
    people = len(campaign.names())
    gm.press("F2")
    assert gm.window.shell.improviser.idea.title in gm.reads() and len(campaign.names()) == people
    gm.press("Esc")

    next_scene("The keeper of the gate")
    assert [throw.name for throw in roll("contest of Gaming").throws] == [first, "Bar Tokk"]
    gm.press("Ctrl+K")
    gm.keys("flanking")
    assert "+1 die in melee" in gm.reads()
    gm.press("Esc")

    next_scene("Five hundred and one")
    with within(clicks=1):
        gm.follow("Start")
    to_the_end(gm.page.melee)
    gm.click(gm.page.party.seats[heroes[0].id])
    gm.pick("Spend")
    gm.click("Save in Combat")
    gm.keys("She caught it in her cloak\n")
    gm.click("End the fight…")
    gm.click(gm.front.ok)

    next_scene("Two armies and a doorstep")
    gm.click("The end")
    gm.click("End session…", within=gm.window.toast)
    assert "Eight legs each" in gm.field("Recap").toPlainText()
    gm.click("Award and end")

    (session,) = campaign.sessions()
    assert pages == set() and gm.window.shell.route == routes.TABLE and session.state == "finished"
    assert len(adventures.scenes_played(campaign, session.id)) == 6
    assert [standing(campaign, who.id).storyteller_points for who in heroes] == [0, 1, 1]
    assert {standing(campaign, who.id).honor for who in heroes} == {campaign.rules().usual_award}
    assert "caught it in her cloak" in players_of(campaign).entry(session.id).body


def test_new_heroes_win_the_starters_fight_about_four_times_in_five(tmp_path):
    with create_starter(tmp_path / "First.panthan") as campaign:
        scene = campaign.entry(campaign.catalogue.resolve(Link("Five hundred and one")).id)
        (foes,) = foes_in(scene.gm_notes)
        shares = []
        for seed in range(16):
            generate_characters(campaign, 2 + seed % 4, Random(seed))
            shares.append(finished(estimate(prepared(campaign, foes).lineup, 200)).win)
            campaign.undo()
    assert 0.74 < mean(shares) < 0.87
