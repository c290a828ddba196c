"""The bar above the map: the chosen creature, or else what the tool in hand does and its settings."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import structs
from nicegui import ui

from krallen.board import DoorSpec
from krallen.board.terrain import CLOSED_DOOR
from krallen.web.forms.fields import Options
from krallen.web.forms.picker import in_brief
from krallen.web.forms.portrait import face
from krallen.web.prepare import creature
from krallen.web.prepare.bench import CANCEL, Bench
from krallen.web.prepare.easel import Easel
from krallen.web.prepare.opening import play_by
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


def keep_bar(bench: Bench, easel: Easel, bar: ui.element) -> None:
    def shown() -> object:
        scene = bench.scene
        # Only what the bar shows of it, so that a button which is pressed again and again stays where it is.
        it = scene.creatures.get(bench.selected or "")
        chosen = it and (it.name, it.at, it.portrait, in_brief(it, scene.rules), creature.lurks(it))
        return easel.hint, scene.map is None, scene.rules, scene.begin, bool(scene.creatures), bench.selected, chosen

    def build() -> None:
        if bench.selected is not None:
            _creature(bench, easel, bench.selected)
        elif easel.in_hand is not None:
            _hint(bench, easel.hint).classes("font-bold").props("role=status")
            bench.button(CANCEL, None, lambda: easel.take())
        elif easel.tool is SELECT or bench.scene.map is None:
            _encounter(bench)
        else:
            _hint(bench, easel.hint).classes("kr-muted kr-if-roomy")
            _tool_settings(bench, easel)

    bench.redrawn(bar, shown, build)


def _hint(bench: Bench, words: Text | str) -> ui.label:
    return ui.label(bench.page.say(words)).classes("kr-prepare-hint")


def _creature(bench: Bench, easel: Easel, id: str) -> None:
    page, sheet = bench.page, bench.scene.creatures[id]
    with ui.element().classes("kr-line-main kr-if-roomy"):
        face(bench.host, sheet)
        with ui.element():
            ui.label(" · ".join(filter(None, (sheet.name or id, sheet.at)))).classes("font-bold")
            ui.label(page.say(in_brief(sheet, bench.scene.rules))).classes("kr-muted")
    with ui.element().classes("flex flex-nowrap"):
        for deed in creature.deeds(bench, id, easel.ask_square):
            icon_button(deed.icon, page.say(deed.label), deed.do).props("data-repeats" * deed.repeats)


def _encounter(bench: Bench) -> None:
    """Which game it is, while that can still change, and afterwards how it begins."""
    scene = bench.scene
    hint = _hint(bench, _EMPTY if not scene.creatures else "" if scene.map is None else SELECT.hint).classes("kr-muted")
    if bench.live:
        return
    hint.classes("kr-if-roomy")
    if scene.creatures:
        label = Text("Begins with", "Beginnt mit")
        ui.label(bench.page.say(label)).classes("kr-muted text-no-wrap").props("aria-hidden=true")
        _toggle(bench, label, _BEGINNINGS, scene.begin, lambda it: bench.change(structs.replace(bench.scene, begin=it)))
    else:
        _toggle(bench, Text("Rules", "Regeln"), GAMES, scene.rules, partial(play_by, bench))


def _tool_settings(bench: Bench, easel: Easel) -> None:
    def setting(label: Text, name: str, options: Options) -> None:
        _toggle(bench, label, options, getattr(easel, name), partial(easel.adjust, name))

    kind = easel.tool.kind
    if kind == "door" or easel.tool.sign == CLOSED_DOOR:
        setting(Text("Kind of door", "Art der Tür"), "door", _DOORS)
    elif kind in ("paint", "erase"):
        setting(Text("Shape", "Form"), "shape", _SHAPES if kind == "paint" else _ERASERS)
    if kind in ("wall", "door"):
        setting(Text("Snap to", "Einrasten"), "snap", _SNAPS)
    if kind == "light":
        reach = partial(easel.adjust, "light_range")
        Stepper(bench.page, Text("Range", "Reichweite"), easel.light_range, low=1, high=_LONGEST_LIGHT, on_change=reach)


def _toggle(bench: Bench, label: Text, options: Options, now: object, on_change: Callable[[Any], object]) -> None:
    """A value that is none of the options shows as the last."""
    values = list(options)
    names = dict(enumerate(map(bench.page.say, options.values())))
    field = ui.toggle(names, value=values.index(now) if now in values else len(values) - 1).props("role=group")
    field.props["aria-label"] = bench.page.say(label)
    field.on_value_change(lambda event: on_change(values[event.value]))
