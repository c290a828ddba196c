"""A free check: any skill, at any time."""

from nicegui import ui

from krallen.dice import MAX_POOL
from krallen.games.kuk.actions.tasks import FreeCheck
from krallen.views import GM
from krallen.views.offers import dice_to_lend
from krallen.views.previews import RollPreview, preview_of
from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs import parts
from krallen.web.play.action_options import POOL_DICE
from krallen.web.shell import Page
from krallen.web.widgets import Stepper, dialog, dialog_actions
from krallen.words import Text, percent

TITLE = Text("Roll a check", "Probe würfeln")


def free_check(gm: GmContext, id: str) -> None:
    page, kuk, creature = gm.page, gm.is_kuk, gm.fight.creatures[id]

    def command() -> FreeCheck:
        return FreeCheck(
            who=id,
            skill=skill.value or None,
            attribute=attribute.value or None,
            pool=None if skill.value or attribute.value else pool.value,
            difficulty=difficulty.value,
            coordination=coordination.value,
            karma=karma.value,
        )

    def look_ahead(_: object = None) -> None:
        pool.visible = not (skill.value or attribute.value)
        if id in gm.fight.creatures:
            known = gm.table.known(GM, id)
            for lent, most in zip((coordination, karma), dice_to_lend(known) if kuk else (0, 0), strict=True):
                lent.visible, lent.value = bool(most), min(lent.value, most)
            preview = preview_of(known, command(), page.language)
            said = (_with_chance(page, roll) for roll in preview.rolls)
            outlook.text = preview.refused.reason if preview.refused else " ".join(said)

    with dialog(page, page.say(Text("A check for {who}", "Probe für {who}"), who=creature.name)) as box:
        with parts.fields():
            bare = Text("none, just dice", "keine, nur Würfel") if kuk else Text("another one", "eine andere")
            skill = parts.skill_select(gm, [creature], "perception", bare).on_value_change(look_ahead)
            attribute = parts.attribute_select(page).on_value_change(look_ahead)
            attribute.visible = kuk
        with parts.fields():
            size = Text("Dice", "Würfel") if kuk else Text("Modifier", "Modifikator")
            pool = Stepper(page, size, 4, high=MAX_POOL, on_change=look_ahead)
            bar = parts.DIFFICULTY if kuk else Text("DC", "SG")
            difficulty = Stepper(page, bar, 1 if kuk else 15, on_change=look_ahead)
            coordination, karma = (
                Stepper(page, label, high=MAX_POOL, on_change=look_ahead) for label in POOL_DICE.values()
            )
        parts.close_without(gm, box, id)
        parts.on_news(gm, box, look_ahead)
        outlook = ui.label().classes("kr-note kr-good").props("role=status")
        with dialog_actions():
            roll = ui.button(page.say(Text("Roll", "Würfeln")), icon="casino").props("data-autofocus")
            roll.on_click(lambda: parts.conclude(gm, box, command()))
    look_ahead()


def _with_chance(page: Page, roll: RollPreview) -> str:
    return roll.sentence if roll.chance is None else f"{roll.sentence} ({page.say(percent(roll.chance))})"
