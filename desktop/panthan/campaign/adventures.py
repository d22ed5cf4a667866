"""Writing adventures, and playing their scenes."""

import re
from collections.abc import Sequence

from panthan.campaign import journal, log, routes, sessions
from panthan.campaign.linking import keeping_links
from panthan.errors import Refusal, Stale
from panthan.model import manuscript
from panthan.model.entry import Entry
from panthan.model.identity import new_id
from panthan.model.kind import Placed
from panthan.model.kinds.adventure import SCENES
from panthan.model.kinds.scene import Scene, Stage
from panthan.model.kinds.session import PLAYED
from panthan.model.manuscript import Manuscript, Passage
from panthan.model.relation import Relation
from panthan.model.summary import Summary
from panthan.store.campaign_file import Campaign

MOST_SCENES = 200


def scenes_of(campaign: Campaign, adventure_id: str) -> list[Entry]:
    return [campaign.entry(bond.target.id) for bond in campaign.catalogue.parts(adventure_id, SCENES)]


def scenes_played(campaign: Campaign, session_id: str) -> list[Summary]:
    return [bond.target for bond in campaign.catalogue.parts(session_id, PLAYED)]


def adventure_of(campaign: Campaign, scene_id: str) -> Summary | None:
    return next(
        (bond.source for bond in campaign.catalogue.bonds(scene_id, SCENES) if bond.target.id == scene_id), None
    )


def in_hand(campaign: Campaign) -> str | None:
    """What the Table opens on: the session's own preparation, or else an adventure."""
    session = campaign.find_entry(sessions.session_in_hand(campaign).id)
    return session.id if session and session.gm_notes.strip() else adventure_in_hand(campaign)


def adventure_in_hand(campaign: Campaign) -> str | None:
    """One that has a scene waiting. One that has been begun comes before one that has not."""
    return campaign.cache.get_of(
        ("listed/adventure", "listed/scene", "relations"), "in hand", lambda: _unfinished(campaign)
    )


def _unfinished(campaign: Campaign) -> str | None:
    catalogue = campaign.catalogue
    waiting = (adventure_of(campaign, key) for key in catalogue.listed(["scene"], secrets=True, states=[Stage.WAITING]))
    unfinished = {adventure.id for adventure in waiting if adventure}
    keys = [key for key in catalogue.listed(["adventure"], secrets=True, order="age") if key in unfinished]
    begun = (key for key in reversed(keys) if any(b.target.state == Stage.PLAYED for b in catalogue.parts(key, SCENES)))
    return next(begun, next(iter(keys), None))


def place_to_begin(adventure: Entry, scenes: Sequence[Entry]) -> Entry:
    """Its opening until something has been played, and then the first scene that waits."""
    waiting = [scene for scene in scenes if scene.details.state == Stage.WAITING]
    if len(waiting) == len(scenes) and (adventure.gm_notes or not scenes):
        return adventure
    return waiting[0] if waiting else scenes[-1]


def next_waiting(scenes: Sequence[Entry], after: str) -> Entry | None:
    """The next one that waits, and past the end those that were left behind."""
    at = next((place for place, scene in enumerate(scenes) if scene.id == after), -1)
    others = (*scenes[at + 1 :], *scenes[: max(at, 0)])
    return next((scene for scene in others if scene.details.state == Stage.WAITING), None)


def as_one_page(campaign: Campaign, adventure_id: str) -> Manuscript:
    return manuscript.of(campaign.entry(adventure_id), scenes_of(campaign, adventure_id))


def new_adventure(campaign: Campaign, title: str = "", page: str = "") -> Entry:
    with campaign.change() as change:
        adventure = journal.new_entry(campaign, "adventure", title, secret=True)
        write(campaign, adventure.id, "gm_notes", page)
        change.describe("New adventure", routes.entry(adventure.id))
        return campaign.entry(adventure.id)


