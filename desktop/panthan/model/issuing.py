"""Which of a campaign's sheets is its latest word.

Revision marks cannot tell what a campaign has forgotten, as it does when a backup is restored. So a sheet says which
campaign issued it, and when that campaign was last written. A player's copy remembers the latest such stamp of each
campaign, and the versions that came with them. What the GM gave, and a later sheet no longer has, was taken back.
"""

import re
import time
from collections.abc import Iterator
from dataclasses import dataclass

from panthan.model.character import NOT_FIELDS, RECEIVED, Character
from panthan.model.noted_lines import is_players_own
from panthan.model.revisions import Chain, version_of

#: Among the revisions in a character file.
ISSUED = "issued"
_STAMP = re.compile(r"([0-9a-f]{8})@([0-9a-f]{20})")
_MOST_CAMPAIGNS, _MOST_VERSIONS = 50, 500


def stamp_of(campaign_id: str, written: float, writes: int) -> str:
    """`written` is in seconds. The count of `writes` parts two that the file system dates alike."""
    return f"{campaign_id[:8]}@{max(0, int(written * 1e6)):014x}{writes % 16**6:06x}"


def _stamps(character: Character) -> dict[str, str]:
    return {found[1]: found[0] for mark in character.revisions.get(RECEIVED, ()) if (found := _STAMP.fullmatch(mark))}


def _is_believable(stamp: str) -> bool:
    """One from a clock that ran ahead would make every true sheet after it look old."""
    return bool(_STAMP.fullmatch(stamp)) and stamp <= stamp_of(stamp, time.time() + 24 * 3600, 0)


def is_no_older(stamp: str, than: str) -> bool:
    """Whichever campaigns issued the two. One that cannot be believed is older than any that can."""
    new, old = (one.partition("@")[2] if _is_believable(one) else "" for one in (stamp, than))
    return new >= old


@dataclass(frozen=True)
class Meeting:
    """What one copy of a character knows of the other, beyond their revision marks."""

    #: A player is taking in a sheet, which needs no consent.
    trusted: bool = False
    #: It is the latest that its campaign has issued, as far as the player knows; or it is known not to be.
    latest: bool = False
    superseded: bool = False
    #: It is the latest, and they play in no other campaign, so it has the last word on all that a GM gives.
    final: bool = False
    #: The versions that the player's copy had from the GM.
    given: frozenset[str] = frozenset()

    def takes_back(self, ours: Chain) -> bool:
        """For the player: whether a value of theirs gives way, since it was the GM's and the GM has another now."""
        return self.final and version_of(ours) in self.given

    def hands_back(self, theirs: Chain) -> bool:
        """For the GM: whether what looks like the player's news is only what this campaign once sent."""
        return not self.trusted and version_of(theirs) in self.given


def at_the_players(ours: Character, issued: str) -> Meeting:
    if not _is_believable(issued):
        return Meeting(trusted=True)
    stamps = _stamps(ours)
    latest = issued >= stamps.get(issued[:8], "")
    final = latest and stamps.keys() <= {issued[:8]}
    return Meeting(True, latest, not latest, final, frozenset(ours.revisions.get(RECEIVED, ())))


def at_the_gms(theirs: Character, campaign_id: str) -> Meeting:
    only_ours = _stamps(theirs).keys() == {campaign_id[:8]}
    return Meeting(given=frozenset(theirs.revisions[RECEIVED] if only_ours else ()))


def _versions(character: Character) -> Iterator[str]:
    chains = [chain for name, chain in character.revisions.items() if name not in NOT_FIELDS]
    chains += [line.revisions for line in character.ledger if is_players_own(line)]
    return filter(None, map(version_of, chains))


def noting_receipt(merged: Character, before: Character | None, theirs: Character, issued: str) -> Character:
    """The player's copy after a sheet has been taken into it."""
    if not _is_believable(issued):
        return merged
    stamps = _stamps(merged)
    stamps[issued[:8]] = max(issued, stamps.get(issued[:8], ""))
    own, sent = set(_versions(before) if before else ()), set(_versions(theirs))
    earlier = [mark for mark in merged.revisions.get(RECEIVED, ()) if not _STAMP.fullmatch(mark)]
    given = list(dict.fromkeys((*earlier, *(one for one in _versions(merged) if one in sent and one not in own))))
    marks = (*list(stamps.values())[-_MOST_CAMPAIGNS:], *given[-_MOST_VERSIONS:])
    return merged.but(revisions={**merged.revisions, RECEIVED: marks})
