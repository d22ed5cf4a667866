"""Retake the pictures in docs/pictures from the real window and a real PDF, and rewrite the JSON Schema."""

import json
import os
import tempfile
import time
from pathlib import Path
from random import Random

import pypdfium2  # type: ignore[import-untyped]
from PySide6.QtWidgets import QApplication

from panthan.campaign import adventures, clocks, conflicts, expeditions, melees, prepared_fights, rolling, routes
from panthan.campaign.melee_context import stored_melee
from panthan.campaign.prepared_fights import foes_in
from panthan.model.character_file import CharacterFile
from panthan.model.kinds.scene import Stage
from panthan.print_jobs import job_for
from panthan.rules.conflict.moves import Move
from panthan.rules.conflict.state import FOES, PARTY
from panthan.rules.dice import from_faces, throw
from panthan.rules.expedition.state import options
from panthan.rules.expedition.strategies import careful
from panthan.rules.roll_state import new_state
from panthan.rules.throwing import given
from panthan.sheets.job import Options
from panthan.sheets.printing import render
from panthan.ui.app import application
from panthan.ui.app.window import Window
from panthan.ui.kit import settings
from panthan.ui.kit.widgets.grid import GridView
from showcase import build_character, build_showcase

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"


def snap(window: Window, name: str, place: str) -> None:
    assert window.workspace
    window.workspace.go(place)
    # Long enough for a preview to arrive, and for odds that have been worked out to be shown.
    until = time.monotonic() + 1.5
    while time.monotonic() < until:
        QApplication.processEvents()
        if window.workspace.reckoner.busy:
            until = max(until, time.monotonic() + 0.3)
        else:
            time.sleep(0.01)
    window.toast.hide()
    window.grab().save(str(PICTURES / f"{name}.png"))


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    PICTURES.mkdir(exist_ok=True)
    schema = json.dumps(CharacterFile.model_json_schema(), indent=1, ensure_ascii=False)
    (PICTURES.parent / "character.schema.json").write_text(schema + "\n", encoding="utf-8", newline="\n")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["PANTHAN_HOME"] = folder
        settings.remember(theme="light")
        build_showcase(Path(folder) / "show.panthan").close()
        window = application.start(Path(folder) / "show.panthan")
        window.resize(1366, 768)
        assert window.workspace
        campaign = window.workspace.campaign
        sera, kor, *_ = campaign.party()
        job = job_for(campaign, Options(paper="a4"), [sera])
        pypdfium2.PdfDocument(render(job).pdf)[0].render(scale=1.3).to_pil().save(PICTURES / "sheet.png", optimize=True)
        snap(window, "party", routes.PARTY)
        scenes = adventures.scenes_of(campaign, campaign.entries("adventure")[0].id)
        for scene in scenes[:3]:
            adventures.set_stage(campaign, scene.id, Stage.PLAYED)
        clocks.turn_clock(campaign, campaign.entries("clock")[0].id, 3)
        duel = new_state("contest", campaign.rules(), sera.id).but(to_the_finish=True)
        duel = duel.with_side(1, roller=duel.sides[0].roller.but(character=kor.id))
        faces = ([6, 5, 5, 4, 4, 3, 2, 2, 1], [6, 6, 4, 3, 3, 2, 1, 1])
        rolling.roll(campaign, duel, lambda side, pool: from_faces(faces[side], pool, campaign.rules()), seen=None)
        window.workspace.go(routes.table("contest"))
        snap(window, "table", routes.scene(scenes[3].id))
        (foes,) = foes_in(scenes[3].gm_notes)
        prepared_fights.start(campaign, stored_melee(campaign), foes)
        chance = Random(2)
        for _ in range(2):
            melees.roll_round(campaign, stored_melee(campaign), lambda _, pool: throw(pool, campaign.rules(), chance))
        snap(window, "melee", routes.MELEE)
        seen = conflicts.rearrange(campaign, conflicts.new_conflict(campaign, "Ambush at the tower"), layer=3)
        seen = conflicts.add_characters(campaign, seen, [who.id for who in campaign.party()], PARTY)
        for foes in ("Ky Doran", "two city guards", "four Goons"):
            seen = conflicts.add_typed(campaign, seen, foes, FOES)
        seen = conflicts.build(campaign, seen, "walls", [(8, row) for row in (0, 1, 2, 3, 8, 9, 10)])
        seen = conflicts.build(campaign, seen, "cover", [(6, 4), (6, 6), (12, 2), (13, 8)])
        seen = conflicts.begin(campaign, conflicts.overrule(campaign, seen, 5, at=(9, 4)), 1)
        for move, throws in (
            (Move("move", 1, to=(8, 5)), []),
            (Move("attack", 1, 5, "physical"), [[14, 3, 17, 9, 20], [8, 12, 15]]),
        ):
            seen = conflicts.make_move(campaign, seen, move, given(throws))
        window.workspace.go(routes.CONFLICT)
        snap(window, "conflict", routes.CONFLICT)
        spots = campaign.catalogue.listed(["place"], secrets=False)
        trip = expeditions.set_out(campaign, 3, hero=sera.id, start=spots[0], goal=spots[1], in_campaign=False)
        game = expeditions.game_of(campaign)
        while trip.journey.day < 9 or trip.journey.phase != "dice":
            trip = expeditions.travel(
                campaign, trip, careful(trip.journey, options(trip.journey, game), game, Random())
            )
        snap(window, "expedition", routes.EXPEDITION)
        station = next(one for one in campaign.entries("place") if one.title == "Pump Station Nine")
        snap(window, "world", routes.world_map(station.id))
        snap(window, "journal", routes.entry(campaign.sessions()[-2].id))
        window.workspace.go(routes.CAST)
        next(view for view in window.findChildren(GridView) if view.isVisible()).selectRow(6)
        snap(window, "cast", routes.CAST)
        snap(window, "rules", routes.RULES)
        snap(window, "print", routes.printing("pack"))
        draft = build_character(
            campaign, "Dalia Ran", "Scout", "brawn 4 presence 3 hunting 3 stealth 1 firearms 1 lore 1"
        )
        snap(window, "builder", routes.builder(draft))
        settings.remember(theme="dark")
        window.apply_theme()
        snap(window, "character", routes.character(kor.id))
        window.close()


if __name__ == "__main__":
    main()
