"""Planning the import of a vault: what each note becomes, and where its links lead."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import replace

from panthan.campaign.campaign_info import require_gm
from panthan.errors import Refusal
from panthan.exchange import cells, map_notes, obsidian
from panthan.exchange.columns import Headings
from panthan.exchange.planning import Planner
from panthan.exchange.row_plans import match_rows, plan_row
from panthan.exchange.rows import Cell, Row, read_row
from panthan.exchange.vault_reading import Finder, Note, Vault
from panthan.model.character import Character
from panthan.model.entry import MOST_TAGS, Entry, read_tags
from panthan.model.findings import excerpts
from panthan.model.gear import money_words
from panthan.model.holding import THE_PARTY
from panthan.model.identity import id_from
from panthan.model.kind import Placed
from panthan.model.kinds import kind_of
from panthan.model.kinds.item import PARTY, Item
from panthan.model.kinds.map import MOST_PINS, PINNED_KINDS, PINS, Map
from panthan.model.links import LINK, MARK_LENGTH, Link, key_of, link_of, linkable, links_in, rewritten
from panthan.model.markdown.parser import with_bars_escaped
from panthan.model.markdown.source import Reference, with_references_rewritten
from panthan.model.portrait import ADDRESS, picture_id
from panthan.model.relation import Relation, Tie
from panthan.model.revisions import typed_mark
from panthan.model.secrecy import is_shown
from panthan.model.session import Session, State
from panthan.model.summary import tied_kinds
from panthan.rules.values import LAST_SESSION
from panthan.rules.words import fold, listed
from panthan.store.reader import Audience

_OWN_HEADING = re.compile(r"\[\[#(?P<heading>[^\[\]|\n]{1,400}?)(?:\\?\|(?P<alias>[^\[\]\n]{1,400}))?\]\]")
_FIELDS = {"title": "Title", "body": "Text", "gm_notes": "GM’s notes"}


_SECRET = ("secret", "hidden", "private")


def _fields_of(entry: Entry) -> dict[str, str]:
    """What is merged field by field, with the words for each."""
    return _FIELDS | {name: entry.details.title_of(name) for name, _ in entry.details}


def _mark(entry: Entry, field: str) -> str:
    return typed_mark((field, entry.text(field).strip()))


def marks_of(entry: Entry) -> list[str]:
    return [_mark(entry, field) for field in _fields_of(entry)]


def _says_secret(note: Note) -> bool:
    return _flag(replace(note, front=dict(note.front)), *_SECRET)


def _flag(note: Note, *names: str) -> bool:
    """A property that says more than yes or no stays, and so goes to the GM's notes."""
    plain = [name for name in names if all(map(cells.is_truth, note.front.get(name, ("", []))[1]))]
    return any(map(cells.read_truth, note.take(*plain)))


def _is_held_secret(planner: Planner, note: Note) -> bool:
    return (held := planner.held(note.id)) is not None and held.secret


