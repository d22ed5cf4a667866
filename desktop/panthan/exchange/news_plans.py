"""Planning what My characters keeps of the news that came with a GM's sheets."""

from collections.abc import Sequence

from panthan.exchange.planning import Planner
from panthan.model.character import Character
from panthan.model.issuing import is_no_older
from panthan.model.news import News
from panthan.model.views import CharacterView
from panthan.rules.words import count, listed


def plan_news(planner: Planner, character_views: Sequence[CharacterView]) -> None:
    """After the characters themselves have been planned."""
    for view in character_views if planner.info.personal else ():
        item = planner.plan.items[view.character.id]
        assert isinstance(item.record, Character)
        held = item.record.news
        if view.news and (held is None or is_no_older(view.issued, held.issued)):
            item.record = item.record.but(news=view.news.but(issued=view.issued))
            if held is None or held.unstamped != view.news.unstamped:
                item.found.changes.append(_words(held or News(), view.news))


def _words(old: News, new: News) -> str:
    recaps = [recap for recap in new.recaps if recap not in old.recaps]
    parts = (
        (f"the recap of session {recaps[0].session}" if len(recaps) == 1 else count(len(recaps), "recap"), recaps),
        ("your ties", new.ties != old.ties),
        ("your last deed", new.deed != old.deed),
    )
    fresh = listed(words for words, changed in parts if changed)
    return ": ".join(filter(None, (f"News from {new.campaign or 'the GM'}", fresh)))
