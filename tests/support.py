"""What many tests need: a character, a look at every row, and PDFs read by a second library."""

import io
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from panthan import files
from panthan.campaign import awards, building, cast, characters, sessions
from panthan.exchange.character_files import parse_characters
from panthan.model.character_file import dump
from panthan.model.standard_rules import standard_rules
from panthan.store.reader import Audience
from showcase import build_character

FIXTURES = Path(__file__).parent / "fixtures"
#: How an iPhone's photo begins.
HEIC = b"\0\0\0\x1cftypheic\0\0\0\0mif1MiHBheic" + bytes(200)
SERA = {
    "name": "Sera Voss",
    "occupation": "Airman",
    "attributes": {"Brawn": 4, "Presence": 3},
    "skills": {"Arms": 3, "Piloting": 2, "Agility": 1, "Firearms": 1, "Courtesy": 1, "Mechanician": 1},
}
moves_an_open_file = pytest.mark.skipif(files.WINDOWS, reason="Windows lets no open file be renamed over or deleted.")


def add_sera(campaign, name="Sera Voss"):
    ratings = "brawn 4 presence 3 arms 3 piloting 2 agility 1 firearms 1 courtesy 1 mechanician 1"
    return building.finish_character(campaign, build_character(campaign, name, "Airman", ratings)).id


def add_npc(campaign, name, *, secret=False, **texts):
    """With Sera's ratings."""
    key = add_sera(campaign, name)
    cast.make_npc(campaign, key)
    cast.set_secret(campaign, key, secret)
    for field, text in texts.items():
        characters.edit_text(campaign, key, field, text)
    return key


def play(campaign, character_id, *amounts):
    for amount in amounts:
        awards.end_session(campaign, sessions.blank_session(campaign), {character_id: amount})


def standing(campaign, character_id):
    character = campaign.character(character_id)
    return character.standing(campaign.rules(character))


def character_view_of(rules=None, **fields):
    return parse_characters(json.dumps(SERA | fields).encode(), rules or standard_rules(), None)[0]


def every_row(path):
    """All but what an undo leaves alone."""
    outside = ("steps", "sqlite_sequence", "pictures", "rulesets", "print_stamps", "mentions", "lineage")
    with closing(sqlite3.connect(path)) as file:
        every_table = [name for (name,) in file.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        tables = [table for table in every_table if table not in outside and not table.startswith("grams")]
        rows = {table: file.execute(f"SELECT * FROM {table} ORDER BY 1").fetchall() for table in tables}
        if "mentions" in every_table:
            # What is derived has no order of its own, but must follow the history all the same.
            file.execute("CREATE VIRTUAL TABLE temp.words USING fts5vocab(main, grams, instance)")
            rows["grams"] = sorted(file.execute("SELECT term, doc, col FROM words"))
            rows["mentions"] = sorted(file.execute("SELECT * FROM mentions"))
        return rows


def every_value(path):
    """The same, without the revision marks and the tombstones by which an undo travels to other copies."""
    rows = every_row(path)
    with closing(sqlite3.connect(path)) as file:
        for table, which in (("characters", "1"), ("ledger", "NOT removed")):
            columns = file.execute(
                "SELECT group_concat(name) FROM pragma_table_info(?) WHERE name != 'revisions'", [table]
            )
            rows[table] = file.execute(
                f"SELECT {columns.fetchone()[0]} FROM {table} WHERE {which} ORDER BY 1"
            ).fetchall()
    return rows


def pdf_pages(pdf):
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return [page.get_textpage().get_text_bounded().replace("\r\n", "\n").replace("\x02", "-") for page in document]


def pdf_text(pdf):
    return "\n".join(pdf_pages(pdf))


def rendered(pdf, page=0, scale=1):
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return document[page].render(scale=scale).to_pil().convert("RGB")


def encoded(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def damaged_avif():
    """Whole in its headings, so that it fails only when its pixels are read."""
    whole = encoded(Image.linear_gradient("L").convert("RGB"), "AVIF", speed=10)
    start = whole.index(b"mdat") + 4
    return whole[:start] + b"\xff" * (len(whole) - start)


def phone_photo():
    """Stored on its side, with a location. Upright it is tall, red above and blue below."""
    image = Image.new("RGB", (1600, 1200), "blue")
    image.paste("red", (0, 0, 800, 1200))
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "PhoneMaker"
    exif.get_ifd(0x8825)[1] = "N"
    return encoded(image, "JPEG", exif=exif, comment=b"taken at home")


def gm_of(campaign):
    return campaign.seen_by(Audience.GM)


def players_of(campaign):
    return campaign.seen_by(Audience.PLAYERS)


def sent(campaign, who):
    return dump([players_of(campaign).character_view(campaign.character(who))])
