import importlib
import inspect
import pkgutil
import re
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

import panthan.campaign
from panthan.campaign import adventures, campaign_info
from panthan.campaign.generating import generate_characters
from panthan.errors import Refusal
from panthan.model.kinds import KINDS
from panthan.model.kinds.item import PARTY
from panthan.model.links import Link
from panthan.store import history
from panthan.store.connecting import copy_to
from panthan.store.integrity import verify
from panthan.store.opening import create_campaign, open_campaign
from tests.store import verbs
from tests.store.verbs import FIRST, VERBS, NothingToActOn
from tests.support import add_sera, every_row, every_value, play, players_of


@cache
def after_two_sessions():
    with tempfile.TemporaryDirectory() as folder:
        with create_campaign(path := Path(folder) / "a.panthan") as campaign:
            play(campaign, add_sera(campaign), 500, 500)
            campaign.forget_history()
        return path.read_bytes()


class Play(RuleBasedStateMachine):
    """The model is the rows as they were after each step. The file must always be as the model has it."""

    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        (path := Path(self.folder.name) / "a.panthan").write_bytes(after_two_sessions())
        self.campaign = open_campaign(path)
        self.campaign.guard.keep_shadow_copy()
        self.states = {0: every_value(self.campaign.path)}

    @property
    def now(self):
        return step.id if (step := self.campaign.next_undo()) else 0

    def act(self, name, dice):
        if not self.campaign.party():
            generate_characters(self.campaign, 1, dice)
            self.states[self.now] = every_value(self.campaign.path)
        with suppress(Refusal, NothingToActOn):
            VERBS[name](self.campaign, dice.choice(list(self.campaign.names())), dice)
        if made := self.now not in self.states or name == "type":
            self.states[self.now] = every_value(self.campaign.path)
        return made

    @rule(seed=st.integers(), number=st.integers(1, 6))
    def do(self, seed, number):
        dice = Random(seed)
        for name in dice.sample(list(VERBS), number):
            self.act(name, dice)
            self.is_as_the_model_has_it()

    @precondition(lambda self: self.campaign.next_undo())
    @rule()
    def undo(self):
        self.campaign.undo()

    @precondition(lambda self: self.campaign.next_redo())
    @rule()
    def redo(self):
        self.campaign.redo()

    @rule(data=st.data())
    def go_to(self, data):
        self.campaign.go_to(step := data.draw(st.sampled_from([0, *(step["id"] for step in self.campaign.steps())])))
        assert self.now == step

    @rule()
    def reopen(self):
        copy_to(self.campaign.guard._shadow.driver, shadow := Path(self.folder.name) / "twin")
        assert every_row(shadow) == every_row(self.campaign.path)
        self.campaign.close()
        self.campaign = open_campaign(self.campaign.path)
        self.campaign.guard.keep_shadow_copy()
        assert verify(self.campaign)

    @invariant()
    def is_as_the_model_has_it(self):
        assert every_value(self.campaign.path) == self.states[self.now]

    def teardown(self):
        self.campaign.close()
        self.folder.cleanup()


TestPlay = Play.TestCase
TestPlay.settings = settings(max_examples=15, stateful_step_count=25)


def glance(campaign):
    """What is kept from one write to the next, as the players and the GM are given it."""
    catalogue, players = campaign.catalogue, players_of(campaign)
    with campaign.database.snapshot():
        listed = [list(catalogue.listed(kinds, secrets=secrets)) for kinds in (KINDS, ["npc"]) for secrets in (0, 1)]
        summaries = [catalogue.summary(key) for key in (*listed[1], *listed[3])]
        return (
            listed,
            summaries,
            [catalogue.resolve(Link(one.title)) for one in summaries],
            [campaign.find_entry(key) for key in listed[1]],
            (players.party(), players.bands(), players.moments(), players.held_by(PARTY)),
            adventures.adventure_in_hand(campaign),
        )


def keeps_nothing_outdated(campaign):
    kept = glance(campaign)
    campaign.cache.clear()
    return kept == glance(campaign)


@pytest.mark.parametrize("name", sorted(set(VERBS) - {"illustrate"}))
def test_every_verb_takes_effect_and_is_undone_and_redone(name, request):
    machine, dice = Play(), Random(1)
    request.addfinalizer(machine.teardown)

    def attempt():
        for first in FIRST.get(name, ()):
            machine.act(first, dice)
        glance(machine.campaign)
        return machine.act(name, dice)

    assert any(attempt() for _ in range(60))
    assert keeps_nothing_outdated(machine.campaign)
    for retrace in (machine.undo, machine.redo):
        retrace()
        machine.is_as_the_model_has_it()
        assert keeps_nothing_outdated(machine.campaign)


def test_no_verb_is_left_out_of_the_machine():
    names = [f"panthan.campaign.{module.name}" for module in pkgutil.iter_modules(panthan.campaign.__path__)]
    writing = {
        f"{module.__name__.rpartition('.')[2]}.{name}"
        for module in map(importlib.import_module, names)
        for name, verb in vars(module).items()
        if inspect.isfunction(verb) and verb.__module__ == module.__name__ and name[0] != "_"
        if re.search(r"(campaign\.change|with editing|_changing|_step)\(", inspect.getsource(verb))
    }
    parts_of_others = {
        "accounts.extend",
        "accounts.discard",
        "atlas.add_map",
        "characters.editing",
        "expedition_scores.record",
        "expedition_scores.remember",
        "conflicts.step",
        "linking.keeping_links",
        "linking.rewrite_links",
        "log.write_entry",
        "log.save_entry",
        "log.gather_into",
        "melees.begin",
        "sample.create_sample",
    }
    assert {name for name in writing if name not in inspect.getsource(verbs)} == parts_of_others


def test_a_new_action_ends_redo(campaign, sera):
    play(campaign, sera, 200)
    campaign.undo()
    play(campaign, sera, 300)
    with pytest.raises(Refusal, match="nothing to redo"):
        campaign.redo()


def test_only_the_latest_steps_are_kept(campaign, monkeypatch):
    monkeypatch.setattr(history, "KEPT_STEPS", 3)
    for name in "abcde":
        campaign_info.rename_campaign(campaign, name)
    for _ in range(3):
        campaign.undo()
    assert (campaign.next_undo(), campaign.info().name) == (None, "b")


def test_a_bug_halfway_leaves_nothing_and_sends_no_notice(campaign, sera):
    before, notices = every_row(campaign.path), []
    campaign.listeners.append(notices.append)
    with pytest.raises(ZeroDivisionError), campaign.change():
        play(campaign, sera, 200)
        raise ZeroDivisionError
    assert (every_row(campaign.path), notices) == (before, [])
    play(campaign, sera, 200)
    assert [notice.step.label for notice in notices] == ["End session 1"]
