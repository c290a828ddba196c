"""What is set before an ability is used: its boosts, its ticked targets, and abilities declared with an attack."""

from functools import partial

from nicegui import ui

from krallen.engine.ability import Boost
from krallen.engine.resources import resource_name
from krallen.views.abilities import AbilityCard
from krallen.web.play.controller import Controller
from krallen.web.play.parts import Redrawn, flag, pressable
from krallen.web.widgets import Stepper
from krallen.words import Text

_WHOM = Text("Whom does it reach?", "Wen trifft es?")
_DECLARE = Text("Declare with the attack", "Mit dem Angriff ansagen")
_HARDER = Text("{n} harder", "{n} schwerer")


class AbilityFields(ui.element):
    """The boosts and the tick list of the chosen ability. It takes no room if there are neither."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        with self.classes("kr-ability-fields"):
            self._boosts = Redrawn(self._draw_boosts).classes("kr-boosts")
            self._ticks = Redrawn(self._draw_ticks).classes("kr-chips").props("role=group")
            self._ticks.props["aria-label"] = controller.page.say(_WHOM)

    def refresh(self) -> None:
        ability = self._controller.ability
        self.visible = ability is not None and (ability.ticking or bool(ability.boosts))
        self._boosts.show(ability)
        ticked = ability.ticked if ability else ()
        self._ticks.show([(id, name, id in ticked) for id, name in self._controller.tickable().items()])

    def _draw_boosts(self, _: object) -> None:
        ability, page = self._controller.ability, self._controller.page
        for id, boost in ability.boosts.items() if ability else ():
            label, times = f"{boost.name or id}{self._price(boost)}", ability.bought.get(id, 0) if ability else 0
            Stepper(page, label, times, high=boost.most, on_change=partial(self._buy, id))

    def _price(self, boost: Boost) -> str:
        say, me = self._controller.page.say, self._controller.planner.me
        parts = [f"{amount} {say(resource_name(me, id))}" for id, amount in boost.cost.items()]
        parts += [say(_HARDER, n=boost.difficulty)] * bool(boost.difficulty)
        return f" ({', '.join(parts)})" if parts else ""

    def _buy(self, id: str, times: int) -> None:
        if (ability := self._controller.ability) is not None and id in ability.boosts:
            ability.buy(id, times)
            self._controller.on_change()

    def _draw_ticks(self, creatures: list[tuple[str, str, bool]]) -> None:
        for id, name, ticked in creatures:
            _chip(name, ticked, partial(self._controller.tick, id))


class DeclaredChips(Redrawn[list[tuple[AbilityCard, bool]]]):
    """A switch for each ability that can go with an attack. One that is barred says why when it is tapped."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(self._draw_chips)
        self._controller = controller
        self.classes("kr-chips").props("role=group").props["aria-label"] = controller.page.say(_DECLARE)

    def offer(self, cards: list[AbilityCard]) -> None:
        self.show([(card, card.id in self._controller.options.manoeuvres) for card in cards])

    def _draw_chips(self, cards: list[tuple[AbilityCard, bool]]) -> None:
        for card, declared in cards:
            chip = _chip(card.name, declared, partial(self._toggle, card, declared))
            flag(chip, "aria-disabled", bool(card.why_not) and not declared)

    def _toggle(self, card: AbilityCard, declared: bool) -> None:
        if card.why_not and not declared:
            ui.notify(card.why_not, position="top")
            return
        options = self._controller.options
        options.manoeuvres = options.manoeuvres_with(card.id, not declared)
        options.version += 1
        self._controller.on_change()


def _chip(name: str, ticked: bool, on_click: partial[None]) -> ui.element:
    with pressable("kr-chip", on_click).props("role=checkbox") as chip:
        flag(chip, "aria-checked", ticked)
        ui.icon("check_box" if ticked else "check_box_outline_blank")
        ui.label(name)
    return chip
