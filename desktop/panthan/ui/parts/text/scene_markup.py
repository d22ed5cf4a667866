"""A scene as it is run: its rolls are buttons, and what is meant for the players goes to them in a click."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from html import escape

from panthan.campaign import clocks, journal, prepared_fights
from panthan.model.exhibit import Exhibit
from panthan.model.holding import whereabouts
from panthan.model.kinds.item import PARTY
from panthan.model.markdown.blocks import Block, Span, as_typed, between, walk
from panthan.model.summary import Summary
from panthan.rules.asks import Ask, asks_in, foe_after
from panthan.rules.words import plainly
from panthan.ui.kit import theme
from panthan.ui.kit.widgets.markup import Act, Markup, Tick
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.items.giving import offer_to_give
from panthan.ui.parts.text import prepared_conflict, prepared_fight
from panthan.ui.parts.text.following import follower_for
from panthan.ui.parts.text.list_rolling import with_list_rolls
from panthan.ui.parts.text.roll_menu import offer_roll


class SceneMarkup(Markup):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(follower_for(workspace), workspace.reader.embedded)
        with_list_rolls(self, workspace)
        self._workspace, self._reader = workspace, workspace.reader
        #: The NPC who was named last, and so is the likely opponent in a contest.
        self._named: str | None = None

    def spans(self, spans: Iterable[Span]) -> str:
        spans = tuple(spans)
        words = prepared_fights.plain_words(spans)
        html: list[str] = []
        done = 0
        for start, end, ask in asks_in(words, self._reader.rules()):
            html += map(self._span, between(spans, done, start))
            if (foe := foe_after(words, end)) is not None:
                self._meet(between(spans, foe, foe + 1)[0])
            html.append(self._roll(words[start:end], ask))
            done = end
        return "".join([*html, *map(self._span, between(spans, done, len(words)) if done else spans)])

    def _roll(self, words: str, ask: Ask) -> str:
        act = partial(offer_roll, self._workspace, ask, self._named)
        ink, ground = (theme.colour(name).name() for name in ("warn_text", "warn"))
        # Qt keeps a picture by its address, so that must change with the theme.
        die = f'<img src="die:{theme.current()}" style="vertical-align: middle">'
        style = f"color: {ink}; background-color: {ground}; text-decoration: none; font-weight: 600"
        # Qt would break the line after the picture, whatever space follows it.
        first, space, rest = escape(words).partition(" ")
        start = f'<span style="white-space: pre">&nbsp;{die}&nbsp;{first}</span>'
        return f'<a href="{self._address_of(act)}" style="{style}">{start}{space}{rest}&nbsp;</a>'

    def _meet(self, span: Span) -> Summary | None:
        """What it links to. An NPC is the opponent from here on."""
        summary = self._reader.resolve(span.link) if span.link else None
        if summary and summary.kind == "npc":
            self._named = summary.id
        return summary

    def _span(self, span: Span) -> str:
        html = super()._span(span)
        if span.link and (summary := self._meet(span)):
            html += self._offer_for(summary, embedded=span.link.embedded)
        return html

    def _offer_for(self, summary: Summary, *, embedded: bool) -> str:
        workspace = self._workspace
        if summary.kind == "clock":
            return self._small("+1", partial(workspace.attempt, clocks.turn_clock, summary.id, 1))
        if summary.kind == "item" and not embedded:
            holder = self._reader.holder(summary.id)
            given = holder is not None and holder.kind in ("player", PARTY)
            words = whereabouts(holder) if holder and given else "Give to…"
            return self._small(words, partial(offer_to_give, workspace, summary.id))
        if summary.is_character:
            portrait = (who := self._reader.character(summary.id)) and who.portrait
            return (
                self._small("Show portrait", partial(workspace.exhibit, Exhibit(picture=portrait))) if portrait else ""
            )
        if embedded or journal.HANDOUT in map(plainly, summary.tags):
            return self._small("Show players", partial(self._hand_out, summary))
        return ""

    def _hand_out(self, summary: Summary) -> None:
        if summary.secret and self._workspace.attempt(journal.set_secret, summary.id, False):
            self._workspace.say_done(f"{summary.called} is known to the players now.")
        self._workspace.exhibit(Exhibit(entry=summary.id))

    def _small(self, words: str, act: Act) -> str:
        size = f"font-size: {theme.font('lesser').pointSizeF():.1f}pt; font-style: normal"
        return f' <span style="{size}">{self.anchor(words.replace(" ", chr(0xA0)), act, "quiet")}</span>'

    def _block(self, block: Block, tick: Tick | None, frames: int, style: str) -> str:
        if block.kind == "heading":
            self._named = None
        fight = prepared_fights.fight_in(block)
        if fight and not (fight.conflict and "conflict" in self._reader.hidden_games):
            game, foes = prepared_conflict if fight.conflict else prepared_fight, as_typed(fight.foes)
            prospect = self.watching(partial(game.prospect_of, self._workspace, foes))
            if fight.conflict and not prospect.button:
                # Notes often begin a paragraph with that word, and mean no game by it.
                why = self._small("Why no Start?", partial(self._workspace.say, prospect.words))
                return _with_at_end(super()._block(block, tick, frames, style), why)
            after = super()._block(replace(block, spans=fight.rest), tick, frames, style) if fight.rest else ""
            return self._fight(fight, prospect, partial(game.start, self._workspace, foes)) + after
        html = super()._block(block, tick, frames, style)
        if block.kind == "picture":
            show = partial(self._workspace.exhibit, Exhibit(picture=block.address.removeprefix("picture/")))
            return _with_at_end(html, self._small("Show players", show))
        if block.kind == "quote":
            show = partial(self._workspace.exhibit, Exhibit(passage=_passage(block)))
            return _with_at_end(html, self._small("Show players", show))
        return html

    def _fight(self, fight: prepared_fights.Written, prospect: prepared_fight.Prospect, start: Act) -> str:
        ground, accent, ink = (theme.colour(name).name() for name in ("well", "accent", "on_accent"))
        size = f"font-size: {theme.font('lesser').pointSizeF():.1f}pt"
        lines = (f'<span style="{size}">{self.quiet(line)}&nbsp;</span>' for line in prospect.words.split("\n"))
        named = "".join(Markup._span(self, span) for span in fight.foes)
        title = f"<b>{'Conflict' if fight.conflict else 'Fight'}: {named}</b>"
        cells = f'<td style="padding: 6px 9px">{self.lines([title, *lines], 1)}</td>'
        if prospect.button:
            address = self._address_of(start)
            style = f"color: {ink}; background-color: {accent}; text-decoration: none; font-weight: 600"
            button = f'<a href="{address}" style="{style}">&nbsp;&nbsp;{prospect.button}&nbsp;&nbsp;</a>'
            cells += f'<td align="right" valign="middle" style="padding: 6px 9px; white-space: nowrap">{button}</td>'
        table = f'<table width="100%" cellspacing="0" bgcolor="{ground}" style="margin: 3px 0 9px 0">'
        return f"{table}<tr>{cells}</tr></table>"


def _with_at_end(html: str, more: str) -> str:
    """At the end of its last paragraph."""
    before, end, rest = html.rpartition("</p>")
    return before + more + end + rest


def _passage(quote: Block) -> str:
    """With its links as they were typed, so that those to secrets can be veiled."""
    paragraphs = (block.spans for block in walk(quote.children) if block.spans)
    return "\n\n".join(map(as_typed, paragraphs))
