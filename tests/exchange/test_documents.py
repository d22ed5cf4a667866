"""Notes in plain text, HTML and Word's format, and vaults in a zip."""

import base64
import re
import zipfile

import pytest

from panthan.errors import Refusal
from tests.exchange.documents import PICTURE, document, paragraph, run, table, zipped
from tests.exchange.test_vaults import by_title, make
from tests.support import phone_photo


def test_plain_text_is_a_note_or_a_session_unless_it_is_a_roster(campaign, take):
    take('Session 7\r\n\r\n"We rode, said Dvořák.\r\nName\r\n\r\nGM notes:\r\nZqx'.encode("utf-16"), "Session 7.txt")
    take("Name\nOss\nTal\n", "crew.txt", npc=True)
    (entry,) = campaign.entries()
    assert (entry.kind, entry.body, entry.gm_notes) == ("session", '"We rode, said Dvořák.\nName', "GM notes:\nZqx")
    assert list(campaign.names().values()) == ["Oss", "Tal"]


def test_html_becomes_markdown(campaign, take):
    picture = base64.b64encode(phone_photo()).decode()
    take(
        "<h2>Crew</h2>\n<ul><li>Oss &amp; <b>Tal</b></li><li><a href='https://example.org'>Vex</a></li></ul>\n"
        "<table><tr><th>Who</th><th>Secret</th></tr><tr><td>Oss</td><td>Zqx</td></tr></table>\n\n"
        f'Ask <a friend>&nbsp;<img src="data:image/jpeg;base64,{picture}">',
        "Barge.md",
    )
    assert re.sub("/[0-9a-f]{16}", "", campaign.entries()[0].body) == (
        "## Crew\n\n- Oss & **Tal**\n- [Vex](https://example.org)\n\n| Who |\n| --- |\n| Oss |\n\n"
        "Ask <a friend>\xa0![](picture)"
    )


def test_a_numbered_list_keeps_its_numbers_and_what_is_under_them(campaign, take):
    take("<ol start=9><li>Oss</li><li>Tal<ul><li>Rope</li></ul></li></ol>", "Crew.md")
    assert campaign.entries()[0].body == "9. Oss\n10. Tal\n    - Rope"


def test_a_word_document(campaign, take):
    noted = '<w:r><w:footnoteReference w:id="2"/></w:r>'
    blocks = [
        paragraph("The Bay", style="H1"),
        paragraph("Blue ", run("and", "<w:b/>"), " calm.", run(" Zqx1", '<w:highlight w:val="red"/><w:vanish/>')),
        paragraph("Rope", style="Bullet") + paragraph("Tar", style="Bullet"),
        table(("Boat", "Sign"), ("Gull", PICTURE)),
        paragraph("Zqx2", style="Aside") + paragraph("Zqx3", style="Unseen"),
        paragraph("GM Notes", style="H2") + paragraph("Zqx4", noted),
        paragraph("Tides", style="H2") + paragraph("Two a day."),
    ]
    content = document(*blocks, picture=phone_photo(), comment="Zqx5 100%%", footnote="Zqx6")
    take(content, "The Bay.docx")
    (entry,) = campaign.entries()
    assert re.sub("/[0-9a-f]{16}", "", entry.body) == (
        "Blue **and** calm.\n\n- Rope\n- Tar\n\n| Boat | Sign |\n| --- | --- |\n| Gull | ![](picture) |\n\n"
        "## Tides\n\nTwo a day."
    )
    assert sorted(re.findall(r"Zqx(\d)", entry.gm_notes)) == list("123456") and "<" not in entry.gm_notes
    assert campaign.picture(re.search(r"picture/(\w+)", entry.body)[1]) and not take(content, "The Bay.docx").changes


def test_a_typed_sign_in_a_word_document_is_no_heading(campaign, take):
    take(document(paragraph("Calm."), paragraph("GM Notes", style="H2"), paragraph("# 3 is Zqx")), "Bay.docx")
    assert campaign.entries()[0].body == "Calm."


def test_a_zip_is_its_folder(campaign, take, tmp_path):
    notes = {"Places/Bay.md": "![[a.jpg]]", "a.jpg": phone_photo(), "GM/Pit.txt": "Deep", ".trash/Old.md": "x"}
    take(
        zipped({f"Mars/{name}": text for name, text in notes.items()} | {"__MACOSX/._a": "x", "../B.md": "x"}), "v.zip"
    )
    assert [(one.title, one.kind, one.secret) for one in campaign.entries()] == [
        ("Pit", "note", True),
        ("Bay", "place", False),
    ]
    assert "picture/" in by_title(campaign)["Bay"].body and take(make(tmp_path / "Mars", notes)).changes == []


def test_a_notion_export(campaign, take):
    a, b, c = (letter * 32 for letter in "abc")
    pages = {
        f"Mars {a}.md": f"# Mars\n\nSee [Oss: a smith](Mars%20{a}/NPCs%20{b}/Oss%20a%20smith%20{c}.md).",
        f"Mars {a}/NPCs {b}.csv": "Name\nOss",
        f"Mars {a}/NPCs {b}/Oss a smith {c}.md": "# Oss: a smith\n\nVisibility: GM\nHome: Korad\n\nTall.",
    }
    take(zipped({"Export-Part-1.zip": zipped(pages)}), "Export.zip")
    (oss,) = campaign.characters()
    assert (oss.name, oss.secret, oss.description) == ("Oss: a smith", True, "Tall.") and "Home: Korad" in oss.gm_notes
    assert by_title(campaign)["Mars"].body == "See [[Oss: a smith]]."


def claiming(size):
    """A zip whose list of files says that it unpacks to so much."""
    content = zipped({"A.md": "x"})
    at = content.index(b"PK\x01\x02") + 24
    return content[:at] + size.to_bytes(4, "little") + content[at + 4 :]


REFUSED = {
    "bomb.zip": (lambda: claiming(501 * 2**20), "more than 500 MB"),
    "many.zip": (lambda: zipped({"A.md": "x"}) + b"PK\x01\x02" * 100_001, "more than 100,000 files"),
    "deep.zip": (lambda: zipped({"a/" * 40 + "A.md": "x"}), "30 deep"),
    "odd.zip": (lambda: zipped({"A.md": "x"}, zipfile.ZIP_BZIP2), "unusual way"),
    "cut.zip": (lambda: zipped({"A.md": "x"})[:60], "damaged"),
    "bomb.docx": (lambda: document(" " * 11 * 2**20), "more than 10 MB"),
    "long.docx": (lambda: document(paragraph("a") * 5001), "5,000 paragraphs"),
    "blank.docx": (lambda: document("<w:p/>" * 5001), "5,000 paragraphs"),
    "broken.docx": (lambda: document(paragraph("<w:r><w:br/></w:r>" * 7501)), "15,000 pieces"),
    "echo.docx": (lambda: document(paragraph('<w:r><w:footnoteReference w:id="2"/></w:r>' * 2)), "damaged"),
    "gallery.docx": (lambda: document(paragraph(PICTURE * 13), picture=bytes(10 * 2**20)), "more than 120 MB"),
    "writer.odt": (lambda: zipped({"mimetype": "x"}), "Save it as one of those"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_what_is_past_a_limit_is_refused(take, name):
    content, words = REFUSED[name]
    with pytest.raises(Refusal, match=f"{name}.*{words}"):
        take(content(), name)
