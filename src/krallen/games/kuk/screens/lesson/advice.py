"""Which tip fits the game as it stands. It goes by the game and not by a script, so no click can lead it astray."""

from collections.abc import Collection
from typing import NamedTuple

from krallen.board import column, parse_square, row, square_name
from krallen.engine.command import Command
from krallen.engine.events import Attacked, Moved, Rolled
from krallen.games.kuk.actions.attack import Attack
from krallen.games.kuk.actions.tactics import Defend
from krallen.games.kuk.screens.lesson import tips
from krallen.games.kuk.screens.lesson.scene import FOE, HERO, POND
from krallen.games.kuk.screens.lesson.tips import Tip, Topic
from krallen.games.kuk.state import KukCreature
from krallen.rules.actions.moving import Move
from krallen.table import Table
from krallen.views import GM
from krallen.views.offers import Offer, Reach, offers_for, reach_of


class Advice(NamedTuple):
    """A tip, with the square that it points at and what fills its other gaps."""

    tip: Tip
    square: str | None = None
    gaps: dict[str, object] = {}


def advice_for(table: Table, learned: Collection[str]) -> Advice:
    fight = table.fight(GM)
    if question := table.question(GM):
        return Advice(tips.OPPORTUNITY if question.kind == "opportunity" and question.who == HERO else tips.QUESTION)
    if not fight.round or HERO not in fight.creatures or FOE not in fight.creatures:
        return Advice(tips.ONWARDS)
    if Topic.WELCOME not in learned:
        return Advice(tips.WELCOME)
    if Topic.DICE not in learned and (roll := _latest_attack_roll(table)):
        numbers: dict[str, object] = {"dice": roll.check.dice, "successes": roll.result}
        return Advice(tips.MISS if roll.extras < 0 else tips.HIT, gaps=numbers | {"difficulty": roll.check.difficulty})
    if Topic.CONDITION not in learned and (effect := next(iter(fight.creatures[FOE].in_effect.values()), None)):
        return Advice(tips.CONDITION, gaps={"condition": effect.name})
    if Topic.CONDITION in learned and Topic.UNDO not in learned and table.can_undo:
        return Advice(tips.UNDO)
    if fight.winner or fight.turn is None:
        return Advice(tips.END_FIGHT)
    advice = _for_the_hero(table, learned) if fight.turn == HERO else _for_the_foe(table, learned)
    return advice or Advice(tips.END_TURN)


def followed(tip: Tip, table: Table) -> bool:
    """Returns whether the last step did what the tip asks. Any step settles a tip that is only to be read."""
    fight, events = table.fight(GM), table.last_report(GM).events
    match tip.topic:
        case Topic.MOVE:
            return any(isinstance(event, Moved) for event in events)
        case Topic.ATTACK | Topic.REPEAT:
            attacked = any(isinstance(one, Attacked) and one.who == HERO and not one.opportunity for one in events)
            return attacked and not table.can_redo
        case Topic.END_TURN:
            return fight.turn != HERO
        case Topic.DEFEND:
            return any(isinstance(one, KukCreature) and one.defending for one in fight.creatures.values())
        case Topic.RUN | Topic.OPPORTUNITY:
            return (table.question(GM) is not None) == (tip.topic is Topic.RUN)
        case Topic.UNDO:
            return table.can_redo
        case Topic.SURRENDER:
            return fight.winner is not None
        case Topic.END_FIGHT:
            return not fight.round
    return tip.to_read


def _for_the_hero(table: Table, learned: Collection[str]) -> Advice | None:
    if Topic.REPEAT in learned and Topic.OPPORTUNITY in learned:
        return None
    creatures = table.fight(GM).creatures
    if FOE not in _reach(table, HERO, Attack).aims:
        # Whoever wades is hampered, and could never attack twice.
        board = table.fight(GM).board
        squares, water = _reach(table, HERO, Move).aims, board.water if board else ()
        dry = [square for square in squares if parse_square(square) not in water]
        return _walk(tips.MOVE, dry or squares, square_name(creatures[FOE].at))
    if Topic.REPEAT in learned:
        return None
    return Advice(tips.REPEAT if creatures[HERO].done.get("attack") else tips.ATTACK)


def _for_the_foe(table: Table, learned: Collection[str]) -> Advice | None:
    if table.fight(GM).turn != FOE:
        return None
    if Topic.DEFEND not in learned:
        return Advice(tips.DEFEND) if _allowed(table, FOE, Defend) else None
    ways = _reach(table, FOE, Move)
    if Topic.OPPORTUNITY not in learned:
        return _walk(tips.RUN, ways.risky, POND)
    if Topic.CONDITION not in learned:
        return _walk(tips.WADE, ways.aims, POND)
    return Advice(tips.SURRENDER) if Topic.REPEAT in learned else None


def _latest_attack_roll(table: Table) -> Rolled | None:
    rolls = (event for event in table.last_report(GM).events if isinstance(event, Rolled))
    return next((roll for roll in rolls if roll.check.purpose == "attack"), None)


def _allowed(table: Table, who: str, kind: type[Command]) -> Offer | None:
    offers = offers_for(table.known(GM, who), "en")
    return next((one for one in offers if isinstance(one.choice.command, kind) and not one.refused), None)


def _reach(table: Table, who: str, kind: type[Command]) -> Reach:
    offer = _allowed(table, who, kind)
    return Reach((), (), ()) if offer is None else reach_of(table.known(GM, who), offer.choice)


def _walk(tip: Tip, squares: Collection[str], goal: str) -> Advice | None:
    """Returns the tip, pointing at whichever of these squares looks nearest to the goal."""

    def gap(square: str) -> int:
        here, there = parse_square(square) or 0, parse_square(goal) or 0
        return (column(here) - column(there)) ** 2 + (row(here) - row(there)) ** 2

    return Advice(tip, min(squares, key=gap)) if squares else None
