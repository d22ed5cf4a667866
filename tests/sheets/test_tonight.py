import pytest

from panthan.campaign import adventures, clocks, journal, sessions
from panthan.campaign.sample import create_starter
from panthan.errors import Refusal
from panthan.model.kinds.scene import Stage
from panthan.print_jobs import from_campaign
from panthan.sheets.job import Options
from panthan.sheets.printing import render
from tests.sheets.proofs import ink_near_edges
from tests.support import add_npc, pdf_pages, play

PAGE = """Before dawn.
## The quay
Done with already.
## The tower
[[Ky Doran]] holds [[The stair]], with a [[banth]]. Hand out [[The summons]].

Fight: [[Ky Doran]], Okkara and two guards 4d.

Then the bell rings.
## The roof
Fight: [[Nobody at all]].
"""


def tonight(campaign, gm=True):
    return [" ".join(page.split()) for page in pdf_pages(render(from_campaign(campaign, [], options(gm))).pdf)]


def options(gm):
    return Options(layout="tonight", gm=gm)


def test_it_has_all_that_the_evening_needs_and_its_handout_has_no_secret(campaign, sera):
    play(campaign, sera, 200)
    journal.edit_entry(campaign, campaign.sessions()[0].id, "body", "They came to Korad.")
    add_npc(campaign, "Ky Doran", secret=True, gm_notes="Her brother.")
    add_npc(campaign, "A bystander")
    journal.new_entry(campaign, "place", "The stair", gm_notes="The ninth step is loose.")
    body = "Meet [[Ky Doran]] at dusk."
    journal.new_entry(campaign, "note", "The summons", body=body, gm_notes="Forged.", tags=["Handout"], secret=True)
    tide = clocks.new_clock(campaign, "The tide", 6, secret=True)
    journal.edit_entry(campaign, tide.id, "gm_notes", "At 6 the guards wake.")
    add_npc(campaign, "Okkara", gm_notes="Loyal to nobody.")
    adventure = adventures.new_adventure(campaign, "The long night", PAGE)
    adventures.set_stage(campaign, adventures.scenes_of(campaign, adventure.id)[0].id, Stage.SKIPPED)
    *own, handout = tonight(campaign)
    text = " ".join(own)
    wanted = (
        *("Session 2", "They came to Korad.", "Sera Voss", "Arms\xa07d", "The tide (secret)", "Before dawn."),
        *("2. The tower", "Ky Doran, 7d", "Guard 2, 4d", "Her brother.", "Banth", "The ninth step", "Forged."),
        *("At 6 the guards wake.", "Loyal to nobody."),
        "could not be read. “Nobody at all” is not a character",
    )
    assert [words for words in wanted if " ".join(words.split()) not in text] == []
    assert text.index("Guard 2, 4d") < text.index("Then the bell")
    assert "Done with" not in text and "bystander" not in text
    assert all("GM’s copy" in page for page in own)
    assert handout == "PRINCE VALIANT ON MARS The summons Meet someone at dusk."


def test_it_prints_a_sessions_preparation_or_says_that_there_is_none(campaign):
    assert "Nothing is prepared" in tonight(campaign)[0]
    session = sessions.save_session(campaign, sessions.blank_session(campaign))
    adventures.new_adventure(campaign, "Side trip", "## The well\nIt is dry.")
    journal.edit_entry(campaign, session.id, "gm_notes", "Open in the rain, then [[Side trip]].")
    assert all(words in tonight(campaign)[0] for words in ("Open in the rain", "1. The well"))


def test_another_adventure_can_be_named(campaign):
    for title in ("First", "Second"):
        adventures.new_adventure(campaign, title, f"## The {title} door\nIt is shut.")
    made = render(from_campaign(campaign, ["second"], options(True)))
    assert "The First door" in tonight(campaign)[0] and "The Second door" in pdf_pages(made.pdf)[0]


def test_in_a_booklet_the_players_pages_share_no_leaf_with_the_gms(tmp_path):
    with create_starter(tmp_path / "First.panthan") as campaign:
        made = render(from_campaign(campaign, [], options(True).but(booklet=True)))
    sides = pdf_pages(made.pdf)
    leaves = [front + back for front, back in zip(sides[::2], sides[1::2], strict=True)]
    loose = [leaf for leaf in leaves if "GM’s copy" not in leaf]
    assert leaves[-len(loose) :] == loose and not any("Incubator" in leaf for leaf in loose[:1])
    assert "Ombar" in loose[0] and "Incubator" in "".join(leaves[: -len(loose)])
    assert ink_near_edges(made.pdf, made.pages) == []


def test_it_is_refused_as_anything_but_the_gms_copy(campaign):
    with pytest.raises(Refusal, match="only as the GM’s copy"):
        tonight(campaign, gm=False)
