"""What follows from a K&K sheet: its weapons looked up, and its pools added up."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from msgspec import Struct, structs

from krallen.board import Gait, Walker
from krallen.engine.compiled_abilities import CompiledAbility
from krallen.engine.creature import Stats
from krallen.engine.events import Reasons
from krallen.engine.sheet import Gives
from krallen.engine.spelling import fold
from krallen.games.kuk.armoury import EXPLAINED, properties_of, row_of, weapon_name
from krallen.games.kuk.manoeuvres import MANOEUVRES, Manoeuvre, own_manoeuvre
from krallen.games.kuk.scene import KukHouseRules
from krallen.games.kuk.sheet import KukSheet, KukWeapon, Skill
from krallen.games.kuk.skills import ATTRIBUTES, SKILLS
from krallen.words import Text, verbatim

UNARMED = "unarmed"
UNTRAINED_DICE = 4
_UNARMED_DAMAGE = 4
_BARE_PAWS = KukWeapon(damage=_UNARMED_DAMAGE)
_SPECIALISATION = Text("specialisation", "Spezialisierung")


class WeaponStats(Struct, frozen=True):
    """A weapon with everything filled in."""

    id: str
    name: Text
    damage: int
    skill: str
    range: int | None
    arc: str | None
    gives: Gives
    shield: int
    piercing: int
    reload: int
    hands: int
    reach: int
    small: bool
    reminders: tuple[Text, ...]
    """Its properties for which we know no rule."""


class Pool(NamedTuple):
    dice: int
    parts: Reasons
    attribute: str | None


class OwnAbilities(NamedTuple):
    """A sheet's short forms as abilities. Its manoeuvres include all other abilities that go with an attack."""

    spells: Mapping[str, CompiledAbility] = {}
    manoeuvres: Mapping[str, CompiledAbility] = {}


_NONE = OwnAbilities()


class KukStats(Stats):
    __slots__ = ("_pools", "manoeuvres", "sheet", "spells", "walker", "weapons", "wound_track")

    def __init__(
        self, sheet: KukSheet, house: KukHouseRules, own: OwnAbilities = _NONE, properties: Collection[str] = ()
    ) -> None:
        """`properties` are those for which the GM has written a rule."""
        self.sheet = sheet
        self.wound_track = sheet.has_wound_track
        self.walker = Walker(sheet.size, Gait.FLY if sheet.flying else Gait.WALK, diagonal=False, in_feet=False)
        self._pools: dict[tuple[str, str | None], Pool] = {}
        weapons = sheet.weapons if UNARMED in sheet.weapons else sheet.weapons | {UNARMED: _BARE_PAWS}
        ruled = set(map(fold, properties))
        self.spells = own.spells
        self.weapons = {id: self._weapon_stats(id, weapon, house, ruled) for id, weapon in weapons.items()}
        self.manoeuvres: dict[str, Manoeuvre] = MANOEUVRES | {
            id: own_manoeuvre(ability) for id, ability in own.manoeuvres.items()
        }

    def pool(self, skill: str, attribute: str | None = None) -> Pool:
        """Returns the dice of a skill, with its usual attribute or another. A pool given whole stays as it is (K1)."""
        pool = self._pools.get((skill, attribute))
        if pool is None:
            pool = self._pools[skill, attribute] = self._add_up(skill, attribute)
        return pool

    def defence_holding(self, weapons: Iterable[str]) -> int:
        """Returns the sheet's defence with the shields among these weapons."""
        return self.sheet.defence + sum(self.weapons[id].shield for id in weapons if id in self.weapons)

    def _add_up(self, skill: str, attribute: str | None) -> Pool:
        listed, name = self.sheet.skills.get(skill, UNTRAINED_DICE), skill_name(skill)
        if not isinstance(listed, Skill):
            return Pool(listed, [(name, listed)], attribute)
        attribute = attribute or listed.attribute
        ratings: dict[str, int] = {str(key): value for key, value in self.sheet.attributes.items()}
        parts = [(name, listed.dice), (ATTRIBUTES[attribute], ratings.get(attribute, 0))]
        if listed.group:
            parts.insert(1, (verbatim(listed.group), self.sheet.skill_groups.get(listed.group, 0)))
        if listed.specialisation:
            parts.append((_SPECIALISATION, 1))
        return Pool(sum(dice for _, dice in parts), parts, attribute)

    def _weapon_stats(self, id: str, weapon: KukWeapon, house: KukHouseRules, ruled: set[str]) -> WeaponStats:
        reminders = [name for name in properties_of(id, weapon) if name not in EXPLAINED]
        row, name = row_of(id, weapon), weapon_name(id, weapon) or skill_name(id)
        if row is not None:
            own = {key: value for key, value in structs.asdict(weapon).items() if value != getattr(KukWeapon(), key)}
            weapon = structs.replace(row.weapon, **own)
        if not house.weapon_properties:
            weapon = structs.replace(weapon, shield=0, piercing=0, reload=0, hands=1, reach=1)
        usual = UNARMED if id == UNARMED else "ranged" if weapon.range else "melee"
        trained = [skill for skill in (row.skills if row else ()) if skill in self.sheet.skills]
        return WeaponStats(
            id,
            name,
            weapon.damage if isinstance(weapon.damage, int) else _UNARMED_DAMAGE,
            weapon.skill or max(trained, key=lambda skill: self.pool(skill).dice, default=usual),
            weapon.range,
            weapon.arc,
            weapon.gives,
            weapon.shield,
            weapon.piercing,
            weapon.reload,
            weapon.hands,
            weapon.reach,
            weapon.small,
            tuple(name for name in reminders if ruled.isdisjoint(map(fold, name))),
        )


def skill_name(skill: str) -> Text:
    return SKILLS.get(skill) or verbatim(skill)
