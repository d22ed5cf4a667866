"""The frozen value that everything else is made of, and the limits on what one may hold."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, NoReturn, Self, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from panthan.errors import Refusal
from panthan.rules.words import normalised

LONGEST_NAME = 200
LONGEST_SENTENCE = 2_000
LONGEST_TEXT = 200_000
MOST_HONOR = 1_000_000_000
LAST_SESSION = 99_999

_T = TypeVar("_T")
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_LINE_END = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")


class FrozenDict(dict[str, _T]):
    """A mapping inside a frozen model would otherwise still be open to change."""

    def _refuse(self, *_arguments: object, **_keywords: object) -> NoReturn:
        raise TypeError("This mapping is frozen.")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[type[Self], tuple[dict[str, _T]]]:
        return type(self), (dict(self),)

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))


def tidy_text(text: object) -> object:
    """Give text plain line ends and one way of writing each accent, and drop what no file or page can hold."""
    if not isinstance(text, str) or (text.isascii() and text.isprintable()):
        return text
    return normalised("NFC", _UNPRINTABLE.sub("", _LINE_END.sub("\n", text)))


def _one_line(text: object) -> object:
    if isinstance(text, str) and text.isascii() and text.isprintable():
        return " ".join(text.split())
    text = tidy_text(text)
    return " ".join(filter(None, re.split(r"[ \t\n\xa0]+", text))).strip() if isinstance(text, str) else text


def _not_a_truth(number: object) -> object:
    if isinstance(number, bool):
        raise ValueError("should be a whole number")
    return number


Frozen = Annotated[Mapping[str, _T], AfterValidator(FrozenDict)]
Key = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]{0,59}$")]
Name = Annotated[str, Field(max_length=LONGEST_NAME), BeforeValidator(_one_line)]
Sentence = Annotated[str, Field(max_length=LONGEST_SENTENCE), BeforeValidator(_one_line)]
Text = Annotated[str, Field(max_length=LONGEST_TEXT), BeforeValidator(tidy_text)]
#: Wider than any cap, so that it is the rules which say what is wrong with a rating of 7.
Rating = Annotated[int, Field(ge=0, le=1000), BeforeValidator(_not_a_truth)]
SessionNumber = Annotated[int, Field(ge=0, le=LAST_SESSION)]


class Value(BaseModel):
    # Building a model's validator on first use keeps those that a run never needs out of start-up.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @classmethod
    def checked(cls, /, **fields: Any) -> Self:
        """Make a value from a user's input: what is wrong with it is a Refusal."""
        try:
            return cls.model_validate(fields)
        except ValidationError as error:
            raise Refusal(*sentences_of(error)) from error

    def but(self, **changes: Any) -> Self:
        """A changed copy. Unlike pydantic's model_copy, it is validated."""
        return self.checked(**{name: getattr(self, name) for name in type(self).model_fields} | changes)


_FAULTS = {
    "missing": "is missing",
    "extra_forbidden": "is not something that Panthan knows",
    "string_too_long": "is too long: the limit is {max_length:,} characters",
    "too_long": "has too many entries: the limit is {max_length:,}",
    "string_type": "should be text, in quotes",
    "int_type": "should be a whole number",
    "int_parsing": "should be a whole number",
    "int_from_float": "should be a whole number",
    "dict_type": "should be a list of names and values, in { }",
    "mapping_type": "should be a list of names and values, in { }",
    "less_than_equal": "is too large: the limit is {le:,}",
    "greater_than_equal": "is too small: the least is {ge:,}",
    "string_pattern_mismatch": "is not well formed: a key is plain small letters, digits and _, and an id a UUID",
    "value_error": "{error}",
}


def sentences_of(error: ValidationError) -> list[str]:
    sentences = []
    for fault in error.errors()[:20]:
        # Where a value may be of several types, pydantic names each one that it tried.
        steps = [step for step in fault["loc"] if not re.match(r"literal\[|constrained-|\[key\]", str(step))]
        place = " > ".join(str(step + 1) if isinstance(step, int) else step[:60] for step in steps)
        words = _FAULTS.get(fault["type"])
        if words is None:
            words = fault["msg"].removeprefix("Input ").removeprefix("String ")
        elif "ctx" in fault and "{ }" not in words:
            words = words.format(**fault["ctx"])
        sentences.append(f"“{place}” {words}." if place else f"{words[0].upper()}{words[1:]}.")
    return sentences
