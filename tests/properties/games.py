"""Games that Hypothesis plays. It draws a scene and a list of steps, so a failure shrinks to a short game.

Which commands there are depends on the state, so a step is a few bytes with which `Picks` chooses among them. A failing
test prints the encounter file and the commands of its game.
"""

import json

from hypothesis import HealthCheck, note, settings
from hypothesis import strategies as st
from msgspec import structs

from krallen.board import square_at, square_name
from krallen.engine.answers import Scripted
from krallen.engine.compiled_scene import CompiledScene
from krallen.engine.initiative import StartFight
from krallen.engine.setup import opening
from krallen.engine.steps import open_fight, perform
from krallen.files.reader import parse_encounter
from krallen.files.writer import as_written
from krallen.games.kuk.actions.attack import Attack
from krallen.games.kuk.actions.checks import FreeCheck
from krallen.games.kuk.actions.opportunity import OpportunityAttack
from krallen.games.kuk.actions.spells import Cast
from krallen.games.kuk.options import with_options
from krallen.games.kuk.planner import KukPlanner
from krallen.rules import offers, ruleset
from krallen.rules.abilities.aiming import UseAbility
from krallen.rules.actions.basic import EndTurn, Flee, Other, Speak, Surrender
from krallen.rules.actions.diversion import Divert
from krallen.rules.actions.facing import Face
from krallen.rules.actions.hiding import Hide, Sneak
from krallen.rules.actions.lantern import SetLight
from krallen.rules.actions.moving import Move
from krallen.rules.actions.resting import Rest
from krallen.rules.actions.ties import Reorder
from krallen.rules.paths import Walk
from krallen.rules.rulings.creatures import Damage, Give, Heal, Lift, Place
from krallen.rules.rulings.detection import SetCover, SetDetection
from krallen.rules.rulings.editing import Add, EditScene, Remove, Set
from krallen.rules.rulings.fights import EndFight, SetTurn
from krallen.rules.rulings.group import MoveGroup
from krallen.rules.rulings.patrols import Patrol
from krallen.rules.targeting import AnyAttack
from tests.properties.scenes import HEIGHT, STATES, WIDTH

SQUARES = [square_name(square_at(x, y)) for y in range(HEIGHT) for x in range(WIDTH)]
_BYTES_A_STEP = 32
_RARE = Flee | Surrender | FreeCheck | Speak | Face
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
    fight = open_fight(CompiledScene(encounter.without_script(), ruleset(encounter.rules)), encounter.seed, charting)
    start = opening(encounter.without_script())
    return fight if start is None else perform(fight, start, Scripted(start)).fight


def play(fight, command, seat=False):
    """The outcome of a command. It is noted, to be printed if the test fails."""
    note(json.dumps(as_written(command)) + " from a seat" * seat)
    return perform(fight, command, Scripted(command), seat)


def legal_command(pick, fight, seat=False, leave_out=(), favour=AnyAttack | Walk | UseAbility):
    """One that is offered to whoever has the turn. Half of the time it is of a favoured kind, if one is allowed."""
    me = fight.creatures[fight.turn or pick.one(list(fight.creatures))]
    known = fight.known_to(me, seat and me.hero)
    choices = [choice for choice in offers.choices(known) if not isinstance(choice.command, leave_out)]
    if pick.luck() > 0.1:
        choices = [choice for choice in choices if not isinstance(choice.command, _RARE)]
    favoured = [choice for choice in choices if isinstance(choice.command, favour)] if pick.luck() < 0.5 else []
    first = pick.number(0, 255)
    for choice in (*_starting_at(first, favoured), *_starting_at(first, choices)):
        aims = [None] if choice.aim is None else list(offers.legal_aims(known, choice))
        command = offers.aimed(choice, pick.one(aims)) if aims and choice.aim else choice.command
        if aims and offers.refusal_of(known, command) is None:
            varied = _varied(pick, fight, known, command) if fight.rules.id == "kuk" else command
            return command if offers.refusal_of(known, varied) else varied
    return None


