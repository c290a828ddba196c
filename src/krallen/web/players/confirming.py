"""What an action would do, above the button that does it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from nicegui import ui

from krallen.engine.command import Command
from krallen.rules.actions.basic import EndTurn, Other, Speak
from krallen.rules.actions.hiding import Sneak
from krallen.rules.checks import AnyCheck
from krallen.rules.paths import Walk
from krallen.rules.targeting import AnyAttack
from krallen.views.abilities import AbilityCard
from krallen.views.offers import Offer
from krallen.web.components import Line
from krallen.web.play.ability_fields import AbilityFields, DeclaredChips
from krallen.web.play.controller import Intent
from krallen.web.play.offers import icon_of
from krallen.web.play.parts import Redrawn, box, flag
from krallen.web.play.preview import NOT_VIA_HERE, VIA_HERE, draw_lines, lines_of
from krallen.web.players.aiming import Aiming
from krallen.web.shell import Page
from krallen.web.widgets import Button, icon_button
from krallen.words import Text

_DO_IT, _SUGGEST = Text("Do it", "Los"), Text("Suggest", "Vorschlagen")
_WHY = Text("Where do the numbers come from?", "Woher kommen die Zahlen?")
_ANOTHER = Text("Another target", "Anderes Ziel")
_LEFT_OVER = Text("Actions left over: {n}. They lapse.", "Aktionen übrig: {n}. Sie verfallen.")
_WORDS = {
    Speak: Text("What do you say? (if you like)", "Was sagst du? (wenn du magst)"),
    Other: Text("What do you do?", "Was tust du?"),
}
_SNEAK, _WALK_OPENLY = Text("Sneak instead", "Lieber schleichen"), Text("Walk openly", "Offen gehen")


class _Shown(NamedTuple):
    title: str
    lines: tuple[Line, ...]


class _Walk(NamedTuple):
    square: str
    is_waypoint: bool
    other_way: Offer | None


class Confirmation(ui.element):
    def __init__(self, page: Page, aiming: Aiming, on_options: Callable[[], object]) -> None:
        super().__init__()
        self._page, self._aiming, self._controller = page, aiming, aiming.controller
        self._unfolded = False
        """Whether the preview also says where its numbers come from. That stays as the player left it."""
        with self.classes("kr-confirmation"):
            self._why = icon_button("help_outline", page.say(_WHY), self._fold).classes("kr-why")
            self._preview = Redrawn(self._draw_preview).classes("kr-preview").props("role=status tabindex=0")
            self._ways = Redrawn(self._draw_ways).classes("kr-ways-to-walk")
            self._ability, self._declared = AbilityFields(self._controller), DeclaredChips(self._controller)
            self._warnings = Redrawn(self._draw_warnings).classes("kr-warnings").props("role=alert")
            self._fields = Redrawn(self._draw_fields).classes("kr-dock-fields")
            with box("kr-dock-row"):
                icon_button("close", page.say(Text("Cancel", "Abbrechen")), aiming.cancel)
                self._anew = icon_button("swap_horiz", page.say(_ANOTHER), aiming.aim_anew)
                self._options = Button(page.say(Text("Options", "Optionen")), on_options).props("outline no-wrap")
                self._confirm = Button("", aiming.confirm, icon="check").props("no-wrap").classes("kr-confirm")

    def offer(self, intent: Intent | None) -> None:
        self.visible = intent is not None
        if intent is None:
            self._fields.show(None)
            return
        say, game, preview = self._page.say, self._controller.session.game, intent.preview
        lines = lines_of(self._page, preview)
        warnings = [line.text for line in lines if line.text in preview.warnings]
        lines = tuple(line for line in lines if line.text not in warnings)
        reasons = tuple(line for line in lines if line.tone == "muted" and preview.rolls)
        shown = lines if self._unfolded else tuple(line for line in lines if line not in reasons)
        self._preview.show(
            _Shown(intent.title, (*self._explanation(intent), *shown, *self._abilities_in_words(intent)))
        )
        self._ways.show(self._walk_of(intent))
        self._ability.refresh()
        self._declared.offer(self._declarable(intent))
        self._warnings.show(warnings)
        self._why.visible = bool(reasons) or self._controller.ability is not None
        flag(self._why, "aria-expanded", self._unfolded)
        self._fields.show((type(intent.command), intent.title, getattr(intent.command, "skill", None) is not None))
        self._options.visible = bool(preview.rolls) or isinstance(intent.command, AnyAttack)
        self._anew.visible = intent.target is not None and self._aiming.has_other_targets
        count = self._controller.options.count
        self._options.text = say(Text("Options", "Optionen")) + f" ({count})" * bool(count)
        self._confirm.text = say(_SUGGEST if game.is_proposal(intent.command) else _DO_IT)
        self._confirm.grey(preview.refused.reason if preview.refused else None)

    def _fold(self) -> None:
        self._unfolded = not self._unfolded
        self._controller.on_change()

    def _explanation(self, intent: Intent) -> list[Line]:
        chosen, me = self._controller.chosen, self._controller.planner.me
        if isinstance(intent.command, EndTurn) and me.actions:
            return [Line(self._page.say(_LEFT_OVER, n=me.actions), tone="warn")]
        is_ability = self._controller.ability is not None
        return [Line(chosen.explains, tone="muted")] if chosen and not chosen.choice.aim and not is_ability else []

    def _declarable(self, intent: Intent) -> list[AbilityCard]:
        command = intent.command
        return self._controller.planner.declarable(command.weapon) if isinstance(command, AnyAttack) else []

    def _abilities_in_words(self, intent: Intent) -> list[Line]:
        """Returns the sentence of the ability that is used, or of those that are declared. A crowded dock folds it."""
        controller = self._controller
        if controller.ability is not None and controller.chosen is not None:
            crowded = controller.ticking or controller.ability.boosts or len(intent.preview.reached) > 2
            return [] if crowded and not self._unfolded else [Line(controller.chosen.explains, tone="muted")]
        declared = (one for one in self._declarable(intent) if one.id in controller.options.manoeuvres)
        return [Line(one.explains, tone="muted") for one in declared]

    def _draw_preview(self, shown: _Shown) -> None:
        ui.label(shown.title).classes("kr-title")
        draw_lines(shown.lines)

    def _walk_of(self, intent: Intent) -> _Walk | None:
        if not isinstance(intent.command, Walk) or intent.square is None:
            return None
        return _Walk(intent.square, intent.square in self._controller.waypoints, self._controller.other_way(intent))

    def _draw_ways(self, walk: _Walk | None) -> None:
        if walk is None:
            return
        say, aiming = self._page.say, self._aiming
        via = say(NOT_VIA_HERE if walk.is_waypoint else VIA_HERE)
        Button(via, partial(aiming.toggle_waypoint, walk.square), icon="route").props("flat no-wrap")
        if (other := walk.other_way) is not None:
            label = say(_SNEAK if isinstance(other.choice.command, Sneak) else _WALK_OPENLY)
            Button(label, partial(aiming.walk_by, other), icon=icon_of(self._controller, other)).props("flat no-wrap")

    def _draw_warnings(self, warnings: list[str]) -> None:
        """Draws the warnings apart from the preview, in which they could be scrolled out of sight."""
        for warning in warnings:
            with box():
                ui.icon("warning_amber")
                ui.label(warning)

    def _draw_fields(self, action: tuple[type[Command], str, bool] | None) -> None:
        """Draws the fields that only some actions need. They stay while they are filled in."""
        if action is None:
            return
        say, (kind, _, of_skill) = self._page.say, action
        if kind in _WORDS:
            typed = self._aiming.words
            words = ui.input(say(_WORDS[kind]), value=typed.get(kind, "")).props("maxlength=500 enterkeyhint=send")
            words.on_value_change(lambda: typed.update({kind: str(words.value or "")[:500]}))
            words.on("keydown.enter", self._aiming.confirm, args=[])
        elif issubclass(kind, AnyCheck) and of_skill and (attributes := self._controller.screens.attributes):
            named = {"": say(Text("as usual", "wie üblich"))} | {id: say(name) for id, name in attributes.items()}
            attribute = ui.select(named, value="", label=say(Text("Attribute", "Attribut")))
            attribute.on_value_change(lambda: self._name(attribute=attribute.value or None))

    def _name(self, **fields: object) -> None:
        self._aiming.check.update(fields)
        self._controller.on_change()
