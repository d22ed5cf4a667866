"""What to print, and how. Importing this loads no PDF library."""

import locale
import os
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import AfterValidator

from panthan.model.links import Link
from panthan.model.secrecy import for_players
from panthan.model.views import CharacterView, EntryView
from panthan.rules.ruleset import Ruleset
from panthan.rules.values import Value

if TYPE_CHECKING:
    from panthan.model.evening import Evening
    from panthan.model.map_view import MapView

Paper = Literal["a4", "letter"]
PAPERS: dict[Paper, tuple[float, float]] = {"a4": (595.28, 841.89), "letter": (612, 792)}
#: Across a phone 375 pixels wide, its 14 point type is 16 pixels.
_PHONE = (330, 660)
_LETTER_COUNTRIES = frozenset(
    ("US", "CA", "MX", "PH", "CL", "CO", "CR", "DO", "GT", "NI", "PA", "PR", "SV", "VE", "BZ")
)


@dataclass(frozen=True)
class Layout:
    title: str
    #: Who it is for. The Print page groups by this.
    reader: Literal["Each player", "The GM", "The table"]
    about: str
    #: It prints the characters chosen, and carries their files.
    of_characters: bool = True
    #: It has a sheet for each character's player.
    has_sheets: bool = False
    #: It is nothing but those sheets.
    one_each: bool = False
    #: It prints entries, and so needs a campaign.
    of_journal: bool = False
    #: It is a GM's copy by nature, and is refused as any other.
    gm_only: bool = False
    #: It is filled in with the characters chosen, if any, and carries no files.
    of_party: bool = False
    #: It has a fixed size, and holds only as much of a character as fits.
    in_brief: bool = False
    #: It is running text, which a booklet sets afresh on half pages. Any other layout is shrunk.
    reflows: bool = False
    #: It is read or filled in on a device.
    on_screen: bool = False

    @property
    def takes_characters(self) -> bool:
        return self.of_characters or self.of_party

    @property
    def has_secrets(self) -> bool:
        return self.takes_characters or self.of_journal


_sheets = partial(Layout, has_sheets=True, one_each=True)
_of_rules = partial(Layout, of_characters=False)
_of_journal = partial(Layout, of_characters=False, of_journal=True, reflows=True)
_tracker = partial(Layout, of_characters=False, of_party=True)
_piece = partial(Layout, in_brief=True)

LAYOUTS = {
    "full": _sheets("Sheets", "Each player", "A page for each character: their skills first, with dice and odds."),
    "classic": _sheets("Classic", "Each player", "A page for each character, with every skill in a grid."),
    "large": _sheets("Large print", "Each player", "The grid in 14 point or more, for poor eyes and children."),
    "phone": _sheets(
        "Phone", "Each player", "Narrow pages with tabs: the character, how to play, and the recaps.", on_screen=True
    ),
    "primer": _of_rules("Primer", "Each player", "Mars and how to play, on one leaf, for a new player.", reflows=True),
    "blank": _of_rules("Blank sheet", "Each player", "For making a character by pencil, with the rules for it."),
    "form": _of_rules("Form", "Each player", "For a player to fill in on any device, and send back.", on_screen=True),
    "tonight": _of_journal(
        "Tonight", "The GM", "All that it takes to run the next session from paper, with its handouts.", gm_only=True
    ),
    "screen": _of_rules("GM’s screen", "The GM", "Three panels to read at arm’s length: rolling, fighting and Honor."),
    "party": Layout("Party overview", "The GM", "Everyone’s dice pools, Honor and aspects on one page."),
    "cards": _piece("Cards", "The GM", "A playing card for each character or NPC, with a wound track."),
    "conflict": _tracker("Conflict", "The GM", "Its rules and a tracker, filled in with the party."),
    "expedition": _tracker("Expedition", "The GM", "Its rules and a log, for playing on paper."),
    "pack": Layout(
        "Table pack", "The table", "The sheets, the primer, the overview, the screen and certificates.", has_sheets=True
    ),
    "tents": _piece("Name cards", "The table", "They fold and stand: the name outwards, the dice towards the player."),
    "effects": _of_rules("Certificates", "The table", "Storyteller points to cut out and hand over."),
    "handout": _of_journal("Handout", "The table", "One entry of the Journal, to hand round."),
    "map": _of_journal("Map", "The table", "A map with its pins, its scale and the party’s trail."),
    "chronicle": _of_journal("Chronicle", "The table", "The campaign as a book, with maps and an index."),
}


def _known_layout(name: str) -> str:
    if name not in LAYOUTS:
        raise ValueError(f"should be one of {', '.join(LAYOUTS)}")
    return name


