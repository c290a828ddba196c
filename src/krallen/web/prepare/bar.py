"""The bar above the map: the chosen creature, or else what the tool in hand does and its settings."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import structs
from nicegui import ui

from krallen.board import DoorSpec
from krallen.board.terrain import CLOSED_DOOR
from krallen.web.forms.fields import Options
from krallen.web.forms.game import forms_of, ruleset_names
from krallen.web.forms.portrait import face
from krallen.web.prepare import creature
from krallen.web.prepare.canvas import MapCanvas
from krallen.web.prepare.editor import CANCEL, SceneEditor
from krallen.web.prepare.opening import switch_ruleset
from krallen.web.prepare.tools import SELECT
from krallen.web.widgets import Stepper, icon_button
from krallen.words import Text

_SHAPES: Options = {"free": Text("Brush", "Pinsel"), "box": Text("Area", "Fläche"), "room": Text("Outline", "Umriss")}
_ERASERS: Options = {"free": Text("One piece", "Ein Stück"), "box": Text("Area", "Fläche")}
_SNAPS: Options = {1: Text("Corners", "Ecken"), 0.5: Text("Halves", "Hälften"), 0: Text("Anywhere", "Frei")}
_DOORS = {
    DoorSpec(): Text("Shut", "Zu"),
    DoorSpec(open=True): Text("Open", "Offen"),
    DoorSpec(locked=True): Text("Locked", "Verschlossen"),
    DoorSpec(secret=True): Text("Secret", "Geheim"),
}
_BEGINNINGS: Options = {"fight": Text("A fight", "Kampf"), "explore": Text("Exploring", "Erkunden")}
_LONGEST_LIGHT = 60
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
        elif canvas.in_hand is not None:
            _hint(editor, canvas.hint).classes("font-bold").props("role=status")
            editor.button(CANCEL, None, lambda: canvas.take())
        elif canvas.tool is SELECT or editor.scene.map is None:
            _encounter(editor)
        else:
            _hint(editor, canvas.hint).classes("kr-muted kr-if-roomy")
            _tool_settings(editor, canvas)

    editor.redrawn(bar, shown, build)


def _hint(editor: SceneEditor, words: Text | str) -> ui.label:
    return ui.label(editor.page.say(words)).classes("kr-prepare-hint")


def _creature(editor: SceneEditor, canvas: MapCanvas, id: str) -> None:
    page, sheet = editor.page, editor.scene.creatures[id]
    with ui.element().classes("kr-line-main kr-if-roomy"):
        face(editor.host, sheet)
        with ui.element():
            ui.label(" · ".join(filter(None, (sheet.name or id, sheet.at)))).classes("font-bold")
            ui.label(page.say(forms_of(editor.scene.rules).summary(sheet))).classes("kr-muted")
    with ui.element().classes("flex flex-nowrap"):
        for action in creature.actions(editor, id, canvas.ask_square):
            icon_button(action.icon, page.say(action.label), action.do).props("data-repeats" * action.repeats)


def _encounter(editor: SceneEditor) -> None:
    """Which game it is, while that can still change, and afterwards how it begins."""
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


def _tool_settings(editor: SceneEditor, canvas: MapCanvas) -> None:
    def setting(label: Text, name: str, options: Options) -> None:
        _toggle(editor, label, options, getattr(canvas, name), partial(canvas.adjust, name))

    kind = canvas.tool.kind
    if kind == "door" or canvas.tool.sign == CLOSED_DOOR:
        setting(Text("Kind of door", "Art der Tür"), "door", _DOORS)
    elif kind in ("paint", "erase"):
        setting(Text("Shape", "Form"), "shape", _SHAPES if kind == "paint" else _ERASERS)
    if kind in ("wall", "door"):
        setting(Text("Snap to", "Einrasten"), "snap", _SNAPS)
    if kind == "light":
        reach = partial(canvas.adjust, "light_range")
        Stepper(
            editor.page, Text("Range", "Reichweite"), canvas.light_range, low=1, high=_LONGEST_LIGHT, on_change=reach
        )


def _toggle(
    editor: SceneEditor, label: Text, options: Options, now: object, on_change: Callable[[Any], object]
) -> None:
    """A value that is none of the options shows as the last."""
    values = list(options)
    names = dict(enumerate(map(editor.page.say, options.values())))
    field = ui.toggle(names, value=values.index(now) if now in values else len(values) - 1).props("role=group")
    field.props["aria-label"] = editor.page.say(label)
    field.on_value_change(lambda event: on_change(values[event.value]))
