"""What a kind of entry declares about itself. Each is a module in `kinds/`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar, Self

from pydantic import ConfigDict

from panthan.rules.values import Value


class Details(Value):
    """What an entry of one kind, or a relation of one role, has beyond the rest. Every field needs a default.

    Its texts can hold links and are searched, and each field goes to a vault as a property. A switch or a line of
    text that has a `title` gets a control on the entry's page.
    """

    #: The fields that players may see.
    SHOWN: ClassVar[tuple[str, ...]] = ()

    @property
    def state(self) -> str:
        """A word for lists, such as "resolved". Players see it."""
        return ""

    @property
    def facts(self) -> list[str]:
        """What the chronicle says under the title."""
        return [f"{self.title_of(name)}: {value}" for name, value in self if value and not isinstance(value, bool)]

    @property
    def text_fields(self) -> dict[str, str]:
        return {name: value for name, value in self if type(value) is str}

    @classmethod
    def made_from(cls, given: object) -> Self:
        """From stored values, or from the details of another kind, of which it keeps those that it has too."""
        if isinstance(given, Details) and type(given) is not cls:
            given = {name: value for name, value in given if name in cls.model_fields}
        return cls.model_validate(given)

    @classmethod
    def title_of(cls, name: str) -> str:
        return (cls.model_fields[name].title if name in cls.model_fields else None) or name.capitalize()


class Placed(Details):
    """Of a relation whose targets are in an order."""

    SHOWN = ("order",)

    order: int = 0


class UnknownDetails(Details):
    """Those of a kind or a role from a later release. They are kept as they are, and never shown to players."""

    model_config = ConfigDict(extra="allow")


@dataclass(frozen=True, kw_only=True)
class Kind:
    #: As it is stored, and as the JSON of commands gives it.
    key: str
    noun: str
    plural: str
    #: Its place among the kinds, in lists and as a chapter of the chronicle.
    rank: int
    #: A drawing in resources/icons.
    icon: str = "note"
    #: What its empty text says.
    hint: str = ""
    details: type[Details] = Details
    #: The roles of the relations that it brings, with their details. Those that lead from one are its parts.
    roles: Mapping[str, type[Details]] = field(default_factory=dict)
    #: The role whose targets go to the bin with it, and come back with it.
    owns: str = ""
    #: What players read in place of a link to a secret one.
    veil: str = "something"
    #: Its other names in a vault, as a folder or as the property "type".
    also_called: tuple[str, ...] = ()
    #: The order of its list, of those in `store.catalogue`, and whether that is reversed.
    listed_by: tuple[str, bool] = ("name", False)
    #: Whether a character can be tied to one.
    takes_ties: bool = False
    #: False for a kind whose entries come and go with something else.
    stands_alone: bool = True
    #: False for a kind that is shown inside something else: the Journal does not list it, and it has no chapter.
    listed: bool = True

    @property
    def chapter(self) -> str:
        """Also its folder in a vault."""
        return self.plural.capitalize()
