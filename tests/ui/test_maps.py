import io
from contextlib import closing

import pypdfium2
import pytest
from PIL import Image, ImageQt
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from panthan.campaign import days, maps, routes
from panthan.exchange.exporting import export
from panthan.rules.travel import Spot, Unit
from panthan.ui.parts.maps import camera
from tests.mapping import SAND, WITHHELD, half_revealed, half_revealed_drawing, has_green
from tests.support import encoded, gm_of, pdf_text, players_of
from tests.ui.user import LEFT, PLAIN


def look_at(user, key=""):
    user.window.workspace.go(routes.world_map(key) if key else routes.WORLD)
    user.settle()
    return user.page.view.canvas


def point(canvas, x, y):
    return camera.point_of(canvas.area, Spot(x, y)).toPoint()


def drag(user, canvas, start, end):
    QTest.mousePress(canvas, LEFT, PLAIN, point(canvas, *start))
    QTest.mouseMove(canvas, goal := point(canvas, *end))
    QTest.mouseRelease(canvas, LEFT, PLAIN, goal)
    user.settle()


def come_to_rest(user, canvas):
    user.qtbot.waitUntil(lambda: canvas.area == canvas.goal)
    user.settle()


def names(view):
    return sorted(pin.target.title for pin in view.pins)


def seen(widget):
    return ImageQt.fromqpixmap(widget.grab()).convert("RGB")


