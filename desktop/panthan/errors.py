"""Errors that a user can mend. Anything else that is raised is a bug."""


class Refusal(Exception):
    """Nothing was changed. Each sentence names a cause and, where there is one, the way out."""

    def __init__(self, *sentences: str) -> None:
        super().__init__("\n".join(sentences))
        self.sentences = sentences


class Stale(Refusal):
    """The edit was made on a copy that somebody else has changed since."""


class FileTrouble(Refusal):
    """The cause lies with a file or a disk, not with the rules."""


class Cancelled(Exception):
    """The user stopped a long job."""