class _Links:
    """A vault's links name files. Ours name titles, with a mark where a namesake is older."""

    def __init__(self, planner: Planner, notes: Sequence[Note], stubs: Sequence[Note]) -> None:
        self._catalogue, self._stubs = planner.campaign.catalogue, {stub.path for stub in stubs}
        self._held = planner.held
        self._notes = {note.path: note for note in (*notes, *stubs)}
        self._finder = Finder(list(self._notes))
        self._secret = {note.path for note in notes if _says_secret(note) or _is_held_secret(planner, note)}
        self._first = {key_of(note.title): note.id for note in reversed(notes)}
        self._aliases = {key_of(name): note for note in notes for name in note.front.get("aliases", ("", []))[1]}

    def note_for(self, link: Link, beside: Note) -> Note | None:
        path = self._finder.find(re.sub(r"(?i)\.md$", "", link.name.strip()), beside.path)
        return self._notes[path] if path else self._aliases.get(link.key)

    def mended(self, text: str, beside: Note) -> str:
        def to_itself(found: re.Match[str]) -> str:
            return Link(linkable(beside.title), "", found["heading"], "", found["alias"] or found["heading"]).typed

        text = with_references_rewritten(_OWN_HEADING.sub(to_itself, text), lambda one: self._as_link(one, beside))
        text = rewritten(text, lambda link: self._mended(link, beside))
        # That the export escaped the bars in a table is no edit.
        held = self._held(beside.id) if "\\|" in text else None
        typed = held.text_fields.values() if held else ()
        return next((own for own in typed if with_bars_escaped(own).strip() == text), text)

    def _as_link(self, reference: Reference, beside: Note) -> str | None:
        """[words](Note) as a [[link]], since only that can be veiled."""
        path, _, heading = reference.address.partition("#")
        link = Link(re.sub(r"(?i)\.md$", "", path) or beside.path, heading=heading, embedded=reference.embedded)
        known = self.note_for(link, beside) or self._catalogue.resolve(link)
        # One that is not written yet. In our own notes such words were typed here, and stay as they are.
        unwritten = not beside.ours and re.fullmatch(r"(?i)[^:]*\.md|[^:.]*", path) and not ADDRESS.fullmatch(path)
        if reference.is_link or not (reference.address and (known or unwritten) and LINK.fullmatch(link.typed)):
            return None
        if "[" in reference.label:
            # A link's other words can hold no picture.
            return f"{reference.label} {link.typed}"
        return link._replace(alias=reference.label).typed

    def _mended(self, link: Link, beside: Note) -> str | None:
        if (note := self.note_for(link, beside)) is None:
            return link._replace(name=link.name.rpartition("/")[2] or link.name).typed
        name, alias = linkable(note.title), link.alias
        if note.path in self._secret and not note.ours:
            # Its file's name and its aliases give a secret away as its title does, so players must not read them.
            known_as = {
                key_of(note.path.rpartition("/")[2]),
                *(key for key, one in self._aliases.items() if one is note),
            }
            link = link._replace(name=name)
            alias = "" if key_of(alias) in known_as else alias
        held = self._catalogue.resolve(Link(name))
        first = note.path in self._stubs or note.id == (
            held.id if held and not held.binned else self._first[key_of(name)]
        )
        spellings = {key_of(name), *([key_of(name.partition(":")[0])] if note.kind == "session" else [])}
        if alias and key_of(alias) in spellings and linkable(alias) == alias and link.key != key_of(name):
            name, alias = alias, ""
        elif link.key in spellings and linkable(link.name) == link.name:
            name = link.name
        elif self._aliases.get(link.key) is note:
            alias = alias or link.name
        return link._replace(name=name, mark="" if first else note.id[:MARK_LENGTH], alias=alias).typed


