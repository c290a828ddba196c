"""An action for which the rules have no name."""

from msgspec import structs
from nicegui import ui

from krallen.rules.actions.basic import Other
from krallen.web.forms.unsaved import guard_input
from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs import parts
from krallen.web.widgets import Stepper, dialog, dialog_actions
from krallen.words import Text


def improvise(gm: GmContext, action: Other) -> None:
    page, creature = gm.page, gm.fight.creatures[action.who or ""]

    def do() -> None:
        parts.conclude(gm, box, structs.replace(action, note=(words.value or "").strip(), actions=actions.value))

    with dialog(page, Text("What does {who} do?", "Was tut {who}?").fill(who=creature.name)) as box:
        words = ui.input(
            page.say(Text("For the story", "Für die Geschichte")),
            value=action.note,
            placeholder=page.say(Text("Tips the table over", "Kippt den Tisch um")),
        )
        words.props("autofocus maxlength=500").on("keydown.enter", do, args=[])
        guard_input(page, box, lambda: words.value != action.note)
        parts.close_without(gm, box, creature.id)
        actions = Stepper(page, Text("Actions", "Aktionen"), action.actions, high=9)
        actions.visible = bool(gm.fight.round)
        with dialog_actions():
            ui.button(page.say(Text("Do it", "Los")), on_click=do)
