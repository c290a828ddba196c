"""The GM starts and ends a fight, brings a creature in, and gives the turn."""

from krallen.engine import initiative, turns
from krallen.engine.action import ruling
from krallen.engine.command import GmCommand
from krallen.engine.fight import Fight
from krallen.engine.initiative import StartFight
from krallen.engine.refusal import Refusal, impossible
from krallen.engine.sheet import CreatureId
from krallen.rules.rulings.creatures import named, named_or_away
from krallen.words import Text

_ALREADY_FIGHTING = Text("A fight is under way.", "Es läuft schon ein Kampf.")


class SetTurn(GmCommand, frozen=True, kw_only=True, tag="set_turn"):
    target: CreatureId


@ruling(SetTurn)
def set_turn(fight: Fight, command: SetTurn) -> None:
    """Gives a creature the turn. The turn that is taken away does not count as had, and its conditions do not run."""
    target = named(fight, command.target)
    if not fight.round or not target.in_play or target.left_out:
        raise impossible("Only one who is in a fight can have the turn.", "Am Zug sein kann nur, wer im Kampf ist.")
    turns.break_off_turn(fight)
    turns.begin_turn(fight, target)


@ruling(StartFight)
def start_fight(fight: Fight, command: StartFight) -> None:
    if fight.round:
        raise Refusal("in_fight", _ALREADY_FIGHTING)
    lurkers = [one for one in fight.creatures.values() if one.avoiding_notice]
    if command.avoid_notice is not None:
        lurkers = [named(fight, id) for id in command.avoid_notice]
    for creature in initiative.with_companions(fight, [named_or_away(fight, id).id for id in command.without]):
        creature.left_out = True
    initiative.start_fight(fight, command.initiative, command.ready, lurkers)
    fight.round = fight.round or 1


class Join(GmCommand, frozen=True, kw_only=True, tag="join"):
    target: CreatureId


@ruling(Join)
def join(fight: Fight, command: Join) -> None:
    target = named(fight, command.target)
    if not target.left_out or not target.in_play:
        raise impossible(
            "{who} is not waiting to join a fight.", "{who} wartet nicht darauf, mitzukämpfen.", who=target.name
        )
    initiative.bring_in(fight, [target.id])


class EndFight(GmCommand, frozen=True, tag="end_fight"): ...


@ruling(EndFight)
def end_fight(fight: Fight, command: EndFight) -> None:
    if not fight.round:
        raise impossible("No fight is under way.", "Es läuft kein Kampf.")
    initiative.end_fight(fight)
