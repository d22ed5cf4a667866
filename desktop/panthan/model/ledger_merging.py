"""Bringing two copies of one ledger together, line by line."""

from panthan.model.character import Character
from panthan.model.findings import SHOWN, Findings, Side
from panthan.model.issuing import Meeting
from panthan.model.links import flattened
from panthan.model.noted_lines import doubles, is_noted, is_players_own, moved_behind
from panthan.model.revisions import Age, age_of, caught_up, joined, revised
from panthan.rules import honor
from panthan.rules.advancement import ratings_past_the_cap
from panthan.rules.ledger import Kind, Line, describe, in_order, when
from panthan.rules.ruleset import Ruleset
from panthan.rules.standing import Standing, replay

#: The first mark of a ledger line that was made up to account for a roster's figures.
STAND_IN = "=roster"


def tombstone(line: Line) -> Line:
    # The reason goes: it may be why the line was removed, and tombstones travel to the player.
    return line.but(removed=True, reason="", names={}, revisions=revised(line.revisions))


def stand_ins(character: Character) -> list[Line]:
    return [line for line in character.live_lines if line.revisions[:1] == (STAND_IN,)]


def line_words(line: Line, rules: Ruleset) -> str:
    words = f"{describe(line, rules)} {when(line)}" + (f" ({flattened(line.reason)[:SHOWN]})" if line.reason else "")
    return f"Removed: {words}" if line.removed else words


def _raises_alike(one: Line, other: Line) -> bool:
    return (one.kind, one.rating, one.mark) == (other.kind, other.rating, other.mark)


