"""The cautious player: defends, avoids opportunity attacks and looks after itself."""

from krallen.board import distance
from krallen.bots.lights import make_light
from krallen.bots.movement import approach, move_to_best, step_clear, walk
from krallen.bots.planning import friends_of, gap, provokes, turns_against
from krallen.bots.reckless import Reckless, any_shot, attack_first
from krallen.bots.tactics import Skill, Tactics
from krallen.engine.action import Plan
from krallen.engine.known import Known, Seen
from krallen.words import Text

_LIKELY = 0.6


class Careful(Reckless):
    id = "careful"
    name = Text("careful", "vorsichtig")
    explains = Text(
        "Defends, avoids opportunity attacks, heals in need and goes down in time.",
        "Verteidigt sich, meidet Gelegenheitsangriffe, heilt in der Not und geht rechtzeitig zu Boden.",
    )
    skill = Skill.CAREFUL
    repeats_attacks = False

    def act(self, known: Known, tactics: Tactics) -> Plan | None:
        return (
            self.give_aid(known, tactics)
            or (make_light(known) if known.me.sheet.light else None)
            or super().act(known, tactics)
        )

    def fight(self, known: Known, tactics: Tactics, foes: list[Seen]) -> Plan | None:
        me, attack = known.me, attack_safely(known, tactics, foes)
        if me.actions == 1 and me.spent and _defence_pays(known, tactics, foes, attack):
            return tactics.defend(known) or attack or close_in(known, tactics, foes)
        return attack or close_in(known, tactics, foes)


def _defence_pays(known: Known, tactics: Tactics, foes: list[Seen], attack: Plan | None) -> bool:
    """Returns whether enemies are likely to come for it in melee, and a defence is then better than its attack."""
    turns = turns_against(known, [foe for foe in foes if not _shoots(known, foe)])
    if turns < _LIKELY or attack is None or not attack.targets:
        return turns >= _LIKELY
    return turns * tactics.damage_prevented(known) > tactics.worth.of_attack(known, attack)


def _shoots(known: Known, foe: Seen) -> bool:
    """Returns whether an enemy has attacked in its latest turn, with nobody of the creature's side next to it."""
    return "attack" in foe.done and all(gap(one, foe) > 1 for one in known.allies() if one.fighting)


def attack_safely(known: Known, tactics: Tactics, foes: list[Seen]) -> Plan | None:
    """Returns an attack. Rather than shoot or draw a weapon next to an enemy, it steps back first."""
    me, planned = known.me, attack_first(known, tactics, foes)
    if planned is None or not provokes(known, planned):
        return planned
    if me.actions > 1 and (step := step_clear(known, tactics)):
        return step
    melee = tactics.in_hand[me.wielding].melee
    hurt = me.hp <= me.sheet.full_hp // 2
    return (tactics.attack(known, melee[0], foes[0]) if melee and hurt else None) or planned


def close_in(known: Known, tactics: Tactics, foes: list[Seen]) -> Plan | None:
    """Returns a move toward the enemies that avoids opportunity attacks, or else a shot or a defence."""
    planned = approach(known, tactics, foes)
    if planned is not None and planned.path and provokes(known, planned):
        planned = _without_provoking(known, tactics, foes[0], planned)
    return planned or any_shot(known, tactics, foes) or tactics.defend(known)


def _without_provoking(known: Known, tactics: Tactics, foe: Seen, move: Plan) -> Plan | None:
    """Returns the safe part of a move, or a Step nearer. Failing that it waits, if a friend holds the front."""
    me = known.me
    squares = (me.at, *move.path)
    path = move.path[: min(squares.index(square) for _, square in known.rules.provoked(known, move))]
    if path and (shorter := walk(known, tactics, path)):
        return shorter
    if step := move_to_best(known, tactics, lambda at: distance(at, me.size, foe.at, foe.size), stepping=True):
        return step
    return None if any(gap(friend, foe) <= 1 for friend in friends_of(known)) else move
