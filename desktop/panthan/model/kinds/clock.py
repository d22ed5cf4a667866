"""A clock: a named countdown."""

from pydantic import Field

from panthan.model.kind import Details, Kind

LONGEST_CLOCK = 999


class Clock(Details):
    SHOWN = ("length", "filled")

    length: int = Field(default=4, ge=1, le=LONGEST_CLOCK)
    filled: int = Field(default=0, ge=0, le=LONGEST_CLOCK)

    @property
    def run_out(self) -> bool:
        return self.filled >= self.length

    @property
    def state(self) -> str:
        return f"{self.filled} of {self.length}"

    @property
    def facts(self) -> list[str]:
        return [self.state]


KIND = Kind(
    key="clock",
    noun="clock",
    plural="clocks",
    rank=45,
    icon="history",
    hint="What the players know is coming.",
    details=Clock,
    stands_alone=False,
    listed=False,
)
