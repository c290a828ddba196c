"""Pages for A4 paper: a hero's sheet as its player knows it, and the aid to the rules."""

from nicegui import ui

from krallen.views import GM
from krallen.views.rules_aid import aid_for
from krallen.views.sheets import sections_of
from krallen.web.access import GmSession
from krallen.web.forms.portrait import face
from krallen.web.play.parts import box
from krallen.web.play.whole_sheet import draw_sections
from krallen.web.shell import Page, open_page
from krallen.web.widgets import heading
from krallen.words import Text

PRINT = Text("Print", "Drucken")
AID = Text("Actions and conditions", "Aktionen und Zustände")


def show_sheet(session: GmSession, hero: str) -> None:
    table = session.table
    sheet = table.sheets.sheet(GM, hero)
    page = _open(sheet.name or hero)
    with box("kr-paper kr-paper-sheet"):
        with box("", "header"):
            face(session.host, sheet)
            heading(sheet.name or hero, 1)
            ui.label(page.say(table.fight(GM).rules.name))
        draw_sections(page, sections_of(table.sheets.bare_scene(GM, hero), sheet, page.language))
        with box("kr-paper-notes"):
            heading(page.say(Text("Notes", "Notizen")))
            for _ in range(5):
                box()


def show_aid(session: GmSession) -> None:
    fight, page = session.table.fight(GM), _open(AID)
    with box("kr-paper kr-paper-aid"):
        with box("", "header"):
            heading(page.say(AID), 1)
            ui.label(page.say(fight.rules.name))
        draw_sections(page, aid_for(fight.scene, page.language))


def _open(title: Text | str) -> Page:
    page = open_page(title, header=False, css="paper.css")
    button = ui.button(page.say(PRINT), icon="print").classes("kr-print-button")
    button.on("click", js_handler="() => window.print()")
    return page
