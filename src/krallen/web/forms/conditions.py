"""The conditions that something gives or cures."""

from collections.abc import Callable
from functools import partial
from typing import Any

from nicegui import ui

from krallen.engine.scene import Scene
from krallen.engine.sheet import Clock
from krallen.rules import ruleset
from krallen.web.forms.fields import DIFFICULTY, Fields, Options, Redrawn, choice, choices, row
from krallen.web.forms.game import forms_of
from krallen.web.shell import Page
from krallen.words import Text

GIVES = Text("Gives conditions", "Verleiht Zustände")
CURES = Text("Cures conditions", "Hebt Zustände auf")

_DURATIONS: Options = {
    1: Text("1 round", "1 Runde"),
    **{rounds: Text(f"{rounds} rounds", f"{rounds} Runden") for rounds in (2, 3, 4, 5, 6, 8, 10)},
    "fight": Text("the whole fight", "den ganzen Kampf"),
    None: Text("until lifted", "bis es aufgehoben wird"),
}


def condition_names(page: Page, scene: Scene) -> dict[str, str]:
    names = {id: page.say(condition.name) for id, condition in ruleset(scene.rules).conditions.items()}
    names |= {id: own.name or id for id, own in scene.conditions.items()}
    return dict(sorted(((id, scene.names.get(id, name)) for id, name in names.items()), key=lambda pair: pair[1]))


def cures(fields: Fields, scene: Scene) -> None:
    fields.choices("cures", CURES, condition_names(fields.page, scene))


def gives(fields: Fields, scene: Scene, key: str = "gives", label: Text = GIVES) -> None:
    """Builds a choice of conditions, with a duration for each."""
    page, names, given = fields.page, condition_names(fields.page, scene), fields[key]

    def choose(ids: list[str]) -> None:
        clocks = {id: given.get(id, 2) for id in ids}
        given.clear()
        given.update(clocks)
        durations.redraw()

    def set_rounds(id: str, rounds: object) -> None:
        given[id] = given[id] | {"rounds": rounds} if isinstance(given[id], dict) else rounds
        fields.form.changed()

    def draw(_: Callable[[], None]) -> None:
        for id in given:
            name, clock = names.get(id, id), given[id]
            with row():
                rounds = clock.get("rounds") if isinstance(clock, dict) else clock
                lasts = Text("{name} lasts", "{name} dauert").fill(name=name)
                choice(page, lasts, _DURATIONS, rounds, partial(set_rounds, id))
                if skills := forms_of(scene.rules).escape_skills(id):
                    _escape(fields, given, id, skills)

    with ui.element().classes("kr-fields kr-effects"):
        choices(page, label, names, list(given), choose)
        durations = Redrawn(fields.form, draw)


def _escape(fields: Fields, given: dict[str, Any], id: str, skills: Options) -> None:
    clock = Fields(fields.form, Clock, dict(given[id]) if isinstance(given[id], dict) else {})

    def keep() -> None:
        rounds = given[id].get("rounds") if isinstance(given[id], dict) else given[id]
        given[id] = clock.data | {"rounds": rounds}
        fields.form.changed()

    clock.choice("skill", Text("Break free with", "Befreien mit"), skills).on_value_change(keep)
    clock.number("difficulty", DIFFICULTY).on_value_change(keep)
