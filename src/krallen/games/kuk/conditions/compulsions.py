"""Conditions that decide what a creature does with its turn (K37, K38)."""

from msgspec import structs

from krallen.board import distance
from krallen.engine.action import AnyAction, Plan
from krallen.engine.command import Command
from krallen.engine.condition_changes import give, lift, refresh
from krallen.engine.conditions_in_effect import INCAPACITATED
from krallen.engine.creature import ACTIONS_A_TURN, ConditionState
from krallen.engine.events import Did, Phrase
from krallen.engine.known import Seen
from krallen.engine.refusal import forbid
from krallen.engine.rolling import roll, single_die
from krallen.games.kuk.checks import skill_check
from krallen.games.kuk.conditions.footing import Stand
from krallen.games.kuk.state import KukCondition, KukCreature, KukFight, KukKnown
from krallen.rules.actions.basic import EndTurn, Flee
from krallen.rules.actions.facing import Face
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
_ALWAYS_ALLOWED = EndTurn | Stand | Face


class Compulsion(KukCondition):
    """What confusion and panic share: a demand that leaves only some attacks and moves."""

    def demand(self, known: KukKnown) -> int:
        me = known.me
        left_to_player = me.hero and not known.house.compel_heroes
        return me.state_of(self.id).stage if known.my_turn and not left_to_player else FREE

    def compel(self, fight: KukFight, bearer: KukCreature, state: ConditionState, demand: int) -> None:
        state.stage = demand
        fight.tell(Did(bearer.id, Phrase(_DEMANDS[demand])))

    def check_action(self, known: KukKnown, action: AnyAction, command: Command) -> None:
        demand = self.demand(known)
        fitting = isinstance(command, Flee) if demand == AWAY else action.is_attack(known.me, command)
        if demand and not action.moves and not fitting and not isinstance(command, _ALWAYS_ALLOWED):
            forbid(command, "compelled", _DEMANDS[demand], who=known.me.name)

    def check_plan(self, known: KukKnown, plan: Plan) -> None:
        me, demand = known.me, self.demand(known)
        if not demand or plan.action.any_time:
            return
        others = _friends(known) if demand == AT_FRIENDS else known.enemies()
        gaps = {one: distance(me.at, me.size, one.at, one.size) for one in others}
        nearest = [one for one, gap in gaps.items() if gap == min(gaps.values())]
        obeys = all(target in (others if demand == AT_FRIENDS else nearest) for target in plan.targets)
        if plan.action.is_attack(me, plan.command):
            obeys &= bool(plan.targets)
        if plan.action.moves and nearest and known.board is not None:
            end, way = (me.at, *plan.path)[-1], -1 if demand == AWAY else 1
            obeys = any(way * (gaps[one] - distance(end, me.size, one.at, one.size)) > 0 for one in nearest)
        if not obeys:
            forbid(plan.command, "compelled", _DEMANDS[demand], who=me.name)


def _friends(known: KukKnown) -> list[Seen]:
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

    def at_turn_start(self, fight: KukFight, bearer: KukCreature, state: ConditionState) -> None:
        state.stage = FREE
        if bearer.incapacitated:
            return
        face = roll(fight, bearer, single_die("panic", 6)).result
        if face > 2:
            self.compel(fight, bearer, state, AT_ENEMIES if face > 4 else AWAY)
        else:
            lift(fight, bearer, self.id)
            give(fight, bearer, INCAPACITATED, structs.replace(state))
            bearer.state_of(INCAPACITATED).fresh = False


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

    def at_turn_start(self, fight: KukFight, bearer: KukCreature, state: ConditionState) -> None:
        state.stage = FREE
        if bearer.incapacitated:
            return
        rolled = roll(fight, bearer, skill_check(bearer, "confusion", "self_control", []))
        bearer.rolled_actions = min(ACTIONS_A_TURN, rolled.extras)
        refresh(fight, bearer)
        if rolled.fumbled and _friends(fight.known_to(bearer)):
            self.compel(fight, bearer, state, AT_FRIENDS)

    def demand(self, known: KukKnown) -> int:
        return FREE if known.me.state_of(Panic.id).stage or not _friends(known) else super().demand(known)
