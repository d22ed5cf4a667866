"""Reading character files into checked views. No database code is loaded for this."""

import base64
import json
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from panthan import files
from panthan.errors import Refusal
from panthan.exchange import sheet_files, typed_json
from panthan.exchange.typed_text import Decoder
from panthan.model import gear
from panthan.model import portrait as portraits
from panthan.model.character import ASPECTS, Character
from panthan.model.character_file import MOST_LINES, VERSION, CharacterFile, EmbeddedPicture, NamedBuild, NamedItem
from panthan.model.identity import id_from
from panthan.model.issuing import ISSUED
from panthan.model.news import News
from panthan.model.revisions import typed_mark
from panthan.model.views import CharacterView
from panthan.rules import creation
from panthan.rules.advancement import ratings_past_the_cap
from panthan.rules.creation import Build
from panthan.rules.honor import award_faults
from panthan.rules.items import MOST_HELD, Thing
from panthan.rules.ledger import Kind, Line
from panthan.rules.ruleset import Ruleset
from panthan.rules.words import fold, nearest

MOST_MEGABYTES = 50
MOST_CHARACTERS = 10_000
MOST_ITEMS = 50_000
_T = TypeVar("_T")


class _BadPicture(Refusal):
    """The character can come in without it."""


def read_characters(
    path: Path, rules: Ruleset, *, npc: bool = False, decoder: Decoder | None = None
) -> list[CharacterView]:
    """The characters in a character file or a sheet. Those that bring no rules are held to `rules`."""
    content = files.read_whole(path, MOST_MEGABYTES)
    try:
        if content.startswith(files.SQLITE_HEADER):
            raise Refusal("It is a campaign or another database, not a character file.")
        lists = entries_of(content, decoder or Decoder(), path.name)
        folder = None if sheet_files.is_pdf(content) else path.parent
        return [view for entries in lists for view in _views_of(entries, rules, folder, npc)]
    except Refusal as refusal:
        raise Refusal(*(f"{path.name}: {sentence}" for sentence in refusal.sentences)) from refusal


def parse_characters(content: bytes, rules: Ruleset, folder: Path | None, *, npc: bool = False) -> list[CharacterView]:
    (entries,) = _entries_in([content], Decoder(), "")
    return _views_of(entries, rules, folder, npc)


def entries_of(content: bytes, decoder: Decoder, name: str) -> list[list[Any]]:
    """For a character file, or each of those in a sheet, its characters as yet unchecked."""
    if not sheet_files.is_pdf(content):
        return _entries_in([content], decoder, name)
    attached = sheet_files.attached_files(content)
    lists = _entries_in([one.content for one in attached], decoder, name)
    for (first, *_), one in zip(lists, attached, strict=True):
        if one.news and isinstance(first, dict):
            first["news"] = one.news
    return lists


def _entries_in(contents: list[bytes], decoder: Decoder, name: str) -> list[list[Any]]:
    """The characters in each of these character files, as yet unchecked. The limits are for all of them together."""
    typed_json.check_size(*contents)
    documents = (typed_json.parse(decoder.decode(content, name)) for content in contents)
    lists = [document if isinstance(document, list) else [document] for document in documents]
    if not all(lists):
        raise Refusal("There is no character in it.")
    if sum(map(len, lists)) > MOST_CHARACTERS:
        raise Refusal(f"It has more than {MOST_CHARACTERS:,} characters, the most that Panthan reads at once.")
    held = (entry.get("items") for entries in lists for entry in entries if isinstance(entry, dict))
    if sum(len(items) for items in held if isinstance(items, list)) > MOST_ITEMS:
        raise Refusal(f"It has more than {MOST_ITEMS:,} items, the most that Panthan reads at once.")
    return lists


