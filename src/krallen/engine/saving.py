"""A fight as bytes and back, and how what is not stored is worked out again."""

from dataclasses import replace

from msgspec import msgpack

from krallen.dice import stream_key
from krallen.engine.afflictions import derive
from krallen.engine.answers import Answers
from krallen.engine.creature import Creature
from krallen.engine.events import AnyEvent
from krallen.engine.fight import Fight
from krallen.engine.setting import Setting

_encode = msgpack.Encoder(order=None).encode
_decode = msgpack.Decoder(Fight).decode


def dump(fight: Fight) -> bytes:
    """The changing part alone; its scene is stored apart."""
    return _encode(fight)


def load(data: bytes, setting: Setting) -> Fight:
    fight = _decode(data)
    fight.answers, fight.tell = Answers(), _forget
    surround(fight, setting)
    return fight


def copy(fight: Fight) -> Fight:
    """A fight that can be changed without touching this one. Charts never change, and are shared."""
    twin = load(dump(fight if fight.charts is None else replace(fight, charts=None)), fight.setting)
    twin.charts = None if fight.charts is None else dict(fight.charts)
    return twin


def blank(setting: Setting, seed: int) -> Fight:
    return load(dump(Fight(seed)), setting)


def reseed(fight: Fight, seed: int) -> None:
    """Gives everyone new luck, as a table does after an undo."""
    fight.seed = seed
    for creature in fight.creatures.values():
        creature.luck = stream_key(seed, creature.id)


def surround(fight: Fight, setting: Setting) -> None:
    """Puts a fight into a setting: its own after loading, or a new version after the GM has edited the scene."""
    fight.setting, fight.scene, fight.rules = setting, setting.scene, setting.rules
    fight.house = setting.scene.house_rules
    fight.board = None if setting.board is None else setting.board.with_doors(fight.open_doors)
    for creature in fight.creatures.values():
        equip(fight, creature)


def equip(fight: Fight, creature: Creature) -> None:
    setting, id = fight.setting, creature.id
    creature.sheet = sheet = setting.scene.creatures[id]
    creature.side, creature.size = sheet.side, sheet.size
    creature.kit, creature.senses, creature.hero = setting.kits[id], setting.senses[id], setting.is_hero(id)
    creature.luck = stream_key(fight.seed, id)
    derive(fight, creature)


def _forget(event: AnyEvent) -> None:
    """Nobody is listening."""
