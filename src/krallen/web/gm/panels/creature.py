"""The tab with the selected creature's card, and the buttons for what the GM most often does to it."""

from collections.abc import Callable
from functools import partial

from nicegui import ui

from krallen.web.gm.context import GmContext
from krallen.web.gm.context_menus import OUT_OF_TURN, THROUGH_ITS_EYES, fill_creature_menu
from krallen.web.gm.extensions import CreatureMenuItem, SidePanel, gm_parts
from krallen.web.gm.lazy_menu import LazyMenu
from krallen.web.gm.observers import Observers
from krallen.web.play.sheet_card import SheetCard
from krallen.web.widgets import Button
from krallen.words import Text

_MORE = Text("More for this creature", "Mehr zu dieser Figur")


class CreaturePanel:
    def __init__(self, gm: GmContext) -> None:
        self._gm, say = gm, gm.page.say
        self._card = SheetCard(gm.page, gm.session)
        with self._card.tools:
            self._items = [
                (item, self._button(item.icon, item.caption, item.label, partial(item.open, gm)))
                for item in gm_parts(CreatureMenuItem, gm)
                if item.caption
            ]
            self._button("visibility", Text("Eyes", "Augen"), THROUGH_ITS_EYES, gm.screen.look_through)
            with self._button("more_horiz", Text("More", "Mehr"), _MORE, lambda _: None):
                self.menu = LazyMenu(self._on_creature(partial(fill_creature_menu, gm)))
            self._out_of_turn = [
                ui.button(say(label), on_click=self._on_creature(partial(gm.screen.act_out_of_turn, kind=kind)))
                .props("outline")
                .classes("kr-out-of-turn")
                for kind, label in (*gm.screens.reactions.items(), (None, OUT_OF_TURN))
            ]
            self._observers = Observers(gm)

    def refresh(self) -> None:
        fight, id = self._gm.fight, self._gm.screen.shown or ""
        creature = fight.creatures.get(id)
        self._card.show(id)
        self._observers.show(id)
        self._card.tools.visible = creature is not None
        for item, button in self._items:
            button.visible = bool(creature and item.when(self._gm, creature))
        waits = bool(creature and creature.fighting and fight.round and fight.turn != id)
        for kind, other in zip((*self._gm.screens.reactions, None), self._out_of_turn, strict=True):
            other.visible = waits and (kind is None or self._gm.screens.has_reaction(creature, kind))

    def _on_creature(self, call: Callable[[str], object]) -> Callable[[], object]:
        gm = self._gm
        return lambda: call(str(gm.screen.shown)) if gm.screen.shown in gm.fight.creatures else None

    def _button(self, icon: str, caption: Text, label: Text, call: Callable[[str], object]) -> Button:
        say = self._gm.page.say
        button = Button(say(caption), self._on_creature(call), icon=icon, hint=say(label)).props("flat stack")
        button.classes("kr-tool").props["aria-label"] = say(label)
        return button


PANEL = SidePanel("creature", Text("Creature", "Figur"), CreaturePanel, rank=10)