def _views_of(entries: list[Any], rules: Ruleset, folder: Path | None, npc: bool) -> list[CharacterView]:
    above = rules
    character_views: list[CharacterView] = []
    faults: list[str] = []
    twins: Counter[str] = Counter()
    for number, entry in enumerate(entries, 1):
        found: list[str] = []
        try:
            news, lost = _news_from(entry)
            form, unread = _form_of(entry, found)
            character_id = _id_of(form, twins)
            above = form.rules if isinstance(form.rules, Ruleset) else above if form.rules else rules
            view = _view_of(form.but(kind="npc") if npc else form, character_id, above, folder, unread)
            character_views.append(replace(view, news=news, unread=(*view.unread, *lost)) if news or lost else view)
        except Refusal as refusal:
            found += refusal.sentences
        faults += [f"Character {number}: {words}" if len(entries) > 1 else words for words in found]
        if len(faults) > 100:
            break
    if faults:
        raise Refusal(*faults[:100])
    return character_views


def _news_from(entry: object) -> tuple[News | None, list[str]]:
    """Takes it out of the entry. If it cannot be read there is a sentence, and the character comes in without it."""
    if not isinstance(entry, dict) or (given := entry.pop("news", None)) is None:
        return None, []
    try:
        return (News.model_validate_json(given) if isinstance(given, bytes) else News.model_validate(given)), []
    except ValueError:
        return None, ["The campaign’s news cannot be read."]


def _form_of(entry: object, faults: list[str]) -> tuple[CharacterFile, list[str]]:
    """With a sentence for each line of the ledger that had to be left out."""
    if not isinstance(entry, dict):
        raise Refusal("A character is a list of names and values, in { }.")
    if isinstance(version := entry.get("version"), int) and version > VERSION:
        raise Refusal("It is from a newer Panthan. Update the program to open it.")
    if not {"name", "format"} & set(map(fold, entry)):
        raise Refusal("It has no “name”, so it is not a character.")
    entry.pop("$schema", None)
    fields = _with_known_keys(entry, tuple(CharacterFile.model_fields), "a character file", faults)
    if isinstance(fields.get("aspects"), dict):
        fields["aspects"] = _with_known_keys(fields["aspects"], ASPECTS, "the aspects", faults)
    for name in ("gear", "description", "gm_notes"):
        if isinstance(lines := fields.get(name), list) and all(isinstance(line, str) for line in lines):
            fields[name] = "\n".join(lines)
    for name in ("kind", "status"):
        if isinstance(fields.get(name), str):
            fields[name] = fold(fields[name])
    if isinstance(fields.get("items"), list) and len(fields["items"]) <= MOST_HELD:
        # Checked apart, or each fault would be told once for an item and once for a name.
        fields["items"] = [NamedItem.checked(**one) if isinstance(one, dict) else one for one in fields["items"]]
    if type(fields.get("id")) is int:
        fields["id"] = str(fields["id"])
    if isinstance(fields.get("skills"), dict):
        fields["skills"] = {name: rating for name, rating in fields["skills"].items() if rating not in (None, "")}
    unread: list[str] = []
    if isinstance(fields.get("ledger"), list) and len(fields["ledger"]) <= MOST_LINES:
        fields["ledger"] = _readable_lines(fields["ledger"], unread)
    return CharacterFile.checked(**fields), unread


def _readable_lines(given: list[Any], unread: list[str]) -> list[Line]:
    lines: dict[str, Line] = {}
    for number, fields in enumerate(given, 1):
        try:
            if not isinstance(fields, dict):
                raise Refusal("A line is a list of names and values, in { }.")
            line = Line.checked(**fields)
            if lines.setdefault(line.id, line) is not line:
                raise Refusal("An earlier line has the same id.")
        except Refusal as refusal:
            unread.append(f"Line {number} of the ledger cannot be read. {refusal.sentences[0]}")
    return list(lines.values())


def _with_known_keys(given: dict[str, Any], known: tuple[str, ...], what: str, faults: list[str]) -> dict[str, Any]:
    by_fold = {fold(name): name for name in known}
    for key in [key for key in given if fold(key) not in by_fold][:20]:
        about_honor = fold(key) in ("honor", "honour", "xp")
        hint = " The GM gives Honor after the import, by an adjustment." if about_honor else nearest(key, known)
        faults.append(f"“{key[:100]}” is not part of {what}.{hint}")
    times = Counter(map(fold, given))
    faults += [f"“{name}” is given twice. Keep one." for folded, name in by_fold.items() if times[folded] > 1]
    return {by_fold[fold(key)]: value for key, value in given.items() if fold(key) in by_fold and value is not None}


