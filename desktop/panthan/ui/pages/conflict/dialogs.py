"""The GM's last word: a combatant's numbers, the conflict's own, and a Storyteller point."""

from collections.abc import Mapping
from typing import Any

from panthan.campaign import conflicts
from panthan.campaign.conflicts import Conflict
from panthan.errors import Refusal
from panthan.model.standard_rules import conflict_rules
from panthan.rules.conflict.settings import HEALING
from panthan.rules.conflict.state import Layer
from panthan.rules.words import count
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.fields_dialog import FieldsDialog, edit_numbers
from panthan.ui.parts.list_form import Field

_REGAINS = {"": "Never", "attack": "After each attack", "round": "Each round"}


def edit_combatant(workspace: Workspace, seen: Conflict, key: int) -> None:
    fight, rules, who = seen.fight, conflict_rules(workspace.campaign.rules()), seen.fight[key]
    ap, hardcore = fight.layer >= Layer.AP, fight.layer >= Layer.AP and fight.hardcore and who.player
    own = [
        *(Field("name", "Name"), Field("side", "Side"), Field("resilience", "Resilience", "number")),
        Field("most", "Full Resilience", "number"),
        *([Field("ap", "AP left", "number"), Field("most_ap", "AP a round", "number")] if ap else []),
        *([Field("feet", "Feet left", "number")] if fight.layer >= Layer.MOVEMENT else []),
        *(Field("thorns", "Thorns, % of Stress", "number"), Field("regains", "Regains Resilience", _REGAINS)),
        *([Field("saves", "Death saves", "number"), Field("failures", "Failed saves", "number")] if hardcore else []),
        *(Field("conceded", "Has conceded", "switch"), Field("dead", "Dead", "switch")),
    ]
    usual = {one.key: one.threshold or rules.threshold for one in rules.approaches}
    names = {one.key: one.name for one in rules.approaches}
    fields: list[tuple[Field, Any]] = [(field, getattr(who, field.name)) for field in own]
    fields += [
        (Field(f"pools.{k}", f"{name} pool", "number"), who.pools.get(k, 1))
        for k, name in (names | {HEALING: "Healing"}).items()
    ]
    fields += [
        (Field(f"thresholds.{k}", f"{name} Threshold to hit them", "number"), who.thresholds.get(k, usual[k]))
        for k, name in names.items()
    ]

    def use(values: Mapping[str, Any]) -> None:
        changes = {field.name: values[field.name] for field in own}
        changes["pools"] = {way: values[f"pools.{way}"] for way in (*names, HEALING)}
        changes["thresholds"] = {way: face for way in names if (face := values[f"thresholds.{way}"]) != usual[way]}
        workspace.call(conflicts.overrule, seen, key, **changes)

    FieldsDialog(workspace, who.name, fields, use, about="Type another name for their side to begin a new one.").open()


def edit_conflict(workspace: Workspace, seen: Conflict) -> None:
    fight = seen.fight
    fields = [
        Field("name", "Name"),
        *([Field("round", "Round", "number")] if fight.under_way and fight.layer >= Layer.TURNS else []),
    ]
    fields += (
        [Field("columns", "Squares across", "number"), Field("rows", "Squares down", "number")]
        if fight.layer >= Layer.MOVEMENT
        else []
    )

    def use(values: Mapping[str, Any]) -> None:
        if values.get("round") == 0:
            raise Refusal("Rounds are counted from 1.")
        workspace.call(conflicts.rearrange, seen, **values)

    FieldsDialog(workspace, "This conflict", [(field, getattr(fight, field.name)) for field in fields], use).open()


def edit_rules(workspace: Workspace) -> None:
    caveat = "Those who have joined a conflict keep their Resilience and AP."
    edit_numbers(workspace, "conflict", conflict_rules(workspace.campaign.rules()), caveat)


def spend_point(workspace: Workspace, seen: Conflict, target: int | None) -> None:
    campaign, fight = workspace.campaign, seen.fight
    rules, people = campaign.rules(), (campaign.find_character(one.character or "") for one in fight.combatants)
    points = {
        who.id: f"{who.called} · {count(left, 'point')}"
        for who in people
        if who and (left := who.standing(rules).storyteller_points)
    }
    if not points or not rules.live_effects:
        workspace.refuse(Refusal("Nobody in this conflict has a Storyteller point. Give one from a character’s page."))
        return
    here = conflict_rules(rules).effects
    effects = {one.key: one.name for one in sorted(rules.live_effects, key=lambda one: one.key not in here)}
    aimed = fight.blow.target if fight.blow else target or fight.combatants[0].id
    fields = [
        (Field("who", "Whose point", points), next(iter(points))),
        (Field("effect", "Special Effect", effects), next(iter(effects))),
        (Field("target", "On whom", {str(one.id): one.name for one in fight.combatants}), str(aimed)),
        (Field("story", "What happens"), ""),
    ]

    def use(values: Mapping[str, Any]) -> None:
        workspace.call(
            conflicts.spend_point, seen, values["who"], values["effect"], int(values["target"]), values["story"]
        )

    FieldsDialog(workspace, "A Special Effect", fields, use, action="Spend a point").open()
