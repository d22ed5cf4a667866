"""What the planners of copies, rows and notes share: the campaign as it will be once the items so far are in."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from panthan.campaign.building import COLOURS
from panthan.errors import Refusal
from panthan.exchange.plan import Choices, Item, Plan
from panthan.model.character import Character
from panthan.model.entry import Entry
from panthan.model.findings import Findings
from panthan.store.campaign_file import Campaign


class Planner:
    def __init__(self, campaign: Campaign, choices: Choices, tick: Callable[[], None]) -> None:
        self.campaign, self.info, self.plan, self.tick = campaign, campaign.info(), Plan(choices), tick
        self._colours = Counter(colour % COLOURS for colour in campaign.colours_in_use())
        self._absent: set[str] = set()

    def look_up(self, keys: Iterable[str]) -> None:
        """In one query, so that `held` need not ask the file about each that is new."""
        wanted = set(keys)
        self._absent |= wanted - self.campaign.ids_among(wanted)

    def _stored(self, key: str) -> Character | Entry | None:
        return None if key in self._absent else self.campaign.record(key)

    def held(self, key: str) -> Character | Entry | None:
        return self.plan.items[key].record if key in self.plan.items else self._stored(key)

    @contextmanager
    def attempting(self, key: str) -> Iterator[None]:
        """Around the planning of one row or note. If that is refused, it is left out."""
        earlier = self.plan.items.get(key)
        record = earlier and earlier.record
        try:
            yield
        except Refusal as refusal:
            self.plan.left_out += refusal.sentences
            if earlier and record:
                earlier.record = record
            else:
                self.plan.items.pop(key, None)

    def item_for(self, record: Character | Entry) -> Item:
        """Two files about one character make one item."""
        if record.id not in self.plan.items:
            self.plan.items[record.id] = Item(record, self._stored(record.id), Findings(self.plan.choices))
        item = self.plan.items[record.id]
        if item.record.binned:
            item.record = item.record.but(binned=False)
            item.found.remarks.append("This had been deleted, and is back from the bin.")
        return item

    def coloured(self, character: Character) -> Character:
        if character.npc:
            return character if character.colour else _in(character, int(character.id[:2], 16) % COLOURS)
        colour = min((character.colour % COLOURS, *range(COLOURS)), key=self._colours.__getitem__)
        self._colours[colour] += 1
        return character if colour == character.colour % COLOURS else _in(character, colour)


def _in(character: Character, colour: int) -> Character:
    return character.model_copy(update={"colour": colour})
