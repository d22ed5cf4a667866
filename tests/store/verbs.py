"""Every verb, as something that can be done at random to a campaign and one of its characters."""

from PIL import Image

from panthan.campaign import (
    adventures,
    atlas,
    awards,
    building,
    campaign_info,
    cast,
    character_events,
    characters,
    clocks,
    conflict_endings,
    conflicts,
    days,
    disputed,
    expedition_outcome,
    expeditions,
    fates,
    fight_effects,
    generating,
    house_rules,
    improvising,
    inspiring,
    items,
    journal,
    ledger,
    linking,
    log,
    maps,
    melees,
    outfitting,
    places,
    prepared_conflicts,
    prepared_fights,
    purses,
    recaps,
    recovering,
    revealing,
    rolling,
    sample,
    sessions,
    ties,
    travelling,
)
from panthan.campaign.melee_context import stored_melee
from panthan.exchange.importing import import_characters, plan_import
from panthan.exchange.plan import Choices, carry_out
from panthan.exchange.sources import read_pasted
from panthan.model import tiles
from panthan.model.bestiary import bestiary
from panthan.model.character import Status
from panthan.model.events import standard_events
from panthan.model.framing import Frame
from panthan.model.heroes import heroes_for
from panthan.model.kinds import KINDS, standing_alone
from panthan.model.kinds.item import PARTY
from panthan.model.kinds.scene import Stage
from panthan.model.links import Link
from panthan.model.random_tables import Dealer
from panthan.model.summary import tied_kinds
from panthan.rules.conflict.settings import Rank
from panthan.rules.conflict.state import Ending
from panthan.rules.creation import Fix
from panthan.rules.dice import from_count, throw
from panthan.rules.expedition.events import Book
from panthan.rules.expedition.state import options
from panthan.rules.items import Thing
from panthan.rules.melee.clash import Action, Intent
from panthan.rules.melee.state import Out
from panthan.rules.roll_state import new_state
from panthan.rules.throwing import thrown
from panthan.rules.travel import Means, Spot, Unit
from panthan.store.play import entries_of
from tests.legal_moves import legal_moves
from tests.support import character_view_of, encoded, gm_of, standing


class NothingToActOn(Exception):
    """The campaign has none of what the verb needs, so the verb was not called."""


def pick(dice, choices):
    if not choices:
        raise NothingToActOn
    return dice.choice(choices)


def rating(campaign, dice):
    return pick(dice, list(campaign.rules().rating_names))


def line(campaign, who, dice):
    return pick(dice, standing(campaign, who).lines)


def stored(campaign):
    return rolling.stored_state(campaign, "contest")


def duel(campaign, who):
    return stored(campaign) or new_state("contest", campaign.rules(), who).but(to_the_finish=True)


NAMES = ("Korad", "korad", "Sera Voss", "Guard 1", "Session 2", "火星")


def some(campaign, dice, *kinds):
    return pick(dice, campaign.catalogue.listed(kinds or KINDS, secrets=True))


def band(campaign, dice):
    return pick(dice, sorted(campaign.catalogue.bands(secrets=True).values()))


def idea(campaign, dice):
    return improvising.make_up(campaign, pick(dice, list(improvising.SOURCES)), Dealer(), dice)


def roster(campaign, dice):
    cells = "Name,XP,Notes\n" + "".join(f"Recruit {dice.random()},100,Of [[Korad]]\n" for _ in range(2))
    sources = read_pasted(cells, campaign.rules())
    carry_out(campaign, plan_import(campaign, sources, Choices(npc=True, secret=True)), backing_up=False)


def linked(dice):
    return f"See [[{pick(dice, NAMES)}]] and [[{pick(dice, NAMES)}|this]]."


def with_point(campaign, who, verb, *arguments):
    with campaign.change():
        character_events.give_points(campaign, who)
        verb(campaign, *arguments)


