"""A kind of entry that is declared here alone gets all that the others have."""

import pytest
from pydantic import Field

from panthan.campaign import journal, recovering, routes
from panthan.exchange.exporting import export
from panthan.exchange.importing import plan_import
from panthan.exchange.plan import Choices, carry_out
from panthan.exchange.sources import read_sources
from panthan.model.identity import new_id
from panthan.model.kind import Details, Kind
from panthan.model.kinds import KINDS
from panthan.model.relation import Relation
from panthan.print_jobs import job_for
from panthan.rules.values import Sentence
from panthan.sheets.job import Options
from panthan.sheets.printing import render
from panthan.store.opening import create_campaign, open_campaign
from tests.support import gm_of, pdf_text, players_of


class Relic(Details):
    SHOWN = ("maker",)

    maker: Sentence = Field(default="", title="Maker")
    curse: Sentence = Field(default="", title="Curse")
    forged: bool = Field(default=False, title="Forged")


class Holding(Details):
    hidden_in: Sentence = ""


RELIC = Kind(
    key="relic", noun="relic", plural="relics", rank=50, details=Relic, roles={"holds": Holding}, veil="an old thing"
)


@pytest.fixture(autouse=True)
def declared(monkeypatch):
    monkeypatch.setitem(KINDS, RELIC.key, RELIC)


@pytest.fixture
def lamp(campaign, sera):
    details = {"maker": "The smiths of [[Korad]]", "curse": "Zqx wakes the dead", "forged": True}
    journal.new_entry(campaign, "place", "Korad")
    return journal.new_entry(campaign, "relic", "The lamp", body="It is cold.", details=details).id


def test_it_is_made_and_filled_in_in_the_window_and_undone(gm, campaign):
    gm.window.workspace.go(routes.JOURNAL)
    gm.choose(gm.page.ui.add.menu(), "Relic")
    gm.type("Title", "The lamp")
    gm.type("Maker", "Ras Thavas")
    gm.click("Forged")
    (made,) = campaign.entries("relic")
    assert (made.title, made.details) == ("The lamp", Relic(maker="Ras Thavas", forged=True))
    gm.click("Relics")
    assert "1 relic" in gm.reads()
    for _ in range(2):
        gm.window.workspace.undo()
    assert campaign.entry(made.id).details == Relic() and gm.field("Maker").text() == ""


def test_it_is_saved_binned_and_brought_back(campaign, lamp):
    whole = campaign.entry(lamp)
    journal.delete_entry(campaign, lamp)
    assert gm_of(campaign).listed(["relic"]) == [] and [one.id for one in campaign.catalogue.in_the_bin()] == [lamp]
    recovering.take_from_bin(campaign, lamp)
    with open_campaign(campaign.path) as again:
        assert again.entry(lamp) == whole and whole.details.forged


def test_its_details_link_and_are_searched(campaign, lamp):
    (korad,) = campaign.entries("place")
    assert [one.id for one in gm_of(campaign).mentions_of(campaign.catalogue.summary(korad.id))] == [lamp]
    journal.edit_entry(campaign, korad.id, "title", "Thark")
    assert campaign.entry(lamp).details.maker == "The smiths of [[Thark]]"
    for reader, expected in ((gm_of(campaign), [[lamp], [lamp]]), (players_of(campaign), [[lamp], []])):
        assert [[found.summary.id for found in reader.search(words)] for words in ("smiths", "wakes")] == expected


def test_players_get_only_what_it_lists(campaign, sera, lamp):
    with campaign.change() as change:
        change.save_relation(Relation(id=new_id(), source=sera, role="holds", target=lamp, data={"hidden_in": "Zqx"}))
        change.describe("Take the lamp", routes.PARTY)
    players = players_of(campaign)
    assert players.entry(lamp).details == Relic(maker="The smiths of [[Korad]]")
    assert [bond.relation.data for bond in players.bonds(sera, "holds")] == [Holding()]
    journal.set_secret(campaign, lamp, True)
    assert (players.entry(lamp), players.bonds(sera, "holds")) == (None, ())
    assert players.veiled("She has [[The lamp]].") == "She has an old thing."


def test_it_has_a_chapter_in_the_chronicle(campaign, lamp):
    theirs, ours = (pdf_text(render(job_for(campaign, Options(layout="chronicle", gm=gm))).pdf) for gm in (False, True))
    assert all(words in theirs for words in ("Relics", "The lamp", "Maker: The smiths of Korad"))
    assert "Zqx" in ours and "Zqx" not in theirs


def test_it_goes_through_a_vault(campaign, lamp, tmp_path):
    for gm in (False, True):
        export(campaign, [], "markdown", tmp_path / str(gm), gm=gm)
        note = (tmp_path / str(gm) / "Relics" / "The lamp.md").read_text(encoding="utf-8")
        assert "smiths" in note and ("Zqx" in note) == gm
    with create_campaign(tmp_path / "new.panthan") as other:
        carry_out(other, plan_import(other, read_sources([tmp_path / "True"], other.rules()), Choices()))
        assert other.entry(lamp).details == campaign.entry(lamp).details


def test_a_release_that_does_not_know_it_keeps_it_whole_and_from_players(campaign, lamp, monkeypatch):
    whole = campaign.entry(lamp).details
    monkeypatch.delitem(KINDS, "relic")
    with open_campaign(campaign.path) as older:
        journal.edit_entry(older, lamp, "body", "It is warm.")
        assert players_of(older).entry(lamp) is None and players_of(older).search("lamp") == []
    monkeypatch.setitem(KINDS, "relic", RELIC)
    with open_campaign(campaign.path) as newer:
        assert newer.entry(lamp).details == whole
