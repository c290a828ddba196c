"""K&K's weapons: from the table by name, or of one's own."""

from collections.abc import Callable
from functools import partial

from nicegui import ui

from krallen.files.editing.creatures import free_id
from krallen.files.writer import as_written
from krallen.games.kuk.actions.gear import fit_in_hand
from krallen.games.kuk.armoury import ARMOURY, TableWeapon, look_up
from krallen.games.kuk.screens.ability_choices import ABILITY_CHOICES
from krallen.games.kuk.screens.sheet_editor import DAMAGE, KukEditor, stats_of
from krallen.games.kuk.sheet import KukWeapon
from krallen.games.kuk.skills import SKILLS
from krallen.games.kuk.stats import WeaponStats, skill_name
from krallen.web.forms.basics import MELEE, NATURAL_WEAPON, NEW_WEAPON, RANGE, SMALL_WEAPON, WEAPONS
from krallen.web.forms.conditions import gives
from krallen.web.forms.fields import (
    NAME,
    ChangingFields,
    Data,
    Fields,
    Options,
    add_button,
    adder,
    details,
    remove_button,
    row,
    titled,
)
from krallen.web.forms.sections import Tab, section
from krallen.web.shell import Page
from krallen.words import Text

_PROPERTIES = {
    "shield": Text("Shield", "Schild"),
    "piercing": Text("Piercing", "Panzerbrechend"),
    "reload": Text("Reload", "Nachladen"),
}
_ARCS: Options = {
    None: Text("all round", "rundum"),
    "front": Text("to the front", "nach vorn"),
    "rear": Text("to the rear", "nach hinten"),
}
_HANDS: Options = {1: Text("one", "eine"), 2: Text("two", "zwei")}


@section(Tab(30, WEAPONS))
def weapons(editor: KukEditor) -> None:
    ChangingFields(editor.form, partial(_draw, editor))


def stored_weapons(editor: KukEditor) -> None:
    """Builds the inputs for weapons that nobody wields, as in a chest."""
    with titled(editor.page, WEAPONS):
        ChangingFields(editor.form, partial(_draw, editor, stored=True))


def table_row(id: str, weapon: Data) -> TableWeapon | None:
    """Returns the row that a weapon is taken from, if any."""
    return look_up(weapon.get("like") or id) if weapon.get("like") or weapon.get("damage") is None else None


def _draw(editor: KukEditor, redraw: Callable[[], None], stored: bool = False) -> None:
    page, owned = editor.page, editor["weapons"]

    def take(id: str) -> None:
        owned.update({free_id(id, owned): {"like": id}} if id in owned else {id: {}})
        redraw()

    def make() -> None:
        owned[free_id("weapon", owned)] = {"name": page.say(NEW_WEAPON), "damage": 6}
        redraw()

    for id in owned:
        _weapon(editor, id, redraw, stored)
    if not (owned or stored):
        bare = Text("Without a weapon it fights unarmed.", "Ohne Waffe wird unbewaffnet gekämpft.")
        ui.label(page.say(bare)).classes("kr-muted")
    table = {id: f"{page.say(it.name)} · {_in_brief(page, it.weapon, it.reminders)}" for id, it in ARMOURY.items()}
    with row():
        by_name = dict(sorted(table.items(), key=lambda pair: pair[1]))
        adder(page, Text("Weapon from the table", "Waffe aus der Tabelle"), by_name, take).classes("kr-grow")
        add_button(page, Text("A weapon of your own", "Eigene Waffe"), make)


