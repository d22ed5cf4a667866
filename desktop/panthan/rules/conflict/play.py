"""What each move does. The dice are passed in."""

import math
from dataclasses import replace

from panthan.errors import Refusal
from panthan.rules.conflict import ground, moves, turns
from panthan.rules.conflict.moves import D20, Move
from panthan.rules.conflict.settings import ConflictRules
from panthan.rules.conflict.state import (
    SQUARE,
    Blow,
    Combatant,
    Fight,
    Layer,
    Opening,
    Square,
    Throw,
    feet_between,
)
from panthan.rules.throwing import Dice
from panthan.rules.words import count, listed

#: The state afterwards, and the lines that it adds to the account. Those never give an enemy's Resilience away.
Played = tuple[Fight, list[str]]


def play(fight: Fight, move: Move, rules: ConflictRules, dice: Dice) -> Played:
    if reason := moves.why_not(fight, move, rules):
        raise Refusal(reason)
    moment = _Moment(fight.but(yielded=move.kind == "concede"), rules, dice)
    getattr(moment, move.kind.replace("let go", "let_go").replace("pass", "pass_"))(move)
    return moment.settled()


def use_effect(fight: Fight, effect: str, target_id: int, rules: ConflictRules, side: str = "") -> Played:
    """What a Special Effect does to its target. One that the rules do not name here is left to the GM."""
    moment, target, does = _Moment(fight, rules), fight[target_id], rules.effects.get(effect)
    if does == "save" and fight.blow and fight.blow.target == target.id:
        moment.fight = fight.but(blow=None)
        moment.lines.append(f"The blow never reaches {target.name}.")
    elif does == "save":
        if (restored := min(target.most, max(1, target.before_blow))) <= target.resilience and not target.dead:
            raise Refusal(f"{target.name} has no blow to be saved from.")
        moment.change(target.id, resilience=max(restored, target.resilience), dead=False)
        moment.lines.append(f"{target.name} is saved from the last blow.")
    elif does:
        if target.side == side:
            raise Refusal(f"{target.name} is no foe. Choose whom it strikes.")

        if target.dead or (does == "senseless" and not target.resilience):
            raise Refusal(f"{target.name} is out of the fight already.")
        moment.change(target.id, resilience=0, dead=does == "kill", stable=True, before_blow=target.resilience)
        moment.lines.append(f"{target.name} is {'killed' if does == 'kill' else 'knocked senseless'}.")
        if fight.blow and target.id in (fight.blow.attacker, fight.blow.target):
            moment.fight = moment.fight.but(blow=None)
    return moment.settled()


def _faces(faces: list[int]) -> str:
    return " ".join(map(str, faces))