class LedgerMerge:
    def __init__(self, ours: Character, theirs: Character, rules: Ruleset, found: Findings, meeting: Meeting) -> None:
        self._ours, self._theirs, self._rules, self._found, self._meeting = ours, theirs, rules, found, meeting
        self._lines = {line.id: line for line in ours.ledger}
        self._their_lines = {line.id: line for line in theirs.ledger}
        #: The ids of lines whose coming or going has been put into words already.
        self._told: set[str] = set()

    def merged(self, *, beginning: bool) -> Character:
        """`beginning` is for a draft of ours that they have finished."""
        self._count_once()
        # Advances come last, since it is the rest that pays for them and makes room for them.
        for line in sorted(in_order(self._their_lines.values()), key=lambda line: bool(line.mark) and not line.removed):
            usual = beginning and (line.kind, line.amount) == (Kind.START, self._rules.creation.starting_honor)
            self._meet(self._lines.get(line.id), line, free=usual or self._meeting.trusted)
        if self._meeting.final and self._theirs.finished and not stand_ins(self._theirs):
            self._strike_what_was_taken_back()
        return self._ours.but(ledger=tuple(self._lines.values()))

    def _count_once(self) -> None:
        """Of what the player and the GM both wrote down, the GM's line stays."""
        meeting, found = self._meeting, self._found
        players, gms = (self._lines, self._their_lines) if meeting.trusted else (self._their_lines, self._lines)
        for note, double in list(doubles(list(players.values()), list(gms.values()))):
            if meeting.trusted and is_noted(double) and not (meeting.latest or meeting.superseded):
                # Two of a player's own copies would each give way to the other.
                continue
            waiting = [line for line in players.values() if is_noted(line) and not line.removed and line.id not in gms]
            players |= {line.id: line for line in moved_behind(note, double, waiting) if line.id != note.id}
            noted, given = self._words(note), self._words(double)
            if meeting.trusted:
                found.changes.append(f"Counted once: your note of {noted} gives way to the GM’s {given}")
                self._told |= {note.id, double.id}
            elif note.id not in gms:
                found.remarks.append(f"Counted once: their note of {noted} is your {given}.")
            if note.id not in gms:
                players[note.id] = tombstone(note)

    def _standing(self, *changed: Line) -> Standing:
        lines = self._lines | {line.id: line for line in changed}
        return replay(self._ours.live_build, lines.values(), self._rules)

    def _words(self, line: Line) -> str:
        return line_words(line, self._rules)

    def _meet(self, held: Line | None, line: Line, *, free: bool) -> None:
        if held == line:
            return
        if held is None and line.removed:
            self._lines[line.id] = line
        elif held and ((held.removed and line.removed) or held.but(revisions=line.revisions) == line):
            self._lines[line.id] = held.but(revisions=caught_up(held.revisions, line.revisions))
        elif (age := self._age(held, line) if held else "newer") != "older":
            self._consider(held, line, age, free=free)

    def _age(self, held: Line, line: Line) -> Age:
        meeting = self._meeting
        if (meeting.final and not is_players_own(held)) or meeting.takes_back(held.revisions):
            return "newer"
        if held.revisions != line.revisions:
            return age_of(line.revisions, held.revisions)
        # With the same marks, it was edited by hand, or struck here because a later sheet lacked it.
        return "older" if meeting.superseded or (held.removed and meeting.trusted and not meeting.latest) else "newer"

    def _consider(self, held: Line | None, line: Line, age: Age, *, free: bool) -> None:
        found, words = self._found, self._words(line)
        if held and not (line.removed or held.removed):
            words = f"{self._words(held)} → {words}"
        if line.removed and held and self._has_its_double(held):
            return
        if line.rating and line.rating not in self._rules.rating_names and not line.removed:
            found.remarks.append(f"{words} is left out, since these rules have no such rating.")
            return
        words += ", as the player noted it" if is_noted(line) and not (held or self._meeting.trusted) else ""
        asked = not (free or self._is_the_players_own(held, line))
        side = found.verdict(words) if asked else "theirs"
        if side == "theirs" and held and age == "forked":
            side = found.ask(f"{self._ours.id}/{line.id}", "A line of the ledger", self._words(held), self._words(line))
        if side == "theirs" and line.mark and not line.removed:
            side = self._weigh_advance(line, words, asked=asked)
        elif side == "theirs" and not asked and line.id not in self._told:
            found.changes.append(words)
        self._settle(held, line, side)

    def _settle(self, held: Line | None, line: Line, side: Side | None) -> None:
        """With both sides' marks, the matter is settled for the other copy too."""
        marks = joined(held.revisions, line.revisions) if held else line.revisions
        if side == "mine":
            self._lines[line.id] = held.but(revisions=revised(marks)) if held else tombstone(line)
        elif side == "theirs":
            by_hand = held is not None and held.revisions == line.revisions and not self._meeting.latest
            self._lines[line.id] = line.but(revisions=revised(marks) if by_hand else marks)

    def _is_the_players_own(self, held: Line | None, line: Line) -> bool:
        """Spending an advance needs nobody's consent. Moving one that is spent, or taking it back, does."""
        if line.kind is not Kind.ADVANCE or line.removed or self._meeting.hands_back(line.revisions):
            return False
        return held is None or (held.kind is Kind.ADVANCE and (held.removed or _raises_alike(held, line)))

    def _has_its_double(self, held: Line) -> bool:
        """They have struck our advance only because both spent it alike. Theirs will take its place."""
        return bool(held.mark) and any(
            line.id not in self._lines and _raises_alike(held, line) for line in self._theirs.live_lines
        )

    def _weigh_advance(self, line: Line, words: str, *, asked: bool) -> Side | None:
        found, track, before = self._found, honor.track_of(line.rating, self._rules), self._standing()
        rival = next((other for other in before.lines if other.mark and self._are_rivals(line, other)), None)
        if rival and _raises_alike(rival, line):
            # Either will do, so long as both copies choose the same one.
            if rival.id < line.id and rival.id not in self._their_lines:
                return "mine"
            self._lines[rival.id] = tombstone(rival)
            return "theirs"
        side: Side | None = "theirs"
        if rival and rival.id in self._their_lines and not (self._meeting.trusted or asked):
            side, asked = found.verdict(words), True
        elif rival:
            about = f"The {track} advance at {line.mark:,} Honor"
            side = found.ask(f"{self._ours.id}/{line.id}", about, *(describe(x, self._rules) for x in (rival, line)))
        if side != "theirs":
            return side
        struck = [tombstone(rival)] if rival else []
        after = self._standing(*struck, line)
        earned = len(after.spent[track]) <= max(after.earned(track), len(before.spent[track]))
        fits = earned and not ratings_past_the_cap(after, before, npc=self._ours.npc)
        if not (asked or fits or self._meeting.trusted):
            side = found.verdict(f"{words}, {'past the cap' if earned else 'not earned here'}")
        elif not asked:
            found.changes.append(words)
        if side == "theirs":
            self._lines |= {one.id: one for one in struck}
        return side

    def _are_rivals(self, line: Line, other: Line) -> bool:
        """Both spend one mark, and they do not know it."""
        known = self._their_lines.get(other.id)
        tracks = {honor.track_of(one.rating, self._rules) for one in (line, other)}
        return other.mark == line.mark and len(tracks) == 1 and (known is None or known.removed)

    def _strike_what_was_taken_back(self) -> None:
        lacking = [line for line in self._standing().lines if line.id not in self._their_lines]
        they_have_a_start = any(line.kind is Kind.START for line in self._theirs.ledger)
        for line in lacking:
            players_own = is_players_own(line) or (line.kind is Kind.START and not they_have_a_start)
            if not players_own or self._meeting.takes_back(line.revisions):
                self._strike(line, "the GM’s campaign no longer has it")
        for line in reversed(lacking):
            if line.mark and not self._lines[line.id].removed and not self._is_paid_for(line):
                self._strike(line, "the GM’s campaign does not allow for it")

    def _is_paid_for(self, advance: Line) -> bool:
        track, now = honor.track_of(advance.rating, self._rules), self._standing()
        over = ratings_past_the_cap(now, self._standing(advance.but(removed=True)), npc=self._ours.npc)
        return advance.rating in self._rules.rating_names and not over and len(now.spent[track]) <= now.earned(track)

    def _strike(self, line: Line, why: str) -> None:
        # Its marks stay as they are, so that it comes back with any later sheet that has it.
        self._lines[line.id] = line.but(removed=True, reason="")
        self._found.changes.append(f"Taken back, since {why}: {self._words(line)}")
