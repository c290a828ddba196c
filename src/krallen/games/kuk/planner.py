"""What K&K's screens may ask about a creature's next command, beyond what any ruleset's may."""

from typing import NamedTuple

from krallen.games.kuk.actions.attack import Attack, pool_to_split
from krallen.games.kuk.attack_planning import forced_manoeuvres, weapon_of
from krallen.games.kuk.sheet import Skill
from krallen.games.kuk.skills import ATTRIBUTES
from krallen.games.kuk.state import KukCreature, KukKnown
from krallen.views.planner import Planner


class ManoeuvreOffer(NamedTuple):
    id: str
    name: str
    explains: str
    difficulty: int
    forced: bool
    shoves: bool


class AttackOptions(NamedTuple):
    """The rarer fields of a K&K attack."""

    manoeuvres: tuple[ManoeuvreOffer, ...]
    attributes: tuple[tuple[str, str, int], ...]
    """Id, name, and the pool that it gives."""
    attribute: str | None
    split: int | None
    """The dice to share out, if there are two weapons."""


class KukPlanner(Planner[KukCreature]):
    _known: KukKnown

    def attack_options(self, weapon_id: str | None) -> AttackOptions:
        """Returns the options of an attack with this weapon, or else with the first in hand."""
        known, me, language = self._known, self._known.me, self.language
        command = Attack(who=me.id, weapon=weapon_id, force=True)
        weapon = weapon_of(known, command, weapon_id)
        kind = "melee" if weapon.range is None else "ranged"
        forced = forced_manoeuvres(me) if kind == "melee" else []
        manoeuvres = tuple(
            ManoeuvreOffer(
                id, one.name.say(language), one.explains.say(language), one.difficulty, id in forced, one.shoves
            )
            for id, one in me.stats.manoeuvres.items()
            if one.kind in (kind, None)
        )
        attributes = tuple(
            (id, name.say(language), me.stats.pool(weapon.skill, id).dice) for id, name in ATTRIBUTES.items()
        )
        listed = me.sheet.skills.get(weapon.skill)
        attribute = me.styles.get(weapon.skill) or (listed.attribute if isinstance(listed, Skill) else None)
        return AttackOptions(manoeuvres, attributes, attribute, self.pool_to_split(command))

    def is_ranged(self, weapon: str) -> bool:
        stats = self._known.me.stats.weapons.get(weapon)
        return stats is not None and stats.range is not None

    def pool_to_split(self, attack: Attack) -> int | None:
        """Returns the dice to share out between two weapons, or None for an attack with one."""
        return pool_to_split(self._known, attack)

    def dice_to_lend(self) -> tuple[int, int]:
        """Returns how many coordination dice, and how many Karma dice, the creature may add to a roll."""
        me, pools = self._known.me, self._known.pools
        return (pools.coordination if me.follows and pools.leader != me.id else 0), pools.karma

    def spell_harms(self, id: str) -> bool:
        """Returns whether one of its spells deals damage or gives a bad condition."""
        spell, conditions = self._known.me.sheet.spells[id], self._known.conditions
        return spell.damage is not None or not all(conditions[given].good for given in spell.gives)


PLANNER = KukPlanner
