"""The picture of ties, on the World page."""

from itertools import combinations
from random import Random

import pytest
from PySide6.QtCore import QPoint, QSizeF
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from panthan.campaign import cast, characters, journal, routes, ties
from panthan.model.identity import new_id
from panthan.model.relation import Bond, Relation, Tie
from panthan.model.summary import Summary
from panthan.model.web import MOST_PEOPLE, Web
from panthan.ui.kit import theme
from panthan.ui.pages.world.ties.drawing import measure
from panthan.ui.pages.world.ties.layout import Layout
from tests.support import add_sera, gm_of
from tests.ui.user import LEFT, PLAIN

LABELS = ("serves", "sworn enemy of", "loves", "owes a life to", "member of")
STAR = [(number, 0) for number in range(1, 60)]


def web_of_60(seed, more=30):
    dice = Random(seed)
    tree = [(number, dice.randrange(number // 4 + 1)) for number in range(1, 60)]
    return tree + [tuple(dice.sample(range(60), 2)) for _ in range(more)]


def bonds_of(pairs):
    names = ("Ky", "Ilvara Senn", "Captain Hul Orovan", "Thebar, who was once a slave in the pits of Zodanga")
    people = [Summary(new_id(), "npc", f"{names[n % 4]} {n}", secret=n % 7 == 3) for n in range(200)]
    return people[0], [
        Bond(
            Relation(
                id=new_id(), source=people[a].id, target=people[b].id, data=Tie(label=LABELS[n % 5]), secret=n % 6 == 1
            ),
            people[a],
            people[b],
        )
        for n, (a, b) in enumerate(pairs)
    ]


def layout_of(centre, bonds, steps=MOST_PEOPLE):
    return Layout(*Web(bonds).around(centre, steps), measure, theme.em())


def boxes_of(picture):
    people = [box for one in picture.figures.values() for box in (one.face, one.name)]
    return people + [one.label for one in picture.lines.values() if one.label]


def overlaps(boxes):
    return [(a, b) for a, b in combinations(boxes, 2) if a.adjusted(0.1, 0.1, -0.1, -0.1).intersects(b)]


@pytest.mark.parametrize("room", [QSizeF(1190, 580), QSizeF(2400, 3000)])
@pytest.mark.parametrize("pairs", [STAR, STAR + [(0, n) for n in range(1, 60, 3)] * 2, web_of_60(1), web_of_60(2, 120)])
def test_at_60_people_nothing_lies_on_anything_else(pairs, room):
    centre, bonds = bonds_of(pairs)
    layout = layout_of(centre, bonds)
    picture = layout.picture(room)
    assert (len(picture.figures), len(picture.lines)) == (60, len(pairs))
    boxes = boxes_of(picture)
    assert not overlaps(boxes) and all(map(picture.bounds.contains, boxes))
    assert all(line.label for line in picture.lines.values() if centre.id in line.ends or not line.across)
    # A label that found no room has it while its line is pointed at.
    assert all(layout.labels_for(picture, [line]) for line in picture.lines.values() if not line.label)


def test_nor_does_it_in_small_webs_of_any_shape():
    dice = Random(4)
    for _ in range(60):
        pairs = [(0, 1), *(tuple(dice.sample(range(9), 2)) for _ in range(dice.randrange(16)))]
        picture = layout_of(*bonds_of(pairs)).picture(QSizeF(dice.randrange(500, 1500), dice.randrange(200, 900)))
        assert not overlaps(boxes_of(picture)), pairs


def test_a_star_of_60_fits_a_small_laptop_and_the_order_of_the_ties_changes_nothing():
    theme.apply("light")
    room = QSizeF(1190, 590)
    bounds = layout_of(*bonds_of(STAR)).picture(room).bounds
    assert bounds.width() <= room.width() and bounds.height() <= room.height()
    centre, bonds = bonds_of(web_of_60(3))
    assert layout_of(centre, bonds).picture(room) == layout_of(centre, bonds[::-1]).picture(room)


def test_a_new_tie_between_branches_moves_nobody():
    centre, bonds = bonds_of([*STAR[:8], (2, 7)])
    before, after = (layout_of(centre, some).picture(QSizeF(1000, 600)).figures for some in (bonds[:-1], bonds))
    assert before == after


def test_whoever_is_left_out_is_counted():
    root, _ = Web((found := bonds_of([(n, 0) for n in range(1, 200)]))[1]).around(found[0], 2)
    assert (len(list(root)), root.beyond) == (MOST_PEOPLE, 200 - MOST_PEOPLE)


@pytest.fixture
def ids(campaign, sera):
    """Sera serves the Admiralty and secretly loves Kor, who fears the secret Zeth. Thebar has no ties."""
    kor, zeth, thebar = (add_sera(campaign, name) for name in ("Kor Vash", "Marok Zeth", "Thebar"))
    cast.make_npc(campaign, zeth)
    cast.set_secret(campaign, zeth, True)
    navy = journal.new_entry(campaign, "faction", "The Admiralty", secret=False).id
    korad = journal.new_entry(campaign, "place", "Korad", secret=False).id
    return {
        **{"sera": sera, "kor": kor, "zeth": zeth, "thebar": thebar, "navy": navy, "korad": korad},
        "serves": ties.add_tie(campaign, sera, "serves", navy).id,
        "lives": ties.add_tie(campaign, sera, "lives in", korad).id,
        "loves": ties.add_tie(campaign, sera, "loves", kor, secret=True).id,
        "fears": ties.add_tie(campaign, kor, "fears", zeth).id,
    }


@pytest.fixture
def user(start, campaign, ids):
    user = start(campaign.path)
    user.window.workspace.go("world/ties")
    user.settle()
    return user


def canvas(user):
    return user.page.view.ui.canvas


def shown(user):
    return [one.branch.who.called for one in canvas(user).picture.figures.values()]


def stored(user):
    return {bond.words for bond in gm_of(user.campaign).ties()}


def click(user, key):
    user.click_at(canvas(user).viewport(), canvas(user).point_of(key))


def drag(user, source, target):
    view = canvas(user)
    end = view.point_of(target) if target else QPoint(30, 30)
    QTest.mousePress(view.viewport(), LEFT, PLAIN, view.point_of(source))
    QTest.mouseMove(view.viewport(), end)
    QTest.mouseRelease(view.viewport(), LEFT, PLAIN, end)
    user.settle()


def walk_to(user, key):
    """Straight for it, or by the next best arrow from where that has been tried."""
    view, been = canvas(user), []
    for _ in range(12):
        if view.current == key:
            return
        gap = view.point_of(key) - view.point_of(view.current)
        ways = {"Right": gap.x(), "Left": -gap.x(), "Down": gap.y(), "Up": -gap.y()}
        best = sorted(ways, key=ways.get, reverse=True)[been.count(view.current) % 4]
        been.append(view.current)
        user.press(best)
    raise AssertionError("The arrows do not lead there.")


def test_a_click_moves_the_centre_and_back_returns(user, ids):
    assert shown(user)[0] == "Sera Voss" and "Marok Zeth" in shown(user)
    user.click("1 step")
    assert "Marok Zeth" not in shown(user) and canvas(user).picture.figures[ids["kor"]].branch.beyond == 1
    click(user, ids["navy"])
    assert shown(user) == ["The Admiralty", "Sera Voss"]
    user.window.shell.go_back()
    assert shown(user)[0] == "Sera Voss"
    user.type("Put in the centre", "theb")
    user.keys("\n")
    assert shown(user) == ["Thebar"]
    user.follow("Sera Voss")
    characters.delete_character(user.campaign, ids["sera"])
    assert shown(user) == ["Kor Vash", "Marok Zeth"]


def test_dragging_adds_a_tie_and_undo_stays_in_the_picture(user, ids):
    before = stored(user)
    drag(user, ids["navy"], ids["kor"])
    user.type("Tie", "spies on")
    user.click("Add")
    drag(user, ids["kor"], None)
    user.type("Tie", "freed")
    user.type("To", "Thebar")
    user.keys("\n")
    user.click("Add")
    assert stored(user) - before == {"Kor Vash spies on The Admiralty", "Kor Vash freed Thebar"}
    assert "Thebar" in shown(user)
    drag(user, ids["navy"], ids["korad"])
    assert user.front is user.window and "A tie needs a character" in user.told
    user.window.workspace.undo()
    assert user.window.shell.route == routes.ties(ids["sera"]) and "Thebar" not in shown(user)


def test_a_tie_is_changed_by_a_click_and_removed_from_its_menu(user, ids):
    click(user, ids["serves"])
    user.type("Tie", "deserted")
    user.click("Save")
    at = canvas(user).point_of(ids["fears"])
    QApplication.sendEvent(canvas(user).viewport(), QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, at))
    user.pick("Remove")
    assert stored(user) == {"Sera Voss deserted The Admiralty", "Sera Voss lives in Korad", "Sera Voss loves Kor Vash"}


def test_all_of_it_works_by_keys(user, ids):
    walk_to(user, ids["kor"])
    user.press("Space")
    walk_to(user, ids["navy"])
    user.press("Space")
    user.type("Tie", "hates")
    user.keys("\n")
    assert "Kor Vash hates The Admiralty" in stored(user)
    user.press("Home")
    walk_to(user, ids["lives"])
    user.press("Delete")
    assert "Korad" not in shown(user)
    user.press("Space")
    user.press("Escape")
    walk_to(user, ids["kor"])
    user.press("Return")
    assert user.front is user.window and shown(user)[0] == "Kor Vash"


def test_with_secrets_hidden_it_shows_what_players_know_and_cannot_edit(user, ids):
    assert canvas(user).picture.lines[ids["loves"]].words.endswith("secret")
    click(user, ids["zeth"])
    user.press("Ctrl+Shift+H")
    user.window.workspace.go(routes.ties(ids["zeth"]))
    user.settle()
    assert sorted(shown(user)) == ["Korad", "Sera Voss", "The Admiralty"]
    assert not any(one.branch.beyond for one in canvas(user).picture.figures.values())
    assert not any(word in user.reads() for word in ("Zeth", "loves", "change", "Add a tie"))
    before = stored(user)
    drag(user, ids["sera"], ids["navy"])
    click(user, ids["serves"])
    walk_to(user, ids["serves"])
    user.press("Delete")
    assert user.front is user.window and stored(user) == before and not user.buttons("Add a tie…")


def test_a_faction_and_a_character_lead_to_their_pictures(user, ids):
    for route, name in ((routes.entry(ids["navy"]), "The Admiralty"), (f"cast/{ids['zeth']}", "Marok Zeth")):
        user.window.workspace.go(route)
        user.settle()
        user.follow("See them as a picture")
        assert shown(user)[0] == name


def test_the_empty_view_invites_the_first_tie(gm):
    add_sera(gm.campaign, "Kor Vash")
    gm.window.workspace.go("world/ties")
    gm.settle()
    assert "Who knows whom" in gm.reads()
    gm.click("Add the first tie…")
    for field, name in (("Who", "Sera"), ("To", "Kor")):
        gm.type(field, name)
        gm.keys("\n")
    gm.click("loves")
    gm.click("Add")
    assert sorted(shown(gm)) == ["Kor Vash", "Sera Voss"] and canvas(gm).isVisible()
