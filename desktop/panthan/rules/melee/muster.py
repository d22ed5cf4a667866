"""Fighters named in plain words: "Ky Doran (position), six city guards and a pirate for each hero, 5 dice"."""

import re
from typing import NamedTuple

from panthan.errors import Refusal
from panthan.rules.melee.state import MOST_A_SIDE
from panthan.rules.words import fold, with_article

LONGEST_MUSTER = 2000
_UNITS = "one two three four five six seven eight nine ten eleven twelve"
_TEENS = "thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_NUMBERS = f"no {_UNITS} {_TEENS} twenty".split()
_COUNTS = {word: number for number, word in enumerate(_NUMBERS) if number} | {"a": 1, "an": 1}
_COUNTS |= {"half a dozen": 6, "a dozen": 12, "two dozen": 24, "a pair of": 2, "a score of": 20, "a hundred": 100}
_COUNTS |= {"thirty": 30, "forty": 40, "fifty": 50}
_COUNTS |= {f"{tens} {_NUMBERS[n]}": _COUNTS[tens] + n for tens in ("twenty", "thirty") for n in range(1, 10)}
_WORDS = "|".join(word.replace(" ", r"[\s-]+") for word in sorted(_COUNTS, key=len, reverse=True))
_COUNT = re.compile(rf"(?i)(?:(?P<digits>\d{{1,9}})(?:\s*[x×])?|(?P<word>{_WORDS}))\s+(?=\S)")
_TIMES = re.compile(r"(?i)\s+[x×]\s*(\d{1,9})$")
_POOL = re.compile(r"(?i)(?:\b(?:with|of|at)\s+)?(?<![\w+−-])(\d{1,9})\s*(?:d6?|dice|die)\b(?:\s+each\b)?")
_EACH = re.compile(r"(?i)\b(?:for\s+(?:each|every)|per)\s+(?:hero|player|pc)\b")
_BRACKETS = re.compile(r"\(([^()]*)\)")
_LAST_NUMBER = re.compile(r"(.*\S)\s+(\d{1,9})")
#: What stands between two parts, unless it is in brackets.
_BETWEEN = re.compile(r"(?i)(?:[,;\n，、]|\s(?:and|&|plus)\s)(?![^()]*\))")
#: A text has this sign, and then the link's place among its links as one letter, in place of each link.
_LINK = "\ue000"


class Part(NamedTuple):
    name: str
    #: None where the words do not say.
    number: int | None = None
    dice: int | None = None
    #: So many for each of the party.
    each: bool = False
    #: What stood in brackets, such as "position" or "+2".
    extras: tuple[str, ...] = ()

    @property
    def link(self) -> int | None:
        """Its place among the links, if the name is one."""
        found = re.search(f"{_LINK}(.)", self.name)
        return ord(found[1]) - ord(_LINK) - 1 if found else None


def link_mark(place: int) -> str:
    return _LINK + chr(ord(_LINK) + 1 + place)


def parts_of(text: str) -> list[Part]:
    if len(text) > LONGEST_MUSTER:
        raise Refusal(f"A list of fighters has at most {LONGEST_MUSTER:,} letters.")
    parts: list[Part] = []
    for words in filter(None, (words.strip(" .\t") for words in _BETWEEN.split(text))):
        part = _part(re.sub(r"(?i)^and\s+", "", words))
        if part.name:
            parts.append(part)
        elif parts and part.dice is not None:
            # "Four guards, 5 dice each"
            parts[-1] = parts[-1]._replace(dice=part.dice, extras=(*parts[-1].extras, *part.extras))
        else:
            raise Refusal(f"“{words[:60]}” names nobody. Try “three pirates 5d”.")
    return parts


def _part(words: str) -> Part:
    pool, each = _POOL.search(words), _EACH.search(words)
    words = _EACH.sub(" ", _POOL.sub(" ", words, count=1))
    extras = [extra.strip() for inside in _BRACKETS.findall(words) for extra in re.split(r"[,;]|\sand\s", inside)]
    name, number = " ".join(_BRACKETS.sub(" ", words).split()).strip(":–—- "), None
    dice = next((int(extra) for extra in extras if extra.isdecimal()), int(pool[1]) if pool else None)
    if counted := _COUNT.match(name):
        word = " ".join(re.split(r"[\s-]+", (counted["word"] or "").casefold()))
        name, number = name[counted.end() :], int(counted["digits"] or _COUNTS.get(word, 1))
    elif times := _TIMES.search(name):
        name, number = name[: times.start()], int(times[1])
    return Part(name, number, dice, bool(each), tuple(extra for extra in extras if extra and not extra.isdecimal()))


def unfinished(text: str) -> tuple[str, str]:
    """All that stands before the name which is being typed, and that name so far."""
    start = max((between.end() for between in _BETWEEN.finditer(text)), default=0)
    name = text[start:].lstrip()
    name = name[counted.end() :] if (counted := _COUNT.match(f"{name}?")) else name
    return text[: len(text) - len(name)], name.strip()


def with_last_number_as_dice(part: Part) -> Part:
    """For "Pirate 5", where nobody is called that."""
    found = _LAST_NUMBER.fullmatch(part.name)
    return part._replace(name=found[1].rstrip(":"), dice=int(found[2])) if found and part.dice is None else part


def how_many(part: Part, heroes: int) -> int:
    number = (1 if part.number is None else part.number) * (max(1, heroes) if part.each else 1)
    if not 1 <= number <= MOST_A_SIDE:
        raise Refusal(f"A side has 1 to {MOST_A_SIDE} fighters, not {number:,}.")
    return number


_ENDINGS = (("men", "man"), ("ies", "y"), ("ieves", "ief"), ("lves", "lf"), ("sses", "ss"), ("hes", "h"), ("xes", "x"))


def singular(name: str) -> str:
    """Of the word before any "of": "guards of the gate" are each a "guard of the gate"."""
    head, of, rest = name.partition(" of ")
    many, one = next((pair for pair in (*_ENDINGS, ("ss", "ss"), ("s", "")) if head.endswith(pair[0])), ("", ""))
    return (head.removesuffix(many) + one or head) + of + rest


def plural(name: str) -> str:
    head, of, rest = name.partition(" of ")
    many, one = next((pair for pair in _ENDINGS if head.endswith(pair[1])), ("s", ""))
    if (one == "y" and head[-2:-1] in "aeou") or (one == "h" and head[-2:-1] not in "cs"):
        many, one = "s", ""
    return head.removesuffix(one) + many + of + rest


def is_called(typed: str, name: str) -> bool:
    """In the singular or the plural, with an article or without."""
    bare = (re.sub(r"(?i)^the\s+", "", words) for words in (typed, singular(typed), name))
    *forms, whole = map(fold, bare)
    return bool(whole) and whole in forms


def in_words(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def one_of(several: str) -> str:
    """Such as "a city guard"."""
    article, noun = with_article(singular(several)).split(" ", 1)
    return f"{article.lower()} {noun}"
