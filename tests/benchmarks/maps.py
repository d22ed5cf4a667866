"""Panning and zooming a map of 8,192 pixels with 500 pins. The window has a process of its own, to weigh it."""

import json
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from statistics import median

from tests.benchmarks.measuring import ROOT, Figure, milliseconds, most_memory

SIDE, PINS = 8192, 500


def prepare(folder):
    from PIL import Image

    # Detail at every scale, so that its tiles are as slow to decode as a scan's.
    grain = [Image.effect_noise((side, side), 40).resize((SIDE, SIDE)) for side in (64, 512, 2048)]
    Image.merge("RGB", grain).save(folder / "large.jpg", quality=85)


def work(folder):
    from PySide6.QtCore import QEventLoop, QPointF, QTimer
    from PySide6.QtWidgets import QApplication

    from panthan.campaign import maps, routes
    from panthan.rules.travel import Spot, Unit
    from panthan.store.opening import create_campaign
    from panthan.ui.app import application

    def idle(seconds):
        loop = QEventLoop()
        QTimer.singleShot(round(seconds * 1000), loop.quit)
        loop.exec()

    create_campaign(folder / "maps.panthan").close()
    window = application.start(folder / "maps.panthan")
    window.resize(1366, 768)
    idle(0.5)
    at_start = [name for name in sys.modules if name.startswith(("panthan.ui.parts.maps", "panthan.ui.pages.world"))]
    campaign, dice = window.workspace.campaign, Random(1)
    window.workspace.go(routes.WORLD)
    view, began = window.shell.page.view, time.perf_counter()
    view.take_files([folder / "large.jpg"])
    while not view.canvas.view:
        idle(0.05)
    dropped, canvas, key = time.perf_counter() - began, view.canvas, view.canvas.view.entry.id
    with campaign.change():
        for number in range(PINS):
            maps.pin_new_place(campaign, key, f"Dead city {number}", Spot(dice.random(), dice.random()))
        maps.set_scale(campaign, key, 4000, Unit.HAADS)
        maps.brush(campaign, key, [Spot(0.8, 0), Spot(0.7, 1)], 0.15, covering=True)
        for step in range(12):
            maps.move_party(campaign, key, Spot(step / 20, dice.random()), leaving_a_trail=True)
    idle(0.3)

    def frames():
        """In to full size by steps, with a pan at each, and out again."""
        times = []
        for factor in (1.04,) * 7 + (1 / 1.04,) * 7:
            about, by = QPointF(dice.uniform(200, 700), dice.uniform(100, 500)), dice.choice((-14, 14))
            moves = [lambda: canvas.zoom(factor, about, gliding=False)] * 10  # noqa: B023
            moves += [lambda: canvas.pan(QPointF(by, by / 2))] * 20  # noqa: B023
            for move in moves:
                was = canvas.area
                taken = milliseconds(lambda move=move: (move(), QApplication.processEvents()))
                times += [taken] * (canvas.area != was)
        return median(times), sorted(times)[len(times) * 19 // 20]

    alone = frames()
    view.top.exhibit.click()
    idle(0.3)
    followed = frames()
    peak = most_memory()
    window.close()
    print(json.dumps([at_start, dropped, alone, followed, peak]))


def measure(folder):
    def apart(job):
        command = [sys.executable, "-m", "tests.benchmarks.maps", job, folder]
        return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout

    apart("prepare")
    at_start, dropped, alone, followed, peak = json.loads(apart("work"))
    words = "{:.1f} ms, 95th percentile {:.0f}".format
    yield Figure("A frame of a map of 8,192 pixels with 500 pins", words(*alone), "16 ms", alone[0] < 16)
    yield Figure("The same, with the players’ window following", words(*followed))
    yield Figure("From dropping that picture to seeing it", f"{dropped:.1f} s")
    yield Figure("The most memory in all that", f"{peak:.0f} MiB", "450 MiB", peak < 450)
    yield Figure("Modules of the map’s window loaded at start-up", str(len(at_start)), "0", not at_start)


if __name__ == "__main__":
    {"prepare": prepare, "work": work}[sys.argv[1]](Path(sys.argv[2]))