class _Moment:
    """The state as one move changes it, step by step."""

    def __init__(self, fight: Fight, rules: ConflictRules, dice: Dice | None = None) -> None:
        self.fight, self._began, self._rules, self._dice = fight, fight, rules, dice
        self.lines: list[str] = []
        self._turn_is_over = False

    def settled(self) -> Played:
        if self.fight.blow and self._dice and not moves.worth_asking(self.fight, self._rules):
            self.impact()
        if self.fight.opening and not self.fight.blow and not moves.reactions(self.fight, self._rules):
            self.let_go()
        fight = self.fight
        # Without AP a turn is one action, which may have waited for a reaction.
        struck = self._began.blow and self._began.blow.attacker == fight.turn and fight.layer == Layer.TURNS
        if (self._turn_is_over or struck) and not (fight.blow or fight.outcome):
            fight = turns.next_turn(fight, self._rules)
        fight = turns.on_someone_able(fight, self._rules)
        return fight, self.lines + ([f"Round {fight.round}"] if fight.round > self._began.round else [])

    def change(self, key: int, **changes: object) -> Combatant:
        who = turns.within_means(self.fight, self.fight[key].but(**changes), self._rules)
        self.fight = self.fight.with_all([who])
        return who

    def _roll(self, number: int, why: str) -> list[int]:
        assert self._dice
        return self._dice(number, D20, why)

    def _pay(self, move: Move) -> str:
        """Returns who acts, in words."""
        fight, gang = self.fight, moves.gang_of(self.fight, move, self._rules)
        if fight.layer >= Layer.AP:
            paying = (*gang, *(fight[key] for key in move.helpers))
            self.fight = fight.with_all(one.but(ap=one.ap - self._rules.cost) for one in paying)
        if fight.layer == Layer.TURNS and move.kind in ("attack", "heal", "create"):
            self._end_turns([one for one in gang if fight.on_turn(one)])
        helpers = [fight[key].name for key in move.helpers]
        helpers = [count(len(gang) - 1, "more Goon"), *helpers] if len(gang) > 1 else helpers
        return gang[0].name + (f", with {listed(helpers)}," if helpers else "")

    def _end_turns(self, those: list[Combatant]) -> None:
        self._turn_is_over |= any(one.id == self.fight.turn for one in those)
        if sharing := [one.id for one in those if one.id != self.fight.turn]:
            self.fight = self.fight.but(done=(*self.fight.done, *sharing))

    def _successes(self, move: Move) -> tuple[int, str]:
        aim = moves.aim_of(self.fight, move, self._rules)
        keeping = ", keeping the lower" if aim.lower_of_two else ""
        faces = self._roll(
            aim.dice + aim.lower_of_two, f"{self.fight[move.who].name}, against {aim.threshold}{keeping}"
        )
        throw = Throw.checked(
            kind="attack" if move.kind == "opportunity" else move.kind,
            who=move.who,
            target=move.target or 0,
            approach=move.approach,
            gang=len(moves.gang_of(self.fight, move, self._rules)),
            faces=faces,
            threshold=aim.threshold,
            lower_of_two=aim.lower_of_two,
            needed=move.needed if move.kind == "create" else 1,
        )
        self.fight = self.fight.but(throw=throw)
        return throw.hits, f"{_faces(faces)} against {aim.threshold}{', at Disadvantage' if aim.disadvantage else ''}"

    def _show_impact(self, faces: list[int], total: int, target: int, *, halved: bool = False) -> None:
        if throw := self.fight.throw:
            self.fight = self.fight.but(throw=throw.but(impact=faces, total=total, target=target, halved=halved))

    def attack(self, move: Move) -> None:
        approach, target = self._rules.approach(move.approach), self.fight[move.target or 0]
        assert approach
        (hits, shown), name = self._successes(move), self._pay(move)
        how = "by opportunity" if move.kind == "opportunity" else approach.name
        shot = approach.armed and (move.weapon or self.fight[move.who].weapon) != "melee"
        verb = "shoots at" if shot else "attacks"
        self.lines.append(f"{name} {verb} {target.name} ({how}; {shown}): {count(hits, 'hit') if hits else 'a miss'}.")
        if move.weapon and move.kind == "attack" and approach.armed:
            self.change(move.who, weapon=move.weapon)
        if hits:
            self.fight = self.fight.but(blow=Blow(attacker=move.who, target=target.id, hits=hits))
        else:
            self._regain(target.id)

    def opportunity(self, move: Move) -> None:
        assert self.fight.opening
        others = [key for key in self.fight.opening.watchers if key != move.who]
        self.fight = self.fight.but(opening=self.fight.opening.but(watchers=others))
        self.attack(move)

    def dodge(self, move: Move) -> None:
        blow = self.fight.blow
        self.lines.append(f"{self._pay(move)} {'dodges' if blow else 'is ready to dodge'}.")
        if blow:
            self.fight = self.fight.but(blow=blow.but(dodged=True))
        else:
            self.change(move.who, dodging=True)

    def guard(self, move: Move) -> None:
        blow = self.fight.blow
        assert blow
        ally, foe = self.fight[blow.target], self.fight[blow.attacker]
        self.lines.append(f"{self._pay(move)} takes the hit for {ally.name}.")
        self.fight = self.fight.but(blow=blow.but(target=move.who, taken=True))
        if self.fight.layer >= Layer.MOVEMENT:
            who = self.fight[move.who]
            self._walk(who, moves.feet_to_guard(self.fight, who, ally) or 0)
            free = [at for at in ground.walks(self.fight, ally.at, SQUARE) if at == who.at or self.fight.is_free(at)]
            # Straight back if there is room, and otherwise as far from the attacker as there is.
            away = [at for at in free if feet_between(at, foe.at) > feet_between(ally.at, foe.at)] or free
            if back := min(away, key=lambda at: _aside(foe.at, ally.at, at), default=None):
                self.change(move.who, at=ally.at)
                self.change(ally.id, at=back)

    def impact(self, _move: Move | None = None) -> None:
        blow = self.fight.blow
        assert blow
        target, faces = self.fight[blow.target], self._roll(blow.hits, "Impact")
        dodged = blow.dodged or target.dodging
        stress = sum(faces) // (self._rules.dodge_divisor if dodged else 1)
        self.fight = self.fight.but(blow=None).with_(target.id, dodging=False, dodged=self.fight.layer >= Layer.TURNS)
        self._show_impact(faces, stress, target.id, halved=dodged)
        self._hurt(target.id, stress, f"Impact {_faces(faces).replace(' ', ' + ')}{', dodged' if dodged else ''}")
        if reflected := stress * target.thorns // 100:
            self._hurt(blow.attacker, reflected, "Thorns")
        self._regain(target.id)

    def _regain(self, key: int) -> None:
        if (who := self.fight[key]).regains == "attack" and who.standing and who.resilience < who.most:
            self.change(key, resilience=who.most)
            self.lines.append(f"{who.name} regains all Resilience.")

    def _hurt(self, key: int, stress: int, cause: str) -> None:
        was = self.fight[key]
        who = self.change(key, resilience=max(0, was.resilience - stress), before_blow=was.resilience)
        fallen = f", and is {self.fight.condition(who)}" if was.resilience and not who.resilience else ""
        self.lines.append(f"{cause}: {who.name} takes {stress} Stress{fallen}.")
        if stress and self.fight.hardcore and self.fight.burnt_out(was):
            self._fail(key, 1)

    def _fail(self, key: int, failures: int) -> None:
        failures += self.fight[key].failures
        who = self.change(key, failures=failures, stable=False, dead=failures >= self._rules.saves)
        self.lines.append(f"{who.name} dies." if who.dead else f"{who.name} has {count(failures, 'failure')}.")

    def save(self, move: Move) -> None:
        who = self.fight[move.who]
        (face,), self.fight = self._roll(1, f"{who.name}’s death save"), self.fight.but(saved=True)
        self.fight = self.fight.but(
            throw=Throw(kind="save", who=who.id, faces=(face,), threshold=self._rules.death_save)
        )
        self.lines.append(f"{who.name} makes a death save: {face}.")
        if face == D20:
            self.change(who.id, resilience=1)
            self.lines.append(f"{who.name} is back on their feet.")
        elif face < self._rules.death_save or face == 1:
            self._fail(who.id, 1 + (face == 1))
        elif who.saves + 1 >= self._rules.saves:
            self.change(who.id, stable=True, saves=0, failures=0)
            self.lines.append(f"{who.name} is stable.")
        else:
            self.change(who.id, saves=who.saves + 1)

    def heal(self, move: Move) -> None:
        (hits, shown), target = self._successes(move), self.fight[move.target or 0]
        faces, name = self._roll(hits, "Impact") if hits else [], self._pay(move)
        self._show_impact(faces, impact := sum(faces), target.id)
        self.change(target.id, resilience=min(target.most, target.resilience + impact))
        whom = "themselves" if target.id == move.who else target.name
        self.lines.append(f"{name} heals {whom} ({shown}): {f'Impact {impact}' if hits else 'to no effect'}.")

    def create(self, move: Move) -> None:
        words = move.words.strip() or "a creative act"
        if approach := self._rules.approach(move.approach):
            hits, shown = self._successes(replace(move, target=None))
            result = f"needing {move.needed} and making {hits}, {'a success' if hits >= move.needed else 'a failure'}"
            self.lines.append(f"{self._pay(move).rstrip(',')}: {words} ({approach.name}; {shown}): {result}.")
            return
        more = f" (+{count(self._rules.helper_dice * len(move.helpers), 'die', 'dice')})" if move.helpers else ""
        self.lines.append(f"{self._pay(move).rstrip(',')}{more}: {words}")

    def _walk(self, who: Combatant, feet: int) -> None:
        self.change(who.id, feet=who.feet - feet * moves.cost_of_a_foot(self.fight, who, self._rules))

    def _follow(self, who: Combatant, to: Square, toward: Square) -> None:
        """As near to `toward` as one move gets them, leaving `to` for their leader."""
        walks = ground.walks(self.fight, who.at, moves.reach_of(self.fight, who, self._rules))
        taken = {to, *(one.at for one in self.fight.combatants if one.id != who.id)}
        apart = ground.walks(self.fight, toward, SQUARE * self.fight.columns * self.fight.rows)
        at = min((at for at in walks if at not in taken), key=lambda at: (apart.get(at, math.inf), walks[at]))
        self._walk(who, walks[at])
        self.change(who.id, at=at)

    def move(self, move: Move) -> None:
        fight, reach = self.fight, self._rules.melee
        (who, *followers), feet = (
            moves.gang_of(fight, move, self._rules),
            ground.feet_on_foot(fight, fight[move.who].at, move.to) or 0,
        )
        self.lines.append(f"{self._pay(move)} moves {feet} ft.")
        self._walk(who, feet)
        met = (
            x.at for x in fight.combatants if x.side != who.side and x.standing and feet_between(x.at, move.to) <= reach
        )
        toward = next(met, move.to)
        for one in followers:
            self._follow(one, move.to, toward)
        left = [
            x.id
            for x in fight.combatants
            if x.side != who.side and feet_between(x.at, who.at) <= reach < feet_between(x.at, move.to)
        ]
        self.fight = self.fight.but(opening=Opening(mover=who.id, to=move.to, watchers=left))

    def let_go(self, _move: Move | None = None) -> None:
        opening = self.fight.opening
        assert opening
        self.fight = self.fight.but(opening=None)
        # Whoever is struck down on the way stays where they fell.
        mover, fit = self.fight[opening.mover], self._began[opening.mover]
        if (mover.standing or (not fit.standing and self.fight.takes_turns(mover))) and self.fight.is_free(opening.to):
            self.change(mover.id, at=opening.to)

    def pass_(self, move: Move) -> None:
        gang = moves.gang_of(self.fight, move, self._rules)
        kept = f", keeping {gang[0].ap} AP" if self.fight.layer >= Layer.AP else ""
        self.lines.append(f"{len(gang)} Goons pass." if len(gang) > 1 else f"{gang[0].name} passes{kept}.")
        self._end_turns(gang)

    def concede(self, move: Move) -> None:
        self.lines.append(f"{self.change(move.who, conceded=True).name} concedes.")


def _aside(start: Square, through: Square, at: Square) -> int:
    """How far `at` lies off the line from `start` through `through`."""
    return abs((through[0] - start[0]) * (at[1] - start[1]) - (through[1] - start[1]) * (at[0] - start[0]))
