"""What bots need to know of a game. The defaults move, and attack with what the game offers."""

from collections.abc import Iterable
from enum import IntEnum
from typing import Any, Generic, NamedTuple

from typing_extensions import TypeVar

from krallen.board import FEET_A_SQUARE, distance
from krallen.board.memo import Memo
from krallen.bots.ability_worth import Appraisal, is_hostile
from krallen.bots.planning import attempt, foes_of
from krallen.bots.repertoire import Usable, can_judge, own_abilities, usable
from krallen.bots.worth import Worth
from krallen.engine.action import Plan
from krallen.engine.answers import Decision, Question
from krallen.engine.command import Command
from krallen.engine.known import Known, Seen
from krallen.engine.sheet import Pace
from krallen.engine.terms import FIGHTING
from krallen.rules.abilities.questions import BUY_EXTRA
from krallen.rules.abilities.use import Use
from krallen.rules.actions.basic import EndTurn
from krallen.rules.actions.drinking import Drink
from krallen.rules.offers import aimed, choices
from krallen.rules.targeting import AnyAttack

K = TypeVar("K", bound=Known, default=Any)

UNARMED = "unarmed"

Option = tuple[float, Command]
"""Something to do, with its expected worth for each action that it takes, in points of damage."""


class Skill(IntEnum):
    """How well a bot plays."""

    RECKLESS = 0
    CAREFUL = 1
    TACTICIAN = 2


class RatedWeapon(NamedTuple):
    """`reach` is in squares; for a ranged weapon, it is as far as a shot is worth trying."""

    id: str
    worth: float
    ranged: bool
    reach: int


class InHand(NamedTuple):
    """The weapons that can be used without drawing anything, best first."""

    melee: tuple[RatedWeapon, ...]
    ranged: tuple[RatedWeapon, ...]
    reach: int
    """Of the longest melee weapon."""
    better_melee: RatedWeapon | None
    """A weapon to draw when an enemy is next to it."""


class Compelled(NamedTuple):
    """What a condition makes a creature do: attack the nearest of `others`, or flee from them all."""

    others: list[Seen]
    flees: bool


