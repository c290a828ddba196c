"""The numbers of common Pathfinder equipment, for files that give only its name."""

from krallen.files.importers.creature import Armour
from krallen.files.importers.loose import slug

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
_SHOT = {
    "air-repeater": 30,
    "alchemical-crossbow": 30,
    "arbalest": 110,
    "arquebus": 150,
    "blowgun": 20,
    "composite-longbow": 100,
    "composite-shortbow": 60,
    "crossbow": 120,
    "dueling-pistol": 60,
    "flintlock-musket": 70,
    "flintlock-pistol": 40,
    "halfling-sling-staff": 80,
    "hand-crossbow": 60,
    "heavy-crossbow": 120,
    "longbow": 100,
    "shortbow": 60,
    "sling": 50,
}
_THROWN = {"bola": 20, "boomerang": 60, "chakram": 20, "dart": 20, "javelin": 30, "shuriken": 20}


def armour_named(name: str) -> Armour | None:
    key = _key(name).removesuffix("-armor")
    return next((armour for armour, names in _ARMOURS.items() if key in names.split()), None)


def range_of(name: str) -> int:
    """The range increment in feet of a common ranged weapon, else 0."""
    return _SHOT.get(_key(name)) or _THROWN.get(_key(name), 0)


def is_thrown(name: str) -> bool:
    return _key(name) in _THROWN


def _key(name: str) -> str:
    return slug(name.replace("’", "'"))
