"""After the fight: how each hero is doing, a rest, and on to the next encounter with the party as it stands."""

from functools import partial

from nicegui import ui

from krallen.engine.creature import Creature
from krallen.rules.actions.resting import Rest
from krallen.rules.rulings.fights import EndFight
from krallen.views import GM
from krallen.views.glossary import status_word
from krallen.web.forms.fields import card_of
from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs import parts
from krallen.web.gm.dialogs.health import status_and_actions
from krallen.web.gm.dialogs.places import ONWARDS, choose_place
from krallen.web.gm.extensions import AftermathPart, GameMenuItem, gm_parts
from krallen.web.widgets import Button, dialog, dialog_actions, icon_button
from krallen.words import Text

END_THE_FIGHT = Text("End the fight", "Kampf beenden")
TITLE = Text("After the fight", "Nach dem Kampf")

_TREAT_AND_REST = Text("Treat and rest", "Versorgen und rasten")
_MOST_LINES = 5


def end_fight(gm: GmContext) -> None:
    if gm.send(EndFight()):
        after_fight(gm)


def after_fight(gm: GmContext) -> None:
    page = gm.page

    def draw() -> None:
        heroes = [one for one in gm.fight.creatures.values() if one.hero]
        for hero in (one for one in heroes if one.status == "dying"):
            urgent = Text("{who} needs treatment first of all.", "{who} muss als Allererstes versorgt werden.")
            ui.label(page.say(urgent, who=hero.name)).classes("kr-note kr-bad font-semibold")
        for hero in sorted(heroes, key=lambda one: [-counter.value for counter in gm.screens.counters(one)]):
            _draw_hero(gm, hero, chosen)

    def draw_outcome() -> None:
        if lines := [line.text for passage in gm.table.story(GM, page.language, 1) for line in passage.lines]:
            ui.label(lines[0] if lines[_MOST_LINES:] else " ".join(lines)).classes("kr-note").props("role=status")

    def onwards() -> None:
        box.close()
        choose_place(gm)

    chosen: dict[str, str] = {}
    with dialog(page, TITLE) as box:
        card_of(box).classes("kr-aftermath")
        parts.close_when(gm, box, lambda: gm.fight.round)
        parts.follow(gm, box, draw)
        with dialog_actions():
            parts.live_part(gm, draw_outcome).classes("kr-outcome")
            rest = gm.fight.rules.actions[Rest]
            label = page.say(Text("The party rests", "Die Gruppe rastet"))
            Button(label, partial(gm.send, Rest(party=True)), hint=page.say(rest.explains)).props("outline")
            ui.button(page.say(ONWARDS), on_click=onwards).props("outline")
            ui.button(page.say(Text("Done", "Fertig")), on_click=box.close)


def _draw_hero(gm: GmContext, hero: Creature, chosen: dict[str, str]) -> None:
    page, fight = gm.page, gm.fight
    with ui.element().classes("kr-ruled kr-pile").props("role=group") as row:
        row.props["aria-label"] = hero.name
        with ui.element().classes("kr-item"):
            with ui.element():
                status = "" if hero.fighting else f" · {status_word(fight, hero.status, page.language)}"
                ui.label(hero.name + status).classes("font-semibold")
                parts.hint(page, gm.screens.health(hero))
            if any(counter.value for counter in gm.screens.counters(hero)):
                by_hand = page.say(Text("Set the wounds by hand", "Verletzungen von Hand setzen"))
                icon_button("tune", by_hand, partial(status_and_actions, gm, hero.id))
        for part in gm_parts(AftermathPart, gm):
            part.draw(gm, hero, chosen)


END_ITEM = GameMenuItem("flag", END_THE_FIGHT, end_fight, 30, lambda gm: gm.fight.round)
REST_ITEM = GameMenuItem("healing", _TREAT_AND_REST, after_fight, 30, lambda gm: not gm.fight.round)
