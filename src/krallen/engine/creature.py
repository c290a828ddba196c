"""A creature as it stands now. A game that has more to remember adds it in a subclass."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from msgspec import Struct, structs

from krallen.board import Square
from krallen.engine.ability import Resource
from krallen.engine.modifiers import Modifier
from krallen.engine.sheet import Facing, Potion, Sheet, SourceClock
from krallen.engine.terms import FIGHTING
from krallen.stealth import Overrule, Secret, Senses

if TYPE_CHECKING:
    from krallen.engine.compiled_abilities import AbilitySet
    from krallen.engine.condition import Condition

ACTIONS_A_TURN = 3
ATTACKS_BY_ABILITY = "attack by ability"
"""In `Creature.done`: how many of its attacks were abilities that count as one."""


class ConditionState(Struct, omit_defaults=True):
    """A condition on one creature. Without `rounds` it lasts until lifted, or until the fight ends."""

    rounds: int | None = None
    for_fight: bool = False
    source: str | None = None
    skill: str = "athletics"
    difficulty: int = 1
    fresh: bool = False
    """Gained in its bearer's present turn, so its clock waits (K34)."""
    stage: int = 0
    """The condition's own memory, such as how far a poison has spread."""
    value: int = 0
    damage: dict[str, str] = {}
    """The formula of its lasting damage, by type and in the order gained. Damage without a type is under ""."""
    givers: tuple[str, ...] = ()
    """Those who gave it again after its `source` did."""
    until_rest: bool = False
    clock: SourceClock | None = None
    waits: bool = False
    """Given in its source's present turn, whose end therefore does not count (A9)."""
    implied: "dict[str, ConditionState]" = {}
    """The states of the conditions that it brings in full effect (A8)."""


class Stats:
    """What a game works out once from a sheet, such as its weapons' numbers. Each game has its own subclass."""

    __slots__ = ()


class Derived:
    """What follows from a creature's sheet and conditions. It is worked out again after loading, and never stored."""

    # msgspec must not see these annotations, and mypy forgets the slots that a dataclass inherits.
    if TYPE_CHECKING:
        sheet: Sheet
        stats: Stats
        abilities: "AbilitySet"
        owner: str
        """The id of the creature whose initiative and seat it shares, which is usually its own (K42)."""
        side: str
        size: int
        hero: bool
        """A player's character, or the companion of one."""
        senses: Senses
        dice_key: int
        """Its rolls are a function of this and of their count."""
        in_effect: "dict[str, Condition]"
        """Its conditions, those included that follow from wounds, terrain or other conditions."""
        modifiers: tuple[Modifier, ...]
        """All that its conditions and abilities bring."""
        needs_traits: bool
        """Whether any of them counts only for some rolls. If not, a roll need not work out its traits."""
        actions_a_turn: int
        incapacitated: bool
        escape: str | None
        """The one command that is left to it while incapacitated."""
        invisible: bool
        blind: bool
        perception_key: int
        """Equal for creatures that see alike and are seen alike, so that they share cached perceptions."""
    else:
        __slots__ = (
            "abilities",
            "actions_a_turn",
            "blind",
            "dice_key",
            "escape",
            "hero",
            "in_effect",
            "incapacitated",
            "invisible",
            "modifiers",
            "needs_traits",
            "owner",
            "perception_key",
            "senses",
            "sheet",
            "side",
            "size",
            "stats",
        )


