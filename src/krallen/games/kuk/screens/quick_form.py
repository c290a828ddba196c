"""The K&K sheet, tab by tab, and the quick form for a foe."""

from collections.abc import Callable
from functools import partial

from nicegui import ui

from krallen.dice import MAX_POOL
from krallen.engine.sheet import Sheet, Weapon
from krallen.files.editing.creatures import free_id
from krallen.games.kuk.sheet import OwnManoeuvre, Potion, Skill, Spell
from krallen.games.kuk.skills import ATTRIBUTES, SKILLS
from krallen.web.forms import basics
from krallen.web.forms.conditions import cures, gives
from krallen.web.forms.fields import Data, Fields, Options, Redrawn, entries, remove_button, row, section
from krallen.web.forms.sheet_editor import SheetEditor
from krallen.web.forms.skills import abilities
from krallen.web.forms.weapons import DAMAGE, MELEE, RANGE, table_row, weapons
from krallen.web.widgets import Stepper
from krallen.words import Text

_ATTACK_SKILLS = ("melee", "ranged")
_HEALS = Text("Heals HP", "Heilt TP")
_DIFFICULTY = Text("Difficulty", "Schwierigkeit")
_AREAS: Options = {1: Text("one target", "ein Ziel"), **{edge: f"{edge} × {edge}" for edge in (3, 5, 7, 9)}}
_EDGES: Options = {
    None: Text("as usual", "wie immer"),
    "advantage": Text("with advantage", "mit Vorteil"),
    "disadvantage": Text("with disadvantage", "mit Nachteil"),
}


def suits_quick_form(sheet: Sheet) -> bool:
    """Whether a few numbers say what matters about it."""
    simple = not any(isinstance(skill, Skill) for skill in sheet.skills.values())
    return simple and len(sheet.weapons) == 1 and not (sheet.player or sheet.spells)


def quick(editor: SheetEditor) -> None:
    page, (id, entry) = editor.page, next(iter(editor["weapons"].items()))
    stats = editor.stats.weapons[id]
    weapon = editor.within(Weapon, "weapons", id, page.say(stats.name))
    attack_pools = {skill: dice for skill, dice in editor["skills"].items() if skill in _ATTACK_SKILLS}

    def set_pool(skill: str, dice: int) -> None:
        editor["skills"] |= {skill: dice}

    def set_attack() -> None:
        """A range changes which skill attacks. One that no longer does goes back to what it was."""
        others = {skill: dice for skill, dice in editor["skills"].items() if skill not in _ATTACK_SKILLS}
        editor["skills"] = others | attack_pools | {editor.stats.weapons[id].skill: attack.value}

    def set_damage(dice: int) -> None:
        if listed := table_row(id, entry):
            entry["like"] = listed.id
        weapon["damage"] = dice

    basics.identity(editor, may_be_hero=False)
    with row():
        basics.health(editor, now=editor.running)
        _defences(editor)
    with row():
        dice = editor.stats.pool(stats.skill).dice
        label = Text("Attack dice", "Angriffswürfel")
        attack = Stepper(page, label, dice, high=MAX_POOL, on_change=lambda _: set_attack())
        Stepper(page, DAMAGE, stats.damage, high=MAX_POOL, on_change=set_damage)
        for skill in ("perception", "sneak"):
            Stepper(
                page, SKILLS[skill], editor.stats.pool(skill).dice, high=MAX_POOL, on_change=partial(set_pool, skill)
            )
    with row():
        weapon.text("name", Text("Attacks with", "Greift an mit")).props["placeholder"] = page.say(stats.name)
        usual = Text(str(stats.range), str(stats.range)) if stats.range and table_row(id, entry) else MELEE
        weapon.number("range", RANGE, empty=usual).on_value_change(set_attack)
        editor.number("size", basics.SIZE)


def _defences(editor: SheetEditor) -> None:
    editor.stepper("defence", Text("Defence", "Verteidigung"))
    editor.stepper("armour", Text("Armour", "Rüstung"))
    editor.stepper("move", Text("Movement", "Bewegung"))


def _overview(editor: SheetEditor) -> None:
    basics.identity(editor)
    with row():
        basics.health(editor)
        _defences(editor)
    basics.notes(editor)
    with section(editor.page, Text("Wounds", "Verletzungen")):
        with row():
            _wounds(editor)
        Redrawn(editor.form, partial(_scars, editor))


def _wounds(editor: SheetEditor) -> None:
    ticked = editor["wounds"]

    def set_track(has_one: bool) -> None:
        if has_one != editor.sheet.has_wound_track:
            editor["wound_track"] = has_one

    def show() -> None:
        """Without a track there are no wounds; they come back with it."""
        nonlocal ticked
        had_one, has_one = boxes.visible, editor.sheet.has_wound_track
        track.value = boxes.visible = has_one
        if had_one and not has_one:
            ticked, boxes.value = boxes.value, 0
        elif has_one and not had_one:
            boxes.value = ticked

    track = ui.checkbox(editor.page.say(Text("Has a wound track", "Hat eine Verletzungsleiste")))
    boxes = editor.stepper("wounds", Text("Boxes ticked", "Angekreuzte Kästchen"))
    editor.form.watch(show)
    track.on_value_change(lambda e: set_track(e.value))


