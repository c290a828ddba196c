"""Every command. A click, a request, a script step and a bot's move are all one of these."""

from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta

from krallen.dice import Given
from krallen.engine.scene import InitiativeCheck
from krallen.engine.sheet import (
    Attribute,
    Count,
    DetectionName,
    Dice,
    Entry,
    Facing,
    Grade,
    Name,
    Pace,
    Positive,
    Prose,
    Rounds,
    Sheet,
    Signed,
    SquareName,
)

Status = Literal["fighting", "defeated", "unconscious", "down", "dying", "fallen", "fled", "surrendered"]
Heading = Literal["north", "east", "south", "west", "northeast", "southeast", "southwest", "northwest"]
Factor = Literal["weather", "cover", "target", "distance"]

GM_FIELDS = ("modifier", "factors", "unobtrusive", "force", "extra_dice")
"""The fields that only the GM may fill."""


class Reaction(Entry, frozen=True, kw_only=True):
    """How an opportunity attack is made."""

    weapon: Name | None = None
    manoeuvres: tuple[Name, ...] = ()
    shove: Positive = 1


class Command(Entry, frozen=True, kw_only=True, tag_field="do"):
    """What any command may carry."""

    gm_only: ClassVar[bool] = False

    who: Name | None = None
    dice: tuple[Given, ...] = ()
    coordination: Dice | dict[Name, Dice] = 0
    karma: Dice | dict[Name, Dice] = 0
    note: Prose = ""
    decline: tuple[Name, ...] = ()
    opportunity: dict[Name, Reaction] | None = None
    go_down: tuple[Name, ...] = ()
    modifier: Signed = 0
    factors: dict[Factor, Grade] | None = None
    unobtrusive: bool | Literal["roll"] = False
    force: bool = False

    @property
    def do(self) -> str:
        return str(self.__struct_config__.tag)


class Blow(Command, frozen=True, kw_only=True):
    """The fields of an attack."""

    target: Name | None = None
    square: SquareName | None = None
    weapon: Name | None = None
    attribute: Attribute | None = None
    manoeuvres: tuple[Name, ...] = ()
    shove: Positive = 1
    split: tuple[Signed, Signed] | None = None
    second_target: Name | None = None


class Attack(Blow, frozen=True, tag="attack"): ...


class Walk(Command, frozen=True, kw_only=True):
    """The fields of a Move or a Sneak. While exploring, `route` lets it go any distance."""

    path: Annotated[tuple[SquareName, ...], Meta(max_length=2000)] | None = None
    to: SquareName | None = None
    by: Pace | None = None
    route: bool = False


class Move(Walk, frozen=True, tag="move"): ...


class Sneak(Walk, frozen=True, tag="sneak"): ...


class Step(Command, frozen=True, kw_only=True, tag="step"):
    to: SquareName | None = None


class Sprint(Command, frozen=True, kw_only=True, tag="sprint"):
    direction: Heading | None = None
    squares: Positive | None = None


class Defend(Command, frozen=True, tag="defend"): ...


class LookAround(Command, frozen=True, tag="look_around"): ...


class Coordinate(Command, frozen=True, tag="coordinate"): ...


class Follow(Command, frozen=True, kw_only=True, tag="follow"):
    """Whether a creature lets itself be coordinated."""

    follows: bool = True


class Work(Command, frozen=True, kw_only=True, tag="work"):
    task: Name
    actions: Positive = 1


class Drink(Command, frozen=True, kw_only=True, tag="drink"):
    potion: Name


class Wield(Command, frozen=True, kw_only=True, tag="wield"):
    weapons: tuple[Name, ...]


class Reload(Command, frozen=True, kw_only=True, tag="reload"):
    weapon: Name | None = None


class Cast(Command, frozen=True, kw_only=True, tag="cast"):
    spell: Name
    target: Name | None = None
    square: SquareName | None = None


class Stand(Command, frozen=True, kw_only=True, tag="stand"):
    carefully: bool = False


class DropProne(Command, frozen=True, tag="drop_prone"): ...


class Extinguish(Command, frozen=True, tag="extinguish"): ...


class PressWound(Command, frozen=True, tag="press_wound"): ...


class Bandage(Command, frozen=True, kw_only=True, tag="bandage"):
    target: Name | None = None


class BreakIce(Command, frozen=True, kw_only=True, tag="break_ice"):
    target: Name | None = None


class BreakFree(Command, frozen=True, tag="break_free"): ...


class Hide(Command, frozen=True, tag="hide"): ...


class Conceal(Command, frozen=True, kw_only=True, tag="conceal"):
    object: Name
    square: SquareName | None = None


class Retrieve(Command, frozen=True, kw_only=True, tag="retrieve"):
    object: Name


class Search(Command, frozen=True, kw_only=True, tag="search"):
    target: Name | None = None


class PointOut(Command, frozen=True, kw_only=True, tag="point_out"):
    target: Name | None = None


class Seek(Command, frozen=True, kw_only=True, tag="seek"):
    square: SquareName | None = None


class TakeCover(Command, frozen=True, tag="take_cover"): ...


class Other(Command, frozen=True, kw_only=True, tag="other"):
    actions: Count = 1


class UseDoor(Command, frozen=True, kw_only=True, tag="door"):
    square: SquareName | None = None
    id: Name | None = None


class Speak(Command, frozen=True, tag="speak"): ...


class Face(Command, frozen=True, kw_only=True, tag="face"):
    direction: Facing


class Flee(Command, frozen=True, tag="flee"): ...


class Surrender(Command, frozen=True, tag="surrender"): ...


class EndTurn(Command, frozen=True, tag="end_turn"): ...