def write(
    campaign: Campaign, adventure_id: str, field: str, text: str, *, seen: str | None = None, typing: str | None = None
) -> Entry:
    """As `journal.edit_entry`, but the GM's notes are the whole page. A scene that is taken out goes to the bin."""
    if field != "gm_notes":
        return journal.edit_entry(campaign, adventure_id, field, text, seen=seen, typing=typing)
    # Starting afresh at each pause, a heading that was only passed through leaves no scene behind.
    with campaign.change(typing, afresh=True) as change:
        was = as_one_page(campaign, adventure_id)
        if seen not in (None, was.gm_notes) and not change.continues_typing:
            raise Stale(f"{was.title} was changed elsewhere while you typed.")
        opening, passages = manuscript.split(was.with_text(field, text).gm_notes)
        if len(passages) > MOST_SCENES:
            raise Refusal(f"An adventure has at most {MOST_SCENES} scenes. Headings with ### do not begin one.")
        old = scenes_of(campaign, adventure_id)
        pairs = list(zip(passages, manuscript.matched(passages, old), strict=True))
        renamed = [(scene.title, new.title) for new, scene in pairs if scene and scene.title != new.title]
        with keeping_links(campaign, *(title for pair in renamed for title in pair)):
            change.save_entry(campaign.entry(adventure_id).but(gm_notes=opening))
            _arrange(campaign, adventure_id, [_saved(campaign, passage, scene) for passage, scene in pairs])
        change.describe(f"Edit {was.title}", routes.entry(adventure_id))
        return as_one_page(campaign, adventure_id)


def _saved(campaign: Campaign, passage: Passage, scene: Entry | None) -> str:
    with campaign.change() as change:
        held = scene or Entry(id=new_id(), kind="scene", title="", secret=True)
        change.save_entry(held.but(title=passage.title, gm_notes=passage.text), new=scene is None)
        return held.id


def _arrange(campaign: Campaign, adventure_id: str, scene_ids: Sequence[str]) -> None:
    with campaign.change() as change:
        held = {bond.target.id: bond.relation for bond in campaign.catalogue.parts(adventure_id, SCENES)}
        for order, key in enumerate(scene_ids):
            relation = held.pop(key, None) or Relation(id=new_id(), source=adventure_id, role=SCENES, target=key)
            change.save_relation(relation.but(data=Placed(order=order)))
        for key in held:
            # Brought back from the bin, it has no place to return to, and so is a note.
            for relation in campaign.catalogue.relations(key):
                change.delete_relation(relation.id)
            change.save_entry(campaign.entry(key).but(kind="note", binned=True))


def from_preparation(campaign: Campaign, session_id: str) -> Entry:
    """A session's preparation moves into a new adventure, with a scene for each of its headings."""
    with campaign.change() as change:
        entry, session = campaign.entry(session_id), campaign.find_session(session_id)
        if session is None or not entry.gm_notes.strip():
            raise Refusal("That session has no preparation.")
        page, title = entry.gm_notes, session.title or f"The adventure of session {session.number}"
        if not manuscript.split(page)[1]:
            page = re.sub(r"(?m)^### ", "## ", page) if re.search(r"(?m)^### ", page) else f"## The evening\n{page}"
        # The Table numbers the scenes itself.
        page = re.sub(r"(?mi)^(##? +)(?:scene +)?\d{1,3}[.:)] +(?=\S)", r"\1", page)
        change.save_entry(entry.but(gm_notes=""))
        adventure = new_adventure(campaign, title, page)
        change.describe("Turn the preparation into scenes", routes.TABLE)
        return adventure


def set_stage(campaign: Campaign, scene_id: str, stage: Stage) -> None:
    """A played scene is recorded in the open session, which is begun if need be. Players may then know its title."""
    with campaign.change() as change:
        scene, adventure = campaign.entry(scene_id), adventure_of(campaign, scene_id)
        if scene.details == Scene(stage=stage):
            return
        for bond in campaign.catalogue.bonds(scene_id, PLAYED):
            change.delete_relation(bond.relation.id)
        change.save_entry(scene.but(details=Scene(stage=stage), secret=stage is not Stage.PLAYED))
        if stage is Stage.PLAYED:
            session = log.open_session(campaign) or sessions.start_session(campaign)
            orders = (bond.relation.order + 1 for bond in campaign.catalogue.parts(session.id, PLAYED))
            data = Placed(order=max(orders, default=0))
            change.save_relation(Relation(id=new_id(), source=session.id, role=PLAYED, target=scene_id, data=data))
            link = campaign.catalogue.link_to(Summary(scene.id, scene.kind, scene.title))
            log.write_entry(campaign, kind="scene", headline=f"Played: {link.typed}")
        if adventure and Stage.PLAYED in (stage, scene.details.state):
            begun = any(one.details.state == Stage.PLAYED for one in scenes_of(campaign, adventure.id))
            journal.set_secret(campaign, adventure.id, not begun)
        verb = {Stage.PLAYED: "Play", Stage.SKIPPED: "Skip", Stage.WAITING: "Put back"}[stage]
        change.describe(f"{verb} {scene.title}", routes.scene(scene_id))