LayoutName = Annotated[str, AfterValidator(_known_layout)]


class Options(Value):
    layout: LayoutName = "full"
    paper: Paper = "a4"
    #: Ink-saving: no colour and no tints.
    black: bool = False
    #: Add each character's ledger to their sheet.
    history: bool = False
    #: Give each sheet its second side.
    back: bool = False
    #: Add blank pages, so that no two parts share a leaf when printed on both sides.
    duplex: bool = False
    #: The GM's copy has the GM's notes and the secret characters, and says so.
    gm: bool = False
    #: Dress a handout as a thing from the story, with no foot.
    prop: Literal["", "letter", "proclamation"] = ""
    #: Two pages to a side, in the order for folding. See booklet.py.
    booklet: bool = False

    @property
    def page(self) -> tuple[float, float]:
        """The size at which it is laid out, upright."""
        width, height = _PHONE if self.layout == "phone" else PAPERS[self.paper]
        return (height / 2, width) if self.booklet and LAYOUTS[self.layout].reflows else (width, height)

    @property
    def edition(self) -> str:
        """Which kind of sheet this makes. Having one kind on paper is no reason to skip another."""
        kind = self.layout if LAYOUTS[self.layout].one_each else "full"
        return kind + " with a back" * self.back + " with history" * self.history


@dataclass(frozen=True)
class Job:
    """Everything in it may reach a page or an attachment. See `print_jobs` or `job_of_file`."""

    character_views: tuple[CharacterView, ...]
    rules: Ruleset
    options: Options
    #: The campaign's name, and such words as "after session 9", for the foot of the page.
    campaign: str = ""
    moment: str = ""
    #: The ids of those who need no new sheet. A pack still has them in its overview.
    unchanged: frozenset[str] = frozenset()
    entry_views: tuple[EntryView, ...] = ()
    #: Something that was asked for is secret, and so is not in it.
    withheld: bool = False
    #: One for each map among the entries.
    map_views: "tuple[MapView, ...]" = ()
    #: Of a chronicle: the id that each link in it leads to.
    targets: Mapping[Link, str] = field(default_factory=dict)
    evening: "Evening | None" = None

    @cached_property
    def shown(self) -> list[CharacterView]:
        layout = LAYOUTS[self.options.layout]
        left_out = self.unchanged if layout.one_each else ()
        return [one for one in self.character_views if layout.has_secrets and one.character.id not in left_out]

    @property
    def _only_character(self) -> CharacterView | None:
        return self.shown[0] if LAYOUTS[self.options.layout].one_each and len(self.shown) == 1 else None

    @property
    def title(self) -> str:
        """For the PDF, its file's name and the printer's queue."""
        layout = LAYOUTS[self.options.layout]
        words = [self.campaign, layout.title]
        if only := self._only_character:
            words = [only.character.called, "for a phone" * (self.options.layout == "phone")]
        elif self.options.prop == "letter":
            # It leaves out its entry's title, which may tell too much.
            words = ["A letter"]
        elif self.evening:
            words = [self.campaign, self.evening.title]
        elif self.options.layout in ("handout", "map") and len(self.entry_views) == 1:
            words = [self.entry_views[0].entry.title]
        return " – ".join(filter(None, [*words, "GM’s copy" if self.options.gm and layout.has_secrets else ""]))

    @property
    def author(self) -> str:
        """Panthan does not know the GM's name, so the campaign's stands for it."""
        only = self._only_character
        return (only.character.player if only else "") or self.campaign or "Panthan"


def job_of_file(views: Sequence[CharacterView], options: Options) -> Job:
    """For characters as a character file or a sheet gave them, with no campaign to give a reader."""
    shown = list(views)
    if not options.gm:
        shown = [replace(one, character=for_players(one.character)) for one in views if not one.character.secret]
    return Job(tuple(shown), views[0].rules, options, withheld=len(shown) < len(views))


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    pages: int
    warnings: tuple[str, ...]


def paper_for(locale_name: str) -> Paper:
    """By a name such as "en_US.UTF-8"."""
    country = locale_name.replace("-", "_").partition(".")[0].partition("@")[0].split("_")[1:][-1:]
    return "letter" if country and country[0] in _LETTER_COUNTRIES else "a4"


def local_paper() -> Paper:
    named = next((os.environ[name] for name in ("LC_ALL", "LC_PAPER", "LANG") if os.environ.get(name)), "")
    if sys.platform == "win32" and not named:
        import ctypes

        named = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), "")
    return paper_for(named or locale.getlocale()[0] or "")
