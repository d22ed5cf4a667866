import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from panthan.campaign import characters, journal, recovering, sessions, ties
from panthan.campaign.sample import create_sample
from panthan.errors import Refusal, Stale
from panthan.model.kinds import KINDS
from panthan.model.links import links_in
from panthan.store import index
from panthan.store.opening import create_campaign
from tests.support import every_value, gm_of, play, players_of


def targets(campaign, text):
    return [(summary := campaign.catalogue.resolve(link)) and summary.id for link in links_in(text)]


def mentions(campaign, key, gm=True):
    return [summary.title for summary in campaign.catalogue.mentions_of(campaign.catalogue.summary(key), secrets=gm)]


def test_links_follow_a_renaming_in_one_step_and_keep_their_words(campaign, sera):
    place = journal.new_entry(campaign, "place", "Körad")
    note = journal.new_entry(campaign, "note", "N", body="[[korad]] [[Körad#Gate|the gate]]", gm_notes="[[SERA voss]]")
    characters.edit_text(campaign, sera, "aspects.want", "To see [[Korad]]")
    before = every_value(campaign.path)
    journal.edit_entry(campaign, place.id, "title", "Old [Korad] #1")
    assert campaign.entry(note.id).body == "[[Old Korad 1]] [[Old Korad 1#Gate|the gate]]"
    assert campaign.character(sera).aspects["want"] == "To see [[Old Korad 1]]"
    assert (mentions(campaign, place.id), mentions(campaign, sera), mentions(campaign, sera, gm=False)) == (
        ["N", "Sera Voss"],
        ["N"],
        [],
    )
    campaign.undo()
    assert every_value(campaign.path) == before


def test_a_name_typed_with_pauses_catches_no_link_on_the_way(campaign, sera):
    note = journal.new_entry(campaign, "note", "N", body="[[Sera Voss]] and [[Kor]]")
    for name in ("K", "Kor", "Kora"):
        characters.edit_text(campaign, sera, "name", name, typing="spell")
    assert campaign.entry(note.id).body == "[[Kora]] and [[Kor]]"
    campaign.undo()
    assert (campaign.character(sera).name, campaign.entry(note.id)) == ("Sera Voss", note)


NAMES = st.sampled_from(["Guard", "guard", "Gård", "A|B", "A B", "[[X]]#1", "###", "火星", "Session 1", "x^abcdef"])


@settings(max_examples=40)
@given(st.lists(NAMES, min_size=3, max_size=3), st.lists(st.tuples(st.integers(0, 2), NAMES), max_size=6))
def test_after_any_renamings_each_link_leads_where_it_led(names, renamings):
    with tempfile.TemporaryDirectory() as folder, create_campaign(Path(folder) / "a.panthan") as campaign:
        ids = [journal.new_entry(campaign, "place", name).id for name in names]
        ids.append(sessions.start_session(campaign).id)
        text = " ".join(campaign.catalogue.link_to(campaign.catalogue.summary(key)).typed for key in ids)
        note = journal.new_entry(campaign, "note", "Links", body=text)
        for which, name in renamings:
            journal.edit_entry(campaign, ids[which], "title", name)
            assert targets(campaign, campaign.entry(note.id).body) == ids
        assert [mentions(campaign, key) for key in ids] == [["Links"]] * 4


def test_a_session_is_linked_by_its_number_and_its_text_outlives_it(campaign, sera):
    play(campaign, sera, 200)
    (session,) = campaign.sessions()
    note = journal.new_entry(campaign, "note", "N", body="[[session 1]]")
    journal.edit_entry(campaign, session.id, "body", "We flew.")
    session = sessions.save_session(campaign, session.but(number=7, title="Flight"))
    assert (campaign.entry(note.id).body, campaign.entry(session.id).title) == ("[[Session 7]]", "Session 7: Flight")
    sessions.delete_session(campaign, session)
    recovering.take_from_bin(campaign, session.id)
    assert (campaign.entry(session.id).kind, campaign.entry(session.id).body) == ("note", "We flew.")


def test_ties_show_at_both_ends_and_wait_in_the_bin(campaign, sera):
    navy, thread = journal.new_entry(campaign, "faction", "Navy"), journal.new_entry(campaign, "thread")
    for _ in range(2):
        ties.add_tie(campaign, sera, "serves", navy.id)
    assert [bond.words for key in (sera, navy.id) for bond in campaign.catalogue.bonds(key)] == [
        "Sera Voss serves Navy"
    ] * 2
    for label, target in (("serves", sera), ("serves", thread.id), (" ", navy.id)):
        with pytest.raises(Refusal):
            ties.add_tie(campaign, sera, label, target)
    journal.delete_entry(campaign, navy.id)
    assert campaign.catalogue.bonds(sera) == ()
    recovering.take_from_bin(campaign, navy.id)
    assert len(campaign.catalogue.bonds(sera)) == 1


def test_an_edit_of_a_stale_copy_is_refused(campaign):
    note = journal.new_entry(campaign, "note", body="theirs")
    with pytest.raises(Stale):
        journal.edit_entry(campaign, note.id, "body", "mine", seen="")


def test_the_sample_is_whole_and_gives_no_secret_away(tmp_path):
    with create_sample(tmp_path / "s.panthan") as campaign:
        everything = [*campaign.characters(), *campaign.entries()]
        assert (len(campaign.party()), len(campaign.names("npc")), len(campaign.sessions())) == (4, 12, 10)
        assert {entry.kind for entry in campaign.entries()} == set(KINDS) and campaign.next_undo() is None
        assert [who.problems(campaign.rules()) for who in campaign.characters()] == [[]] * 16
        assert all(all(targets(campaign, text)) for one in everything for text in one.text_fields.values())
        known = [(one, shown) for one in everything if (shown := players_of(campaign).record(one.id))]
        assert [
            one.called for one, shown in known if shown.text_fields | {"gm_notes": one.gm_notes} != one.text_fields
        ] == []
        assert [one.called for one in everything if gm_of(campaign).secrets_named_in(one)] == []
        kept_up = every_value(campaign.path)
        with campaign.change():
            index.rebuild(campaign)
        assert every_value(campaign.path) == kept_up