def _id_of(form: CharacterFile, twins: Counter[str]) -> str:
    """Without an id, the same content always gets the same one, so that importing it again changes nothing."""
    if form.id:
        return id_from(form.id)
    content = json.dumps(form.model_dump(mode="json", exclude_defaults=True), sort_keys=True)
    twins[content] += 1
    return id_from(f"{twins[content]}{content}")


def _view_of(
    form: CharacterFile, character_id: str, rules: Ruleset, folder: Path | None, unread: list[str]
) -> CharacterView:
    faults: list[str] = []
    build, draft = _build_of(form, rules, faults), form.draft and _build_of(form.draft, rules, faults)
    misread = bool(faults)
    notes = _by_key(form.skill_notes, rules.find_skill, faults)
    portrait, unsaid = None, set[str]()
    try:
        portrait = _portrait_of(form.portrait, folder)
    except _BadPicture as refusal:
        # Without its marks, the file says nothing about the portrait, and the one that the campaign has stays.
        unsaid, unread = {"portrait"}, [f"The portrait cannot be read. {refusal}", *unread]
    except Refusal as refusal:
        faults += refusal.sentences
    strange = {x.id: x.rating for x in form.ledger if x.rating and x.rating not in rules.rating_names and not x.removed}
    unread = [*unread, *(f"The ledger raises “{key}”, which these rules do not have." for key in strange.values())]
    same = ("name", "player", "kind", "status", "secret", "description", "gear", "gm_notes", "purse")
    character = Character.checked(
        items=_items_of(form, character_id, rules, faults),
        **{field: getattr(form, field) for field in same},
        id=character_id,
        ledger=[line for line in form.ledger if line.id not in strange],
        revisions={name: marks for name, marks in form.revisions.items() if name not in (ISSUED, *unsaid)},
        tags=form.tags,
        colour=form.colour or 0,
        aspects={key: text for key, text in form.aspects.items() if text},
        skill_notes=notes,
        portrait=portraits.picture_id(portrait) if portrait else None,
        build=build if form.finished else None,
        draft=draft if form.finished else build,
        built_under=(form.built_under or rules) if form.finished else None,
    )
    if form.finished:
        faults += _creation_faults(form, build, rules, misread)
    if faults:
        raise Refusal(*faults)
    marks = {name: typed_mark(value) for name, value in character.travelling.items()}
    edited = [name for name in {**marks, **form.fingerprints} if marks.get(name) != form.fingerprints.get(name)]
    if not form.fingerprints:
        # Merely leaving these out does not ask for a character to be revived, or made a player's.
        unsaid |= {name for name, usual in (("kind", "player"), ("status", "active")) if getattr(form, name) == usual}
    character = character.marked_as_typed(name for name in edited[:500] if name not in unsaid)
    # What could not be read must not pass for something that the GM took back.
    issued = "" if unread else "".join(form.revisions.get(ISSUED, ())[:1])
    return CharacterView(character, rules, portrait, issued=issued, unread=tuple(unread[:20]))


def _items_of(form: CharacterFile, character_id: str, rules: Ruleset, faults: list[str]) -> dict[str, Thing]:
    things: dict[str, Thing] = {}
    namesakes: Counter[str] = Counter()

    def skill_key(name: str) -> str:
        try:
            return rules.find_skill(name)
        except Refusal:
            # Panthan writes the key of a skill that an item has from other rules.
            if form.fingerprints:
                return name
            raise

    for item in form.items:
        name = item if isinstance(item, str) else item.name
        namesakes[name] += 1
        given = "" if isinstance(item, str) else item.id
        key = id_from(given if id_from(given) == given else f"{character_id}/{given or (name, namesakes[name])}")
        try:
            if not name:
                raise Refusal("An item needs a name.")
            if key in things or key == character_id:
                raise Refusal("Its id is used twice. Remove it.")
            if isinstance(item, str):
                things[key] = gear.thing_called(name, rules)
            else:
                fields = item.model_dump(exclude={"id"}) | {"skills": list(map(skill_key, item.skills))}
                things[key] = Thing.checked(**fields)
        except Refusal as refusal:
            faults += [f"The item “{name}”: {words}" for words in refusal.sentences]
    return things


