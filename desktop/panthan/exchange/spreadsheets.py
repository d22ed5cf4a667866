"""The roster and the ledger as CSV and XLSX. No user's text is ever written so that it could run as a formula."""

import csv
import io
from collections.abc import Mapping, Sequence

from panthan.errors import Refusal
from panthan.exchange.columns import meanings
from panthan.exchange.grids import FORMULA, column_letters
from panthan.exchange.rosters import LEDGER_HEADINGS
from panthan.exchange.rows import fingerprint
from panthan.model.links import flattened
from panthan.model.views import CharacterView
from panthan.rules.ledger import describe
from panthan.rules.ruleset import Ruleset

Table = list[Sequence[object]]
_LONGEST_CELL = 32_767


def facts_of(character_view: CharacterView, *, gm: bool) -> dict[str, object]:
    """By the meaning of a roster's column."""
    who, rules, standing = character_view.character, character_view.rules, character_view.standing
    facts = {
        "name": who.name,
        "player": who.player,
        "kind": "NPC" if who.npc else "player",
        "status": who.status.value,
        "occupation": who.occupation(rules),
        "honor": standing.honor,
        **{f"ratings.{key}": standing.rating(key) or (0 if rules.floor(key) else "") for key in rules.rating_names},
        **{f"aspects.{key}": text for key, text in who.aspects.items()},
        **{f"skill_notes.{key}": text for key, text in who.skill_notes.items()},
        "description": who.description,
        "gear": who.gear,
        **(
            {"gm_notes": who.gm_notes, "tags": ", ".join(who.tags), "secret": "yes" if who.secret else ""} if gm else {}
        ),
        "id": who.id,
    }
    # By these, an old export that comes back is told from an edited one.
    return facts | {"fingerprint": "k" + ".".join(fingerprint(*fact) for fact in facts.items() if fact[1] != "")}


def roster(character_views: Sequence[CharacterView], rules: Ruleset, *, gm: bool) -> Table:
    titles = meanings(rules)
    for one in character_views:
        titles |= meanings(one.rules) if one.rules is not rules else {}
    grouped = [
        meaning for group in ("ratings.", "aspects.", "skill_notes.") for meaning in titles if meaning.startswith(group)
    ]
    chosen = ["name", "player", "kind", "status", "occupation", "honor", *grouped, "description", "gear"]
    chosen += [*(["gm_notes", "tags", "secret"] if gm else []), "id", "fingerprint"]
    rows = (facts_of(character_view, gm=gm) for character_view in character_views)
    return [[titles[meaning] for meaning in chosen], *([row.get(meaning, "") for meaning in chosen] for row in rows)]


def ledger(character_views: Sequence[CharacterView]) -> Table:
    rows: Table = [LEDGER_HEADINGS]
    for one in character_views:
        for line in one.standing.lines:
            when = ("" if line.session is None else line.session, line.date)
            what = (line.kind.value, line.amount, one.rules.rating_names.get(line.rating or "", ""))
            why = (describe(line, one.rules), flattened(line.reason))
            rows.append((one.character.name, *when, *what, *why, one.character.id))
    return rows


def as_csv(table: Table) -> bytes:
    file = io.StringIO()
    csv.writer(file).writerows(
        [f"'{x}" if isinstance(x, str) and FORMULA.match(x) else x for x in row] for row in table
    )
    # Without the mark, Excel takes UTF-8 for the local code page.
    return file.getvalue().encode("utf-8-sig")


def as_workbook(tables: Mapping[str, Table]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book = Workbook()
    book.remove(book.worksheets[0])
    for title, table in tables.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "B2"
        for down, row in enumerate(table, 1):
            for across, value in enumerate(row, 1):
                if len(str(value)) > _LONGEST_CELL:
                    raise Refusal(
                        f"A text of {row[0]} is longer than a workbook’s cell, {_LONGEST_CELL:,}. Export CSV."
                    )
                if value != "":
                    cell = sheet.cell(down, across, value)
                    if isinstance(value, str):
                        cell.data_type = "s"
                        if FORMULA.match(value):
                            # Or editing the cell would make a formula of it after all.
                            cell.quotePrefix = True
        for across, column in enumerate(zip(*table[:200], strict=True)):
            sheet.cell(1, across + 1).font = Font(bold=True)
            sheet.column_dimensions[column_letters(across)].width = min(
                40, 3 + max(len(str(value)) for value in column)
            )
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
