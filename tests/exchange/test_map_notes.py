import pytest
from PIL import Image, ImageStat

from panthan.campaign import atlas, maps
from panthan.errors import Refusal
from panthan.exchange.exporting import export
from panthan.model.cover import FOG
from panthan.rules.travel import Spot, Unit
from panthan.store.opening import create_campaign
from panthan.store.reader import Audience
from tests.mapping import WITHHELD, half_revealed, half_revealed_drawing, has_green


@pytest.fixture
def other(tmp_path):
    with create_campaign(tmp_path / "Other.panthan") as other:
        yield other


def vault(campaign, tmp_path, gm):
    export(campaign, [], "markdown", folder := tmp_path / f"vault {gm}", gm=gm)
    return folder


def words_in(folder):
    return " ".join(f"{path.name} {path.read_text()}" for path in folder.rglob("*.md"))


def pins(view):
    return {(pin.target.title, pin.target.secret, *pin[1:]) for pin in view.pins}


def test_a_players_vault_has_no_covered_pixel_pin_or_stop(campaign, tmp_path, take):
    key = half_revealed(campaign)
    for stop in (Spot(0.1, 0.1), Spot(0.8765, 0.5), Spot(0.25, 0.25), Spot(0.2, 0.5)):
        maps.move_party(campaign, key, stop, leaving_a_trail=True)
    for gm in (True, False):
        folder = vault(campaign, tmp_path, gm)
        [picture] = (folder / "Pictures").iterdir()
        assert has_green(picture.read_bytes()) == gm
        assert [words in words_in(folder) for words in (*WITHHELD, "0.8765")] == [gm] * 3
        assert "[[Korad]] at 0.2, 0.5" in words_in(folder) and "0.25, 0.25" in words_in(folder)
        plan = take(folder)
        assert (plan.changes, plan.ties, plan.remarks) == ([], [], [])


def test_a_players_vault_has_only_the_revealed_half_of_a_drawing(campaign, tmp_path, take):
    half_revealed_drawing(campaign)
    assert [path.suffix for path in (vault(campaign, tmp_path, True) / "Pictures").iterdir()] == [".svg"]
    folder = vault(campaign, tmp_path, False)
    [path] = (folder / "Pictures").iterdir()
    with Image.open(path) as picture:
        left, right = (ImageStat.Stat(picture.crop((x, 0, x + 1800, 1800))) for x in (0, 1800))
    assert min(left.stddev) > 20 and right.extrema == [pytest.approx((level, level), abs=2) for level in FOG]
    assert "Gathol" in words_in(folder) and not any(one in words_in(folder) for one in ("Ptarth", "Lothar", "drawing"))
    assert take(folder).changes == []


def test_maps_come_back_with_their_pins_scale_cover_and_trail(campaign, other, tmp_path, take):
    keys = half_revealed(campaign), atlas.add_barsoom(campaign).id
    maps.set_scale(campaign, keys[0], 12.5, Unit.MILES)
    maps.move_party(campaign, keys[0], Spot(1 / 3, 1e-7))
    assert take(vault(campaign, tmp_path, True), into=other).remarks == []
    for key in keys:
        ours, theirs = (one.seen_by(Audience.GM).map_view(key) for one in (campaign, other))
        assert theirs.details.but(picture="") == ours.details.but(picture="")
        assert (pins(theirs), theirs.entry.body, theirs.entry.gm_notes) == (pins(ours), ours.entry.body, "")
    assert has_green(other.seen_by(Audience.GM).map_view(keys[0]).tiles.whole())
    maps.hide_pin(other, keys[0], (cove := other.seen_by(Audience.GM).by_name("Pirate", 1)[0]).id, False)
    assert other.seen_by(Audience.PLAYERS).entry(cove.id)


def test_maps_written_by_hand(campaign, tmp_path, take):
    (folder := tmp_path / "Mine" / "Maps").mkdir(parents=True)
    Image.new("RGB", (60, 40)).save(folder / "coast.png")
    (folder / "torn.png").write_bytes(b"\x89PNG")
    (folder / "Korad.md").write_text("---\ntype: place\n---\n")
    (folder / "Ideas.md").write_text("Draw one some day.")
    (folder / "Torn.md").write_text("---\npicture: torn.png\n---\n")
    coast = "---\npicture: coast.png\npins: ['[[Korad]] at 2, 0', '[[Korad]] 0.5 .25', '[[Nowhere]] at 0, 0']\n{}---\n"
    (folder / "Coast.md").write_text(coast.format("across: far\n"))
    with pytest.raises(Refusal, match=r"Coast\.md: “across”"):
        take(folder.parent)
    (folder / "Coast.md").write_text(coast.format(""))
    plan = take(folder.parent)
    kinds = {item.name: item.record.kind for item in plan.changes}
    assert kinds == {"Coast": "map", "Ideas": "note", "Korad": "place", "Torn": "note"}
    assert [(pin.data.x, pin.data.y) for pin in plan.ties] == [(0.5, 0.25)]
    assert ["The pin" in one for one in plan.remarks] == [True, True, False] and "torn.png" in plan.remarks[2]
