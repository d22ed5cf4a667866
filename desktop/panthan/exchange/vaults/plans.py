"""Planning the import of a vault, note by note."""

from collections.abc import Sequence

from panthan.campaign.campaign_info import require_gm
from panthan.errors import Refusal
from panthan.exchange.columns import Headings
from panthan.exchange.planning import Planner
from panthan.exchange.vaults.character_plans import match_notes, plan_character, plan_tie, take_ties
from panthan.exchange.vaults.entry_plans import plan_entry
from panthan.exchange.vaults.filing import Filing
from panthan.exchange.vaults.linking import Links
from panthan.exchange.vaults.note import Note, Vault
from panthan.exchange.vaults.pictures import pictures_in, take_portrait
from panthan.exchange.vaults.session_plans import plan_sessions
from panthan.model.character import Character
from panthan.model.entry import Entry
from panthan.model.identity import id_from
from panthan.model.kinds.map import SHOWS
from panthan.model.links import Link
from panthan.model.relation import Relation
from panthan.rules.words import some_of


def plan_vault(planner: Planner, vault: Vault) -> None:
    require_gm(planner.campaign)
    plan, filing = planner.plan, Filing(vault, planner.plan.choices)
    plan.left_out += vault.faults
    stubs, notes = list[Note](), list[Note]()
    for note in filing.notes():
        (notes if "placeholder" not in note.front or note.body or note.notes else stubs).append(note)
    planner.look_up(note.id for note in notes)
    for stub in stubs:
        _plan_stub(planner, stub)
    _recognise(planner, notes)
    sessions = plan_sessions(planner, notes)
    people, namesakes = [note for note in notes if note.is_character], {}
    for note, match in zip(people, match_notes(planner, people), strict=True):
        note.id, namesakes[note.path] = match
        held = planner.held(note.id)
        note.kind = held.kind if isinstance(held, Character) and not note.ours else note.kind
        note.kind = "npc" if plan.choices.npc else note.kind
    links, headings, ties = Links(planner, notes, stubs), Headings(planner.info.rules), []
    for note in notes:
        note.take("placeholder", "cssclasses", *(["aliases"] if note.ours else []))
        with planner.attempting(note.id):
            if note.is_character:
                own_ties = [(note, *tie) for tie in take_ties(note)]
                if not note.ours and (note.kind == "npc" or not note.secret):
                    take_portrait(note, vault)
                plan_character(planner, note, links, headings, namesakes[note.path])
                ties += own_ties
            else:
                try:
                    plan_entry(planner, note, links, sessions.get(note.id))
                except Refusal as refusal:
                    raise Refusal(f"{note.file}: {refusal}") from refusal
            item = plan.items[note.id]
            item.note, item.hidden_by = filing.key_of(note), note.hidden_by
            plan.pictures += pictures_in(vault, *item.record.text_fields.values(), *(x for x, _ in item.deeds))
    for note, text, secret in ties:
        plan_tie(planner, note, text, links, secret=secret)
    _plan_maps_of_places(planner, notes)
    plan.folders += filing.folders()
    plan.remarks += [f"Left out, as templates: {some_of(filing.templates)}."] if filing.templates else []
    plan.remarks += vault.remarks


def _plan_stub(planner: Planner, note: Note) -> None:
    """A link that leads nowhere shows its name, and one that leads to a secret in the bin does not."""
    if note.hidden_by and not (planner.held(note.id) or planner.campaign.catalogue.resolve(Link(note.title))):
        item = planner.item_for(Entry.checked(id=note.id, kind="note", title=note.title, secret=True))
        item.record = item.record.but(binned=True)
        item.found.remarks.append("This is only the name of a secret. It goes to the bin, so links stay veiled.")


def _recognise(planner: Planner, notes: Sequence[Note]) -> None:
    """A note without an id is known by its path, or after a move by its title. It stays what it became before."""
    claimed, campaign = {note.id for note in notes}, planner.campaign
    people = {note.title for note in notes if note.is_character}
    for note in (note for note in notes if not note.ours):
        if held := planner.held(note.id):
            note.kind = held.kind
            continue
        summary = None if note.is_character or note.has_id else campaign.catalogue.resolve(Link(note.title))
        if not summary or summary.id in claimed or summary.binned:
            continue
        if summary.is_character:
            if note.title not in people and match_notes(planner, [note]) == [(summary.id, "")]:
                note.kind = summary.kind
        elif campaign.entry(summary.id).imported:
            note.id, note.kind = summary.id, summary.kind
            claimed.add(summary.id)


def _plan_maps_of_places(planner: Planner, notes: Sequence[Note]) -> None:
    places = {note.path: note.id for note in notes if note.kind == "place"}
    for note in notes:
        if note.part_of in places and (item := planner.plan.items.get(note.id)) and item.was is None:
            key = id_from(f"{note.id}{SHOWS}")
            planner.plan.ties.append(Relation(id=key, source=note.id, role=SHOWS, target=places[note.part_of]))
