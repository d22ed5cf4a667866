import io
import itertools
import re
import zipfile
from random import Random

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from panthan.campaign import characters
from panthan.campaign.generating import generate_characters
from panthan.errors import Refusal
from panthan.exchange.cells import read_number, read_skills
from panthan.exchange.exporting import export
from panthan.exchange.sources import read_pasted
from panthan.store.opening import create_campaign
from tests.exchange.documents import zipped
from tests.support import every_row, play, standing

WIDE = """Friday’s crew;;;;;;;;;;;;;
;;;;;;;;;;;;;
Hero; Played by ;JOB;brawn;PRESENCE;Honour;Arms;Piloting;Agility;Lore;Charm;money handling;Notes;Hometown
Noël Tark;R.;airmen;4;3;1.100;4;2;1;1;1;1;"Limps; won’t say why";Ptarth
Ómar Vel;S.;Airman;5,0;2;400;3;3;1;1;1;1;;
Half Made;T.;Airman;4;3;0;3;-;;1;;;;
;;;;;;;;;;;;;
"""
LISTS = """\ufeffName,Class,Brawn,Presence,XP,Skills,Secret
Jat Or,Scout,4,3,"2,000","Hunting 2, Horsemanship 3, Stealth 1, Firearms 1, Lore 1, Healing 1",Paid by Jahar
Tul,Airmen,6,1,,Arms: 2; Piloting: 2; Riding: 2; Lore: 1; Charm: 1; Battle: 1,
Ina,airman,2,5,100,"Arms (3), Piloting (2), Charm, Disguise, Stealth, speak language (Green)",
"""


def named(campaign, name):
    return characters.find_character(campaign, name)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig", "utf-16", "mac_roman"])
@pytest.mark.parametrize(("separator", "end"), [(";", "\r\n"), ("\t", "\r")])
def test_a_column_for_each_skill(campaign, take, encoding, separator, end):
    plan = take(WIDE.replace(";", separator).replace("\n", end).encode(encoding))
    noel, omar, half = campaign.characters()
    assert (noel.name, noel.player, noel.gm_notes) == ("Noël Tark", "R.", "Hometown: Ptarth")
    assert noel.description == f"Limps{separator} won’t say why"
    now = standing(campaign, noel.id)
    assert (now.honor, now.rating("arms"), now.waiting, now.problems) == (1100, 4, [], [])
    assert [line.kind for line in omar.ledger] == ["start", "grant"] and "Ómar Vel: Arms +1 is more" in str(plan.notes)
    assert not half.finished and "needs Piloting" in str(plan.notes) and half.draft.ratings["arms"] == 3
    assert campaign.undo().label == "Import 3 characters" and campaign.names() == {}


def test_skills_in_one_cell(campaign, take):
    take(LISTS)
    jat, _, ina = campaign.party()
    assert (standing(campaign, jat.id).waiting, jat.gm_notes) == (["2 skill advances"], "Paid by Jahar")
    assert ina.skill_notes == {"speak": "Green"}


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Дея Торис из Гелиума", "cp1251"),
        ("火星のプリンセス大元帥", "cp932"),
        ("かせいのプリンセスです", "cp932"),
    ],
)
def test_other_scripts_without_unicode(campaign, take, name, encoding):
    take(f"Name,Notes\n{name},{name}\n".encode(encoding), npc=True)
    assert list(campaign.names().values()) == [name]


def test_numbers_and_lists():
    assert {read_number(x, 10**9) for x in ("1200", "1,200", "1.200", "1 200", "1’200", "1.200,00", "1200.0 XP")} == {
        1200
    }
    assert {read_number(x, 99) for x in ("3", "3.0", "3,00", "3.000", "+3", "３")} == {3}
    for text in ("Arms 3 Lore 1", "3 Arms; 1 Lore", "Arms=3\nLore", "Arms x3, and Lore +1.", "Arms - 3 | Lore [1]"):
        assert list(read_skills(text)) == [("Arms", "3", ""), ("Lore", "1", "")]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"2,000"', "2.5", r"Row 2, column E \(XP\): “2.5” is not a whole"),
        ('"2,000"', "-5", "Row 2, column E"),
        ('"2,000"', "2,000", "Row 2 has more cells"),
        ("Tul", "", "Row 3, column A .*name is missing"),
        ("Riding: 2", "Ridng: 2", "Row 3, column F .*Did you mean Riding"),
        ("Riding: 2", "Arms: 1", "Arms is given as both 2 and 1"),
        ("Tul", '"Tul', "Row 3: a quotation mark"),
        ("Name,", "Who,", "No column is headed"),
    ],
)
def test_what_is_unclear_is_refused_with_its_place(campaign, take, old, new, words):
    with pytest.raises(Refusal, match=words):
        take(LISTS.replace(old, new))
    assert campaign.names() == {}


