"""A scene of an adventure. Its text is in its GM's notes, so that players get only the title of a played one."""

from enum import StrEnum

from panthan.model.kind import Details, Kind


class Stage(StrEnum):
    WAITING = "waiting"
    PLAYED = "played"
    SKIPPED = "skipped"


class Scene(Details):
    SHOWN = ("stage",)

    stage: Stage = Stage.WAITING

    @property
    def state(self) -> str:
        return self.stage.value


KIND = Kind(
    key="scene",
    noun="scene",
    plural="scenes",
    rank=16,
    icon="adventure",
    details=Scene,
    stands_alone=False,
    listed=False,
)
