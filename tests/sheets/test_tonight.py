import pytest

from panthan.campaign import adventures, clocks, journal, sessions
from panthan.errors import Refusal
from panthan.model.kinds.scene import Stage
from panthan.print_jobs import from_campaign
from panthan.sheets.job import Options
from panthan.sheets.printing import render
from tests.support import add_npc, pdf_pages, play

PAGE = """Before dawn.
## The quay
Done with already.
## The tower
[[Ky Doran]] holds [[The stair]], with a [[banth]]. Hand out [[The summons]].

Fight: [[Ky Doran]] and two guards 4d.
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
    clocks.new_clock(campaign, "The tide", 6, secret=True)
    adventure = adventures.new_adventure(campaign, "The long night", PAGE)
    adventures.set_stage(campaign, adventures.scenes_of(campaign, adventure.id)[0].id, Stage.SKIPPED)
    *own, handout = tonight(campaign)
    text = " ".join(own)
    wanted = (
        *("Session 2", "They came to Korad.", "Sera Voss", "Arms\xa07d", "The tide (secret)", "Before dawn."),
        *("2. The tower", "Ky Doran, 7d", "Guard 2, 4d", "Her brother.", "Banth", "The ninth step", "Forged."),
        "could not be read. “Nobody at all” is not a character",
    )
    assert [words for words in wanted if " ".join(words.split()) not in text] == []
    assert "Done with" not in text and "bystander" not in text
    assert all("GM’s copy" in page for page in own)
    assert handout == "PRINCE VALIANT ON MARS The summons Meet someone at dusk."


def test_it_prints_a_sessions_preparation_or_says_that_there_is_none(campaign):
    assert "Nothing is prepared" in tonight(campaign)[0]
    session = sessions.save_session(campaign, sessions.blank_session(campaign))
    adventures.new_adventure(campaign, "Side trip", "## The well\nIt is dry.")
    journal.edit_entry(campaign, session.id, "gm_notes", "Open in the rain, then [[Side trip]].")
    assert all(words in tonight(campaign)[0] for words in ("Open in the rain", "1. The well"))


def test_it_is_refused_as_anything_but_the_gms_copy(campaign):
    with pytest.raises(Refusal, match="only as the GM’s copy"):
        tonight(campaign, gm=False)
