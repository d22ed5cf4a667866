"""What the form's maker and its reader must agree on."""

from panthan.rules.values import LONGEST_NAME

#: At the foot of each page. It is what is left to know a form by, once its fields are gone.
IMPRINT = "Panthan character form"

OCCUPATION = "occupation"
#: Each is followed by a key of the rules. The value of a title's button is TITLE and its place, from 1.
ATTRIBUTE, SKILL, ASPECT, NOTE, TITLE = "attribute_", "skill_", "aspect_", "note_", "title_"
#: The fields that are a character's own of the same name, with the most characters that each box takes.
TEXTS = {"name": LONGEST_NAME, "player": LONGEST_NAME, "description": 20_000, "gear": 20_000}
