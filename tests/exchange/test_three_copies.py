"""A GM and two players, who each hold both characters, and whose sheets arrive in any order, late and twice."""

import tempfile
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from panthan.campaign import awards, character_events, characters, house_rules, items, journal, ledger, purses
from panthan.errors import Refusal
from panthan.exchange.character_files import parse_characters
from panthan.exchange.importing import plan_import
from panthan.exchange.plan import Choices, carry_out
from panthan.exchange.sources import Sources
from panthan.model.character import Status
from panthan.model.holding import holder_of, thing_of
from panthan.model.kinds.item import PARTY
from panthan.rules.items import Thing
from panthan.rules.ledger import Kind
from panthan.store.opening import create_campaign, open_campaign
from tests.support import add_sera, play, players_of, sent, standing

SKILLS = ("lore", "charm", "riding")


def numbers(file, who):
    """All that moves only with the GM's consent. A newly spent advance does not count, and one that was spent does."""
    now = standing(file, who)
    given = {line.id: line.but(revisions=()) for line in now.lines if line.kind is not Kind.ADVANCE}
    spent = {(line.rating, line.mark) for line in now.lines if line.kind is Kind.ADVANCE}
    return (given, now.build), spent, file.character(who).status is Status.DEAD


def riches(file, who):
    """The purse, and every bonus beyond a normal weapon's."""
    character = file.character(who)
    return character.purse, {(key, one.dice) for key, one in character.items.items() if not one.ordinary}


def check_holders(gm):
    """Each character holds just what the Journal says that they hold."""
    for who in gm.characters():
        assert who.items == {one.id: thing_of(one) for one in gm.entries("item") if holder_of(one) == who.id}


def as_a_player_sees(file, who):
    character_view = players_of(file).character_view(file.character(who))
    return (
        character_view.character.travelling,
        [line.but(revisions=()) for line in character_view.standing.lines],
        character_view.rules,
    )


