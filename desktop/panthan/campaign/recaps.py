"""A session's recap, begun from what was played. Players read it, so it names a secret only by a link."""

from panthan.campaign import adventures, journal, log
from panthan.model import naming
from panthan.model.links import Link
from panthan.model.log import LogEntry
from panthan.model.session import Session
from panthan.model.summary import Summary
from panthan.model.veils import veil_for
from panthan.rules.values import LONGEST_TEXT
from panthan.rules.words import listed
from panthan.store.campaign_file import Campaign
from panthan.store.reader import Audience


def written_recap(campaign: Campaign, session: Session) -> str:
    entry = campaign.find_entry(session.id)
    return entry.body if entry else ""


def draft_recap(campaign: Campaign, session: Session, last_scene: Summary | None = None) -> str:
    """Markdown: the scenes played, and the highlights that players may read."""
    marked = [entry for entry in reversed(log.entries_for(campaign, session)) if entry.highlight]
    known = {entry.id for entry in campaign.seen_by(Audience.PLAYERS).told(marked)}
    deeds = [f"- {_with_links(campaign, entry)}" for entry in marked if entry.id in known]
    return "\n\n".join(filter(None, (played_line(campaign, session, last_scene), "\n".join(deeds))))[:LONGEST_TEXT]


def played_line(campaign: Campaign, session: Session, last_scene: Summary | None = None) -> str:
    """`last_scene` is one that is about to be recorded."""
    scenes = filter(None, (*adventures.scenes_played(campaign, session.id), last_scene))
    links = [campaign.catalogue.link_to(scene).typed for scene in scenes]
    return f"We played {listed(links)}." if links else ""


def _with_links(campaign: Campaign, entry: LogEntry) -> str:
    """Each name becomes a link, so that the recap follows a later secret or a new name as the log does."""

    def tell(link: Link, record_id: str | None, _linked: bool) -> str:
        if record_id is None:
            return link.typed
        summary = campaign.catalogue.summary(record_id)
        if summary is None:
            return veil_for(link, None)
        fresh = campaign.catalogue.link_to(summary)
        return link._replace(name=fresh.name, mark=fresh.mark).typed

    return naming.retold(entry.telling, entry.names, tell)


def save_recap(campaign: Campaign, session: Session, recap: str, seen: str) -> None:
    """`seen` is what was written when the editing began. A recap written elsewhere since is added to, never lost."""
    with campaign.change():
        if recap.strip() != seen.strip():
            now = written_recap(campaign, session)
            texts = [recap] if now == seen else [now, recap.removeprefix(seen)]
            journal.edit_entry(campaign, session.id, "body", "\n\n".join(filter(None, map(str.strip, texts))))
