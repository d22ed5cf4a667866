"""The bulky parts of a map, kept for as long as it is in use."""

from panthan.model.cover import Cover
from panthan.model.kinds.map import Map
from panthan.model.tiles import Tiles
from panthan.store.records import Records

#: The GM's, and the one in the players' window.
_MOST_KEPT = 2


def cover_of(records: Records, map_id: str) -> Cover:
    entry = records.find_entry(map_id)
    text = entry.details.covered if entry and isinstance(entry.details, Map) else ""
    return records.cache.get(f"entries/{map_id}", ("cover", text), lambda: Cover.read(text))


def tiles_of(records: Records, details: Map, withheld: Cover) -> Tiles | None:
    """While nothing has changed it is the same object, so a window knows that it need not decode it again."""
    if not details.picture:
        return None
    kept: dict[str, dict[Cover, Tiles]] = records.cache.get("tiles", "", dict)
    versions = kept.pop(details.picture, None) or {
        Cover(): Tiles.unpacked(details.width, details.height, records.picture(details.picture) or b"")
    }
    if withheld not in versions:
        versions = {Cover(): versions[Cover()], withheld: versions[Cover()].without(withheld)}
    kept[details.picture] = versions
    if len(kept) > _MOST_KEPT:
        del kept[next(iter(kept))]
    return versions[withheld]
