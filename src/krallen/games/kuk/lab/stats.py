"""The numbers of a K&K foe that can be tuned. Attack and damage are those of the first weapon in hand."""

from msgspec import structs

from krallen.dice import MAX_POOL
from krallen.engine.scene import Scene
from krallen.games.kuk.ruleset import RULES
from krallen.games.kuk.sheet import KukSheet, KukWeapon
from krallen.games.kuk.stats import UNARMED, WeaponStats
from krallen.lab.game_lab import GameLab, Stat, plain_stat
from krallen.words import Text


def _weapon(sheet: KukSheet, scene: Scene) -> WeaponStats:
    return RULES.stats(sheet, scene).weapons[next(iter(sheet.in_hand), UNARMED)]


def _attack(sheet: KukSheet, scene: Scene) -> int:
    return RULES.stats(sheet, scene).pool(_weapon(sheet, scene).skill).dice


def _with_attack(sheet: KukSheet, scene: Scene, dice: int) -> KukSheet:
    return structs.replace(sheet, skills=sheet.skills | {_weapon(sheet, scene).skill: dice})


def _damage(sheet: KukSheet, scene: Scene) -> int:
    return _weapon(sheet, scene).damage


def _with_damage(sheet: KukSheet, scene: Scene, dice: int) -> KukSheet:
    id = _weapon(sheet, scene).id
    weapon = sheet.weapons.get(id, KukWeapon())
    from_table = weapon.damage is None and id != UNARMED
    weapon = structs.replace(weapon, damage=dice, like=weapon.like or (id if from_table else None))
    return structs.replace(sheet, weapons=sheet.weapons | {id: weapon})


STATS: dict[str, Stat] = {
    **GameLab.stats,
    "attack": Stat(Text("Attack dice", "Angriffswürfel"), 1, MAX_POOL, _attack, _with_attack),
    "damage": Stat(Text("Damage dice", "Schadenswürfel"), 0, MAX_POOL, _damage, _with_damage),
    "defence": plain_stat("defence", Text("Defence", "Verteidigung"), 1, 20),
    "armour": plain_stat("armour", Text("Armour", "Rüstung"), 0, 20),
    "move": plain_stat("move", Text("Movement", "Bewegung"), 1, 20),
}
