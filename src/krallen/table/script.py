"""An encounter's script, played on a table that lives in memory and never asks."""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from krallen.engine.command import Answer, Command, Redo, Undo
from krallen.engine.fight import Fight
from krallen.engine.refusal import Refusal, impossible
from krallen.engine.scene import Scene
from krallen.rules.actions.dice_box import is_secret_roll
from krallen.rules.rulings.editing import Add
from krallen.table.command_runner import CommandRunner
from krallen.table.game_state import ViewersOf
from krallen.table.journal import Journal
from krallen.table.preferences import Preferences
from krallen.table.records import Head, Seating
from krallen.table.view_json import as_json
from krallen.table.viewers import everyone, key_of
from krallen.views import GM, TABLE, Viewer, seat
from krallen.words import Language, Text

_UNDONE = Text("The last step is taken back.", "Der letzte Schritt wird zurückgenommen.")


def viewers_of(encounter: Scene) -> dict[str, Viewer]:
    """Returns the viewers of a script, by the name that the command line takes."""
    sheets = dict(encounter.creatures)
    for step in encounter.script:
        sheets = ({step.id: step.creature, **step.others} | sheets) if isinstance(step, Add) else sheets
    return {id: seat(id) for id, sheet in sheets.items() if sheet.player} | {"gm": GM, "table": TABLE}


def scripted_runner(
    encounter: Scene, seed: int, viewers: ViewersOf = everyone, *, charting: bool = True
) -> CommandRunner:
    """Returns a runner for a new game in memory, whose commands bring their own answers."""
    head = Head(title=encounter.title, played=time.time(), seed=seed, preferences=Preferences(free_movement=True))
    return CommandRunner.begin(
        Journal.create(), encounter.without_script(), head, scripted=True, charting=charting, viewers_of=viewers
    )


class ScriptRun:
    """One run of a script before one viewer. Only if it is `to_be_saved` is everybody else's knowledge kept up."""

    def __init__(self, encounter: Scene, viewer: Viewer = GM, *, to_be_saved: bool = False) -> None:
        def viewers(fight: Fight, seating: Seating) -> list[Viewer]:
            others = everyone(fight, seating) if to_be_saved else []
            return [viewer, *(other for other in others if key_of(other) != key_of(viewer))]

        self._runner = scripted_runner(encounter, encounter.seed or 0, viewers, charting=to_be_saved or viewer != GM)
        self._script = encounter.script
        self._viewer = viewer

    def views(self, language: Language = "en") -> Iterator[dict[str, Any]]:
        """Yields the view after set-up, then after each step. Its log, its rolls and its refusal are that step's."""
        game = self._runner.game
        yield as_json(game, self._viewer, language, game.current.settled.log)
        for command in self._script:
            yield self._view_after(command, language)

    def save(self, path: Path) -> None:
        self._runner.game.journal.save_as(path)

    def _view_after(self, command: Command, language: Language) -> dict[str, Any]:
        game, viewer, owners = self._runner.game, self._viewer, self._owners(command)
        revision = game.head.revisions[key_of(viewer)]
        try:
            self._take(command, owners)
        except Refusal as refusal:
            return as_json(game, viewer, language, None, (refusal.code, refusal.reason) if viewer in owners else None)
        if not isinstance(command, Undo):
            return as_json(game, viewer, language, game.current.settled.log)
        view = as_json(game, viewer, language, None)
        return view | {"log": [_UNDONE.say(language)]} if view["revision"] > revision else view

    def _owners(self, command: Command) -> tuple[Viewer, ...]:
        """Returns whose command this is: the GM's, and that of whoever holds the creature that acts."""
        game, who = self._runner.game, None if command.gm_only or is_secret_roll(command) else command.who
        fight = game.current.settled.fight
        holders = (one for one in game.viewers.values() if who in fight.everyone and one.holds(fight, str(who)))
        return GM, *holders

    def _take(self, command: Command, owners: tuple[Viewer, ...]) -> None:
        if isinstance(command, Undo):
            self._runner.undo(command)
        elif isinstance(command, Redo):
            self._runner.redo()
        elif isinstance(command, Answer):
            raise impossible("A script is asked no questions.", "Einem Skript werden keine Fragen gestellt.")
        else:
            self._runner.take(command, GM, owners)
