"""Print jobs, which hold only what their audience may see."""

from collections.abc import Sequence

from panthan.campaign.characters import find_character
from panthan.campaign.ledger import current_session
from panthan.campaign.places import partys_map
from panthan.campaign.printing import find_entry, find_map
from panthan.errors import Refusal
from panthan.model.character import Character
from panthan.model.identity import identify
from panthan.model.links import Link, links_in
from panthan.model.record import Record
from panthan.model.session import State
from panthan.sheets.job import LAYOUTS, Job, Options
from panthan.store.campaign_file import Campaign
from panthan.store.news import with_news
from panthan.store.reader import Audience, PlayersReader, Reader


def job_for(
    campaign: Campaign, options: Options, characters: Sequence[Character] = (), entry_ids: Sequence[str] = ()
) -> Job:
    """`characters` are as stored. The chronicle has every entry, and by default everyone."""
    reader = campaign.seen_by(Audience.GM if options.gm else Audience.PLAYERS)
    evening, targets = None, {}
    with reader.snapshot():
        if options.layout == "chronicle":
            people, entries = reader.character_views(characters or None), reader.entry_views()
            targets = _targets(reader, [*(one.character for one in people), *(one.entry for one in entries)])
        elif options.layout == "tonight" and options.gm:
            from panthan.campaign.evenings import next_evening

            evening, maps = next_evening(campaign, [key for key in entry_ids if _is_adventure(reader, key)])
            people, entries = reader.character_views(campaign.party()), list(filter(None, map(reader.entry_view, maps)))
        else:
            people, entries = reader.character_views(characters), list(filter(None, map(reader.entry_view, entry_ids)))
            people = with_news(campaign, people)
            # Of an adventure the players would get only the title, and the GM is better offered their own copy.
            entries = [one for one in entries if options.gm or one.entry.kind != "adventure" or one.entry.body]
        if options.prop and options.gm:
            # The GM's copy only lets a secret entry be printed. A prop has no foot to warn of anything more.
            entries = list(filter(None, (PlayersReader(campaign).handed_out(one.entry.id) for one in entries)))
            reader, options, people = PlayersReader(campaign), options.but(gm=False), []
        session, moment = current_session(campaign), ""
        if session:
            moment = f"{'during' if session.state is State.OPEN else 'after'} session {session.number}"
        return Job(
            tuple(people),
            reader.rules(characters[0] if characters and LAYOUTS[options.layout].of_characters else None),
            options,
            "" if campaign.info().personal else reader.campaign_name,
            moment,
            entry_views=tuple(entries),
            withheld=len(people) < len(characters) or len(entries) < len(entry_ids),
            map_views=tuple(
                filter(None, (reader.map_view(one.entry.id) for one in entries if one.entry.kind == "map"))
            ),
            targets=targets,
            evening=evening,
        )


def _is_adventure(reader: Reader, key: str) -> bool:
    return (summary := reader.summary(key)) is not None and summary.kind == "adventure"


def _targets(reader: Reader, records: Sequence[Record]) -> dict[Link, str]:
    links = {link.target for record in records for text in record.text_fields.values() for link in links_in(text)}
    return {link: summary.id for link in links if (summary := reader.resolve(link))}


def from_campaign(campaign: Campaign, who: Sequence[str], options: Options) -> Job:
    """`who` are characters, by name or id, and by default the party. For the Journal's layouts they are entries."""
    with campaign.database.snapshot():
        if options.layout == "handout":
            if not who:
                raise Refusal("Name the entry to print, by its title.")
            return job_for(campaign, options, entry_ids=[find_entry(campaign, title) for title in who])
        if options.layout == "tonight":
            titles = {key: campaign.entry(key).title for key in campaign.catalogue.listed(["adventure"], secrets=True)}
            return job_for(campaign, options, entry_ids=[identify(titles, title, "adventure") for title in who])
        if options.layout == "map":
            reader = campaign.seen_by(Audience.GM if options.gm else Audience.PLAYERS)
            usual = partys_map(reader) or partys_map(campaign.seen_by(Audience.GM))
            keys = [find_map(campaign, title) for title in who] or list(filter(None, [usual]))
            return job_for(campaign, options, entry_ids=keys)
        named = [find_character(campaign, name) for name in who]
        return job_for(campaign, options, named if named or options.layout == "chronicle" else campaign.party())
