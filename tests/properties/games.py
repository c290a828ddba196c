"""Random games: scenes, and commands to play in them."""

import json
from random import Random

from hypothesis import HealthCheck, Phase, given, settings, strategies
from msgspec import structs

from krallen.board import square_at, square_name
from krallen.engine import commands
from krallen.engine.answers import Scripted
from krallen.engine.encounter import Encounter
from krallen.engine.known import Known
from krallen.engine.setting import Setting
from krallen.engine.setup import opening
from krallen.engine.steps import open_fight, perform
from krallen.files.reader import parse_encounter
from krallen.rules import offers, ruleset
from krallen.views.offers import attack_options, dice_to_lend

WIDTH, HEIGHT = 9, 7
STATES = ["observed", "hidden", "undetected", "unnoticed"]


def for_random_games(count):
    """Runs a test with `rng` for this many seeds, the same ones every time."""

    def decorate(test):
        chosen = settings(
            max_examples=count,
            phases=[Phase.generate],
            derandomize=True,
            deadline=None,
            database=None,
            suppress_health_check=list(HealthCheck),
        )
        return chosen(given(rng=strategies.integers(0, 2**32).map(Random))(test))

    return decorate


def random_file(rng, rules="kuk", mapless=False):
    rows = [rng.choices(".#2314~:*^+/", [44, 3, 2, 1, 1, 1, 2, 4, 4, 2, 1, 1], k=WIDTH) for _ in range(HEIGHT)]
    ids = [f"c{number}" for number in range(rng.randint(2, 6))]
    corners = rng.sample([(x, y) for x in range(0, WIDTH - 1, 2) for y in range(0, HEIGHT - 1, 2)], len(ids))
    creatures = {}
    for number, (id, (x, y)) in enumerate(zip(ids, corners, strict=True)):
        side = ("party", "foes")[number] if number < 2 else rng.choice(["party", "foes", "foes", "neutral"])
        sheet = {"side": side, "player": side == "party", "hp": rng.randint(3, 14), "size": rng.choice([1, 1, 1, 2])}
        sheet |= _kuk_sheet(rng) if rules == "kuk" else _pf2e_sheet(rng)
        sheet["conditions"] = {
            name: {"rounds": rng.choice([1, 2, 4, None, "fight"]), "source": rng.choice(ids)}
            for name in rng.sample(sorted(ruleset(rules).conditions), rng.choice([0, 0, 1, 2, 3]))
        }
        sheet["objects"] = {f"key{number}": {}}
        sheet["senses"] = rng.choice([[], [], ["darkvision"], ["low_light"], [{"name": "nose", "range": 2}]])
        if rng.random() < 0.3:
            sheet["detection"] = {"all": rng.choice(STATES)}
        if rules == "kuk" and side == "party" and number and rng.random() < 0.4:
            sheet |= {"player": False, "companion_of": ids[0]}
        if not mapless:
            sheet["at"] = square_name(square_at(x, y))
            for across in range(sheet["size"]):
                for down in range(sheet["size"]):
                    rows[y + down][x + across] = rng.choice("...:")
        creatures[id] = sheet
    file = {
        "format": 1,
        "rules": rules,
        "seed": rng.randrange(1000),
        "creatures": creatures,
        "earshot": rng.choice([3, 12]),
    }
    if not mapless:
        file |= {"map": "\n".join(map("".join, rows)), "walls": rng.choice(["", "4,0 4,3\n", "6,2 8,4.5\n"])}
    if rules == "kuk":
        file["karma"] = {"party": 3}
        file["tasks"] = {"lock": {"actions": 2, "skill": "athletics"}, "crank": {"actions": 4, "interruptible": True}}
        file["house_rules"] = {
            "advantage": rng.choice(["threshold", "reroll", "best_of_two"]),
            "wounds_stack": rng.random() < 0.3,
            "stealth": rng.random() < 0.8,
            "brawl": rng.random() < 0.1,
        }
    return file


def _kuk_sheet(rng):
    weapons = {
        "sword": {},
        "buckler": {},
        "hand_crossbow": {},
        "pike": {},
        "fang": {"damage": 5, "arc": "front", "gives": {rng.choice(["bleeding", "panic", "stunned", "bound"]): 2}},
    }
    return {
        "defence": rng.randint(1, 4),
        "armour": rng.randint(0, 2),
        "move": rng.randint(1, 4),
        "flying": rng.random() < 0.15,
        "skills": {"melee": rng.randint(1, 9), "ranged": {"attribute": "senses", "dice": 5}, "self_control": 3},
        "weapons": weapons,
        "wielding": rng.choice([["sword"], ["sword", "buckler"], ["hand_crossbow", "fang"], ["pike"], []]),
        "potions": {"tonic": {"heal": 3, "cures": ["poisoned"], "gives": {"hasted": 2}}},
        "spells": {
            "spark": {"range": 5, "damage": 4, "gives": {"burning": 2}},
            "frost": {"range": 4, "area": 3, "actions": 4, "gives": {"frozen": 2}},
        },
        "manoeuvres": {"trip": {"difficulty": 1, "gives": {"prone": None}}},
    }


