import tempfile
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from panthan.campaign import (
    awards,
    building,
    cast,
    characters,
    fortunes,
    heading,
    journal,
    ledger,
    linking,
    log,
    recovering,
    rolling,
    sessions,
)
from panthan.campaign.generating import generate_characters
from panthan.errors import Refusal
from panthan.exchange.importing import import_characters
from panthan.model.character import Status
from panthan.model.entry import KINDS
from panthan.rules.bout import new_bout
from panthan.rules.dice import throw
from panthan.store import history
from panthan.store.opening import create_campaign, open_campaign
from tests.support import add_sera, dossier_of, encoded, every_row, play, standing


def rating(campaign, dice):
    return dice.choice(list(campaign.rules().rating_names))


def line(campaign, who, dice):
    return dice.choice(standing(campaign, who).lines)


def stored(campaign):
    return rolling.stored_bout(campaign, "contest")


def duel(campaign, who):
    return stored(campaign) or new_bout("contest", campaign.rules(), who).but(to_the_finish=True)


NAMES = ("Korad", "korad", "Sera Voss", "Guard 1", "Session 2", "火星")


def some(campaign, dice, *kinds):
    return dice.choice(campaign.catalogue.listed(kinds or KINDS, gm=True))


def linked(dice):
    return f"See [[{dice.choice(NAMES)}]] and [[{dice.choice(NAMES)}|this]]."


VERBS = {
    "entry": lambda c, who, d: journal.new_entry(c, d.choice(KINDS[1:]), d.choice(NAMES), body=linked(d)),
    "retitle": lambda c, who, d: journal.edit_entry(c, some(c, d), "title", d.choice(NAMES)),
    "write": lambda c, who, d: journal.edit_entry(c, some(c, d), d.choice(["body", "gm_notes"]), linked(d)),
    "describe": lambda c, who, d: characters.edit_text(c, who, "description", linked(d)),
    "christen": lambda c, who, d: characters.edit_text(c, who, "name", d.choice(NAMES)),
    "hide": lambda c, who, d: journal.set_secret(c, some(c, d), d.random() < 0.5),
    "resolve": lambda c, who, d: journal.set_resolved(c, some(c, d), True),
    "refile": lambda c, who, d: journal.set_kind(c, some(c, d), d.choice(KINDS)),
    "label": lambda c, who, d: journal.set_tags(c, some(c, d), d.choice(NAMES)),
    "tear out": lambda c, who, d: journal.delete_entry(c, some(c, d)),
    "unbin": lambda c, who, d: recovering.take_from_bin(c, d.choice(c.catalogue.in_the_bin()).id),
    "tie": lambda c, who, d: linking.add_tie(c, who, "serves", some(c, d, *linking.TIED_TO)),
    "untie": lambda c, who, d: linking.remove_tie(c, d.choice(c.catalogue.ties())),
    "deed": lambda c, who, d: log.add_deed(c, d.choice(c.sessions()), "A deed"),
    "new": lambda c, who, d: building.new_character(c),
    "generate": lambda c, who, d: generate_characters(c, 1, d, honor=d.choice([None, 2500]), npc=d.random() < 0.3),
    "rate": lambda c, who, d: building.set_rating(c, who, rating(c, d), d.randint(0, 6)),
    "occupation": lambda c, who, d: building.set_occupation(c, who, "Scout"),
    "fill": lambda c, who, d: building.fill_at_random(c, who, d),
    "finish": lambda c, who, d: building.finish_character(c, who),
    "reopen": lambda c, who, d: building.reopen_creation(c, who),
    "discard": lambda c, who, d: building.discard_draft(c, who),
    "type": lambda c, who, d: characters.edit_text(
        c, who, d.choice(["gear", "aspects.want"]), str(d.random()), typing="a"
    ),
    "portrait": lambda c, who, d: characters.set_portrait(c, who, encoded(Image.new("L", (2, 2), d.randrange(255)))),
    "status": lambda c, who, d: characters.set_status(c, who, d.choice(list(Status))),
    "delete": lambda c, who, d: characters.delete_character(c, who),
    "award": lambda c, who, d: awards.award_honor(c, d.choice([50, 200, 500])),
    "adjust": lambda c, who, d: ledger.adjust_honor(c, who, d.randint(-500, 3000), "why not"),
    "advance": lambda c, who, d: ledger.spend_advance(c, who, rating(c, d)),
    "grant": lambda c, who, d: ledger.grant_rating(c, who, rating(c, d), d.randint(-2, 3), "why not"),
    "correct": lambda c, who, d: ledger.correct_line(c, who, line(c, who, d), amount=300),
    "remove": lambda c, who, d: ledger.remove_line(c, who, line(c, who, d)),
    "start": lambda c, who, d: sessions.start_session(c),
    "end": lambda c, who, d: awards.end_session(c, sessions.session_in_hand(c), {who: 300}),
    "renumber": lambda c, who, d: sessions.save_session(c, d.choice(c.sessions()).but(number=d.randint(0, 9))),
    "unplan": lambda c, who, d: sessions.delete_session(c, d.choice(c.sessions())),
    "import": lambda c, who, d: import_characters(c, [dossier_of(name=f"Guard {d.randint(1, 2)}")]),
    "duel": lambda c, who, d: rolling.roll(c, duel(c, who), lambda _, n: throw(n, c.rules(), d), seen=stored(c)),
    "bank": lambda c, who, d: rolling.bank(c, duel(c, who), 0, 1, seen=stored(c)),
    "truce": lambda c, who, d: rolling.end_bout(c, duel(c, who), [d.randint(0, 1)], seen=stored(c)),
    "point": lambda c, who, d: fortunes.give_points(c, who),
    "effect": lambda c, who, d: fortunes.spend_point(c, who, "hide"),
    "note": lambda c, who, d: log.add_note(c, "A note"),
    "band": lambda c, who, d: cast.make_npcs(c, d, honor=1000, number=2),
    "duplicate": lambda c, who, d: cast.duplicate(c, who),
    "tag": lambda c, who, d: cast.set_tags(c, who, str(d.random())),
    "swap": lambda c, who, d: d.choice([cast.make_npc, cast.make_player])(c, who),
    "rename": lambda c, who, d: heading.rename_campaign(c, str(d.random())),
}


