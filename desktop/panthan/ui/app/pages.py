"""The list of pages. The rail, the View menu, the shortcuts and F1 all follow from it."""

from dataclasses import dataclass
from importlib import import_module

from panthan.campaign import routes
from panthan.ui.kit.page import Page


@dataclass(frozen=True)
class Stop:
    """One page. Its icon has the name of its route."""

    route: str
    #: Its folder in ui/pages, where page.py has its class.
    folder: str
    #: Its page of the manual.
    manual: str
    #: Without one it is not in the rail.
    title: str = ""
    #: "My characters" does not have it.
    needs_gm: bool = False
    #: It is shut while secrets are hidden.
    secret: bool = False
    at_foot: bool = False
    #: The rail folds to its icons while this page shows.
    wide: bool = False
    #: It is played before the players, so the top bar offers their window.
    played: bool = False

    def page_class(self) -> type[Page]:
        # Imported on first use, so that start-up pays for one page.
        page: type[Page] = getattr(import_module(f"panthan.ui.pages.{self.folder}.page"), f"{self.route.title()}Page")
        return page


_STOPS = (
    Stop(routes.PARTY, "party", "campaigns", "Party"),
    Stop(routes.TABLE, "table", "table", "Table", needs_gm=True, secret=True, wide=True, played=True),
    Stop(routes.JOURNAL, "journal", "journal", "Journal", needs_gm=True),
    Stop(routes.CAST, "cast", "cast", "Cast", needs_gm=True),
    Stop(routes.WORLD, "world", "world", "World", needs_gm=True, wide=True),
    Stop(routes.PRINT, "printing", "printing", "Print"),
    Stop(routes.CONFLICT, "conflict", "conflict", "Conflict", needs_gm=True, secret=True, played=True),
    Stop(routes.EXPEDITION, "expedition", "expedition", "Expedition", needs_gm=True, secret=True, played=True),
    Stop(routes.RULES, "rules", "house-rules", "Rules", at_foot=True),
    Stop(routes.HISTORY, "history", "safety", "History", secret=True, at_foot=True),
    Stop(routes.BUILDER, "builder", "characters"),
    Stop(routes.CHARACTER, "character", "campaigns"),
)
#: By route.
PAGES = {stop.route: stop for stop in _STOPS}
RAIL = [stop for stop in _STOPS if stop.title]
