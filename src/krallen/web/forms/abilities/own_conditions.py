"""The list of a scene's own conditions."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec import structs
from nicegui import ui

from krallen.engine.ability import OwnCondition
from krallen.engine.scene import Scene
from krallen.files.editing.abilities import conditions_named_in
from krallen.web.forms.abilities.condition_form import NEW_CONDITION, condition_in_words, edit_condition
from krallen.web.forms.abilities.context import Context
from krallen.web.forms.abilities.lists import Line, choose_pattern, show_line
from krallen.web.forms.fields import add_button
from krallen.web.host import Host
from krallen.web.shell import Page
from krallen.words import Text

OWN_CONDITIONS = Text("Conditions of your own", "Eigene Zustände")

_IN_USE = Text(
    "{name} stays, since a sheet, a trap or another condition names it.",
    "{name} bleibt, denn ein Bogen, eine Falle oder ein anderer Zustand nennt diesen Zustand.",
)


def own_conditions(
    page: Page, host: Host, scene: Scene, keep: Callable[[dict[str, OwnCondition]], Text | None]
) -> None:
    """Builds the list, and a button for one more. `keep` gets all of them after a change, and may give a refusal."""
    context, section = Context(page, host, scene), host.library.conditions

    def save(id: str, condition: OwnCondition) -> Text | None:
        changed = structs.replace(scene, conditions=scene.conditions | {id: condition})
        return keep(section.completed(changed, page.language).conditions)

    def remove(id: str) -> None:
        others = {other: one for other, one in scene.conditions.items() if other != id}
        used = id in conditions_named_in(structs.replace(scene, conditions=others))
        if reason := _IN_USE.fill(name=scene.conditions[id].name or id) if used else keep(others):
            ui.notify(page.say(reason), type="warning")

    def line(id: str, one: OwnCondition, remove: Callable[[], object] | None) -> Line:
        return Line(
            one.name or id,
            condition_in_words(context, one),
            partial(edit_condition, context, id, one, save, as_pattern=id not in scene.conditions),
            remove,
        )

    def patterns() -> Iterator[Line]:
        blank = partial(edit_condition, context, None, OwnCondition(), save)
        yield Line(page.say(NEW_CONDITION), Text("Begin with an empty form.", "Mit leerem Formular beginnen."), blank)
        listed = set(scene.conditions)
        for item in section.search(page.language, rules=scene.rules):
            if item.content.id not in listed:
                listed.add(item.content.id)
                yield line(item.content.id, item.content.condition, None)

    with ui.element().classes("kr-list"):
        for id, one in scene.conditions.items():
            show_line(page, line(id, one, partial(remove, id)))
    add_button(page, Text("Condition", "Zustand"), lambda: choose_pattern(page, list(patterns())))
