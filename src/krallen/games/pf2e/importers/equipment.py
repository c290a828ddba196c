"""The numbers of common Pathfinder equipment and runes, for files that give only their names."""

from typing import NamedTuple

from krallen.files.importers.loose import slug
from krallen.games.pf2e.importers.creature import Armour, Shield
from krallen.games.pf2e.importers.notes import CreatureNotes
from krallen.games.pf2e.importers.weapons import Damage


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
_FLEXIBLE = "armored-coat chain-mail chain-shirt kilted-breastplate"
_BULWARK = "bastion-plate fortress-plate full-plate gray-maiden-plate hellknight-plate o-yoroi"
_SHIELDS = {
    "buckler": Shield(1, 3, 6),
    "wooden": Shield(2, 3, 12),
    "steel": Shield(2, 5, 20),
    "tower": Shield(2, 5, 20),
    "minor-sturdy": Shield(2, 8, 64),
    "lesser-sturdy": Shield(2, 10, 80),
    "moderate-sturdy": Shield(2, 13, 104),
    "greater-sturdy": Shield(2, 15, 120),
    "major-sturdy": Shield(2, 17, 136),
    "supreme-sturdy": Shield(2, 20, 160),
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
    CommonWeapon(thrown=10, finesse=True): "dagger",
    CommonWeapon(thrown=20): "light-hammer spear trident",
    CommonWeapon(thrown=20, finesse=True): "filchers-fork starknife",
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
_TRAITS = {
    "agile": (
        "air-repeater blowgun butterfly-sword clan-dagger claw claws dagger dart dogslicer fighting-fan filchers-fork "
        "fist gauntlet hatchet katar kukri light-hammer light-mace light-pick main-gauche sai sap sawtooth-saber "
        "shortsword shuriken sickle spiked-gauntlet starknife sword-cane wakizashi war-razor"
    ),
    "deadly-d6": "fighting-fan filchers-fork katar starknife",
    "deadly-d8": "elven-branched-spear fauchard glaive katana lance naginata rapier rhoka-sword wakizashi war-razor",
    "deadly-d10": "composite-longbow composite-shortbow longbow scythe shortbow",
    "deadly-d12": "nodachi",
    "fatal-d8": "flintlock-pistol light-pick",
    "fatal-d10": "dueling-pistol flintlock-musket pick",
    "fatal-d12": "arquebus falcata greatpick",
    "backstabber": "arbalest dogslicer fighting-fan filchers-fork war-razor",
    "backswing": "greatclub meteor-hammer nunchaku",
    "concussive": "arquebus dueling-pistol flintlock-musket flintlock-pistol",
    "forceful": "elven-curve-blade falchion glaive orc-necksplitter scimitar",
    "jousting": "lance",
    "reload-1": (
        "alchemical-crossbow arbalest arquebus blowgun crossbow dueling-pistol flintlock-musket flintlock-pistol "
        "halfling-sling-staff hand-crossbow sling"
    ),
    "reload-2": "heavy-crossbow",
    "sweep": (
        "battle-axe bladed-scarf chain-sword dwarven-war-axe dwarven-waraxe falchion fauchard flail gnome-flickmace "
        "greataxe hatchet orc-necksplitter scimitar war-flail"
    ),
    "twin": "butterfly-sword sawtooth-saber",
    "two-hand": "bastard-sword dwarven-war-axe dwarven-waraxe katana rhoka-sword staff",
    "versatile": (
        "bec-de-corbin clan-dagger dagger dueling-sword greatsword halberd horsechopper katana kusarigama longsword "
        "main-gauche morningstar naginata sai shortsword starknife wakizashi"
    ),
    "volley": "composite-longbow longbow",
}
_LIGHT = (
    "blowgun bola butterfly-sword chakram clan-dagger dagger dart dogslicer fighting-fan filchers-fork hand-crossbow "
    "hatchet javelin katar kukri light-hammer light-mace light-pick main-gauche nunchaku sai sap sawtooth-saber "
    "shortsword shuriken sickle sling starknife wakizashi war-razor"
)
_DAMAGE_TYPES = {
    "bludgeoning": (
        "bo-staff bola boomerang club fist flail gauntlet gnome-flickmace greatclub halfling-sling-staff light-hammer "
        "light-mace mace maul meteor-hammer morningstar nunchaku sap shield-bash shield-boss sling staff war-flail "
        "warhammer"
    ),
    "slashing": (
        "bastard-sword battle-axe bladed-scarf butterfly-sword chain-sword chakram claw claws dogslicer dueling-sword "
        "dwarven-war-axe dwarven-waraxe elven-curve-blade falcata falchion fauchard fighting-fan glaive greataxe "
        "greatsword guisarme hatchet horsechopper katana khopesh kukri kusarigama longsword naginata nodachi "
        "orc-necksplitter rhoka-sword sawtooth-saber scimitar scorpion-whip scythe sickle spiked-chain temple-sword "
        "wakizashi war-razor whip"
    ),
}
"""Every other common weapon is piercing."""
_STRIKING = {"": 1, "striking": 2, "greater-striking": 3, "major-striking": 4, "mythic-striking": 5}
_RESILIENT = {"resilient": 1, "greater-resilient": 2, "major-resilient": 3, "mythic-resilient": 4}
_RUNE_DAMAGE = {
    "astral": Damage("1d6", "spirit"),
    "brilliant": Damage("1d4", "fire"),
    "corrosive": Damage("1d6", "acid"),
    "decaying": Damage("1d4", "void"),
    "flaming": Damage("1d6", "fire"),
    "frost": Damage("1d6", "cold"),
    "impactful": Damage("1d6", "force"),
    "shock": Damage("1d6", "electricity"),
    "thundering": Damage("1d6", "sonic"),
}
_RUNES_WITHOUT_DICE = ("crushing", "fearsome", "ghost-touch", "grievous", "keen", "quickstrike", "speed")
_HARMLESS_RUNES = ("returning", "shifting")
_SHADOW = {"shadow": 1, "greater-shadow": 2, "major-shadow": 3}
_OTHER_ARMOUR_RUNES = ("antimagic", "fortification", "glamered", "raiment", "ready", "resistant", "slick")
_GRADES = ("minor", "lesser", "moderate", "greater", "major", "supreme", "mythic")


def armour_named(name: str) -> Armour | None:
    key = _key(name).removesuffix("-armor")
    armour = next((armour for armour, names in _ARMOURS.items() if key in names.split()), None)
    return armour and armour._replace(flexible=key in _FLEXIBLE.split(), bulwark=key in _BULWARK.split())


def shield_named(name: str) -> Shield | None:
    return _SHIELDS.get(_rune_key(name).removesuffix("-shield"))


def weapon_named(name: str) -> CommonWeapon | None:
    return next((weapon for weapon, names in _WEAPONS.items() if _is_among(name, names)), None)


def traits_of(weapon: str) -> list[str]:
    return [trait for trait, names in _TRAITS.items() if _is_among(weapon, names)]


def is_light(weapon: str) -> bool:
    return _is_among(weapon, _LIGHT)


def is_made(weapon: str) -> bool:
    """Returns whether a name is that of a common weapon, and of no part of a body."""
    return weapon_named(weapon) is not None and not is_body_part(weapon)


def is_body_part(weapon: str) -> bool:
    return _is_among(weapon, "bite claw claws fist jaws")


def damage_type_of(weapon: str) -> str:
    """Returns nothing for a weapon that is not known."""
    usual = "piercing" if weapon_named(weapon) else ""
    return next((type for type, names in _DAMAGE_TYPES.items() if _is_among(weapon, names)), usual)


def resilience(rune: str) -> int:
    """Returns the item bonus to saves from an armour's resilient rune."""
    return _RESILIENT.get(_rune_key(rune), 0)


def striking_dice(rune: str) -> int | None:
    """Returns how many dice a weapon deals with this rune, or with none. None if the rune is not known."""
    return _STRIKING.get(_rune_key(rune))


def rune_damage(weapon: str, runes: list[str], notes: CreatureNotes) -> list[Damage]:
    """Returns the dice that a weapon's property runes add to every hit. What else they do is not applied."""
    added = []
    for rune in runes:
        key = _rune_key(rune).removeprefix("greater-")
        with notes.about(weapon):
            if key in _RUNE_DAMAGE:
                added.append(_RUNE_DAMAGE[key])
                notes.unapplied("attack", f"{rune} on a critical hit")
            elif key in _RUNES_WITHOUT_DICE:
                notes.unapplied("attack", rune)
            elif key not in _HARMLESS_RUNES:
                notes.lacks(weapon, rune)
    return added


def stealth_of_runes(armour: str, runes: list[str], notes: CreatureNotes) -> int:
    """Returns the item bonus to Stealth from an armour's property runes. Runes that are not known are noted."""
    for rune in runes:
        if not _rune_key(rune).endswith((*_SHADOW, *_OTHER_ARMOUR_RUNES)):
            notes.lacks(armour, rune, "defence")
        elif _rune_key(rune).endswith(("antimagic", "fortification", "resistant")):
            notes.unapplied("defence", rune)
    return max((_SHADOW.get(_rune_key(rune), 0) for rune in runes), default=0)


def _rune_key(name: str) -> str:
    """Returns `greater-shadow` for both `greaterShadow` and `Shadow (Greater)`."""
    return "-".join(sorted(_key(name).split("-"), key=lambda word: word not in _GRADES))


def _is_among(weapon: str, names: str) -> bool:
    return _key(weapon.partition("(")[0]) in names.split()


def _key(name: str) -> str:
    return slug(name.replace("’", "'"))
