"""The K&K sheet, tab by tab, and the quick form for a foe."""

from collections.abc import Callable
from functools import partial

from nicegui import ui

from krallen.dice import MAX_POOL
from krallen.engine.sheet import Sheet, Weapon
from krallen.files.editing.cast import free_id
from krallen.games.kuk.sheet import OwnManoeuvre, Potion, Skill, Spell
from krallen.games.kuk.skills import ATTRIBUTES, SKILLS
from krallen.web.forms import basics
from krallen.web.forms.effects import cures, gives
from krallen.web.forms.fields import Data, Fields, Options, Redrawn, entries, remove_button, row, section
from krallen.web.forms.filling import Filling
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


def quick(filling: Filling) -> None:
    page, (id, entry) = filling.page, next(iter(filling["weapons"].items()))
    arm = filling.stats.weapons[id]
    weapon = filling.within(Weapon, "weapons", id, page.say(arm.name))
    attack_pools = {skill: dice for skill, dice in filling["skills"].items() if skill in _ATTACK_SKILLS}

    def set_pool(skill: str, dice: int) -> None:
        filling["skills"] |= {skill: dice}

    def set_attack() -> None:
        """A range changes which skill attacks. One that no longer does goes back to what it was."""
        others = {skill: dice for skill, dice in filling["skills"].items() if skill not in _ATTACK_SKILLS}
        filling["skills"] = others | attack_pools | {filling.stats.weapons[id].skill: attack.value}

    def set_damage(dice: int) -> None:
        if listed := table_row(id, entry):
            entry["like"] = listed.id
        weapon["damage"] = dice

    basics.identity(filling, may_be_hero=False)
    with row():
        basics.health(filling, now=filling.running)
        _defences(filling)
    with row():
        dice = filling.stats.pool(arm.skill).dice
        label = Text("Attack dice", "Angriffswürfel")
        attack = Stepper(page, label, dice, high=MAX_POOL, on_change=lambda _: set_attack())
        Stepper(page, DAMAGE, arm.damage, high=MAX_POOL, on_change=set_damage)
        for skill in ("perception", "sneak"):
            Stepper(
                page, SKILLS[skill], filling.stats.pool(skill).dice, high=MAX_POOL, on_change=partial(set_pool, skill)
            )
    with row():
        weapon.text("name", Text("Attacks with", "Greift an mit")).props["placeholder"] = page.say(arm.name)
        usual = Text(str(arm.range), str(arm.range)) if arm.range and table_row(id, entry) else MELEE
        weapon.number("range", RANGE, empty=usual).on_value_change(set_attack)
        filling.number("size", basics.SIZE)


def _defences(filling: Filling) -> None:
    filling.stepper("defence", Text("Defence", "Verteidigung"))
    filling.stepper("armour", Text("Armour", "Rüstung"))
    filling.stepper("move", Text("Movement", "Bewegung"))


def _overview(filling: Filling) -> None:
    basics.identity(filling)
    with row():
        basics.health(filling)
        _defences(filling)
    basics.notes(filling)
    with section(filling.page, Text("Wounds", "Verletzungen")):
        with row():
            _wounds(filling)
        Redrawn(filling.form, partial(_scars, filling))


def _wounds(filling: Filling) -> None:
    ticked = filling["wounds"]

    def set_track(has_one: bool) -> None:
        if has_one != has_wound_track(filling.sheet):
            filling["wound_track"] = has_one

    def show() -> None:
        """Without a track there are no wounds; they come back with it."""
        nonlocal ticked
        had_one, has_one = boxes.visible, has_wound_track(filling.sheet)
        track.value = boxes.visible = has_one
        if had_one and not has_one:
            ticked, boxes.value = boxes.value, 0
        elif has_one and not had_one:
            boxes.value = ticked

    track = ui.checkbox(filling.page.say(Text("Has a wound track", "Hat eine Verletzungsleiste")))
    boxes = filling.stepper("wounds", Text("Boxes ticked", "Angekreuzte Kästchen"))
    filling.form.watch(show)
    track.on_value_change(lambda e: set_track(e.value))


def _scars(filling: Filling, redraw: Callable[[], None]) -> None:
    """A field for each scar, and one for a new scar, which counts as soon as it is typed."""
    page, nameless = filling.page, filling.page.say(Text("nameless scar", "namenlose Narbe"))

    def name_scars() -> None:
        added = (new.value or "").strip()
        filling["scars"] = [(field.value or "").strip() for field in fields] + [added] * bool(added)

    def remove(place: int) -> None:
        filling["scars"] = [scar for other, scar in enumerate(filling["scars"]) if other != place]
        redraw()

    fields: list[ui.input] = []
    with row():
        for place, scar in enumerate(filling["scars"]):
            with ui.element().classes("kr-pair"):
                fields.append(ui.input(page.say(Text("Scar", "Narbe")), value=scar, placeholder=nameless))
                fields[-1].props("stack-label")
                remove_button(page, scar or nameless, partial(remove, place))
        new = ui.input(page.say(Text("New scar", "Neue Narbe"))).classes("kr-grow")
        new.on("keydown.enter", lambda: redraw() if new.value else None, args=[])
    for field in (*fields, new):
        field.props("maxlength=200").on_value_change(name_scars)


def _powers(filling: Filling) -> None:
    page, scene = filling.page, filling.scene

    def new(key: str, name: Text, **figures: int) -> Callable[[], tuple[str, Data]]:
        return lambda: (free_id(key.removesuffix("s"), filling[key]), {"name": page.say(name), **figures})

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
        entries(filling, "spells", Spell, Text("Spell", "Zauber"), fresh, spell)
    with section(page, Text("Potions", "Tränke")):
        fresh = new("potions", Text("Healing potion", "Heiltrank"), heal=4)
        entries(filling, "potions", Potion, Text("Potion", "Trank"), fresh, potion)
    hint = Text("Besides those that everyone knows.", "Zusätzlich zu denen, die alle können.")
    with section(page, Text("Own manoeuvres", "Eigene Manöver"), hint):
        fresh = new("manoeuvres", Text("New manoeuvre", "Neues Manöver"), difficulty=1)
        entries(filling, "manoeuvres", OwnManoeuvre, Text("Manoeuvre", "Manöver"), fresh, manoeuvre)


def _more(filling: Filling) -> None:
    others = filling.scene.creatures.items()
    owners = {id: one.name or id for id, one in others if id != filling.id and one.player and not one.companion_of}
    with row():
        filling.number("size", basics.SIZE)
        filling.switch("flying", Text("Flies", "Fliegt"))
        filling.choices("weak_to", Text("Weak against attacks with", "Schwach gegen Angriffe mit"), ATTRIBUTES)
        if owners or filling["companion_of"]:
            nobody: Options = {None: Text("nobody", "niemandem")}
            filling.choice("companion_of", Text("Companion of", "Begleiter von"), {**nobody, **owners})
    basics.senses(filling)
    basics.belongings(filling)
    basics.beginning(filling)


TABS: dict[Text, Callable[[Filling], None]] = {
    Text("Overview", "Überblick"): _overview,
    Text("Attributes and skills", "Attribute und Fertigkeiten"): abilities,
    Text("Weapons", "Waffen"): weapons,
    Text("Spells and potions", "Zauber und Tränke"): _powers,
    Text("More", "Mehr"): _more,
}