class Tactics(Generic[K]):
    """How one creature plays its game. A game's module `bots` names its own subclass `BOTS`.

    It serves all fights of one scene, so it may remember only what follows from the sheet. A method that returns a
    plan returns None if there is nothing to do, or if the rules refuse it.
    """

    worth: Worth = Worth()

    def __init__(self, known: K, skill: Skill) -> None:
        self.skill = skill
        self.weapons = sorted(self.rate_weapons(known), key=lambda weapon: -weapon.worth)
        self.best_ranged = next((weapon for weapon in self.weapons if weapon.ranged), None)
        self.in_hand: Memo[tuple[str, ...], InHand] = Memo(self._in_hand)
        """By the creature's `wielding`."""
        self.pace = self.choose_pace(known)
        self.walker = known.rules.walker(known.me, self.pace)
        self.end_turn = EndTurn(who=known.me.id)
        self.usables = [one for one in self.list_usables(known) if can_judge(known, self.worth, one.ability)]
        self.remedies = [one for one in self.usables if one.is_remedy]
        self.is_hostile = {one.ability: is_hostile(known, self.worth, one.ability.written) for one in self.usables}

    def _in_hand(self, wielding: tuple[str, ...]) -> InHand:
        held = [weapon for weapon in self.weapons if weapon.id in wielding or weapon.id == UNARMED]
        melee = tuple(weapon for weapon in held if not weapon.ranged)
        best = next((weapon for weapon in self.weapons if not weapon.ranged), None)
        unarmed = best is not None and (not melee or (melee[0].id == UNARMED and best.worth > melee[0].worth))
        ranged = tuple(weapon for weapon in held if weapon.ranged)
        return InHand(melee, ranged, max((weapon.reach for weapon in melee), default=0), best if unarmed else None)

    # What every bot asks

    def rate_weapons(self, known: K) -> Iterable[RatedWeapon]:
        """Yields all that it can attack with, `UNARMED` included."""
        unit = FEET_A_SQUARE if known.rules.walker(known.me).in_feet else 1
        for id, weapon in known.me.sheet.weapons.items():
            yield RatedWeapon(id, 1, weapon.range is not None, weapon.range // unit if weapon.range else weapon.reach)
        yield RatedWeapon(UNARMED, 0, False, 1)

    def list_usables(self, known: K) -> Iterable[Usable]:
        """Yields its potions and the abilities that it uses by a command. A game adds its own, such as spells."""
        yield from (usable(known, one) for one in own_abilities(known) if one.written.when == "use")
        for id, potion in known.potions.items():
            yield Usable(potion, Drink(who=known.me.id, potion=id), "target", is_potion=True)

    def choose_pace(self, known: K) -> Pace | None:
        """Returns how it moves. None is its usual way."""
        return None

    def attack(self, known: K, weapon: RatedWeapon, target: Seen) -> Plan | None:
        """Returns a plain attack, or whatever must come before it, such as reloading."""
        for choice in choices(known):
            command = choice.command
            fits = not isinstance(command, AnyAttack) or command.weapon in (None, weapon.id)
            planned = attempt(known, aimed(choice, target.id)) if choice.aim == "target" and fits else None
            if planned and planned.cost and (planned.targets or planned.action.group == "attack"):
                return planned
        return None

    def draw(self, known: K, weapon: RatedWeapon) -> Plan | None:
        """Returns the plan to take a weapon in hand."""
        return None

    def look_for_enemies(self, known: K, square: str | None) -> Plan | None:
        """Returns a search for what hides, around a square if the game lets it choose."""
        return None

    def recover(self, known: K) -> Plan | None:
        """Returns what it does about its conditions before anything else, such as standing up."""
        return None

    def compulsion(self, known: K) -> Compelled | None:
        """Returns what its conditions demand of this turn."""
        return None

    def answer(self, known: K, decision: Decision[Any], question: Question) -> object:
        """Returns its answer to a decision in the middle of a command."""
        if decision is BUY_EXTRA and self.skill is Skill.TACTICIAN:
            ability, foes = known.me.abilities.by_id[question.about], foes_of(known)
            target = foes[0] if foes and ability.written.target not in ("self", "ally") else known.me
            return Appraisal(known, self.worth, Use.of(ability, known.me)).to_buy(target)
        return decision.by_default

    # What a careful bot also asks

    def first_aid(self, known: K) -> Plan | None:
        """Returns what it does for itself or a friend instead of fighting, other than by an ability."""
        return None

    def defend(self, known: K) -> Plan | None:
        """Returns an action that protects it until its next turn, if that would help."""
        return None

    def damage_prevented(self, known: K) -> float:
        """Returns what `defend` saves it from one turn of an enemy's melee attacks."""
        return 0

    # What the tactician also asks

    def prepare_weapon(self, known: K, nearest: Seen) -> Plan | None:
        """Returns what makes its best weapon ready for the nearest enemy."""
        return None

    def best_attack(self, known: K, weapon: RatedWeapon, plain: Plan) -> Option:
        """Returns the best variant of a plain attack."""
        return self.worth.of_attack(known, plain), plain.command

    def take_position(self, known: K, foes: list[Seen]) -> Plan | None:
        """Returns a move to where its melee attacks do more, such as a flank."""
        return None

    def last_actions(self, known: K, foes: list[Seen], engaged: bool) -> Iterable[Option]:
        """Yields what else than a defence or hiding its turn could end with. It is `engaged` if it could attack."""
        return ()

    def instead_of_hiding(self, known: K) -> Command | None:
        """Returns what it does behind cover if it is hiding already, or cannot hide."""
        return None

    def boosted(self, known: K, command: Command) -> Command:
        """Returns the chosen command with whatever its side can add to it."""
        return command

    def by_priority(self, known: K, foes: list[Seen]) -> list[Seen]:
        """Returns foes in the order that all friends share: the most surrounded first, then the exposed."""
        if len(foes) < 2:
            return foes
        friends = [(one.at, one.size) for one in known.allies() if one.status == FIGHTING]

        def priority(foe: Seen) -> tuple[bool, int, bool, str]:
            beside = [at for at, size in friends if distance(at, size, foe.at, foe.size) <= 1]
            return foe.incapacitated, -len(beside), not self.is_exposed(foe), foe.id

        return sorted(foes, key=priority)

    def is_exposed(self, foe: Seen) -> bool:
        """Returns whether an enemy is visibly easier to attack than others."""
        return False
