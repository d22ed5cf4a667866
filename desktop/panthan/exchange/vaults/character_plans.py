"""Planning the notes that are characters."""

import re
from collections.abc import Sequence

from panthan.exchange.columns import EXTRA, Headings
from panthan.exchange.planning import Planner
from panthan.exchange.row_plans import match_rows, plan_row
from panthan.exchange.rows import Cell, Row, read_row
from panthan.exchange.vaults.linking import Links, will_be_secret
from panthan.exchange.vaults.note import Note
from panthan.model.character import Character
from panthan.model.gear import money_words
from panthan.model.identity import id_from
from panthan.model.links import LINK, link_of
from panthan.model.relation import Relation, Tie
from panthan.model.revisions import typed_mark
from panthan.model.summary import tied_kinds
from panthan.rules.words import fold


def match_notes(planner: Planner, notes: Sequence[Note]) -> list[tuple[str, str]]:
    rows = [Row(note.file, False, {"name": note.title} | ({"id": note.id} if note.has_id else {})) for note in notes]
    return match_rows(planner, rows)


def take_ties(note: Note) -> list[tuple[str, bool]]:
    """With whether each is secret."""
    return [(text, secret) for secret in (False, True) for text in note.take("secretties" if secret else "ties")]


def plan_character(planner: Planner, note: Note, links: Links, headings: Headings, namesake: str) -> None:
    held = planner.held(note.id)
    is_shown_already = isinstance(held, Character) and held.description and not note.hidden_by
    withheld = note.secret and not (note.ours or will_be_secret(planner, note) or is_shown_already)
    if withheld:
        note.withhold()
    purse = "".join(note.take("purse")) if re.fullmatch("[0-9]{0,9}", note.said("purse")) else ""
    row = _row(planner, note, links, headings, withheld=withheld)
    row.secret = will_be_secret(planner, note)
    plan_row(planner, row, note.id, namesake)
    item = planner.plan.items[note.id]
    item.withheld = withheld
    if withheld and item.fate != "skipped":
        item.found.remarks.append(
            "This character cannot be kept from players, so the note’s text goes to the GM’s notes."
        )
    if purse:
        _plan_purse(planner, note.id, int(purse))


def _row(planner: Planner, note: Note, links: Links, headings: Headings, *, withheld: bool) -> Row:
    npc = note.kind == "npc" or planner.plan.choices.npc
    texts = {"name": note.title, "description": note.body, "gm_notes": note.notes, "tags": ", ".join(note.take_tags())}
    given = [
        Cell(note.file, "", meaning, text if meaning in ("name", "tags") else links.mended(text, note))
        for meaning, text in texts.items()
    ]
    for name, values in note.front.values():
        text = links.mended(", ".join(values), note)
        meaning = headings.guess(name, [text])
        is_prose = meaning in ("description", "gear") or meaning.startswith("aspects.")
        # An NPC's "notes" or "plan" were never meant for players.
        is_private = npc and not note.ours and meaning != "gear" and fold(name) not in ("description", "appearance")
        if meaning in ("name", "id", "kind", "secret") or (is_prose and (withheld or is_private)):
            meaning = EXTRA
        given.append(Cell(f"{note.file}, “{name[:40]}”", name, meaning, text))
    row = read_row(note.file, given, planner.info.rules, npc=npc, lenient=not note.ours)
    row.portrait, row.mark, row.meant_secret = note.portrait, note.mark, bool(note.hidden_by)
    return row


def _plan_purse(planner: Planner, character_id: str, amount: int) -> None:
    item, rules = planner.plan.items[character_id], planner.info.rules
    ours = item.record
    assert isinstance(ours, Character)
    # An old export must not undo what has been gained or spent since, so a change takes consent.
    if item.was is None:
        item.record = ours.but(purse=amount).marked_as_typed(["purse"])
        return
    is_news = amount != ours.purse and typed_mark(amount) not in ours.revisions.get("purse", ())
    if is_news and item.found.may_take(f"Purse: {money_words(ours.purse, rules)} → {money_words(amount, rules)}"):
        item.record = ours.but(purse=amount).marked_as_typed(["purse"]).revise("purse")


def plan_tie(planner: Planner, note: Note, text: str, links: Links, *, secret: bool) -> None:
    """Its last link is its target."""
    found = next(reversed(list(LINK.finditer(text))), None)
    target = found and links.note_for(link_of(found), note)
    label = links.mended(text[: found.start()] + text[found.end() :], note).strip()[:200] if found else ""
    if not (
        target and label and target.kind in tied_kinds() and target.id in planner.plan.items and target is not note
    ):
        planner.plan.remarks.append(
            f"{note.file}: The tie “{text[:80]}” leads to nobody in this vault, and is left out."
        )
    elif not any(
        (tie.source, tie.label, tie.target) == (note.id, label, target.id)
        for tie in planner.campaign.catalogue.relations(note.id)
    ):
        key, data = id_from(f"{note.id}{label}{target.id}"), Tie.checked(label=label)
        planner.plan.ties.append(Relation(id=key, source=note.id, target=target.id, data=data, secret=secret))
