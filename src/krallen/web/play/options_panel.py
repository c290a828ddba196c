"""The options of the next action: the weapon, the game's own fields, the GM's rulings and a note."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from msgspec import structs
from nicegui import ui

from krallen.rules.offers import aimed
from krallen.rules.targeting import AnyAttack
from krallen.views.abilities import AbilityCard
from krallen.views.offers import Offer
from krallen.web.play.ability_fields import AbilityFields
from krallen.web.play.controller import Controller
from krallen.web.play.parts import Redrawn
from krallen.web.play.preview import draw_lines, lines_of, odds_in_brief
from krallen.web.shell import Page
from krallen.web.widgets import Stepper, choice
from krallen.words import Text

_AGAINST = Text("Chance and mean damage against {who}", "Chance und mittlerer Schaden gegen {who}")
_UNOBTRUSIVE: dict[bool | str, Text] = {
    False: Text("No", "Nein"),
    True: Text("Yes", "Ja"),
    "roll": Text("With a roll", "Mit Wurf"),
}


class OptionsPanel(ui.element):
    """Edits `controller.options`. Its fields are rebuilt only when others are needed, so they keep the focus."""

    def __init__(self, page: Page, controller: Controller) -> None:
        super().__init__()
        self.page, self.controller = page, controller
        self.updates: list[Callable[[], object]] = []
        """Called on every refresh, as to show new odds beside a field."""
        self._built_for: object = None
        self.classes("kr-options")

    def refresh(self) -> None:
        controller = self.controller
        wanted = controller.session.game.revision, controller.who, controller.chosen, controller.options.version
        if wanted != self._built_for:
            self._built_for, self.updates = wanted, []
            with self.clear():
                if controller.who is not None:
                    self._build()
        for update in self.updates:
            update()

    def set(self, name: str, value: object) -> None:
        """Changes one option."""
        setattr(self.controller.options, name, value)
        self.controller.on_change()

    def odds(self, offer: Offer, **changes: Any) -> str:
        """Returns an attack's odds with these options changed. Reach and turn are ignored, for planning ahead."""
        controller, target = self.controller, self._target(offer)
        if target is None:
            return ""
        command = controller.completed(aimed(offer.choice, target), replace(controller.options, **changes))
        return odds_in_brief(self.page, controller.preview(structs.replace(command, force=True)))

    def manoeuvre(self, offer: Offer, card: AbilityCard, forced: bool = False) -> ui.element:
        """Draws the box that declares something with an attack. Returns the room that shows while it is ticked."""
        id, options = card.id, self.controller.options
        with ui.element().classes("kr-option").props(f"data-manoeuvre={id}" if id.isidentifier() else ""):
            box = ui.checkbox(card.name, value=forced or id in options.manoeuvres)
            box.tooltip(card.explains).enabled = not forced
            box.on_value_change(lambda event: self.set("manoeuvres", options.manoeuvres_with(id, bool(event.value))))
            odds = ui.label().classes("kr-odds")
        if card.why_not:
            box.classes("kr-muted")
            ui.label(card.why_not).classes("kr-option-more kr-muted")
        else:
            self.updates.append(lambda: odds.set_text(self.odds(offer, manoeuvres=options.manoeuvres_with(id, True))))
        with ui.element().classes("kr-option-more").bind_visibility_from(box, "value") as more:
            ui.label(card.explains).classes("kr-muted")
        return more

    def _build(self) -> None:
        controller = self.controller
        offer = controller.chosen or next(iter(controller.attacks), None)
        if offer is not None and isinstance(offer.choice.command, AnyAttack):
            self._attack(offer)
        if offer is not None and controller.ability is not None and controller.is_gm:
            self._ability(offer)
        controller.screens.other_fields(self, offer)
        if controller.is_gm:
            self._rulings()
        note = ui.input(self.page.say(Text("A note for the story", "Notiz für die Geschichte")))
        note.props("maxlength=500").value = controller.options.note
        note.on_value_change(lambda event: self.set("note", (event.value or "")[:500]))

    def _ability(self, offer: Offer) -> None:
        """Draws what a phone has above its button that confirms."""
        ui.label(offer.label).classes("kr-title")
        ui.label(offer.explains).classes("kr-prose")
        fields, lines = AbilityFields(self.controller), Redrawn(draw_lines).classes("kr-outlook")

        def update() -> None:
            fields.refresh()
            ready = self.controller.ready
            lines.show(lines_of(self.page, ready.preview) if ready else ())

        self.updates.append(update)

    def _attack(self, offer: Offer) -> None:
        controller = self.controller
        if len(controller.attacks) > 1 and offer in controller.attacks:
            weapons = dict(enumerate(one.label for one in controller.attacks))
            chooser = ui.toggle(weapons, value=controller.attacks.index(offer)).classes("kr-weapons")
            chooser.on_value_change(lambda event: controller.choose(controller.attacks[event.value]))
        with ui.element().classes("kr-option kr-option-sum"):
            against, total = ui.label().classes("kr-muted"), ui.label().classes("kr-odds")
        self.updates.append(partial(self._show_total, offer, against, total))
        controller.screens.attack_fields(self, offer)
        if controller.planner.has_map:
            label = self.page.say(Text("Attack a square blindly", "Blind ein Feld angreifen"))
            ui.checkbox(label, value=controller.options.at_square, on_change=lambda e: self.set("at_square", e.value))

    def _target(self, offer: Offer) -> str | None:
        """Returns whom the odds are for: the latest target, or else an enemy within reach, or else any."""
        controller = self.controller
        enemies, within = controller.planner.enemies, controller.reach(offer).aims
        return min(enemies, key=lambda id: (id != controller.last_target, id not in within), default=None)

    def _show_total(self, offer: Offer, against: ui.label, total: ui.label) -> None:
        target, total.text = self._target(offer), self.odds(offer)
        against.text = (
            self.page.say(_AGAINST, who=self.controller.planner.name_of(target)) if target and total.text else ""
        )

    def _rulings(self) -> None:
        options = self.controller.options
        harder = Text("Harder or easier by", "Erschwert oder erleichtert um")
        Stepper(self.page, harder, options.modifier, low=-20, high=20, on_change=partial(self.set, "modifier"))
        if self.controller.planner.stealth:
            label = Text("Unobtrusive: it ends no hiding", "Unauffällig: beendet kein Verstecken")
            ways, names = list(_UNOBTRUSIVE), dict(enumerate(_UNOBTRUSIVE.values()))
            now = ways.index(options.unobtrusive)
            choice(self.page, label, names, now, lambda place: self.set("unobtrusive", ways[place]))
