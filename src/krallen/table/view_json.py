"""A viewer's view as the JSON that `krallen play`, `krallen show` and the HTTP API give."""

from typing import Any

import msgspec

from krallen.files.writer import as_written
from krallen.table.game_state import GameState, StepLog
from krallen.table.viewers import key_of
from krallen.views import GM, Viewer, question_for, rolls_of
from krallen.views.state import view_data
from krallen.words import Language, Text


def latest_chapter(game: GameState, viewer: Viewer) -> StepLog | None:
    """The last step that the viewer witnessed."""
    step = game.sight(viewer).step
    return None if step is None else game.chapter(step, viewer)


def as_json(
    game: GameState,
    viewer: Viewer,
    language: Language,
    chapter: StepLog | None,
    refused: tuple[str, Text] | None = None,
) -> dict[str, Any]:
    """The view, with the log and the rolls of `chapter`, or with the code and the reason of a refusal."""
    sight, fight = game.sight(viewer), game.present.shown_to(viewer).fight
    message = refused[1] if refused else game.head.notice if viewer == GM else None
    asked = sight.question and question_for(sight.question, fight, viewer, language)
    view = {
        "revision": game.head.revisions.get(key_of(viewer), 0),
        **view_data(sight.view),
        "questions": [msgspec.to_builtins(asked)] if asked else [],
        "proposals": [{"id": one.id, "who": one.who, "command": as_written(one.command)} for one in sight.proposals],
        "paused": sight.paused,
        "refused": refused[0] if refused else None,
        "message": message.say(language) if message else None,
        "log": [line.text for line in chapter.lines(fight, viewer, language)] if chapter else [],
        "rolls": rolls_of(chapter.report, fight, viewer) if chapter else [],
    }
    return view if viewer == GM else view | {"map": sight.map and list(sight.map.rows)}
