"""The changing part of a game, which alone is copied and journalled."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, cast

import msgspec
from msgspec import Struct
from typing_extensions import TypeVar

from krallen.board import Board, Chart, Square
from krallen.board.memo import Memo
from krallen.engine.compiled_abilities import NO_ABILITIES
from krallen.engine.creature import Creature
from krallen.engine.events import Event, Rolled
from krallen.engine.scene import NEUTRAL, HouseRules, Scene
from krallen.engine.sheet import Sheet
from krallen.engine.terms import FIGHTING
from krallen.stealth import Senses

if TYPE_CHECKING:
    from krallen.engine.answers import Answers
    from krallen.engine.compiled_scene import CompiledScene
    from krallen.engine.known import Known, Seen
    from krallen.engine.ruleset import Ruleset


C = TypeVar("C", bound=Creature, default=Creature, covariant=True)


class Progress(Struct, omit_defaults=True):
    """How far a task has come, and who worked on it last."""

    actions: int = 0
    done: bool = False
    worker: str | None = None
    seen: dict[str, Progress] | None = None
    """By creature, how it last stood while that one knew its worker's square. The latest to look comes last.

    None before any work, and in a game that was stored without it.
    """


class Item(Struct, omit_defaults=True):
    """An object: with its keeper, or stashed by it on a square."""

    name: str
    small: bool
    keeper: str
    side: str
    square: Square | None = None
    roll: Rolled | None = None
    """The one secret roll that conceals it on the person (S10)."""
    difficulty: int = msgspec.field(default=0, name="bar")
    """What a Seek must reach to find the stash."""
    found_by: list[str] = []
    fooled: list[str] = []
    """The observers against whom its roll has held. The GM is told of each once."""
    weapon: str | None = None
    """Its id among its keeper's weapons, if it is one (S15)."""


class HazardState(Struct, omit_defaults=True):
    armed: bool = True
    found_by: list[str] = []
    """The sides that know it, sorted."""


class Contents(Struct, frozen=True):
    """The ids and the counts of a container's things."""

    objects: tuple[str, ...]
    potions: dict[str, int]
    weapons: tuple[str, ...]
    resources: dict[str, int]


class Survivor(Struct, array_like=True):
    """One who was still fighting when the fight ended, and the heroes who had noticed it (K9)."""

    side: str
    known_to: tuple[str, ...]


class FightContext:
    """The scene, the rules and the listeners of a fight. None of it is stored with the fight."""

    # msgspec must not see these annotations, and mypy forgets the slots that a dataclass inherits.
    if TYPE_CHECKING:
        compiled: CompiledScene
        scene: Scene
        rules: Ruleset
        house: HouseRules
        board: Board | None
        answers: Answers
        """Who is asked for dice and decisions during the present command."""
        tell: Callable[[Event], None]
        """Takes each event as it happens."""
        members: Memo[str, list[Any]]
        opponents: Memo[str, list[Any]]
        """By side: its own `creatures`, and those of all others. Call `regroup` after changing who is among them."""
        has_source_clocks: bool
        """False if no condition's clock follows its source, so that turns need not look for one."""
    else:
        __slots__ = (
            "answers",
            "board",
            "compiled",
            "has_source_clocks",
            "house",
            "members",
            "opponents",
            "rules",
            "scene",
            "tell",
        )