def _scars(editor: SheetEditor, redraw: Callable[[], None]) -> None:
    """A field for each scar, and one for a new scar, which counts as soon as it is typed."""
    page, nameless = editor.page, editor.page.say(Text("nameless scar", "namenlose Narbe"))

    def name_scars() -> None:
        added = (new.value or "").strip()
        editor["scars"] = [(field.value or "").strip() for field in fields] + [added] * bool(added)

    def remove(place: int) -> None:
        editor["scars"] = [scar for other, scar in enumerate(editor["scars"]) if other != place]
        redraw()

    fields: list[ui.input] = []
    with row():
        for place, scar in enumerate(editor["scars"]):
            with ui.element().classes("kr-pair"):
                fields.append(ui.input(page.say(Text("Scar", "Narbe")), value=scar, placeholder=nameless))
                fields[-1].props("stack-label")
                remove_button(page, scar or nameless, partial(remove, place))
        new = ui.input(page.say(Text("New scar", "Neue Narbe"))).classes("kr-grow")
        new.on("keydown.enter", lambda: redraw() if new.value else None, args=[])
    for field in (*fields, new):
        field.props("maxlength=200").on_value_change(name_scars)


def _powers(editor: SheetEditor) -> None:
    page, scene = editor.page, editor.scene

    def new(key: str, name: Text, **figures: int) -> Callable[[], tuple[str, Data]]:
        return lambda: (free_id(key.removesuffix("s"), editor[key]), {"name": page.say(name), **figures})

    def spell(fields: Fields) -> None:
        fields.number("actions", Text("Actions", "Aktionen"))
        fields.number("difficulty", _DIFFICULTY)
        fields.number("range", RANGE)
        fields.choice("area", Text("Area", "Bereich"), _AREAS)
        fields.number("damage", DAMAGE, empty=Text("none", "keine"))
        fields.number("heal", _HEALS)
        fields.switch("provokes", Text("Provokes opportunity attacks", "Löst Gelegenheitsangriffe aus"))
        cures(fields, scene)
        gives(fields, scene)

    def potion(fields: Fields) -> None:
        fields.number("count", Text("How many", "Anzahl"))
        fields.number("heal", _HEALS)
        cures(fields, scene)
        gives(fields, scene)

    def manoeuvre(fields: Fields) -> None:
        fields.number("difficulty", Text("Harder by", "Schwerer um"))
        fields.choice("damage_edge", Text("Damage", "Schaden"), _EDGES)
        gives(fields, scene)

    with section(page, Text("Spells", "Zauber")):
        fresh = new("spells", Text("New spell", "Neuer Zauber"), difficulty=2, range=3)
        entries(editor, "spells", Spell, Text("Spell", "Zauber"), fresh, spell)
    with section(page, Text("Potions", "Tränke")):
        fresh = new("potions", Text("Healing potion", "Heiltrank"), heal=4)
        entries(editor, "potions", Potion, Text("Potion", "Trank"), fresh, potion)
    hint = Text("Besides those that everyone knows.", "Zusätzlich zu denen, die alle können.")
    with section(page, Text("Own manoeuvres", "Eigene Manöver"), hint):
        fresh = new("manoeuvres", Text("New manoeuvre", "Neues Manöver"), difficulty=1)
        entries(editor, "manoeuvres", OwnManoeuvre, Text("Manoeuvre", "Manöver"), fresh, manoeuvre)


def _more(editor: SheetEditor) -> None:
    others = editor.scene.creatures.items()
    owners = {id: one.name or id for id, one in others if id != editor.id and one.player and not one.companion_of}
    with row():
        editor.number("size", basics.SIZE)
        editor.switch("flying", Text("Flies", "Fliegt"))
        editor.choices("weak_to", Text("Weak against attacks with", "Schwach gegen Angriffe mit"), ATTRIBUTES)
        if owners or editor["companion_of"]:
            nobody: Options = {None: Text("nobody", "niemandem")}
            editor.choice("companion_of", Text("Companion of", "Begleiter von"), {**nobody, **owners})
    basics.senses(editor)
    basics.belongings(editor)
    basics.beginning(editor)


TABS: dict[Text, Callable[[SheetEditor], None]] = {
    Text("Overview", "Überblick"): _overview,
    Text("Attributes and skills", "Attribute und Fertigkeiten"): abilities,
    Text("Weapons", "Waffen"): weapons,
    Text("Spells and potions", "Zauber und Tränke"): _powers,
    Text("More", "Mehr"): _more,
}
