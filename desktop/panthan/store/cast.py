"""The list of NPCs, read without building a single character."""

import json
from typing import NamedTuple

from panthan.rules.creation import Build, occupation_of, title_of
from panthan.store.records import Records

_QUERY = """
SELECT c.id, name, tags, secret, status, build NOT NULL AS finished,
    json_extract(coalesce(build, draft), '$.occupation') AS occupation,
    json_extract(coalesce(build, draft), '$.title') AS title,
    total(amount) AS honor, min(amount) < 0 AS has_lost
FROM characters c
LEFT JOIN ledger l ON l.character = c.id AND NOT removed AND l.kind IN ('start', 'award', 'adjustment')
WHERE c.kind = 'npc' AND NOT binned
GROUP BY c.position ORDER BY c.position
"""


class Listed(NamedTuple):
    id: str
    name: str
    people: str
    occupation: str
    honor: int
    tags: tuple[str, ...]
    secret: bool
    #: "draft", "retired", "dead", or nothing.
    state: str


def cast(records: Records) -> list[Listed]:
    rules, listed = records.rules(), []
    callings: dict[tuple[str | None, str], tuple[str, str]] = {}
    for row in records.database.rows(_QUERY):
        if (key := (row["occupation"], row["title"])) not in callings:
            build = Build(occupation=key[0], title=key[1])
            job = occupation_of(build, rules)
            callings[key] = rules.people_by_key[job.people].name if job else "", title_of(build, rules)
        # Honor stops at 0 on the way, so a sum will not do for anyone who has lost some.
        honor = records.character(row["id"]).standing(rules).honor if row["has_lost"] else int(row["honor"])
        state = "draft" if not row["finished"] else row["status"].replace("active", "")
        tags = tuple(json.loads(row["tags"]))
        listed.append(Listed(row["id"], row["name"], *callings[key], honor, tags, bool(row["secret"]), state))
    return listed