@dataclass(slots=True, eq=False)
class Fight(FightContext, Generic[C]):
    """A game's state, in a fight or between two. `round` is 0 while exploring."""

    seed: int
    creatures: dict[str, C] = field(default_factory=dict)
    away: dict[str, C] = field(default_factory=dict)
    """Those who are not there today, and so not among `creatures` (E6)."""
    round: int = 0
    turn: str | None = None
    order: list[str] = field(default_factory=list)
    """This round's, with those who have dropped out."""
    drawn_in: list[str] = field(default_factory=list)
    """Those left out who have been attacked or hurt. They join when the command is resolved (E7)."""
    fights: int = 0
    gm_rolls: int = 0
    survivors: list[Survivor] | None = None
    open_doors: frozenset[str] = frozenset()
    locked_doors: frozenset[str] = frozenset()
    tried_doors: dict[str, list[str]] = field(default_factory=dict)
    """By door, the sides that have found it locked."""
    looked_into: dict[str, dict[str, Contents | None]] = field(default_factory=dict)
    """By container and creature: what it held before a change that this one has missed, or None if it missed none."""
    tasks: dict[str, Progress] = field(default_factory=dict)
    objects: dict[str, Item] = field(default_factory=dict)
    hazards: dict[str, HazardState] = field(default_factory=dict)
    cooldowns: dict[str, dict[str, int]] = field(default_factory=dict)
    """By creature and ability: how many turns of that creature must still end. At 0, the turn in progress."""
    charts: dict[str, Chart] | None = None
    """What each hero remembers of the map. None if nobody will look, as in a simulation."""

    @property
    def winner(self) -> str | None:
        """The only side that still fights, or did when the last fight ended (K9)."""
        if self.round:
            return sole_side(one.side for one in self.creatures.values() if one.status == FIGHTING and not one.left_out)
        return sole_side(one.side for one in self.survivors or ())

    @property
    def everyone(self) -> dict[str, C]:
        """The creatures and those who are away, in the order of the scene."""
        if not self.away:
            return self.creatures
        both = self.creatures | self.away
        return {id: both[id] for id in self.scene.creatures if id in both}

    def draw_in(self, creature: Seen) -> None:
        """Notes an attack on a creature, or damage to it, in case it was left out of the fight."""
        if creature.left_out:
            self.drawn_in.append(creature.id)

    def enemies_of(self, creature: Creature) -> list[C]:
        """Returns everyone on another side, bystanders and those who are out included."""
        return list(self.opponents[creature.side])

    def regroup(self) -> None:
        """Works out the `members` and `opponents` anew, once they are asked for."""
        creatures = self.creatures
        self.members = Memo(lambda side: [one for one in creatures.values() if one.side == side])
        self.opponents = Memo(lambda side: [one for one in creatures.values() if one.side != side])

    def known_to(self, creature: Creature, seat: bool = False) -> Known[C]:
        """Returns the fight as this creature knows it: with the GM's authority, or from a player's `seat`."""
        return self.rules.known_type(self, creature, seat)  # type: ignore[return-value]

    def whole(self, seen: Seen) -> C:
        """Returns the whole creature of which a plan knew only the outside."""
        return seen  # type: ignore[return-value]

    def stand_in(self, at: Square, size: int = 1) -> C:
        """Returns a creature of which nothing is known but its square. Its id is empty."""
        nobody = self.rules.creature_type("", at, 0)
        nobody.sheet, nobody.stats = self.compiled.nobody
        nobody.owner, nobody.side, nobody.size, nobody.senses = "", "", size, Senses()
        nobody.in_effect, nobody.modifiers, nobody.abilities = {}, (), NO_ABILITIES
        nobody.hero = nobody.needs_traits = nobody.incapacitated = nobody.invisible = nobody.blind = False
        nobody.perception_key = self.compiled.perception_keys[size, nobody.senses, False, False]
        return cast("C", nobody)

    # What a game may override

    def on_scene_keys(self, keys: Collection[str]) -> None:
        """Takes the game's own part of the state from these keys of the scene, at set-up or after an edit."""

    def state_as_keys(self) -> dict[str, Any]:
        """Returns the game's own part of the state, as the keys of a scene that the GM edits."""
        return {}

    def on_creature_edited(self, creature: Creature, sheet: Sheet, keys: Collection[str]) -> None:
        """Takes the game's own part of a creature's state from these keys of a sheet. It may raise `Refusal`."""
        if "weapons" in keys and set(creature.wielding) != set(sheet.in_hand):
            creature.wielding = sheet.in_hand

    def take_from_last_place(self, last: Fight, sides: Mapping[str, str], returning: bool) -> None:
        """Takes what the party owns together from the place that it has left. `sides` gives its side here."""

    def on_fight_end(self) -> None:
        """Called once there are no more turns."""

    def pools_in_view(self) -> Mapping[str, tuple[int, int, str | None]]:
        """Returns the fields of each side's `PoolView`."""
        return {}

    def spend(self, roller: Creature, amounts: Mapping[str, int]) -> None:
        """Uses up what a check `spends`."""


def sole_side(sides: Iterable[str]) -> str | None:
    left = set(sides)
    left.discard(NEUTRAL)
    return left.pop() if len(left) == 1 else None
