"""Hard texts by every route that a user has, and hard pictures. Each is worked in its own process, under a cap."""

import csv
import json
import os
import subprocess
import sys
import time
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from tests.benchmarks.measuring import ROOT, Figure, most_memory

CAP, SECONDS, LENGTH = 2**30, 5, 200_000
LAYOUTS = ("full", "large", "phone", "cards", "party", "pack", "handout", "chronicle")


def filled(unit, start=""):
    return (start + unit * (LENGTH // len(unit) + 1))[:LENGTH]


def table(columns, row):
    return "|" + "h|" * columns + "\n|" + "-|" * columns + "\n", row


def drawn_from(first, last, more=""):
    return "".join(Random(1).choices([*map(chr, range(first, last)), *more], k=LENGTH))


TEXTS = {
    "a table of 200 columns and 200 bare rows": table(200, "")[0] + "x\n" * 200,
    "a table of three columns": filled("|Korad|a dead city|12|\n", table(3, "")[0]),
    "a table of one-letter cells": filled("|a|b|c|\n", table(3, "")[0]),
    "many wide tables": filled(table(100, "")[0] + "x\n" * 100 + "\n"),
    "a table with one long cell": filled("word ", table(2, "")[0] + "|a|"),
    "x": filled("x"),
    ">": filled(">"),
    "[": filled("["),
    "spaces": filled(" ", "a")[:-1] + "b",
    "tabs": filled("\t", "a")[:-1] + "b",
    "blank lines": filled("\n", "a")[:-1] + "b",
    "short lines": filled("a\n"),
    "short paragraphs": filled("a\n\n"),
    "list items": filled("- a\n"),
    "nested list items": filled("- - - - - - a\n"),
    "quotations": filled("> a\n\n"),
    "headings": filled("# a\n"),
    "bold words": filled("**a** b "),
    "bold paragraphs": filled("**a** *b* " * 400 + "\n\n"),
    "unclosed marks": filled("![*a " * 900 + "\n\n"),
    "links": "".join(f"é[[{number}]]" for number in range(LENGTH // 10)),
    "one picture many times": filled("![](picture/)\n\n")[:90_000],
    "tick boxes": filled("- [x] a\n"),
    "highlights": filled("==a== b " * 400 + "\n\n"),
    "nested callouts": filled("> [!a]\n> > [!b]\n> > > [!c]\n> > > > [!d]\n> > > > - e\n\n"),
    "footnotes": filled("a^[b] " * 100 + "\n\n"),
    "unclosed footnotes": filled("x", "[^a]: b\n\n" + "[^" * 2400),
    "embeds of itself": filled("![[Korad#a]] ![[Sera Voss]]\n\n# a\n")[:12_000],
    "comments that hold fences": filled("%%\n\n```\n%%\n\n- a\n\n"),
    "Markdown links": filled("[a](b) <b>c</b> #d `"),
    "hidden sections": filled("## GM\na\n## b\n"),
    "hidden callouts and labels": filled("> [!gm] a\n\n- GM: b (DM: c\n\nd. e: f [g]\n\n"),
    "nested HTML": filled('<div class="a"><ul><li>'),
    "HTML lists": filled("<li>a</li>", "<ol>")[:19_000] + "</ol>" + filled("<a href=b>c</a>")[:180_000],
    "open fences and tags": filled("```a\n<% ||b [gm] <c d=e\n"),
    "emoji": filled("🚀"),
    "joined emoji": filled("👩\u200d"),
    "flags": filled("🇫🇷"),
    "lines of emoji": filled("🚀\n"),
    "combining marks": filled("\u0301", "x"),
    "combining marks out of order": filled("\u0301\u0316", "x"),
    "letters under many marks": filled("x" + "\u0301" * 20),
    "Arabic": filled("مدينة ميتة على المريخ "),
    "Arabic without spaces": filled("م"),
    "Arabic at random": drawn_from(0x0627, 0x063B, "    "),
    "marks at random": drawn_from(0x0300, 0x0340, "xyz"),
    "Chinese": drawn_from(0x4E00, 0x4E00 + 6000),
    "lines of Chinese": "\n".join(drawn_from(0x4E00, 0x4E00 + 3000)[: LENGTH // 2]),
    "a letter that unfolds into eighteen": filled("\ufdfa"),
    "mixed scripts": filled("aم क्ष🚀火א "),
    "direction marks": filled("\u202ba\u2067"),
    "letters that no font has": drawn_from(0xF0000, 0xF0020),
    "as many marks as stay searchable": drawn_from(0x0300, 0x0340, "xyz")[:30_000],
    "as much Chinese as stays searchable": drawn_from(0x4E00, 0x4E00 + 6000)[:30_000],
    "as much Chinese as is indexed": drawn_from(0x4E00, 0x4E00 + 6000)[:49_000],
    "paragraphs of Arabic": filled("مدينة ميتة على المريخ، لا أحد فيها الآن\n\n"),
}
#: The kind of file and of pixel, and the megapixels.
PICTURES = {
    "a PNG of 120 megapixels": ("PNG", "RGB", 120),
    "a transparent PNG of 120 megapixels": ("PNG", "RGBA", 120),
    "a 16-bit PNG of 120 megapixels": ("PNG", "I;16", 120),
    "a GIF of 120 megapixels": ("GIF", "P", 120),
    "a progressive CMYK JPEG of 50 megapixels": ("JPEG", "CMYK", 50),
    "a TIFF of 50 megapixels": ("TIFF", "RGBA", 50),
    "a WebP of 25 megapixels": ("WEBP", "RGBA", 25),
    "an AVIF of 25 megapixels": ("AVIF", "RGBA", 25),
}
#: With their sides, and whether they must be refused. The last loses the end of its file.
MAPS = {
    "a transparent PNG of 8,192 pixels": ("PNG", "RGBA", 8192, False),
    "a 16-bit PNG of 8,192 pixels": ("PNG", "I;16", 8192, False),
    "a progressive CMYK JPEG of 7,000 pixels": ("JPEG", "CMYK", 7000, False),
    "a WebP of 8,192 pixels": ("WEBP", "RGB", 8192, True),
    "a PNG of 30,000 pixels": ("PNG", "1", 30_000, True),
    "a PNG cut short": ("PNG", "RGBA", 8192, True),
}


def imports(folder, text):
    from panthan.exchange.importing import plan_import
    from panthan.exchange.plan import Choices, carry_out
    from panthan.exchange.sources import read_sources
    from panthan.store.opening import create_campaign

    def take(path):
        with create_campaign(path.with_name(f"{path.name}.panthan")) as campaign:
            carry_out(campaign, plan_import(campaign, read_sources([path], campaign.rules()), Choices(npc=True)))

    (folder / "note.md").write_text(text, encoding="utf-8")
    (folder / "file.json").write_text(json.dumps({"name": "Zad", "kind": "npc", "description": text}), "utf-8")
    with (folder / "roster.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("Name", "Description"), ("Zad", text)])
    for name in ("note.md", "roster.csv", "file.json"):
        yield f"importing {name}", partial(take, folder / name)


def planted(folder, text):
    from PIL import Image

    from panthan.campaign import characters, journal
    from panthan.store.opening import create_campaign
    from tests.support import add_sera, encoded

    campaign = create_campaign(folder / "hard.panthan")
    if "(picture/)" in text:
        picture = encoded(Image.effect_noise((2000, 1500), 20).convert("RGB"), "JPEG")
        text = text.replace("(picture/)", f"({journal.keep_picture(campaign, picture)})")
    hero = characters.edit_text(campaign, add_sera(campaign), "description", text)
    return campaign, hero, journal.new_entry(campaign, "place", "Korad", body=text)


def prints(folder, text):
    from panthan.model.markdown.tree import read_prose
    from panthan.print_jobs import from_campaign
    from panthan.sheets.job import Options
    from panthan.sheets.printing import render

    campaign, *_ = planted(folder, text)
    for layout in LAYOUTS:
        read_prose.cache_clear()
        job = from_campaign(campaign, ["Korad"] if layout == "handout" else [], Options(layout=layout))
        if layout == "chronicle":
            yield "printing it as a description in the chronicle", partial(render, replace(job, entry_views=()))
            job = replace(job, character_views=())
        yield f"printing {layout}", partial(render, job)


def shows(folder, text):
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from panthan.campaign import routes
    from panthan.campaign.players_view import players_view
    from panthan.model.exhibit import Exhibit
    from panthan.ui.app import application
    from panthan.ui.app.players_window import PlayersWindow
    from tests.support import play

    campaign, hero, entry = planted(folder, text[:-5] + "lamp")
    campaign.close()
    window = application.start(campaign.path)
    window.resize(1366, 768)
    workspace, shell, players = window.workspace, window.shell, PlayersWindow()

    def painted(action, *arguments):
        def act():
            action(*arguments)
            for _ in range(3):
                QApplication.processEvents()

        return act

    def read(reader):
        reader.document().pageCount()
        reader.rewind(10**9)

    def read_entry():
        workspace.go(routes.entry(entry.id))
        QApplication.processEvents()
        read(shell.page.ui.entry.ui.body.ui.reader)

    def typed(editor):
        QTest.keyClick(editor, Qt.Key.Key_End, Qt.KeyboardModifier.ControlModifier)
        QTest.keyClick(editor, Qt.Key.Key_Backspace)
        QTest.keyClick(editor, "k")
        workspace.settling.emit()

    def exhibit():
        players.show()
        players.show_view(players_view(workspace.campaign, Exhibit(entry=entry.id)))
        read(players.handout)

    def search():
        shell.search()
        shell.ui.search.setText("lam")
        QApplication.processEvents()
        QTest.keyClick(shell.ui.search, Qt.Key.Key_Escape)

    yield "searching", painted(search)
    yield "reading", painted(read_entry)
    card = shell.page.ui.entry.ui.body
    yield "opening the editor", painted(card.edit)
    yield "typing", painted(typed, card.ui.editor)
    yield "Bold", painted(card.ui.editor.surround, "**")
    card.ui.editor.undo()
    yield "the players’ window", painted(exhibit)
    players.close()
    # With a ledger the page opens without its preview. Qt's PDF reader reserves more addresses than the cap allows.
    play(workspace.campaign, hero.id, 100)
    yield "a character’s page", painted(workspace.go, routes.character(hero.id))
    texts = shell.page.ui.texts.ui
    yield "reading a description", painted(texts.tabs.setCurrentWidget, texts.description_tab)
    yield "editing a description", painted(texts.description.edit)
    yield "typing a description", painted(typed, texts.description.ui.editor)
    window.close()


def portraits(folder, _name):
    from PySide6.QtWidgets import QApplication

    from panthan.model.portrait import LONGEST_ILLUSTRATION
    from panthan.ui.app import application
    from panthan.ui.parts.portrait import prepare_picture

    # The window takes a good part of the cap before any picture does.
    window = application.start(planted(folder, "")[0].path)
    made = []

    def read():
        prepare_picture(window.workspace, folder / "picture", LONGEST_ILLUSTRATION, made.append)
        while window.workspace.worker.busy:
            QApplication.processEvents()
            time.sleep(0.01)
        assert made, window.toast.words.text()

    yield "reading", read
    window.close()


def charts(folder, name):
    from PySide6.QtWidgets import QApplication

    from panthan.campaign import routes
    from panthan.ui.app import application

    window = application.start(planted(folder, "")[0].path)
    window.workspace.go(routes.WORLD)

    def drop():
        window.shell.page.view.take_files([(folder / "picture").rename(folder / "picture.png")])
        while window.workspace.worker.busy:
            QApplication.processEvents()
            time.sleep(0.01)
        QApplication.processEvents()
        refused = window.shell.page.view.canvas.view is None
        assert refused == MAPS[name][-1] and (window.toast.isVisible() or not refused), window.toast.words.text()

    yield "dropping", drop
    window.close()


def work(folder, routes, name):
    """Prints a line for each route: its name, its seconds, and the most memory so far."""
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP))
    resource.setrlimit(resource.RLIMIT_CPU, (20 * SECONDS, 20 * SECONDS))
    for route, action in globals()[routes](Path(folder), TEXTS.get(name, name)):
        began = time.process_time()
        action()
        memory = most_memory()
        print(json.dumps([route, time.process_time() - began, memory]), flush=True)


def capped(folder, routes, name):
    """What `work` printed, and whether it came to its end."""
    script = "import sys; sys.path.append('packaging'); import tests.benchmarks.hard as h; h.work(*sys.argv[1:])"
    done = subprocess.run([sys.executable, "-c", script, folder, routes, name], cwd=ROOT, stdout=subprocess.PIPE)
    return [json.loads(line) for line in done.stdout.splitlines()], done.returncode == 0


def draw(path, kind, mode, size):
    from PIL import Image

    options = {"TIFF": {"compression": "tiff_adobe_deflate"}, "AVIF": {"speed": 10}, "WEBP": {"method": 0}}
    exif = Image.Exif()
    exif[0x0112] = 6
    picture = Image.linear_gradient("L").convert(mode).resize(size, Image.Resampling.NEAREST)
    picture.save(path, kind, progressive=True, exif=exif, **options.get(kind, {}))


def measure(folder):
    groups = {"imports": "Importing", "prints": "Printing", "shows": "In the window", "portraits": "Pictures"}
    groups["charts"] = "Maps"
    for routes, title in groups.items():
        results, failed = [], []
        for number, name in enumerate({"portraits": PICTURES, "charts": MAPS}.get(routes, TEXTS)):
            (own := folder / f"{routes} {number}").mkdir()
            if name in PICTURES:
                draw(own / "picture", *PICTURES[name][:2], (10_000, PICTURES[name][2] * 100))
            if name in MAPS:
                draw(own / "picture", *MAPS[name][:2], (MAPS[name][2],) * 2)
            if "cut short" in name:
                os.truncate(own / "picture", (own / "picture").stat().st_size * 9 // 10)
            lines, finished = capped(own, routes, name)
            results += [(seconds, memory, f"{name}, {route}") for route, seconds, memory in lines]
            failed += [] if finished else [name]
        seconds, _, slowest = max(results)
        measured = f"slowest {seconds:.1f} s ({slowest}), largest {max(one[1] for one in results):.0f} MiB"
        measured += f"; not answered: {', '.join(failed)}" if failed else ""
        yield Figure(title, measured, f"{SECONDS} s and 1 GiB", seconds < SECONDS and not failed)
