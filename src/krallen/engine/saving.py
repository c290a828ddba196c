"""A fight as bytes and back, and how what is not stored is worked out again."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace

from msgspec import msgpack

from krallen.dice import stream_key
from krallen.engine.answers import Answers
from krallen.engine.compiled_scene import CompiledScene
from krallen.engine.conditions_in_effect import derive
from krallen.engine.creature import Creature
from krallen.engine.events import Event
from krallen.engine.fight import Fight
from krallen.engine.lanterns import relight

_encode = msgpack.Encoder(order=None).encode
_forget: Callable[[Event], None] = deque[Event](maxlen=0).append
"""Takes the events to which nobody listens, at less cost than a function."""


def dump(fight: Fight) -> bytes:
    """Returns the changing part alone; its scene is stored apart."""
    return _encode(fight)


def load(data: bytes, compiled: CompiledScene, seed: int | None = None) -> Fight:
    """Returns the fight that was dumped, or the same with the dice of another `seed`."""
    fight = msgpack.decode(data, type=compiled.rules.fight_type)
    if seed is not None:
        fight.seed = seed
    fight.answers, fight.tell = Answers(), _forget
    attach_scene(fight, compiled)
    return fight


def copy(fight: Fight) -> Fight:
    """Returns a fight that can be changed without touching this one. Charts never change, and are shared."""
    twin = load(dump(fight if fight.charts is None else replace(fight, charts=None)), fight.compiled)
    twin.charts = None if fight.charts is None else dict(fight.charts)
    return twin


def blank(compiled: CompiledScene, seed: int) -> Fight:
    return load(dump(Fight(seed)), compiled)


def reseed(fight: Fight, seed: int) -> None:
    """Gives everyone new dice, as a table does after an undo."""
    fight.seed = seed
    for creature in fight.everyone.values():
        creature.dice_key = stream_key(seed, creature.id)


def attach_scene(fight: Fight, compiled: CompiledScene) -> None:
    """Gives a fight its scene: after loading, or a new version after the GM has edited it."""
    fight.compiled, fight.scene, fight.rules = compiled, compiled.scene, compiled.rules
    fight.has_source_clocks = False
    fight.house = compiled.scene.house_rules
    fight.board = None if compiled.board is None else compiled.board.with_doors(fight.open_doors)
    fight.regroup()
    for creature in fight.everyone.values():
        attach_sheet(fight, creature)
    relight(fight)


def attach_sheet(fight: Fight, creature: Creature) -> None:
    compiled, id = fight.compiled, creature.id
    creature.sheet = sheet = compiled.scene.creatures[id]
    creature.side, creature.size, creature.owner = sheet.side, sheet.size, compiled.owner_of(id)
    creature.stats, creature.senses, creature.hero = compiled.stats[id], compiled.senses[id], compiled.is_hero(id)
    creature.dice_key, creature.abilities = stream_key(fight.seed, id), compiled.abilities[id]
    derive(fight, creature)
