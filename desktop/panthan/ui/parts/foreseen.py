"""A text as it will be set, before it is saved or made known."""

from panthan.campaign.revealing import Foresight, public_text
from panthan.model.links import Link
from panthan.model.record import Record
from panthan.ui.kit.widgets.markup import Markup

#: Of a longer text the start is shown, so that moving through a list stays quick.
_MOST_SHOWN = 20_000


def markup_for(foresight: Foresight) -> Markup:
    def follow(link: Link) -> tuple[type[str], bool, bool]:
        summary = foresight.summary(link)
        return str, True, bool(summary and summary.secret)

    return Markup(follow, foresight.embedded)


def set_text(markup: Markup, text: str, owner: str = "") -> str:
    more = [markup.quiet(f"And {len(text) - _MOST_SHOWN:,} characters more.")] if len(text) > _MOST_SHOWN else []
    return markup.prose(text[:_MOST_SHOWN], owner) + markup.lines(more)


def as_players_read(markup: Markup, foresight: Foresight, record: Record) -> str:
    text = foresight.veiled(public_text(record))
    return set_text(markup, text, record.id) if text else markup.lines([markup.quiet("Players find no text here.")])
