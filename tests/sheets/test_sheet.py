import io
import re
from dataclasses import replace

import pytest
from pypdf import PdfReader

from panthan.campaign import ledger
from panthan.model.news import Deed, News, OpenTie
from panthan.rules.attacks import attacks
from panthan.rules.items import Thing
from panthan.sheets.job import PAPERS
from tests.sheets.proofs import faults, printed
from tests.support import character_view_of, gm_of, pdf_pages, pdf_text, play

ASPECTS = dict.fromkeys(("strength", "flaw", "want", "obstacle", "plan"), "Can fly anything that still floats")
SWORD = Thing(name="Long-sword", weapon=True, dice=1, skills=("arms",))


def holding(view, *things):
    return replace(view, character=view.character.but(items={f"i{n}": one for n, one in enumerate(things)}))


def words(made):
    return " ".join(pdf_text(made.pdf).split())


def test_ratings_dice_and_odds_are_read_out_in_order(campaign, sera):
    play(campaign, sera, 500, 500, 300)
    text = words(printed(holding(gm_of(campaign).character_view(campaign.character(sera)), SWORD)))
    wanted = (
        *("PRINCE VALIANT ON MARS", "Sera Voss", "Red Martian Airman", "Brawn 4", "Presence 3"),
        *("Arms 3 + Brawn 4 + Long-sword 1 8 96 86 64 36", "Piloting 2 + Brawn 4 6 89 66 34 11"),
        *("Untrained Presence, 3 dice: Ancient Science", "On the Road to Real Fame", "1,300", "a skill at 2,000"),
        *("To spend: 1 skill advance", "Long-sword Arms + 1 8", "Shooting Firearms + 1 6", "Bare hands Brawn 4"),
    )
    places = [text.index(phrase) for phrase in wanted]
    assert places == sorted(places) and "Terrify" in text


def test_a_lesser_weapon_has_its_own_dice_and_other_gear_counts_for_both():
    charm = Thing(name="Lucky ring", dice=1, skills=("arms",))
    view = holding(character_view_of(), SWORD, SWORD.but(name="Father’s blade", dice=2), charm)
    assert attacks(view.standing)[:2] == [("Father’s blade", "Arms + 3", 10), ("Long-sword", "Arms + 2", 9)]
    assert view.standing.pool("arms") == 10


@pytest.mark.parametrize("paper", PAPERS)
def test_a_veteran_with_14_skills_has_one_page(rules, paper):
    view = character_view_of(
        kind="npc",
        skills={skill.name: 1 + place % 6 for place, skill in enumerate(rules.skills[:14])},
        aspects=ASPECTS,
        gear="Rope\nTent\nThoat",
        description="Fifteen feet of scar tissue, and a laugh that carries for a haad. " * 3,
        skill_notes={"Speak Language": "Thark"},
    )
    ties = [OpenTie(label="hates", other="Zad"), OpenTie(label="trusts", other="Ulana", inward=True)]
    view = replace(holding(view, SWORD), news=News(ties=ties, deed=Deed(session=3, text="She held the bridge.")))
    made = printed(view, paper=paper, black=True)
    assert (made.pages, faults(made.pdf)) == (1, [])
    wanted = ("Hates Zad", "Ulana trusts Sera Voss", "session 3", "She held the bridge.", "Speaks Thark", "Thoat")
    assert [phrase for phrase in wanted if phrase not in words(made)] == []


def test_long_prose_goes_overleaf_before_the_skills_shrink():
    def largest_figure(made):
        sizes = []
        PdfReader(io.BytesIO(made.pdf)).pages[0].extract_text(
            visitor_text=lambda text, _, __, ___, size: sizes.append(size) if text.strip() == "7" else None
        )
        return max(sizes)

    brief, wordy = (printed(character_view_of(aspects=ASPECTS, description="word " * n)) for n in (20, 900))
    assert (brief.pages, wordy.pages, largest_figure(wordy)) == (1, 2, largest_figure(brief))
    assert words(wordy).count("word") == 900 and "continued overleaf" in pdf_pages(wordy.pdf)[0]


@pytest.mark.parametrize(("honor", "stride"), [(0, 1000), (950, 1000), (4999, 1000), (290, 300)])
def test_the_honor_track_has_empty_boxes_of_5_mm_for_the_greatest_award(campaign, sera, rules, honor, stride):
    if honor:
        ledger.adjust_honor(campaign, sera, honor, "Deeds")
    view = gm_of(campaign).character_view(campaign.character(sera))
    made = printed(replace(view, rules=rules.but(advancement=rules.advancement.but(skill_every=stride))))
    drawn = PdfReader(io.BytesIO(made.pdf)).pages[0].get_contents().get_data().decode("latin-1")
    boxes = [(float(y), float(w), float(h), how) for y, w, h, how in re.findall(r"(\S+) (\S+) (\S+) re (\w)", drawn)]
    lines = [y for y, *_ in boxes]
    assert all(min(w, h) >= 14.18 and how == "S" for _, w, h, how in boxes)
    assert max(map(lines.count, lines)) * int(re.search(r"A box is (\d+)", words(made))[1]) >= 500


@pytest.mark.parametrize("layout", ["full", "classic", "large"])
def test_the_back_explains_the_effects_and_begins_the_honor_log(campaign, sera, rules, layout):
    play(campaign, sera, 200)
    ledger.adjust_honor(campaign, sera, -50, "Fled the duel")
    made = printed(gm_of(campaign).character_view(campaign.character(sera)), layout=layout, back=True)
    text = words(made)
    assert (made.pages == 2 or layout == "large") and faults(made.pdf, 14 if layout == "large" else 8) == []
    assert all(effect.meaning in text for effect in rules.effects)
    assert "Fled the duel −50 150" in text and "MOUNT OR FLIER" in text
