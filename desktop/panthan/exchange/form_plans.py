"""Planning the import of filled forms. One that comes again changes only what the player has changed on it."""

from collections.abc import Sequence
from typing import Literal

from panthan.campaign.building import still_to_do
from panthan.campaign.ledger import new_line
from panthan.campaign.outfitting import kit_of
from panthan.exchange.form_matching import Match, best_match, files_of, last_said, noting
from panthan.exchange.forms import Form
from panthan.exchange.planning import Planner
from panthan.model.character import Character
from panthan.model.findings import Findings
from panthan.model.identity import id_from
from panthan.model.issuing import Meeting
from panthan.model.merging import build_words, merged_fields
from panthan.model.revisions import revised
from panthan.rules.creation import Build, title_of
from panthan.rules.ledger import Kind
from panthan.rules.ruleset import Ruleset
from panthan.rules.words import caseless


def plan_forms(planner: Planner, forms: Sequence[Form]) -> None:
    if not forms:
        return
    kind: Literal["player", "npc"] = "npc" if planner.plan.choices.npc else "player"
    known = {character.id: character for character in planner.campaign.characters(kind)}
    names = {caseless(form.texts["name"]) for form in forms}
    # Of two copies of one form, the later has the last word.
    outgrown = {save for form in forms for save in form.filled.saves[:-1]}
    for form in sorted(forms, key=lambda form: (form.filled.saves[-1] not in outgrown, form.written)):
        planner.tick()
        key = form.draft.id
        match, fitting = best_match(form, known.values(), names)
        guessed = Match.NONE < match < Match.SAME_ANSWERS
        held = fitting[0] if len(fitting) == 1 and not (guessed and key in planner.plan.choices.apart) else None
        # They may be in the bin, or have become an NPC.
        if isinstance(same := planner.held(key), Character):
            held, guessed = (held, False) if match is Match.SAME_FILE and held else (same, False)
        rules = planner.campaign.rules(held)
        new = form.draft.but(kind=kind, own_rules=rules if planner.info.personal else None)
        item = planner.item_for(held or planner.coloured(new))
        assert isinstance(item.record, Character)
        found = item.found
        item.namesake = key if guessed and len(fitting) == 1 and (item.was or not held) else ""
        if item.was is None:
            # Two copies of one form came together, and what was said of the first is out of date.
            found.remarks.clear()
        if held is None:
            texts = (field for field, text in form.texts.items() if text)
            item.record = noting(_finished(item.record.marked_as_typed(texts), form, rules), form)
            if len(fitting) > 1:
                found.remarks.append(f"This could be any of {len(fitting)} characters here, so it comes in as another.")
        elif form.filled.saves[-1] in files_of(held)[:-1]:
            found.remarks.append("A later copy of this form has come already, so this one changes nothing.")
            continue
        elif form.filled.saves[-1] not in files_of(held):
            if guessed and match is Match.RENAMED:
                found.remarks.append(f"Taken for {held.called}, whose form this is under another name.")
            elif guessed and not files_of(held):
                found.remarks.append("Taken for the character of this name.")
            item.record = _updated(item.record, form, rules, found)
        known[item.record.id] = item.record
        found.remarks += [*form.filled.remarks, *form.faults]
        if not item.record.finished:
            tasks = [problem.sentence for problem in still_to_do(item.record, rules)]
            found.remarks.append(" ".join(["Still a draft." if item.was else "Comes in as a draft.", *tasks]))


def _finished(character: Character, form: Form, rules: Ruleset) -> Character:
    """If nothing stands in the way."""
    if form.faults or still_to_do(character, rules):
        return character
    if rules.creation.starting_honor and not character.live_lines:
        character = character.with_line(new_line(character, None, Kind.START, rules.creation.starting_honor))
    # As in the builder. Without a weapon they would fight with a die less than their sheet says.
    for thing in () if character.items else kit_of(character, rules):
        character = character.with_item(id_from(f"{character.id}{thing.name}"), thing.but(secret=character.secret))
    return character.with_field("build", character.draft).but(draft=None, built_under=rules)


def _updated(ours: Character, form: Form, rules: Ruleset, found: Findings) -> Character:
    result = _with_texts(ours, form, rules, found)
    if last_said(ours, "build", form.build) or not _differences(ours.live_build, form.build, rules):
        settled = True
    else:
        result, settled = (_with_build if ours.finished else _with_draft)(result, form, rules, found)
    if not ours.finished and result.draft == form.build and (result := _finished(result, form, rules)).finished:
        found.changes.append("The build is legal, and is finished")
    return noting(result, form, with_build=settled)


def _with_texts(ours: Character, form: Form, rules: Ruleset, found: Findings) -> Character:
    theirs, marks = ours, dict(ours.revisions)
    for field, text in form.texts.items():
        mine = ours.text(field)
        # A box that was always blank takes nothing away.
        if text == mine or last_said(ours, field, text) or not (text or last_said(ours, field, mine)):
            continue
        # An edit made on top of ours is taken. One that grew from nothing of ours is put to the user.
        untouched = not mine or last_said(ours, field, mine)
        theirs, marks[field] = theirs.with_text(field, text), revised(marks.get(field, ()) if untouched else ())
    return merged_fields(ours, theirs.but(revisions=marks), rules, found, Meeting())


def _with_draft(ours: Character, form: Form, rules: Ruleset, found: Findings) -> tuple[Character, bool]:
    old, new = (build_words(build, rules) or "nothing" for build in (ours.live_build, form.build))
    untouched = last_said(ours, "build", ours.live_build)
    side = "theirs" if untouched else found.ask(f"{ours.id}/draft", "Draft", old, new)
    if side:
        outcome = _differences(ours.live_build, form.build, rules) if side == "theirs" else "stays as it is"
        found.changes.append(f"Draft: {outcome}")
    return ours.but(draft=form.build) if side == "theirs" else ours, side is not None


def _with_build(ours: Character, form: Form, rules: Ruleset, found: Findings) -> tuple[Character, bool]:
    """The ledger stays whatever happens. Once there is one, a new starting build needs consent."""
    tasks = [problem.sentence for problem in still_to_do(ours.but(draft=form.build), rules)]
    if tasks or form.faults:
        found.remarks.append(" ".join(["The form’s new build cannot be used, so the old one stays.", *tasks]))
        return ours, False
    words = f"Starting build: {_differences(ours.live_build, form.build, rules)}"
    played = any(line.kind is not Kind.START for line in ours.live_lines)
    if played or ours.draft or not last_said(ours, "build", ours.live_build):
        side = found.verdict(words)
    else:
        side = "theirs"
        found.changes.append(words)
    if ours.items and form.build.occupation != ours.live_build.occupation:
        found.remarks.append("They keep their things. Under Gear, “Add an item” has the new occupation’s kit.")
    taken = ours.with_field("build", form.build).but(built_under=rules)
    return taken if side == "theirs" else ours, side is not None


def _differences(old: Build, new: Build, rules: Ruleset) -> str:
    """Such as "Scout → Airman, Arms 0 → 1"."""
    pairs = [("", *(title_of(build, rules) or "no occupation" for build in (old, new)))]
    pairs += [
        (f"{name} ", *(str(build.ratings.get(key, 0)) for build in (old, new)))
        for key, name in rules.rating_names.items()
    ]
    return ", ".join(f"{name}{was} → {now}" for name, was, now in pairs if was != now)
