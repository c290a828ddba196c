"""The rules for weapon properties, which the GM types in once. A game that has such properties makes this a section."""

from collections.abc import Callable
from functools import partial

from msgspec import convert, structs
from nicegui import ui

from krallen.engine.ability import Ability
from krallen.engine.spelling import fold
from krallen.files.editing.abilities import SavedAbility
from krallen.files.writer import as_written
from krallen.web.errors import showing_errors
from krallen.web.forms.abilities.ability_form import AbilityForm
from krallen.web.forms.abilities.context import Context
from krallen.web.forms.abilities.lists import Line, choose_ability, show_line
from krallen.web.forms.fields import ChangingFields, titled
from krallen.web.launching.usual_rules import remember_properties, usual_properties
from krallen.web.prepare.settings import SettingsEditor
from krallen.words import Text, verbatim

_TITLE = Text("Weapon properties", "Waffeneigenschaften")
_HINT = Text(
    "Krallen knows no rule for these. Type each in once from your book, and it holds in every new game.",
    "Dafür kennt Krallen keine Regel. Trag jede einmal aus deinem Buch ein, dann gilt sie in jedem neuen Spiel.",
)
_NO_RULE = Text("No rule yet.", "Noch keine Regel.")


def weapon_properties(settings: SettingsEditor) -> None:
    with titled(settings.page, _TITLE, _HINT):
        ChangingFields(settings.form, partial(_draw, settings))


def _draw(settings: SettingsEditor, redraw: Callable[[], None]) -> None:
    page, host, scene = settings.page, settings.editor.host, settings.scene
    context, own = Context(page, host, scene), convert(settings["properties"], dict[str, Ability])
    rules = own if settings.editor.live else usual_properties(host, scene.rules) | own
    listed = (word for sheet in scene.creatures.values() for it in sheet.weapons.values() for word in it.properties)
    names: list[Text] = []
    for name in (*context.choices.properties, *map(verbatim, (*rules, *listed))):
        if not any(_is_called(other, name.en) for other in names):
            names.append(name)

    def keep(name: Text, ability: Ability | None) -> None:
        """Saves a property's rule for the group.

        A running game gets the rule too. A draft loses its own, and so follows the group's.
        """
        new = {} if ability is None else {name.en: ability}
        usual = {id: it for id, it in usual_properties(host, scene.rules).items() if not _is_called(name, id)}
        with showing_errors(page):
            remember_properties(host, scene.rules, usual | new)
            others = {id: it for id, it in own.items() if not _is_called(name, id)}
            kept = others | new if settings.editor.live else others
            settings.data["properties"] = {id: as_written(it) for id, it in kept.items()}
        redraw()

    def edit(name: Text, ability: Ability) -> None:
        AbilityForm(context, SavedAbility(ability=ability), name.en).open(lambda saved: keep(name, saved.ability))

    def begin(name: Text) -> None:
        choose_ability(
            context,
            lambda saved: edit(name, structs.replace(saved.ability, name=page.say(name))),
            lambda saved: not saved.resources,
        )

    with ui.element().classes("kr-patterns"):
        for name in names:
            rule = next((it for id, it in reversed(rules.items()) if _is_called(name, id)), None)
            if rule is None:
                show_line(page, Line(page.say(name), _NO_RULE, partial(begin, name)))
            else:
                sentence = context.describer().ability(rule)
                show_line(page, Line(page.say(name), sentence, partial(edit, name, rule), partial(keep, name, None)))


def _is_called(name: Text, word: str) -> bool:
    return fold(word) in map(fold, name)
