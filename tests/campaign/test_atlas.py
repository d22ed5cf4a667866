import pytest

from panthan.campaign import atlas, journal, maps, places, sample
from panthan.rules.travel import Spot
from panthan.store.reader import Audience
from tests.mapping import half_revealed


def spots(reader, map_id):
    return {pin.target.title: pin.spot for pin in reader.map_view(map_id).pins}


def test_barsoom_agrees_with_the_novels(campaign):
    barsoom = atlas.add_barsoom(campaign)
    at, scale = spots(campaign.seen_by(Audience.GM), barsoom.id), barsoom.details.scale
    for name, degrees in {"Aaanthor": (-50, 40), "Dusar": (15, 20), "Gathol": (5, -15)}.items():
        assert scale.globe.degrees(at[name]) == pytest.approx(degrees)
    for start, end, haads in (
        ("Helium", "Ptarth", 9500),
        ("Dusar", "Ptarth", 13500),
        ("Helium", "Hastor", 500),
        ("Helium", "Zodanga", 2709),
    ):
        assert scale.distance(at[start], at[end]) == pytest.approx(haads, rel=0.01)
    assert scale.distance(at["Helium"], at["Lothar"]) > 8000
    assert at.keys() - spots(campaign.seen_by(Audience.PLAYERS), barsoom.id).keys() == {"Lothar", "Omean", "Okar"}


def test_barsoom_is_one_step_and_doubles_nothing(campaign):
    reader = campaign.seen_by(Audience.GM)
    own = [
        journal.new_entry(campaign, "place", "helium", body="Ours.", secret=True),
        journal.new_entry(campaign, "place", "Lothar"),
    ]
    barsoom = atlas.add_barsoom(campaign)
    listed = reader.listed(["place", "map"])
    assert atlas.add_barsoom(campaign) == barsoom
    assert reader.listed(["place", "map"]) == listed
    assert [campaign.entry(one.id) for one in own] == own
    assert all(reader.map_view(barsoom.id).pin_of(one.id) for one in own)
    campaign.undo()
    assert set(reader.listed(["place", "map"])) == {one.id for one in own}


@pytest.mark.parametrize(
    ("create", "known", "secret"),
    [(sample.create_sample, "Helium", "Gull Rock"), (sample.create_starter, "Tavora", "The Old Incubator")],
)
def test_the_party_starts_on_a_map_with_a_secret(tmp_path, create, known, secret):
    with create(tmp_path / "new.panthan", "New") as campaign:
        players = campaign.seen_by(Audience.PLAYERS)
        key = places.partys_map(players)
        assert known in spots(players, key)
        assert spots(campaign.seen_by(Audience.GM), key).keys() - spots(players, key).keys() == {secret}
        assert players.map_view(key).party and players.map_view(key).legs and players.map_view(key).drawing


def test_the_starter_leaves_a_party_where_it_is(campaign):
    key = half_revealed(campaign)
    maps.move_party(campaign, key, Spot(0.1, 0.1))
    sample.add_starter(campaign)
    assert places.partys_map(campaign.seen_by(Audience.GM)) == key
