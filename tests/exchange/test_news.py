"""The news that a GM's sheet brings to My characters."""

import io
import json

import pytest
from pypdf import PdfReader

from panthan.campaign import characters, journal, log, ties
from panthan.errors import Refusal
from panthan.exchange.character_files import read_characters
from panthan.exchange.handing_over import save_character_file
from panthan.model.news import LONGEST_RECAP, LONGEST_STORY
from panthan.print_jobs import job_for
from panthan.sheets.job import Options
from panthan.sheets.printing import render
from panthan.store.opening import create_campaign
from tests.support import add_sera, play


def view_of(campaign, who):
    return job_for(campaign, Options(), [campaign.character(who)]).character_views[0]


def sheet(campaign, who):
    return render(job_for(campaign, Options(), [campaign.character(who)])).pdf


def recap(campaign, number, text):
    journal.edit_entry(campaign, campaign.session_numbered(number).id, "body", text)


def test_a_sheet_brings_it_an_older_one_leaves_it_and_undo_takes_it_back(campaign, sera, mine, take):
    well = journal.new_entry(campaign, "place", "The Well").id
    ties.add_tie(campaign, sera, "guards", well)
    ties.add_tie(campaign, add_sera(campaign, "Tul"), "calls to", sera)
    recap(campaign, 1, "Down [[The Well|the well]]. ![Map](picture/0123456789abcdef)")
    log.add_deed(campaign, campaign.session_numbered(1), "Sera held the rope.")
    older = sheet(campaign, sera)
    (item,) = take(older, "a.pdf", into=mine).changes
    assert item.found.changes == ["News from Korad: the recap of session 1, your ties and your last deed"]
    view = view_of(mine, sera)
    assert [one.text for one in view.news.recaps] == ["Down the well."]
    assert sorted(tie.told("Sera Voss") for tie in view.ties) == ["Guards The Well", "Tul calls to Sera Voss"]
    assert (view.last_deed.session, view.last_deed.text) == (1, "Sera held the rope.")

    recap(campaign, 2, "Up again.")
    take(sheet(campaign, sera), "b.pdf", into=mine)
    assert not take(older, "a.pdf", into=mine).changes
    assert [one.session for one in mine.character(sera).news.recaps] == [2, 1]
    journal.new_entry(campaign, "place", "Elsewhere")
    assert not take(sheet(campaign, sera), "c.pdf", into=mine).changes
    mine.undo()
    assert [one.session for one in mine.character(sera).news.recaps] == [1]


def test_no_campaign_takes_it_and_my_characters_does_not_send_it(campaign, sera, mine, take, tmp_path):
    recap(campaign, 1, "A long night.")
    save_character_file(campaign, sera, path := tmp_path / "sera.json")
    take(path, into=mine)
    assert mine.character(sera).news.recaps[0].text == "A long night."
    with create_campaign(tmp_path / "Other.panthan") as other:
        take(path, into=other)
        assert other.character(sera).news is None
    assert not take(path).changes and campaign.character(sera).news is None
    save_character_file(mine, sera, path)
    (pdf := tmp_path / "back.pdf").write_bytes(sheet(mine, sera))
    assert [read_characters(back, mine.rules())[0].news for back in (path, pdf)] == [None, None]


def test_the_file_in_a_sheet_has_no_key_for_it_since_the_first_release_would_refuse_one(campaign, sera):
    (attachment,) = PdfReader(io.BytesIO(sheet(campaign, sera))).attachment_list
    assert "news" not in json.loads(attachment.content)


def test_the_last_deed_is_their_own_and_known_to_players(campaign, sera):
    play(campaign, sera, 100, 100)
    first, second = campaign.sessions()
    log.add_deed(campaign, first, "[[Sera Voss|The captain]] flew.")
    log.add_deed(campaign, second, "Serafin sang.")
    log.add_deed(campaign, second, "Sera lied.", secret=True)
    assert view_of(campaign, sera).last_deed.text == "The captain flew."
    log.add_deed(campaign, second, "Sera fell.")
    assert view_of(campaign, sera).last_deed.session == 2
    add_sera(campaign, "Sera Dun")
    assert view_of(campaign, sera).last_deed.session == 1


def test_it_is_bounded_and_the_latest_recaps_are_kept(campaign, sera):
    with campaign.change():
        play(campaign, sera, *[100] * 10)
        for number in range(1, 11):
            recap(campaign, number, "word " * 3000)
    recaps = view_of(campaign, sera).news.recaps
    assert [one.session for one in recaps] == list(range(10, 10 - LONGEST_STORY // LONGEST_RECAP, -1))
    assert all(len(one.text) <= LONGEST_RECAP and one.text.endswith("…") for one in recaps)


def test_news_that_cannot_be_read_is_left_out_and_the_rest_comes_in(campaign, sera, mine, take, tmp_path):
    characters.edit_text(campaign, sera, "gear", "Rope")
    save_character_file(campaign, sera, path := tmp_path / "sera.json")
    plan = take(json.dumps(json.loads(path.read_bytes()) | {"news": {"recaps": 3}}), "bad.json", into=mine)
    assert plan.notes == ["Sera Voss: The campaign’s news cannot be read. It is left out."]
    assert (mine.character(sera).gear, mine.character(sera).news) == ("Rope", None)


@pytest.mark.parametrize(("layout", "words"), [("chronicle", "A chronicle"), ("screen", "The GM’s screen")])
def test_a_pdf_with_nobody_in_it_is_called_what_it_is(campaign, sera, take, layout, words):
    with pytest.raises(Refusal, match=f"{words} holds no characters") as refusal:
        take(render(job_for(campaign, Options(layout=layout))).pdf, "it.pdf")
    assert "Save as PDF" not in str(refusal.value)
