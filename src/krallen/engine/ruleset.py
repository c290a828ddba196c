"""What the engine asks of a game."""

from __future__ import annotations

import pkgutil
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping
from fractions import Fraction
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Generic, Literal

from typing_extensions import TypeVar

from krallen.board import Square, Walker
from krallen.dice import Degree, PoolRules
from krallen.engine.action import Action, AnyAction, Plan, Ruling
from krallen.engine.answers import BadNews, Decision
from krallen.engine.command import TABLE_COMMANDS, Command, Options
from krallen.engine.compiled_abilities import AbilityHooks
from krallen.engine.condition import Condition
from krallen.engine.creature import Creature, Stats
from krallen.engine.events import Check, Hurt, Reasons, Rolled
from krallen.engine.fight import Fight
from krallen.engine.known import Known, Seen
from krallen.engine.refusal import impossible
from krallen.engine.scene import InitiativeCheck, Scene
from krallen.engine.sheet import Entry, Pace, Sheet, Weapon
from krallen.engine.sheet_errors import SceneError
from krallen.engine.view_fields import CreatureField, SceneField
from krallen.words import Text, verbatim

C = TypeVar("C", bound=Creature, default=Any)
F = TypeVar("F", bound=Fight, default=Any)
K = TypeVar("K", bound=Known, default=Any)
S = TypeVar("S", bound=Sheet, default=Any)
E = TypeVar("E", bound=Entry)

SecretSkill = Literal["hide", "sneak", "deceive", "perception"]


