"""What an import would do, and doing it as one undo step."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal, NamedTuple

from panthan.campaign import log, routes
from panthan.campaign.linking import keeping_links
from panthan.errors import Refusal, Stale
from panthan.exchange.vaults.dates import Written
from panthan.model.character import Character
from panthan.model.entry import Entry
from panthan.model.findings import Answers, Findings, Question
from panthan.model.relation import Relation
from panthan.model.session import Session, State
from panthan.progress import Progress, unwatched
from panthan.rules.ledger import in_order
from panthan.rules.words import count, listed
from panthan.store import backups
from panthan.store.campaign_file import Campaign
from panthan.store.change import Change

Fate = Literal["added", "updated", "skipped"]
#: In place of the kind that a folder's notes become.
LEFT_OUT = "left out"
#: So many are saved between two reports of progress.
_AT_ONCE = 100


@dataclass(frozen=True)
class Choices(Answers):
    npc: bool = False
    #: The keys of rows that are other characters than their namesakes here.
    apart: frozenset[str] = frozenset()
    #: The ids of new characters who are to start afresh, without what they have earned elsewhere.
    build_only: frozenset[str] = frozenset()
    #: The ids of characters in the files who are not to come in.
    left_out: frozenset[str] = frozenset()
    #: Every new entry and NPC is secret, unless `secret_by_key` says otherwise.
    secret: bool = False
    #: By the key of a folder or a note: whether it is secret.
    secret_by_key: Mapping[str, bool] = field(default_factory=dict)
    #: By the key of a folder: what its notes become.
    kinds: Mapping[str, str] = field(default_factory=dict)
    #: How to read a date such as 1/2/2026. With None, its session has no date.
    day_first: bool | None = None
    #: Leave out the rows and notes that cannot be read.
    skip_bad: bool = False


class BadItems(Refusal):
    """Some rows or notes cannot be read. With `Choices.skip_bad` the others can come in."""


class FolderPlan(NamedTuple):
    key: str
    name: str
    depth: int
    #: With those in its folders.
    notes: int
    #: These hold for its notes that do not say otherwise.
    kind: str
    secret: bool


def _name_of(record: Character | Entry) -> str:
    return record.called if isinstance(record, Character) else record.title


def _visible(record: Character | Entry) -> Character | Entry:
    """Without the marks and tombstones that only record what each copy has seen."""
    if isinstance(record, Entry):
        return record.but(imported=())
    ledger = [line.but(revisions=()) for line in in_order(record.live_lines)]
    return record.but(revisions={}, ledger=ledger, news=record.news and record.news.unstamped)


@dataclass
class Item:
    record: Character | Entry
    was: Character | Entry | None
    found: Findings
    #: If it was matched by name alone, or could have been: what `Choices.apart` knows it by.
    namesake: str = ""
    #: Of a new session, with its deeds and whether each is secret.
    session: Session | None = None
    deeds: list[tuple[str, bool]] = field(default_factory=list)
    #: A new player character with a past, who could be among `Choices.build_only`.
    veteran: bool = False
    #: A character whom a roster or a note has made, so that their ledger is nowhere else.
    is_a_row: bool = False
    #: If it is from a vault: what `Choices.secret_by_key` knows it by, and why its author seems to have hidden it.
    note: str = ""
    hidden_by: str = ""
    #: Its note was to be secret and it cannot be, so the text goes to the GM's notes.
    withheld: bool = False

    @property
    def name(self) -> str:
        return _name_of(self.record)

    @property
    def fate(self) -> Fate:
        if self.was is None or self.was.binned:
            return "added"
        decided = self.found.changes or self.found.questions or (self.found.awards and self.found.answers.decline)
        same = self.was == self.record or (not decided and _visible(self.was) == _visible(self.record))
        return "skipped" if same and not self.session else "updated"

    @property
    def is_readable(self) -> bool:
        """By players."""
        planned = self.session is not None and self.session.state is State.PLANNED
        return not (self.record.secret or self.record.binned or planned)

    @property
    def unanswered(self) -> list[Question]:
        return [question for question in self.found.questions if not self.found.side(question.key)]


@dataclass
class Plan:
    choices: Choices
    #: By id.
    items: dict[str, Item] = field(default_factory=dict)
    ties: list[Relation] = field(default_factory=list)
    pictures: list[bytes] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    #: The rows and notes that cannot be read, each with its cause.
    left_out: list[str] = field(default_factory=list)
    folders: list[FolderPlan] = field(default_factory=list)
    #: Those that could be either of two, each with its file.
    doubtful_dates: list[tuple[str, Written]] = field(default_factory=list)

    def having(self, fate: Fate) -> list[Item]:
        return [item for item in self.items.values() if item.fate == fate]

    @property
    def changes(self) -> list[Item]:
        return [item for item in self.items.values() if item.fate != "skipped"]

    @property
    def withheld(self) -> list[str]:
        items = () if self.choices.consent or self.choices.decline else self.items.values()
        return [f"{item.name}: {award}" for item in items for award in item.found.awards]

    @property
    def notes(self) -> list[str]:
        return [
            *self.remarks,
            *(f"{item.name}: {words}" for item in self.items.values() for words in item.found.remarks),
        ]

    @property
    def summary(self) -> str:
        fates: dict[Fate, str] = {"added": "new", "updated": "changed", "skipped": "unchanged"}
        numbers = [f"{len(those):,} {word}" for fate, word in fates.items() if (those := self.having(fate))]
        return listed([*numbers, count(len(self.ties), "new tie")] if self.ties else numbers)

    @property
    def exposure(self) -> str:
        """How much of what comes from vaults players will be able to read."""
        if not (notes := [item for item in self.changes if item.note and not item.record.binned]):
            return ""
        readable = sum(item.is_readable and not item.withheld for item in notes)
        if len(notes) == 1:
            return f"Players will {'' if readable else 'not '}be able to read this entry."
        share = "none" if not readable else "all" if readable == len(notes) else f"{readable:,}"
        return f"Players will be able to read {share} of these {len(notes):,} entries."

    def open_questions(self) -> Iterator[str]:
        for item in self.items.values():
            for one in item.unanswered:
                yield f"{item.name}: Both copies changed this. {one.about}: here {one.mine}, and there {one.theirs}."


def carry_out(
    campaign: Campaign,
    plan: Plan,
    progress: Progress = unwatched,
    *,
    backing_up: bool = True,
) -> None:
    if questions := list(plan.open_questions()):
        raise Refusal(*questions)
    news = bool(plan.changes or plan.ties)
    changes = [item for item in plan.items.values() if item.record != item.was or item.session]
    if not (news or changes):
        return
    if warning := backing_up and news and backups.take(campaign.path, "before import").warning:
        plan.remarks.append(warning)
    with campaign.change() as change:
        change.importing, change.undoable = True, news
        there = campaign.ids_among(item.record.id for item in changes)
        for item in changes:
            if item.was != (campaign.record(item.record.id) if item.record.id in there else None):
                raise Stale(f"{item.name} was changed elsewhere in the meantime. Import the file again.")
        for picture in dict.fromkeys(plan.pictures):
            change.keep_picture(picture)
        pairs = [(_name_of(item.was), item.name) for item in changes if item.was]
        names = [name for old, new in pairs if old != new for name in (old, new)]
        with keeping_links(campaign, *names):
            for done in range(0, len(changes), _AT_ONCE):
                progress(done, len(changes))
                _save(campaign, change, changes[done : done + _AT_ONCE])
            # A holder may have been saved after their item, as they were before it.
            for item in changes:
                if item.record.kind == "item" and (entry := campaign.find_entry(item.record.id)):
                    change.bring_holders_into_line(entry, item.was if isinstance(item.was, Entry) else None)
        for tie in plan.ties:
            change.save_relation(tie)
        change.describe(f"Import {what_of(plan)}", route_of(plan))


def _save(campaign: Campaign, change: Change, items: list[Item]) -> None:
    for is_plain, alike in groupby(items, _is_plain_addition):
        if is_plain:
            change.add_records([item.record for item in alike])
            continue
        for item in alike:
            if item.session:
                change.save_session(item.session)
                for deed, secret in item.deeds:
                    log.add_deed(campaign, item.session, deed, secret=secret)
            change.save_record(item.record, item.was, new=item.was is None and item.session is None)


def _is_plain_addition(item: Item) -> bool:
    """One that nothing in the campaign can have a part in."""
    record = item.record
    is_plain = item.is_a_row and not record.items if isinstance(record, Character) else record.kind != "item"
    return is_plain and item.was is None and item.session is None


def what_of(plan: Plan) -> str:
    if len(changes := plan.changes) == 1:
        return changes[0].name
    people = sum(isinstance(item.record, Character) for item in changes)
    numbers = ((people, "character", ""), (len(changes) - people, "entry", "entries"))
    return listed(count(*number) for number in numbers if number[0]) or count(len(plan.ties), "tie")


def route_of(plan: Plan) -> str:
    adventures = [item.record.id for item in plan.changes if item.record.kind == "adventure"]
    if len(adventures) == 1:
        return routes.entry(adventures[0])
    kinds = {item.record.kind for item in plan.changes}
    if len(plan.changes) == 1:
        return (routes.character if kinds <= {"player", "npc"} else routes.entry)(plan.changes[0].record.id)
    return routes.CAST if kinds == {"npc"} else routes.PARTY if kinds <= {"player", "npc"} else routes.JOURNAL
