"""Making many secrets known at once, and seeing beforehand what players would read."""

from collections import defaultdict
from collections.abc import Collection, Container, Iterable

from panthan.campaign import routes
from panthan.campaign.campaign_info import require_gm
from panthan.errors import Stale
from panthan.model.character import Character
from panthan.model.embeds import Embedded
from panthan.model.links import Link, key_of, rewritten
from panthan.model.record import Record
from panthan.model.summary import Summary
from panthan.model.veils import veil_for
from panthan.progress import Progress, unwatched
from panthan.rules.words import count
from panthan.store.campaign_file import Campaign


def make_known(campaign: Campaign, record_ids: Collection[str], progress: Progress = unwatched) -> None:
    with campaign.change() as change:
        require_gm(campaign)
        for done, key in enumerate(record_ids):
            progress(done, len(record_ids))
            if (was := campaign.record(key)) is None or was.binned:
                raise Stale("One of them has been deleted in the meantime. Look at them again.")
            change.save_record(was.but(secret=False), was)
        change.describe(f"Make {count(len(record_ids), 'secret')} known", routes.JOURNAL)


def public_text(record: Record) -> str:
    return record.description if isinstance(record, Character) else record.body


class Foresight:
    """What players would read once the records `coming` are saved, and those with the ids `known` are no secrets."""

    def __init__(self, campaign: Campaign, coming: Iterable[Record] = (), known: Container[str] = ()) -> None:
        self._campaign, self._known, self._coming = campaign, known, {record.id: record for record in coming}
        self._named: dict[str, list[str]] = defaultdict(list)
        for record in self._coming.values():
            short = [record.called.partition(":")[0]] if record.kind == "session" else []
            for name in {record.called, *short}:
                self._named[key_of(name)].append(record.id)

    def summary(self, link: Link) -> Summary | None:
        held = self._campaign.catalogue.resolve(link)
        keys = [*([held.id] if held else []), *self._named[link.key]]
        key = next((key for key in keys if link.mark and key.startswith(link.mark)), keys[0] if keys else "")
        if record := self._coming.get(key):
            return Summary(record.id, record.kind, record.called, record.secret)
        return held._replace(secret=False) if held and held.id in self._known else held

    def veiled(self, text: str) -> str:
        def veil(link: Link) -> str | None:
            summary = self.summary(link)
            return veil_for(link, summary) if summary and summary.secret else None

        return rewritten(text, veil)

    def embedded(self, link: Link) -> Embedded | None:
        summary = self.summary(link)
        if not summary or summary.secret:
            return None
        record = self._coming.get(summary.id) or self._campaign.record(summary.id)
        return Embedded(record.id, record.called, self.veiled(public_text(record))) if record else None
