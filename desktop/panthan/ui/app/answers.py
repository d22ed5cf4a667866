"""What stands beside the results of a search, and what Enter does with each."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from html import escape
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QStackedWidget

from panthan.campaign import cast, routes
from panthan.campaign.gists import Gist, gist_of, gist_of_stock
from panthan.campaign.lookup import Hit, Rank
from panthan.campaign.roll_offers import Offer
from panthan.model.bestiary import Stock
from panthan.model.manual import Section, anchor_of
from panthan.model.summary import Summary
from panthan.rules.dice import dice_words
from panthan.rules.topics import Topic
from panthan.rules.words import in_words, percent
from panthan.store.campaign_file import Campaign
from panthan.store.line_search import FoundLine
from panthan.ui.app.manual import html_of, show_manual
from panthan.ui.kit import theme
from panthan.ui.kit.widgets.markup import Markup
from panthan.ui.kit.widgets.reader import Reader
from panthan.ui.kit.widgets.scrolling import scrolling
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.gist_card import GistCard

_LONGEST_LINE = 3000
_GAP = '<p style="margin: 0; font-size: 5px">&nbsp;</p>'


class Result(NamedTuple):
    title: str
    about: str
    rank: Rank
    #: Draws its answer.
    answer: Callable[[], object]
    #: What Enter does, if anything, and the words for that.
    act: Callable[[], object] | None = None
    verb: str = ""


class Answers(QStackedWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.card, self.text = GistCard(workspace), Reader()
        self._scrolled = scrolling(self.card)
        self.text.setAccessibleName("The answer")
        self.text.setFont(theme.font())
        for page in (self.text, self._scrolled):
            page.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self.addWidget(page)

    @property
    def buttons(self) -> list[QPushButton]:
        return self.card.buttons if self.currentWidget() is self._scrolled else []

    def turn(self, pages: int) -> None:
        bar = (self.text if self.currentWidget() is self.text else self._scrolled).verticalScrollBar()
        bar.setValue(bar.value() + pages * bar.pageStep() * 4 // 5)

    def of_hit(self, hit: Hit, typed: str) -> Result:
        workspace, subject = self._workspace, hit.subject
        result = partial(Result, hit.title, " · ".join(filter(None, (hit.about, hit.snippet))), hit.rank)
        match subject:
            case Summary():
                route = routes.of(subject) + (f"#?{typed}" if hit.snippet and not subject.is_character else "")
                return result(partial(self._record, subject, hit.snippet), partial(workspace.go, route), "Open")
            case Topic():
                going = partial(workspace.go, routes.RULES) if subject.on_the_page else None
                return result(partial(self._topic, subject), going, "Open the Rules")
            case Stock():
                adding = None if routes.TABLE in workspace.shut else partial(workspace.attempt, self._add, subject)
                return result(partial(self._stock, subject), adding, "Add one to the Cast")
            case FoundLine():
                route = routes.of(subject.home) if subject.home else routes.TABLE
                going = None if route in workspace.shut else partial(workspace.go, route)
                verb = "Open" if subject.home else "Open the Table"
                return result(partial(self._line, subject, hit.about), going, verb)
            case Section():
                opening = partial(show_manual, workspace.window, subject.page, anchor_of(subject.heading))
                words = typed if hit.rank is Rank.HELP_TEXT else ""
                return result(partial(self._section, subject, hit.about, words), opening, "Open the manual")

    def of_offer(self, offer: Offer) -> Result:
        first, *others = offer.chances
        chance = "" if others else f"{dice_words(first.pool.dice)} · {percent(first.chance)}"
        about = " · ".join(filter(None, ("Roll", offer.needs, chance)))
        rolling = partial(self._workspace.roll, offer.order)
        return Result(offer.title, about, Rank.ROLL, partial(self._offer, offer), rolling, "Roll")

    def of_command(self, title: str, path: str, keys: str, act: Callable[[], object]) -> Result:
        words = [f"In the menu {path}.", f"Its shortcut is {keys}." if keys else ""]
        answer = partial(self.tell, title, "Command", "", words)
        return Result(title, " · ".join(filter(None, ("Command", path, keys))), Rank.COMMAND, answer, act, "Do it")

    def tell(self, title: str, about: str, lead: str, prose: Iterable[str] = (), html: str = "") -> None:
        """All is plain text but `html`, which comes last."""
        markup, face = Markup(), theme.display_font(title)
        look = f"margin: 0; font-family: '{face.families()[0]}'; font-size: {face.pointSizeF():.1f}pt"
        head = f'<p style="{look}">{escape(title)}</p>' if title else ""
        strong = f'<span style="font-size: large; font-weight: 600">{escape(lead)}</span>' if lead else ""
        paragraphs = (escape(words[:_LONGEST_LINE]).replace("\n", "<br>") for words in prose if words)
        lines = filter(None, (markup.quiet(about), strong, *paragraphs))
        self.setCurrentWidget(self.text)
        self.text.show_html(head + markup.lines(lines, 7) + html, markup)
        self.text.rewind()

    def _gist(self, gist: Gist, match: str = "") -> None:
        # The words that were found need no repeating if they are on the card.
        shown = in_words(f"{gist.text} {gist.notes}")
        self.card.show_gist(gist, match="" if in_words(match) in shown else match)
        self.setCurrentWidget(self._scrolled)
        self._scrolled.verticalScrollBar().setValue(0)

    def _record(self, summary: Summary, match: str) -> None:
        gist = gist_of(self._workspace.reader, summary, large=True)
        self._gist(gist or Gist(summary.called, "", "This is no longer in the campaign."), match)

    def _stock(self, stock: Stock) -> None:
        gist = gist_of_stock(stock, self._workspace.reader.rules())
        self._gist(gist._replace(about=f"Bestiary · {gist.about}"))

    def _add(self, campaign: Campaign, stock: Stock) -> None:
        (made,) = cast.add_stock(campaign, stock)
        opposing = ("As the opponent", partial(self._workspace.go, routes.opponent(made.id)))
        self._workspace.say_done(f"{made.called} is in the Cast.", opposing)

    def _topic(self, topic: Topic) -> None:
        self.tell(topic.title, topic.sort, topic.brief, [topic.more], terms_table(topic.terms, topic.caption))

    def _line(self, found: FoundLine, about: str) -> None:
        short = len(found.headline) < 200
        self.tell("", about, found.headline if short else "", ["" if short else found.headline, found.detail])

    def _section(self, section: Section, about: str, words: str) -> None:
        self.tell(section.heading, about, "", html=html_of(section.text))
        if words and self.text.point_out(words):
            bar = self.text.verticalScrollBar()
            self.text.rewind(max(0, bar.value() + self.text.cursorRect().y() - self.text.height() // 2))

    def _offer(self, offer: Offer) -> None:
        first, *others = offer.chances
        markup = Markup()
        rows = (
            (f"<b>{escape(name)}</b>", dice_words(pool.dice), f"<b>{escape(percent(chance))}</b>")
            for name, pool, chance in offer.chances
        )
        if others:
            self.tell(offer.title, offer.needs, "", html=_GAP + markup.table(rows))
        else:
            ladder = [(percent(chance), needs) for needs, chance in offer.ladder]
            lead = f"{dice_words(first.pool.dice)}: {percent(first.chance)} to succeed"
            self.tell(offer.title, offer.needs, lead, [first.pool.spelt_out], terms_table(ladder, "At each difficulty"))


def terms_table(terms: Sequence[tuple[str, str]], caption: str = "") -> str:
    markup = Markup()
    table = markup.table((f"<b>{escape(term)}</b>", escape(meaning)) for term, meaning in terms)
    return _GAP + (markup.caption(caption) if caption else "") + table if terms else ""
