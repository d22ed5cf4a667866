"""Planning the notes that are entries, and merging each with the entry that it became before."""

from panthan.errors import Refusal
from panthan.exchange import plan
from panthan.exchange.planning import Planner
from panthan.exchange.vaults.detail_plans import plan_details
from panthan.exchange.vaults.linking import Links, will_be_secret
from panthan.exchange.vaults.note import Note
from panthan.model.entry import MOST_TAGS, Entry, read_tags
from panthan.model.findings import excerpts
from panthan.model.kinds.item import Item
from panthan.model.links import LINK, links_in
from panthan.model.revisions import MEANT_SECRET, typed_mark
from panthan.model.secrecy import is_shown
from panthan.model.session import Session
from panthan.rules.words import day_words, listed
from panthan.store.reader import Audience

_FIELDS = {"title": "Title", "body": "Text", "gm_notes": "GM’s notes"}


def _fields_of(entry: Entry) -> dict[str, str]:
    """What is merged field by field, with the words for each."""
    return _FIELDS | {name: entry.details.title_of(name) for name, _ in entry.details}


def _mark(entry: Entry, field: str) -> str:
    return typed_mark((field, entry.text(field).strip()))


def marks_of(entry: Entry) -> list[str]:
    return [_mark(entry, field) for field in _fields_of(entry)]


def plan_entry(planner: Planner, note: Note, links: Links, session: Session | None) -> None:
    """`session` is a new one, or one that gains a date."""
    planner.tick()
    known, held = " ".join(note.take("fingerprint")).split(), planner.held(note.id)
    if not isinstance(held, Entry | None):
        raise Refusal(f"That is the id of the character {held.called}.")
    deeds, present = _take_deeds_and_company(note, links) if note.kind == "session" else ([], [])
    secret = will_be_secret(planner, note)
    if withheld := bool(held and note.secret and note.body and not (secret or note.ours or held.body)):
        note.withhold()
    details, tags = plan_details(planner, note, links), note.take_tags()
    rest = [f"{name}: {', '.join(values)}" for name, values in note.front.values() if any(values)]
    notes = links.mended("\n\n".join(filter(None, (note.notes, "\n".join(rest)))), note)
    texts = {"title": note.title, "body": links.mended(note.body, note), "gm_notes": notes}
    theirs = Entry.checked(id=note.id, kind=note.kind, tags=tags, secret=secret, details=details, **texts)
    own_mark = [*([MEANT_SECRET] if note.hidden_by else []), note.mark] if note.mark else []
    item = planner.item_for(held or theirs.but(imported=[*marks_of(theirs), *own_mark]))
    if held is None:
        item.session, item.deeds = session and session.but(present=present), deeds if session else []
        return
    if session and session.date:
        item.session = session
        item.found.changes.append(f"Dated {day_words(session.date)}")
    if note.mark not in held.imported:
        merged = _merged(planner, item, theirs, known)
        item.record = merged.but(imported=(*merged.imported[-100:], *own_mark)) if own_mark else merged
        item.withheld = withheld
        if withheld and item.fate != "skipped":
            item.found.remarks.append("Players know of this entry, so the note’s text goes to the GM’s notes.")


def _take_deeds_and_company(note: Note, links: Links) -> tuple[list[tuple[str, bool]], list[str]]:
    deeds = [
        (links.mended(text, note), secret)
        for secret in (False, True)
        for text in note.take("secretdeeds" if secret else "deeds")
        if text.strip()
    ]
    there = note.take("present") if all(map(LINK.search, note.values("present"))) else []
    present = (links.note_for(link, note) for link in links_in(" ".join(there)))
    return deeds, [one.id for one in present if one and one.is_character]


def _merged(planner: Planner, item: plan.Item, theirs: Entry, known: list[str]) -> Entry:
    """`known` are the marks of what was exported."""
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
    tags = read_tags((*ours.tags, *theirs.tags))[:MOST_TAGS]
    result = result.but(secret=ours.secret or theirs.secret, tags=tags)
    item.found.changes += ["Made secret"] if result.secret != ours.secret else []
    item.found.changes += ["More tags"] if result.tags != ours.tags else []
    return result


def _in_words(planner: Planner, entry: Entry, field: str) -> str:
    if isinstance(entry.details, Item) and field == "skills":
        return listed(planner.info.rules.rating_names.get(key, key) for key in entry.details.skills)
    holder = planner.held(entry.text(field)) if field == "holder" else None
    return holder.called if holder else entry.text(field)
