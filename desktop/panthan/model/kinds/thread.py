"""A plot thread, which is open until it is resolved."""

from pydantic import Field

from panthan.model.kind import Details, Kind


class Thread(Details):
    SHOWN = ("resolved",)

    resolved: bool = Field(default=False, title="Resolved")

    @property
    def state(self) -> str:
        return "resolved" if self.resolved else ""

    @property
    def facts(self) -> list[str]:
        return ["Resolved" if self.resolved else "Open"]


KIND = Kind(
    key="thread",
    noun="thread",
    plural="threads",
    rank=40,
    icon="thread",
    hint="What is unfinished, as the players see it.",
    details=Thread,
    also_called=("plot", "plotthread", "quest", "hook"),
    listed_by=("state", False),
)
