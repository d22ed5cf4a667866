"""A note: anything that is none of the other kinds."""

from panthan.model.kind import Kind

KIND = Kind(
    key="note",
    noun="note",
    plural="notes",
    rank=90,
    icon="note",
    hint="Anything at all: a letter, a legend, a map.",
)
