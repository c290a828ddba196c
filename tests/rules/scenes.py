"""Small scenes, played step by step through the same door as `krallen play --json`.

    game = kuk(fox="B2", rat=at("C2", hp=3))
    blow, damage = game.fox.attack(target="rat", dice=[4, 5])
    assert (blow.difficulty, game.rat.status) == (1, "defeated")
    with refused("not_your_turn"):
        game.rat.defend()

A command gives back its rolls. Any other attribute of a creature or of the game is read from the latest view.
"""

import json
from contextlib import contextmanager

import pytest
from msgspec import structs

from krallen.engine.answers import Scripted
from krallen.engine.compiled_scene import CompiledScene
from krallen.engine.setup import opening
from krallen.engine.steps import open_fight, perform
from krallen.files.reader import encounter_of, read_command
from krallen.rules import ruleset
from krallen.rules.registry import ruleset_ids
from krallen.table.script import ScriptRun, viewers_of

COMMANDS = {verb for id in ruleset_ids() for verb in ruleset(id).commands}
OF_THE_STEP = ("refused", "message", "log", "rolls")

MEADOW = "................\n" * 8

_HERO = {"side": "party", "player": True, "hp": 10, "defence": 3, "armour": 1, "move": 4}
_FOE = {"side": "foes", "hp": 20, "defence": 2, "armour": 2, "move": 3, "weapons": {"teeth": {"damage": 5}}}
_TALENTS = {"melee": 9, "ranged": 7, "unarmed": 5, "athletics": 6, "lead": 5, "medicine": 7, "self_control": 6}
_WILES = {"magic": 8, "perception": 6, "hide": 8, "sneak": 7}
_ARMS = {"blade": {"damage": 7}, "knife": {"damage": 3}, "sling": {"damage": 6, "range": 3}}

KUK = {
    "fox": _HERO | {"initiative": 6, "skills": _TALENTS | _WILES, "weapons": _ARMS},
    "owl": _HERO | {"initiative": 5, "skills": _TALENTS | _WILES, "weapons": _ARMS},
    "pup": {"side": "party", "companion_of": "fox", "hp": 6},
    "rat": _FOE | {"initiative": 3, "skills": {"melee": 6, "perception": 5, "hide": 6, "sneak": 6}},
    "toad": _FOE | {"initiative": 2, "skills": {"melee": 6, "perception": 8, "hide": 6, "sneak": 6}},
    "hen": {"side": "neutral", "hp": 4, "initiative": 0},
}
"""Who may appear in a K&K scene, in the order in which they act."""

_ROGUE = {"side": "party", "player": True, "hp": 20, "ac": 16, "perception": 4, "stealth": 7}
_GUARD = {"side": "foes", "hp": 30, "ac": 15, "stealth": 3, "weapons": {"club": {"bonus": 5, "damage": "1d6+1"}}}
_TOOLS = {"dagger": {"bonus": 6, "damage": "1d4+2"}, "bow": {"bonus": 6, "damage": "1d6", "range": 10}}

PF2E = {
    "fox": _ROGUE | {"initiative": 20, "weapons": _TOOLS},
    "owl": _ROGUE | {"initiative": 18, "weapons": _TOOLS},
    "rat": _GUARD | {"initiative": 12, "perception": 5},
    "toad": _GUARD | {"initiative": 10, "perception": 9},
    "hen": {"side": "neutral", "hp": 4, "initiative": 0, "perception": 2},
}
"""Who may appear in a Pathfinder scene. Perception DCs: the rat's is 15, the toad's 19."""


def at(square, **sheet):
    """A creature's square, and where it differs from its usual sheet. A key that is None is left out."""
    return {"at": square, **sheet}


def kuk(map=MEADOW, **keys):
    """A K&K scene. A keyword is one of the cast, with a square or `at(...)`, or else a key of the encounter file."""
    return Game(_encounter("kuk", KUK, map, keys))


def pf2e(map=MEADOW, **keys):
    return Game(_encounter("pf2e", PF2E, map, keys))


def sheet_of(usual, changes):
    changes = changes if isinstance(changes, dict) else at(changes)
    sheet = usual | changes
    if "skills" in changes:
        sheet["skills"] = usual.get("skills", {}) | changes["skills"]
    return {key: value for key, value in sheet.items() if value is not None}


