"""What an encounter file says of abilities, resources, hazards and own conditions. All of it is data."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from msgspec import Meta

from krallen.dice import Edge
from krallen.engine.entries import (
    Clock,
    ConditionId,
    Count,
    Dice,
    Entry,
    Gives,
    KeyPath,
    Name,
    Prose,
    ResourceId,
    Rounds,
    SideId,
    Signed,
    SkillId,
    SquareName,
    WeaponId,
)

MAX_ABILITIES = 100
MAX_RESOURCES = 30
MAX_HAZARDS = 200
MAX_AREA = 40
"""In squares: the longest edge, radius or length."""
MAX_OPTIONS = 20
"""Of modifiers, extras or boosts in one place, and of times that one can be bought."""

Extent = Annotated[int, Meta(ge=1, le=MAX_AREA)]
Times = Annotated[int, Meta(ge=1, le=MAX_OPTIONS)]
Steps = Annotated[int, Meta(ge=0, le=200)]

Trigger = Literal["hit", "hurt", "spell", "turn_start", "turn_end", "fight_start"]
When = Literal["use", "attack", "always", Trigger]
Outcome = Literal["critical_failure", "failure", "success", "critical_success"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
"""In the order of `Degree`."""

ConditionsNamed = Iterator[tuple[KeyPath, str, Rounds | Clock]]
"""Each condition that an entry names, with its place in that entry and its clock."""


class Resource(Entry, frozen=True, kw_only=True):
    """A counter, such as a pool of points or a quiver. `reset` says when it goes back to `start`."""

    name: Name | None = None
    max: Count | None = None
    start: Count | None = None
    left: Count | None = None
    reset: Literal["rest", "fight", "turn", "never"] = "rest"

    @property
    def after_reset(self) -> int:
        return (self.max or 0) if self.start is None else self.start

    @property
    def at_first(self) -> int:
        return self.after_reset if self.left is None else self.left

    def bounded(self, amount: int) -> int:
        return max(0, min(amount, 100_000 if self.max is None else self.max))


class Needs(Entry, frozen=True, kw_only=True):
    """What must all be so for an ability or a modifier to work."""

    weapon: WeaponId | None = None
    attack: Literal["melee", "ranged"] | None = None
    wounding: bool = False
    has: ConditionId | None = None
    lacks: ConditionId | None = None
    target_has: ConditionId | None = None

    def conditions_named(self, path: KeyPath) -> ConditionsNamed:
        for key in ("has", "lacks", "target_has"):
            if id := getattr(self, key):
                yield (*path, "needs", key), id, None


class WrittenModifier(Entry, frozen=True, kw_only=True):
    """A change to rolls or values: `by` dice for a pool, and points elsewhere."""

    to: Annotated[tuple[SkillId, ...], Meta(min_length=1, max_length=MAX_OPTIONS)]
    by: Signed = 0
    edge: Edge | None = None
    type: Literal["status", "circumstance", "item"] | None = None
    needs: Needs = Needs()


WrittenModifiers = Annotated[tuple[WrittenModifier, ...], Meta(max_length=MAX_OPTIONS)]


def conditions_in_modifiers(modifiers: WrittenModifiers) -> ConditionsNamed:
    for number, modifier in enumerate(modifiers):
        yield from modifier.needs.conditions_named(("modifiers", number))


class Area(Entry, frozen=True, kw_only=True):
    """One shape, with its edge, radius or length in squares."""

    square: Extent | None = None
    burst: Extent | None = None
    around: Extent | None = None
    cone: Extent | None = None
    line: Extent | None = None

    @property
    def shapes(self) -> dict[str, int]:
        return {key: extent for key in self.__struct_fields__ if (extent := getattr(self, key))}

    @property
    def shape(self) -> str:
        return next(iter(self.shapes))

    @property
    def extent(self) -> int:
        return self.shapes[self.shape]


class WrittenCheck(Entry, frozen=True, kw_only=True):
    """A roll that an ability or a hazard asks for."""

    skill: SkillId | None = None
    difficulty: Count = 0
    per_action: Count = 0
    """With `when: spell`: how much harder each action of that spell makes it."""
    bonus: Signed | None = None
    """In place of `skill`."""
    against: SkillId | None = None
    """In place of `difficulty`: one of the target's numbers."""
    basic: bool = False
    """A save that makes the damage none, half, full or double."""


class PlainEffect(Entry, frozen=True, kw_only=True):
    """What happens to one creature, in the order of these keys."""

    damage: Dice | Name | None = None
    type: Name | None = None
    harm: Count = 0
    heal: Count | Name = 0
    cures: tuple[ConditionId, ...] = ()
    shortens: dict[ConditionId, Times] = {}
    """The rounds that each of these conditions loses."""
    gives: Gives = {}
    push: Steps = 0
    gain: dict[ResourceId, Signed] = {}
    draws: WeaponId | None = None
    """A weapon that comes to its hand."""
    weakens: Steps = 0
    """With `when: spell`: the successes that this spell loses."""

    @property
    def is_harmful(self) -> bool:
        return self.damage is not None or self.harm > 0

    def conditions_named(self, path: KeyPath) -> ConditionsNamed:
        for id, clock in self.gives.items():
            yield (*path, "gives", id), id, clock
        for number, id in enumerate(self.cures):
            yield (*path, "cures", number), id, None
        for id in self.shortens:
            yield (*path, "shortens", id), id, None


class Effect(PlainEffect, frozen=True, kw_only=True):
    """What happens to a target, and under `self` to the user."""

    self: PlainEffect | None = None


