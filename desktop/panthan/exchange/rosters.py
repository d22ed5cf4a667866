"""Finding the roster in a grid: its headings, what they mean, and its rows."""

from collections.abc import Callable, Set
from dataclasses import dataclass
from itertools import zip_longest

from panthan.errors import Refusal
from panthan.exchange.columns import EXTRA, KINDS, LEFT_OUT, Headings, meanings
from panthan.exchange.grids import MOST_ROWS, Grid, TooLarge, column_letters
from panthan.exchange.rows import Cell, Row, read_row
from panthan.rules.ruleset import Ruleset
from panthan.rules.words import fold, listed

LEDGER_HEADINGS = ("Character", "Session", "Date", "Kind", "Amount", "Rating", "What", "Reason", "Character id")
_SEARCHED = 30
_SUMS = ("total", "totals", "sum", "grandtotal", "average")
MOST_COLUMNS = 300
#: Headings that are as likely to be what a cell says of somebody.
_VALUES = (*KINDS, "hero", "monster", "creature", "character", "secret", "private", "hidden", "gm")
_NEVER_SHOWN = ("gm_notes", "tags", "secret", "kind", "id", "fingerprint")


@dataclass
class Roster:
    title: str
    grid: Grid
    #: The index of the row of headings. -1 if there is none.
    top: int
    #: What each column is. The user may change these.
    meanings: list[str]
    #: It had a column for each character, and the grid has been turned.
    turned: bool = False
    remarks: tuple[str, ...] = ()
    #: No row is surely its headings, so the user must say whether the first is.
    is_in_doubt: bool = False

    @property
    def head(self) -> list[str]:
        return self.grid[self.top] if self.top >= 0 else [""] * len(self.meanings)

    @property
    def first_row(self) -> int:
        return next(index for index, row in enumerate(self.grid) if any(row))

    def heading(self, column: int) -> str:
        return "".join(self.head[column : column + 1]) or self._column(column).title()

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

    def rows(self, rules: Ruleset, *, npc: bool, tick: Callable[[], None]) -> tuple[list[Row], list[str], list[str]]:
        """With remarks on whatever was not taken as it stood, and the faults of the rows that cannot be read."""
        if "name" not in self.meanings and self.is_in_doubt:
            first = ", ".join(filter(None, self.grid[self.first_row]))[:60]
            raise Refusal(
                f"{self.title}: Which column has the names? No column is headed “Name”, and “{first}” may be no row "
                "of headings at all. Add one, or say what each column is under Columns in the window."
            )
        if "name" not in self.meanings:
            raise Refusal(f"{self.title}: No column is headed “Name” or “Character”, so the names cannot be found.")
        headings = [self.heading(index) for index in range(len(self.meanings))]
        labels = [f"{self._column(index)} ({heading[:40]})" for index, heading in enumerate(headings)]
        known = Headings(rules)
        rows, faults, remarks, head = [], [], list(self.remarks), self.head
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
                # Its columns may be others, so that a secret would stand where a description did.
                raise Refusal(*faults, f"{where} begins another table. Import one table at a time.")
            elif fold(name or given[0].text) in _SUMS and not any(c.meaning in ("id", "occupation") for c in given):
                remarks.append(f"{where} adds up the others, and is left out.")
            elif not name and not any(cell.meaning == "id" for cell in given):
                faults.append(f"{where}, {labels[self.meanings.index('name')]}: The name is missing.")
            else:
                try:
                    rows.append(read_row(where, given, rules, npc=npc))
                except Refusal as refusal:
                    faults += refusal.sentences
        if not (faults or rows):
            raise Refusal(f"{self.title}: There is nobody under the headings.")
        for meaning, fate in ((EXTRA, "kept in the GM’s notes"), (LEFT_OUT, "left out")):
            if those := [
                f"“{headings[i][:40]}”" for i, one in enumerate(self.meanings) if one == meaning and self.values(i)
            ]:
                remarks.append(f"{self.title}: {listed(those)} {'is' if len(those) == 1 else 'are'} {fate}.")
        return rows, remarks, faults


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


