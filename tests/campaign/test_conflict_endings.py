import pytest

from panthan.campaign import cast, conflict_endings, conflicts, prepared_conflicts
from panthan.rules.conflict.state import PARTY, Ending
from panthan.store.reader import Audience
from tests.support import add_npc, gm_of


def test_players_read_of_a_fight_with_a_secret_foe_as_one_with_a_stranger(campaign, sera):
    add_npc(campaign, "Vex Orm", secret=True)
    seen = conflicts.add_characters(campaign, conflicts.new_conflict(campaign, "Vex’s trap"), [sera], PARTY)
    seen = conflicts.add_typed(campaign, seen, "Vex Orm and two city guards", "Vex’s men")
    seen = conflicts.overrule(campaign, conflicts.begin(campaign, seen, 2), 2, resilience=1)
    ending = Ending(kind="concession", winner=PARTY, fate="Vex Orm limps away.")
    conflict_endings.close(campaign, seen, ending, {2: 1})
    (line,) = campaign.seen_by(Audience.PLAYERS).log(None)
    told = "Victory for the party over {0} and two city guards, by concession. {1} took 1 wound. {1} limps away."
    assert line.highlight and line.headline == told.format("a stranger", "A stranger")
    assert "Vex" not in line.model_dump_json()
    whole, account = (one for one in gm_of(campaign).log(None) if one.kind == "conflict")
    assert whole.headline == told.format("Vex Orm", "Vex Orm")
    assert account.secret and account.detail == "Vex Orm strikes first."


@pytest.mark.parametrize("others", ["two city guards", "Tal Hajus"])
def test_a_scenes_conflict_is_named_for_its_foes_and_that_name_stays_out_of_the_log(campaign, sera, others):
    add_npc(campaign, "Vex Orm", secret=True)
    tal = add_npc(campaign, "Tal Hajus", secret=True)
    seen = conflicts.find(campaign, prepared_conflicts.set_up(campaign, f"[[Vex Orm]] and {others}"))
    assert seen.fight.name == f"Against Vex Orm and {others}"
    seen = conflicts.begin(campaign, conflicts.remove(campaign, seen, 2), 1)
    conflict_endings.close(campaign, seen, Ending(kind="concession", winner=PARTY))
    cast.set_secret(campaign, tal, False)
    lines = campaign.seen_by(Audience.PLAYERS).log(None)
    assert any("strikes first" in line.detail for line in lines) and "Vex" not in repr(lines)
