"""The window on a usual campaign and on one ten times its size. Each is worked in a process of its own."""

import json
import subprocess
import sys
from pathlib import Path
from statistics import median

from tests.benchmarks.campaigns import build_campaign
from tests.benchmarks.measuring import ROOT, Figure, milliseconds, most_memory, race
from tests.benchmarks.start import LEAVE_ONCE_PAINTED, PANTHAN

ROUNDS = 15
FIRST_KEY = "Search, a tenth of a second after Ctrl+K"


def work(path):
    from PySide6.QtCore import QRect, Qt
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from panthan.campaign import routes
    from panthan.ui.app import application
    from panthan.ui.kit.widgets.peeking import Spot
    from panthan.ui.parts.link_card import show_card
    from tests.benchmarks.clicks import idle

    window = application.start(Path(path))
    window.resize(1366, 768)
    window.activateWindow()
    idle(1.2)
    workspace, shell, times = window.workspace, window.shell, {}
    campaign = workspace.campaign

    def timed(name, action):
        def painted():
            action()
            QApplication.processEvents()
            QApplication.processEvents()

        times.setdefault(name, []).append(milliseconds(painted))
        idle(0.01)

    def typed(editor):
        editor.insertPlainText(" more")
        workspace.settling.emit()

    hero, entries = campaign.party()[0].id, campaign.catalogue.listed(["place"], secrets=True)
    npcs = campaign.catalogue.listed(["npc"], secrets=True)
    for turn in range(ROUNDS):
        pages = {
            "Party": routes.PARTY,
            "Cast": routes.CAST,
            "Next session": routes.NEXT_SESSION,
            "Table": routes.TABLE,
            "Print": routes.PRINT,
            "a player character": routes.character(hero),
            "an entry": routes.entry(entries[turn * 7]),
        }
        for name, place in pages.items():
            timed(f"Switch to {name}", lambda place=place: workspace.go(place))
            if name == "a player character":
                (card := shell.page.ui.texts.ui.description).edit()
                timed("Edit a character’s text", lambda card=card: typed(card.ui.editor))
            if name == "Table":
                assert len(shell.page.ui.scene.ui.text.ui.reader.toPlainText().split()) >= 2000
                timed("A roll", shell.page.dice.ui.roll.click)
                timed("An undo", workspace.undo)
        card = shell.page.ui.entry.ui.body
        spot = Spot(card.ui.reader, QRect(10, 10, 60, 20), by_keyboard=False)
        for name, key in (("an entry", entries[turn]), ("an NPC", npcs[turn]), ("a player character", hero)):
            summary = workspace.reader.summary(key)
            timed(f"A link’s card for {name}", lambda one=summary, spot=spot: show_card(workspace, one, "", spot))
            QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Escape)
            idle(0.01)
        card.edit()
        timed("Edit an entry", lambda card=card: typed(card.ui.editor))
        shell.search()
        idle(0.1)
        timed(FIRST_KEY, lambda: shell.ui.search.setText("zeal"))
        while shell.results.reading.isActive():
            QApplication.processEvents()
        for words in ("k", "to", "lamp", "the tower key", "火星", "flanking", "party stealth easy", "real dice"):
            timed(f"Search for “{words}”", lambda words=words: shell.ui.search.setText(words))
        QTest.keyClick(shell.ui.search, Qt.Key.Key_Escape)
    window.new_character()
    for turn in range(ROUNDS):
        row = shell.page.ui.ratings.rows["arms"]
        at = row.pip_centre(1 + turn % 2).toPoint()
        timed("A pip click", lambda row=row, at=at: QTest.mouseClick(row, Qt.MouseButton.LeftButton, pos=at))
    times["The first search"] = times[FIRST_KEY][:1]
    print(json.dumps([{name: median(values) for name, values in times.items()}, most_memory()]))
    window.close()


def measure(folder):
    from panthan.store.opening import create_campaign

    usual, large = build_campaign(folder, 1), build_campaign(folder, 10)
    create_campaign(folder / "empty.panthan").close()
    start = [sys.executable, "-c", LEAVE_ONCE_PAINTED + PANTHAN]
    empty, full = race([[*start, folder / "empty.panthan"], [*start, large]])
    yield Figure("Start, empty campaign", f"{empty:.0f} ms")
    yield Figure(
        "Start, large campaign", f"{full:.0f} ms, {full / empty:.2f} times", "1.25 times", full <= 1.25 * empty
    )
    script = "import sys; sys.path.append('packaging'); import tests.benchmarks.scale as s; s.work(sys.argv[1])"
    (small, _), (big, memory) = (
        json.loads(
            subprocess.run([sys.executable, "-c", script, path], cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
        )
        for path in (usual, large)
    )
    for name, time in big.items():
        most = 16 if name in ("A pip click", "A roll", "An undo") else 50
        measured = f"{small[name]:.1f} ms usual, {time:.1f} large"
        yield Figure(name, measured, f"twice, and {most} ms", time < min(most, 2 * small[name]))
    yield Figure("Most memory, large campaign", f"{memory:.0f} MiB", "200 MiB", memory < 200)
