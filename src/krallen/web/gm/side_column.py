"""The column beside the map: the selected creature, the options of an action or the scene, and the story below."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from nicegui import ui

from krallen.games.kuk.actions.opportunity import OpportunityAttack
from krallen.web.components import StoryLog
from krallen.web.gm.context import GmContext, Hands
from krallen.web.gm.context_menus import OUT_OF_TURN, THROUGH_ITS_EYES, fill_creature_menu
from krallen.web.gm.dialogs import checks, conditions, health
from krallen.web.gm.lazy_menu import LazyMenu
from krallen.web.gm.observers import Observers
from krallen.web.gm.panels.scene import ScenePanel
from krallen.web.play.controller import Controller
from krallen.web.play.options_panel import OptionsPanel
from krallen.web.play.sheet_card import SheetCard
from krallen.web.widgets import Button
from krallen.words import Text

Tab = Literal["creature", "options", "scene"]

_TABS: dict[Tab, Text] = {
    "creature": Text("Creature", "Figur"),
    "options": Text("Options", "Optionen"),
    "scene": Text("Scene", "Szene"),
}


class SideColumn(ui.element):
    """Only the tab that is open is kept up to date."""

    def __init__(self, gm: GmContext, controller: Controller, hands: Hands) -> None:
        super().__init__("aside")
        self._gm, self._creature = gm, ""
        page = gm.page
        with self.classes("kr-side"):
            with ui.tabs().props("align=justify", remove="inline-label") as self._tabs:
                for name, label in _TABS.items():
                    ui.tab(name, page.say(label))
            with ui.element().classes("kr-side-panel").props("tabindex=0 role=tabpanel") as self._panel:
                self._card = SheetCard(page, gm.session)
                self._options = OptionsPanel(page, controller)
                self._scene = ScenePanel(gm)
            self.log = StoryLog(page)
        with self._card.tools:
            self._tools(hands)
            self._watchers = Observers(gm)
        self._introducing = bool(gm.fight.scene.notes) and not gm.table.can_undo
        self.open("scene" if self._introducing else "creature")
        self._tabs.on_value_change(self._turned)

    @property
    def tab(self) -> str:
        return str(self._tabs.value)

    def open(self, tab: Tab, *, focus: bool = False) -> None:
        self._tabs.value = tab
        if focus:
            self.client.run_javascript(f"getHtmlElement({self._panel.id}).focus()")

    def begin_turn(self) -> None:
        """Options belong to one turn, and so do the notes with which a new game opens."""
        if self._introducing or self.tab == "options":
            self._introducing = False
            self.open("creature")

    def show(self, creature: str | None) -> None:
        self._creature = creature or ""
        self._refresh()

    def _turned(self) -> None:
        self.client.run_javascript(f"getHtmlElement({self._panel.id})?.scrollTo(0, 0)")
        self._refresh()

    def _refresh(self) -> None:
        tab, fight = self.tab, self._gm.fight
        self._card.visible, self._options.visible, self._scene.visible = (tab == name for name in _TABS)
        if tab == "options":
            self._options.refresh()
        elif tab == "scene":
            self._scene.refresh()
        else:
            one = fight.creatures.get(self._creature)
            self._card.show(self._creature)
            self._watchers.show(self._creature)
            self._card.tools.visible = one is not None
            self._out_of_turn.visible = bool(one and one.fighting and fight.round and fight.turn != one.id)
            self._strike.visible = self._out_of_turn.visible and OpportunityAttack in fight.rules.actions

    def _tools(self, hands: Hands) -> None:
        gm, say = self._gm, self._gm.page.say

        def on_it(action: Callable[[str], object]) -> Callable[[], object]:
            return lambda: action(self._creature) if self._creature in gm.fight.creatures else None

        def tool(icon: str, caption: Text, label: Text, action: Callable[[str], object]) -> Button:
            button = Button(say(caption), on_it(action), icon=icon, hint=say(label)).props("flat stack")
            button.classes("kr-tool").props["aria-label"] = say(label)
            return button

        tool("heart_broken", Text("Damage", "Schaden"), health.DAMAGE_OR_HEAL, partial(health.damage_or_heal, gm))
        tool("local_fire_department", conditions.TITLE, conditions.TITLE, partial(conditions.conditions, gm))
        tool("casino", Text("Check", "Probe"), checks.TITLE, partial(checks.free_check, gm))
        tool("visibility", Text("Eyes", "Augen"), THROUGH_ITS_EYES, hands.look_through)
        more = Text("More for this creature", "Mehr zu dieser Figur")
        with tool("more_horiz", Text("More", "Mehr"), more, lambda _: None):
            self.menu = LazyMenu(on_it(partial(fill_creature_menu, gm, hands)))
        strike = on_it(lambda id: hands.act_out_of_turn(id, OpportunityAttack))
        self._strike = ui.button(say(Text("Opportunity attack", "Gelegenheitsangriff")), on_click=strike)
        self._out_of_turn = ui.button(say(OUT_OF_TURN), on_click=on_it(hands.act_out_of_turn))
        for button in (self._strike, self._out_of_turn):
            button.props("outline").classes("kr-out-of-turn")
