"""The numbers of common Pathfinder equipment and runes, for files that give only their names."""

from typing import NamedTuple

from krallen.files.importers.loose import Notes, slug
from krallen.games.pf2e.importers.creature import Armour, note_lacking


class CommonWeapon(NamedTuple):
    """`range` is a ranged weapon's increment, and `thrown` the increment at which a weapon is thrown, in feet."""

    range: int = 0
    thrown: int = 0
    reach: int = 5
    finesse: bool = False
    propulsive: bool = False


_ARMOURS = {
    Armour(): "none unarmored explorers-clothing gi scroll-robes padded",
    Armour(-1, 0): "leather leaf-weave leather-lamellar rattan subterfuge-suit",
    Armour(-1, 1): "studded-leather armored-cloak kilted-breastplate mantis-shell quilted sankeit",
    Armour(-1, 1, noisy=True): "chain-shirt buckle",
    Armour(-1, 2): "armored-coat",
    Armour(-2, 2): "hide scale-mail coral niyaháat wooden-breastplate",
    Armour(-2, 2, noisy=True): "ceramic-plate",
    Armour(-2, 3): "breastplate hellknight-breastplate lamellar-breastplate lattice power-suit",
    Armour(-2, 3, noisy=True): "chain-mail",
    Armour(-3, 3): "half-plate splint-mail hellknight-half-plate gray-maiden-plate",
    Armour(-3, 4): "full-plate bastion-plate fortress-plate hellknight-plate o-yoroi",
}
_WEAPONS = {
    CommonWeapon(): (
        "bastard-sword battle-axe clan-dagger dwarven-war-axe dwarven-waraxe falcata falchion flail gauntlet greataxe "
        "greatclub greatpick greatsword katana katar khopesh light-pick longsword mace maul morningstar "
        "orc-necksplitter pick rhoka-sword sap scimitar scythe shield-bash shield-boss shield-spikes spiked-gauntlet "
        "staff temple-sword war-flail warhammer bite jaws"
    ),
    CommonWeapon(finesse=True): (
        "butterfly-sword claw claws dogslicer dueling-sword elven-curve-blade fighting-fan fist kukri light-mace "
        "main-gauche nunchaku rapier sai sawtooth-saber shortsword sickle spiked-chain sword-cane wakizashi war-razor"
    ),
    CommonWeapon(reach=10): (
        "bec-de-corbin bo-staff boarding-pike breaching-pike fauchard gill-hook glaive gnome-flickmace guisarme "
        "halberd horsechopper kusarigama lance longspear meteor-hammer naginata nodachi ranseur"
    ),
    CommonWeapon(reach=10, finesse=True): "bladed-scarf chain-sword elven-branched-spear scorpion-whip whip",
    CommonWeapon(thrown=10): "club hatchet",
    CommonWeapon(thrown=10, finesse=True): "dagger filchers-fork",
    CommonWeapon(thrown=20): "light-hammer spear trident",
    CommonWeapon(thrown=20, finesse=True): "starknife",
    CommonWeapon(20, thrown=20): "bola chakram dart shuriken",
    CommonWeapon(30, thrown=30): "javelin",
    CommonWeapon(60, thrown=60): "boomerang",
    CommonWeapon(20): "blowgun",
    CommonWeapon(30): "air-repeater alchemical-crossbow",
    CommonWeapon(40): "flintlock-pistol",
    CommonWeapon(60): "dueling-pistol hand-crossbow shortbow",
    CommonWeapon(70): "flintlock-musket",
    CommonWeapon(100): "longbow",
    CommonWeapon(110): "arbalest",
    CommonWeapon(120): "crossbow heavy-crossbow",
    CommonWeapon(150): "arquebus",
    CommonWeapon(50, propulsive=True): "sling",
    CommonWeapon(60, propulsive=True): "composite-shortbow",
    CommonWeapon(80, propulsive=True): "halfling-sling-staff",
    CommonWeapon(100, propulsive=True): "composite-longbow",
}
_STRIKING = {"": 1, "striking": 2, "greater-striking": 3, "major-striking": 4, "mythic-striking": 5}
_RUNE_DAMAGE = {
    "": "crushing fearsome ghost-touch grievous keen returning shifting quickstrike speed",
    "1d4": "brilliant decaying",
    "1d6": "astral corrosive flaming frost impactful shock thundering",
}
_SHADOW = {"shadow": 1, "greater-shadow": 2, "major-shadow": 3}
_OTHER_ARMOUR_RUNES = ("antimagic", "fortification", "glamered", "raiment", "ready", "resistant", "slick")
_GRADES = ("greater", "major", "mythic")


def armour_named(name: str) -> Armour | None:
    key = _key(name).removesuffix("-armor")
    return next((armour for armour, names in _ARMOURS.items() if key in names.split()), None)


def weapon_named(name: str) -> CommonWeapon | None:
    key = _key(name.partition("(")[0])
    return next((weapon for weapon, names in _WEAPONS.items() if key in names.split()), None)


def striking_dice(rune: str) -> int | None:
    """Returns how many dice a weapon deals with this rune, or with none. None if the rune is not known."""
    return _STRIKING.get(_rune_key(rune))


def rune_damage(weapon: str, runes: list[str], notes: Notes) -> list[str]:
    """Returns the dice that a weapon's property runes add to every hit. Runes that are not known are noted."""
    added = []
    for rune in runes:
        key = _rune_key(rune).removeprefix("greater-")
        dice = next((dice for dice, names in _RUNE_DAMAGE.items() if key in names.split()), None)
        if dice is None:
            note_lacking(weapon, rune, notes)
        elif dice:
            added.append(dice)
    return added


def stealth_of_runes(armour: str, runes: list[str], notes: Notes) -> int:
    """Returns the item bonus to Stealth from an armour's property runes. Runes that are not known are noted."""
    for rune in runes:
        if not _rune_key(rune).endswith((*_SHADOW, *_OTHER_ARMOUR_RUNES)):
            note_lacking(armour, rune, notes)
    return max((_SHADOW.get(_rune_key(rune), 0) for rune in runes), default=0)


def _rune_key(name: str) -> str:
    """`greaterShadow` and `Shadow (Greater)` both as `greater-shadow`."""
    return "-".join(sorted(_key(name).split("-"), key=lambda word: word not in _GRADES))


def _key(name: str) -> str:
    return slug(name.replace("’", "'"))
