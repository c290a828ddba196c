"""The beginner, on whom the other bots build: go for the nearest foe and attack."""

from krallen.board import distance
from krallen.bots.abilities import remedy
from krallen.bots.movement import approach, move_to_best
from krallen.bots.planning import attempt, foes_of, gap
from krallen.bots.positions import fair_shot
from krallen.bots.searching import search
from krallen.bots.tactics import Compelled, Skill, Tactics
from krallen.engine.action import Plan
from krallen.engine.known import Known, Seen
from krallen.engine.referee import plan
from krallen.engine.terms import FIGHTING
from krallen.rules.actions.basic import Flee
from krallen.rules.registry import game_object
from krallen.words import Text


class Reckless:
    """A bot serves one version of a scene. It remembers nothing of a fight, so equal knowledge gives equal commands.

    A method that returns a plan returns None if it finds nothing to do.
    """

    id = "reckless"
    name = Text("reckless", "ungestüm")
    explains = Text(
        "Plays like a beginner: goes for the nearest foe and attacks.",
        "Spielt wie am ersten Abend: auf den nächsten Gegner los und angreifen.",
    )
    skill = Skill.RECKLESS
    repeats_attacks = True
    """It attacks the same target again without looking round first."""

    def __init__(self) -> None:
        self._tactics: dict[str, Tactics] = {}

    def tactics(self, known: Known) -> Tactics:
        """Returns how this creature plays its game."""
        if known.me.id not in self._tactics:
            self._tactics[known.me.id] = game_object(known.rules, "bots", Tactics)(known, self.skill)
        return self._tactics[known.me.id]

    def decide(self, known: Known, last: Plan | None = None) -> Plan:
        """Returns the next thing to do in the creature's turn, or else to end it. `last` is what it has just done."""
        me = known.me
        tactics = self._tactics.get(me.id) or self.tactics(known)
        if me.spent < me.actions_a_turn:
            if last and last.targets and self.repeats_attacks and (planned := _once_more(known, last)):
                return planned
            planned = self._cope(known, tactics) if me.conditions or me.incapacitated else self.act(known, tactics)
            if planned is not None:
                return planned
        return plan(known, tactics.end_turn)

    def act(self, known: Known, tactics: Tactics) -> Plan | None:
        """Returns what it does when it is free to choose."""
        foes = foes_of(known)
        return self.fight(known, tactics, foes) if foes else search(known, tactics)

    def give_aid(self, known: Known, tactics: Tactics) -> Plan | None:
        """Returns what it does for itself or a friend in need. A beginner thinks of that only after the fight."""
        return (remedy(known, tactics) if tactics.remedies else None) or tactics.first_aid(known)

    def tend(self, known: Known) -> Plan:
        """Returns the next thing to do in a turn after the fight is decided."""
        tactics = self.tactics(known)
        planned = (tactics.recover(known) or self.give_aid(known, tactics)) if known.me.actions else None
        return planned or plan(known, tactics.end_turn)

    def fight(self, known: Known, tactics: Tactics, foes: list[Seen]) -> Plan | None:
        """Returns what it does about these enemies, which come nearest first."""
        return attack_first(known, tactics, foes) or approach(known, tactics, foes) or any_shot(known, tactics, foes)

    def _cope(self, known: Known, tactics: Tactics) -> Plan | None:
        """Deals with its conditions, and obeys them, before it acts."""
        planned = tactics.recover(known)
        if planned or known.me.incapacitated:
            return planned
        compelled = tactics.compulsion(known)
        return self.act(known, tactics) if compelled is None else _obey(known, tactics, compelled)


def attack_first(known: Known, tactics: Tactics, foes: list[Seen]) -> Plan | None:
    """Returns an attack from where it stands, on the first of these that it can fairly hit."""
    me, board = known.me, known.board
    hand = tactics.in_hand[me.wielding]
    if board is None and hand.ranged and (not hand.melee or hand.ranged[0].worth > hand.melee[0].worth):
        return tactics.attack(known, hand.ranged[0], foes[0])
    for foe in foes:
        away = distance(me.at, me.size, foe.at, foe.size)
        if away > hand.reach:
            break
        if (
            hand.better_melee
            and (board is None or board.touches(me.at, me.size, foe.at, foe.size))
            and (planned := tactics.draw(known, hand.better_melee))
        ):
            return planned
        for weapon in hand.melee:
            if away <= weapon.reach and (planned := tactics.attack(known, weapon, foe)):
                return planned
    for weapon in hand.ranged:
        for foe in foes:
            if fair_shot(known, weapon, foe) and (planned := tactics.attack(known, weapon, foe)):
                return planned
    return None


def any_shot(known: Known, tactics: Tactics, foes: list[Seen]) -> Plan | None:
    """Returns a shot however poor, or the drawing of a ranged weapon, for one who can get no nearer."""
    me, weapon = known.me, tactics.best_ranged
    if weapon is None:
        return None
    if weapon.id not in me.wielding:
        beside = known.board is None or known.board.touches(me.at, me.size, foes[0].at, foes[0].size)
        worth_it = not beside and any(fair_shot(known, weapon, foe) for foe in foes)
        return tactics.draw(known, weapon) if worth_it else None
    return next(filter(None, (tactics.attack(known, weapon, foe) for foe in foes)), None)


def _obey(known: Known, tactics: Tactics, compelled: Compelled) -> Plan | None:
    me = known.me
    others = sorted(compelled.others, key=lambda other: gap(me, other))
    if not others:
        return None
    if not compelled.flees:
        return attack_first(known, tactics, others) or approach(known, tactics, others[:1])
    away = move_to_best(known, tactics, lambda at: -min(distance(at, me.size, one.at, one.size) for one in others))
    return away or (attempt(known, Flee(who=me.id)) if known.board and not me.hero else None)


def _once_more(known: Known, attack: Plan) -> Plan | None:
    standing = attack.targets[0].status == FIGHTING and not known.me.conditions
    return attempt(known, attack.command) if standing else None
