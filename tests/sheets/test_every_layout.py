"""What holds for each layout, whatever its name: a new one is tested here unasked."""

import io
import re

import pytest
from pypdf import PdfReader

from panthan.campaign import adventures, characters, clocks, journal, ledger, maps, sessions
from panthan.model.kinds.map import Map
from panthan.model.standard_rules import standard_rules
from panthan.print_jobs import job_for
from panthan.sheets.cards import MORE
from panthan.sheets.job import LAYOUTS, PAPERS, Options
from panthan.sheets.printing import render
from panthan.store.opening import create_campaign
from tests.sheets.proofs import LONG_WORD, NAME, faults, ink_near_edges
from tests.support import add_npc, add_sera, pdf_text, play

#: Each long text is a series of numbered words, so that one that is lost shows.
SERIES = {"look": 500, "gear": 60, "note": 300, "want": 90, "tale": 600, "scene": 500, "recap": 400, "foe": 200}


def series(name, between=" "):
    return between.join(f"{name}{number}x" for number in range(SERIES[name]))


@pytest.fixture(scope="module")
def overfull(tmp_path_factory):
    with create_campaign(tmp_path_factory.mktemp("overfull") / "o.panthan", NAME) as campaign:
        hero = add_sera(campaign, NAME)
        foe = add_npc(campaign, "Ky Doran", description=series("foe"))
        for skill in standard_rules().skills[:14]:
            ledger.grant_rating(campaign, hero, skill.key, 1, "Veteran")
        texts = {
            "description": series("look"),
            "gear": f"{LONG_WORD}\n" + series("gear", "\n"),
            "gm_notes": series("note"),
            "aspects.want": series("want"),
            "player": "W" * 100,
        }
        for field, text in texts.items():
            characters.edit_text(campaign, hero, field, text)
        play(campaign, hero, 300)
        journal.edit_entry(campaign, campaign.sessions()[0].id, "body", series("recap"))
        tale = journal.new_entry(campaign, "note", NAME[::-1], body=series("tale"), tags=["handout"])
        page = f"## {NAME}\n{series('scene')} [[{tale.title}]] [[Mars]]\n\nFight: [[Ky Doran]] and 20 guards 45d"
        adventures.new_adventure(campaign, "The long night", page)
        clocks.new_clock(campaign, NAME.upper(), 39, secret=True)
        chart = maps.new_map(campaign, "Mars", Map(drawing="south-of-helium", width=3, height=2))
        assert sessions.session_in_hand(campaign).number == 2
        yield campaign, [campaign.character(hero), campaign.character(foe)], [tale.id, chart.id]


@pytest.mark.parametrize(("layout", "paper"), list(zip(LAYOUTS, [*PAPERS] * len(LAYOUTS), strict=False)))
def test_overfull_it_keeps_its_margins_and_loses_no_word_unsaid(overfull, layout, paper):
    campaign, people, entries = overfull
    made = render(job_for(campaign, Options(layout=layout, paper=paper, gm=True, back=True), people, entries))
    text = pdf_text(made.pdf)
    assert (faults(made.pdf), ink_near_edges(made.pdf, made.pages), made.warnings) == ([], [], ())
    begun = {name: {int(n) for n in re.findall(rf"\b{name}(\d+)x", text)} for name in SERIES}
    cut = [name for name, numbers in begun.items() if numbers and len(numbers) < SERIES[name]]
    assert not cut or (LAYOUTS[layout].in_brief and MORE in text)
    if LAYOUTS[layout].has_sheets:
        assert all(begun[name] for name in ("look", "gear", "note", "want", "foe"))
    reader = PdfReader(io.BytesIO(made.pdf))
    assert "Kantos Kan" in reader.metadata.title and "Kantos Kan" in reader.metadata.author
    assert reader.root_object["/Lang"] == "en"
    # The preview's reader drops a link that leads to a whole page, and not to a point on it.
    assert {link["/Dest"][1] for page in reader.pages for link in page.annotations or () if "/Dest" in link} <= {"/XYZ"}


@pytest.mark.parametrize("layout", [name for name, layout in LAYOUTS.items() if layout.reflows])
def test_running_text_keeps_its_margins_in_a_booklet(overfull, layout):
    campaign, people, entries = overfull
    made = render(job_for(campaign, Options(layout=layout, paper="letter", gm=True, booklet=True), people, entries))
    assert (faults(made.pdf), ink_near_edges(made.pdf, made.pages)) == ([], [])