class Extra(Entry, frozen=True, kw_only=True):
    """Something to buy with a check's extras. Without an `effect` it is told, and the GM rules on it."""

    name: Name | None = None
    cost: Annotated[int, Meta(ge=1, le=100)] = 1
    most: Times = 1
    always: bool = False
    """It is bought without asking, as often as it can be, with what the others leave."""
    effect: Effect = Effect()


class Boost(Entry, frozen=True, kw_only=True):
    """More range, area or targets, bought before the roll with resources or with a harder check."""

    name: Name | None = None
    cost: dict[ResourceId, Count] = {}
    difficulty: Steps = 0
    most: Times = 1
    range: Steps = 0
    area: Annotated[int, Meta(ge=0, le=MAX_AREA)] = 0
    targets: Annotated[int, Meta(ge=0, le=MAX_OPTIONS)] = 0


class Consequences(Entry, frozen=True, kw_only=True):
    """What abilities and hazards share: a save, an effect, and one outcome for each degree of the roll."""

    name: Name | None = None
    text: Prose = ""
    save: WrittenCheck | None = None
    effect: Effect | None = None
    critical_success: Effect | None = None
    success: Effect | None = None
    failure: Effect | None = None
    critical_failure: Effect | None = None

    def outcome_for(self, degree: int) -> Outcome | None:
        """Returns the key of what happens at a degree. A missing critical outcome falls back on the plain one."""
        own, plain = OUTCOMES[degree], OUTCOMES[min(max(degree, 1), 2)]
        return next((key for key in (own, plain) if getattr(self, key) is not None), None)

    def effects_at(self, degree: int | None) -> list[Effect]:
        """Returns what happens to a target at a degree, or without a roll, in its order."""
        outcome = None if degree is None else self.outcome_for(degree)
        return [one for one in (self.effect, getattr(self, outcome) if outcome else None) if one is not None]

    def is_basic(self, effect: PlainEffect) -> bool:
        """Returns whether a basic save decides how much of this effect's damage is dealt."""
        return effect is self.effect and self.save is not None and self.save.basic

    def effects(self) -> Iterator[tuple[KeyPath, Effect]]:
        """Yields all that may happen to a target, each with its place."""
        for key in ("effect", *reversed(OUTCOMES)):
            if (effect := getattr(self, key)) is not None:
                yield (key,), effect

    def plain_effects(self) -> Iterator[tuple[KeyPath, PlainEffect]]:
        """Yields all that may happen to a target or to the user, each with its place."""
        for path, effect in self.effects():
            yield path, effect
            if effect.self is not None:
                yield (*path, "self"), effect.self

    def conditions_named(self) -> ConditionsNamed:
        for path, effect in self.plain_effects():
            yield from effect.conditions_named(path)


class Ability(Consequences, frozen=True, kw_only=True):
    """A feat, a trick, a spell or a weapon's property."""

    when: When = "use"
    ask: bool = False
    """Its trigger is a question."""
    actions: Steps = 1
    cost: dict[ResourceId, Count] = {}
    cooldown: Count | None = None
    provokes: bool = False
    counts_as: Literal["attack", "spell"] | None = None
    target: Literal["self", "ally", "enemy", "any"] = "any"
    range: Count = 1
    area: Area | None = None
    needs: Needs = Needs()
    check: WrittenCheck | None = None
    extras: Annotated[dict[Name, Extra], Meta(max_length=MAX_OPTIONS)] = {}
    boosts: Annotated[dict[Name, Boost], Meta(max_length=MAX_OPTIONS)] = {}
    difficulty: Signed = 0
    damage_edge: Edge | None = None
    modifiers: WrittenModifiers = ()

    @property
    def is_harmful(self) -> bool:
        return any(effect.is_harmful for _, effect in self.effects())

    @property
    def heals(self) -> bool:
        return any(effect.heal for _, effect in self.effects())

    @property
    def is_only_told(self) -> bool:
        """Whether it has neither a roll nor an effect, so that the GM says what a use does."""
        return not (self.check or self.save or any(self.effects()))

    def effects(self) -> Iterator[tuple[KeyPath, Effect]]:
        yield from super().effects()
        for id, extra in self.extras.items():
            yield ("extras", id, "effect"), extra.effect

    def conditions_named(self) -> ConditionsNamed:
        yield from super().conditions_named()
        yield from self.needs.conditions_named(())
        yield from conditions_in_modifiers(self.modifiers)


class Hazard(Consequences, frozen=True, kw_only=True):
    """A trap or a dangerous place. With `notice` it is found by searching, and else by sight."""

    at: Annotated[tuple[SquareName, ...], Meta(min_length=1, max_length=400)]
    notice: Count | None = None
    disarm: WrittenCheck | None = None
    once: bool = True
    side: SideId | None = None
    """Those who know it, and whom it spares."""


class OwnCondition(Entry, frozen=True, kw_only=True):
    """A condition of the GM's own. `harm` and `heal` come each time it runs, at the end of its bearer's turn."""

    name: Name | None = None
    notes: Prose = ""
    mark: Annotated[str, Meta(max_length=16)] = ""
    """Its sign on a token."""
    good: bool = False
    modifiers: WrittenModifiers = ()
    implies: Annotated[tuple[ConditionId, ...], Meta(max_length=MAX_OPTIONS)] = ()
    harm: Count = 0
    heal: Count = 0

    def conditions_named(self) -> ConditionsNamed:
        yield from ((("implies", number), id, None) for number, id in enumerate(self.implies))
        yield from conditions_in_modifiers(self.modifiers)