def _starting_at(place, options):
    place %= len(options) or 1
    return options[place:] + options[:place]


def _varied(pick, fight, known, command):
    """A K&K command with some of its rarer fields set."""
    planner, changes = KukPlanner(known, "en"), {}
    coordination, karma = planner.dice_to_lend()
    lent = {"coordination": pick.number(0, coordination), "karma": pick.number(0, karma)}
    going_down = tuple(id for id in fight.creatures if pick.luck() < 0.2)
    if isinstance(command, UseAbility) and known.me.abilities.by_id[command.ability].written.extras:
        changes["spend"] = {"more": pick.number(0, 3)}
    if isinstance(command, Attack):
        options = planner.attack_options(command.weapon)
        changes["manoeuvres"] = tuple(pick.one(options.manoeuvres).id for _ in range(pick.number(0, 2)))
        changes["shove"] = pick.number(1, 3)
        if options.split and options.split > 1 and pick.luck() < 0.5:
            first = pick.number(1, options.split - 1)
            changes["split"], lent = (first, options.split - first), {}
    return with_options(structs.replace(command, **changes), go_down=going_down, **lent)


def declined(fight, command, *ids):
    """The command, with these creatures letting their opportunity attacks pass. Pathfinder has none."""
    return with_options(command, decline=ids) if fight.rules.id == "kuk" else command


def ruling(pick, fight):
    """Something that a GM might do, sensible or not. It may be refused."""
    one, other = (pick.one(list(fight.creatures)) for _ in range(2))
    square = pick.one(SQUARES)
    condition = pick.one(sorted(fight.compiled.conditions))
    newcomer = structs.replace(fight.creatures[one].sheet, at=None, objects={}, detection={}, initiative=None)
    attack = fight.rules.commands["attack"]
    forced = (
        Move(who=one, to=square),
        Sneak(who=one, path=(square,)),
        attack(who=one, target=other, **({"manoeuvres": ("shove",)} if attack is Attack else {})),
        attack(who=one, square=square),
        Cast(who=one, spell="frost", square=square),
        OpportunityAttack(who=one, target=other),
        Hide(who=one),
        Divert(who=one),
        SetLight(who=one),
        Other(who=one, unobtrusive="roll"),
        EndTurn(who=one),
        Rest(),
    )
    return pick.one(
        [
            Give(target=one, condition=condition, rounds=pick.one([1, 3, None, "fight"]), source=other),
            Lift(target=one, condition=pick.one([*fight.creatures[one].conditions, condition])),
            Damage(target=one, amount=pick.number(0, 9)),
            Heal(target=one, amount=3),
            Place(target=one, to=square, force=pick.luck() < 0.5),
            Remove(target=one) if len(fight.creatures) > 2 else Rest(),
            Add(id=f"new{pick.number(0, 2)}", creature=newcomer),
            Set(target=one, status=pick.one([None, "fighting", "down"]), changes={"hp": pick.number(0, 20)}),
            Set(target=one, changes=pick.one([{"side": "party"}, {"size": 2}, {"weapons": {}}, {"initiative": 3}])),
            SetDetection(target=one, state=pick.one(STATES), pinned=pick.luck() < 0.3),
            SetCover(target=one, by=other, cover=pick.one([None, 0, 3])),
            SetTurn(target=one),
            EditScene(changes=pick.one([{"map": "....\n....\n.~..\n...+"}, {"map": None, "walls": ""}])),
            MoveGroup(ids=(one, other), to=square, sneak=pick.luck() < 0.5),
            Reorder(ids=(one, other), roll_off=True),
            Set(target=one, changes={"light": pick.one([None, {"range": 1, "dim": 2}])}),
            Patrol(),
            EndFight(),
            StartFight(),
            structs.replace(pick.one(forced), force=True),
            structs.replace(pick.one(forced), force=True),
            pick.one(forced),
        ]
    )
