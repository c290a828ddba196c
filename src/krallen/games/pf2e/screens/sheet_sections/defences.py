"""Saves and skills, the shield and reactions, and what changes the damage that a creature takes."""

from functools import partial

from nicegui import ui

from krallen.games.pf2e.checks import SAVE_NAMES, SKILL_NAMES
from krallen.games.pf2e.damage import DAMAGE_TYPES
from krallen.games.pf2e.sheet import Shield
from krallen.games.pf2e.wording import (
    REACTIONS,
)
from krallen.web.forms.fields import Fields, number, optional_entry, row, titled, values_by_name
from krallen.web.forms.sections import Tab, section
from krallen.web.forms.sheet_editor import SheetEditor
from krallen.words import Text

CHECKS = Tab(20, Text("Checks", "Würfe"))
DEFENCES = Tab(25, Text("Defences", "Abwehr"))

_LIMIT = 1000
_SKILLS = {id: name for id, name in SKILL_NAMES.items() if id not in ("perception", "stealth")}
_OTHER_IMMUNITIES = {
    "precision": Text("precision damage", "Präzisionsschaden"),
    "critical_hits": Text("critical hits", "kritische Treffer"),
}


@section(CHECKS, 10)
def saves(editor: SheetEditor) -> None:
    def set_save(save: str, bonus: float | None) -> None:
        others = {other: it for other, it in editor["saves"].items() if other != save}
        editor["saves"] = others if bonus is None else others | {save: bonus}

    with titled(editor.page, Text("Saves", "Rettungswürfe")), row():
        for save, label in SAVE_NAMES.items():
            editor.form.labels["saves", save] = editor.page.say(label)
            number(editor.page, label, editor["saves"].get(save), partial(set_save, save), -_LIMIT, _LIMIT)


@section(CHECKS, 20)
def skills(editor: SheetEditor) -> None:
    hint = Text("A skill that is not listed has +0.", "Eine Fertigkeit, die hier fehlt, hat +0.")
    with titled(editor.page, Text("Skills", "Fertigkeiten"), hint):
        values_by_name(editor, "skills", Text("Skill", "Fertigkeit"), _SKILLS, 0, -_LIMIT)


@section(DEFENCES, 10)
def shield_and_reactions(editor: SheetEditor) -> None:
    def shield(fields: Fields) -> None:
        fields.number("bonus", Text("Bonus to AC", "Bonus auf RK"))
        fields.number("hardness", Text("Hardness", "Härte"))
        fields.number("hp", Text("Shield's HP", "TP des Schilds"), empty=Text("never breaks", "bricht nie"))
        editor.number("shield_hp", Text("Left of those", "Davon übrig"), empty=Text("all", "alle"))

    def toggle(reaction: str) -> None:
        editor["reactions"] = [one for one in REACTIONS if (one in editor["reactions"]) != (one == reaction)]

    with titled(editor.page, Text("Shield and reactions", "Schild und Reaktionen")):
        label = Text("Has a shield", "Hat einen Schild")
        optional_entry(editor, "shield", Shield, label, {"hardness": 5, "hp": 20}, shield)
        with row():
            for id, name in REACTIONS.items():
                ui.checkbox(editor.page.say(name), value=id in editor["reactions"], on_change=partial(toggle, id))


@section(DEFENCES, 20)
def against_damage(editor: SheetEditor) -> None:
    page, conditions = editor.page, {id: one.name for id, one in editor.rules.conditions.items()}
    with titled(page, Text("Against damage", "Gegen Schaden")), row():
        editor.number("temp_hp", Text("Temporary HP", "Temporäre TP"))
        editor.choices("immunities", Text("Immunities", "Immunitäten"), DAMAGE_TYPES | _OTHER_IMMUNITIES | conditions)
    with titled(page, Text("Weaknesses", "Schwächen")):
        values_by_name(editor, "weaknesses", Text("Weakness", "Schwäche"), DAMAGE_TYPES, 5)
    with titled(page, Text("Resistances", "Resistenzen")):
        values_by_name(editor, "resistances", Text("Resistance", "Resistenz"), DAMAGE_TYPES, 5)