def plan_vault(planner: Planner, vault: Vault) -> None:
    require_gm(planner.campaign)
    # Planning uses properties up, and is done again at each answer.
    copies = [replace(note, front=dict(note.front)) for note in vault.notes]
    stubs, notes = list[Note](), list[Note]()
    for note in copies:
        if "placeholder" not in note.front or note.body or note.notes:
            notes.append(note)
        else:
            stubs.append(note)
            if _says_secret(note) and not (planner.held(note.id) or _is_named(planner, note)):
                # A link that leads nowhere shows its name, and one that leads to a secret in the bin does not.
                item = planner.item_for(Entry.checked(id=note.id, kind="note", title=note.title, secret=True))
                item.record = item.record.but(binned=True)
                item.found.remarks.append(
                    "This is only the name of a secret. It goes to the bin, so links stay veiled."
                )
    _recognise_moved(planner, notes)
    sessions = _sessions(planner, notes)
    people = [note for note in notes if note.kind in ("player", "npc")]
    named = [
        Row(f"{note.path}.md", False, {"name": note.title} | ({"id": note.id} if note.ours else {})) for note in people
    ]
    namesakes = {}
    for note, match in zip(people, match_rows(planner, named), strict=True):
        note.id, namesakes[note.path] = match
    links, headings, ties = _Links(planner, notes, stubs), Headings(planner.info.rules), []
    for note in notes:
        note.take("placeholder", "cssclasses", *(["aliases"] if note.ours else []))
        if note.kind in ("player", "npc"):
            ties += [
                (note, text, secret)
                for secret in (False, True)
                for text in note.take("secretties" if secret else "ties")
            ]
            purse = "".join(note.front.get("purse", ("", []))[1])
            purse = "".join(note.take("purse")) if re.fullmatch("[0-9]{0,9}", purse) else ""
            plan_row(planner, _row(planner, note, links, headings), note.id, namesakes[note.path])
            if purse:
                _plan_purse(planner, note.id, int(purse))
        else:
            try:
                _plan_entry(planner, note, links, sessions.get(note.id))
            except Refusal as refusal:
                raise Refusal(f"{note.path}.md: {refusal}") from refusal
    for note, text, secret in ties:
        _plan_tie(planner, note, text, links, secret=secret)
    planner.plan.pictures += vault.pictures.values()
    planner.plan.remarks += vault.remarks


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


def _is_named(planner: Planner, note: Note) -> bool:
    return planner.campaign.catalogue.resolve(Link(note.title)) is not None


def _recognise_moved(planner: Planner, notes: Sequence[Note]) -> None:
    """A note without an id is known by its path. After a move it is known by its title, if that came from a vault."""
    claimed = {note.id for note in notes}
    for note in notes:
        summary = None if note.ours or planner.held(note.id) else planner.campaign.catalogue.resolve(Link(note.title))
        entry = summary and summary.id not in claimed and planner.campaign.find_entry(summary.id)
        if entry and entry.imported and not entry.binned and note.kind not in ("player", "npc"):
            note.id = entry.id
            claimed.add(entry.id)


def _sessions(planner: Planner, notes: Sequence[Note]) -> dict[str, Session]:
    """The new ones. A note that has no number, or the number of another session with a text, is just a note."""
    made: dict[int, Session] = {}
    for note in (note for note in notes if note.kind == "session"):
        if held := planner.campaign.find_session(note.id):
            note.title = held.called
            note.take("session", "state", "present", "deeds", "secretdeeds", "date")
            continue
        titled = re.match(r"(?i)(?:session\W{0,3})?(\d{1,5})(?!\d|[-./]\d)\W*(.*)", note.title)
        said = "".join(note.front.get("session", ("", []))[1])
        number = int(said) if said.isdecimal() and len(said) < 6 else int(titled[1]) if titled else None
        held = None if number is None else planner.campaign.session_numbered(number)
        entry = held and planner.campaign.entry(held.id)
        if (
            number is None
            or number in made
            or planner.held(note.id)
            or (entry and (entry.body or entry.gm_notes) and not entry.imported)
        ):
            note.kind = "note"
        elif held:
            note.id, note.title = held.id, held.called
            note.take("session", "state")
        else:
            state = (
                State.PLANNED if fold("".join(note.take("session", "state"))).endswith("planned") else State.FINISHED
            )
            date, title = note.take_date() or datetime.date.today(), titled[2] if titled else note.title
            made[number] = Session.checked(
                id=note.id, number=min(number, LAST_SESSION), date=date, state=state, title=title
            )
            note.title = made[number].called
            if "date" in note.front:
                planner.plan.remarks.append(f"{note.path}.md: Its date is not like 2026-01-31, so it is dated today.")
    return {session.id: session for session in made.values()}


def _tags(note: Note) -> list[str]:
    said = note.take("tags", "tag")
    inline = [] if note.ours else obsidian.tags_in(f"{note.body}\n{note.notes}")
    spelt = {obsidian.as_tag(tag): tag for tag in note.take("tagsastyped")}
    return read_tags(spelt.get(tag, tag) for tag in (*(x for one in said for x in re.split(r",|\s+#", one)), *inline))[
        :MOST_TAGS
    ]


