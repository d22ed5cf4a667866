"""Errors that a user can mend. Anything else that is raised is a bug."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pathlib import Path


class Refusal(Exception):
    """Nothing was changed. Each sentence names a cause and, where there is one, the way out."""

    def __init__(self, *sentences: str) -> None:
        super().__init__("\n".join(sentences))
        self.sentences = sentences


class Stale(Refusal):
    """The edit was made on a copy that somebody else has changed since."""


class FileTrouble(Refusal):
    """The cause lies with a file or a disk, not with the rules."""


class Unwritable(FileTrouble):
    """The campaign cannot be written where it is. Work can go on in a copy somewhere else."""


class Replaced(FileTrouble):
    """Another version has taken the place of the open campaign's file."""


class Unreadable(FileTrouble):
    """The file is gone, damaged, not ours or too new. A backup may be the way out."""

    def __init__(self, path: "Path", *sentences: str) -> None:
        super().__init__(*sentences)
        self.path = path


def damaged(path: "Path", how: str = "") -> Unreadable:
    return Unreadable(path, f"{path.name} is damaged{how and ': '}{how}. It has been left as it is.")


class Cancelled(Exception):
    """The user stopped a long job."""
