"""One hero after a fight: scars to name, and who treats the wounds, with what, and with what chance."""

from functools import partial
from typing import cast

from msgspec import structs
from nicegui import ui

from krallen.dice import MAX_POOL
from krallen.games.kuk.actions.recovery import Treat, chance_to_heal
from krallen.games.kuk.options import with_options
from krallen.games.kuk.screens.gm.scars import NAME_A_SCAR, name_scar
from krallen.games.kuk.screens.play.options import POOLS, lendable
from krallen.games.kuk.state import KukCreature, KukFight, KukKnown
from krallen.views import GM
from krallen.views.previews import Preview
from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs import parts
from krallen.web.gm.extensions import AftermathPart
from krallen.web.widgets import Button, Stepper
from krallen.words import Text, percent

_SCARS = Text("Scars: {scars}", "Narben: {scars}")
_NEW_SCAR = Text("A scar remains.", "Eine Narbe bleibt.")
_NOBODY = Text("Nobody of the party can help just now.", "Niemand aus der Gruppe kann gerade helfen.")
_OUTLOOK = Text(
    "{dice} dice, difficulty {n}. Chance to heal at least one box: {chance}.",
    "{dice} Würfel, Schwierigkeit {n}. Chance, mindestens ein Kästchen zu heilen: {chance}.",
)
_WAY_OUT = Text("Grant extra dice, or lower the difficulty.", "Gib Zusatzwürfel oder senke die Schwierigkeit.")


def _draw_hero(gm: GmContext, hero: KukCreature, chosen: dict[str, str]) -> None:
    page, scars = gm.page, ", ".join(filter(None, hero.scars))
    if hero.scars:
        with ui.element().classes("kr-item"):
            parts.hint(page, _SCARS if scars else _NEW_SCAR, scars=scars)
            if "" in hero.scars:
                Button(page.say(NAME_A_SCAR), partial(name_scar, gm, hero.id), icon="edit").props("flat")
    if hero.wounds:
        with ui.element().classes("kr-pile kr-treatment"):
            _treatment(gm, hero, chosen)


def _treatment(gm: GmContext, patient: KukCreature, chosen: dict[str, str]) -> None:
    """Draws the treatment of the wounded.

    `chosen` remembers each patient's healer. Extra dice and a changed difficulty count for one roll.
    """
    page, healers = gm.page, _healers(gm, patient)
    if not healers:
        parts.hint(page, _NOBODY)
        return

    def command() -> Treat:
        plain = Treat(who=healer.value, target=patient.id)
        ruling = difficulty.value - (_preview(gm, plain).rolls[0].difficulty or 0)
        return with_options(structs.replace(plain, extra_dice=extra.value, modifier=ruling), karma=karma.value)

    def look_ahead(_: object = None) -> None:
        preview = _preview(gm, command())
        if preview.refused:
            words = [preview.refused.reason]
        else:
            roll, chance = (
                preview.rolls[0],
                chance_to_heal(cast("KukKnown", gm.table.known(GM, healer.value)), command()),
            )
            words = [page.say(_OUTLOOK, dice=roll.dice, n=roll.difficulty, chance=percent(chance)), *preview.warnings]
            words += [page.say(_WAY_OUT)] * (not chance)
        outlook.text = " ".join(words)
        outlook.classes(replace="kr-note kr-warn" if preview.refused or preview.warnings else "kr-muted text-sm")

    def choose() -> None:
        chosen[patient.id] = healer.value
        look_ahead()

    first = chosen[patient.id] if chosen.get(patient.id) in healers else next(iter(healers))
    usual = _preview(gm, Treat(who=first, target=patient.id)).rolls[0].difficulty or 0
    with parts.fields():
        healer = parts.select(page, Text("Treated by", "Versorgt von"), healers, first).on_value_change(choose)
        extra = Stepper(page, Text("Extra dice", "Zusatzwürfel"), high=MAX_POOL, on_change=look_ahead)
        most = lendable(gm.session.game.planner(first))["karma"]
        karma = Stepper(page, POOLS["karma"].dice_name, high=min(most, MAX_POOL), on_change=look_ahead)
        karma.visible = bool(most)
        difficulty = Stepper(page, parts.DIFFICULTY, usual, on_change=look_ahead)
        treat = ui.button(page.say(Text("Treat", "Versorgen")), icon="healing").props("outline")
        treat.on_click(lambda: gm.send(command()))
    outlook = ui.label().props("aria-live=polite")
    look_ahead()


def _preview(gm: GmContext, command: Treat) -> Preview:
    return gm.session.game.planner(command.who or "").preview(command)


def _healers(gm: GmContext, patient: KukCreature) -> dict[str, str]:
    """Returns who could treat the patient, with their dice: the best first, and of equals the least hurt hero."""
    able = [
        (one, roll.dice)
        for one in cast("KukFight", gm.fight).creatures.values()
        if one.side == patient.side
        for roll in _preview(gm, Treat(who=one.id, target=patient.id)).rolls
    ]
    label = Text("{who}: {dice} dice", "{who}: {dice} Würfel")
    return {
        one.id: gm.page.say(label, who=one.name, dice=dice)
        for one, dice in sorted(able, key=lambda pair: (-pair[1], not pair[0].sheet.player, pair[0].wounds))
    }


PART = AftermathPart(_draw_hero)
