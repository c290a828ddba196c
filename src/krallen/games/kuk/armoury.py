"""The weapon table. Five properties have a rule (K30); the others are only shown, until the GM writes one (A11)."""

from typing import NamedTuple

from krallen.engine.spelling import fold
from krallen.games.kuk.sheet import KukWeapon
from krallen.words import Text, verbatim

MASSIVE = Text("Massive", "Wuchtig")
SLOW = Text("Slow", "Langsam")
QUICK = Text("Quick", "Schnell")
RENDING = Text("Rending", "Wundreißer")
TOPPLING = Text("Toppling", "Niederwerfen")
STUNNING = Text("Stunning", "Betäubend")
EXPLAINED = {
    Text("Shield", "Schild"): "shield",
    Text("Piercing", "Panzerbrechend"): "piercing",
    Text("Reload", "Nachladen"): "reload",
    Text("Two-handed", "Zweihändig"): "hands",
    Text("Long", "Lang"): "reach",
}
"""The properties that have a rule, each with its key."""


class TableWeapon(NamedTuple):
    """One row: any of its `skills` will do, and its `reminders` are the properties for which we know no rule."""

    id: str
    name: Text
    skills: tuple[str, ...]
    weapon: KukWeapon
    reminders: tuple[Text, ...]


def _row(english: str, german: str, skills: str, weapon: KukWeapon, *reminders: Text) -> TableWeapon:
    return TableWeapon(fold(english.split("/")[0]), Text(english, german), tuple(skills.split()), weapon, reminders)


_ROWS = (
    _row("Buckler", "Buckler", "striking", KukWeapon(damage=4, shield=1)),
    _row("Large shield", "Großschild", "striking", KukWeapon(damage=8, shield=1)),
    _row("Club", "Keule", "striking", KukWeapon(damage=6)),
    _row("War hammer", "Kriegshammer", "striking", KukWeapon(damage=10), MASSIVE, SLOW),
    _row("Long axe", "Langaxt", "striking", KukWeapon(damage=10, hands=2), MASSIVE),
    _row("Morning star", "Morgenstern", "striking", KukWeapon(damage=8, piercing=1)),
    _row("Round shield", "Rundschild", "striking", KukWeapon(damage=6, shield=1)),
    _row("Battle axe", "Streitaxt", "striking", KukWeapon(damage=8)),
    _row("Tower shield", "Turmschild", "striking", KukWeapon(damage=4, shield=2), SLOW),
    _row("Short sword", "Kurzschwert", "blades", KukWeapon(damage=6)),
    _row("Long dagger", "Langdolch", "blades", KukWeapon(damage=5, small=True), QUICK),
    _row("Longsword", "Langschwert", "blades", KukWeapon(damage=10, hands=2)),
    _row("Parrying dagger", "Parierdolch", "blades thrusting", KukWeapon(damage=5, shield=1, small=True)),
    _row("Sabre", "Säbel", "blades", KukWeapon(damage=8), RENDING),
    _row("Sword", "Schwert", "blades", KukWeapon(damage=8)),
    _row("Greatsword", "Zweihänder", "blades", KukWeapon(damage=12, hands=2), MASSIVE),
    _row("Halberd", "Hellebarde", "polearms", KukWeapon(damage=10, hands=2), TOPPLING, MASSIVE),
    _row("Quarterstaff", "Kampfstab", "polearms", KukWeapon(damage=6, hands=2)),
    _row("War bill", "Kriegshippe", "polearms", KukWeapon(damage=12, hands=2), TOPPLING, SLOW),
    _row("Pike", "Pike", "polearms", KukWeapon(damage=10, hands=2, reach=2)),
    _row("Swordstaff", "Schwertlanze", "polearms", KukWeapon(damage=8, hands=2)),
    _row("Foil", "Florett", "thrusting", KukWeapon(damage=6), QUICK),
    _row("Rapier", "Rapier", "thrusting", KukWeapon(damage=8)),
    _row("Spear", "Speer", "thrusting", KukWeapon(damage=8, hands=2), TOPPLING),
    _row("Thrusting dagger", "Stoßdolch", "thrusting", KukWeapon(damage=6, piercing=1, small=True)),
    _row("Fist", "Faust", "unarmed", KukWeapon(damage=4, natural=True), STUNNING),
    _row("Claws / bites", "Krallen / Bisse", "unarmed", KukWeapon(damage=5, natural=True)),
    _row("Crossbow", "Armbrust", "crossbows", KukWeapon(damage=10, hands=2, range=10, reload=3)),
    _row("Hand crossbow", "Handarmbrust", "crossbows", KukWeapon(damage=8, range=5, reload=2)),
    _row(
        "Windlass crossbow",
        "Windenarmbrust",
        "crossbows",
        KukWeapon(damage=14, hands=2, range=20, reload=6, piercing=1),
    ),
    _row("Short bow", "Kurzbogen", "bows", KukWeapon(damage=8, hands=2, range=10)),
)

ARMOURY: dict[str, TableWeapon] = {row.id: row for row in _ROWS}

WEAPON_NAMES = (*ARMOURY, *(row.name.de for row in _ROWS))
"""What to suggest for a misspelt weapon."""

_BY_NAME = {fold(word): row for row in _ROWS for name in row.name for word in (name, *name.split("/"))}


def look_up(name: str) -> TableWeapon | None:
    """Returns the weapon with that id, or that English or German name, however it is typed."""
    return ARMOURY.get(name) or _BY_NAME.get(fold(name))


def row_of(id: str, weapon: KukWeapon) -> TableWeapon | None:
    """Returns the row from which a sheet's weapon takes its numbers, if any."""
    return look_up(weapon.like or id) if weapon.like or weapon.damage is None else None


def properties_of(id: str, weapon: KukWeapon) -> list[Text]:
    """Returns all properties of a sheet's weapon: those of its row, those that its keys give, and those listed."""
    row, plain = row_of(id, weapon), KukWeapon()
    sources = (weapon, row.weapon) if row else (weapon,)
    by_key = [name for name, key in EXPLAINED.items() if any(getattr(it, key) != getattr(plain, key) for it in sources)]
    listed = (_PROPERTIES.get(fold(word)) or verbatim(word) for word in weapon.properties)
    return list(dict.fromkeys([*(row.reminders if row else ()), *by_key, *listed]))


_PROPERTIES = {
    fold(word): name for name in (MASSIVE, SLOW, QUICK, RENDING, TOPPLING, STUNNING, *EXPLAINED) for word in name
}


def weapon_name(id: str, weapon: KukWeapon) -> Text | None:
    """Returns the name that a sheet or the table gives a weapon, if either does."""
    named = row_of(id, weapon) or look_up(id)
    return verbatim(weapon.name) if weapon.name else named.name if named else None
