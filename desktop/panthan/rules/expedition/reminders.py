"""The Expedition's rules in a few sentences, with a campaign's own numbers."""

from panthan.rules.expedition.settings import ExpeditionRules


def _every(number: int, face: str) -> str:
    return f"each {face}" if number == 1 else f"every {number} {face}{'es' if face == 'six' else 's'}"


def turn(r: ExpeditionRules) -> list[tuple[str, str]]:
    start = (
        f"{r.followers} followers, {r.food} Food, {r.shells} Shells, {r.willpower} Willpower, {r.morale} Morale, "
        f"{r.luck} Luck"
    )
    caps = (
        f"{r.most_followers} followers, {r.most_food} Food, {r.most_willpower} Willpower, {r.most_morale} Morale, "
        f"{r.most_luck} Luck"
    )
    yields = (("a Shell", r.per_shell, "three"), ("1 Food", r.per_food, "four"), ("1 Info", r.per_info, "five"))
    gains = "; ".join(f"{what} for {_every(n, face)}" for what, n, face in (*yields, ("1 Luck", r.per_luck, "six")))
    return [
        ("Aim", f"Cross {r.length} haads by the end of day {r.days}. With {r.info_needed} Info it is a full victory."),
        ("Start", f"{start}, Hostility {r.hostility}. At most {caps}."),
        (
            "Roll",
            f"Hostility rises by 1, to {r.most_hostility}. Roll {r.dice}d8. 7s and 8s lock. Roll the others "
            f"again, {r.fewest_rerolled} or more at a time.",
        ),
        ("Gain", f"A one is 1 haad, and a two is 2; {gains}."),
        (
            "Heat",
            f"With any 7, add a d8 to the 7s; 1 Luck rolls it again. From {r.heat_morale}: −1 Morale. From "
            f"{r.heat_food}: −{r.food_spoilt} Food. From {r.heat_follower}: −1 follower.",
        ),
        (
            "Hunger",
            f"Every {r.meal_every} days, eat 1 Food per {r.mouths} people. If short, −1 Morale; with none, a "
            "follower too.",
        ),
        ("The hero", "Each wound is −1 Willpower. A weapon adds its bonus in combat, and an event’s skill adds a die."),
        ("Alone", "Lose Willpower for Morale, and 2 Willpower for a follower lost to heat."),
    ]


def dangers(r: ExpeditionRules) -> list[tuple[str, str]]:
    return [
        ("Fate Roll", "A d8, and one more for each Luck spent. Keep the one you like."),
        (
            "Head for a settlement",
            "Pay 1 Willpower and 1 Morale. A Fate Roll up to today’s haads reaches a settlement, too late for any "
            "rest. Or else, combat.",
        ),
        ("Diverge", "The journey grows by two Fate Rolls."),
        ("Hide", f"1 Luck and 1 day for {_every(r.per_hiding, 'eight')}, rounded up."),
        ("Face them", "Each Food or Shell given is −1 Hostility. A Fate Roll above it is peace. Or else, combat."),
        (
            "Combat",
            "A d8 for each Luck or Willpower sacrificed, half the followers (none at 0 Morale) and 1 for "
            "each jezail, against a d8 for each 8. "
            f"Lose: the margin in followers and Morale, or death if alone. Win: +{r.victory_morale} Morale. "
            "Then −1 Willpower.",
        ),
        (
            "Events",
            f"One every {r.event_every} haads. On paper, the GM tells it, or it is a settlement: +1 Willpower "
            "and Morale; "
            "Food and followers cost 2, "
            f"and a jezail is bought or sold at {r.jezail_price}.",
        ),
    ]
