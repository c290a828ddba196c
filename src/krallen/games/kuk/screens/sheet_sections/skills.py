"""K&K's attributes, skill groups and skills, with the pool that each skill comes to."""

from collections.abc import Callable
from functools import partial

from nicegui import ui

from krallen.dice import MAX_POOL
from krallen.engine.spelling import fold
from krallen.games.kuk.creation import HIGHEST_RATING
from krallen.games.kuk.screens.sheet_editor import KukEditor, stats_of
from krallen.games.kuk.sheet import Skill
from krallen.games.kuk.skills import ATTRIBUTES, SKILLS
from krallen.games.kuk.stats import UNTRAINED_DICE, skill_name
from krallen.games.kuk.vocabulary import VOCABULARY
from krallen.web.forms.fields import ChangingFields, Options, adder, choice, number, remove_button, row, titled
from krallen.web.forms.sections import Tab, section
from krallen.web.widgets import Stepper
from krallen.words import Text

SKILLS_TAB = Tab(20, Text("Attributes and skills", "Attribute und Fertigkeiten"))

_COLUMNS = (Text("Physical", "Körperlich"), Text("Mental", "Geistig"), Text("Social", "Sozial"))
_ROWS = (
    Text("Power", "Kraft"),
    Text("Agility", "Agilität"),
    Text("Resistance", "Widerstand"),
    Text("Perception", "Wahrnehmung"),
)
_SUGGESTED_GROUPS = (Text("Body control", "Körperbeherrschung"), Text("Fighting", "Kampf"))
_SUGGESTED_ATTRIBUTES = {
    **dict.fromkeys(("ranged", "bows", "crossbows", "thrusting", "sneak", "hide"), "dexterity"),
    **dict.fromkeys(("magic", "medicine"), "intellect"),
    "perception": "attention",
    "lead": "presence",
    "self_control": "willpower",
}
_WHOLE: Options = {None: Text("none: a whole pool", "keines: fester Pool")}
_DICE = Text("{dice} dice", "{dice} Würfel")


@section(SKILLS_TAB)
def skills(editor: KukEditor) -> None:
    with ui.element().classes("kr-abilities"):
        with titled(editor.page, Text("Attributes", "Attribute")):
            _attributes(editor)
        ChangingFields(editor.form, partial(_groups_and_skills, editor))


def _attributes(editor: KukEditor) -> None:
    page, ids = editor.page, list(ATTRIBUTES)
    with ui.element().classes("kr-attributes"):
        ui.element()
        for title in _COLUMNS:
            ui.label(page.say(title)).classes("kr-eyebrow")
        for line, title in enumerate(_ROWS):
            ui.label(page.say(title)).classes("kr-eyebrow")
            for id in ids[line :: len(_ROWS)]:
                _rating(editor, "attributes", id, ATTRIBUTES[id])


def _rating(editor: KukEditor, key: str, id: str, label: Text | str) -> None:
    def rate(value: int) -> None:
        editor[key] |= {id: value}

    Stepper(editor.page, label, editor[key].get(id, 0), high=HIGHEST_RATING, on_change=rate)


def _groups_and_skills(editor: KukEditor, redraw: Callable[[], None]) -> None:
    page, groups, skills = editor.page, editor["skill_groups"], editor["skills"]

    def add_group(name: str) -> None:
        groups.setdefault(next((group for group in groups if fold(group) == fold(name)), name), 1)
        redraw()

    def remove_group(name: str) -> None:
        del groups[name]
        for skill in skills.values():
            if isinstance(skill, dict) and skill.get("group") == name:
                del skill["group"]
        redraw()

    def add_skill(name: str) -> None:
        id = VOCABULARY.id_of("skills", name) or name
        built_up = editor["player"] or any(editor["attributes"].values())
        usual = {"attribute": _SUGGESTED_ATTRIBUTES.get(id, "strength"), "dice": 1}
        skills.setdefault(id, usual if built_up else UNTRAINED_DICE)
        redraw()

    with titled(page, Text("Skill groups", "Fertigkeitsgruppen")), row():
        for group in groups:
            with ui.element().classes("kr-pair"):
                _rating(editor, "skill_groups", group, group)
                remove_button(page, group, partial(remove_group, group))
        suggested = {name: name for group in _SUGGESTED_GROUPS if (name := page.say(group)) not in groups}
        adder(page, Text("Group: choose or type", "Gruppe: wählen oder tippen"), suggested, add_group, own=True)
    hint = Text(
        "Attribute + group + skill, and 1 more for a specialisation. What is not listed rolls {dice} dice.",
        "Attribut + Gruppe + Fertigkeit, dazu 1 für eine Spezialisierung. Was hier fehlt, hat {dice} Würfel.",
    )
    with titled(page, Text("Skills", "Fertigkeiten"), hint.fill(dice=UNTRAINED_DICE)):
        for id in skills:
            _skill(editor, id, redraw)
        missing = {id: name for id, name in SKILLS.items() if id not in skills}
        adder(page, Text("Skill: choose or type", "Fertigkeit: wählen oder tippen"), missing, add_skill, own=True)


def _skill(editor: KukEditor, id: str, redraw: Callable[[], None]) -> None:
    page, skills = editor.page, editor["skills"]
    name, built_up = page.say(skill_name(id)), isinstance(skills[id], dict)
    editor.form.labels["skills", id] = name

    def set_attribute(attribute: str | None) -> None:
        if attribute and built_up:
            skills[id]["attribute"] = attribute
            editor.form.changed()
            return
        dice = stats_of(editor).pool(id).dice
        left = max(0, dice - editor["attributes"].get(attribute, 0))
        skills[id] = {"attribute": attribute, "dice": left} if attribute else dice
        redraw()

    def set_whole(dice: float | None) -> None:
        skills[id] = dice or 0
        editor.form.changed()

    def remove() -> None:
        del skills[id]
        redraw()

    def add_up() -> None:
        pool = stats_of(editor).pool(id)
        total.text = page.say(_DICE, dice=pool.dice)
        total.props["title"] = " + ".join(f"{page.say(part)} {dice}" for part, dice in pool.parts)

    with ui.element().classes("kr-skill").props("role=group") as line:
        line.props["aria-label"] = name
        ui.label(name).classes("font-bold")
        attribute = skills[id]["attribute"] if built_up else None
        choice(page, Text("Attribute", "Attribut"), {**ATTRIBUTES, **_WHOLE}, attribute, set_attribute)
        if built_up:
            fields = editor.within(Skill, "skills", id, name)
            groups: Options = {None: Text("none", "keine"), **{group: group for group in editor["skill_groups"]}}
            fields.choice("group", Text("Group", "Gruppe"), groups)
            fields.number("dice", Text("Skill", "Wert"))
            fields.text("specialisation", Text("Specialisation", "Spezialisierung"))
        else:
            number(page, Text("Dice", "Würfel"), skills[id], set_whole, 0, MAX_POOL)
        total = ui.label().classes("kr-tag kr-good kr-pool")
        remove_button(page, name, remove)
        editor.form.watch(add_up)
