"""A ruleset as something to read: sections of terms and what they mean."""

from panthan.rules import creation, reminders
from panthan.rules.ruleset import About, Ruleset, Told

#: A title, some prose, and terms with their meanings.
Section = tuple[str, str, list[tuple[str, str]]]


def outline(rules: Ruleset) -> list[Section]:
    skills = [(a.name, ", ".join(s.name for s in rules.live_skills if s.attribute == a.key)) for a in rules.attributes]
    if retired := [skill.name for skill in rules.skills if skill.retired]:
        skills.append(("Out of play", ", ".join(retired)))
    occupations = [
        (job.name, f"{creation.requirement_words(job, rules)} · {rules.people_by_key[job.people].name}")
        for job in rules.live_occupations
    ]
    rolling = " ".join((reminders.rolling(rules), reminders.wounds(rules), reminders.improvement(rules)))
    return [
        ("Making a character", " ".join(reminders.creation(rules)), skills),
        ("Occupations", "", occupations),
        ("Awards and advances", reminders.advancement(rules), [(f"{step.at:,}", step.name) for step in rules.awards]),
        ("Renown", "", [(f"{step.at:,}", step.name) for step in rules.renown]),
        ("Rolling", rolling, reminders.ladder(rules.rolling.difficulties)),
        ("Range of a shot", "", reminders.ladder(rules.rolling.ranges)),
        ("Contests", reminders.contests(rules), []),
        ("Modifiers", "", reminders.modifiers(rules)),
        ("Special Effects", "Each costs one Storyteller point.", [(e.name, e.meaning) for e in rules.live_effects]),
    ]


def glossary(rules: Ruleset, about: About) -> list[Section]:
    """What each attribute, skill and people is. Those that nothing is said of are left out."""
    groups: dict[str, list[tuple[str, Told]]] = {
        "Attributes and skills": [(one.name, one) for one in rules.attributes]
        + [(one.name, one) for one in rules.live_skills],
        "Peoples and their occupations": [(one.name, one) for one in rules.peoples]
        + [(one.name, one) for one in rules.live_occupations],
    }
    told = {title: [(name, about(one)) for name, one in things if about(one)] for title, things in groups.items()}
    return [(title, "", terms) for title, terms in told.items() if terms]
