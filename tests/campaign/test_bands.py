from panthan.campaign import cast, characters, journal
from panthan.model.bestiary import bestiary
from panthan.model.character import Status
from panthan.print_jobs import job_for
from panthan.sheets.job import Options
from panthan.sheets.printing import render
from tests.support import gm_of, pdf_pages, players_of


def guards(campaign, number=6):
    stock = next(stock for stock in bestiary() if stock.name == "City guard")
    return [npc.id for npc in cast.add_stock(campaign, stock, number)]


def found(reader, typed, **how):
    return sorted(one.summary.called for one in reader.search(typed, **how))


def test_a_band_is_found_once_and_a_member_by_number(campaign):
    ids, gm = guards(campaign, 12), gm_of(campaign)
    cast.add_stock(campaign, bestiary()[1])
    assert found(gm, "guard") == found(gm, "underpaid") == ["City guard × 12"]
    assert [(one.called, one.members) for one in gm.by_name("", 2)] == [("Calot", ()), ("City guard × 12", tuple(ids))]
    assert found(gm, "guard 3") == ["City guard 3"]
    assert len(found(gm, "guard", banded=False)) == 12
    characters.delete_character(campaign, ids[0])
    characters.edit_text(campaign, ids[1], "name", "Old guard 2")
    characters.edit_text(campaign, ids[2], "gear", "A key")
    assert found(gm, "guard") == ["City guard 3", "City guard × 9", "Old guard 2"]
    campaign.undo()
    assert found(gm, "guard") == ["City guard × 10", "Old guard 2"]


def test_what_a_band_mentions_it_mentions_once(campaign):
    place = journal.new_entry(campaign, "place", "The gate")
    for key in guards(campaign):
        characters.edit_text(campaign, key, "gear", "A key to [[The gate]]")
    for reader in (gm_of(campaign), players_of(campaign)):
        assert [one.called for one in reader.mentions_of(reader.summary(place.id))] == ["City guard × 6"]


def test_players_neither_count_a_secret_member_nor_see_which_has_notes(campaign):
    ids = guards(campaign)
    cast.set_secret(campaign, ids[0], True)
    characters.edit_text(campaign, ids[3], "gm_notes", "The traitor")
    characters.set_status(campaign, ids[5], Status.DEAD)
    assert found(gm_of(campaign), "guard") == ["City guard 4", "City guard 6", "City guard × 4"]
    assert found(players_of(campaign), "guard") == ["City guard 6", "City guard × 4"]
    assert ids[0] not in players_of(campaign).bands()
    life = pdf_pages(render(job_for(campaign, Options(layout="chronicle"))).pdf)[-1]
    assert "City guard × 5" in life and "1 dead" in life and life.count("underpaid") == 1