def pictures_in(pdf):
    """As they are stored, whatever is painted over them."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        objects = [one for page in document for one in page.get_objects() if isinstance(one, pypdfium2.PdfImage)]
        return [Image.open(io.BytesIO(bytes(one.get_data()))).convert("RGB") for one in objects]


def test_a_dropped_picture_is_a_map_and_a_pin_makes_its_place(gm, tmp_path):
    (picture := tmp_path / "The_Shallows.png").write_bytes(encoded(Image.new("RGB", (1300, 700), SAND)))
    canvas = look_at(gm)
    assert "Where does the story go?" in gm.reads() and not gm.buttons("Add a pin")
    gm.drop(picture)
    assert canvas.view.entry.title == "The Shallows"
    for name, x in (("Korad <b>", 0.25), ("Sera Voss", 0.75)):
        gm.click("Add a pin")
        gm.click_at(canvas, point(canvas, x, 0.5))
        gm.keys(f"{name}\n")
    assert [(pin.target.kind, round(pin.spot.x, 2)) for pin in canvas.view.pins] == [("place", 0.25), ("player", 0.75)]
    drag(gm, canvas, (0.25, 0.5), (0.5, 0.25))
    assert canvas.view.pins[0].spot == pytest.approx((0.5, 0.25), abs=0.01) and "Korad <b>" in gm.reads()
    gm.click("Open in Journal")
    gm.click("Show on the map")
    assert gm.page.view.canvas.selected == canvas.view.pins[0].target.id
    gm.press("Delete")
    assert names(canvas.view) == ["Sera Voss"]
    gm.press("Ctrl+Z")
    assert names(canvas.view) == ["Korad <b>", "Sera Voss"]


def test_a_damaged_or_huge_picture_gets_a_sentence(gm, tmp_path):
    canvas = look_at(gm)
    whole = encoded(Image.effect_noise((600, 600), 50))
    for content, words in ((whole[:9000], "damaged"), (encoded(Image.new("1", (9000, 9))), "8,192 a side")):
        (picture := tmp_path / "map.png").write_bytes(content)
        gm.drop(picture)
        assert words in gm.told and canvas.view is None


def test_players_get_no_hidden_pin_and_no_covered_pixel_in_the_window_on_paper_or_in_a_vault(gm, tmp_path):
    key = half_revealed(gm.campaign)
    canvas = look_at(gm, key)
    assert has_green(seen(canvas)) and names(canvas.view) == ["Korad", "Lothar", "Pirate cove"]
    gm.click("Show players")
    players = gm.window.players
    for frame in (QRectF(0, 0, 1, 1), QRectF(0.45, 0.4, 0.1, 0.1), QRectF(0.7, 0.4, 0.2, 0.2)):
        canvas.show_frame(frame)
        assert players.map.frame == canvas.frame and not has_green(seen(players))
    assert players.map.accessibleDescription() == "Korad"
    assert not any(map(has_green, players.map.view.tiles.jpegs.values()))

    gm.click("Print…")
    for for_gm in (False, True):
        gm.page.ui.gm.setChecked(for_gm)
        gm.wait_for_work()
        with gm.naming(path := tmp_path / f"map {for_gm}.pdf"):
            gm.click("Save as PDF…")
        gm.wait_for_work()
        export(gm.campaign, [], "markdown", vault := tmp_path / f"vault {for_gm}", gm=for_gm)
        [on_paper], [filed] = pictures_in(path.read_bytes()), (vault / "Pictures").iterdir()
        assert has_green(on_paper) == has_green(filed.read_bytes()) == for_gm
        written = " ".join(f"{note.name} {note.read_text()}" for note in vault.rglob("*.md"))
        for words in (pdf_text(path.read_bytes()), written):
            assert "Korad" in words and [name in words for name in WITHHELD] == [for_gm, for_gm]


def test_players_do_not_follow_the_gm_to_a_hidden_pin(gm):
    canvas = look_at(gm, half_revealed(gm.campaign))
    gm.click("Show players")
    before = gm.window.players.map.frame
    gm.click_at(canvas, point(canvas, 0.3, 0.7))
    canvas.zoom(4, gliding=False)
    assert "hidden from players" in gm.reads() and gm.window.players.map.frame == before != canvas.frame


def test_barsoom_is_added_in_one_click_and_shown_to_players_without_its_covered_half(gm):
    canvas = look_at(gm)
    gm.click("Add Barsoom")
    assert {"Helium", "Lothar"} < set(names(canvas.view))
    half_revealed_drawing(gm.campaign)
    gm.click("Show players")
    shown = gm.window.players.map
    picture, (left, top), (right, foot) = (
        seen(shown),
        *(point(shown, *at).toTuple() for at in ((0.55, 0.1), (0.9, 0.9))),
    )
    assert len(picture.crop((left, top, right, foot)).getcolors()) == 1
    assert "Gathol" in shown.accessibleDescription() and "Ptarth" not in shown.accessibleDescription()


def test_the_brush_covers_and_reveals(gm):
    key = half_revealed(gm.campaign)
    canvas = look_at(gm, key)
    gm.click("Reveal")
    drag(gm, canvas, (0.7, 0.5), (0.9, 0.5))
    assert names(players_of(gm.campaign).map_view(key)) == ["Korad", "Lothar"]
    gm.click("Cover all")
    assert names(players_of(gm.campaign).map_view(key)) == []
    gm.press("Ctrl+Z")
    gm.press("Ctrl+Z")
    assert names(players_of(gm.campaign).map_view(key)) == ["Korad"]


def test_it_pans_and_zooms_by_wheel_touchpad_and_keys(gm):
    canvas = look_at(gm, half_revealed(gm.campaign))
    whole, at = canvas.area, QPointF(point(canvas, 0.4, 0.5))

    def roll(pixels, angle, phase):
        event = QWheelEvent(at, at, pixels, angle, Qt.MouseButton.NoButton, PLAIN, phase, False)
        QApplication.sendEvent(canvas, event)
        come_to_rest(gm, canvas)

    roll(QPoint(), QPoint(0, 480), Qt.ScrollPhase.NoScrollPhase)
    near = canvas.area
    assert near.width() > 2 * whole.width() and camera.spot_at(near, at) == pytest.approx((0.4, 0.5), abs=0.01)
    roll(QPoint(30, -20), QPoint(60, -40), Qt.ScrollPhase.ScrollUpdate)
    assert canvas.area == near.translated(30, -20)
    canvas.setFocus()
    for key, holds in (("Right", lambda: canvas.area.x() < near.x()), ("0", lambda: canvas.area == whole)):
        gm.press(key)
        come_to_rest(gm, canvas)
        assert holds()


def test_travel_moves_the_marker_passes_the_days_and_is_logged(gm):
    key = half_revealed(gm.campaign)
    maps.set_scale(gm.campaign, key, 4000, Unit.HAADS)
    canvas = look_at(gm, key)
    gm.click("Measure")
    drag(gm, canvas, (0.2, 0.5), (0.8, 0.5))
    assert "2,400 haads" in canvas.accessibleName()
    gm.click("Done")
    gm.click_at(canvas, point(canvas, 0.2, 0.5))
    gm.click("Put the party here")
    gm.click_at(canvas, point(canvas, 0.8, 0.5))
    assert "2,400 haads: a day by flier, 10 days by thoat, 24 days on foot" in gm.reads()
    gm.click("Travel here…")
    gm.click("On foot: 24 days")
    gm.click("Travel")
    assert canvas.view.party == Spot(0.8, 0.5) and len(canvas.view.legs) == 1
    assert days.calendar_of(gm_of(gm.campaign)).today == 25
    gm.window.workspace.go(routes.TABLE)
    gm.settle()
    highlights = [line.headline for line in players_of(gm.campaign).log(None) if line.highlight]
    assert any("travels from Korad to Lothar on foot" in headline for headline in highlights)
    gm.press("Ctrl+Z")
    assert gm_of(gm.campaign).map_view(key).party == Spot(0.2, 0.5)


def test_travel_to_a_hidden_pin_offers_to_show_it(gm):
    key = half_revealed(gm.campaign)
    maps.move_party(gm.campaign, key, Spot(0.2, 0.5))
    canvas = look_at(gm, key)
    gm.click_at(canvas, point(canvas, 0.3, 0.7))
    gm.click("Travel here…")
    gm.click("Its pin is hidden. Show it to the players")
    gm.click("Travel")
    assert names(players_of(gm.campaign).map_view(key)) == ["Korad", "Pirate cove"]
    assert any("to Pirate cove" in line.headline for line in players_of(gm.campaign).log(None))
