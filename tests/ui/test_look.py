import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QScrollArea, QTabWidget, QWidget

import compile_forms
from panthan import __version__
from panthan.campaign import building, conflicts, expeditions, routes
from panthan.locations import MANUAL
from panthan.rules.expedition.state import Move
from panthan.ui.app import manual
from panthan.ui.app.pages import RAIL
from panthan.ui.kit import theme
from showcase import build_showcase


@pytest.mark.parametrize("form", sorted(compile_forms.SOURCES.rglob("*.ui")), ids=lambda form: form.stem)
def test_the_generated_forms_are_up_to_date(form):
    assert compile_forms.target_of(form).read_text(encoding="utf-8") == compile_forms.compiled(form)


def test_a_layout_names_a_stretch_for_each_of_its_items():
    """A widget that is put in without one moves the others' stretches to their neighbours."""
    for form in compile_forms.SOURCES.rglob("*.ui"):
        for layout in ElementTree.parse(form).iterfind(".//layout[@stretch]"):
            assert len(layout.get("stretch").split(",")) == len(layout.findall("item")), (form, layout.get("name"))


def contrast(one, other):
    def luminance(name):
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(name).getRgbF()[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    darker, lighter = sorted((luminance(one), luminance(other)))
    return lighter / darker


@pytest.mark.parametrize("name", ["light", "dark"])
def test_text_has_contrast(name):
    colours = theme.themes()[name]
    pairs = [(ink, ground) for ink in ("text", "quiet", "accent") for ground in ("page", "card", "field", "well")]
    pairs += [(f"{tone}_text", tone) for tone in ("good", "warn", "bad")]
    pairs += [("on_accent", "accent"), ("rail_text", "rail"), ("logo", "rail"), ("text", "warn"), ("quiet", "hover")]
    weak = [pair for pair in pairs if contrast(*map(colours.get, pair)) < 4.5]
    weak += [c for c in colours["cast"] if min(contrast(c, colours["card"]), contrast(c, colours["on_accent"])) < 4.5]
    assert weak == []


def test_the_chosen_theme_is_painted_and_remembered(start, campaign):
    start(campaign.path).menu("View", "Theme", "Dark")
    picture = start(campaign.path).window.grab().toImage()
    assert picture.pixelColor(picture.width() - 4, picture.height() - 4).name() == "#1d1715"


def test_the_text_size_applies_at_once_to_the_page_in_hand_and_is_remembered(gm, start, campaign, sera):
    def sizes(user):
        return user.page.ui.name.font().pointSizeF(), user.page.ui.portrait.height()

    gm.open_card()
    usual = sizes(gm)
    gm.type("Player", "Ada")
    for size in ("Large", "Largest", "Largest"):
        gm.menu("View", "Text size", size)
    largest = pytest.approx([1.5 * one for one in usual], rel=0.03)
    assert sizes(gm) == largest and campaign.character(sera).player == "Ada" and gm.window.workspace.gm
    again = start(campaign.path)
    again.open_card()
    assert sizes(again) == largest
    again.menu("View", "Text size", "Usual")
    assert sizes(again) == usual


@pytest.fixture(params=[None, 18], ids=["usual font", "18 pt"])
def system_font(request, qapp):
    theme.apply("light")
    usual = qapp.font()
    qapp.setFont(QFont(usual.families(), request.param) if request.param else usual)
    yield
    qapp.setFont(usual)


def tour(start, tmp_path):
    """Every page, with something going on in it, in a window of 1280 by 720."""
    with build_showcase(tmp_path / "show.panthan") as campaign:
        own = [routes.character(campaign.party()[1].id), routes.builder(building.new_character(campaign).id)]
        own += [routes.table("contest"), routes.entry(campaign.sessions()[0].id)]
        for begun in (False, True):
            seen = conflicts.rearrange(campaign, conflicts.new_conflict(campaign), layer=3)
            seen = conflicts.add_characters(campaign, seen, list(campaign.names("player", ready=True)), "A")
            seen = conflicts.add_typed(campaign, seen, "six Goons", "B")
            own.append(routes.conflict((conflicts.begin(campaign, seen, 1) if begun else seen).id))
    user = start(tmp_path / "show.panthan")
    user.window.resize(1280, 720)
    for place in (*(stop.route for stop in RAIL), *own, None):
        if place is None:
            expeditions.travel(user.campaign, expeditions.set_out(user.campaign, 1), Move("roll"))
        user.window.workspace.go(place or routes.EXPEDITION)
        user.settle()
        user.settle()
        yield user, place


def test_nothing_is_clipped(start, tmp_path, system_font):
    faults = []
    for user, place in tour(start, tmp_path):
        area = user.window.shell.ui.pages.currentWidget()
        assert isinstance(area, QScrollArea)
        faults += [(place, "too wide")] * ((user.window.width(), area.horizontalScrollBar().maximum()) != (1280, 0))
        faults += [(place, "too tall")] * (user.window.height() != 720)
        for button in user.window.findChildren(QAbstractButton):
            squeezed = button.text() and (
                button.width() < button.sizeHint().width() or button.height() < button.sizeHint().height()
            )
            if button.isVisible() and (squeezed or not button.parentWidget().rect().contains(button.geometry())):
                faults.append((place, button.text() or button.accessibleName()))
    assert faults == []


def test_help_opens_the_manual_at_the_page_in_hand(gm):
    gm.click("Conflict")
    gm.press("F1")
    assert "Add the four layers" in gm.reads()
    gm.follow("rules file")
    assert "permanent" in gm.reads()
    gm.menu("Help", "About Panthan")
    assert all(words in gm.reads() for words in (__version__, "Andrew Ramsden", "Permission is hereby granted"))
    assert {*manual.PAGES, "architecture", "performance"} == {page.stem for page in MANUAL.glob("*.md")}


STARTING = """
import pathlib, sys, time
from panthan.ui.app import application, loading
window = application.start(pathlib.Path(sys.argv[1]))
window.grab()
print(window.shell.route, *sys.modules)
until = time.monotonic() + 60
while loading.MODULES[-1] not in sys.modules and time.monotonic() < until:
    application.QApplication.processEvents()
print(*sys.modules)
"""


def test_the_first_page_comes_ready_to_write_and_the_others_are_loaded_after_it(campaign, sera):
    told = subprocess.run([sys.executable, "-c", STARTING, campaign.path], capture_output=True, text=True, check=True)
    table, maps = "panthan.ui.pages.table.page", "panthan.ui.parts.maps"
    watched = {"party", "sqlalchemy", "alembic", "reportlab", "markdown_it", table, maps}
    at_first, later = (watched.intersection(line.split()) for line in told.stdout.splitlines())
    assert at_first == {"party", "sqlalchemy"}
    assert later == {"sqlalchemy", "markdown_it", table}


def test_every_control_on_every_page_has_an_accessible_name(start, tmp_path):
    nameless = []
    for user, place in tour(start, tmp_path):
        for widget in user.page.findChildren(QWidget):
            # The parts of a number box or a tab widget are announced as their owner.
            part = isinstance(widget.parent(), QAbstractSpinBox | QTabWidget)
            if widget.isVisible() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not part:
                named = widget.accessibleName() or (isinstance(widget, QAbstractButton) and widget.text())
                nameless += [] if named else [(place, type(widget).__name__, widget.objectName())]
    assert nameless == []
