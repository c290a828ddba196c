"""A viewer's view as the JSON that `krallen play`, `krallen show` and the HTTP API give."""

from typing import Any

import msgspec

from krallen.files.writer import as_written
from krallen.table.game_state import GameState
from krallen.table.step_log import StepLog
from krallen.table.viewers import key_of
from krallen.views import GM, Viewer, question_for, rolls_of
from krallen.views.state import view_data
from krallen.words import Language, Text


def latest_log(game: GameState, viewer: Viewer) -> StepLog | None:
    """Returns the last step that the viewer witnessed."""
    step = game.viewer_state(viewer).step
    return None if step is None else game.log(step, viewer)


def as_json(
    game: GameState,
    viewer: Viewer,
    language: Language,
    log: StepLog | None,
    refused: tuple[str, Text] | None = None,
) -> dict[str, Any]:
    """Returns the view, with the log and the rolls of `log`, or with the code and the reason of a refusal."""
    state, fight = game.viewer_state(viewer), game.current.shown_to(viewer).fight
    message = refused[1] if refused else game.head.notice if viewer == GM else None
    view = {
        "revision": game.head.revisions.get(key_of(viewer), 0),
        **view_data(state.view),
        "questions": [msgspec.to_builtins(question_for(one, fight, viewer, language)) for one in state.questions],
        "proposals": [{"id": one.id, "who": one.who, "command": as_written(one.command)} for one in state.proposals],
        "paused": state.paused,
        "refused": refused[0] if refused else None,
        "message": message.say(language) if message else None,
        "log": [line.text for line in log.lines(fight, viewer, language)] if log else [],
        "rolls": rolls_of(log.report, fight, viewer) if log else [],
    }
    return view if viewer == GM else view | {"map": state.map and list(state.map.rows)}
