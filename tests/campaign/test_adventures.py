import pytest

from panthan.campaign import adventures, clocks, journal, recovering, routes, sessions
from panthan.campaign.sample import add_starter
from panthan.errors import Refusal
from panthan.exchange.exporting import export_adventure
from panthan.exchange.importing import plan_import
from panthan.exchange.plan import Choices, carry_out, route_of
from panthan.exchange.sources import read_sources
from panthan.model.kinds.scene import Stage
from panthan.model.links import Link, links_in
from panthan.print_jobs import job_for
from panthan.rules.asks import asks_in
from panthan.sheets.job import Options
from panthan.sheets.printing import render
from panthan.store.opening import create_campaign
from tests.support import gm_of, pdf_text, players_of

PAGE = "Zqx opening.\n\n## The gate\n\nZqx one.\n\n## The stair\n\nZqx two.\n\n## The lamp\n\nZqx three."


@pytest.fixture
def tide(campaign):
    return adventures.new_adventure(campaign, "The tide", PAGE).id


def scenes(campaign, adventure):
    return [(scene.title, scene.details.state) for scene in adventures.scenes_of(campaign, adventure)]


def play(campaign, adventure, place, stage=Stage.PLAYED):
    adventures.set_stage(campaign, adventures.scenes_of(campaign, adventure)[place].id, stage)


def test_only_a_heading_of_its_own_begins_a_scene(campaign):
    page = "# One\n```\n## code\n```\n> ## quoted\n### Clues\n##\n\n## Two"
    made = adventures.new_adventure(campaign, "", page)
    assert [title for title, _ in scenes(campaign, made.id)] == ["One", "Two"]
    assert adventures.as_one_page(campaign, made.id).gm_notes == page.replace("# One\n", "## One\n\n")


@pytest.mark.parametrize(
    ("page", "titles", "played"),
    [
        (PAGE.replace("The stair", "The ladder").replace("two", "2"), ["The gate", "The ladder", "The lamp"], 1),
        ("## The lamp\n## The stair\n## The gate", ["The lamp", "The stair", "The gate"], 1),
        (PAGE.replace("## The stair", "## New\nText\n## The stair"), ["The gate", "New", "The stair", "The lamp"], 2),
        ("## Steps\nZqx two.\n## The gate\n## The lamp", ["Steps", "The gate", "The lamp"], 0),
    ],
)
def test_a_scene_stays_itself_when_it_is_renamed_or_moved(campaign, tide, page, titles, played):
    play(campaign, tide, 1)
    adventures.write(campaign, tide, "gm_notes", page)
    assert scenes(campaign, tide) == [(t, "played" if at == played else "waiting") for at, t in enumerate(titles)]
    assert campaign.catalogue.in_the_bin() == []


def test_typing_a_heading_leaves_one_scene_and_one_step_and_links_follow(campaign, tide):
    note = journal.new_entry(campaign, "note", "Plans", gm_notes="See [[The lamp]].")
    for page in (PAGE + "\n## T", PAGE + "\n## The end", PAGE.replace("## The lamp", "## The light")):
        adventures.write(campaign, tide, "gm_notes", page, typing="spell")
    assert campaign.entry(note.id).gm_notes == "See [[The light]]." and campaign.catalogue.in_the_bin() == []
    campaign.undo()
    assert adventures.as_one_page(campaign, tide).gm_notes == PAGE


def test_what_is_taken_out_waits_in_the_bin(campaign, tide):
    adventures.write(campaign, tide, "gm_notes", PAGE.partition("\n\n## The lamp")[0])
    (gone,) = campaign.catalogue.in_the_bin()
    assert campaign.find_entry(gone.id).gm_notes == "Zqx three." and gone.secret
    journal.delete_entry(campaign, tide)
    assert gm_of(campaign).search("Zqx") == []
    recovering.take_from_bin(campaign, tide)
    assert len(scenes(campaign, tide)) == 2 and campaign.catalogue.in_the_bin() == [gone]


def test_an_adventure_outlives_a_session_and_each_records_what_it_played(campaign, tide):
    play(campaign, tide, 0)
    play(campaign, tide, 1, Stage.SKIPPED)
    sessions.save_session(campaign, campaign.sessions()[0].but(state="finished"))
    assert adventures.in_hand(campaign) == tide
    play(campaign, tide, 2)
    played = [[one.title for one in adventures.scenes_played(campaign, session.id)] for session in campaign.sessions()]
    assert played == [["The gate"], ["The lamp"]] and adventures.in_hand(campaign) is None


def test_players_get_the_titles_of_played_scenes_and_no_more(campaign, tide):
    def chronicle(gm=False):
        return " ".join(pdf_text(render(job_for(campaign, Options(layout="chronicle", gm=gm))).pdf).split())

    assert players_of(campaign).search("the") == [] and "tide" not in chronicle()
    play(campaign, tide, 1)
    assert {found.summary.title for found in players_of(campaign).search("the")} == {"The tide", "The stair"}
    assert "The stair." in chronicle() and not any(word in chronicle() for word in ("Zqx", "gate", "lamp"))
    assert "2. The stair (played) Zqx two. 3. The lamp Zqx three." in chronicle(gm=True)
    play(campaign, tide, 1, Stage.WAITING)
    assert players_of(campaign).search("the") == [] and "stair" not in str(
        players_of(campaign).log(campaign.sessions()[0].id)[0].headline
    )


