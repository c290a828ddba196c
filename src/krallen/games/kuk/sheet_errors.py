"""What is impossible in K&K's own keys of a sheet."""

from collections.abc import Iterator

from krallen.dice import MAX_POOL
from krallen.engine.sheet_errors import SceneError, under, unknown
from krallen.engine.spelling import quoted
from krallen.games.kuk.armoury import WEAPON_NAMES, look_up
from krallen.games.kuk.sheet import KukSheet, KukWeapon, Skill
from krallen.games.kuk.stats import UNARMED
from krallen.words import Text


def errors_of_kuk_sheet(sheet: KukSheet, running: bool) -> Iterator[SceneError]:
    if sheet.wounds and not sheet.has_wound_track and not running:
        reason = Text(
            "Wounds need a wound track. Add `wound_track: true`.",
            "Wunden brauchen eine Verletzungsleiste. Ergänze `wound_track: true`.",
        )
        yield SceneError(("wounds",), reason)
    yield from _pools_too_large(sheet)
    for id, weapon in sheet.weapons.items():
        yield from under(("weapons", id), _errors_of_dice(id, weapon))
    for number, id in enumerate(sheet.wielding or ()):
        if id != UNARMED and id not in sheet.weapons:
            reason = Text("The creature has no weapon {word}.", "Die Kreatur hat keine Waffe {word}.")
            yield unknown(("wielding", number), reason, id, [*sheet.weapons, UNARMED])


def _pools_too_large(sheet: KukSheet) -> Iterator[SceneError]:
    for id, skill in sheet.skills.items():
        if isinstance(skill, Skill):
            pool = sheet.attributes.get(skill.attribute, 0) + skill.dice + sheet.skill_groups.get(skill.group or "", 0)
            pool += skill.specialisation is not None
            if pool > MAX_POOL:
                reason = Text(
                    "This makes a pool of {pool} dice; {limit} is the most.",
                    "Das ergibt {pool} Würfel; mehr als {limit} geht nicht.",
                )
                yield SceneError(("skills", id), reason.fill(pool=pool, limit=MAX_POOL))


def _errors_of_dice(id: str, weapon: KukWeapon) -> Iterator[SceneError]:
    if isinstance(weapon.damage, str):
        reason = Text(
            "In K&K, damage is a number of dice, such as 6, and not {damage}.",
            "In K&K ist der Schaden eine Anzahl Würfel, etwa 6, und nicht {damage}.",
        )
        yield SceneError(("damage",), reason.fill(damage=quoted(weapon.damage)))
    elif weapon.like is not None and not look_up(weapon.like):
        reason = Text("The weapon table has no {word}.", "In der Waffentabelle steht nichts namens {word}.")
        yield unknown(("like",), reason, weapon.like, WEAPON_NAMES)
    elif weapon.damage is None and weapon.like is None and id != UNARMED and not look_up(id):
        reason = Text(
            "The weapon table has no {word}, so it needs `damage`, or `like` with a weapon of the table.",
            "{word} steht nicht in der Waffentabelle und braucht daher `damage` oder `like` mit einer Waffe daraus.",
        )
        yield unknown((), reason, id, WEAPON_NAMES)