def trip(campaign):
    if found := expeditions.current(campaign):
        return found
    raise NothingToActOn


def fight(campaign):
    for key in conflicts.listed(campaign):
        return conflicts.find(campaign, key)
    raise NothingToActOn


def fighter(campaign, dice):
    return pick(dice, fight(campaign).fight.combatants).id


def blow(campaign, dice):
    return pick(dice, list(legal_moves(fight(campaign).fight, campaign.rules().conflict)))


def thing(dice):
    return Thing(name=dice.choice(NAMES), text=linked(dice), quantity=dice.choice([1, 5]), secret=dice.random() < 0.3)


def held(campaign, who, dice):
    return pick(dice, list(campaign.character(who).items.items()))


def on_board(verb, campaign, dice, *arguments):
    melee = stored_melee(campaign)
    verb(campaign, melee, pick(dice, melee.fighters).id, *arguments)


def board_dice(campaign, dice):
    return lambda _, number: throw(number, campaign.rules(), dice)


def flawless(campaign):
    return lambda _, number: from_count(number, number, campaign.rules())


def picture(dice):
    return tiles.cut(encoded(Image.new("L", (8, 8), dice.randrange(255))))


def spot(dice):
    return Spot(dice.random(), dice.random())


def pinned(campaign, dice):
    key = some(campaign, dice, "map")
    return key, pick(dice, campaign.catalogue.parts(key, "pins")).target.id


