import io

import pytest
from PIL import Image

from panthan.campaign import journal, maps, places
from panthan.errors import Refusal
from panthan.model import tiles
from panthan.model.cover import Cover
from panthan.model.kinds.map import PINS
from panthan.model.links import Link
from panthan.rules.travel import Globe, Means, Scale, Speeds, Spot, Unit
from tests.mapping import WITHHELD, half_revealed, has_green
from tests.support import damaged_avif, encoded, every_value, gm_of, phone_photo, players_of


def id_of(campaign, name):
    return campaign.catalogue.resolve(Link(name)).id


def pinned(reader, key):
    return {pin.target.title for pin in reader.map_view(key, pixels=False).pins}


@pytest.mark.parametrize("size", [(1300, 700), (40, 30), (4100, 9), (513, 1025)])
def test_players_get_no_covered_pixel_at_any_level(campaign, size):
    key = half_revealed(campaign, size)
    ours, theirs = (reader.map_view(key).tiles for reader in (gm_of(campaign), players_of(campaign)))
    assert has_green(ours.whole())
    assert not any(map(has_green, [*theirs.jpegs.values(), theirs.whole(), theirs.whole(600)]))
    whole = Image.open(io.BytesIO(theirs.whole()))
    assert whole.size == size
    assert whole.getpixel((size[0] // 4, size[1] // 2))[0] > 220


def test_players_get_no_pin_that_is_hidden_or_covered(campaign):
    key, players = half_revealed(campaign), players_of(campaign)
    maps.move_party(campaign, key, Spot(0.2, 0.5))
    maps.move_party(campaign, key, Spot(0.8123, 0.5), leaving_a_trail=True)
    told = repr([players.map_view(key), players.entry_views(), players.parts(key, PINS), players.search("o")])
    assert "Korad" in told
    assert not any(word in told for word in (*WITHHELD, "0.8123"))
    assert players.picture(campaign.entry(key).details.picture[:16]) is None


def test_a_place_known_only_by_its_pin_is_secret_while_that_is_out_of_sight(campaign, sera):
    key, players = half_revealed(campaign), players_of(campaign)
    maps.pin(campaign, key, sera, Spot(0.9, 0.9))
    journal.new_entry(campaign, "note", "Rumours", body="They speak of [[Korad]].")
    spy = journal.new_entry(campaign, "place", "Den", secret=True)
    maps.pin(campaign, key, spy.id, Spot(0.7, 0.2))
    before = every_value(campaign.path)
    maps.cover_all(campaign, key)
    assert pinned(players, key) == set()
    assert players.resolve(Link("Korad"))
    maps.cover_all(campaign, key, covering=False)
    assert pinned(players, key) == {"Korad", "Lothar", "Sera Voss"}
    maps.hide_pin(campaign, key, id_of(campaign, "Pirate cove"), False)
    assert "Pirate cove" in pinned(players, key)
    for _ in range(3):
        campaign.undo()
    assert every_value(campaign.path) == before


def test_places_lie_inside_places_and_never_in_a_ring(campaign):
    outer, reader = half_revealed(campaign), gm_of(campaign)
    korad = id_of(campaign, "Korad")
    inner = maps.new_map(campaign, "Map of Korad", tiles.cut(phone_photo()), korad)
    tower = maps.pin_new_place(campaign, inner.id, "The Pilot Tower", Spot(1, 1))
    assert (inner.details.width, inner.details.height) == (1200, 1600)
    assert [one.title for one in places.around(reader, tower.id)] == ["Korad"]
    assert [one.id for one in places.maps_above(reader, inner.id)] == [outer]
    with pytest.raises(Refusal, match="lies inside Korad"):
        places.put_inside(campaign, korad, tower.id)
    maps.hide_pin(campaign, outer, korad, True)
    assert players_of(campaign).map_view(inner.id) is None


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (lambda: encoded(Image.new("1", (8193, 10))), "8,193 by 10 pixels, and a map may have 8,192"),
        (lambda: encoded(Image.new("1", (12000, 12000))), "more than 120 megapixels"),
        (lambda: phone_photo()[:5000], "damaged"),
        (damaged_avif, "damaged"),
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a picture"),
    ],
)
def test_a_picture_that_is_too_large_or_damaged_is_refused(content, words):
    with pytest.raises(Refusal, match=words):
        tiles.cut(content())


def test_a_cover_that_cannot_be_read_covers_everything():
    assert Cover.read("AAAA") == Cover.read(Cover.whole().text[:-12]) == Cover.whole()


def test_distances_and_days():
    globe, flat = Globe(), Scale(1000, Unit.HAADS, 0.5)
    assert globe.haads(globe.spot(0, 170), globe.spot(0, -170)) == pytest.approx(2000)
    assert globe.haads(globe.spot(60, 0), globe.spot(60, 180)) == pytest.approx(6000)
    assert flat.words(flat.distance(Spot(0, 0), Spot(0.3, 0.8))) == "500 haads"
    assert [Speeds().days(2900, Unit.HAADS, means) for means in Means] == [29, 12, 1]
    assert Speeds().days(300, Unit.FEET, Means.FOOT) == 0
