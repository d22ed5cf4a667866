"""Relations between characters and entries. A tie is one role; a kind of entry may bring others."""

from typing import Any, NamedTuple

from pydantic import Field, SerializeAsAny, model_validator

from panthan.model.kind import Details, Placed, UnknownDetails
from panthan.model.kinds import KINDS
from panthan.model.summary import Summary
from panthan.rules.ledger import Id
from panthan.rules.values import Key, Name, Value

TIE = "tie"


class Tie(Details):
    """Read as a sentence: the source, the label, the target."""

    SHOWN = ("label",)

    label: Name = ""


def roles() -> dict[str, type[Details]]:
    return {TIE: Tie} | {role: details for kind in KINDS.values() for role, details in kind.roles.items()}


class Relation(Value):
    id: Id
    source: Id
    role: Key = TIE
    target: Id
    #: Of the type that its role declares.
    data: SerializeAsAny[Details] = Field(default_factory=Details)
    secret: bool = False

    @model_validator(mode="before")
    @classmethod
    def _data_of_its_role(cls, fields: dict[str, Any]) -> dict[str, Any]:
        return fields | {"data": roles().get(fields.get("role", TIE), UnknownDetails).made_from(fields.get("data", {}))}

    @property
    def label(self) -> str:
        return self.data.label if isinstance(self.data, Tie) else self.role

    @property
    def order(self) -> int:
        return self.data.order if isinstance(self.data, Placed) else 0


class Bond(NamedTuple):
    """A relation with both its ends."""

    relation: Relation
    source: Summary
    target: Summary

    @property
    def secret(self) -> bool:
        return self.relation.secret or self.source.secret or self.target.secret

    @property
    def words(self) -> str:
        return f"{self.source.called} {self.relation.label} {self.target.called}"
