"""Finding the roster in a grid: its headings, what they mean, and its rows."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import zip_longest

from panthan.errors import Refusal
from panthan.exchange.columns import EXTRA, LEFT_OUT, Headings, meanings
from panthan.exchange.grids import MOST_ROWS, Grid, TooLarge, column_letters
from panthan.exchange.rows import Cell, Row, read_row
from panthan.rules.ruleset import Ruleset
from panthan.rules.words import fold, listed

LEDGER_HEADINGS = ("Character", "Session", "Date", "Kind", "Amount", "Rating", "What", "Reason", "Character id")
_SEARCHED = 30
_SUMS = ("total", "totals", "sum", "grandtotal", "average")
MOST_COLUMNS = 300


@dataclass
class Roster:
    title: str
    grid: Grid
    #: The index of the row of headings.
    top: int
    #: What each column is. The user may change these.
    meanings: list[str]
    #: It had a column for each character, and the grid has been turned.
    turned: bool = False
    remarks: tuple[str, ...] = ()

    def heading(self, column: int) -> str:
        return "".join(self.grid[self.top][column : column + 1]) or self._column(column).title()

    def values(self, column: int) -> list[str]:
        return [row[column] for row in self.grid[self.top + 1 :] if column < len(row) and row[column]]

    def _column(self, index: int) -> str:
        return f"row {index + 1}" if self.turned else f"column {column_letters(index)}"

    def _row(self, index: int) -> str:
        return f"{self.title}: " + (f"Column {column_letters(index)}" if self.turned else f"Row {index + 1}")

    def understood(self, rules: Ruleset) -> dict[str, str]:
        """The title of each column's meaning, by its heading."""
        titles = meanings(rules)
        return {self.heading(i): titles[meaning] for i, meaning in enumerate(self.meanings) if self.values(i)}

    def rows(self, rules: Ruleset, *, npc: bool, tick: Callable[[], None]) -> tuple[list[Row], list[str]]:
        """With remarks on whatever was not taken as it stood."""
        if "name" not in self.meanings:
            raise Refusal(f"{self.title}: No column is headed “Name” or “Character”, so the names cannot be found.")
        headings = [self.heading(index) for index in range(len(self.meanings))]
        labels = [f"{self._column(index)} ({heading[:40]})" for index, heading in enumerate(headings)]
        known = Headings(rules)
        rows, faults, remarks, head = [], [], list(self.remarks), self.grid[self.top]
        for index, texts in enumerate(self.grid[self.top + 1 :], self.top + 1):
            if not any(texts) or list(filter(None, texts)) == list(filter(None, head)):
                continue
            tick()
            where = self._row(index)
            given = [
                Cell(f"{where}, {x[0]}", *x[1:])
                for x in zip(labels, headings, self.meanings, texts, strict=False)
                if x[3]
            ]
            name = "".join(cell.text for cell in given if cell.meaning == "name")
            if any(texts[len(head) :]):
                faults.append(f"{where} has more cells than there are headings. Is a comma outside quotes?")
            elif (
                fold(name) in ("name", "character")
                and known.score(texts) > 2
                and not any(c.meaning == "id" for c in given)
            ):
                faults.append(f"{where} begins another table. Import one table at a time.")
            elif fold(name or given[0].text) in _SUMS and not any(c.meaning in ("id", "occupation") for c in given):
                remarks.append(f"{where} adds up the others, and is left out.")
            elif not name and not any(cell.meaning == "id" for cell in given):
                faults.append(f"{where}, {labels[self.meanings.index('name')]}: The name is missing.")
            else:
                try:
                    rows.append(read_row(where, given, rules, npc=npc))
                except Refusal as refusal:
                    faults += refusal.sentences
            if len(faults) > 50:
                break
        if faults or not rows:
            raise Refusal(*faults or [f"{self.title}: There is nobody under the headings."])
        for meaning, fate in ((EXTRA, "kept in the GM’s notes"), (LEFT_OUT, "left out")):
            if those := [
                f"“{headings[i][:40]}”" for i, one in enumerate(self.meanings) if one == meaning and self.values(i)
            ]:
                remarks.append(f"{self.title}: {listed(those)} {'is' if len(those) == 1 else 'are'} {fate}.")
        return rows, remarks


def _top(grid: Grid, headings: Headings) -> tuple[int, int]:
    """The score and the index of the likeliest row of headings."""
    filled = [index for index, row in enumerate(grid[:1000]) if any(row)][:_SEARCHED]
    scores = {index: headings.score(grid[index]) for index in filled}
    top = max(scores, key=lambda index: (scores[index], 0 if scores[index] else sum(map(bool, grid[index]))), default=0)
    # Of two tables on one sheet, the first. Its rows will then run into the second's headings, which is reported.
    top = next((i for i in filled if scores[i] > 2 and "name" in map(headings.plainly, grid[i][:300])), top)
    return scores.get(top, 0), top


def likeness(grid: Grid, rules: Ruleset) -> int:
    """2 or more if it has a column of names, or two other things that a roster has."""
    headings = Headings(rules)
    return max(_top(grid, headings)[0], headings.score([row[0] for row in grid[:100] if len(row) > 1]) - 2)


def find_roster(title: str, grid: Grid, rules: Ruleset) -> Roster:
    headings = Headings(rules)
    score, top = _top(grid, headings)
    if not any(map(any, grid)):
        raise Refusal("It is empty.")
    if tuple(grid[top]) == LEDGER_HEADINGS:
        raise Refusal("It is an exported ledger, which is for reading. Character files carry their ledgers in.")
    grid = grid[: max(index for index, row in enumerate(grid) if any(row)) + 1]
    turned = headings.score([row[0] for row in grid[:100] if len(row) > 1]) - 2 > score
    if turned and len(grid) <= MOST_COLUMNS:
        grid, top = [list(column) for column in zip_longest(*grid, fillvalue="")], 0
        # A title is no heading.
        grid[0] = [text if any(row[i] for row in grid[1:]) else "" for i, text in enumerate(grid[0])]
    width = max(max((i + 1 for i, cell in enumerate(row) if cell), default=0) for row in grid[top:])
    if width > MOST_COLUMNS:
        raise TooLarge(MOST_COLUMNS, "columns")
    if sum(map(any, grid[top + 1 :])) > MOST_ROWS:
        raise TooLarge(MOST_ROWS, "rows")
    above = [" ".join(filter(None, row))[:60] for row in grid[:top] if any(row)]
    more = " and more" if len(above) > 1 else ""
    remarks = (f"{title}: “{above[0]}”{more} is above the headings, and is left out.",) if above else ()
    roster = Roster(title, grid, top, [], turned, remarks)
    roster.meanings = [headings.guess(roster.heading(i), roster.values(i)) for i in range(width)]
    named = [i for i, meaning in enumerate(roster.meanings) if meaning == "name"]
    if len(named) == 2 and fold(roster.heading(named[1])) in ("monster", "creature", "npc"):
        roster.meanings[named[1]] = EXTRA
    elif len(named) == 2 and "player" not in roster.meanings and fold(roster.heading(named[0])) == "name":
        # Beside "Character", "Name" is the player's.
        roster.meanings[named[0]] = "player"
    return roster
