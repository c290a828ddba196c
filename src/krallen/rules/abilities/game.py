"""What the mechanism asks of a game: how it rolls checks, saves, damage and healing, and which keys it has."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, Generic

from typing_extensions import TypeVar

from krallen.dice import Degree
from krallen.engine.ability import PlainEffect, Trigger, WrittenCheck
from krallen.engine.action import Group
from krallen.engine.command import Command
from krallen.engine.compiled_abilities import NO_ABILITIES, AbilityHooks, AbilitySet, CompiledAbility
from krallen.engine.condition import Condition
from krallen.engine.creature import Creature
from krallen.engine.events import Check, Rolled
from krallen.engine.fight import Fight
from krallen.engine.known import Known, Seen
from krallen.engine.ruleset import Ruleset
from krallen.engine.scene import Scene
from krallen.engine.sheet import Entry, Sheet
from krallen.engine.sheet_errors import SceneError
from krallen.engine.spelling import fold
from krallen.rules.abilities import springing, triggers
from krallen.rules.abilities.errors import errors_of_abilities
from krallen.rules.abilities.own_conditions import WrittenCondition
from krallen.rules.abilities.sentences import Describer
from krallen.rules.abilities.use import Impact, Use
from krallen.rules.actions.resting import restore
from krallen.words import Text, verbatim

C = TypeVar("C", bound=Creature, default=Any)
F = TypeVar("F", bound=Fight, default=Any)
K = TypeVar("K", bound=Known, default=Any)
S = TypeVar("S", bound=Sheet, default=Any)


class AbilityRules(AbilityHooks, ABC, Generic[C, F, K, S]):
    """A game's side of the mechanism; an instance is its ruleset's `abilities`. The parameters are its own types."""

    # Its keys and words

    lacks: Mapping[type[Entry], Collection[str]] = {}
    """The keys that it does not have, by the entry that they belong to."""
    modifiable: Collection[str] = ()
    """The rolls, values and skills of its own that a modifier can be `to`. Any other word is taken for a skill."""
    standard: AbilitySet = NO_ABILITIES
    """The abilities that everyone has."""
    spreads_over_turns = True
    """Whether an ability's actions may go on in the next turn (K11). If not, they must fit into one."""

    def errors_of_effect(self, effect: PlainEffect) -> Iterator[SceneError]:
        """Yields what is impossible in an effect's `damage` and `heal`."""
        return iter(())

    def name_of(self, word: str) -> Text:
        """Returns the name of a skill, of a damage type, or of whatever a modifier can be `to`."""
        return verbatim(word)

    def weapon_name(self, id: str, sheet: S) -> Text:
        weapon = sheet.weapons.get(id)
        return verbatim((weapon and weapon.name) or id)

    def damage_in_words(self, effect: PlainEffect) -> Text:
        """Returns such as “6 dice of damage”."""
        return Text("{amount} damage", "{amount} Schaden").fill(amount=effect.damage)

    def distance_in_words(self, squares: int) -> Text:
        """Returns a range or the extent of an area, as this game's players say it."""
        return verbatim(str(squares))

    def counts_dice(self, to: str) -> bool:
        """Returns whether a modifier to this counts dice rather than points."""
        return False

    def properties_of(self, sheet: S) -> Mapping[str, Collection[str]]:
        """Returns, by weapon, every spelling of its properties."""
        return {id: weapon.properties for id, weapon in sheet.weapons.items()}

    # Its rolls. Those that take `known` also serve previews.

    @abstractmethod
    def check(self, known: K, use: Use, written: WrittenCheck, targets: Sequence[Seen]) -> Check:
        """Returns the user's check, with its repeat penalty. `targets` are those that the user knows of."""

    @abstractmethod
    def save(self, known: K | None, use: Use, written: WrittenCheck, target: C) -> Check:
        """Returns a target's save. `known` is the user's, and None for a hazard."""

    def degree(self, fight: F, use: Use, rolled: Rolled, target: C) -> Degree:
        """Returns how the user's check went against one target."""
        return fight.rules.degree(rolled, rolled.check.difficulty or 0)

    def roll_for_all(self, fight: F, use: Use, roller: C) -> None:
        """Sets the `shared_damage` of a use, in a game that rolls it before the saves."""

    @abstractmethod
    def damage(self, fight: F, target: C, impact: Impact) -> None:
        """Rolls and deals an effect's `damage`."""

    @abstractmethod
    def damage_checks(self, known: K, use: Use, effect: PlainEffect, targets: Sequence[Seen]) -> list[Check]:
        """Returns the rolls that an effect's `damage` would bring, for a preview."""

    def damage_odds(self, known: K, use: Use, target: Seen, checks: Sequence[Check]) -> Mapping[int, float]:
        """Returns each amount of damage to a single target with its chance, or nothing if that cannot be told."""
        return {}

    def harm(self, fight: F, target: C, impact: Impact) -> None:
        fight.rules.hurt(fight, target, impact.effect.harm)

    def heal(self, fight: F, target: C, impact: Impact) -> None:
        restore(fight, target, int(impact.effect.heal))

    def draw(self, creature: C, weapon: str) -> None:
        """Puts one of its weapons into a creature's hand, in a game in which not all are there anyway."""

    # Its own rules for single abilities

    def is_offered(self, known: K, ability: CompiledAbility) -> bool:
        """Returns whether an ability is worth a button just now."""
        return True

    def group_of(self, ability: CompiledAbility) -> Group:
        """Returns the heading under which menus list an ability."""
        return "magic" if ability.written.counts_as == "spell" else "ability"

    def check_use(self, known: K, command: Command, use: Use) -> None:
        """Raises `Refusal` if the game forbids a use that the ability's data allows. It may complete the use."""

    def warnings(self, known: K, use: Use, targets: Sequence[Seen]) -> list[Text]:
        """Returns what a preview should add. `targets` are those that the user knows of."""
        return []

    def before_effects(self, fight: F, use: Use, targets: Sequence[C], rolled: Rolled | None) -> None:
        """Called when a use is paid for and its check is rolled, even if it has no target."""

    # What the engine asks. A game need not override these.

    def of(self, sheet: Sheet, scene: Scene, rules: Ruleset) -> AbilitySet:
        if not (sheet.abilities or scene.properties):
            return self.standard
        describe = Describer(rules, scene, sheet).ability
        found = [CompiledAbility(id, written, describe) for id, written in sheet.abilities.items()]
        own_sheet: Any = sheet
        spellings = {id: set(map(fold, words)) for id, words in self.properties_of(own_sheet).items()}
        for id, written in scene.properties.items():
            fitting = (weapon for weapon, words in spellings.items() if fold(id) in words)
            weapons = tuple(weapon for weapon in fitting if written.needs.weapon in (None, weapon))
            if weapons and id not in sheet.abilities:
                found.append(CompiledAbility(id, written, describe, weapons=weapons))
        taken = {one.id for one in found}
        return AbilitySet([*found, *(one for id, one in self.standard.by_id.items() if id not in taken)])

    def potions_of(self, sheet: Sheet, scene: Scene, rules: Ruleset) -> dict[str, CompiledAbility]:
        describe = Describer(rules, scene, sheet).ability
        return {id: CompiledAbility(id, it.as_ability(), describe, short_form=True) for id, it in sheet.potions.items()}

    def own_condition(self, id: str, scene: Scene, rules: Ruleset) -> Condition:
        return WrittenCondition(id, scene.conditions[id], Describer(rules, scene))

    def errors(self, scene: Scene, rules: Ruleset, running: bool) -> Iterator[SceneError]:
        return errors_of_abilities(scene, rules, running)

    def trigger(self, fight: Fight, bearer: Creature, when: Trigger) -> None:
        triggers.at_moment(fight, bearer, when)

    def spring(self, fight: Fight, victim: Creature, hazard: str) -> None:
        springing.spring(fight, victim, hazard)
