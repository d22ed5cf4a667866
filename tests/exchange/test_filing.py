"""What the notes of somebody else's vault become."""

import datetime

import pytest

from panthan.campaign import awards, characters, revealing, sessions
from panthan.errors import Refusal
from panthan.exchange.importing import plan_import
from panthan.exchange.plan import BadItems, Choices, carry_out
from panthan.exchange.sources import read_sources
from panthan.exchange.vaults.dates import date_in
from panthan.model.portrait import picture_id
from tests.exchange.test_vaults import by_title, make
from tests.support import every_row, phone_photo


def kinds(campaign):
    return {one.called: one.kind for one in (*campaign.entries(), *campaign.characters())}


def test_titles_kinds_and_templates(campaign, take, tmp_path):
    notes = {
        "World/Locations/zodanga/index.md": "---\ntitle: Great Zodanga\n---\nBy [it](../ptarth/) and [[red-sola]].",
        "World/Locations/ptarth/_index.md": "A port.",
        "Minor NPCs/README.md": "Those we met.",
        "Minor NPCs/red-sola.md": "#\xa0Sola the Red\nA nurse.",
        "Minor NPCs/tars_tarkas.md": "## Looks\nGreen.",
        "01 Characters/PCs/Ina.md": "---\nclass: Wizard\n---\nOurs.",
        "Crew/Jat.md": "---\nplayer: Ann\n---\n",
        "Players/Handouts/Letter.md": "Dear all",
        "z_Templates/NPCs/Blank.md": "---\ntype: npc\n---\n",
        "Place template.md": "x",
        "Party/New.md": "# <% tp.file.title %>",
    }
    plan = take(make(tmp_path / "v", notes))
    assert kinds(campaign) == {
        **{"Great Zodanga": "place", "ptarth": "place", "About Minor NPCs": "note", "Letter": "note"},
        **{"Sola the Red": "npc", "Tars Tarkas": "npc", "Ina": "player", "Jat": "player"},
    }
    assert by_title(campaign)["Great Zodanga"].body == "By [[ptarth|it]] and [[Sola the Red]]."
    assert characters.find_character(campaign, "Sola the Red").description == "A nurse."
    assert "templates: Place template.md, Party/New.md and z_Templates/NPCs/Blank.md" in plan.remarks[0]


def test_sessions_by_name_and_folder_with_the_dates_that_they_have(campaign, sera, take, tmp_path):
    notes = {
        "Misc/Session Zero.md": "# Session 0: Dice\nWe talked.",
        "Session Logs/01 - The pits.md": '---\ndate: "[[2025-03-09]]"\nmood: grim\n---\nDark.',
        "Campaign Log/S02 The roof (16 March 2025).md": "High.",
        "Recaps/session-3.md": "---\ndate: 03/04/2025\n---\nWet.",
        "Recaps/2025-05-01.md": "Late.",
        "Recaps/House rules.md": "None.",
        "Prep/Session 1.md": "Zqx",
        "Places/S1 Guard room.md": "Empty.",
    }
    plan = take(vault := make(tmp_path / "v", notes))
    assert [(one.called, str(one.date)) for one in campaign.sessions()] == [
        ("Session 0: Dice", "None"),
        ("Session 1: The pits", "2025-03-09"),
        ("Session 2: The roof", "2025-03-16"),
        ("Session 3", "None"),
        ("Session 4", "2025-05-01"),
    ]
    assert [written.typed for _, written in plan.doubtful_dates] == ["03/04/2025"] and take(vault).changes == []
    assert {(one.title, one.secret) for one in campaign.entries("note")} == {
        ("House rules", False),
        ("Session 1", True),
    }
    assert [item.found.changes for item in take(vault, day_first=True).changes] == [["Dated 3 Apr 2025"]]
    awards.award_honor(campaign, 100, [sera], number=0)
    sessions.save_session(campaign, campaign.sessions()[0].but(number=9))
    assert campaign.session_numbered(9).date is None and campaign.character(sera).ledger[-1].session == 9


def test_the_usual_spellings_of_a_date():
    spellings = ["2025-3-19T20:00", "20250319", "19.03.2025", "3/19/25", "Wed, March 19th, 2025", "19 Mar 2025"]
    assert {date_in(text).readings for text in spellings} == {(datetime.date(2025, 3, 19),)}
    assert [date_in(text) for text in ("1492-03-01", "31/31/2025", "Marchers 3 2025", "1.2.3")] == [None] * 4