def _row(planner: Planner, note: Note, links: _Links, headings: Headings) -> Row:
    where = f"{note.path}.md"
    secret, tags = _flag(note, *_SECRET), _tags(note)
    texts = {"name": note.title, "description": note.body, "gm_notes": note.notes, "tags": ", ".join(tags)}
    given = [
        Cell(where, "", meaning, text if meaning in ("name", "tags") else links.mended(text, note))
        for meaning, text in texts.items()
    ]
    for name, values in note.front.values():
        text = links.mended(", ".join(values), note)
        meaning = headings.guess(name, [text])
        given.append(
            Cell(f"{where}, “{name[:40]}”", name, "extra" if meaning in ("name", "id", "kind") else meaning, text)
        )
    row = read_row(where, given, planner.info.rules, npc=note.kind == "npc" or planner.plan.choices.npc)
    row.secret, row.portrait = secret or row.secret, note.portrait
    return row


def _details(note: Note, links: _Links) -> dict[str, object]:
    """The properties that its kind has as details."""
    details: dict[str, object] = {}
    for name, usual in kind_of(note.kind).details():
        if isinstance(usual, bool):
            details[name] = _flag(note, fold(name))
        elif name == "day":
            # One that is no number, such as "Friday", stays a property, and so goes to the GM's notes.
            if re.fullmatch("-?[0-9]{1,9}", "".join(note.front.get(name, ("", []))[1])):
                details[name] = "".join(note.take(name))
        elif values := [links.mended(value, note) for value in note.take(fold(name))]:
            details[name] = values if isinstance(usual, tuple) else ", ".join(values)
    return details


def _holder_and_skills(planner: Planner, note: Note, links: _Links) -> dict[str, object]:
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


def _holder(planner: Planner, said: str, note: Note, links: _Links) -> str:
    if fold(said) in ("", PARTY, fold(THE_PARTY.title)):
        return PARTY if fold(said) else ""
    link = next(iter(links_in(said)), Link(said))
    holder = links.note_for(link, note) or planner.campaign.catalogue.resolve(link)
    if holder is None or holder.kind not in ("player", "npc", "place"):
        raise Refusal(f"{said} can hold nothing.")
    return holder.id


def _plan_map(planner: Planner, note: Note, links: _Links) -> dict[str, object]:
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
                planner.plan.remarks.append(f"{note.path}.md: The pin “{line[:80]}” {why}. It is left out.")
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


def _plan_parts(planner: Planner, note: Note, links: _Links) -> None:
    """A property that is named for a role of its kind lists the targets, in order."""
    held = {(one.role, one.target): one for one in planner.campaign.catalogue.relations(note.id)}
    for role, details in kind_of(note.kind).roles.items():
        parts = (links.note_for(link, note) for link in links_in(" ".join(note.take(fold(role)))))
        for order, part in enumerate(filter(None, parts)):
            if (role, part.id) not in held and "placeholder" not in part.front and part is not note:
                key, data = id_from(f"{note.id}{role}{part.id}"), details.made_from(Placed(order=order))
                planner.plan.ties.append(Relation(id=key, source=note.id, role=role, target=part.id, data=data))


