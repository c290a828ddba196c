"""Conditions that decide what a creature does with its turn (K37, K38)."""

from typing import Any

from msgspec import structs

from krallen.board import distance
from krallen.engine import commands
from krallen.engine.action import Action, Plan
from krallen.engine.afflictions import INCAPACITATED, give, lift, refresh
from krallen.engine.condition import Condition
from krallen.engine.creature import ACTIONS_A_TURN, Affliction, Creature
from krallen.engine.events import Did, Phrase
from krallen.engine.fight import Fight
from krallen.engine.known import Known
from krallen.engine.refusal import forbid
from krallen.engine.rolling import roll, single_die
from krallen.rules.kuk.checks import skill_check
from krallen.words import Text

FREE, AT_FRIENDS, AT_ENEMIES, AWAY = range(4)
"""What this turn's roll demands; it is kept as the condition's stage."""

_DEMANDS = {
    AT_FRIENDS: Text(
        "{who} is so confused as to go for a friend.", "{who} geht vor Verwirrung auf die eigenen Leute los."
    ),
    AT_ENEMIES: Text("In panic, {who} goes for the nearest enemy.", "{who} geht in Panik auf den nächsten Gegner los."),
    AWAY: Text("In panic, {who} only wants to get away.", "{who} will in Panik nur noch weg."),
}
_ALWAYS_ALLOWED = commands.EndTurn | commands.Stand | commands.Face


class Compulsion(Condition):
    """What confusion and panic share: a demand that leaves only some attacks and moves."""

    def demand(self, known: Known) -> int:
        me = known.me
        left_to_player = me.hero and not known.fight.house.compel_heroes
        return me.conditions[self.id].stage if known.my_turn and not left_to_player else FREE

    def compel(self, fight: Fight, bearer: Creature, affliction: Affliction, demand: int) -> None:
        affliction.stage = demand
        fight.tell(Did(bearer.id, Phrase(_DEMANDS[demand])))

    def bars(self, known: Known, action: Action[Any], command: commands.Command) -> None:
        demand = self.demand(known)
        fitting = commands.Flee if demand == AWAY else commands.Attack
        if demand and not action.moves and not isinstance(command, _ALWAYS_ALLOWED | fitting):
            forbid(command, "compelled", _DEMANDS[demand], who=known.me.name)

    def vets(self, known: Known, plan: Plan[Any]) -> None:
        me, demand = known.me, self.demand(known)
        if not demand or plan.action.any_time:
            return
        others = _friends(known) if demand == AT_FRIENDS else known.enemies()
        gaps = {one: distance(me.at, me.size, one.at, one.size) for one in others}
        nearest = [one for one, gap in gaps.items() if gap == min(gaps.values())]
        obeys = all(target in (others if demand == AT_FRIENDS else nearest) for target in plan.targets)
        if plan.action.moves and nearest and known.board is not None:
            end, way = (me.at, *plan.path)[-1], -1 if demand == AWAY else 1
            obeys = any(way * (gaps[one] - distance(end, me.size, one.at, one.size)) > 0 for one in nearest)
        if not obeys:
            forbid(plan.command, "compelled", _DEMANDS[demand], who=me.name)


def _friends(known: Known) -> list[Creature]:
    return [one for one in known.others() if one.side == known.me.side]


class Panic(Compulsion):
    id = "panic"
    name = Text("Panic", "Panik")
    explains = Text(
        "A d6 begins each turn: on 5 or 6 attack the nearest enemy, on 3 or 4 run, on 1 or 2 cower for the rest of it.",
        "Jeder Zug beginnt mit einem W6: bei 5 oder 6 den nächsten Gegner angreifen, bei 3 oder 4 weglaufen, "
        "bei 1 oder 2 für die restliche Dauer zusammenkauern.",
    )
    mark = "❗"
    priority = -2

    def at_turn_start(self, fight: Fight, bearer: Creature, affliction: Affliction) -> None:
        affliction.stage = FREE
        if bearer.incapacitated:
            return
        face = roll(fight, bearer, single_die("panic", 6)).result
        if face > 2:
            self.compel(fight, bearer, affliction, AT_ENEMIES if face > 4 else AWAY)
        else:
            lift(fight, bearer, self.id)
            give(fight, bearer, INCAPACITATED, structs.replace(affliction))
            bearer.conditions[INCAPACITATED].fresh = False


class Confused(Compulsion):
    id = "confused"
    name = Text("Confused", "Verwirrt")
    explains = Text(
        "Self-control begins each turn: one action for each success, three at most. A fumble turns it on its friends.",
        "Jeder Zug beginnt mit Selbstbeherrschung: eine Aktion je Erfolg, höchstens drei. "
        "Bei einem Patzer geht es auf die eigenen Leute los.",
    )
    mark = "❓"
    priority = -1

    def at_turn_start(self, fight: Fight, bearer: Creature, affliction: Affliction) -> None:
        affliction.stage = FREE
        if bearer.incapacitated:
            return
        rolled = roll(fight, bearer, skill_check(bearer, "confusion", "self_control", []))
        bearer.rolled_actions = min(ACTIONS_A_TURN, rolled.extras)
        refresh(fight, bearer)
        if rolled.fumbled and _friends(Known(fight, bearer)):
            self.compel(fight, bearer, affliction, AT_FRIENDS)

    def demand(self, known: Known) -> int:
        panic = known.me.conditions.get(Panic.id)
        return FREE if (panic and panic.stage) or not _friends(known) else super().demand(known)
