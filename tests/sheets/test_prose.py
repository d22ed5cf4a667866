"""Markdown on each kind of page, from a real campaign."""

import re
from contextlib import closing

import pypdfium2
import pytest
from pypdfium2 import raw

from panthan.campaign import characters, journal, sessions
from panthan.model.portrait import make_portrait
from panthan.print_jobs import from_campaign
from panthan.sheets.job import Options
from panthan.sheets.printing import render
from tests.sheets.proofs import faults, squeezed
from tests.support import pdf_text, phone_photo


def printed(campaign, layout, *, gm=False):
    return render(from_campaign(campaign, ["Dock"] if layout == "handout" else [], Options(layout=layout, gm=gm))).pdf


def pictures_in(pdf):
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return sum(len(list(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))) for page in document)


@pytest.mark.parametrize("layout", ["full", "large", "classic", "handout", "chronicle"])
def test_all_markup_is_set_and_no_secret_is_embedded(campaign, sera, layout):
    picture = journal.keep_picture(campaign, make_portrait(phone_photo()))
    journal.new_entry(campaign, "place", "Zqx lair", body="Zqx", secret=True)
    menu = "## Menu\nEel from [[Zqx lair]].\n\n![[Zqx lair]]"
    journal.new_entry(campaign, "place", "Inn", body=f"Warm.\n\n{menu}", gm_notes=f"## Menu\nZqx ![]({picture})")
    text = (
        "> [!note] Mind\n> The **ninth** ==step==.[^a]\n\n- [x] Rope\n\n![[Inn#Menu]]\n\n![[Zqx lair]]\n\n"
        f"|Sign|By|\n|-|-|\n|![]({picture})|[[Inn|Tarn]] <b>|\n\n[^a]: Or [[Zqx lair|so]]."
    )
    journal.new_entry(campaign, "place", "Dock", body=text)
    characters.edit_text(campaign, sera, "description", text)
    pdf, copies = printed(campaign, layout), 2 if layout == "chronicle" else 1
    words = squeezed(pdf_text(pdf))
    for part in ("Mind", "Theninthstep.¹", "Rope", "Inn›Menu", "Tarn<b>", "1.Orso."):
        assert words.count(part) == copies, part
    assert "Eelfromsomewhere." in words and not re.search(r"Zqx|[*=#|\[^]|!somewhere", words)
    assert pictures_in(pdf) == copies and faults(pdf) == []


def test_a_planned_session_is_not_embedded(campaign):
    session = sessions.save_session(campaign, sessions.blank_session(campaign))
    journal.edit_entry(campaign, session.id, "body", "Zqx")
    journal.new_entry(campaign, "place", "Dock", body="![[Session 1]]")
    assert "Zqx" not in pdf_text(printed(campaign, "handout"))


@pytest.mark.parametrize("layout", ["full", "cards", "party", "chronicle"])
def test_the_gms_notes_are_set_on_the_gms_copy_alone(campaign, sera, layout):
    characters.edit_text(campaign, sera, "gm_notes", "A **spy** for [[Zor|them]].")
    assert "Aspyforthem." in squeezed(pdf_text(printed(campaign, layout, gm=True)))
    assert "spy" not in pdf_text(printed(campaign, layout))


def test_a_styled_description_runs_on_overleaf_without_losing_a_word(campaign, sera):
    characters.edit_text(campaign, sera, "description", " ".join(f"**w{n}** w{n + 1}" for n in range(0, 600, 2)))
    text = pdf_text(printed(campaign, "full"))
    assert re.findall(r"\bw(\d+)", text) == list(map(str, range(600)))
    assert text.index("w0") < text.index("CONTINUED") < text.index("w599")
