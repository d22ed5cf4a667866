"""The buttons that a player is given, and how many inputs a move takes. The window and the simulator share them."""

from collections.abc import Mapping
from functools import lru_cache

from panthan.rules.expedition import odds, state
from panthan.rules.expedition.events import Paragraph
from panthan.rules.expedition.settings import D8
from panthan.rules.expedition.state import STAKES, Game, Journey, Move

#: The faces that each of the usual re-rolls takes up, from the most cautious to the most reckless.
_ROLLED = ({3, 5}, {3, 4}, {3, 4, 5}, {3, 4, 5, 6}, {1, 3, 4, 5}, {1, 3, 4, 5, 6})
_MOST_READY = 6
_MOST_READY_LUCK = 3
#: A fight this safe needs no more dice.
_SAFE = 0.97


@lru_cache(maxsize=16)
def _rerolls(dice: tuple[int, ...], fewest: int) -> tuple[Move, ...]:
    sets = {tuple([place for place, face in enumerate(dice) if face in rolled]): None for rolled in _ROLLED}
    return tuple([Move("reroll", dice=places) for places in sets if len(places) >= fewest][: _MOST_READY - 1])


def _fights(journey: Journey, game: Game) -> list[Move]:
    """With one die more each time, from whichever of Luck and Willpower will have more left."""
    has, strength, trained = journey.has, state.strength(journey), bool(game.training(journey))
    moves = [Move("fight")]
    for dice in range(has["luck"] + has["willpower"]):
        if odds.roughly(dice + trained, strength, journey.foe_dice, 0)[0] >= _SAFE:
            break
        luck, willpower = moves[-1].luck, moves[-1].willpower
        by_will = has["willpower"] - willpower > has["luck"] - luck
        moves.append(Move("fight", luck=luck + (not by_will), willpower=willpower + by_will))
    return [moves[0], *moves[1:][1 - _MOST_READY :]]


def ready(journey: Journey, game: Game) -> list[Move]:
    """What one click does, before any die is picked or any stake set."""
    if journey.phase == "dice":
        return [Move("keep"), *_rerolls(journey.dice, game.rules.fewest_rerolled)]
    if journey.phase == "combat":
        return _fights(journey, game)
    moves = state.options(journey, game)
    if journey.phase == "fate":
        most = min(_MOST_READY_LUCK, state.most_staked(journey, moves[0], game)["luck"])
        return [Move("fate", luck=luck) for luck in range(most + 1)]
    if journey.phase == "encounter" and not journey.event:
        return [*moves, *gifts(journey.has["hostility"], journey.has["food"], journey.has["shells"])]
    return moves


@lru_cache(maxsize=256)
def gifts(hostility: int, food: int, shells: int) -> tuple[Move, ...]:
    """Enough for an even chance of peace, and all that could help, each from the larger store first."""
    moves = [Move("face")]
    for _ in range(min(hostility, food + shells)):
        last = moves[-1]
        in_food = food - last.food > shells - last.shells
        moves.append(Move("face", food=last.food + in_food, shells=last.shells + (not in_food)))
    amounts = {min(hostility - D8 // 2, len(moves) - 1), len(moves) - 1}
    return tuple(moves[amount] for amount in sorted(amounts) if amount > 0 and hostility - amount < D8)


def stakes_open(journey: Journey, game: Game) -> dict[str, int]:
    """The stakes that matter to some move now, and the most of each."""
    most = dict.fromkeys(STAKES, 0)
    for move in state.options(journey, game):
        for tried in (move, move._replace(food=journey.has["food"])):
            for stake, amount in state.most_staked(journey, tried, game).items():
                most[stake] = max(most[stake], amount)
    if journey.phase == "fate" and not most["food"] and most["luck"] <= _MOST_READY_LUCK:
        return {}
    return {stake: amount for stake, amount in most.items() if amount}


def _market(journey: Journey, market: Paragraph, game: Game, stakes: Mapping[str, int]) -> list[Move]:
    """Open or not, so that each keeps its place and its letter while goods are bought and sold."""
    deals = [*(Move("buy", what=goods) for goods in market.sells), *(Move("sell", what=goods) for goods in market.buys)]
    luck, food = stakes.get("luck", 0), stakes.get("food", 0)
    ways_on = (Move("choose", place, luck=luck, food=food) for place in range(len(market.choices)))
    return [*deals, *(state.fitted(journey, move, game) for move in ways_on)]


def offered(journey: Journey, game: Game, picked: tuple[int, ...], stakes: Mapping[str, int]) -> list[Move]:
    """The buttons, once these dice are picked or these stakes set by hand."""
    if picked:
        return [Move("keep"), Move("reroll", dice=picked)]
    if journey.phase == "event" and (market := game.paragraph(journey)) and (market.sells or market.buys):
        return _market(journey, market, game, stakes)
    if not any(stakes.values()):
        # The fewer dice a re-roll takes up, the smaller its risk. Other moves have none, and keep their order.
        return sorted(ready(journey, game), key=lambda move: len(move.dice))
    food, shells, luck, willpower = (stakes.get(stake, 0) for stake in STAKES)
    if journey.phase == "encounter" and not (food or shells):
        return [state.fitted(journey, move._replace(luck=luck), game) for move in ready(journey, game)]
    staked = (
        move._replace(food=food, shells=shells, luck=luck, willpower=willpower) for move in state.options(journey, game)
    )
    return [state.fitted(journey, move, game) for move in staked]


def inputs(journey: Journey, move: Move, game: Game) -> int:
    """The clicks or keys that make a move: its button, and each die picked or stake set if no button has them."""
    by_hand = len(move.dice) + bool(move.food) + bool(move.shells) + bool(move.luck) + bool(move.willpower)
    if not by_hand or move in (buttons := ready(journey, game)):
        return 1
    return 2 if journey.phase == "encounter" and move._replace(luck=0) in buttons else 1 + by_hand
