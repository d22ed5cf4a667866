"""What an import would do, and doing it as one undo step."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from panthan.campaign import log, routes
from panthan.campaign.linking import keeping_links
from panthan.errors import Refusal, Stale
from panthan.model.character import Character
from panthan.model.entry import Entry
from panthan.model.findings import Answers, Findings, Question
from panthan.model.relation import Relation
from panthan.model.session import Session
from panthan.progress import Progress, unwatched
from panthan.rules.ledger import in_order
from panthan.rules.words import count, listed
from panthan.store import backups
from panthan.store.campaign_file import Campaign

Fate = Literal["added", "updated", "skipped"]


@dataclass(frozen=True)
class Choices(Answers):
    npc: bool = False
    #: The keys of rows that are other characters than their namesakes here.
    apart: frozenset[str] = frozenset()
    #: The ids of new characters who are to start afresh, without what they have earned elsewhere.
    build_only: frozenset[str] = frozenset()
    #: The ids of characters in the files who are not to come in.
    left_out: frozenset[str] = frozenset()


def _name_of(record: Character | Entry) -> str:
    return record.called if isinstance(record, Character) else record.title


def _visible(record: Character | Entry) -> Character | Entry:
    """Without the marks and tombstones that only record what each copy has seen."""
    if isinstance(record, Entry):
        return record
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

    @property
    def name(self) -> str:
        return _name_of(self.record)

    @property
    def fate(self) -> Fate:
        if self.was is None or self.was.binned:
            return "added"
        decided = self.found.changes or self.found.questions or (self.found.awards and self.found.answers.decline)
        same = self.was == self.record or (not decided and _visible(self.was) == _visible(self.record))
        return "skipped" if same else "updated"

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
    changes = [item for item in plan.items.values() if item.record != item.was]
    if not (news or changes):
        return
    if warning := backing_up and news and backups.take(campaign.path, "before import").warning:
        plan.remarks.append(warning)
    with campaign.change() as change:
        change.importing, change.undoable = True, news
        if stale := next((item for item in changes if campaign.record(item.record.id) != item.was), None):
            raise Stale(f"{stale.name} was changed elsewhere in the meantime. Import the file again.")
        for picture in plan.pictures:
            change.keep_picture(picture)
        pairs = [(_name_of(item.was), item.name) for item in changes if item.was]
        names = [name for old, new in pairs if old != new for name in (old, new)]
        with keeping_links(campaign, *names):
            for done, item in enumerate(changes):
                progress(done, len(changes))
                if item.session:
                    change.save_session(item.session)
                    for deed, secret in item.deeds:
                        log.add_deed(campaign, item.session, deed, secret=secret)
                change.save_record(item.record, item.was, new=item.was is None and item.session is None)
            # A holder may have been saved after their item, as they were before it.
            for item in changes:
                if item.record.kind == "item" and (entry := campaign.find_entry(item.record.id)):
                    change.bring_holders_into_line(entry, item.was if isinstance(item.was, Entry) else None)
        for tie in plan.ties:
            change.save_relation(tie)
        change.describe(f"Import {what_of(plan)}", route_of(plan))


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
