"""A free check: any skill, at any time."""

from nicegui import ui

from krallen.dice import MAX_POOL
from krallen.engine.command import Command
from krallen.rules.data import command_from
from krallen.views.previews import RollPreview
from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs import parts
from krallen.web.gm.extensions import CreatureMenuItem
from krallen.web.shell import Page
from krallen.web.widgets import Stepper, dialog, dialog_actions
from krallen.words import Text, percent

TITLE = Text("Roll a check", "Probe würfeln")


def free_check(gm: GmContext, id: str) -> None:
    page, creature, labels = gm.page, gm.fight.creatures[id], gm.screens.check_fields

    def command() -> Command:
        named = {"skill": skill.value, "attribute": attribute.value}
        given = {key: value for key, value in named.items() if value} or {"pool": pool.value}
        dice = {key: stepper.value for key, stepper in lent.items()} | ({"edge": edge.value} if edge.value else {})
        return command_from({"do": "check", "who": id, "difficulty": difficulty.value} | given | dice, gm.fight.rules)

    def look_ahead(_: object = None) -> None:
        pool.visible = not (skill.value or attribute.value)
        if id in gm.fight.creatures:
            planner = gm.session.game.planner(id)
            for key, most in gm.screens.lendable(planner).items():
                lent[key].visible, lent[key].value = bool(most), min(lent[key].value, most)
            preview = planner.preview(command())
            said = (_with_chance(page, roll) for roll in preview.rolls)
            outlook.text = preview.refused.reason if preview.refused else " ".join(said)

    with dialog(page, page.say(Text("A check for {who}", "Probe für {who}"), who=creature.name)) as box:
        with parts.fields():
            skill = parts.skill_select(gm, [creature], "perception", labels.no_skill).on_value_change(look_ahead)
            attribute = parts.attribute_select(gm).on_value_change(look_ahead)
            edge = parts.edge_select(gm).on_value_change(look_ahead)
        with parts.fields():
            pool = Stepper(page, labels.pool, 4, high=MAX_POOL, on_change=look_ahead)
            difficulty = Stepper(page, labels.difficulty, labels.usual_difficulty, on_change=look_ahead)
            lent = {
                key: Stepper(page, shared.dice_name, high=MAX_POOL, on_change=look_ahead)
                for key, shared in gm.screens.pools.items()
            }
        parts.close_without(gm, box, id)
        parts.on_news(gm, box, look_ahead)
        outlook = ui.label().classes("kr-note kr-good").props("role=status")
        with dialog_actions():
            roll = ui.button(page.say(Text("Roll", "Würfeln")), icon="casino").props("data-autofocus")
            roll.on_click(lambda: parts.conclude(gm, box, command()))
    look_ahead()


def _with_chance(page: Page, roll: RollPreview) -> str:
    return roll.sentence if roll.chance is None else f"{roll.sentence} ({page.say(percent(roll.chance))})"


ITEM = CreatureMenuItem(
    "casino", TITLE, free_check, 30, lambda gm, _: "check" in gm.fight.rules.commands, caption=Text("Check", "Probe")
)