def test_npcs_from_another_game_even_on_their_side(campaign, take):
    take("Name,Class,Lore,AC\nGrok,Wizard,Knows the old ways,15\n", npc=True)
    take("Name,Ann,Bo\nBrawn,3,4\nPresence,2,2\nXP,5,\nGear,Rope,\n", npc=True)
    assert named(campaign, "Grok").gm_notes == "Class: Wizard\nLore: Knows the old ways\nAC: 15"
    assert named(campaign, "Bo").build.ratings == {"brawn": 4, "presence": 2}


def test_two_guards_twice_are_two_guards(campaign, take):
    for _ in range(2):
        take("Name,XP\nGuard,100\nGuard,100\n", npc=True)
    assert [standing(campaign, key).honor for key in campaign.names()] == [100, 100]
    with pytest.raises(Refusal, match="has 2 characters called Guard"):
        take("Name,XP\nGuard,300\n", npc=True)


def test_an_edited_roster_updates_and_an_old_one_takes_nothing_away(campaign, take):
    take(LISTS)
    jat, tul, _ = campaign.names()
    play(campaign, jat, 300)
    characters.edit_text(campaign, jat, "gm_notes", "Mine")
    rows = every_row(campaign.path)
    take(LISTS, consent=True)
    assert every_row(campaign.path) == rows
    edited = LISTS.replace("Hunting 2", "Hunting 3").replace("Jahar", "Dusar").replace("6,1,,", "6,1,50,")
    assert take(edited).withheld == ["Tul: Honor: 0 → 50"]
    take(edited, consent=True)
    now = standing(campaign, jat)
    assert (now.honor, now.rating("hunting"), now.unspent("skill"), standing(campaign, tul).honor) == (2300, 3, 1, 50)
    assert (len(campaign.names()), campaign.character(jat).gm_notes) == (3, "Mine\nPaid by Dusar")


def test_a_workbook_with_a_title_another_sheet_and_a_formula(campaign, take):
    book = openpyxl.Workbook()
    for row in (["Crew"], [], [None, "Name", "XP"], [None, "Ann", 1200.0, "stray"]):
        book.active.append(row)
    book.create_sheet("Loot").append(["Gold", 3])
    book.save(file := io.BytesIO())
    assert "“Loot” is no roster" in str(take(file.getvalue(), "crew.dat", npc=True).notes)
    assert (standing(campaign, (ann := named(campaign, "Ann")).id).honor, ann.gm_notes) == (1200, "Column D: stray")
    for value, words in ((1.125, "not a whole number"), ("=1+1", "no saved result")):
        book.active["C4"] = value
        book.save(file := io.BytesIO())
        with pytest.raises(Refusal, match=f"Row 4, column C.*{words}"):
            take(file.getvalue())


NAMES = st.one_of(
    st.sampled_from(
        ["=1+1", "+x", "-y", "@z", "'=a", "''", "Total", "Name", 'Tal "Jed" Kova', "a,b;c", "火星", "N/A", "007"]
    ),
    st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=12),
)
FILES = itertools.count()


@settings(max_examples=30)
@given(
    st.lists(NAMES, min_size=1, max_size=4),
    st.sampled_from(["csv", "xlsx", "json"]),
    st.integers(0, 9000),
    st.booleans(),
)
def test_an_export_comes_back_the_same(tmp_path, take, names, kind, honor, npc):
    def facts(file):
        return [
            (c.id, c.name, c.gear, c.gm_notes, c.kind, (now := standing(file, c.id)).honor, now.ratings)
            for c in file.characters()
        ]

    with create_campaign(tmp_path / f"{next(FILES)}") as one, create_campaign(tmp_path / f"{next(FILES)}") as other:
        for name, who in zip(
            names, generate_characters(one, len(names), Random(honor), honor=honor, npc=npc), strict=True
        ):
            for field, text in (("name", name), ("gear", f"{name}\n{name}"), ("gm_notes", name)):
                characters.edit_text(one, who.id, field, text)
        export(one, [], kind, out := tmp_path / "out", gm=True)
        take(out, into=other)
        assert facts(other) == facts(one) and take(out, into=one).changes == []


def test_no_name_becomes_a_formula(campaign, sera, tmp_path):
    characters.edit_text(campaign, sera, "name", "=cmd()")
    play(campaign, sera, 200)
    for kind in ("csv", "ledger"):
        export(campaign, [], kind, tmp_path / "out", gm=False)
        assert "\n'=cmd()," in (tmp_path / "out").read_text(encoding="utf-8")
    export(campaign, [], "xlsx", tmp_path / "out.xlsx", gm=False)
    assert [(s["A2"].value, s["A2"].data_type) for s in openpyxl.load_workbook(tmp_path / "out.xlsx")] == [
        ("=cmd()", "s")
    ] * 2


