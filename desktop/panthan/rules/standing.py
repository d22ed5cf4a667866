"""A character today: a pure function of the starting build, the ledger and the rules."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from panthan.rules import honor
from panthan.rules.creation import Build
from panthan.rules.dice import dice_words
from panthan.rules.honor import TRACKS, Track
from panthan.rules.items import Thing, helping
from panthan.rules.ledger import HONOR_KINDS, Kind, Line, in_order, when
from panthan.rules.ruleset import Ruleset, Skill
from panthan.rules.words import count, signed


@dataclass(frozen=True)
class Standing:
    rules: Ruleset
    build: Build
    #: The lines that count, in order.
    lines: tuple[Line, ...]
    ratings: Mapping[str, int]
    honor: int
    storyteller_points: int
    wounds: int
    #: The marks named by the advances that have been spent.
    spent: Mapping[Track, tuple[int, ...]]
    #: What they hold, by id.
    items: Mapping[str, Thing] = field(default_factory=dict)

    def rating(self, key: str) -> int:
        return self.ratings.get(key, 0)

    def pool(self, key: str) -> int:
        """The dice of an attribute, or of a skill with its usual attribute, with what they hold and less wounds."""
        return max(0, self.unwounded_pool(key) - self.wounds_on(key))

    def unwounded_pool(self, key: str) -> int:
        """For a sheet, whose wounds are pencilled in."""
        return max(0, self.bare_pool(key) + sum(thing.dice for thing in self.helping(key)))

    def helping(self, key: str) -> Iterable[Thing]:
        return helping(self.items, key).values() if self.items else ()

    def bare_pool(self, key: str) -> int:
        """The ratings alone."""
        skill = self.rules.skill_by_key.get(key)
        return self.rating(key) + (self.rating(skill.attribute) if skill else 0)

    def wounds_on(self, key: str) -> int:
        skill = self.rules.skill_by_key.get(key)
        return (
            self.wounds if self.wounds and self.rules.attribute_by_key[skill.attribute if skill else key].wounded else 0
        )

    @property
    def renown(self) -> str:
        return honor.renown(self.honor, self.rules)

    @property
    def skills(self) -> list[Skill]:
        """The skills to show: those in play, and retired ones in which this character has a rating."""
        return [skill for skill in self.rules.skills if not skill.retired or self.rating(skill.key)]

    @property
    def trained(self) -> list[Skill]:
        """The best first."""
        return sorted((s for s in self.rules.skills if self.rating(s.key)), key=lambda s: -self.rating(s.key))

    def earned(self, track: Track) -> int:
        return len(honor.marks(track, self.honor, self.rules))

    def unspent(self, track: Track) -> int:
        return max(0, self.earned(track) - len(self.spent[track]))

    def next_mark(self, track: Track) -> int | None:
        """The Honor at which one more advance can be spent. A mark that has paid once does not pay again."""
        return honor.nth_mark(track, max(self.earned(track), len(self.spent[track])) + 1, self.rules)

    @property
    def progress(self) -> tuple[int, float]:
        """The Honor still needed for the next advance of either kind, and the share of the way already gone."""
        ahead = min(mark for track in TRACKS if (mark := self.next_mark(track)))
        behind = max(
            (marks[-1] for track in TRACKS if (marks := honor.marks(track, self.honor, self.rules))), default=0
        )
        return ahead - self.honor, (self.honor - behind) / (ahead - behind)

    def gains(self, amount: int) -> list[str]:
        """What an award would bring, such as "1 skill advance"."""
        after = replace(self, honor=self.honor + amount)
        more = {track: after.unspent(track) - self.unspent(track) for track in TRACKS}
        news = [count(number, f"{track} advance") for track, number in more.items() if number > 0]
        return [*news, f"“{after.renown}”"] if after.renown != self.renown else news

    @property
    def waiting(self) -> list[str]:
        """The unspent advances in words, such as "2 skill advances"."""
        return [count(self.unspent(track), f"{track} advance") for track in TRACKS if self.unspent(track)]

    @property
    def problems(self) -> list[str]:
        found = []
        for track in TRACKS:
            spent, earned = self.spent[track], self.earned(track)
            if len(spent) > earned:
                found.append(
                    f"{count(len(spent), f'{track} advance')} spent, but {self.honor:,} Honor earns "
                    f"{earned or 'none'}. Nothing more can be spent until Honor catches up or the GM takes one back."
                )
            found += [
                f"The {track} advance at {mark:,} Honor is spent twice. The GM must take one back."
                for mark, times in Counter(spent).items()
                if times > 1
            ]
        return found

    @cached_property
    def _rating_lines(self) -> list[Line]:
        return [line for line in self.lines if line.rating]

    def explain(self, key: str) -> str:
        """Such as "Arms 4: 3 at creation, +1 in session 5"."""
        how = {Kind.IMPROVEMENT: " by an improvement roll", Kind.GRANT: " granted"}
        steps = [f"{signed(x.amount)}{how.get(x.kind, '')} {when(x)}" for x in self._rating_lines if x.rating == key]
        if start := self.build.ratings.get(key):
            steps.insert(0, f"{start} at creation")
        retired = " (out of play)" if key in self.rules.skill_by_key and self.rules.skill_by_key[key].retired else ""
        return f"{self.rules.rating_names[key]} {self.rating(key)}{retired}: {', '.join(steps) or 'untrained'}"

    def explain_pool(self, key: str) -> str:
        skill = self.rules.skill_by_key.get(key)
        parts = (f"{self.rules.rating_names[k]} {self.rating(k)}" for k in ([skill.attribute, key] if skill else [key]))
        wounds = f" − wounds {self.wounds}" if self.wounds_on(key) else ""
        held = "".join(f" {'−' if one.dice < 0 else '+'} {one.name} {abs(one.dice)}" for one in self.helping(key))
        return f"{dice_words(self.pool(key))}: {' + '.join(parts)}{held}{wounds}"

    def explain_honor(self) -> str:
        start, awarded, adjusted = (
            sum(line.amount for line in self.lines if line.kind is kind)
            for kind in (Kind.START, Kind.AWARD, Kind.ADJUSTMENT)
        )
        sources = (
            (start, f"{start:,} to start"),
            (awarded, f"{awarded:,} from {count(len(honor.session_totals(self.lines)), 'session')}"),
            (adjusted, f"{signed(adjusted)} in adjustments"),
        )
        floored = ", and it never falls below 0" if sum(amount for amount, _ in sources) != self.honor else ""
        return f"{self.honor:,} Honor: {', '.join(words for amount, words in sources if amount) or 'none yet'}{floored}"


def replay(build: Build, ledger: Iterable[Line], rules: Ruleset) -> Standing:
    """Nothing falls through its floor on the way: Honor lost at 0 is not owed afterwards."""
    lines = tuple(in_order(line for line in ledger if not line.removed))
    ratings = dict(build.ratings)
    totals = dict.fromkeys((Kind.AWARD, Kind.STORYTELLER, Kind.WOUND), 0)
    spent: dict[Track, tuple[int, ...]] = dict.fromkeys(TRACKS, ())
    for line in lines:
        if line.rating:
            ratings[line.rating] = max(rules.floor(line.rating), ratings.get(line.rating, 0) + line.amount)
            if line.mark:
                spent[honor.track_of(line.rating, rules)] += (line.mark,)
        else:
            total = Kind.AWARD if line.kind in HONOR_KINDS else line.kind
            totals[total] = max(0, totals[total] + line.amount)
    return Standing(
        rules, build, lines, ratings, totals[Kind.AWARD], totals[Kind.STORYTELLER], totals[Kind.WOUND], spent
    )


def best_pools(standing: Standing, skills: int | None = None) -> list[tuple[str, int]]:
    """Keys and dice: of so many trained skills, the most dice first, and then of the attributes."""
    trained = sorted((skill.key for skill in standing.trained), key=lambda key: -standing.pool(key))
    return [(key, standing.pool(key)) for key in (*trained[:skills], *standing.rules.attribute_by_key)]


def honor_by_session(ledger: Iterable[Line]) -> dict[int | None, int]:
    """Honor at the end of each session in which it changed. None is the time before play."""
    running, totals = 0, {}
    for line in in_order(line for line in ledger if line.kind in HONOR_KINDS and not line.removed):
        running = totals[line.session] = max(0, running + line.amount)
    return totals
