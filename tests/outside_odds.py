"""The same odds by icepool, which shares no code with ours."""

from functools import cache

import icepool


@cache
def icepool_score(pool):
    return (pool @ (icepool.d6 >= 4)).map(lambda hits: hits + (0 < hits == pool))


def icepool_finish(ours, theirs, lead=0):
    def fight(a, b, lead=0):
        if min(a, b) <= 0:
            return a, b
        margins = icepool_score(a) - icepool_score(b) + lead
        return margins.map(lambda margin: (a, max(0, b - margin)) if margin > 0 else (max(0, a + margin), b))

    if lead:
        # One chain for each state that the first round can lead to: icepool misweighs a chain with several starts.
        first = fight(ours, theirs, lead)
        return sum(first.probability(state) * icepool_finish(*state) for state in first.outcomes())
    ends = icepool.Die([(ours, theirs)]).map(lambda a, b: fight(a, b), star=True, repeat="inf")
    return ends.map(lambda a, b: b == 0, star=True).probability(True)