class Table:
    def __init__(self, folder, seed):
        self.folder, self.dice = folder, Random(seed)
        self.gm = self.quick(create_campaign(folder / "gm.panthan"))
        self.players = [self.quick(create_campaign(folder / f"{n}.panthan", personal=True)) for n in range(2)]
        self.party = [add_sera(self.gm, name) for name in ("Sera", "Tul")]
        self.lair = journal.new_entry(self.gm, "place", "Lair", secret=True).id
        for who in self.party:
            play(self.gm, who, 500, 500)
            items.add_item(self.gm, who, Thing(name="Sword", weapon=True, dice=1, skills=["arms"], gm_notes="Zqx"))
            for player in self.players:
                self.take(player, sent(self.gm, who))
        for file in (self.gm, *self.players):
            file.forget_history()
        #: Every sheet that was ever sent, with its sender, and every backup.
        self.post, self.backups = [], []
        #: By player and character, how far along the post they have read the GM's sheets, since they last undid.
        self.read = {}
        self.told = []

    def quick(self, file):
        file.database.pragma("synchronous=OFF")
        return file

    def take(self, file, sheet, **answers):
        plan = plan_import(file, Sources(copies=parse_characters(sheet, file.rules(), None)), Choices(**answers))
        carry_out(file, plan, backing_up=False)
        return plan

    def step(self):
        dice = self.dice
        file, who = dice.choice([self.gm, self.gm, *self.players]), dice.choice(self.party[:1] * 2 + self.party)
        moves = [self.edit, self.spend, self.mend, self.undo, self.undo, self.redo, self.status]
        moves += [self.equip, self.refit, self.lose, self.earn]
        moves += [self.send, self.receive] * 5
        moves += [self.hurt] if file is self.gm else [self.hurt, self.note, self.note]
        if file is self.gm:
            moves += [
                self.award,
                self.award,
                self.grant,
                self.rules,
                self.reveal,
                self.back_up,
                self.restore,
                self.jump,
                self.give,
                self.give,
            ]
        move = dice.choice(moves)
        self.told.append((move.__name__, file.path.stem, self.party.index(who)))
        move(file, who)
        check_holders(self.gm)

    def attempt(self, verb, *arguments, **more):
        """The rules may refuse a move. They may never refuse a sheet."""
        with suppress(Refusal):
            verb(*arguments, **more)

    def award(self, file, who):
        self.attempt(awards.award_honor, file, self.dice.choice([100, 400, 500]), [who], number=self.dice.randint(3, 9))

    def note(self, file, who):
        self.attempt(awards.note_award, file, who, self.dice.randint(3, 9), self.dice.choice([100, 400, 500]))

    def hurt(self, file, who):
        self.attempt(character_events.change_wounds, file, who, self.dice.choice([1, 1, -1]))

    def grant(self, file, who):
        self.attempt(ledger.grant_rating, file, who, self.dice.choice(SKILLS), self.dice.choice([1, 2]), "A gift")

    def edit(self, file, who):
        texts = ["", "a", "b", *(["Born in [[Lair]]"] if file is self.gm else [file.character(who).gear + " c"])]
        characters.edit_text(file, who, self.dice.choice(["gear", "gear", "aspects.want"]), self.dice.choice(texts))

    def equip(self, file, who):
        thing = Thing(name=self.dice.choice("xyz"), dice=self.dice.choice([0, 2]), skills=["lore"])
        items.add_item(
            file, who, thing.but(name="Zqx", secret=True) if file is self.gm and thing.name == "z" else thing
        )

    def some_of(self, things):
        """By name, since ids are not seeded."""
        return self.dice.sample(sorted(things.items(), key=lambda pair: pair[1].public), min(1, len(things)))

    def refit(self, file, who):
        for key, thing in self.some_of(file.character(who).items):
            changes = [{"quantity": thing.quantity + 1}, {"text": f"{thing.text} c"}, {"dice": 3}]
            if file is self.gm and thing.name != "Zqx":
                changes += [{"secret": not thing.secret}, {"text": "From [[Lair]]"}]
            items.change_item(file, key, thing, thing.but(**self.dice.choice(changes)), held=who)

    def lose(self, file, who):
        for key, _ in self.some_of(file.character(who).items):
            items.delete_item(file, who, key)

    def give(self, file, who):
        for key, _ in self.some_of({one.id: thing_of(one) for one in file.entries("item")}):
            to = self.dice.choice([*self.party, PARTY, self.lair, ""])
            self.attempt(items.give, file, key, to, self.dice.choice([None, 1]))

    def earn(self, file, who):
        self.attempt(purses.change_purse, file, who, self.dice.choice([10, -10]))

    def spend(self, file, who):
        rules = file.rules(file.character(who))
        self.attempt(ledger.spend_advance, file, who, self.dice.choice([*SKILLS, rules.skills[-1].key]))

    def mend(self, file, who):
        for line in self.dice.sample(lines := standing(file, who).lines, min(1, len(lines))):
            change = {"rating": self.dice.choice(SKILLS)} if line.rating else {"amount": 200}
            if self.dice.random() < 0.5:
                self.attempt(ledger.correct_line, file, who, line, **change)
            else:
                self.attempt(ledger.remove_line, file, who, line)

    def status(self, file, who):
        characters.set_status(file, who, self.dice.choice([Status.ACTIVE, *Status]))

    def rules(self, file, who):
        rules, name = file.rules(), f"sorcery{self.dice.randrange(99)}"
        skill = rules.skills[0].but(key=name, name=name, also=())
        with suppress(Refusal):
            new = rules.but(**self.dice.choice([{"name": name}, {"skills": (*rules.skills, skill)}]))
            house_rules.change_rules(file, house_rules.propose_rules(file, new))

    def reveal(self, file, who):
        journal.set_secret(file, self.lair, not file.entry(self.lair).secret)

    def undo(self, file, who):
        self.attempt(file.undo)
        self.read = {key: place for key, place in self.read.items() if key[0] is not file}

    def redo(self, file, who):
        self.attempt(file.redo)

    def jump(self, file, who):
        file.go_to(self.dice.choice([0, *(step["id"] for step in file.steps())]))

    def back_up(self, file, who):
        self.backups.append(self.folder / f"backup {len(self.backups)}")
        file.save_copy(self.backups[-1])

    def restore(self, file, who):
        if self.backups:
            with open_campaign(self.dice.choice(self.backups)) as backup:
                backup.save_copy(path := self.folder / f"gm {len(self.told)}.panthan")
            self.gm.close()
            self.gm = self.quick(open_campaign(path))

    def send(self, file, who):
        self.post.append((file is self.gm, who, sent(file, who)))
        assert b"Zqx" not in self.post[-1][2]

    def receive(self, file, _who):
        places = [at for at, (from_gm, _, _) in enumerate(self.post) if not (from_gm and file is self.gm)]
        if not places:
            return
        from_gm, who, sheet = self.post[place := self.dice.choice(places[-2:] * 4 + places)]
        answers = {"prefer": self.dice.choice(["mine", "theirs"])}
        if file is self.gm:
            answers |= self.dice.choice([{}, {}, {"consent": True}, {"decline": True}])
        given, spent, dead = numbers(file, who)
        purse, bonuses = riches(file, who)
        plan = self.take(file, sheet, **answers)
        after, still_spent, still_dead = numbers(file, who)
        self.told.append((place, answers, plan.items[who].found.changes, plan.items[who].found.awards))
        if file is self.gm and "consent" not in answers:
            asked = answers["prefer"] == "theirs" and plan.items[who].found.questions
            assert after == given and (spent <= still_spent or asked) and still_dead >= dead
            assert riches(file, who)[0] <= purse and riches(file, who)[1] <= bonuses
        elif file is not self.gm and from_gm:
            if place < self.read.get((file, who), 0):
                assert not any("Taken back" in words for words in plan.items[who].found.changes)
            self.read[file, who] = max(place, self.read.get((file, who), 0))

    def last_exchange(self):
        answer = self.dice.choice(["consent", "decline"])
        for who in self.party:
            # Twice, since one player's sheet can bring an edit that the other had already taken back.
            for player in self.players * 2:
                self.take(self.gm, sent(player, who), prefer=self.dice.choice(["mine", "theirs"]), **{answer: True})
            for player in self.players:
                self.take(player, sent(self.gm, who), prefer="theirs")
                assert as_a_player_sees(player, who) == as_a_player_sees(self.gm, who)
                plan = self.take(self.gm, sent(player, who))
                assert (plan.changes, plan.withheld) == ([], [])
        check_holders(self.gm)


def played(seed, steps=70):
    with tempfile.TemporaryDirectory() as folder:
        table = Table(Path(folder), seed)
        try:
            for _ in range(steps):
                table.step()
            table.last_exchange()
        except BaseException as error:
            error.add_note("\n".join(map(str, [f"Seed {seed}", *table.told])))
            raise
        finally:
            for file in (table.gm, *table.players):
                file.close()


@pytest.mark.parametrize("seed", range(16))
def test_after_a_last_exchange_all_agree_and_no_number_moved_without_consent(seed):
    played(seed)
