"""Planning what an entry has by its kind: its details, an item's holder, a map's pins, an adventure's scenes."""

import re

from panthan.errors import Refusal
from panthan.exchange.planning import Planner
from panthan.exchange.vaults import map_notes
from panthan.exchange.vaults.linking import Links
from panthan.exchange.vaults.note import Note
from panthan.model.entry import Entry
from panthan.model.holding import THE_PARTY
from panthan.model.identity import id_from
from panthan.model.kind import Placed
from panthan.model.kinds import kind_of
from panthan.model.kinds.item import PARTY, Item
from panthan.model.kinds.map import MOST_PINS, PINNED_KINDS, PINS, Map
from panthan.model.links import Link, links_in
from panthan.model.portrait import picture_id
from panthan.model.relation import Relation
from panthan.rules.words import fold


def plan_details(planner: Planner, note: Note, links: Links) -> dict[str, object]:
    """Returns its details, and adds its relations to the plan."""
    of_a_map = _plan_map(planner, note, links) if note.kind == "map" else {}
    _plan_parts(planner, note, links)
    of_an_item = _holder_and_skills(planner, note, links) if note.kind == "item" else {}
    return _details(note, links) | of_an_item | of_a_map


def _details(note: Note, links: Links) -> dict[str, object]:
    """The properties that its kind has as details."""
    details: dict[str, object] = {}
    for name, usual in kind_of(note.kind).details():
        if isinstance(usual, bool):
            details[name] = note.take_flag(fold(name))
        elif name == "day":
            # One that is no number, such as "Friday", stays a property, and so goes to the GM's notes.
            if re.fullmatch("-?[0-9]{1,9}", note.said(name)):
                details[name] = "".join(note.take(name))
        elif values := [links.mended(value, note) for value in note.take(fold(name))]:
            details[name] = values if isinstance(usual, tuple) else ", ".join(values)
    return details


def _holder_and_skills(planner: Planner, note: Note, links: Links) -> dict[str, object]:
    """Of an item, with its numbers. What cannot be read stays a property, and so goes to the GM's notes."""
    details: dict[str, object] = {}
    said = {name: note.front.pop(name) for name in ("holder", "skills", "quantity", "dice") if name in note.front}
    for name, (spelt, values) in said.items():
        try:
            if name == "holder":
                value: object = _holder(planner, " ".join(values), note, links)
            elif name == "skills":
                typed = (one.strip() for text in values for one in text.split(","))
                value = [planner.info.rules.find_skill(one) for one in typed if one]
            else:
                value = "".join(values)
            details[name] = getattr(Item.checked(**{name: value}), name)
        except Refusal:
            note.front[f"unread {name}"] = spelt, values
    return details


def _holder(planner: Planner, said: str, note: Note, links: Links) -> str:
    if fold(said) in ("", PARTY, fold(THE_PARTY.title)):
        return PARTY if fold(said) else ""
    link = next(iter(links_in(said)), Link(said))
    holder = links.note_for(link, note) or planner.campaign.catalogue.resolve(link)
    if holder is None or holder.kind not in ("player", "npc", "place"):
        raise Refusal(f"{said} can hold nothing.")
    return holder.id


def _plan_map(planner: Planner, note: Note, links: Links) -> dict[str, object]:
    """Returns its details. One that is here already keeps its picture, and its pins stay where they are."""
    pinned = {one.target for one in planner.campaign.catalogue.relations(note.id) if one.role == PINS}
    for hidden in (True, False):
        for line in note.take(fold(map_notes.PIN_PROPERTIES[hidden])):
            written = map_notes.read_pin(line)
            target = written and links.note_for(written.link, note)
            if target and target.id in pinned:
                continue
            if not (written and target and target.kind in PINNED_KINDS and "placeholder" not in target.front):
                why = "is not like “[[Korad]] at 0.25, 0.5”, with a place, a person or an item of this vault"
                planner.plan.remarks.append(f"{note.file}: The pin “{line[:80]}” {why}. It is left out.")
                continue
            pinned.add(target.id)
            if len(pinned) > MOST_PINS:
                raise Refusal(f"A map holds at most {MOST_PINS:,} pins.")
            key = id_from(f"{note.id}{PINS}{target.id}")
            pin = Relation(id=key, source=note.id, role=PINS, target=target.id, data=written.pin, secret=hidden)
            planner.plan.ties.append(pin)
    details, held = map_notes.read_details(_details(note, links)), planner.held(note.id)
    if isinstance(held, Entry) and isinstance(held.details, Map):
        return details | held.details.model_dump(include={"picture", "drawing", "width", "height"})
    if ground := note.ground:
        planner.plan.pictures.append(packed := ground.packed())
        details |= {"picture": picture_id(packed), "drawing": "", "width": ground.width, "height": ground.height}
    return details


def _plan_parts(planner: Planner, note: Note, links: Links) -> None:
    """A property that is named for a role of its kind lists the targets, in order."""
    if not (roles := kind_of(note.kind).roles):
        return
    held = {(one.role, one.target): one for one in planner.campaign.catalogue.relations(note.id)}
    for role, details in roles.items():
        parts = (links.note_for(link, note) for link in links_in(" ".join(note.take(fold(role)))))
        for order, part in enumerate(filter(None, parts)):
            if (role, part.id) not in held and "placeholder" not in part.front and part is not note:
                key, data = id_from(f"{note.id}{role}{part.id}"), details.made_from(Placed(order=order))
                planner.plan.ties.append(Relation(id=key, source=note.id, role=role, target=part.id, data=data))