def _pf2e_sheet(rng):
    return {
        "stealth": rng.randint(0, 9),
        "perception": rng.randint(0, 9),
        "speeds": rng.choice([{}, {"fly": 20}, {"climb": 10, "swim": 10}, {"burrow": 10}]),
        "weapons": {"knife": {"bonus": 5, "damage": "1d4"}, "bow": {"bonus": 4, "damage": "1d6+1", "range": 15}},
    }


def read(file) -> Encounter:
    return parse_encounter(json.dumps(file), "random.json")


def begin(file, charting=True):
    """The fight of a file, with round 1 begun."""
    encounter = read(file)
    fight = open_fight(Setting(encounter.scene, ruleset(encounter.rules)), encounter.seed, charting)
    start = opening(encounter.scene)
    return fight if start is None else perform(fight, start, Scripted(start)).fight


def legal_command(rng, fight, seat=False, leave_out=()):
    """One that is offered to whoever has the turn. Each kind of command is about as likely as any other."""
    me = fight.creatures[fight.turn] if fight.turn else rng.choice(list(fight.creatures.values()))
    known = Known(fight, me, seat and me.hero)
    choices = [choice for choice in offers.choices(known) if not isinstance(choice.command, leave_out)]
    rng.shuffle(choices)
    if rng.random() < 0.5:
        choices.sort(key=lambda choice: not isinstance(choice.command, commands.Attack | commands.Walk))
    for choice in choices:
        if isinstance(choice.command, commands.Flee | commands.Surrender) and rng.random() < 0.95:
            continue
        aims = [None] if choice.aim is None else list(offers.legal_aims(known, choice))
        command = choice.command if not aims or choice.aim is None else offers.aimed(choice, rng.choice(aims))
        if aims and offers.refusal_of(known, command) is None:
            adorned = _adorned(rng, known, command)
            return command if offers.refusal_of(known, adorned) else adorned
    return None


def _adorned(rng, known, command):
    coordination, karma = dice_to_lend(known)
    changes = {"coordination": rng.randint(0, coordination), "karma": rng.randint(0, karma)}
    changes["go_down"] = tuple(id for id in known.fight.creatures if rng.random() < 0.2)
    if isinstance(command, commands.Attack) and known.fight.scene.rules == "kuk":
        options = attack_options(known, command.weapon, "en")
        changes["manoeuvres"] = tuple(one.id for one in rng.sample(options.manoeuvres, rng.randint(0, 2)))
        changes["shove"] = rng.randint(1, 3)
        if options.split and options.split > 1 and rng.random() < 0.5:
            first = rng.randint(1, options.split - 1)
            changes |= {"split": (first, options.split - first), "coordination": 0, "karma": 0}
    return structs.replace(command, **changes)


def ruling(rng, fight):
    """Something that a GM might do, sensible or not. It may be refused."""
    one, other = (rng.choice(list(fight.creatures)) for _ in range(2))
    square = square_name(square_at(rng.randrange(WIDTH), rng.randrange(HEIGHT)))
    condition = rng.choice(sorted(fight.setting.conditions))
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
    return rng.choice(
        [
            commands.Give(target=one, condition=condition, rounds=rng.choice([1, 3, None, "fight"]), source=other),
            commands.Lift(target=one, condition=rng.choice([*fight.creatures[one].conditions, condition])),
            commands.Damage(target=one, amount=rng.randint(0, 9)),
            commands.Heal(target=one, amount=3),
            commands.Place(target=one, to=square, force=rng.random() < 0.5),
            commands.Remove(target=one) if len(fight.creatures) > 2 else commands.Rest(),
            commands.Add(id=f"new{rng.randrange(3)}", creature=newcomer),
            commands.Set(target=one, status=rng.choice([None, "fighting", "down"]), changes={"hp": rng.randint(0, 20)}),
            commands.Set(
                target=one, changes=rng.choice([{"side": "party"}, {"size": 2}, {"weapons": {}}, {"initiative": 3}])
            ),
            commands.SetDetection(target=one, state=rng.choice(STATES), pinned=rng.random() < 0.3),
            commands.SetCover(target=one, by=other, cover=rng.choice([None, 0, 3])),
            commands.SetTurn(target=one),
            commands.EditScene(changes=rng.choice([{"map": "....\n....\n.~..\n...+"}, {"map": None, "walls": ""}])),
            commands.MoveGroup(ids=(one, other), to=square, sneak=rng.random() < 0.5),
            commands.Reorder(ids=(one, other), roll_off=True),
            commands.EndFight(),
            commands.StartFight(),
            structs.replace(rng.choice(forced), force=True),
            structs.replace(rng.choice(forced), force=True),
            rng.choice(forced),
        ]
    )
