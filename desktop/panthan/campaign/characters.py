"""Finding characters, and changing what is not a matter of rules."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from panthan.campaign import routes
from panthan.campaign.linking import keeping_links
from panthan.errors import Refusal, Stale
from panthan.model.character import TEXT_FIELDS, Character, Status
from panthan.model.framing import Frame, Framing
from panthan.model.identity import identify
from panthan.rules.ruleset import Ruleset
from panthan.store.campaign_file import Campaign
from panthan.store.change import Change

PRIVATE_NOTES = "private_notes"


@dataclass
class Editing:
    """A character as read inside a change."""

    change: Change
    character: Character
    rules: Ruleset

    def save(self, character: Character, label: str, route: str = "") -> Character:
        self.change.save_character(character, self.character)
        own_page = routes.character if character.finished else routes.builder
        self.change.describe(label, route or own_page(character.id))
        self.character = character
        return character


@contextmanager
def editing(campaign: Campaign, character_id: str) -> Iterator[Editing]:
    with campaign.change() as change:
        character = campaign.character(character_id)
        yield Editing(change, character, campaign.rules(character))


def find_character(campaign: Campaign, who: str) -> Character:
    return campaign.character(identify(campaign.names(), who))


def edit_text(
    campaign: Campaign, character_id: str, field: str, text: str, *, seen: str | None = None, typing: str | None = None
) -> Character:
    """Set a text field. `seen` is what the editor started from. Edits with one `typing` token are one undo step."""
    renaming = field == "name"
    # A name is saved at each pause. Starting afresh, links are not caught by a name that it only passed through.
    with campaign.change(typing, afresh=renaming), editing(campaign, character_id) as edit:
        was = edit.character
        labels = TEXT_FIELDS | {f"aspects.{aspect.key}": f"“{aspect.label}”" for aspect in edit.rules.aspects}
        labels |= {f"skill_notes.{skill.key}": f"“{skill.note}”" for skill in edit.rules.skills if skill.note}
        labels |= {PRIVATE_NOTES: "private notes"} if campaign.info().personal else {}
        if field not in labels:
            raise Refusal(f"A character has no text called “{field}”.")
        character = was.with_text(field, text)
        if character.text(field) == was.text(field):
            return was
        if seen not in (None, was.text(field)) and not edit.change.continues_typing:
            raise Stale(f"The {labels[field]} of {was.called} was changed elsewhere while you typed.")
        if was.finished and not character.name:
            raise Refusal("A finished character needs a name.")
        # Marks travel, and would tell that there are such notes.
        if field != PRIVATE_NOTES:
            character = character.revise(field, again=edit.change.continues_typing and not renaming)
        with keeping_links(campaign, *([was.name, character.name] if renaming else [])):
            return edit.save(character, f"Edit {labels[field]}")


def set_portrait(campaign: Campaign, character_id: str, portrait: bytes | None) -> None:
    """`portrait` comes from `make_portrait`, which can be slow and so runs outside the change."""
    with editing(campaign, character_id) as edit:
        picture = edit.change.keep_picture(portrait) if portrait else None
        character = edit.character.with_field("portrait", picture).but(framing=None)
        edit.save(character, f"{'Set' if portrait else 'Remove'} the portrait")


def frame_portrait(campaign: Campaign, character_id: str, source: bytes, frame: Frame, portrait: bytes) -> None:
    """`portrait` is what `framing.cut` takes from `source`, which is kept so that it can be framed again."""
    with editing(campaign, character_id) as edit:
        was, keep = edit.character.framed, edit.change.keep_picture
        framing = Framing(source=keep(source), portrait=keep(portrait), frame=frame)
        character = edit.character.with_field("portrait", framing.portrait).but(framing=framing)
        edit.save(character, f"{'Frame' if was and was.source == framing.source else 'Set'} the portrait")


def set_status(campaign: Campaign, character_id: str, status: Status) -> None:
    with editing(campaign, character_id) as edit:
        label = {Status.ACTIVE: "Bring back {}", Status.RETIRED: "Retire {}", Status.DEAD: "Record the death of {}"}
        edit.save(edit.character.with_field("status", status), label[status].format(edit.character.called))


def delete_character(campaign: Campaign, character_id: str) -> None:
    with editing(campaign, character_id) as edit:
        edit.save(edit.character.but(binned=True), f"Delete {edit.character.called}", routes.character(character_id))
