"""The bar above the map: the selected creature, or else the chosen tool's hint and options."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import structs
from nicegui import ui

from krallen.web.forms.fields import CANCEL, Options
from krallen.web.forms.game import forms_of, ruleset_names
from krallen.web.forms.portrait import creature_line
from krallen.web.prepare import creature
from krallen.web.prepare.canvas import MapCanvas
from krallen.web.prepare.editor import SceneEditor
from krallen.web.prepare.map_tool import SELECT, ToolOption
from krallen.web.prepare.opening import switch_ruleset
from krallen.web.widgets import Stepper, icon_button
from krallen.words import Text

_BEGINNINGS: Options = {"fight": Text("A fight", "Kampf"), "explore": Text("Exploring", "Erkunden")}
_EMPTY = Text(
    "Add creatures, draw the map, or drop a map or a character on this page.",
    "Füge Kreaturen hinzu, zeichne die Karte oder zieh eine Karte oder Figur als Datei hierher.",
)


def toolbar(editor: SceneEditor, canvas: MapCanvas, bar: ui.element) -> None:
    def shown() -> object:
        scene = editor.scene
        # Only what the bar shows of it, so that a button which is pressed again and again stays where it is.
        it = scene.creatures.get(editor.selected or "")
        chosen = it and (it.name, it.at, it.portrait, forms_of(scene.rules).summary(it), creature.starts_hidden(it))
        return canvas.hint, scene.map is None, scene.rules, scene.begin, bool(scene.creatures), editor.selected, chosen

    def build() -> None:
        if editor.selected is not None:
            _creature(editor, canvas, editor.selected)
        elif canvas.placing is not None:
            _hint(editor, canvas.hint).classes("font-bold").props("role=status")
            editor.button(CANCEL, None, lambda: canvas.choose_tool())
        elif canvas.tool is SELECT or editor.scene.map is None:
            _encounter(editor)
        else:
            _hint(editor, canvas.hint).classes("kr-muted kr-if-roomy")
            for option in canvas.tool.options:
                _tool_option(editor, option)

    editor.redrawn(bar, shown, build)


def _hint(editor: SceneEditor, words: Text | str) -> ui.label:
    return ui.label(editor.page.say(words)).classes("kr-prepare-hint")


def _creature(editor: SceneEditor, canvas: MapCanvas, id: str) -> None:
    page, sheet = editor.page, editor.scene.creatures[id]
    name, summary = " · ".join(filter(None, (sheet.name or id, sheet.at))), forms_of(editor.scene.rules).summary(sheet)
    creature_line(editor.host, sheet, name, page.say(summary)).classes("kr-if-roomy")
    with ui.element().classes("flex flex-nowrap"):
        for action in creature.actions(editor, id, canvas.ask_square):
            icon_button(action.icon, page.say(action.label), action.do).props("data-repeats" * action.repeats)


def _encounter(editor: SceneEditor) -> None:
    """Offers the choice of ruleset while there are no creatures, and afterwards how the scene begins."""
    scene = editor.scene
    hint = _hint(editor, _EMPTY if not scene.creatures else "" if scene.map is None else SELECT.hint).classes(
        "kr-muted"
    )
    if editor.live:
        return
    hint.classes("kr-if-roomy")
    if scene.creatures:
        label = Text("Begins with", "Beginnt mit")
        ui.label(editor.page.say(label)).classes("kr-muted text-no-wrap").props("aria-hidden=true")
        _toggle(
            editor, label, _BEGINNINGS, scene.begin, lambda it: editor.change(structs.replace(editor.scene, begin=it))
        )
    else:
        _toggle(editor, Text("Rules", "Regeln"), ruleset_names(), scene.rules, partial(switch_ruleset, editor))


def _tool_option(editor: SceneEditor, option: ToolOption) -> None:
    def choose(value: object) -> None:
        editor.tool_options[option.key] = value
        editor.refresh()

    values, now = option.values, option.value(editor)
    if isinstance(values, range):
        Stepper(editor.page, option.label, now, low=values[0], high=values[-1], on_change=choose)
    else:
        _toggle(editor, option.label, values, now, choose)


def _toggle(
    editor: SceneEditor, label: Text, options: Options, now: object, on_change: Callable[[Any], object]
) -> None:
    """Draws a toggle. A value that is none of the options shows as the last."""
    values = list(options)
    names = dict(enumerate(map(editor.page.say, options.values())))
    field = ui.toggle(names, value=values.index(now) if now in values else len(values) - 1).props("role=group")
    field.props["aria-label"] = editor.page.say(label)
    field.on_value_change(lambda event: on_change(values[event.value]))
