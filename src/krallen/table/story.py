"""The story of a game, as one viewer was told it. A step that was taken back is no part of it."""

import re
import time
from collections.abc import Iterator
from itertools import groupby, islice
from typing import NamedTuple

from msgspec import structs

from krallen.engine.fight import Fight
from krallen.engine.spelling import one_line
from krallen.engine.steps import Report
from krallen.table.evenings import Evening, evenings_of, is_over
from krallen.table.game_state import GameState
from krallen.table.step_log import StepLog
from krallen.table.viewers import key_of
from krallen.views import GM, Line, Viewer, story_of
from krallen.views.recap import in_brief, without_repeats
from krallen.words import Language, Text

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$@]|^[-+=]|(?<=\d)[.)](?= )|:(?=//)|(?<=www)\.")
_FOR_GM = Text("The GM's version, with all secrets.", "Die Fassung der Spielleitung, mit allen Geheimnissen.")
_STEPS_TO_LAST_ROLL = 60


class Passage(NamedTuple):
    """One step in words. `revision`, at which this viewer first heard of it, is its key in a list on screen."""

    revision: int
    lines: list[Line]


def recent(game: GameState, viewer: Viewer, language: Language, steps: int | None) -> list[Passage]:
    """Returns the last so many steps that the viewer witnessed, or all, oldest first."""
    passages = []
    for log, told in _backwards(game, viewer):
        if lines := game.lines(log.number, viewer, language):
            passages.append(Passage(told[0][0], lines))
        if len(passages) == steps:
            break
    return passages[::-1]


def evenings(game: GameState) -> list[Evening]:
    """Returns the evenings so far, oldest first."""
    return evenings_of(game.current.settled.campaign, game.head.step)


def of_evening(game: GameState, viewer: Viewer, language: Language, evening: Evening) -> list[Passage]:
    """Returns all that the viewer witnessed on one evening, oldest first."""
    key, passages = key_of(viewer), []
    for number in evening.steps:
        log = game.log(number, viewer)
        if key in log.audience.told and (lines := game.lines(number, viewer, language)):
            passages.append(Passage(log.audience.told[key][0][0], lines))
    return passages


def recap(game: GameState, viewer: Viewer, language: Language, evening: Evening) -> list[Line]:
    """Returns in brief what the viewer witnessed on one evening."""
    key, lines = key_of(viewer), []
    for number in evening.steps:
        if key in (log := game.log(number, viewer)).audience.told:
            lines += story_of(in_brief(log.report), game.fight_for_story(number, viewer), viewer, language)
    return list(without_repeats(lines))


def previous_evening(game: GameState) -> Evening | None:
    """Returns the latest evening that is over, whether or not anything has been played since."""
    _, _, campaign, played = game.current.settled
    if not (last_step := campaign.prepared_from - 1 if campaign.prepared_from else game.head.step):
        return None
    past = evenings_of(campaign, last_step)[: None if is_over(played, time.time()) else -1]
    return past[-1] if past else None


def latest_rolls(game: GameState, viewer: Viewer, language: Language) -> list[Line]:
    """Returns the rolls of the latest step in which the viewer witnessed any, unless that is long ago.

    Those of another place or another evening are left out.
    """
    _, _, campaign, played = game.current.for_players
    if played and is_over(played, time.time()):
        return []
    first = max(campaign.evenings[-1].first_step, campaign.visits[-1].last_step + 1 if campaign.visits else 0)
    for log, _ in islice(_backwards(game, viewer), _STEPS_TO_LAST_ROLL):
        if log.number < first:
            break
        if rolls := [line for line in game.lines(log.number, viewer, language) if line.roll]:
            return rolls
    return []


def since(game: GameState, viewer: Viewer, language: Language, revision: int) -> list[Line]:
    """Returns what the viewer has been told after that revision."""
    news = news_since(game, viewer, revision)
    return [line for report, fight in news for line in story_of(report, fight, viewer, language)]


def news_since(game: GameState, viewer: Viewer, revision: int) -> list[tuple[Report, Fight]]:
    """Returns the events that have reached the viewer after that revision, unfiltered, each step with its place."""
    news = []
    for log, told in _backwards(game, viewer):
        if told[-1][0] <= revision:
            break
        known = max((events for at, events in told if at <= revision), default=0)
        report = structs.replace(log.report, events=log.report.events[known:])
        news.append((report, game.fight_for_story(log.number, viewer)))
    return news[::-1]


def as_markdown(game: GameState, viewer: Viewer, language: Language) -> str:
    blocks = [f"# {_plain(game.head.title)}", *([_FOR_GM.say(language)] if viewer == GM else [])]
    if len(all_evenings := evenings(game)) == 1:
        blocks += _blocks(recent(game, viewer, language, None), "##")
    else:
        for evening in all_evenings:
            blocks += [
                f"## {evening.title.say(language)}",
                *_blocks(of_evening(game, viewer, language, evening), "###"),
            ]
    return "\n\n".join(blocks) + "\n"


def _blocks(passages: list[Passage], round_mark: str) -> Iterator[str]:
    headings = {"round": round_mark + " {}", "turn": "**{}**"}
    lines = (line for passage in passages for line in passage.lines)
    for heading, run in groupby(lines, lambda line: headings.get(line.kind)):
        texts = (_plain(line.text) for line in run)
        yield from map(heading.format, texts) if heading else ["\n".join(f"- {text}" for text in texts)]


def _backwards(game: GameState, viewer: Viewer) -> Iterator[tuple[StepLog, tuple[tuple[int, int], ...]]]:
    key = key_of(viewer)
    number = game.viewer_state(viewer).step
    while number is not None:
        log = game.log(number, viewer)
        if key in log.audience.told:
            yield log, log.audience.told[key]
        earlier = game.log(number - 1, viewer).audience.latest.get(key) if number else None
        number = earlier if earlier is not None and earlier < number else None


def _plain(words: str) -> str:
    """Returns users' words on one line, with nothing that Markdown would take for markup, HTML or a link."""
    return _MARKUP.sub(r"\\\g<0>", one_line(words))