def _encounter(rules, cast, map, keys):
    creatures = {id: sheet_of(cast[id], changes) for id, changes in keys.items() if id in cast}
    scene = {key: value for key, value in keys.items() if key not in cast}
    if map is not None:
        scene["map"] = "\n".join(map.split()) + "\n"
    return {"format": 1, "rules": rules, **scene, "creatures": creatures | scene.get("creatures", {})}


class Refused(Exception):
    def __init__(self, code, message):
        super().__init__(f"{code}: {message}")
        self.code, self.message = code, message


@contextmanager
def refused(code):
    with pytest.raises(Refused) as caught:
        yield caught
    assert caught.value.code == code, caught.value


class Record(dict):
    """A piece of JSON whose keys are attributes too. A roll's `for` is its `purpose`."""

    def __getattr__(self, key):
        try:
            return self["for" if key == "purpose" else key]
        except KeyError:
            raise AttributeError(key) from None


class Game:
    """A scene in play, with the GM's authority and as the GM sees it."""

    def __init__(self, document):
        self.encounter = encounter_of(document)
        self.script = []
        self._views = ScriptRun(structs.replace(self.encounter, script=self._steps_as_given())).views()
        self.view = _as_printed(next(self._views))
        self.gm = Hand(self, None)

    def _steps_as_given(self):
        while True:
            yield self.script[-1]

    def __getattr__(self, name):
        if name in self.view.creatures:
            return Hand(self, name)
        return getattr(self.view, name)

    def do(self, **step):
        """Takes a step and gives its rolls. A refusal is raised, once it is clear that it has changed nothing."""
        before = self.view
        self.script.append(read_command(step, ruleset(self.encounter.rules)))
        self.view = _as_printed(next(self._views))
        if self.view.refused:
            assert self.view.message and not self.view.rolls
            assert state_of(self.view) == state_of(before)
            raise Refused(self.view.refused, self.view.message)
        return self.view.rolls

    def skip_to(self, id, **last_step):
        """Ends turns, at least one, until it is this creature's. Gives the rolls with which its turn begins."""
        for _ in range(len(self.order) + 1):
            order = self.order
            is_last = order[(order.index(self.turn) + 1) % len(order)] == id
            rolls = self.do(who=self.turn, do="end_turn", **(last_step if is_last else {}))
            if self.turn == id:
                return rolls
        raise AssertionError(f"{id} gets no turn")

    def state(self, of, to):
        """How the creature `to` perceives the creature `of`."""
        return self.detection[of][to]

    def replay(self, viewer="gm", language="en"):
        """Every view so far, as `krallen play --as VIEWER` prints them."""
        encounter = structs.replace(self.encounter, script=tuple(self.script))
        return [_as_printed(view) for view in ScriptRun(encounter, viewers_of(encounter)[viewer]).views(language)]

    def seen_by(self, viewer, language="en"):
        return self.replay(viewer, language)[-1]

    def known(self, id, seat=True):
        """What a creature knows now, for offers and previews. The script must hold no refusal and no undo."""
        scene = self.encounter.without_script()
        fight = open_fight(CompiledScene(scene, ruleset(scene.rules)), self.encounter.seed or 0)
        for command in filter(None, (opening(scene), *self.script)):
            fight = perform(fight, command, Scripted(command)).fight
        return fight.known_to(fight.creatures[id], seat)


class Hand:
    """Gives one creature's commands, or the GM's, and reads that creature's part of the view."""

    def __init__(self, game, who):
        self._game, self._who = game, who

    def __getattr__(self, name):
        if name not in COMMANDS:
            return getattr(self._game.view.creatures[self._who], name)
        who = {} if self._who is None else {"who": self._who}
        return lambda **fields: self._game.do(**who, do=name, **fields)


def state_of(view):
    """A view without what belongs to its step alone."""
    return {key: value for key, value in view.items() if key not in OF_THE_STEP}


def made(rolls):
    """Who rolled for what, such as ["rat attack", "rat damage"]."""
    return [f"{roll.who} {roll.purpose}" for roll in rolls]


def _as_printed(view):
    return json.loads(json.dumps(view), object_hook=Record)