def test_portraits_and_leaflet_maps(campaign, take, tmp_path):
    block = "```leaflet\nid: a\nimage: [[chart.jpg]]\nmarker: default, 1, 2, [[Zqx]]\n```"
    notes = {
        "NPCs/Oss.md": "# Oss\n![[face.jpg|200]]\n\n## Looks\n- **Tall**",
        "NPCs/Masked.md": "Veiled.\n\n## Secrets\n![[face.jpg]]",
        "Places/Bay.md": f"Blue.\n\n{block}\n\nCalm.",
        "Places/Pit.md": f"Deep.\n\n## GM only\n{block}",
    }
    take(vault := make(tmp_path / "v", notes | {"face.jpg": phone_photo(), "chart.jpg": phone_photo()}))
    (masked, oss), entries = campaign.characters(), by_title(campaign)
    assert oss.description == "## Looks\n- **Tall**" and picture_id(campaign.picture(oss.portrait)) == oss.portrait
    assert masked.portrait is None and "](picture/" in masked.gm_notes and entries["Bay"].body == "Blue.\n\nCalm."
    assert [(one.title, one.secret) for one in campaign.entries("map")] == [("Map of Bay", False), ("Map of Pit", True)]
    (shows,) = campaign.catalogue.relations(entries["Bay"].id)
    assert campaign.picture(campaign.entry(shows.source).details.picture) and take(vault).changes == []


def test_a_path_starts_at_the_top_and_a_reference_finds_its_definition(campaign, take, tmp_path):
    text = "[[Places/Inn]] [[./Places/Inn]] [a bed][i] [Web]\n\n[i]: Places/Inn.md\n[web]: https://example.org"
    take(make(tmp_path / "v", {"Places/Inn.md": "Top", "Old/Places/Inn.md": "Old", "Old/Road.md": text}))
    top, old = (next(one.id[:6] for one in campaign.entries() if one.body == body) for body in ("Top", "Old"))
    body = by_title(campaign)["Road"].body.replace(f"^{top}", "").replace(f"^{old}", "")
    assert body == "[[Inn]] [[Inn]] [[Inn|a bed]] [Web](https://example.org)"
    links = by_title(campaign)["Road"].body.split(" [")[:2]
    assert [f"^{top}" in link for link in links] == [True, False]


def test_a_folder_that_is_chosen_to_be_secret_is_still_marked_as_the_gms(campaign, take, tmp_path):
    notes = {"GM/Plots/Pit.md": "Deep", "Places/Bay.md": "Blue"}
    take(make(tmp_path / "v", notes), secret_by_key={"v/": False, "v/GM/Plots/": True, "v/Places/": True})
    assert all(one.secret for one in campaign.entries())
    assert set(campaign.meant_secret()) == {by_title(campaign)["Pit"].id}


def test_two_vaults_of_one_import_share_the_numbers_of_sessions(campaign, tmp_path):
    notes = [{"Sessions/Session 1.md": text, f"Sessions/2026-01-0{day}.md": text} for day, text in enumerate("ab", 1)]
    sources = read_sources([make(tmp_path / f"v{n}", one) for n, one in enumerate(notes)], campaign.rules())
    carry_out(campaign, plan_import(campaign, sources, Choices()))
    assert sorted(one.kind for one in campaign.entries()) == ["note", "session", "session", "session"]
    assert not plan_import(campaign, sources, Choices()).changes


def test_choices_by_folder_and_note_outlast_a_second_import(campaign, take, tmp_path):
    notes = {"Folk/Oss.md": "[[Vex|The Queen]]", "Places/Bay.md": "Blue", "Places/GM/Pit.md": "Deep", "Old/A.md": "x"}
    notes |= {"Vex.md": "---\naliases: [The Queen]\ndraft: true\n---\nSly", "Party/Kol.md": "Zqx"}
    vault, chosen = make(tmp_path / "v", notes), {"v/Folk/": "npc", "v/Old/": "left out"}
    plan = take(vault, secret=True, kinds=chosen, secret_by_key={"v/Places/": False})
    assert [item.name for item in plan.changes if item.is_readable] == ["Kol", "Bay"]
    assert kinds(campaign)["Oss"] == "npc" and "read 1 of these 5" in plan.exposure
    assert characters.find_character(campaign, "Kol").text_fields["gm_notes"] == "Zqx"
    revealing.make_known(campaign, [one.id for one in campaign.catalogue.secrets_by_choice()])
    rows = every_row(campaign.path)
    for secret in (True, False):
        take(vault, secret=secret, kinds={"v/Old/": "left out"})
    assert every_row(campaign.path) == rows and campaign.undo().label == "Make 3 secrets known"


def test_one_bad_note_can_be_left_out(campaign, take, tmp_path):
    notes = {"Big.md": f"![](data:image/png;base64,{'A' * 2**21})", "NPCs/Oss.md": "---\nbrawn: 2.5\n---\n"}
    vault = make(tmp_path / "v", notes | {"NPCs/Tal.md": "---\nties: ['fears [[Oss]]']\n---\n", "Bay.md": "Blue"})
    with pytest.raises(BadItems, match=r"(?s)Big.md.*larger than 1 MB.*Oss.md, “brawn”"):
        take(vault)
    assert len(take(vault, skip_bad=True).left_out) == 2 and set(kinds(campaign)) == {"Tal", "Bay"}
    with pytest.raises(Refusal, match="larger than 1 MB"):
        take(vault / "Big.md", skip_bad=True)
