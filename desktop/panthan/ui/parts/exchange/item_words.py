"""What the preview of an import says of one character or entry."""

from html import escape

from panthan.campaign.revealing import Foresight, public_text
from panthan.exchange.plan import Choices, Item
from panthan.model.character import Character
from panthan.model.kinds import kind_of
from panthan.model.secrecy import is_shown
from panthan.rules.ledger import Kind, describe
from panthan.rules.ruleset import Ruleset
from panthan.rules.words import day_words
from panthan.store.campaign_file import Campaign
from panthan.ui.kit import theme
from panthan.ui.kit.widgets.markup import Markup
from panthan.ui.parts.foreseen import as_players_read, set_text

_FATES = {"added": "New", "updated": "Changed", "skipped": "Unchanged"}
_KINDS = {"npc": "NPC", "player": "player character"}
_GAP = "<p style='margin: 0; font-size: 6px'>&nbsp;</p>"


def row_of(item: Item, choices: Choices) -> tuple[str, str]:
    record = item.record
    draft = isinstance(record, Character) and not record.finished
    flags = (
        "secret" if record.secret else "",
        "needs an answer" if item.unanswered else "",
        "needs consent" if item.found.awards and not (choices.consent or choices.decline) else "",
        "draft" if draft else "",
        "not a beginner" if item.veteran and record.id not in choices.build_only else "",
        "see the remark" if item.found.remarks and not (draft or item.veteran or item.found.awards) else "",
    )
    fate = "Changed" if item.fate == "skipped" and item.found.awards else _FATES[item.fate]
    kind = _KINDS.get(record.kind) or kind_of(record.kind).noun
    return item.name, " · ".join(filter(None, (f"{fate} {kind}", *flags)))


def for_the_gm(markup: Markup, item: Item, campaign: Campaign, choices: Choices) -> str:
    def lines(words: list[str]) -> str:
        return markup.lines(map(escape, filter(None, words[:200])), 5)

    if choices.consent:
        verdict = "Taken with your consent"
    else:
        verdict = "Turned down" if choices.decline else "Not taken without your consent, below"
    record, is_new = item.record, item.was is None
    why = [f"It is taken for the GM’s own, as {item.hidden_by}."] if item.hidden_by and record.secret and is_new else []
    parts = {"Remarks": lines([*why, *item.found.remarks])}
    if is_new:
        dated = [day_words(item.session.date) or "A session without a date"] if item.session else []
        tags = [f"Tags: {', '.join(record.tags)}"] if record.tags else []
        facts = _outline(record, campaign.rules(record)) if isinstance(record, Character) else dated
        parts["Comes in as"] = _portrait(item) + lines([*facts, *tags])
        parts["Description" if isinstance(record, Character) else "Text"] = set_text(
            markup, public_text(record), record.id
        )
        parts["GM’s notes"] = record.gm_notes and markup.aside(set_text(markup, record.gm_notes), "accent", "warn")
    parts |= {"What changes": lines(item.found.changes), verdict: lines(item.found.awards)}
    empty = markup.lines([markup.quiet("An empty entry")]) if is_new else ""
    return _GAP.join(markup.caption(title) + html for title, html in parts.items() if html) or empty


def for_players(markup: Markup, item: Item, foresight: Foresight) -> str:
    told = "It is secret. Once it is known, players read:"
    top = "" if item.is_readable else markup.aside(told, "accent", "warn")
    others = [
        escape(foresight.veiled(text))
        for name, text in item.record.text_fields.items()
        if text and name not in ("body", "description") and is_shown(item.record, name)
    ]
    return top + _portrait(item) + as_players_read(markup, foresight, item.record) + markup.lines(others, 5)


def _portrait(item: Item) -> str:
    portrait = item.record.portrait if isinstance(item.record, Character) else None
    return f'<img src="picture/{portrait[:16]}" height="{theme.em(7)}" style="float: right">' if portrait else ""


def _outline(record: Character, rules: Ruleset) -> list[str]:
    standing = record.standing(rules)
    facts = (
        record.occupation(rules),
        f"{standing.honor:,} Honor",
        record.player and f"played by {record.player}",
        "secret" if record.secret else "",
    )
    ratings = [f"{name}\xa0{standing.rating(key)}" for key, name in rules.rating_names.items() if standing.rating(key)]
    gains = [describe(line, rules) for line in standing.lines if line.kind in (Kind.ADVANCE, Kind.GRANT)]
    gains += [f"{waiting} unspent" for waiting in standing.waiting]
    return [" · ".join(filter(None, facts)), ", ".join(ratings), "; ".join(gains)]
