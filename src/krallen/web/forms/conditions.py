"""The conditions that something gives or cures."""

from collections.abc import Callable
from typing import Any

from nicegui import ui

from krallen.engine.scene import Scene
from krallen.engine.sheet import Clock
from krallen.rules import ruleset
from krallen.rules.abilities.use import game_of
from krallen.web.forms.abilities.choices import choices_of
from krallen.web.forms.fields import DIFFICULTY, ChangingFields, Fields, Options, choice, choices, row
from krallen.web.forms.game import forms_of
from krallen.web.shell import Page
from krallen.words import Text, verbatim

GIVES = Text("Gives conditions", "Verleiht Zustände")
CURES = Text("Cures conditions", "Hebt Zustände auf")

_SOME_DAMAGE = "1d6"
_SOURCE_CLOCKS: dict[object, Text] = {
    "source_start": Text("until the giver's next turn", "bis zum nächsten eigenen Zug"),
    "source_end": Text("through the giver's next turn", "bis nach dem nächsten eigenen Zug"),
}
_DURATIONS: dict[object, Text] = {
    1: Text("1 round", "1 Runde"),
    **{rounds: Text(f"{rounds} rounds", f"{rounds} Runden") for rounds in (2, 3, 4, 5, 6, 8, 10)},
    "fight": Text("the whole fight", "den ganzen Kampf"),
    "rest": Text("until a rest", "bis zur Rast"),
    None: Text("until lifted", "bis es aufgehoben wird"),
}


def condition_names(page: Page, scene: Scene) -> dict[str, str]:
    names = {id: page.say(condition.name) for id, condition in ruleset(scene.rules).conditions.items()}
    names |= {id: own.name or id for id, own in scene.conditions.items()}
    return dict(sorted(((id, scene.names.get(id, name)) for id, name in names.items()), key=lambda pair: pair[1]))


def cures(fields: Fields, scene: Scene) -> None:
    fields.choices("cures", CURES, condition_names(fields.page, scene))


def gives(fields: Fields, scene: Scene, key: str = "gives", label: Text = GIVES) -> None:
    """Builds a choice of conditions, with a duration for each, and whatever else it needs."""
    page, names, given = fields.page, condition_names(fields.page, scene), fields[key]
    durations = _DURATIONS | _SOURCE_CLOCKS if key == "gives" else _DURATIONS

    def choose(ids: list[str]) -> None:
        clocks = {id: given[id] if id in given else first_clock(scene, id) for id in ids}
        given.clear()
        given.update(clocks)
        details.redraw()

    def draw(_: Callable[[], None]) -> None:
        for id in given:
            with row():
                _clock(fields, scene, given, id, names.get(id, id), durations)

    with ui.element().classes("kr-fields kr-effects"):
        choices(page, label, names, list(given), choose)
        details = ChangingFields(fields.form, draw)


def first_clock(scene: Scene, id: str) -> object:
    """Returns how a condition is given until the GM says otherwise, as in a file."""
    if _does_damage(scene, id):
        return {"damage": _SOME_DAMAGE}
    return 1 if _is_valued(scene, id) else 2


def _is_valued(scene: Scene, id: str) -> bool:
    return id not in scene.conditions and id in (known := ruleset(scene.rules).conditions) and known[id].valued


def _does_damage(scene: Scene, id: str) -> bool:
    """Returns whether the condition can only be given with a formula of damage."""
    known = ruleset(scene.rules).conditions.get(id)
    return bool(known and known.clock_error(Clock()) and not known.clock_error(Clock(damage=_SOME_DAMAGE)))


def _clock(owner: Fields, scene: Scene, given: dict[str, Any], id: str, name: str, durations: Options) -> None:
    """Returns a condition's clock. A bare number is the rounds, or the value of a condition that has one."""
    valued, written = _is_valued(scene, id), given[id]
    bare = "value" if valued and isinstance(written, int) else "rounds"
    clock = Fields(owner.form, Clock, dict(written) if isinstance(written, dict) else {bare: written})

    def keep() -> None:
        data = {key: value for key, value in clock.data.items() if value is not None}
        short = "value" if valued else "rounds"
        given[id] = data if data.keys() - {short} else data.get(short)
        owner.form.changed()

    def set_duration(chosen: object) -> None:
        clock.data |= {"rounds": 1, "clock": chosen} if chosen in _SOURCE_CLOCKS else {"rounds": chosen, "clock": None}
        keep()

    if valued:
        value = Text("{name}: value", "{name}: Wert").fill(name=name)
        clock.number("value", value, empty=verbatim("1")).on_value_change(keep)
    if _does_damage(scene, id):
        clock.text("damage", Text("Damage each turn", "Schaden je Zug")).on_value_change(keep)
        types = {word: game_of(ruleset(scene.rules)).name_of(word) for word in choices_of(scene.rules).damage_types}
        clock.choice("type", Text("Type", "Art"), types, own=True).on_value_change(keep)
    now = clock["clock"] if clock["clock"] and clock["rounds"] == 1 else clock["rounds"]
    choice(owner.page, Text("{name} lasts", "{name} dauert").fill(name=name), durations, now, set_duration)
    if skills := forms_of(scene.rules).escape_skills(id):
        clock.choice("skill", Text("Break free with", "Befreien mit"), skills).on_value_change(keep)
        clock.number("difficulty", DIFFICULTY).on_value_change(keep)