def _may_be_data(grid: Grid, top: int, headings: Headings) -> bool:
    """Whether the likeliest row of headings could as well be a character, as "Oda, NPC" could."""
    head = grid[top][:MOST_COLUMNS]
    filled = [column for column, cell in enumerate(head) if cell]
    known = [column for column in filled if headings.plainly(head[column]) != EXTRA]
    if not known or (len(known) == 1 and any(sum(map(bool, row)) >= max(2, len(filled)) for row in grid[:top])):
        return True
    column = next((column for column in known if headings.plainly(head[column]) == "name"), known[0])
    if fold(head[column]) not in _VALUES:
        return False
    others = [fold("".join(row[column : column + 1])) for row in grid[: top + 200] if any(row) and row != grid[top]]
    is_a_kind = sum(value in _VALUES for value in others) * 2 >= len(others)
    return (is_a_kind and len(filled) > 1) or (
        known == [column] and column != filled[0] and fold(head[column]) != "character"
    )


def find_roster(title: str, grid: Grid, rules: Ruleset, hidden_columns: Set[int] = frozenset()) -> Roster:
    headings = Headings(rules)
    score, top = _top(grid, headings)
    if not any(map(any, grid)):
        raise Refusal("It is empty.")
    if tuple(grid[top]) == LEDGER_HEADINGS:
        raise Refusal("It is an exported ledger, which is for reading. Character files carry their ledgers in.")
    grid = grid[: max(index for index, row in enumerate(grid) if any(row)) + 1]
    turned = headings.score([row[0] for row in grid[:100] if len(row) > 1]) - 2 > score
    is_in_doubt = not turned and _may_be_data(grid, top, headings)
    if turned and len(grid) <= MOST_COLUMNS:
        grid = [["" if index in hidden_columns else cell for index, cell in enumerate(row)] for row in grid]
        grid, top = [list(column) for column in zip_longest(*grid, fillvalue="")], 0
        # A title is no heading.
        grid[0] = [text if any(row[i] for row in grid[1:]) else "" for i, text in enumerate(grid[0])]
    top = 0 if is_in_doubt else top
    width = max(max((i + 1 for i, cell in enumerate(row) if cell), default=0) for row in grid[top:])
    if width > MOST_COLUMNS:
        raise TooLarge(MOST_COLUMNS, "columns")
    if sum(map(any, grid[top + 1 :])) > MOST_ROWS:
        raise TooLarge(MOST_ROWS, "rows")
    above = [" ".join(filter(None, row))[:60] for row in grid[:top] if any(row)]
    more = " and more" if len(above) > 1 else ""
    remarks = (f"{title}: “{above[0]}”{more} is above the headings, and is left out.",) if above else ()
    if is_in_doubt:
        return Roster(title, grid, -1, [EXTRA] * width, is_in_doubt=True)
    roster = Roster(title, grid, top, [], turned, remarks)
    roster.meanings = [headings.guess(roster.heading(i), roster.values(i)) for i in range(width)]
    named = [i for i, meaning in enumerate(roster.meanings) if meaning == "name"]
    if len(named) == 2 and fold(roster.heading(named[1])) in ("monster", "creature", "npc"):
        roster.meanings[named[1]] = EXTRA
    elif len(named) == 2 and "player" not in roster.meanings and fold(roster.heading(named[0])) == "name":
        # Beside "Character", "Name" is the player's.
        roster.meanings[named[0]] = "player"
    _keep_hidden(roster, hidden_columns)
    return roster


def _keep_hidden(roster: Roster, columns: Set[int]) -> None:
    if roster.turned and columns:
        roster.remarks += (f"{roster.title}: Its hidden columns are left out.",)
    for column in () if roster.turned else sorted(columns):
        if column < len(roster.meanings) and roster.values(column) and roster.meanings[column] not in _NEVER_SHOWN:
            roster.meanings[column] = EXTRA
            roster.remarks += (f"{roster.title}: “{roster.heading(column)[:40]}” is a hidden column.",)
