"""A filled form, as the character that it describes under a campaign's rules."""

from dataclasses import dataclass
from functools import cached_property

from panthan.errors import Refusal
from panthan.exchange import cells
from panthan.exchange.form_files import Filled
from panthan.model import form_names as names
from panthan.model.character import ASPECTS, Character
from panthan.model.identity import id_from
from panthan.rules.creation import Build, title_of
from panthan.rules.ruleset import Ruleset


@dataclass(frozen=True)
class Form:
    #: Every text that a form has a box for, by its field in a character. Those left blank are empty.
    texts: dict[str, str]
    build: Build
    #: What could not be read, and so is not in the build.
    faults: tuple[str, ...]
    filled: Filled
    #: When its file was last written.
    written: float = 0

    @cached_property
    def draft(self) -> Character:
        """The same answers always give the same id."""
        character = Character(id=id_from(ascii(("form", sorted(self.filled.answers.items())))), draft=self.build)
        for field, text in self.texts.items():
            character = character.with_text(field, text) if text else character
        return character


def form_of(filled: Filled, rules: Ruleset, written: float) -> Form:
    answers, faults = filled.answers, list[str]()
    texts = {name: answers.get(name, "") for name in names.TEXTS}
    texts |= {f"aspects.{key}": answers.get(names.ASPECT + key, "") for key in ASPECTS}
    texts |= {f"skill_notes.{one.key}": answers.get(names.NOTE + one.key, "") for one in rules.skills if one.note}
    build = _with_occupation(Build(ratings=_ratings(answers, rules, faults)), answers, rules, faults)
    # By way of a character, so that the texts are tidied as its own are, and refused if they are too long.
    draft = Form(texts, build, (), filled).draft
    return Form({field: draft.text(field) for field in texts}, build, tuple(faults), filled, written)


def _ratings(answers: dict[str, str], rules: Ruleset, faults: list[str]) -> dict[str, int]:
    ratings = {}
    for field, text in answers.items():
        if not field.startswith((names.ATTRIBUTE, names.SKILL)) or cells.is_blank(text):
            continue
        key = field.partition("_")[2]
        name = rules.rating_names.get(key, f"“{key[:60]}”")
        try:
            rating = cells.read_number(text, 999)
        except Refusal as refusal:
            faults.append(f"{name}: {refusal} It is left out.")
            continue
        if rating > max(rules.caps.player, rules.caps.npc):
            # Such as 33, from a key that was pressed twice.
            faults.append(f"{name}: {rating} is far past the cap of {rules.caps.player}. It is left out.")
        elif key in rules.rating_names:
            ratings[key] = rating
        elif rating:
            faults.append(f"The form gives {rating} to {name}, which this campaign’s rules lack. It is left out.")
    return ratings


def _with_occupation(build: Build, answers: dict[str, str], rules: Ruleset, faults: list[str]) -> Build:
    # To mark "Princess" and nothing else is to choose that occupation.
    titled = (job.key for job in rules.occupations if names.TITLE + job.key in answers)
    key = answers.get(names.OCCUPATION) or next(titled, "")
    if key not in rules.occupation_by_key:
        faults += [f"The form’s occupation is “{key[:60]}”, which this campaign’s rules lack."] if key else []
        return build
    titles = {f"{names.TITLE}{place}": title for place, title in enumerate(rules.occupation_by_key[key].titles, 1)}
    build = build.but(occupation=key, title=titles.get(answers.get(names.TITLE + key, ""), ""))
    return build.but(title=title_of(build, rules))
