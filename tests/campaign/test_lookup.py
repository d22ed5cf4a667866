from fractions import Fraction

import pytest

from panthan.campaign import cast, characters, house_rules, journal, ledger, log, lookup, sessions
from panthan.campaign.gists import gist_of
from panthan.campaign.roll_offers import offers
from panthan.model.bestiary import bestiary
from panthan.rules.asks import Ask
from panthan.rules.ruleset import Modifier
from panthan.store import line_search
from tests.support import add_sera, gm_of, players_of


def found(reader, typed, kind):
    hits = lookup.look_through_all(reader, typed, reader.search(typed))
    return [f"{hit.title}: {hit.snippet}".removesuffix(": ") for hit in hits if hit.kind == kind]


def test_rules_are_the_campaigns_own(campaign):
    gm = gm_of(campaign)
    assert found(gm, "flank", "rule") == ["Flanking: +1 die in melee"]
    assert found(gm, "horseman", "rule") == ["Riding: Roll Brawn + Riding"]
    dust = Modifier(key="dust", name="Dust storm", meaning="Half blind", dice=[-2], applies="ranged")
    house_rules.change_rules(campaign, house_rules.propose_rules(campaign, campaign.rules().but(modifiers=[dust])))
    assert found(gm, "dust", "rule") == ["Dust storm: −2 dice on a shot"] and found(gm, "flank", "rule") == []


def test_lines_are_found_as_they_are_told_today(campaign, sera, monkeypatch):
    monkeypatch.setattr(line_search, "_BATCH", 2)
    gm, players = gm_of(campaign), players_of(campaign)
    (beast,), session = cast.add_stock(campaign, bestiary()[0]), sessions.start_session(campaign)
    for words in (f"Fed [[{beast.name}]] at dawn", "Crossed the Ödland", "Slept", "Woke at dawn"):
        log.add_deed(campaign, session, words)
    log.add_note(campaign, "Poison at dawn")
    ledger.adjust_honor(campaign, sera, 50, f"Tamed [[{beast.name}]]")
    assert found(gm, "DAWN", "log") == ["Poison at dawn", "Woke at dawn", f"Fed {beast.name} at dawn"]
    assert found(players, "poison", "log") == [] and found(players, "odland", "log") == ["Crossed the Ödland"]

    characters.edit_text(campaign, beast.id, "name", "Woola")
    told = ["Fed Woola at dawn", "Sera Voss: +50 Honor adjustment: Tamed Woola"]
    assert found(players, "woola", "log") == told and found(gm, beast.name, "log") == []
    ledger.adjust_honor(campaign, beast.id, 10, "Ate a spy")
    cast.set_secret(campaign, beast.id, True)
    assert len(found(gm, "woola", "log")) == 3 and found(players, "woola", "log") == found(players, "spy", "log") == []
    assert found(players, "someone", "log") == [line.replace("Woola", "someone") for line in told]
    journal.set_secret(campaign, session.id, True)
    assert found(players, "slept", "log") == [] and found(gm, "slept", "log") == ["Slept"]


@pytest.mark.parametrize(
    ("typed", "title", "ask"),
    [
        ("thuria oratory", "Thuria of Kaol rolls Oratory", Ask("check", "oratory", 3)),
        ("ser arms 4", "Sera Voss rolls Arms", Ask("check", "arms", 4)),
        ("ancient sci voss very diff", "Sera Voss rolls Ancient Science", Ask("check", "ancient_science", 5)),
        ("party stealth easy", "The party rolls Stealth", Ask("check", "stealth", 2)),
        ("sera firearms long", "Sera Voss rolls Firearms", Ask("shot", "firearms", 4)),
        *(
            (typed, None, None)
            for typed in ("arms", "sera", "era arms", "sera arms 0", "sera charm long", "sera arms ²⁹⁹")
        ),
    ],
)
def test_a_few_words_offer_a_roll(campaign, sera, typed, title, ask):
    add_sera(campaign, "Thuria of Kaol")
    offered = [(offer.title, offer.order.ask) for offer in offers(gm_of(campaign), typed, campaign)]
    assert offered == ([(title, ask)] if title else [])


def test_an_offer_has_the_chance(campaign, sera):
    ((name, pool, chance),) = offers(gm_of(campaign), "sera presence 2", campaign)[0].chances
    assert (name, pool.dice, chance) == ("Sera Voss", 3, Fraction(1, 2))


def test_a_gist_is_short_and_without_markup(campaign):
    body = "**Old** [[Kaol|walls]].\n\n## Gate\n\n- [x] Shut\n\n" + "Dust and more dust. " * 5000
    summary = gm_of(campaign).summary(journal.new_entry(campaign, "place", "Zor", body=body).id)
    text = gist_of(gm_of(campaign), summary).text
    assert text.startswith("Old walls.\nGate\n☑ Shut\nDust") and text.endswith("…") and len(text) < 230
    assert gist_of(gm_of(campaign), summary, heading="gate").text.startswith("Gate\n")