def _weapon(editor: KukEditor, id: str, redraw: Callable[[], None], stored: bool) -> None:
    page, owned = editor.page, editor["weapons"]
    listed, stats = table_row(id, owned[id]), stats_of(editor).weapons.get(id)
    name = page.say(stats.name) if stats else id
    fields = editor.within(KukWeapon, "weapons", id, name)

    def wield(held: bool) -> None:
        others = [other for other in _in_hand(editor) if other != id]
        if held != (id in _in_hand(editor)):
            editor["wielding"] = _as_many_as_fit(editor, [*others, id]) if held else others

    def free_a_hand() -> None:
        if id in _in_hand(editor):
            editor["wielding"] = _as_many_as_fit(editor, [*(one for one in _in_hand(editor) if one != id), id])

    def remove() -> None:
        del owned[id]
        if editor["wielding"] is not None:
            editor["wielding"] = [other for other in editor["wielding"] if other != id] or None
        redraw()

    def adopt(row: TableWeapon) -> None:
        own = {key: value for key, value in owned[id].items() if key != "like" and value is not None}
        owned[id] = as_written(row.weapon) | {"name": name, "skill": stats and stats.skill} | own
        redraw()

    def sum_up() -> None:
        in_hand.value = id in _in_hand(editor)
        if (stats := stats_of(editor).weapons.get(id)) is not None:
            pool = Text("{skill}: {dice} dice", "{skill}: {dice} Würfel")
            attack = page.say(pool, skill=skill_name(stats.skill), dice=stats_of(editor).pool(stats.skill).dice)
            summary.text = f"{attack} · " * (not stored) + _in_brief(page, stats, stats.reminders)

    with ui.element().classes("kr-form-entry").props("role=group") as card:
        card.props["aria-label"] = name
        with row():
            fields.text("name", NAME).props("stack-label").props["placeholder"] = name
            if listed is None:
                fields.number("damage", DAMAGE)
                fields.number("range", RANGE, empty=MELEE)
            in_hand = ui.checkbox(page.say(Text("In hand", "In der Hand")), value=id in _in_hand(editor))
            in_hand.on_value_change(lambda e: wield(e.value)).set_visibility(not stored)
            summary = ui.label().classes("kr-muted w-full")
            with details(page):
                _details(editor, fields, free_a_hand, own=listed is None)
                if listed is not None:
                    change = Text("Change its numbers", "Werte ändern")
                    ui.button(page.say(change), icon="tune", on_click=partial(adopt, listed)).props("outline")
        remove_button(page, name, remove)
        editor.form.watch(sum_up)


def _in_hand(editor: KukEditor) -> tuple[str, ...]:
    """Returns the weapons that are ticked, even while another field makes the sheet invalid."""
    ticked = editor["wielding"]
    return editor.sheet.in_hand if ticked is None else tuple(ticked)


def _as_many_as_fit(editor: KukEditor, ids: list[str]) -> list[str]:
    """Returns the last of these weapons, as many as fit in two hands."""
    weapons = stats_of(editor).weapons
    while not fit_in_hand(weapons[id] for id in ids if id in weapons):
        ids = ids[1:]
    return ids


def _details(editor: KukEditor, fields: Fields, on_hands: Callable[[], None], own: bool) -> None:
    skills: Options = {
        None: Text("the usual", "die übliche"),
        **SKILLS,
        **{s: skill_name(s) for s in editor["skills"]},
    }
    fields.choice("skill", Text("Skill", "Fertigkeit"), skills)
    fields.choice("arc", Text("Reaches", "Reicht"), _ARCS)
    if own:
        fields.choice("hands", Text("Hands", "Hände"), _HANDS).on_value_change(on_hands)
        fields.number("reach", Text("Length", "Länge"))
        for key, label in _PROPERTIES.items():
            fields.number(key, label)
        fields.switch("small", SMALL_WEAPON)
        fields.switch("natural", NATURAL_WEAPON)
    named = {name.en: name for name in ABILITY_CHOICES.properties}
    fields.choices("properties", Text("Further properties", "Weitere Eigenschaften"), named)
    gives(fields, editor.scene, label=Text("A hit gives", "Ein Treffer verleiht"))


def _in_brief(page: Page, stats: WeaponStats | KukWeapon, reminders: tuple[Text, ...]) -> str:
    parts = [page.say(Text("damage {dice}", "Schaden {dice}"), dice=stats.damage)]
    figures = {"range": RANGE, **_PROPERTIES}
    parts += [f"{page.say(label)} {value}" for key, label in figures.items() if (value := getattr(stats, key))]
    words = [Text("Two-handed", "Zweihändig")] * (stats.hands > 1) + [Text("Long", "Lang")] * (stats.reach > 1)
    return ", ".join([*parts, *map(page.say, (*words, *reminders))])
