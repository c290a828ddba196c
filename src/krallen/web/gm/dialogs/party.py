"""The campaign's heroes, with who is away today, and its journal."""

from functools import partial

from nicegui import ui

from krallen.engine.creature import Creature
from krallen.engine.terms import LEVEL
from krallen.rules.rulings.editing import Set
from krallen.views import GM
from krallen.web import forms
from krallen.web.errors import showing_errors
from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs import parts
from krallen.web.gm.extensions import GameMenuItem
from krallen.web.journal import JOURNAL, show_journal
from krallen.web.widgets import dialog, dialog_actions, icon_button
from krallen.words import Text

_PARTY = Text("The party", "Die Gruppe")
_AWAY = Text("Away today", "Heute nicht da")
_AWAY_MEANS = Text(
    "A hero who is away keeps sheet and seat, and travels and rests with the others.",
    "Wer nicht da ist, behält Bogen und Platz, und reist und rastet mit den anderen.",
)
_BY_ITSELF = Text(
    "A new evening begins by itself after six hours without play.",
    "Nach sechs Stunden ohne Spiel beginnt von selbst ein neuer Abend.",
)


def show_party(gm: GmContext) -> None:
    def draw() -> None:
        for hero in (one for one in gm.fight.everyone.values() if one.sheet.player or (one.hero and one.sheet.away)):
            _draw_hero(gm, hero)

    with dialog(gm.page, _PARTY) as box:
        parts.follow(gm, box, draw)
        parts.hint(gm.page, _AWAY_MEANS)
        parts.done_button(gm.page, box)


def _draw_hero(gm: GmContext, hero: Creature) -> None:
    page, sheet, away = gm.page, hero.sheet, hero.id in gm.fight.away

    def set_away() -> None:
        if switch.value != away and not gm.send(Set(target=hero.id, changes={"away": switch.value})):
            switch.value = away

    level = None if sheet.level is None else f"{page.say(LEVEL)} {sheet.level}"
    facts = (sheet.species, sheet.character_class, level, page.say(gm.screens.health(hero)))
    with ui.element().classes("kr-ruled kr-item").props("role=group") as row:
        row.props["aria-label"] = hero.name
        with ui.element().classes("grow"):
            ui.label(hero.name).classes("font-semibold")
            parts.hint(page, " · ".join(filter(None, facts)))
        switch = ui.switch(page.say(_AWAY), value=away, on_change=set_away).classes("flex-none")
        label = page.say(Text("Edit {name}", "{name} bearbeiten"), name=hero.name)
        icon_button("edit", label, partial(forms.edit_creature, page, gm.session, hero.id))


def open_journal(gm: GmContext) -> None:
    def begin_evening() -> None:
        if box.value:
            with showing_errors(gm.page):
                gm.table.begin_evening(GM)
                box.close()

    with dialog(gm.page, JOURNAL, wide=True) as box:
        show_journal(gm.page, lambda: gm.table)
        with dialog_actions():
            parts.hint(gm.page, _BY_ITSELF).classes("grow")
            label = gm.page.say(Text("Begin a new evening", "Neuen Abend beginnen"))
            ui.button(label, on_click=begin_evening).props("outline")


PARTY_ITEM = GameMenuItem("groups", _PARTY, show_party, 5, lambda gm: gm.table.seats.all())
JOURNAL_ITEM = GameMenuItem("menu_book", JOURNAL, open_journal, 200)
