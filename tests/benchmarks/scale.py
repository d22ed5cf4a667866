"""The window on a usual campaign and on one ten times its size. Each is worked in a process of its own."""

import json
import subprocess
import sys
from pathlib import Path
from statistics import median, quantiles

from tests.benchmarks.campaigns import build_campaign
from tests.benchmarks.measuring import ROOT, Figure, milliseconds, most_memory

ROUNDS = 15
CLICKS = ("A pip click", "A roll", "A clock’s tick", "An undo")
FIRST_KEY = "Search, a tenth of a second after Ctrl+K"


def work(path):
    from PySide6.QtCore import QRect, Qt
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication, QPushButton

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
                for dial in shell.page.ui.clocks.findChildren(QPushButton):
                    if dial.accessibleName() == "Turn The alarm":
                        timed("A clock’s tick", dial.click)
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
    print(json.dumps([{name: median(values) for name, values in times.items()}, most_memory(), times]))
    window.close()


def measure(folder):
    usual, large = (build_campaign(folder, times, with_its_world=True) for times in (1, 10))
    script = "import sys; sys.path.append('packaging'); import tests.benchmarks.scale as s; s.work(sys.argv[1])"
    (small, *_), (big, memory, every) = (
        json.loads(
            subprocess.run([sys.executable, "-c", script, path], cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
        )
        for path in (usual, large)
    )
    for name, time in big.items():
        measured = f"{small[name]:.1f} ms usual, {time:.1f} large"
        if name in CLICKS:
            slow = quantiles(every[name], n=20, method="inclusive")[-1]
            yield Figure(name, f"{measured}, 95th percentile {slow:.0f}", "12 and 25 ms", time <= 12 and slow <= 25)
        else:
            yield Figure(name, measured, "twice, and 50 ms", time < min(50, 2 * small[name]))
    yield Figure("Most memory, large campaign", f"{memory:.0f} MiB", "200 MiB", memory < 200)