@pytest.mark.parametrize(
    ("notes", "titles"),
    [
        ("Hi.\n## 1. Gate\nA\n## Scene 2: Stair\nB", ["Gate", "Stair"]),
        ("### Gate\nA", ["Gate"]),
        ("A", ["The evening"]),
    ],
)
def test_a_preparation_becomes_scenes(campaign, notes, titles):
    session = sessions.save_session(campaign, sessions.blank_session(campaign))
    journal.edit_entry(campaign, session.id, "gm_notes", notes)
    assert adventures.in_hand(campaign) == session.id
    made = adventures.from_preparation(campaign, session.id)
    assert [title for title, _ in scenes(campaign, made.id)] == titles and adventures.in_hand(campaign) == made.id


def test_an_adventure_goes_to_another_campaign_unplayed_with_what_it_links_to(campaign, sera, tmp_path):
    egg = add_starter(campaign)
    journal.new_entry(campaign, "place", "Elsewhere")
    page = adventures.write(
        campaign, egg, "gm_notes", adventures.as_one_page(campaign, egg).gm_notes + "\n\n[[Sera Voss]]"
    )
    play(campaign, egg, 0)
    clocks.turn_clock(campaign, campaign.entries("clock")[0].id, 2)
    assert export_adventure(campaign, egg, tmp_path / "egg") == "6 scenes, 5 NPCs and 8 other entries"
    with create_campaign(tmp_path / "other.panthan") as other:
        for _ in range(2):
            carry_out(other, plan_import(other, read_sources([tmp_path / "egg"], other.rules()), Choices()))
        assert adventures.as_one_page(other, egg).gm_notes == page.gm_notes and len(other.steps()) == 1
        assert {state for _, state in scenes(other, egg)} == {"waiting"} and other.entry(egg).secret
        assert [clock.state for _, clock in clocks.running(gm_of(other))] == ["0 of 8"]
        assert other.names() == campaign.names("npc") and other.catalogue.resolve(Link("Elsewhere")) is None
        assert other.catalogue.resolve(Link("Sojara")).secret and len(other.catalogue.relations()) == 14


def test_what_one_table_found_out_does_not_reach_the_next(campaign, tmp_path):
    egg = add_starter(campaign)
    adventures.write(campaign, egg, "gm_notes", adventures.as_one_page(campaign, egg).gm_notes.replace("[ ]", "[x]"))
    play(campaign, egg, 0)
    for entry in (*campaign.entries("note"), *campaign.entries("clock")):
        journal.set_secret(campaign, entry.id, False)
    export_adventure(campaign, egg, tmp_path / "egg")
    with create_campaign(tmp_path / "other.panthan") as other:
        plan = plan_import(other, read_sources([tmp_path / "egg"], other.rules()), Choices())
        carry_out(other, plan)
        assert route_of(plan) == routes.entry(egg)
        assert all(one.secret for one in (*other.characters(), *other.entries()))
        page = adventures.as_one_page(other, egg).gm_notes
        assert "[ ]" in page and "[x]" not in page
    carry_out(campaign, plan_import(campaign, read_sources([tmp_path / "egg"], campaign.rules()), Choices()))
    assert "[ ]" not in adventures.as_one_page(campaign, egg).gm_notes and scenes(campaign, egg)[0][1] == "played"


def test_the_starter_is_whole(campaign):
    page = adventures.as_one_page(campaign, add_starter(campaign)).gm_notes
    everything = [*campaign.characters(), *campaign.entries()]
    links = {link for one in everything for text in one.text_fields.values() for link in links_in(text)}
    assert [link.name for link in links if not campaign.catalogue.resolve(link)] == []
    assert {ask.mode for _, _, ask in asks_in(page, campaign.rules())} == {"check", "contest", "race"}
    assert [who.problems(campaign.rules()) for who in campaign.characters()] == [[]] * 5
    with pytest.raises(Refusal, match="in the Journal already"):
        add_starter(campaign)


def test_a_secret_clock_runs_out_unseen(campaign):
    clock = clocks.new_clock(campaign, "Zqx wakes", 2, secret=True)
    for _ in range(2):
        clocks.turn_clock(campaign, clock.id, 1)
    with pytest.raises(Refusal, match="has run out"):
        clocks.turn_clock(campaign, clock.id, 1)
    assert [entry.headline for entry in gm_of(campaign).log(None)] == ["Time runs out: Zqx wakes"]
    assert (players_of(campaign).log(None), clocks.running(players_of(campaign))) == ([], [])


def test_a_begun_adventure_is_no_empty_handout(campaign):
    tide = adventures.new_adventure(campaign, "The tide", "## The gate\nDark.").id
    adventures.set_stage(campaign, adventures.scenes_of(campaign, tide)[0].id, Stage.PLAYED)
    players, gms = (job_for(campaign, Options(layout="handout", gm=gm), entry_ids=[tide]) for gm in (False, True))
    assert (players.entry_views, players.withheld, len(gms.entry_views)) == ((), True, 1)


@pytest.mark.parametrize("recap", ["We played [[The gate]].", "It rained."])
def test_a_session_on_paper_names_its_scenes_once(campaign, tide, recap):
    play(campaign, tide, 0)
    (session,) = campaign.sessions()
    journal.edit_entry(campaign, session.id, "body", recap)
    job = job_for(campaign, Options(layout="handout"), entry_ids=[session.id])
    assert pdf_text(render(job).pdf).count("The gate") == 1
