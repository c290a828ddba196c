"""The preview of a diversion, which has no square to point at."""

from nicegui import ui

from krallen.views.offers import Offer
from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs import parts
from krallen.web.play.preview import lines_of
from krallen.web.widgets import dialog, dialog_actions


def preview_diversion(gm: GmContext, offer: Offer) -> None:
    """Shows the chance against each observer, and asks before it is rolled."""
    page, intent, fight = gm.page, gm.controller.intent_of(offer), gm.fight

    def roll() -> None:
        if box.value:
            box.close()
            gm.controller.perform(intent)

    with dialog(page, offer.label) as box:
        parts.close_when(gm, box, lambda: gm.fight is not fight)
        parts.hint(page, offer.explains)
        with ui.element().classes("kr-sheet-body"):
            for line in lines_of(page, intent.preview):
                with ui.element().classes("kr-sheet-row"):
                    ui.label(line.text)
                    ui.label(line.value)
        with dialog_actions():
            ui.button(offer.label, icon="casino", on_click=roll).props("data-autofocus")