VERBS = {
    "muster": lambda c, who, d: melees.add_party(c, stored_melee(c)),
    "foes": lambda c, who, d: melees.add_named(c, stored_melee(c), "two pirates 6d"),
    "ambush": lambda c, who, d: prepared_fights.start(c, stored_melee(c), "a banth"),
    "withdraw": lambda c, who, d: on_board(melees.remove, c, d),
    "pair": lambda c, who, d: on_board(melees.move, c, d, pick(d, stored_melee(c).fighters).id),
    "flee": lambda c, who, d: on_board(melees.intend, c, d, Intent(action=Action.FLEE)),
    "rearm": lambda c, who, d: melees.change_rollers(
        c, stored_melee(c), {pick(d, stored_melee(c).fighters).id: {"free": d.randint(1, 3)}}
    ),
    "yield": lambda c, who, d: on_board(melees.put_out, c, d, Out.YIELDED),
    "rally": lambda c, who, d: on_board(melees.bring_back, c, d),
    "round": lambda c, who, d: melees.roll_round(c, stored_melee(c), board_dice(c, d)),
    "flawless round": lambda c, who, d: melees.roll_round(c, stored_melee(c), flawless(c)),
    "hold back": lambda c, who, d: on_board(melees.bank, c, d, 1),
    "rescue": lambda c, who, d: on_board(melees.save, c, d),
    "learn": lambda c, who, d: on_board(melees.improve, c, d, board_dice(c, d)),
    "slay": lambda c, who, d: with_point(
        c, who, fight_effects.spend_point, who, "kill", "", pick(d, fight_effects.targets(c, who, "kill"))
    ),
    "sheathe": lambda c, who, d: melees.end(c, stored_melee(c)),
    "barsoom": lambda c, who, d: atlas.add_barsoom(c),
    "map": lambda c, who, d: maps.new_map(c, pick(d, NAMES), picture(d)),
    "redraw": lambda c, who, d: maps.replace_picture(c, some(c, d, "map"), picture(d)),
    "hide a map": lambda c, who, d: maps.set_secret(c, some(c, d, "map"), d.random() < 0.5),
    "scale": lambda c, who, d: maps.set_scale(c, some(c, d, "map"), d.randint(1, 999), Unit.HAADS),
    "pin": lambda c, who, d: maps.pin(c, some(c, d, "map"), who, spot(d)),
    "found": lambda c, who, d: maps.pin_new_place(c, some(c, d, "map"), pick(d, NAMES), spot(d)),
    "hide a pin": lambda c, who, d: maps.hide_pin(c, *pinned(c, d), d.random() < 0.5),
    "unpin": lambda c, who, d: maps.remove_pin(c, *pinned(c, d)),
    "cover": lambda c, who, d: maps.cover_all(c, some(c, d, "map")),
    "brush": lambda c, who, d: maps.brush(c, some(c, d, "map"), [spot(d)], 0.3, covering=d.random() < 0.5),
    "march": lambda c, who, d: maps.move_party(c, some(c, d, "map"), spot(d), leaving_a_trail=True),
    "ride": lambda c, who, d: travelling.travel(c, some(c, d, "map"), spot(d), Means.FOOT, 2, revealing=True),
    "drop a picture": lambda c, who, d: maps.from_picture(c, pick(d, NAMES), picture(d)),
    "retitle a map": lambda c, who, d: maps.change_map(c, some(c, d, "map"), pick(d, NAMES), "", secret=False),
    "burn a map": lambda c, who, d: maps.delete_map(c, some(c, d, "map")),
    "no trail": lambda c, who, d: maps.clear_trail(c, some(c, d, "map"), marker_too=True),
    "nest": lambda c, who, d: places.put_inside(c, some(c, d, "place"), some(c, d, "place")),
    "map of": lambda c, who, d: places.set_place_of_map(c, some(c, d, "map"), some(c, d, "place")),
    "equip": lambda c, who, d: items.add_item(c, d.choice([who, who, PARTY]), thing(d)),
    "refit": lambda c, who, d: items.change_item(c, *held(c, who, d), thing(d)),
    "discard an item": lambda c, who, d: items.delete_item(c, who, held(c, who, d)[0]),
    "give": lambda c, who, d: items.give(c, some(c, d, "item"), d.choice([who, PARTY, ""]), d.choice([None, 1])),
    "give by name": lambda c, who, d: items.give_by_name(c, who, d.choice(NAMES), 1),
    "kit": lambda c, who, d: outfitting.take_kit(c, who),
    "delete a draft": lambda c, who, d: building.delete_draft(c, who),
    "no kit": lambda c, who, d: outfitting.return_kit(c, who),
    "gear": lambda c, who, d: characters.edit_text(c, who, "gear", f"Dagger, {d.randint(1, 9)} tanpi"),
    "itemise": lambda c, who, d: outfitting.itemise_gear(c, who),
    "share out": lambda c, who, d: outfitting.share_out(c, who, {held(c, who, d)[0]: PARTY}, [PARTY]),
    "earn": lambda c, who, d: purses.change_purse(c, d.choice([who, PARTY]), d.randint(-5, 50)),
    "pay": lambda c, who, d: purses.pay(c, who, [PARTY], 3),
    "coin": lambda c, who, d: purses.name_coin(c, d.choice(NAMES)),
    "set out": lambda c, who, d: expeditions.set_out(c, d.randrange(99), hero=who),
    "travel": lambda c, who, d: expeditions.travel(
        c, trip(c), pick(d, options(trip(c).journey, expeditions.game_of(c)))
    ),
    "diary": lambda c, who, d: expeditions.file_diary(c, trip(c)),
    "reward": lambda c, who, d: expedition_outcome.settle(c, trip(c), honor=100, wounds=d.randrange(2)),
    "give up": lambda c, who, d: expeditions.put_away(c, trip(c)),
    "events": lambda c, who, d: expeditions.add_events(c, Book(event=[pick(d, standard_events().event)])),
    "no event": lambda c, who, d: expeditions.remove_event(c, pick(d, expeditions.own_events(c).event).key),
    "conflict": lambda c, who, d: conflicts.new_conflict(c),
    "enlist": lambda c, who, d: conflicts.add_characters(c, fight(c), [who], "A"),
    "goons": lambda c, who, d: conflicts.add_typed(c, fight(c), "2 Goons", "B"),
    "typed": lambda c, who, d: conflicts.add_typed(c, fight(c), c.character(who).called, "A"),
    "begin": lambda c, who, d: conflicts.begin(c, fight(c), fighter(c, d)),
    "blow": lambda c, who, d: conflicts.make_move(c, fight(c), blow(c, d), thrown(d)),
    "overrule": lambda c, who, d: conflicts.overrule(c, fight(c), fighter(c, d), thorns=d.randrange(99)),
    "dismiss": lambda c, who, d: conflicts.remove(c, fight(c), fighter(c, d)),
    "reorder": lambda c, who, d: conflicts.reorder(c, fight(c), fighter(c, d), 1),
    "layer": lambda c, who, d: conflicts.rearrange(c, fight(c), layer=d.randrange(4)),
    "promote": lambda c, who, d: conflicts.set_rank(c, fight(c), fighter(c, d), Rank.BOSS),
    "wall": lambda c, who, d: conflicts.build(c, fight(c), "walls", [(0, d.randrange(9))]),
    "set up": lambda c, who, d: prepared_conflicts.set_up(c, "a banth"),
    "ground": lambda c, who, d: conflicts.set_background(c, fight(c), d.randbytes(4)),
    "smite": lambda c, who, d: with_point(c, who, conflicts.spend_point, fight(c), who, "kill", fighter(c, d)),
    "peace": lambda c, who, d: conflict_endings.close(c, fight(c), Ending(kind="win-win"), {1: 1}),
    "forget": lambda c, who, d: conflicts.delete_conflict(c, fight(c)),
    "numbers": lambda c, who, d: house_rules.change_part(c, "conflict", c.rules().conflict.but(ap=d.randint(1, 9)), ""),
    "entry": lambda c, who, d: journal.new_entry(
        c, pick(d, [kind.key for kind in standing_alone()]), pick(d, NAMES), body=linked(d)
    ),
    "retitle": lambda c, who, d: journal.edit_entry(c, some(c, d), "title", pick(d, NAMES)),
    "write": lambda c, who, d: journal.edit_entry(c, some(c, d), pick(d, ["body", "gm_notes"]), linked(d)),
    "describe": lambda c, who, d: characters.edit_text(c, who, "description", linked(d)),
    "keep text": lambda c, who, d: disputed.keep_text(
        c, pick(d, [who, "gone"]), "gear", linked(d), "Sera", characters.edit_text
    ),
    "christen": lambda c, who, d: characters.edit_text(c, who, "name", pick(d, NAMES)),
    "import a roster": lambda c, who, d: roster(c, d),
    "make known": lambda c, who, d: revealing.make_known(c, [pick(d, c.catalogue.secrets_by_choice()).id]),
    "hide": lambda c, who, d: journal.set_secret(c, some(c, d), d.random() < 0.5),
    "resolve": lambda c, who, d: journal.switch_detail(c, some(c, d, "thread"), "resolved", True),
    "adventure": lambda c, who, d: adventures.new_adventure(c, pick(d, NAMES), f"## One\n{linked(d)}\n## Korad"),
    "rewrite": lambda c, who, d: adventures.write(
        c, some(c, d, "adventure"), "gm_notes", f"## {pick(d, NAMES)}\n{d.random()}"
    ),
    "stage": lambda c, who, d: adventures.set_stage(c, some(c, d, "scene"), pick(d, [Stage.PLAYED, Stage.SKIPPED])),
    "prepare": lambda c, who, d: journal.edit_entry(c, some(c, d, "session"), "gm_notes", linked(d)),
    "into scenes": lambda c, who, d: adventures.from_preparation(c, some(c, d, "session")),
    "starter": lambda c, who, d: sample.add_starter(c),
    "clock": lambda c, who, d: clocks.new_clock(c, pick(d, NAMES), 1, secret=d.random() < 0.5),
    "reset": lambda c, who, d: clocks.change_clock(
        c, some(c, d, "clock"), pick(d, NAMES), d.randint(2, 9), secret=False
    ),
    "days": lambda c, who, d: days.let_days_pass(c, d.randint(1, 9)),
    "mend": lambda c, who, d: days.heal(c, {pick(d, days.wounded(c))[0].id: 1}),
    "months": lambda c, who, d: days.set_calendar(c, months=[f"{pick(d, NAMES)} {d.randint(1, 99)}"]),
    "foretell": lambda c, who, d: days.new_event(c, pick(d, NAMES), d.randint(-3, 9)),
    "put off": lambda c, who, d: days.set_day(c, some(c, d, "event"), d.randint(10, 99)),
    "retell": lambda c, who, d: days.change_event(
        c, c.entry(some(c, d, "event")), pick(d, NAMES), 2, secret=False, body="So."
    ),
    "tick": lambda c, who, d: clocks.turn_clock(c, some(c, d, "clock"), 1),
    "thread": lambda c, who, d: journal.new_entry(c, "thread"),
    "entry from a link": lambda c, who, d: journal.entry_for_link(c, "place", Link(pick(d, NAMES))),
    "handout from a link": lambda c, who, d: journal.handout_for_link(c, Link(pick(d, NAMES))),
    "npc from a link": lambda c, who, d: cast.npc_for_link(c, Link(pick(d, NAMES))),
    "boast": lambda c, who, d: characters.edit_text(c, who, "gear", f"{c.character(who).name} owns {d.random()}"),
    "link a name": lambda c, who, d: linking.link_name(c, who, who),
    "refile": lambda c, who, d: journal.set_kind(c, some(c, d), pick(d, list(KINDS))),
    "label": lambda c, who, d: journal.set_tags(c, some(c, d), pick(d, NAMES)),
    "tear out": lambda c, who, d: journal.delete_entry(c, some(c, d)),
    "unbin": lambda c, who, d: recovering.take_from_bin(c, pick(d, c.catalogue.in_the_bin()).id),
    "empty": lambda c, who, d: recovering.empty_bin(c),
    "tie": lambda c, who, d: ties.add_tie(c, who, "serves", some(c, d, *tied_kinds())),
    "untie": lambda c, who, d: ties.remove_tie(c, pick(d, c.catalogue.relations())),
    "deed": lambda c, who, d: log.add_deed(c, pick(d, c.sessions()), "A deed"),
    "new": lambda c, who, d: building.new_character(c),
    "generate": lambda c, who, d: generating.generate_characters(
        c, 1, d, honor=pick(d, [None, 2500]), npc=d.random() < 0.3
    ),
    "rate": lambda c, who, d: building.set_rating(c, who, rating(c, d), d.randint(0, 6)),
    "occupation": lambda c, who, d: building.set_occupation(c, who, "Scout"),
    "fill": lambda c, who, d: building.fill_at_random(c, who, d),
    "suggest": lambda c, who, d: inspiring.suggest_aspect(c, who, pick(d, ["flaw", "want", "plan"]), d),
    "hero": lambda c, who, d: inspiring.take_hero(c, who, pick(d, heroes_for(c.rules()))),
    "finish": lambda c, who, d: building.finish_character(c, who),
    "reopen": lambda c, who, d: building.reopen_creation(c, who),
    "discard": lambda c, who, d: building.discard_draft(c, who),
    "type": lambda c, who, d: characters.edit_text(
        c, who, pick(d, ["gear", "aspects.want"]), str(d.random()), typing="a"
    ),
    "portrait": lambda c, who, d: characters.set_portrait(c, who, encoded(Image.new("L", (2, 2), d.randrange(255)))),
    "frame": lambda c, who, d: characters.frame_portrait(c, who, b"whole", Frame(x=d.random()), d.randbytes(4)),
    "status": lambda c, who, d: characters.set_status(c, who, pick(d, list(Status))),
    "delete": lambda c, who, d: characters.delete_character(c, who),
    "award": lambda c, who, d: awards.award_honor(c, pick(d, [50, 200, 500])),
    "adjust": lambda c, who, d: ledger.adjust_honor(c, who, d.randint(-500, 3000), "why not"),
    "advance": lambda c, who, d: ledger.spend_advance(c, who, rating(c, d)),
    "grant": lambda c, who, d: ledger.grant_rating(c, who, rating(c, d), d.randint(-2, 3), "why not"),
    "correct": lambda c, who, d: ledger.correct_line(c, who, line(c, who, d), amount=300),
    "remove": lambda c, who, d: ledger.remove_line(c, who, line(c, who, d)),
    "start": lambda c, who, d: sessions.start_session(c),
    "note an award": lambda c, who, d: awards.note_award(c, who, pick(d, [40, 41]), 200),
    "end": lambda c, who, d: awards.end_session(c, sessions.session_in_hand(c), {who: 300}),
    "absent": lambda c, who, d: sessions.set_here(c, who, False),
    "recap": lambda c, who, d: recaps.save_recap(c, pick(d, c.sessions()), linked(d), ""),
    "fate": lambda c, who, d: fates.record_fate(c, who, pick(d, [Status.DEAD, Status.RETIRED]), linked(d)),
    "successor": lambda c, who, d: fates.begin_successor(c, who),
    "points": lambda c, who, d: character_events.give_point_to_each(c, list(c.names("player", ready=True))),
    "reword": lambda c, who, d: log.reword_entry(c, pick(d, entries_of(c, None)), linked(d), ""),
    "unmark": lambda c, who, d: log.set_highlight(c, pick(d, entries_of(c, None)).id, False),
    "let on": lambda c, who, d: log.set_secret(c, pick(d, entries_of(c, None)).id, False),
    "renumber": lambda c, who, d: sessions.save_session(c, pick(d, c.sessions()).but(number=d.randint(0, 9))),
    "unplan": lambda c, who, d: sessions.delete_session(c, pick(d, c.sessions())),
    "import": lambda c, who, d: import_characters(c, [character_view_of(name=f"Guard {d.randint(1, 2)}")]),
    "duel": lambda c, who, d: rolling.roll(c, duel(c, who), lambda _, n: throw(n, c.rules(), d), seen=stored(c)),
    "bank": lambda c, who, d: rolling.bank(c, duel(c, who), 0, 1, seen=stored(c)),
    "truce": lambda c, who, d: rolling.end_rolling(c, duel(c, who), [d.randint(0, 1)], seen=stored(c)),
    "point": lambda c, who, d: character_events.give_points(c, who),
    "effect": lambda c, who, d: character_events.spend_point(c, who, "hide"),
    "note": lambda c, who, d: log.add_note(c, "A note"),
    "band": lambda c, who, d: cast.make_npcs(c, d, honor=1000, number=2),
    "copies": lambda c, who, d: cast.add_copies(c, c.character(who), 2),
    "hide a band": lambda c, who, d: cast.set_band_secret(c, band(c, d), True),
    "tag a band": lambda c, who, d: cast.set_band_tags(c, band(c, d), str(d.random())),
    "disband": lambda c, who, d: cast.delete_band(c, band(c, d)),
    "keep an idea": lambda c, who, d: improvising.keep(c, idea(c, d)),
    "note an idea": lambda c, who, d: improvising.note(c, idea(c, d)),
    "duplicate": lambda c, who, d: cast.duplicate(c, who),
    "tag": lambda c, who, d: cast.set_tags(c, who, str(d.random())),
    "swap": lambda c, who, d: pick(d, [cast.make_npc, cast.make_player])(c, who),
    "retie": lambda c, who, d: ties.change_tie(
        c, pick(d, c.catalogue.relations()), who, "hates", some(c, d, "npc"), secret=True
    ),
    "veil": lambda c, who, d: cast.set_secret(c, who, True),
    "stock": lambda c, who, d: cast.add_stock(c, pick(d, bestiary())),
    "fix": lambda c, who, d: building.apply_fix(c, who, Fix("", "name"), d),
    "wound": lambda c, who, d: character_events.change_wounds(c, who, 1),
    "practise": lambda c, who, d: character_events.roll_improvement(c, who, "arms", from_count(3, 3, c.rules())),
    "strike out": lambda c, who, d: log.remove_entry(c, pick(d, entries_of(c, None)).id),
    "illustrate": lambda c, who, d: journal.keep_picture(c, b"picture"),
    "rearrange": lambda c, who, d: rolling.rearrange(c, duel(c, who).but(secret=True), seen=stored(c)),
    "lapse": lambda c, who, d: rolling.let_lapse(c, duel(c, who), 0, seen=stored(c)),
    "improve": lambda c, who, d: rolling.improve(
        c, duel(c, who).with_side(0, owed=["arms"]), 0, lambda _, n: throw(n, c.rules(), d), seen=stored(c)
    ),
    "house": lambda c, who, d: house_rules.change_rules(
        c, house_rules.propose_rules(c, c.rules().but(name=str(d.random())))
    ),
    "hide a game": lambda c, who, d: campaign_info.show_game(c, "conflict", "conflict" in gm_of(c).hidden_games),
    "rename": lambda c, who, d: campaign_info.rename_campaign(c, str(d.random())),
}

