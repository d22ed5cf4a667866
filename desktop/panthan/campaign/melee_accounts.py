"""What the log says of a melee, as the fields of its entries. A secret character is always a stranger in them."""

from typing import Any

from panthan.campaign.log_naming import Naming
from panthan.campaign.melee_context import MeleeContext
from panthan.model import strangers
from panthan.rules.melee import words
from panthan.rules.melee.state import Out


def _naming(context: MeleeContext) -> tuple[dict[int, str], dict[int, str], dict[str, Any]]:
    """Whole names and short ones, by the fighter's id, and the fields that tie them to characters."""
    keys = list(context.melee.by_id)
    unnamed = {place: who.id for place, key in enumerate(keys) if (who := context.character(key)) and who.secret}
    naming = Naming(context.called, context.characters, unnamed)
    # One who has no sheet is called "City guard", never "City".
    short = (
        (short if context.character(key) else whole)
        for key, whole, short in zip(keys, naming.whole, naming.short, strict=True)
    )
    return dict(zip(keys, naming.whole, strict=True)), dict(zip(keys, short, strict=True)), naming.fields


def _line(fields: dict[str, Any], headline: str, detail: str = "") -> dict[str, Any]:
    headline = strangers.with_capitals(headline[:1].upper() + headline[1:])
    return fields | {"headline": headline, "detail": strangers.with_capitals(detail)}


def of_round(context: MeleeContext) -> dict[str, Any]:
    (whole, short, fields), melee = _naming(context), context.melee
    return _line(fields, words.headline(melee, context.results, whole), words.detail(melee, context.results, short))


def of_leaving(context: MeleeContext, key: int, out: Out) -> dict[str, Any]:
    whole, _, fields = _naming(context)
    return _line(fields, f"{whole[key]} {words.FATES[out][0]}")


def of_ending(context: MeleeContext) -> dict[str, Any]:
    whole, _, fields = _naming(context)
    return _line(fields, words.account(context.ahead, whole)) | {"highlight": True}
