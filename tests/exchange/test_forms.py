import io
import re

import pypdfium2
import pytest
from pypdf import PdfReader, PdfWriter
from pypdf.annotations import FreeText
from pypdf.generic import ByteStringObject, NumberObject
from pypdfium2 import raw

from panthan.campaign import building, outfitting
from panthan.campaign.characters import edit_text
from panthan.errors import Refusal
from panthan.exchange.importing import plan_import
from panthan.exchange.plan import Choices, carry_out
from panthan.exchange.sources import read_sources
from panthan.model.standard_rules import about
from panthan.rules.ruleset import Skill
from panthan.store.opening import open_my_characters
from tests.exchange.filling import SCOUT, blank, filled, scout, typed, written
from tests.sheets.proofs import squeezed
from tests.support import pdf_text, play, sent, standing

STORY = "Raised by thoat herders on the bottom of the dead sea of Torquas."


def only(campaign):
    (character,) = campaign.characters()
    return character


def fates(plan):
    return [(item.name, item.fate) for item in plan.items.values()]


def test_a_form_typed_in_pdfium_is_a_finished_character_and_its_correction_updates_them(campaign, take):
    texts = {"name": "Łucja Дея", "gear": "Rope\nA <b>knife</b>", "aspect_want": "火星", "note_speak": "Thark"}
    first = typed(blank(), SCOUT | texts)
    assert fates(take(first, "form.pdf")) == [("Łucja Дея", "added")]
    who = only(campaign)
    assert (who.finished, who.player, who.build.occupation, who.gear) == (True, "Ada", "scout", "Rope\nA <b>knife</b>")
    assert (who.aspects, who.skill_notes) == ({"want": "火星"}, {"speak": "Thark"})
    assert who.build.ratings == {key.partition("_")[2]: int(value) for key, value in SCOUT.items() if "_" in key}
    kit = outfitting.kit_of(who, campaign.rules())
    assert outfitting.has_whole_kit(who, campaign.rules()) and len(campaign.entries("item")) == len(kit) > 0
    assert fates(take(first, "again.pdf")) == [("Łucja Дея", "skipped")]

    changes = {"name": "Łucja", "occupation": "barbarian", "skill_lore": "", "skill_arms": "1", "gear": ""}
    assert fates(take(typed(first, changes, incremental=True), "form.pdf")) == [("Łucja", "updated")]
    now = only(campaign)
    assert (now.id, now.build.occupation, now.gear) == (who.id, "barbarian", "")
    assert "arms" in now.build.ratings and "lore" not in now.build.ratings
    assert "A later copy" in take(first, "form.pdf").notes[0] and only(campaign) == now


def test_the_form_follows_house_rules_explains_them_and_has_no_script(rules):
    sailing = Skill(key="sailing", name="Sand <Sailing>", attribute="brawn", about="Crossing the dust by wind.")
    house = rules.but(
        skills=[*(skill.but(retired=skill.key == "gaming") for skill in rules.skills), sailing],
        occupations=[job.but(retired=job.key != "scout") for job in rules.occupations],
        creation=rules.creation.but(skill_points=11),
    )
    reader, text = PdfReader(io.BytesIO(blank(house))), squeezed(pdf_text(blank(house)))
    fields = reader.get_fields()
    assert {name for name in fields if not name.startswith("note_")} == {
        *("name", "player", "occupation", "description", "gear", "attribute_brawn", "attribute_presence"),
        *(f"skill_{skill.key}" for skill in house.live_skills),
        *(f"aspect_{aspect.key}" for aspect in house.aspects),
    }
    assert set(fields["occupation"]["/_States_"]) - {"/Off"} == {"/scout"}
    for thing in (*house.attributes, *house.live_skills, house.peoples[0], *house.live_occupations):
        assert squeezed(about(thing)) in text
    assert "11points" in text and "Sand<Sailing>" in text and "Gaming" not in text and "GreenMartian" not in text
    assert not re.search(rb"/(JavaScript|AA|OpenAction)\s", blank(house))


