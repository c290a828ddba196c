"""Games that Hypothesis plays. It draws a scene and a list of steps, so a failure shrinks to a short game.

Which commands there are depends on the state, so a step is a few bytes with which `Picks` chooses among them. A failing
test prints the encounter file and the commands of its game.
"""

import json

from hypothesis import HealthCheck, note, settings
from hypothesis import strategies as st
from msgspec import structs

from krallen.board import square_at, square_name
from krallen.engine import commands
from krallen.engine.answers import Scripted
from krallen.engine.known import Known
from krallen.engine.setting import Setting
from krallen.engine.setup import opening
from krallen.engine.steps import open_fight, perform
from krallen.files.reader import parse_encounter
from krallen.files.writer import as_written
from krallen.rules import offers, ruleset
from krallen.views.offers import attack_options, dice_to_lend
from tests.properties.scenes import HEIGHT, STATES, WIDTH

SQUARES = [square_name(square_at(x, y)) for y in range(HEIGHT) for x in range(WIDTH)]
_BYTES_A_STEP = 32
_RARE = commands.Flee | commands.Surrender | commands.FreeCheck | commands.Speak | commands.Face
"""These need no action, so they would fill or end every game."""


def games(count):
    """Settings for this many games by default, and for as many more as the profile has more examples."""
    return settings(max_examples=count * settings().max_examples // 100, suppress_health_check=list(HealthCheck))


class Picks:
    """The decisions of one step, a byte each. Zeros, to which they shrink, take the first of everything."""

    def __init__(self, drawn):
        self._left = iter(drawn)

    def number(self, low, high):
        return low + next(self._left, 0) % (high - low + 1)

    def one(self, options):
        return options[self.number(0, len(options) - 1)]

    def luck(self):
        """From 1 down to almost 0, so that what is rare does not happen in a shrunken game."""
        return 1 - self.number(0, 255) / 256


def steps(most):
    """Lists of `Picks`. The length is drawn first, since Hypothesis would otherwise keep them far too short."""
    step = st.binary(min_size=_BYTES_A_STEP, max_size=_BYTES_A_STEP).map(Picks)
    length = st.lists(st.sampled_from(range(1, most + 1)), min_size=2, max_size=2).map(max)
    return length.flatmap(lambda count: st.lists(step, min_size=count, max_size=count))


def begin(file, charting=True):
    """The fight of a file, with round 1 begun."""
    note(json.dumps(file))
    encounter = parse_encounter(json.dumps(file), "random.json")
    fight = open_fight(Setting(encounter.scene, ruleset(encounter.rules)), encounter.seed, charting)
    start = opening(encounter.scene)
    return fight if start is None else perform(fight, start, Scripted(start)).fight


def play(fight, command, seat=False):
    """The outcome of a command. It is noted, to be printed if the test fails."""
    note(json.dumps(as_written(command)) + " from a seat" * seat)
    return perform(fight, command, Scripted(command), seat)


def legal_command(pick, fight, seat=False, leave_out=(), favour=commands.Attack | commands.Walk):
    """One that is offered to whoever has the turn. Half of the time it is of a favoured kind, if one is allowed."""
    me = fight.creatures[fight.turn or pick.one(list(fight.creatures))]
    known = Known(fight, me, seat and me.hero)
    choices = [choice for choice in offers.choices(known) if not isinstance(choice.command, leave_out)]
    if pick.luck() > 0.1:
        choices = [choice for choice in choices if not isinstance(choice.command, _RARE)]
    favoured = [choice for choice in choices if isinstance(choice.command, favour)] if pick.luck() < 0.5 else []
    first = pick.number(0, 255)
    for choice in (*_starting_at(first, favoured), *_starting_at(first, choices)):
        aims = [None] if choice.aim is None else list(offers.legal_aims(known, choice))
        command = offers.aimed(choice, pick.one(aims)) if aims and choice.aim else choice.command
        if aims and offers.refusal_of(known, command) is None:
            varied = _with_options(pick, known, command)
            return command if offers.refusal_of(known, varied) else varied
    return None


def _starting_at(place, options):
    place %= len(options) or 1
    return options[place:] + options[:place]


def _with_options(pick, known, command):
    coordination, karma = dice_to_lend(known)
    changes = {"coordination": pick.number(0, coordination), "karma": pick.number(0, karma)}
    changes["go_down"] = tuple(id for id in known.fight.creatures if pick.luck() < 0.2)
    if isinstance(command, commands.Attack) and known.fight.scene.rules == "kuk":
        options = attack_options(known, command.weapon, "en")
        changes["manoeuvres"] = tuple(pick.one(options.manoeuvres).id for _ in range(pick.number(0, 2)))
        changes["shove"] = pick.number(1, 3)
        if options.split and options.split > 1 and pick.luck() < 0.5:
            first = pick.number(1, options.split - 1)
            changes |= {"split": (first, options.split - first), "coordination": 0, "karma": 0}
    return structs.replace(command, **changes)


def ruling(pick, fight):
    """Something that a GM might do, sensible or not. It may be refused."""
    one, other = (pick.one(list(fight.creatures)) for _ in range(2))
    square = pick.one(SQUARES)
    condition = pick.one(sorted(fight.setting.conditions))
    newcomer = structs.replace(fight.creatures[one].sheet, at=None, objects={}, detection={}, initiative=None)
    forced = (
        commands.Move(who=one, to=square),
        commands.Sneak(who=one, path=(square,)),
        commands.Attack(who=one, target=other, manoeuvres=("shove",) * (fight.scene.rules == "kuk")),
        commands.Attack(who=one, square=square),
        commands.Cast(who=one, spell="frost", square=square),
        commands.OpportunityAttack(who=one, target=other),
        commands.Hide(who=one),
        commands.Other(who=one, unobtrusive="roll"),
        commands.EndTurn(who=one),
        commands.Rest(),
    )
    return pick.one(
        [
            commands.Give(target=one, condition=condition, rounds=pick.one([1, 3, None, "fight"]), source=other),
            commands.Lift(target=one, condition=pick.one([*fight.creatures[one].conditions, condition])),
            commands.Damage(target=one, amount=pick.number(0, 9)),
            commands.Heal(target=one, amount=3),
            commands.Place(target=one, to=square, force=pick.luck() < 0.5),
            commands.Remove(target=one) if len(fight.creatures) > 2 else commands.Rest(),
            commands.Add(id=f"new{pick.number(0, 2)}", creature=newcomer),
            commands.Set(target=one, status=pick.one([None, "fighting", "down"]), changes={"hp": pick.number(0, 20)}),
            commands.Set(
                target=one, changes=pick.one([{"side": "party"}, {"size": 2}, {"weapons": {}}, {"initiative": 3}])
            ),
            commands.SetDetection(target=one, state=pick.one(STATES), pinned=pick.luck() < 0.3),
            commands.SetCover(target=one, by=other, cover=pick.one([None, 0, 3])),
            commands.SetTurn(target=one),
            commands.EditScene(changes=pick.one([{"map": "....\n....\n.~..\n...+"}, {"map": None, "walls": ""}])),
            commands.MoveGroup(ids=(one, other), to=square, sneak=pick.luck() < 0.5),
            commands.Reorder(ids=(one, other), roll_off=True),
            commands.EndFight(),
            commands.StartFight(),
            structs.replace(pick.one(forced), force=True),
            structs.replace(pick.one(forced), force=True),
            pick.one(forced),
        ]
    )
