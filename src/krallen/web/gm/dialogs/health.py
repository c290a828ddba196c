"""Damage and healing by hand, and a creature's status and actions."""

from collections.abc import Callable
from typing import Any

from nicegui import ui

from krallen.engine.terms import STATUSES
from krallen.rules.rulings.creatures import Damage, Heal
from krallen.rules.rulings.editing import Set
from krallen.views.glossary import status_word
from krallen.web.forms.unsaved import guard_input
from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs.parts import (
    OtherTargets,
    close_without,
    conclude,
    damage_type_select,
    fields,
    hint,
    live_part,
    select,
)
from krallen.web.gm.extensions import CreatureMenuItem
from krallen.web.widgets import Stepper, dialog, dialog_actions
from krallen.words import Text

DAMAGE_OR_HEAL = Text("Damage or heal", "Schaden oder Heilung")


def damage_or_heal(gm: GmContext, id: str) -> None:
    page, creature = gm.page, gm.fight.creatures[id]

    def damage() -> None:
        conclude(gm, box, Damage(target=id, targets=others.ids, amount=amount.value, type=kind.value or None))

    def heal() -> None:
        conclude(gm, box, Heal(target=id, targets=others.ids, amount=amount.value))

    with dialog(page, creature.name) as box:
        close_without(gm, box, id)
        live_part(gm, lambda: ui.label(page.say(gm.screens.health(gm.fight.creatures[id]))), about=id)
        amount = Stepper(page, Text("How much?", "Wie viel?"), 1, low=1, high=9999).focus()
        amount.on("keydown.enter.exact", damage, args=[]).on("keydown.enter.shift", heal, args=[])
        kind, others = damage_type_select(gm), OtherTargets(gm, [id])
        hint(
            page,
            Text(
                "Armour does not count. Enter hurts, Shift + Enter heals.",
                "Rüstung zählt hier nicht. Enter verursacht Schaden, Umschalt + Enter heilt.",
            ),
        )
        with dialog_actions():
            ui.button(page.say(Text("Heal", "Heilen")), icon="favorite", on_click=heal)
            ui.button(page.say(Text("Damage", "Schaden")), icon="heart_broken", color="negative", on_click=damage)


def status_and_actions(gm: GmContext, id: str) -> None:
    """Opens the dialog. It sends only what was changed, so the status can still follow from health."""
    page = gm.page
    changes: dict[str, Any] = {}

    def noting(key: str) -> Callable[[object], None]:
        return lambda value: changes.update({key: value})

    def apply() -> None:
        state = {key: value for key, value in changes.items() if key not in ("status", "actions")}
        command = Set(target=id, status=changes.get("status"), actions=changes.get("actions"), changes=state)
        if changes:
            conclude(gm, box, command)
        else:
            box.close()

    def stepper(key: str, label: Text, now: int, **bounds: Any) -> None:
        Stepper(page, label, changes.get(key, now), on_change=noting(key), **bounds)

    def draw() -> None:
        fight, creature = gm.fight, gm.fight.creatures[id]
        statuses = {status: status_word(fight, status, page.language) for status in STATUSES}
        status = select(page, Text("Status", "Status"), statuses, changes.get("status", creature.status))
        status.on_value_change(lambda event: noting("status")(event.value))
        with fields():
            stepper("hp", Text("HP", "TP"), creature.hp, high=max(9999, creature.hp))
            for counter in gm.screens.counters(creature):
                stepper(counter.key, counter.label, counter.value, high=counter.high)
            if fight.turn == id:
                stepper("actions", Text("Actions left", "Aktionen übrig"), creature.actions)
            else:
                changes.pop("actions", None)
            if creature.initiative is not None:
                stepper("initiative", Text("Initiative", "Initiative"), creature.initiative, low=-1000, high=1000)
        if creature.initiative is not None:
            hint(
                page,
                Text(
                    "A new initiative counts from the next round.", "Eine neue Initiative gilt ab der nächsten Runde."
                ),
            )

    with dialog(page, gm.fight.creatures[id].name) as box:
        close_without(gm, box, id)
        guard_input(page, box, lambda: changes)
        live_part(gm, draw, about=id)
        with dialog_actions():
            ui.button(page.say(Text("Apply", "Übernehmen")), on_click=apply)


DAMAGE_ITEM = CreatureMenuItem("heart_broken", DAMAGE_OR_HEAL, damage_or_heal, 10, caption=Text("Damage", "Schaden"))
STATUS_ITEM = CreatureMenuItem("tune", Text("Status and actions", "Status und Aktionen"), status_and_actions, 200)