@dataclass(slots=True, eq=False)
class Creature(Derived):
    """The changing part of a creature. Without a map, everyone is `at` square 0."""

    id: str
    at: Square
    hp: int
    facing: Facing = "north"
    status: str = FIGHTING
    conditions: dict[str, ConditionState] = field(default_factory=dict)
    number: int = 0
    """Its number among its copies, once the players have met it."""
    letter: str = ""
    """Until then, what the GM tells it by."""

    initiative: int | None = None
    left_out: bool = False
    """It stays out of the fight under way, and its `initiative` waits until it joins (E7)."""
    rank: int = 0
    """Breaks ties of initiative."""
    place: int = 0
    """Orders a creature and its companions."""
    moved_to: tuple[int, bool, int, float] | None = None
    """Its `standing` since a rule has moved it in the order."""
    ended: int = 0
    """The latest round in which it ended a turn."""
    postponed: bool = False
    """It gave its turn to one who tied with it, so the turn's beginning has happened already."""
    reacted: int = 0
    """The latest round in which it reacted, as with an opportunity attack."""

    spent: int = 0
    done: dict[str, int] = field(default_factory=dict)
    """How often it did what in its latest turn."""
    diagonals: int = 0
    rolled_actions: int | None = None
    effort: tuple[str, int, int] | None = None
    """What it has begun that takes several actions, with the actions spent and needed (K11)."""

    wielding: tuple[str, ...] = ()
    resources: dict[str, int] = field(default_factory=dict)
    """What is left of each (A5)."""
    drunk: dict[str, int] = field(default_factory=dict)
    rolls: int = 0

    secrets: dict[str, Secret] = field(default_factory=dict)
    """By observer."""
    overruled: dict[str, Overrule] = field(default_factory=dict)
    taking_cover: bool = False
    lurking: bool = False
    """It began hidden or has tried to hide, and has done nothing since that reveals it. Its player knows this much."""
    avoiding_notice: bool = False
    wary_of: tuple[str, ...] = ()
    """Those who have tried a diversion on it (S13)."""
    lit: bool = False
    patrol_leg: int = 0
    """The place in its patrol of the square that it is heading for."""
    stowed: tuple[str, ...] = ()
    """The weapons that it has concealed (S15)."""
    flew: bool = False
    """Its latest move was by a fly Speed."""

    @property
    def name(self) -> str:
        name = self.sheet.name or self.id
        mark = self.number or self.letter
        return f"{name} {mark}" if mark else name

    @property
    def fighting(self) -> bool:
        return self.status == FIGHTING

    @property
    def in_play(self) -> bool:
        """Whether it has turns and can be a target. In some games the dying still do."""
        return self.status == FIGHTING

    @property
    def in_order(self) -> bool:
        """Whether the turn order shows it."""
        return self.in_play

    @property
    def turn_put_off(self) -> bool:
        """Whether it has left the order for now, with a turn that has begun and not ended."""
        return self.in_play and not self.in_order

    @property
    def airborne(self) -> bool:
        """Whether it is in the air, where tremorsense misses it (S11)."""
        return self.flew and not self.incapacitated and "prone" not in self.in_effect

    @property
    def actions(self) -> int:
        """The actions left of its present or latest turn."""
        left = self.actions_a_turn - self.spent
        return 0 if left < 0 or (self.incapacitated and self.escape is None) else left

    @property
    def visible_conditions(self) -> list[str]:
        """The ids of the conditions in effect that enemies can see."""
        return [id for id, condition in self.in_effect.items() if condition.plain]

    @property
    def visible_modifiers(self) -> list[Modifier]:
        """What the visible conditions bring."""
        return [one for condition in self.in_effect.values() if condition.plain for one in self.modifiers_of(condition)]

    @property
    def potions_left(self) -> dict[str, int]:
        return {id: potion.count - self.drunk.get(id, 0) for id, potion in self.sheet.potions.items()}

    def current_potions(self) -> dict[str, Potion]:
        """Returns the potions of its sheet, each with the `count` that is left."""
        return {id: structs.replace(self.sheet.potions[id], count=left) for id, left in self.potions_left.items()}

    def value_of(self, id: str) -> int:
        """Returns the value of a condition in effect, which is 1 if it is only implied. Without a value it is 0."""
        if id not in self.in_effect or not self.in_effect[id].valued:
            return 0
        return self.conditions[id].value if id in self.conditions else 1

    def holds(self, weapon: str | None) -> bool:
        """Returns whether a weapon is in hand, as bare paws always are."""
        return weapon == "unarmed" or weapon in self.wielding

    def state_of(self, id: str) -> ConditionState:
        """Returns the state of a condition in effect. An implied one shares the clock of its cause."""
        if id in self.conditions:
            return self.conditions[id]
        cause = next((state for state in self.conditions.values() if id in state.implied), None)
        if cause is None:
            return ConditionState()
        state = cause.implied[id]
        state.rounds, state.for_fight, state.source = cause.rounds, cause.for_fight, cause.source
        state.skill, state.difficulty = cause.skill, cause.difficulty
        return state

    def modifiers_of(self, condition: "Condition") -> list[Modifier]:
        """Returns what one of its conditions brings, under that condition's name."""
        return [
            one._replace(reason=condition.name) for one in condition.modifiers_at(self.conditions.get(condition.id))
        ]

    # What a game may override

    def set_up(self) -> None:
        """Takes the game's own part of its state from the sheet with which it begins."""

    def small_weapons(self) -> list[str]:
        """Returns the ids of the weapons that it could conceal."""
        return [id for id, weapon in self.sheet.weapons.items() if weapon.small and id != "unarmed"]

    def take_in_hand(self, weapon: str) -> None:
        """Readies a weapon that it has taken out of hiding."""
        self.wielding = tuple(id for id in self.sheet.weapons if id == weapon or id in self.wielding)

    def gain_weapon(self, id: str, giver: "Creature | None", old_id: str) -> None:
        """Called when it is handed a weapon, or takes one. Unless a game says otherwise, all are in hand."""
        self.wielding += (id,)

    def lose_weapon(self, id: str) -> None:
        self.wielding = tuple(one for one in self.wielding if one != id)
        self.stowed = tuple(one for one in self.stowed if one != id)

    def is_immune(self, to: str) -> bool:
        """Returns whether giving it this condition does nothing."""
        return False

    def status_by_health(self) -> str:
        """Returns the status that its health alone would give it."""
        return FIGHTING if self.hp else "defeated"

    def status_after_fight(self) -> str:
        """Returns the status that it has once a fight is over."""
        return self.status

    def on_fight_start(self, ready: bool) -> None:
        """Called after initiative. With `ready`, everyone saw the fight coming."""

    def on_fight_end(self) -> None:
        """Called before its conditions for the fight are lifted."""

    def on_turn_start(self) -> None:
        """Called before its conditions are."""

    def on_turn_postponed(self) -> None:
        """Called when it lets an equal go first, to take back what `on_turn_start` did."""

    def on_status_change(self) -> None:
        """Called after its status has changed."""

    def current_sheet(self) -> Sheet:
        """Returns its sheet, with the health and supplies that it has now."""
        sheet, potions = self.sheet, {id: it for id, it in self.current_potions().items() if it.count}
        return structs.replace(
            sheet, hp=self.hp, max_hp=sheet.full_hp, potions=potions, resources=self.current_resources()
        )

    def current_resources(self) -> dict[str, Resource]:
        """Returns the resources of its sheet, each with what is `left` now."""
        return {
            id: structs.replace(one, left=None if self.resources[id] == one.after_reset else self.resources[id])
            for id, one in self.sheet.resources.items()
        }

    def state_as_keys(self) -> dict[str, Any]:
        """Returns the game's own part of its state, as the keys of a sheet that the GM edits."""
        return {}

    def view_fields(self) -> dict[str, Any]:
        """Returns the game's own fields of the `CreatureView` that its side and the GM get."""
        return {}