@settings(max_examples=40)
@given(st.lists(st.sampled_from(list(VERBS)), min_size=8, max_size=25), st.integers())
def test_any_actions_undone_restore_every_row_and_redone_restore_them_again(names, seed):
    dice = Random(seed)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "a.panthan"
        with create_campaign(path) as campaign:
            play(campaign, add_sera(campaign), 500, 500)
            states = {campaign.next_undo().id: every_row(path)}
            for name in names:
                # An IndexError is a choice from an empty list: there was nothing to do it to.
                with suppress(Refusal, IndexError):
                    VERBS[name](campaign, dice.choice(list(campaign.names())), dice)
                step = campaign.next_undo()
                if step.id in states and name != "type":
                    assert every_row(path) == states[step.id], f"{name} wrote without making a step"
                states[step.id] = every_row(path)
        with open_campaign(path) as campaign:
            for state in list(states.values())[-2::-1]:
                campaign.undo()
                assert every_row(path) == state
            for state in list(states.values())[1:]:
                campaign.redo()
                assert every_row(path) == state


def test_a_new_action_ends_redo(campaign, sera):
    play(campaign, sera, 200)
    campaign.undo()
    play(campaign, sera, 300)
    with pytest.raises(Refusal, match="nothing to redo"):
        campaign.redo()


def test_only_the_latest_steps_are_kept(campaign, monkeypatch):
    monkeypatch.setattr(history, "KEPT_STEPS", 3)
    for name in "abcde":
        heading.rename_campaign(campaign, name)
    for _ in range(3):
        campaign.undo()
    assert (campaign.next_undo(), campaign.heading().name) == (None, "b")


def test_a_bug_halfway_leaves_nothing_and_sends_no_notice(campaign, sera):
    before, notices = every_row(campaign.path), []
    campaign.listeners.append(notices.append)
    with pytest.raises(ZeroDivisionError), campaign.change():
        play(campaign, sera, 200)
        raise ZeroDivisionError
    assert (every_row(campaign.path), notices) == (before, [])
    play(campaign, sera, 200)
    assert [notice.step.label for notice in notices] == ["End session 1"]