class FreeCheck(Command, frozen=True, kw_only=True, tag="check"):
    skill: Name | None = None
    attribute: Attribute | None = None
    pool: Dice | None = None
    difficulty: Count = 0


class Treat(Command, frozen=True, kw_only=True, tag="treat"):
    target: Name | None = None
    extra_dice: Dice = 0
    """Dice that the GM grants, such as for herbs or a helping paw."""


class Rest(Command, frozen=True, tag="rest"): ...


class NameScar(Command, frozen=True, kw_only=True, tag="name_scar"):
    """Names the creature's first nameless scar, or else renames its latest."""

    name: Name


class Reorder(Command, frozen=True, kw_only=True, tag="reorder"):
    ids: tuple[Name, ...]
    roll_off: bool = False


class Answer(Command, frozen=True, kw_only=True, tag="answer"):
    """The answer to an open question. The table takes it; the engine never sees it."""

    question: Name
    value: Any = None


class GmCommand(Command, frozen=True):
    """A command that only the GM may give."""

    gm_only: ClassVar[bool] = True


class OpportunityAttack(Blow, frozen=True, tag="opportunity_attack"):
    gm_only: ClassVar[bool] = True


class Give(GmCommand, frozen=True, kw_only=True, tag="give"):
    target: Name
    condition: Name
    rounds: Rounds = None
    source: Name | None = None
    skill: Name = "athletics"
    difficulty: Count = 1


class Lift(GmCommand, frozen=True, kw_only=True, tag="lift"):
    target: Name
    condition: Name


class Damage(GmCommand, frozen=True, kw_only=True, tag="damage"):
    target: Name
    amount: Count


class Heal(GmCommand, frozen=True, kw_only=True, tag="heal"):
    target: Name
    amount: Count


class Place(GmCommand, frozen=True, kw_only=True, tag="place"):
    target: Name
    to: SquareName


class Remove(GmCommand, frozen=True, kw_only=True, tag="remove"):
    target: Name


class Set(GmCommand, frozen=True, kw_only=True, tag="set"):
    """Edits a creature. Files and requests give its keys beside `target`; the reader gathers them in `changes`."""

    target: Name
    status: Status | None = None
    actions: Count | None = None
    changes: dict[str, Any] = {}


class Add(GmCommand, frozen=True, kw_only=True, tag="add"):
    """Adds a creature, and with `others` several more in the same step."""

    id: Name
    creature: Sheet
    others: dict[Name, Sheet] = {}


class SetDetection(GmCommand, frozen=True, kw_only=True, tag="set_detection"):
    """Rules on one pair, or on `all` observers. What is left out stays, but a new `state` is pinned only if asked."""

    target: Name
    by: Name = "all"
    state: DetectionName | None = None
    pinned: bool | None = None
    cover: Grade | Literal["map"] | None = None
    concealed: bool | Literal["map"] | None = None


class SetCover(GmCommand, frozen=True, kw_only=True, tag="set_cover"):
    """Overrules the map for one pair, or for `all` observers. With neither value, the map counts again."""

    target: Name
    by: Name = "all"
    cover: Grade | None = None
    concealed: bool | None = None


class SetTurn(GmCommand, frozen=True, kw_only=True, tag="set_turn"):
    target: Name


class SetDoor(GmCommand, frozen=True, kw_only=True, tag="set_door"):
    id: Name
    open: bool | None = None
    locked: bool | None = None


class SetKarma(GmCommand, frozen=True, kw_only=True, tag="set_karma"):
    side: Name
    amount: Count


class EditScene(GmCommand, frozen=True, kw_only=True, tag="edit_scene"):
    """Replaces keys of the encounter, such as `map` or `house_rules`, in a running game, and what goes with that."""

    changes: dict[str, Any]
    places: dict[Name, SquareName] = {}
    """Where creatures stand on the changed map."""
    joining: dict[Name, Sheet] = {}
    edits: dict[Name, dict[str, Any]] = {}
    leaving: tuple[Name, ...] = ()
    new_map: bool = False
    """The map is another place, not an edit of the old one: the heroes have explored none of it."""


class MoveGroup(GmCommand, frozen=True, kw_only=True, tag="move_group"):
    """While exploring: the first of `ids` goes to a square and the others gather round it, each with one roll."""

    ids: Annotated[tuple[Name, ...], Meta(min_length=1)]
    to: SquareName
    sneak: bool = False


class StartFight(GmCommand, frozen=True, kw_only=True, tag="start_fight"):
    initiative: dict[Name, InitiativeCheck] = {}
    ready: bool | None = None


class EndFight(GmCommand, frozen=True, tag="end_fight"): ...


class Undo(GmCommand, frozen=True, tag="undo"):
    answer: bool = False
    """Only the last answer of a command that is still waiting, whose question is then asked again."""


class Redo(GmCommand, frozen=True, tag="redo"): ...


AnyCommand = (
    (Attack | Move | Sneak | Step | Sprint | Defend | LookAround | Coordinate | Follow | Work | Drink | Wield | Reload)
    | (Cast | Stand | DropProne | Extinguish | PressWound | Bandage | BreakIce | BreakFree)
    | (Hide | Conceal | Retrieve | Search | PointOut | Seek | TakeCover | Other | UseDoor)
    | (Speak | Face | Flee | Surrender | EndTurn | FreeCheck | Treat | Rest | NameScar | Reorder | Answer)
    | (OpportunityAttack | Give | Lift | Damage | Heal | Place | Remove | Set | Add | SetDetection | SetCover)
    | (SetTurn | SetDoor | SetKarma | EditScene | MoveGroup | StartFight | EndFight | Undo | Redo)
)
