import base64
import json
import unicodedata

import pytest

from panthan.campaign import building, characters, ledger
from panthan.errors import Refusal
from panthan.exchange.character_files import parse_characters, read_characters
from panthan.exchange.importing import import_characters
from panthan.model.character_file import dump
from panthan.model.portrait import make_portrait, picture_id
from panthan.store.opening import create_campaign, open_my_characters
from tests.support import HEIC, SERA, character_view_of, gm_of, phone_photo, play, players_of, sent, standing

CLEAN = json.dumps(SERA | {"name": "Zoë"}, ensure_ascii=False, indent=1)


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "cp1252")),
        CLEAN.replace("\n", "\r\n").encode(),
        unicodedata.normalize("NFD", CLEAN).encode(),
        f"```json\n{CLEAN}\n```\n".encode(),
        CLEAN.replace('"name"', '"Name"').replace("Airman", " AIRMEN ").replace("Firearms", "fire-arm").encode(),
        CLEAN.replace('"Arms": 3', '"Arms": "3", "Lore": 0, "Charm": null').replace(": 4", ": 4.0").encode(),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(rules, content):
    clean, (typed,) = parse_characters(CLEAN.encode(), rules, None)[0], parse_characters(content, rules, None)
    assert (typed.character.name, typed.character.build) == ("Zoë", clean.character.build)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "empty"),
        ("Name,Brawn", "not a character file"),
        ('{"name": "A",\n}', "Line [12].*comma after the last"),
        ("{“name”: 1}", "straight double quote"),
        ('{"name": "A", "name": "B"}', "given twice"),
        ('{"name": "A", "ocupation": "B"}', "Did you mean occupation"),
        ('{"name": "A", "version": 2}', "newer Panthan"),
        ('{"name": "A", "skills": {"Arms": true}}', "whole number"),
        ('{"name": "A", "skills": {"Arms": 2.5}}', "whole number"),
        ('{"name": "A", "skills": {"Riding": 1, "Horsemanship": 2}}', "two spellings"),
        ("[" * 100_000, "nested"),
        ("[3]", "names and values"),
    ],
    ids=lambda value: value[:30],
)
def test_each_slip_gets_its_sentence(rules, text, words):
    with pytest.raises(Refusal, match=words):
        parse_characters(text.encode(), rules, None)


def test_an_illegal_build_is_refused_with_all_its_problems():
    with pytest.raises(Refusal) as refused:
        character_view_of(attributes={"Brawn": 7, "Presence": 1}, skills={"Arms": 2})
    assert len(refused.value.sentences) == 5
    assert "needs Piloting" in str(refused.value)


def test_a_misspelling_is_not_blamed_twice():
    with pytest.raises(Refusal) as refused:
        character_view_of(
            skills={name.replace("Piloting", "Pilotng"): points for name, points in SERA["skills"].items()}
        )
    assert refused.value.sentences == ("“Pilotng” is not a skill in these rules. Did you mean Piloting?",)


def test_a_portrait_comes_only_from_the_files_own_folder(tmp_path, rules):
    folder = tmp_path / "sent"
    (folder / "art").mkdir(parents=True)
    for place in (tmp_path, folder / "art"):
        (place / "me.jpg").write_bytes(phone_photo())

    def read(portrait):
        (folder / "sera.json").write_text(json.dumps(SERA | {"portrait": portrait}), encoding="utf-8")
        return read_characters(folder / "sera.json", rules)[0]

    assert read("art\\me.jpg").portrait == make_portrait(phone_photo())
    for outside in ("../me.jpg", str(tmp_path / "me.jpg")):
        with pytest.raises(Refusal, match="own folder"):
            read(outside)


def test_a_character_travels_whole_but_for_the_gms_notes(campaign, sera, tmp_path, rules):
    play(campaign, sera, 500, 500, 200)
    ledger.spend_advance(campaign, sera, "lore")
    ledger.remove_line(campaign, sera, standing(campaign, sera).lines[0])
    for field, text in (("gm_notes", "MARKER"), ("aspects.want", "Peace"), ("skill_notes.speak", "Thark")):
        characters.edit_text(campaign, sera, field, text)
    characters.set_portrait(campaign, sera, make_portrait(phone_photo()))
    building.reopen_creation(campaign, sera)
    building.set_occupation(campaign, sera, "Princess")
    public = players_of(campaign).character_view(campaign.character(sera))
    content = dump([public])
    assert b"MARKER" not in content and b"gm_notes" not in content
    with create_campaign(tmp_path / "other.panthan") as other:
        done = import_characters(other, parse_characters(content, rules, None))
        assert gm_of(other).character_view(other.character(sera)) == public
        assert "1 skill advance spent" in done.notes[-1]


def test_importing_again_changes_nothing_and_namesakes_stay_two(campaign, rules):
    content = json.dumps([SERA | {"name": "Guard"}] * 2).encode()
    assert len(import_characters(campaign, parse_characters(content, rules, None)).having("added")) == 2
    again = import_characters(campaign, parse_characters(content, rules, None))
    assert (again.changes, len(again.items), len(campaign.names())) == ([], 2, 2)


def test_other_house_rules_are_told_and_kept_in_my_characters(campaign, rules):
    house = rules.but(creation=rules.creation.but(attribute_points=8))
    sent = parse_characters(dump([character_view_of(house, attributes={"Brawn": 4, "Presence": 4})]), rules, None)
    assert "other house rules" in import_characters(campaign, sent).notes[0]
    with open_my_characters() as mine:
        assert mine.rules(import_characters(mine, sent).changes[0].record) == house


BAD_PICTURES = {
    "as a JPEG": base64.b64encode(HEIC).decode(),
    "not a picture": base64.b64encode(phone_photo()[:300]).decode(),
    "is damaged": "abcde",
}


def with_bad_portrait(file, words):
    return json.dumps(json.loads(file) | {"portrait": {"base64": BAD_PICTURES[words]}})


@pytest.mark.parametrize("words", BAD_PICTURES)
def test_a_bad_portrait_is_left_out_and_takes_no_good_one_away(campaign, sera, mine, take, words):
    characters.set_portrait(campaign, sera, make_portrait(phone_photo()))
    take(sent(campaign, sera), into=mine)
    kept = campaign.character(sera).portrait
    for source, target in ((campaign, mine), (mine, campaign)):
        characters.edit_text(source, sera, "gear", source.path.name)
        plan = take(with_bad_portrait(sent(source, sera), words), into=target)
        assert "The portrait cannot be read" in plan.notes[0] and words in plan.notes[0]
        assert (target.character(sera).portrait, target.character(sera).gear) == (kept, source.path.name)


def test_a_portrait_that_was_left_out_stays_with_the_player_and_can_come_later(campaign, sera, mine, take):
    characters.set_portrait(mine, sera, make_portrait(phone_photo()))
    take(with_bad_portrait(sent(mine, sera), "is damaged"))
    take(sent(campaign, sera), into=mine)
    take(sent(mine, sera))
    assert campaign.character(sera).portrait == picture_id(make_portrait(phone_photo()))


def test_a_new_character_comes_without_a_heic_beside_the_file(campaign, take, tmp_path):
    (tmp_path / "me.heic").write_bytes(HEIC)
    plan = take(json.dumps(SERA | {"name": "Tul", "portrait": "me.heic"}), "tul.json")
    assert "HEIC" in plan.notes[0] and characters.find_character(campaign, "Tul").portrait is None
