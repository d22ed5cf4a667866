"""What is particular to each of the smaller layouts."""

import io
from dataclasses import replace

import pytest
from pypdf import PdfReader

from panthan.campaign import journal
from panthan.errors import Refusal
from panthan.model.portrait import make_portrait
from panthan.print_jobs import from_campaign
from panthan.sheets.cards import GRID, MORE
from panthan.sheets.job import Options
from panthan.sheets.printing import render
from tests.sheets import proofs
from tests.sheets.proofs import faults, letters, printed
from tests.support import add_npc, add_sera, character_view_of, pdf_pages, pdf_text, phone_photo, play


def words_of(made):
    return " ".join(pdf_text(made.pdf).split())


def test_a_character_has_one_card_which_says_when_there_is_more():
    two_sentences = "Late of the Helium air patrol. Wears her father’s harness with the metal filed off."
    pictured = replace(character_view_of(description=two_sentences), portrait=make_portrait(phone_photo()))
    text = words_of(printed(pictured, layout="cards"))
    assert two_sentences in text and text.count("WOUNDS") == 1 and MORE not in text
    made = printed(*[proofs.overfull()] * 8, layout="cards")
    assert (made.pages, words_of(made).count("WOUNDS"), words_of(made).count(MORE)) == (1, 8, 8)
    assert (round(GRID.width / 72 * 25.4), round(GRID.height / 72 * 25.4)) == (63, 88)


def test_a_name_card_has_the_name_large_and_the_dice_behind():
    made = printed(character_view_of(player="Ada"), layout="tents")
    assert all(words in words_of(made) for words in ("Sera Voss", "played by Ada", "Arms 3 7d", "Piloting 2 6d"))
    assert max(size for _, _, size, _, _ in letters(made.pdf)) > 50


def test_the_screen_lies_on_its_side_in_large_type():
    made = printed(layout="screen", paper="letter")
    assert [page.mediabox.width for page in PdfReader(io.BytesIO(made.pdf)).pages] == [792] * 3
    sizes = sorted(size for _, _, size, _, _ in letters(made.pdf))
    assert sizes[len(sizes) // 4] >= 14


def test_certificates_explain_each_effect(rules):
    text = words_of(printed(layout="effects"))
    assert [one.name for one in rules.effects if text.count(f"{one.name}: {one.meaning}") != 3] == []


def test_the_primer_and_the_blank_sheet_teach_the_campaigns_own_rules(rules):
    house = rules.but(rolling=rules.rolling.but(succeeds_on=5))
    primer, blank = (words_of(printed(rules=house, layout=name)) for name in ("primer", "blank"))
    assert "Barsoom" in primer and "Each 5 or 6 is a success" in primer and "Each 5 or 6 is a success" in blank


def test_the_trackers_start_with_the_party():
    conflict, expedition = (words_of(printed(character_view_of(), layout=name)) for name in ("conflict", "expedition"))
    assert "Sera Voss 3 1 2 1 80 3 60" in conflict
    assert "Sera Voss" in expedition and "Start 0 8 6 3 8 8 3 0 0 4" in expedition


@pytest.mark.parametrize("layout", ["classic", "large"])
def test_a_grid_is_read_out_with_its_ratings(layout):
    text = words_of(printed(character_view_of(), layout=layout))
    assert "Brawn 4" in text and "Arms 3 7" in text and "Piloting 2 6" in text


def test_each_tab_of_a_phone_leads_to_its_page(campaign, sera):
    play(campaign, sera, 200)
    journal.edit_entry(campaign, campaign.sessions()[0].id, "body", "They came to Korad.")
    add_sera(campaign, "Kor Vash")
    made = render(from_campaign(campaign, [], Options(layout="phone")))
    reader, pages = PdfReader(io.BytesIO(made.pdf)), pdf_pages(made.pdf)
    led_to = [reader.get_page_number(link["/Dest"][0].get_object()) for link in reader.pages[-1].annotations]
    wanted = ("Kor Vash", "IN A FIGHT", "Nothing is written", "HOW TO PLAY", "Barsoom", "They came to Korad.")
    assert [words for words, page in zip(wanted, led_to, strict=True) if words not in pages[page]] == []
    assert len(reader.attachments) == 2 and reader.pages[0].mediabox.width == 330 and faults(made.pdf, 10) == []


@pytest.mark.parametrize("prop", ["letter", "proclamation"])
def test_a_prop_has_only_what_its_reader_is_to_know(campaign, prop):
    add_npc(campaign, "Ky Doran", secret=True)
    body = "Let [[Ky Doran]] be taken alive."
    journal.new_entry(campaign, "note", "Reward", body=body, gm_notes="Forged.", secret=True)
    with pytest.raises(Refusal, match="only on the GM’s copy"):
        render(from_campaign(campaign, ["Reward"], Options(layout="handout", prop=prop)))
    made = render(from_campaign(campaign, ["Reward"], Options(layout="handout", prop=prop, gm=True)))
    assert words_of(made) == "REWARD " * (prop == "proclamation") + "Let someone be taken alive."
    assert ("Reward" in PdfReader(io.BytesIO(made.pdf)).metadata.title) == (prop == "proclamation")
    assert (faults(made.pdf), proofs.ink_near_edges(made.pdf, 1)) == ([], [])


def test_only_a_handout_is_a_prop():
    with pytest.raises(Refusal, match="Only a handout"):
        printed(character_view_of(), prop="letter")