def _by_key(named: Mapping[str, _T], find: Callable[[str], str], faults: list[str]) -> dict[str, _T]:
    keyed: dict[str, _T] = {}
    for name, value in list(named.items())[:500]:
        try:
            key = find(name)
        except Refusal as refusal:
            faults.extend(refusal.sentences)
            # Kept under a key that no rating has, so that it can still be counted against the budget.
            key = f"?{name}"
        if key in keyed:
            faults.append(f"“{name}” is given twice, under two spellings. Keep one.")
        keyed[key] = value
    return keyed


def _build_of(named: NamedBuild, rules: Ruleset, faults: list[str]) -> Build:
    ratings = _by_key(named.attributes, rules.find_attribute, faults) | _by_key(named.skills, rules.find_skill, faults)
    if not named.attributes:
        # Someone from another game, with nothing but a name and some text. A player character fails the budget.
        ratings = {**creation.blank_build(rules).ratings, **ratings}
    build = Build(ratings=ratings)
    try:
        if named.occupation:
            occupation, title = rules.find_occupation(named.occupation)
            return build.but(occupation=occupation.key, title=title)
    except Refusal as refusal:
        faults.extend(refusal.sentences)
    return build


def _creation_faults(form: CharacterFile, build: Build, rules: Ruleset, misread: bool) -> list[str]:
    problems = creation.problems(build, form.built_under or rules, npc=form.kind == "npc")
    if misread:
        # A misspelt name has been reported. That the build falls short without it would only mislead.
        unknown = {key[1:] for key in build.ratings if key.startswith("?")}
        spoilt = {"occupation"} if form.occupation else set()
        spoilt |= {"skills", "points", "add"} if unknown & form.skills.keys() else set()
        spoilt |= {"attributes", "add"} if unknown & form.attributes.keys() else set()
        problems = [problem for problem in problems if problem.fixes[0].step not in spoilt]
    return [*([] if form.name else ["The character needs a name."]), *(problem.sentence for problem in problems)]


def ledger_faults(character: Character, rules: Ruleset) -> dict[str, set[str]]:
    """What the rules have against a ledger, with the ids of the lines concerned.

    Overspent advances are not among these: a GM's correction can bring that about, and the character shows it.
    """
    if character.built_under != rules:
        # Awards and caps may have been other when those lines were written.
        return {}
    standing, cap, faults = character.standing(rules), rules.cap(character.npc), dict[str, set[str]]()
    awards = defaultdict[object, list[Line]](list)
    for line in standing.lines:
        if line.kind is Kind.AWARD:
            awards[line.session_id, line.session].append(line)
    for lines in awards.values():
        faults |= {words: {line.id for line in lines} for words in award_faults(character.called, (), lines, rules)}
    for key in ratings_past_the_cap(standing, npc=character.npc):
        words = f"The ledger takes {rules.rating_names[key]} to {standing.rating(key)}, past the cap of {cap}."
        faults[words] = {line.id for line in standing.lines if line.rating == key}
    return faults


def _portrait_of(source: EmbeddedPicture | str | None, folder: Path | None) -> bytes | None:
    if not source:
        return None
    if isinstance(source, EmbeddedPicture):
        try:
            content = base64.b64decode(source.base64)
        except ValueError as error:
            raise _BadPicture("It is damaged.") from error
    elif folder is None:
        raise Refusal("The portrait is a path, and this file can only hold the picture itself.")
    else:
        content = files.read_whole(files.inside(folder, source), portraits.MOST_MEGABYTES)
    try:
        return portraits.make_portrait(content)
    except Refusal as refusal:
        raise _BadPicture(*refusal.sentences) from refusal
