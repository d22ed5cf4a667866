import io
import json

import pytest
from pypdf import PdfReader, PdfWriter

from panthan.campaign import characters, ledger
from panthan.errors import Refusal
from panthan.exchange.character_files import read_characters
from panthan.exchange.importing import import_characters
from panthan.model.portrait import make_portrait
from panthan.sheets.job import LAYOUTS
from panthan.store.opening import create_campaign
from tests.sheets.proofs import printed
from tests.support import add_sera, character_view_of, gm_of, pdf_text, phone_photo, play


@pytest.fixture
def read(tmp_path, rules):
    def read(pdf):
        (tmp_path / "sent").write_bytes(pdf)
        return read_characters(tmp_path / "sent", rules)

    return read


def test_a_party_pdf_brings_everyone_with_portrait_and_ledger(campaign, sera, read, tmp_path):
    add_sera(campaign, "火星の姫")
    play(campaign, sera, 500, 500)
    ledger.spend_advance(campaign, sera, "arms")
    characters.set_portrait(campaign, sera, make_portrait(phone_photo()))
    sent = [gm_of(campaign).character_view(character) for character in campaign.party()]
    arrived = read(printed(*sent, layout="pack").pdf)
    with create_campaign(tmp_path / "other.panthan") as other:
        import_characters(other, arrived)
        assert [gm_of(other).character_view(character) for character in other.party()] == sent
        assert import_characters(other, arrived).summary == "2 unchanged"


@pytest.mark.parametrize("layout", [name for name, layout in LAYOUTS.items() if not layout.gm_only])
def test_nothing_of_the_gms_is_anywhere_in_a_players_pdf(layout):
    noted, hidden = character_view_of(gm_notes="MARKER"), character_view_of(name="MARKER", secret=True)
    pdf = printed(noted, hidden, layout=layout, history=True).pdf
    reader = PdfReader(io.BytesIO(pdf))
    everything = [pdf_text(pdf), reader.metadata, reader.outline, dict(reader.attachments), pdf]
    assert "MARKER" not in repr(everything)


@pytest.mark.parametrize("layout", [name for name, layout in LAYOUTS.items() if layout.of_characters])
def test_the_gms_copy_has_the_notes_and_says_so(layout, read):
    pdf = printed(character_view_of(gm_notes="MARKER"), layout=layout, gm=True).pdf
    assert "GM’s copy" in pdf_text(pdf) and read(pdf)[0].character.gm_notes == "MARKER"
    assert ("MARKER" in pdf_text(pdf)) == (layout != "tents")


def test_a_pdf_saved_again_by_another_program_still_opens(read):
    again = io.BytesIO()
    PdfWriter(clone_from=io.BytesIO(printed(character_view_of()).pdf)).write(again)
    assert read(again.getvalue())[0].character.name == "Sera Voss"


@pytest.mark.parametrize("cipher", ["AES-128", "AES-256"])
def test_a_sheet_saved_again_with_aes_and_no_password_opens(read, cipher):
    again, writer = io.BytesIO(), PdfWriter(clone_from=io.BytesIO(printed(character_view_of()).pdf))
    writer.encrypt("", "the owner’s", algorithm=cipher)
    writer.write(again)
    assert read(again.getvalue())[0].character.name == "Sera Voss"


def test_a_pdf_without_our_data_a_locked_one_and_a_cut_one(read):
    whole, locked = printed(character_view_of()).pdf, io.BytesIO()
    writer = PdfWriter(clone_from=io.BytesIO(whole))
    writer.encrypt("secret", algorithm="RC4-128")
    writer.write(locked)
    reprinted, pages = io.BytesIO(), PdfWriter()
    pages.append(io.BytesIO(whole))
    pages.write(reprinted)
    cases = {"“Print to PDF”": reprinted.getvalue(), "password": locked.getvalue(), "damaged": whole[:2000]}
    for words, pdf in cases.items():
        with pytest.raises(Refusal, match=words):
            read(pdf)


def test_the_limit_on_characters_is_for_the_whole_sheet(rules, tmp_path):
    writer = PdfWriter()
    writer.add_blank_page(9, 9)
    for name, number in (("a", 5000), ("b", 5001)):
        writer.add_attachment(f"{name}.panthan.json", json.dumps([{"name": "Guard"}] * number).encode())
    writer.write(tmp_path / "party.pdf")
    with pytest.raises(Refusal, match="more than 10,000 characters"):
        read_characters(tmp_path / "party.pdf", rules, npc=True)