def test_an_illegal_form_is_a_draft_with_its_tasks_until_it_comes_back_mended(campaign, take):
    plan = take(scout(name="", skill_hunting="three", skill_riding="7", skill_speak="33"), "form.pdf")
    said = " ".join(plan.notes)
    for words in (
        "Hunting: “three” is not a whole",
        "Give them a name",
        "Riding is 7",
        "33 is far past",
        "A Scout needs Hunting",
    ):
        assert words in said
    draft = only(campaign)
    assert not draft.finished
    take(scout(), "form.pdf")
    assert (only(campaign).id, only(campaign).name, only(campaign).finished) == (draft.id, "Tavia", True)


def test_a_number_that_cannot_be_read_keeps_an_otherwise_legal_form_a_draft(campaign, take):
    assert "Arms: “x”" in take(scout(skill_arms="x"), "form.pdf").notes[0] and not only(campaign).finished
    take(scout(), "form.pdf")
    assert only(campaign).finished


def test_a_form_from_other_rules_names_what_these_lack(campaign, take, rules):
    house = rules.but(
        skills=(*rules.skills, Skill(key="sailing", name="Sailing", attribute="brawn")),
        occupations=(*rules.occupations, rules.occupations[0].but(key="priest", titles=["Priest"])),
    )
    said = " ".join(take(filled(blank(house), **SCOUT | {"occupation": "priest", "skill_sailing": "2"})).notes)
    assert "2 to “sailing”" in said and "“priest”" in said and not only(campaign).finished


@pytest.mark.parametrize(
    ("name", "radio"),
    [
        (b"\xfe\xff" + "Zoë’s".encode("utf-16-be"), ("/AS",)),
        (b"Zo\xeb\x90s", ("/V",)),
        (b"\xef\xbb\xbf" + " Zoë’s ".encode(), ("/V", "/AS")),
    ],
    ids=["UTF-16", "PDFDoc", "UTF-8"],
)
def test_values_as_people_type_them_and_viewers_save_them(campaign, take, name, radio):
    numbers = {"skill_hunting": " 3 ", "attribute_presence": "3.0", "attribute_brawn": "４", "skill_arms": "-"}
    numbers |= {"skill_riding": NumberObject(2), "skill_charm": "0"}
    take(scout(name=ByteStringObject(name), gear="Rope\rKnife\r\nLamp", radio=radio, incremental=True, **numbers))
    who = only(campaign)
    assert (who.name, who.gear, who.finished, who.build.occupation) == ("Zoë’s", "Rope\nKnife\nLamp", True, "scout")


def test_the_button_that_shows_counts_and_a_title_alone_chooses_its_occupation(campaign, take):
    take(filled(scout(), occupation="slave", radio=("/AS",)))
    assert only(campaign).draft.occupation == "slave"
    (item,) = take(filled(name="Olvia", title_royal="title_2")).items.values()
    assert item.record.occupation(campaign.rules()) == "Princess"


def flattened(pdf, *, printed):
    document = pypdfium2.PdfDocument(pdf)
    document.init_forms()
    for page in document:
        raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)
    if printed:
        pages, document = document, pypdfium2.PdfDocument.new()
        document.import_pages(pages)
    document.save(saved := io.BytesIO())
    return saved.getvalue()


def test_a_flattened_or_empty_form_says_so(campaign, take):
    scribbled = PdfWriter(clone_from=io.BytesIO(blank()))
    scribbled.add_annotation(0, FreeText(text="Tavia", rect=(100, 600, 200, 620)))
    for pdf, words in (
        (blank(), "This form is empty"),
        (filled(name="  "), "This form is empty"),
        (flattened(scout(), printed=True), "This form was flattened"),
        (flattened(scout(), printed=False), "This form was flattened"),
        (written(scribbled), "written over the page"),
        (scout()[:3000], "damaged"),
    ):
        with pytest.raises(Refusal, match=f"Ada.pdf: .*{words}"):
            take(pdf, "Ada.pdf")
    assert not campaign.characters()
    half_flat = PdfWriter(clone_from=io.BytesIO(scout()))
    for page in half_flat.pages:
        del page["/Annots"]
    assert "flattened" in take(written(half_flat)).notes[0] and only(campaign).finished


