"""Whose form is it? Every player fills in a copy of one blank, so a form has no id, and is known by what it says.

A character keeps, among its revisions, a mark for each answer of its last form and for each file that has come.
"""

from collections.abc import Collection, Iterable
from enum import IntEnum

from panthan.exchange.forms import Form
from panthan.model.character import FORM, Character
from panthan.model.revisions import REMEMBERED, typed_mark
from panthan.rules.creation import Build
from panthan.rules.words import caseless, fold

#: The share of its answers that a form with a new name must have in common with the last one.
_ALIKE, _ALIKE_IN_ONE_FILE = 0.7, 0.4
#: No two players write so many characters alike by chance.
_OWN_WORDS = 40


class Match(IntEnum):
    """From the weakest evidence to the strongest."""

    NONE = 0
    RENAMED = 1
    NAMESAKE = 2
    SAME_FORM = 3
    SAME_ANSWERS = 4
    SAME_FILE = 5


def mark(field: str, value: str | Build) -> str:
    return typed_mark((field, (value.occupation, value.title, value.ratings) if isinstance(value, Build) else value))


def last_said(character: Character, field: str, value: str | Build) -> bool:
    return mark(field, value) in character.revisions.get(FORM, ())


def files_of(character: Character) -> list[str]:
    return [one for one in character.revisions.get(FORM, ()) if one.startswith("#")]


def _details(form: Form) -> list[str]:
    """A mark for each answer but the two names."""
    given = {**form.build.ratings, "Occupation": form.build.occupation}
    texts = [mark(field, text) for field, text in form.texts.items() if text and field not in ("name", "player")]
    return [*texts, *(typed_mark((key, value, "rated")) for key, value in given.items() if value)]


def noting(character: Character, form: Form, *, with_build: bool = True) -> Character:
    """Without its build the form is not done with, and the same file can come again."""
    marks = [*(mark(field, text) for field, text in form.texts.items()), *_details(form)]
    files = files_of(character)
    if with_build:
        marks, files = [*marks, mark("build", form.build)], [*files, form.filled.saves[-1]]
    elif last_said(character, "build", character.live_build):
        marks.append(mark("build", character.live_build))
    return character.but(revisions={**character.revisions, FORM: tuple(dict.fromkeys([*marks, *files[-REMEMBERED:]]))})


def best_match(form: Form, characters: Iterable[Character], others: Collection[str]) -> tuple[Match, list[Character]]:
    """Those whom it fits best. `others` are the names on the forms that came with it, which are not its old name."""
    rated = [(_match(form, character, others), character) for character in characters]
    best = max((match for match, _ in rated), default=Match.NONE)
    return best, [character for match, character in rated if best and match is best]


def _match(form: Form, character: Character, others: Collection[str]) -> Match:
    files, marks = files_of(character), character.revisions.get(FORM, ())
    if form.filled.saves[-1] in files:
        return Match.SAME_FILE
    if character.id == form.draft.id:
        return Match.SAME_ANSWERS
    name, player = form.texts["name"], form.texts["player"]
    named = bool(name) and (caseless(name) == caseless(character.name) or last_said(character, "name", name))
    same_player = bool(player) and (_one_person(player, character.player) or last_said(character, "player", player))
    strangers = bool(player and character.player) and not same_player
    continued = not set(files).isdisjoint(form.filled.saves)
    if named and (continued or not strangers):
        return Match.SAME_FORM if continued or (marks and same_player) else Match.NAMESAKE
    if strangers or not marks:
        return Match.NONE
    details = _details(form)
    alike = sum(one in marks for one in details) / max(1, len(details))
    if continued and alike >= _ALIKE_IN_ONE_FILE:
        return Match.RENAMED
    if character.name and caseless(character.name) in others:
        return Match.NONE
    words = sum(len(text) for field, text in form.texts.items() if mark(field, text) in marks)
    unnamed = not character.name
    known = (same_player and unnamed) or (alike >= _ALIKE and (same_player or unnamed or words >= _OWN_WORDS))
    return Match.RENAMED if known else Match.NONE


def _one_person(first: str, second: str) -> bool:
    """As "Ada" and "Ada Byron" are."""
    fewer, more = sorted(({fold(word) or word for word in name.split()} for name in (first, second)), key=len)
    return bool(fewer) and fewer <= more