class Ruleset(ABC, Generic[C, F, K, S]):
    """One game. The type parameters are its own `Creature`, `Fight`, `Known` and `Sheet`."""

    id: str
    name: Text
    players_win_ties: bool
    cover_helps_roll = False
    """Whether its players know a hider's cover as a bonus to a d20, rather than as a lower difficulty."""

    stealth_skill = "hide"
    """The skill of one who avoids notice (S12)."""
    wariness = 1
    """How much harder a diversion is on one who has met one by the same creature (S13)."""
    actions_change_at_once = True
    """Whether a modifier to actions counts in mid-turn, and can incapacitate. If not, `at_turn_start` counts it."""
    opportunity_name = Text("Opportunity attack", "Gelegenheitsangriff")
    opportunity_told = Text(
        "{who} takes an opportunity attack on {whom}{how}.", "{who}: Gelegenheitsangriff auf {whom}{how}."
    )
    handling_provokes = False
    """Whether an action that `handles` something provokes."""
    roll_names: Mapping[str, Text] = {}
    """Names by purpose, for its rolls that have no `label` and belong to no action."""

    entry_types: tuple[type[Entry], ...]
    """Its own subclasses of `Scene`, `Sheet`, `Options` and the other things that people write."""
    creature_type: type[Creature] = Creature
    fight_type: type[Fight] = Fight
    known_type: type[Known] = Known
    ignored_keys: Mapping[type[Entry], Collection[str]] = {}
    """Keys of another game that its files may hold without an error. They do nothing."""

    abilities: AbilityHooks = AbilityHooks()
    """A game with abilities has a subclass of `rules.abilities.game.AbilityRules` here."""

    def __init__(self, package: str, shared: str) -> None:
        """Finds all that is defined in the folders `actions`, `conditions` and `rulings` of two packages.

        Rulings, decisions, bad news and view fields are found also if such a file only imports them, and in a module
        `decisions`. What the game's own `package` defines replaces the `shared` one of the same id.
        """
        self.package = package
        own, others = list(_definitions(package)), list(_definitions(shared))
        actions = sorted(_merged(Action, own, others).values(), key=lambda action: action.rank)
        self.actions: dict[type[Command], AnyAction] = {action.command: action for action in actions}
        self.conditions: dict[str, Condition] = _merged(Condition, own, others)
        self.rulings: dict[type[Command], Ruling[Any]] = {
            one.command: one for one in _merged(Ruling, own, others).values()
        }
        self.decisions: dict[str, Decision[Any]] = _merged(Decision, own, others)
        self.bad_news: dict[str, BadNews] = _merged(BadNews, own, others)
        self.creature_fields: dict[str, CreatureField[Any]] = _merged(CreatureField, own, others)
        self.scene_fields: dict[str, SceneField[Any]] = _merged(SceneField, own, others)
        commands = [*self.actions, *self.rulings, *TABLE_COMMANDS]
        self.commands = {str(kind.__struct_config__.tag): kind for kind in commands}
        """By their `do`."""

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), ()

    def own_type(self, kind: type[E]) -> type[E]:
        """Returns the game's own subclass of an entry, or that entry if it has none."""
        return next((own for own in self.entry_types if issubclass(own, kind)), kind)

    # Sheets

    def stats(self, sheet: S, scene: Scene) -> Stats:
        """Returns what can be worked out once from a sheet; it becomes `Creature.stats`."""
        return Stats()

    def errors_of_sheet(self, sheet: S, running: bool) -> Iterator[SceneError]:
        """Yields what is impossible in the game's own keys of a sheet."""
        return iter(())

    def weapon_name(self, id: str, weapon: Weapon) -> Text:
        return verbatim(weapon.name or id)

    def is_natural(self, id: str, weapon: Weapon) -> bool:
        """Returns whether a weapon is part of its creature."""
        return weapon.natural

    def skill_check(self, creature: C, skill: str, difficulty: int, command: Command) -> Check:
        """Returns an open check that is rolled for a command, as for a task or a lock."""
        raise impossible("{game} has no skills.", "In {game} gibt es keine Fertigkeiten.", game=self.name)

    # Fighting

    def implied(self, fight: F, creature: C) -> tuple[str, ...]:
        """Returns the ids of the conditions that follow from a creature's health, status and footing."""
        return ()

    @abstractmethod
    def initiative(self, fight: F, creature: C, asked: InitiativeCheck) -> Check:
        """Returns the check whose extras are a creature's initiative."""

    @abstractmethod
    def hurt(self, fight: F, creature: C, amount: int, cause: str | None = None, plain: bool = True) -> None:
        """Deals damage that armour does not stop. `cause` is a condition; enemies are told only if it is `plain`."""

    def hurt_by_type(self, fight: F, creature: C, amount: int, type: str | None) -> None:
        """Deals the GM's damage, in a game in which its type matters."""
        self.hurt(fight, creature, amount, plain=False)

    def after_healing(self, fight: F, creature: C) -> None:
        """Called when a creature has regained HP."""

    def after_rest(self, fight: F, creature: C) -> None:
        """Called when a creature has rested."""

    def at_turn_start(self, fight: F, creature: C) -> None:
        """Called when a turn has begun, after the creature's conditions were."""

    def after_d20(self, fight: F, roller: C, rolled: Rolled) -> Rolled:
        """Returns the roll that counts: this one, or a reroll."""
        return rolled

    def health_in_words(self, hurt: Hurt) -> Text:
        """Returns how a creature is doing after some damage."""
        return Text("{hp} HP left", "noch {hp} TP").fill(hp=hurt.hp)

    def check_options(self, known: K, command: Command, options: Options) -> None:
        """Raises `Refusal` if the creature cannot use the options of its command."""

    def provoke(self, fight: F, plan: Plan[Command, object, C]) -> bool:
        """Lets enemies take their opportunity attacks on a plan's actor. Returns whether the actor can go on."""
        return True

    def provoked(self, known: K, plan: Plan) -> list[tuple[Seen, Square]]:
        """Returns who, as far as is known, would get an opportunity attack on a plan, and on which square."""
        return []

    # Moving

    @abstractmethod
    def walker(self, creature: C, by: Pace | None = None) -> Walker:
        """Returns how a creature crosses the board."""

    @abstractmethod
    def rate(self, creature: C, by: Pace | None, moves_before: int, sneaking: bool) -> int:
        """Returns how many squares one move may cost."""

    # Secret rolls

    @abstractmethod
    def secret_check(self, creature: C, skill: SecretSkill, command: Command | None, repeats: int) -> Check:
        """Returns a roll to hold against each opponent. It has the command's name and dice, or else is a Hide."""

    @abstractmethod
    def secret_difficulty(self, check: Check, opponent: C, shelter: int, seeking: bool) -> tuple[int, Reasons]:
        """Returns what a secret roll must reach against one opponent. `shelter` is 1 for cover, 2 for greater."""

    @abstractmethod
    def degree(self, rolled: Rolled, difficulty: int) -> Degree:
        """Returns how well a roll went against a difficulty."""

    @abstractmethod
    def chance(self, check: Check, difficulty: int, rules: PoolRules) -> Fraction:
        """Returns the chance that a check reaches a difficulty."""

    @abstractmethod
    def flat_check(self, hidden: bool) -> Check:
        """Returns the roll to find a target that is hidden, or else concealed (S8)."""


def _definitions(package: str) -> Iterator[object]:
    """Yields an instance of each action and condition, and each other definition, in the order of the files' names."""
    for module in map(import_module, _rule_modules(package)):
        for found in vars(module).values():
            if isinstance(found, Ruling | Decision | BadNews | CreatureField | SceneField):
                yield found
            elif isinstance(found, type) and found.__module__ == module.__name__ and _is_complete(found):
                yield found()


def _rule_modules(package: str) -> Iterator[str]:
    if find_spec(decisions := f"{package}.decisions"):
        yield decisions
    for folder in (f"{package}.actions", f"{package}.conditions", f"{package}.rulings"):
        paths = spec.submodule_search_locations if (spec := find_spec(folder)) else None
        yield from (f"{folder}.{file.name}" for file in pkgutil.iter_modules(paths or ()))


def _is_complete(kind: type) -> bool:
    """Returns whether a class is an action or a condition, and not just a base for some."""
    return (issubclass(kind, Action) and "command" in vars(kind)) or (
        issubclass(kind, Condition) and "id" in vars(kind)
    )


def _merged(kind: type[Any], own: list[object], shared: list[object]) -> dict[str, Any]:
    """Returns those of one kind by id: the game's additions, then the shared ones or what replaces them."""
    mine, others = ({one.id: one for one in found if isinstance(one, kind)} for found in (own, shared))
    return {id: one for id, one in mine.items() if id not in others} | others | mine
