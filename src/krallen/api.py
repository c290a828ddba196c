"""The Python API: load an encounter, give commands, get views, ask for odds, simulate.

The names in `__all__` are public, and keep working in later releases. Nothing else in the package is.
"""

from collections.abc import Mapping
from contextlib import nullcontext
from os import PathLike
from typing import Any, get_args

import msgspec

from krallen.dice import MAX_POOL, AdvantageRule, AttackOdds, Edge, PoolRules, attack_odds
from krallen.engine.refusal import Refusal
from krallen.engine.scene import Scene
from krallen.files.errors import FileError
from krallen.files.examples import open_example
from krallen.files.reader import encounter_of, read_command, read_encounter
from krallen.lab.simulation import DEFAULT_BOT, LabError, simulation_of
from krallen.lab.summary import summary
from krallen.lab.workers import MAX_FIGHTS, MAX_JOBS, Workers, processes
from krallen.table import Table
from krallen.table.script import scripted_runner
from krallen.views import GM
from krallen.words import Language

__all__ = ["Encounter", "FileError", "FileFault", "Game", "Refusal", "example", "load", "odds", "simulate"]

Encounter = Scene
FileFault = FileError
"""Its earlier name."""


def load(source: str | PathLike[str] | Mapping[str, object]) -> Encounter:
    """Returns the encounter in a file, or in a mapping with the same keys. Raises `FileError`."""
    return encounter_of(dict(source)) if isinstance(source, Mapping) else read_encounter(source)


def example(id: str, language: Language = "en") -> Encounter:
    """Returns an encounter that comes with the package, such as "ford". Raises `KeyError`."""
    return open_example(id, language)


class Game:
    """An encounter being played in memory, from its set-up.

    Commands have the GM's authority, and are never stopped by a question: as in a script, they bring their answers.
    """

    def __init__(self, encounter: Encounter, *, seed: int | None = None, language: Language = "en") -> None:
        self._table = Table(scripted_runner(encounter, _seed(encounter, seed)))
        self._language = language

    def do(self, do: str, **fields: object) -> dict[str, Any]:
        """Carries out a command, and returns the GM's view after it.

        Raises `Refusal` if the rules say no, and `FileError` if it is malformed. Either way nothing has changed.
        """
        fight = self._table.fight(GM)
        self._table.do(GM, read_command({"do": do, **fields}, fight.rules, fight.scene))
        return self.view()

    def view(self, viewer: str = "gm") -> dict[str, Any]:
        """Returns what "gm", "table" or a player's character knows, as `krallen show --json` prints it."""
        viewers = self._table.seats.viewers_by_name()
        if viewer not in viewers:
            raise ValueError(f"{viewer!r} is no viewer of this game. There are: {', '.join(viewers)}")
        return _as_printed(self._table.json(viewers[viewer], self._language))


def odds(
    dice: int,
    difficulty: int,
    *,
    damage: int = 0,
    armour: int = 0,
    edge: Edge | None = None,
    damage_edge: Edge | None = None,
    advantage_rule: AdvantageRule = "threshold",
) -> AttackOdds:
    """Returns the exact odds of a K&K check or attack: `success`, each amount of `damage`, and the `mean` damage."""
    _require_between(0, MAX_POOL, dice=dice, damage=damage)
    _require_among((None, *get_args(Edge)), edge=edge, damage_edge=damage_edge)
    _require_among(get_args(AdvantageRule), advantage_rule=advantage_rule)
    return attack_odds(dice, difficulty, damage, armour, edge, damage_edge, PoolRules(advantage_rule))


def simulate(
    encounter: Encounter,
    fights: int = 1000,
    *,
    bots: str | Mapping[str, str] = DEFAULT_BOT,
    seed: int | None = None,
    jobs: int = 1,
    language: Language = "en",
) -> dict[str, Any]:
    """Lets one kind of bot, or one for each side, play the encounter. Returns what `krallen simulate --json` prints.

    More `jobs` than one start processes, so call it under `if __name__ == "__main__":`.
    """
    _require_between(1, MAX_FIGHTS, fights=fights)
    _require_between(1, MAX_JOBS, jobs=jobs)
    by_side, default = ({}, bots) if isinstance(bots, str) else (bots, DEFAULT_BOT)
    try:
        simulation = simulation_of(encounter, by_side, default, _seed(encounter, seed))
    except LabError as error:
        raise ValueError(error.reason.say(language)) from None
    with processes(jobs) if jobs > 1 else nullcontext(Workers()) as workers:
        (tally,) = workers.run([simulation], fights)
    return _as_printed(summary(simulation, tally, language))


def _as_printed(data: dict[str, Any]) -> dict[str, Any]:
    """Returns the caller's own copy, with the lists and keys that JSON has."""
    return msgspec.json.decode(msgspec.json.encode(data), type=dict[str, Any])


def _seed(encounter: Encounter, seed: int | None) -> int:
    return (encounter.seed or 0) if seed is None else seed


def _require_between(least: int, most: int, **numbers: int) -> None:
    for name, number in numbers.items():
        if not least <= number <= most:
            raise ValueError(f"`{name}` must be from {least} to {most}, not {number}.")


def _require_among(choices: tuple[object, ...], **given: object) -> None:
    for name, choice in given.items():
        if choice not in choices:
            raise ValueError(f"`{name}` must be one of {choices}, not {choice!r}.")