_FIGHT = ("conflict", "enlist", "goons")
_MELEE = ("muster", "foes")
_FIRST = {
    ("import a roster",): ("make known",),
    _MELEE: ("withdraw", "pair", "flee", "rearm", "yield", "round", "flawless round", "slay", "sheathe"),
    (*_MELEE, "yield"): ("rally",),
    (*_MELEE, "round"): ("hold back", "rescue"),
    (*_MELEE, "flawless round"): ("learn",),
    ("map",): ("redraw", "hide a map", "scale", "pin", "found", "cover", "brush", "march", "retitle a map"),
    ("map", "found"): ("hide a pin", "unpin", "nest", "map of"),
    ("map", "march"): ("no trail", "ride", "burn a map"),
    ("equip",): ("refit", "discard an item", "give", "share out"),
    ("kit",): ("no kit",),
    ("gear",): ("itemise",),
    ("earn",): ("pay",),
    ("set out",): ("travel", "diary", "reward", "give up"),
    ("events",): ("no event",),
    ("conflict",): ("enlist", "goons", "typed", "layer", "wall", "ground", "forget"),
    _FIGHT: ("begin", "promote", "overrule", "dismiss"),
    (*_FIGHT, "begin"): ("blow", "reorder", "smite", "peace"),
    ("entry",): ("retitle", "refile", "tear out", "tie"),
    ("entry", "tear out"): ("unbin", "empty"),
    ("entry", "tie"): ("untie",),
    ("band",): ("hide a band", "tag a band", "disband"),
    ("adventure",): ("rewrite", "stage"),
    ("start",): ("prepare", "absent"),
    ("start", "prepare"): ("into scenes",),
    ("foretell",): ("put off", "retell"),
    ("wound",): ("mend",),
    ("clock",): ("reset", "tick"),
    ("thread",): ("resolve",),
    ("stock", "tie"): ("retie", "veil"),
    ("new",): ("rate", "occupation", "fill", "fix", "hero"),
    ("reopen",): ("finish", "discard"),
    ("duel",): ("bank",),
    ("point",): ("effect",),
    ("boast",): ("link a name",),
    ("note",): ("strike out", "reword", "unmark", "let on"),
}
#: What has to happen in a new campaign before a verb has anything to act on.
FIRST = {verb: first for first, later in _FIRST.items() for verb in later}