def _plan_entry(planner: Planner, note: Note, links: _Links, session: Session | None) -> None:
    planner.tick()
    known, held = " ".join(note.take("fingerprint")).split(), planner.held(note.id)
    deeds = (
        [(text, secret) for secret in (False, True) for text in note.take("secretdeeds" if secret else "deeds")]
        if session
        else []
    )
    there = note.front.get("present", ("", []))[1]
    there = note.take("present") if session and all(map(LINK.search, there)) else []
    present = [links.note_for(link, note) for link in links_in(" ".join(there))] if session else []
    of_a_map = _plan_map(planner, note, links) if note.kind == "map" else {}
    _plan_parts(planner, note, links)
    of_an_item = _holder_and_skills(planner, note, links) if note.kind == "item" else {}
    flags = {"secret": _flag(note, *_SECRET), "details": _details(note, links) | of_an_item | of_a_map}
    tags, rest = _tags(note), [f"{name}: {', '.join(values)}" for name, values in note.front.values() if values]
    notes = links.mended("\n\n".join(filter(None, (note.notes, "\n".join(rest)))), note)
    texts = {"title": note.title, "body": links.mended(note.body, note), "gm_notes": notes}
    theirs = Entry.checked(id=note.id, kind=note.kind, tags=tags, **flags, **texts)
    if not isinstance(held, Entry | None):
        raise Refusal(f"That is the id of the character {held.called}.")
    item = planner.item_for(held or theirs.but(imported=marks_of(theirs)))
    if session:
        item.session = session.but(present=[one.id for one in present if one and one.kind in ("player", "npc")])
        item.deeds = [(links.mended(text, note), secret) for text, secret in deeds]
    if held is None:
        return
    ours = item.record
    assert isinstance(ours, Entry)
    # A players' vault has the texts with their veils.
    shown = planner.campaign.seen_by(Audience.PLAYERS).entry(ours.id) or ours
    result, known = ours, [*known, *ours.imported]
    for name, label in (_fields_of(ours) if ours.kind == theirs.kind else _FIELDS).items():
        mark, own = _mark(theirs, name), [_mark(ours, name), *([_mark(shown, name)] if is_shown(ours, name) else [])]
        if (
            mark in known
            or mark in own
            or not (theirs.text(name) or name == "body")
            or (name == "title" and ours.kind == "session")
        ):
            continue
        old, new = excerpts(*(_in_words(planner, one, name) for one in (ours, theirs)))
        untouched = not ours.text(name) or not set(own).isdisjoint(known)
        side = "theirs" if untouched else item.found.ask(f"{ours.id}/{name}", label, old, new)
        if side == "theirs":
            if name in _FIELDS:
                result = result.with_text(name, theirs.text(name))
            else:
                result = result.but(details=result.details.but(**{name: getattr(theirs.details, name)}))
            item.found.changes.append(f"{label}: {old} → {new}")
        result = result.but(imported=(*result.imported[-100:], mark)) if side else result
    item.record = result.but(secret=ours.secret or theirs.secret, tags=read_tags((*ours.tags, *tags))[:MOST_TAGS])
    item.found.changes += (["Made secret"] if theirs.secret > ours.secret else []) + (
        ["More tags"] if item.record.tags != ours.tags else []
    )


def _in_words(planner: Planner, entry: Entry, field: str) -> str:
    if isinstance(entry.details, Item) and field == "skills":
        return listed(planner.info.rules.rating_names.get(key, key) for key in entry.details.skills)
    holder = planner.held(entry.text(field)) if field == "holder" else None
    return holder.called if holder else entry.text(field)


def _plan_tie(planner: Planner, note: Note, text: str, links: _Links, *, secret: bool) -> None:
    """Its last link is its target."""
    found = next(reversed(list(LINK.finditer(text))), None)
    target = found and links.note_for(link_of(found), note)
    label = links.mended(text[: found.start()] + text[found.end() :], note).strip()[:200] if found else ""
    if not (
        target and label and target.kind in tied_kinds() and target.id in planner.plan.items and target is not note
    ):
        planner.plan.remarks.append(
            f"{note.path}.md: The tie “{text[:80]}” leads to nobody in this vault, and is left out."
        )
    elif not any(
        (tie.source, tie.label, tie.target) == (note.id, label, target.id)
        for tie in planner.campaign.catalogue.relations(note.id)
    ):
        key, data = id_from(f"{note.id}{label}{target.id}"), Tie.checked(label=label)
        planner.plan.ties.append(Relation(id=key, source=note.id, target=target.id, data=data, secret=secret))
