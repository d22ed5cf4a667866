"""What players read in place of a link to a secret."""

import re
from collections.abc import Mapping

from panthan.model.kinds import kind_of
from panthan.model.links import Link
from panthan.model.summary import Summary
from panthan.rules.words import plainly

Veils = Mapping[Link, str]


def veil_for(link: Link, secret: Summary | None) -> str:
    """The GM's other words for it, unless those give it away."""
    if secret is None:
        return "something"
    name, other = (set(re.findall(r"\w+", plainly(words))) for words in (secret.title, link.alias))
    if other and not (other <= name or name <= other):
        return link.alias.strip()
    return "someone" if secret.is_character else kind_of(secret.kind).veil