def test_an_old_export_takes_nothing_away_and_a_real_ledger_replaces_its_figures(campaign, sera, take, tmp_path):
    play(campaign, sera, 500, 500)
    characters.edit_text(campaign, sera, "gear", "Old")
    export(campaign, [], "csv", tmp_path / "old.csv", gm=False)
    characters.edit_text(campaign, sera, "gear", "New")
    play(campaign, sera, 300)
    assert take(tmp_path / "old.csv", consent=True).changes == []
    export(campaign, [], "json", tmp_path / "real.json", gm=False)
    with create_campaign(tmp_path / "other") as other:
        for name, consent, honor in (("old.csv", True, 1000), ("real.json", False, 1000), ("real.json", True, 1300)):
            take(tmp_path / name, into=other, consent=consent)
            assert standing(other, sera).honor == honor


def test_what_may_be_secret_never_becomes_public(campaign, take):
    take('Name\tNotes (spoilers)\tSecret\tStrength\n"Red" Ann\tTraitor\tyes\t18\nBo\t\tA spy\t\n', npc=True)
    ann, bo = campaign.characters()
    assert (ann.name, ann.secret, ann.gm_notes) == ('"Red" Ann', True, "Notes (spoilers): Traitor\nStrength: 18")
    for text, words in (
        ("Name,Hidden\nA,maybe", "neither yes nor no"),
        ("Name,Notes\nA,b\nName,Secret\nC,d", "another table"),
    ):
        with pytest.raises(Refusal, match=words):
            take(text, npc=True)
    assert bo.gm_notes == "A spy"


@pytest.mark.parametrize(
    ("cells", "rows"),
    [
        ('"Red" Ann\tTall\nBo\t"Two\nlines"\n', [['"Red" Ann', "Tall"], ["Bo", "Two\nlines"]]),
        ('"Red Ann\tTall\nBo\t"Two\n""lines"""\n', [['"Red Ann', "Tall"], ["Bo", 'Two\n"lines"']]),
        (
            'Bo\t"Two\nlines"\r\n"Red Ann\tTall\r\nCy\t6\'2"',
            [["Bo", "Two\nlines"], ['"Red Ann', "Tall"], ["Cy", "6'2\""]],
        ),
        ('"Bo"  \t"A\ttab"\n', [["Bo", "A\ttab"]]),
    ],
)
def test_pasted_cells_keep_their_own_quotes_and_lines(rules, cells, rows):
    (roster,) = read_pasted(f"Name\tNotes\n{cells}", rules).rosters
    assert roster.grid[1:] == rows


def test_spaces_go_after_a_closing_quote_and_stay_inside_a_cell(rules):
    (roster,) = read_pasted('Name, Notes\n"Bo"  , "Says ""no"" , then ""yes"" \nagain"  \n', rules).rosters
    assert roster.grid[1:] == [["Bo", 'Says "no" , then "yes" \nagain']]


def test_a_name_with_a_no_break_space_is_the_same_character(campaign, take):
    take("Name,Gear\nNoël Tark,Rope\n", npc=True)
    take("Name,Gear\nNoël\xa0Tark,Sword\n", npc=True)
    assert [(who.name, who.gear) for who in campaign.characters()] == [("Noël Tark", "Sword")]


@pytest.mark.parametrize(
    "text",
    ["Oss,NPC\nTal,NPC\nVex,NPC", "Oss,PC,4\nTal,Monster,5", "NPC,Oss\nNPC,Tal", "Oss,Scout\nTal,Hero", "Oss\nTal"],
)
def test_a_cell_is_never_taken_for_a_heading(take, text):
    with pytest.raises(Refusal, match="Which column has the names"):
        take(text, npc=True)


def test_a_row_that_cannot_be_read_can_be_left_out(campaign, take):
    plan = take("NPC,Brawn\nOss,3\n,4\nTal,n/a\nVex,#REF!\n", npc=True, skip_bad=True, secret=True)
    assert [(who.name, who.secret) for who in campaign.characters()] == [("Oss", True), ("Tal", True)]
    assert "name is missing" in plan.left_out[0] and "error #REF!" in plan.left_out[1]
    assert plan.notes == ["Tal: Brawn is “n/a”, which gives no rating."]


def test_what_a_workbook_hides_or_has_not_worked_out(campaign, take):
    book = openpyxl.Workbook()
    for row in (["Name", "Notes", "Gear", "XP"], ["Oss", "Zqx", "Rope_x000D_\nTar"], ["Zqx"], ["Tal", "", "", "=1+1"]):
        book.active.append(row)
    book.active.column_dimensions["B"].hidden = book.active.row_dimensions[3].hidden = True
    book.save(file := io.BytesIO())
    with zipfile.ZipFile(file) as archive:
        # As XlsxWriter saves a formula.
        parts = {name: re.sub(rb"<v ?/>|<v></v>", b"<v>0</v>", archive.read(name)) for name in archive.namelist()}
    plan = take(zipped(parts), "crew.xlsx", npc=True, skip_bad=True)
    (oss,) = campaign.characters()
    assert (oss.description, oss.gear, oss.gm_notes) == ("", "Rope\nTar", "Notes: Zqx")
    assert "hidden rows of “Sheet”: 3" in plan.remarks[0] and "no saved result" in plan.left_out[0]
