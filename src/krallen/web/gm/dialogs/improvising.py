"""A deed for which the rules have no name."""

from msgspec import structs
from nicegui import ui

from krallen.rules.actions.basic import Other
from krallen.web.forms.unsaved import guard_input
from krallen.web.gm.desk import Desk
from krallen.web.gm.dialogs import parts
from krallen.web.widgets import Stepper, dialog, dialog_actions
from krallen.words import Text


def improvise(desk: Desk, deed: Other) -> None:
    page, creature = desk.page, desk.fight.creatures[deed.who or ""]

    def do() -> None:
        parts.conclude(desk, box, structs.replace(deed, note=(words.value or "").strip(), actions=actions.value))

    with dialog(page, Text("What does {who} do?", "Was tut {who}?").fill(who=creature.name)) as box:
        words = ui.input(
            page.say(Text("For the story", "Für die Geschichte")),
            value=deed.note,
            placeholder=page.say(Text("Tips the table over", "Kippt den Tisch um")),
        )
        words.props("autofocus maxlength=500").on("keydown.enter", do, args=[])
        guard_input(page, box, lambda: words.value != deed.note)
        parts.close_without(desk, box, creature.id)
        actions = Stepper(page, Text("Actions", "Aktionen"), deed.actions, high=9)
        actions.visible = bool(desk.fight.round)
        with dialog_actions():
            ui.button(page.say(Text("Do it", "Los")), on_click=do)
