"""The short form for a simple foe."""

from functools import partial

from krallen.dice import MAX_POOL
from krallen.games.kuk.screens.sheet_editor import DAMAGE, KukEditor, defences, stats_of
from krallen.games.kuk.screens.sheet_sections.weapons import table_row
from krallen.games.kuk.sheet import KukWeapon, Skill
from krallen.games.kuk.skills import SKILLS
from krallen.web.forms import basics
from krallen.web.forms.abilities.on_sheet import abilities_alone
from krallen.web.forms.basics import MELEE, RANGE
from krallen.web.forms.fields import row
from krallen.web.widgets import Stepper
from krallen.words import Text

_ATTACK_SKILLS = ("melee", "ranged")


def suits_quick_form(editor: KukEditor) -> bool:
    """Returns whether it is a foe with one weapon, plain pools and no spells."""
    sheet = editor.sheet
    simple = not any(isinstance(skill, Skill) for skill in sheet.skills.values())
    one_weapon = len(sheet.weapons) == 1 and editor["weapons"].keys() == sheet.weapons.keys()
    return simple and one_weapon and not (sheet.player or sheet.spells)


def quick_form(editor: KukEditor) -> None:
    page, (id, entry) = editor.page, next(iter(editor["weapons"].items()))
    stats = stats_of(editor).weapons[id]
    weapon = editor.within(KukWeapon, "weapons", id, page.say(stats.name))
    attack_pools = {skill: dice for skill, dice in editor["skills"].items() if skill in _ATTACK_SKILLS}

    def set_pool(skill: str, dice: int) -> None:
        editor["skills"] |= {skill: dice}

    def set_attack() -> None:
        """Stores the attack pool.

        A range changes which skill attacks. One that no longer does goes back to what it was.
        """
        others = {skill: dice for skill, dice in editor["skills"].items() if skill not in _ATTACK_SKILLS}
        editor["skills"] = others | attack_pools | {stats_of(editor).weapons[id].skill: attack.value}

    def set_damage(dice: int) -> None:
        if listed := table_row(id, entry):
            entry["like"] = listed.id
        weapon["damage"] = dice

    basics.identity(editor, may_be_hero=False)
    with row():
        basics.health(editor, now=editor.running)
        defences(editor)
    with row():
        dice = stats_of(editor).pool(stats.skill).dice
        label = Text("Attack dice", "Angriffswürfel")
        attack = Stepper(page, label, dice, high=MAX_POOL, on_change=lambda _: set_attack())
        Stepper(page, DAMAGE, stats.damage, high=MAX_POOL, on_change=set_damage)
        for skill in ("perception", "sneak"):
            Stepper(
                page,
                SKILLS[skill],
                stats_of(editor).pool(skill).dice,
                high=MAX_POOL,
                on_change=partial(set_pool, skill),
            )
    with row():
        weapon.text("name", Text("Attacks with", "Greift an mit")).props["placeholder"] = page.say(stats.name)
        usual = Text(str(stats.range), str(stats.range)) if stats.range and table_row(id, entry) else MELEE
        weapon.number("range", RANGE, empty=usual).on_value_change(set_attack)
        editor.number("size", basics.SIZE)
    if editor["abilities"]:
        abilities_alone(editor)