WARRIOR = {"occupation": "warrior", "skill_hunting": "", "skill_arms": "4", "skill_riding": "1"}


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ({}, {"name": "Tavia of Tjanath"}, True),
        ({}, {"name": "TAVIA", "player": "Ada Byron", **WARRIOR}, True),
        ({"player": "", "description": STORY}, {"name": "Lira", "player": "", "description": STORY}, True),
        ({}, {"name": "Lira", "player": "Ben"}, False),
        ({}, {"player": "Ben"}, False),
        ({"player": ""}, {"name": "Lira", "player": ""}, False),
        ({}, {"name": "Lira", **WARRIOR, "attribute_brawn": "5", "attribute_presence": "2"}, False),
    ],
    ids=["renamed", "rebuilt", "known by its words", "two players", "namesakes", "unsigned", "a second character"],
)
def test_whose_form_it_is(campaign, take, first, second, same):
    take(scout(**first))
    take(scout(**second))
    assert len(campaign.characters()) == (1 if same else 2)
    assert second.get("name", "Tavia") in campaign.names().values()


def test_a_guess_can_be_overruled_and_then_each_form_finds_its_own(campaign, take, tmp_path):
    take(scout())
    (tmp_path / "twin.pdf").write_bytes(scout(name="Lira"))
    plan = plan_import(campaign, read_sources([tmp_path / "twin.pdf"], campaign.rules()), Choices())
    (item,) = plan.items.values()
    assert "Taken for Tavia" in plan.notes[0]
    take(tmp_path / "twin.pdf", apart=frozenset([item.namesake]))
    take(scout(name="Lira", gear="Rope"))
    assert {one.name: one.gear for one in campaign.characters()} == {"Tavia": "", "Lira": "Rope"}


def test_several_forms_at_once_are_one_step_and_the_later_copy_wins(campaign, tmp_path):
    first = scout(skill_lore="")
    pdfs = [filled(first, skill_lore="1", incremental=True), first, scout(name="Lira"), scout(name="Kar", player="Ben")]
    for number, pdf in enumerate(pdfs):
        (tmp_path / f"{number}.pdf").write_bytes(pdf)
    sources = read_sources(sorted(tmp_path.glob("*.pdf")), campaign.rules())
    carry_out(campaign, plan := plan_import(campaign, sources, Choices()))
    assert {one.name: one.finished for one in campaign.characters()} == {"Tavia": True, "Lira": True, "Kar": True}
    assert plan.notes == [] and not plan_import(campaign, sources, Choices()).changes


def test_one_who_has_played_loses_nothing(campaign, take):
    take(scout(gear="Rope", description="Tall"))
    key = only(campaign).id
    play(campaign, key, 500, 300)
    for field, text in (("gear", "Rope, a tower key"), ("name", "Tavia the Bold"), ("aspects.want", "Home")):
        edit_text(campaign, key, field, text)
    before = only(campaign)

    mended = scout(gear="Rope", description="Very tall", skill_lore="", skill_arms="1")
    assert take(mended).withheld == ["Tavia the Bold: Starting build: Arms 0 → 1, Lore 1 → 0"]
    assert only(campaign).but(revisions={}) == before.but(description="Very tall", revisions={})
    take(mended, consent=True)
    assert (standing(campaign, key).rating("arms"), standing(campaign, key).honor) == (1, 800)

    assert "the old one stays" in take(scout(gear="Rope", description="Very tall", skill_hunting="6")).notes[0]
    assert standing(campaign, key).rating("hunting") == 3
    with pytest.raises(Refusal, match=r"Both copies changed this. Gear"):
        take(scout(gear="Net"))
    take(scout(gear="Net"), prefer="mine")
    assert (only(campaign).gear, only(campaign).name) == ("Rope, a tower key", "Tavia the Bold")


def test_a_draft_that_the_gm_has_worked_on_is_not_overwritten_unasked(campaign, take):
    take(scout(skill_lore=""))
    building.set_rating(campaign, only(campaign).id, "charm", 1)
    with pytest.raises(Refusal, match=r"Both copies changed this. Draft"):
        take(scout())
    take(scout(), prefer="theirs")
    assert "lore" in only(campaign).build.ratings


def test_an_undone_form_can_come_again_and_its_correction_travels_on(campaign, take):
    take(scout())
    with open_my_characters() as mine:
        take(sent(campaign, only(campaign).id), into=mine)
        take(scout(gear="Rope"))
        campaign.undo()
        assert only(campaign).gear == ""
        take(scout(gear="Rope"))
        take(sent(campaign, only(campaign).id), into=mine)
        assert only(mine).gear == "Rope"
