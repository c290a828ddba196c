"""Turning a knob: a sweep of settings, or the search for the one nearest to a target risk."""

import csv
import io
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from msgspec import structs

from krallen.engine.scene import Scene
from krallen.engine.spelling import one_line
from krallen.lab.knobs import Knob
from krallen.lab.simulation import LabError, Simulation
from krallen.lab.tally import RISKS, Risk, Tally
from krallen.lab.wording import RISK_NAMES, span
from krallen.lab.workers import Workers
from krallen.words import Text, percent

MAX_SETTINGS = 50
_MOST_REFINEMENTS = 8

_FOUND = Text("Nearest to your target: {setting}. {then}", "Deinem Ziel am nächsten: {setting}. {then}")
_OUT_OF_REACH = Text(
    "This alone does not reach your target. The nearest is {setting}. {then}",
    "Damit allein erreichst du dein Ziel nicht. Am nächsten kommt: {setting}. {then}",
)
_BETWEEN = Text(
    "No setting meets your target of {target}: it lies between two of them. The nearest is {setting}. {then}",
    "Keine Einstellung trifft dein Ziel von {target}: Es liegt zwischen zweien. Am nächsten kommt: {setting}. {then}",
)
_THEN = Text("The risk that {risk} is then {chance} ({span}).", "Das Risiko „{risk}“ liegt dann bei {chance} ({span}).")


class Point(NamedTuple):
    setting: int
    scene: Scene
    tally: Tally


def sweep(workers: Workers, simulation: Simulation, knob: Knob, settings: Iterable[int], fights: int) -> list[Point]:
    """Simulates each setting. All get the same dice, which makes the differences between them clearer."""
    scenes = {setting: knob.turned(setting) for setting in sorted(set(settings))}
    tallies = workers.run([structs.replace(simulation, scene=scene, state=None) for scene in scenes.values()], fights)
    return [Point(setting, scene, tally) for (setting, scene), tally in zip(scenes.items(), tallies, strict=True)]


def seek(workers: Workers, simulation: Simulation, knob: Knob, risk: Risk, target: float, fights: int) -> list[Point]:
    """Returns a sweep that reaches out until it has the target between two settings, and then closes in on it."""
    points = sweep(workers, simulation, knob, filter(lambda setting: _possible(knob, setting), knob.around), fights)
    for _ in range(_MOST_REFINEMENTS):
        setting = _next_setting(points, knob, risk, target)
        if setting is None or not _possible(knob, setting):
            break
        points = sorted(
            [*points, *sweep(workers, simulation, knob, [setting], fights)], key=lambda point: point.setting
        )
    return points


def nearest(points: list[Point], risk: Risk, target: float) -> Point:
    """Returns the point whose risk is nearest to the target; of two, the milder."""
    return min(points, key=lambda point: abs(point.tally.risk(risk).chance - target))


def meets(point: Point, risk: Risk, target: float) -> bool:
    """Returns whether the target lies within this setting's confidence interval."""
    low, high = point.tally.risk(risk).interval
    return low <= target <= high


def _reaches(points: list[Point], risk: Risk, target: float) -> bool:
    """Returns whether the target lies among these settings' risks at all."""
    bounds = [bound for point in points for bound in point.tally.risk(risk).interval]
    return min(bounds) <= target <= max(bounds)


def finding(knob: Knob, points: list[Point], risk: Risk, target: float) -> Text:
    best = nearest(points, risk, target)
    share = best.tally.risk(risk)
    unmet = _BETWEEN if _reaches(points, risk, target) else _OUT_OF_REACH
    return (_FOUND if meets(best, risk, target) else unmet).fill(
        target=percent(target),
        setting=knob.named_at(best.setting),
        then=_THEN.fill(risk=RISK_NAMES[risk], chance=percent(share.chance), span=span(share)),
    )


def _possible(knob: Knob, setting: int) -> bool:
    try:
        knob.turned(setting)
    except LabError:
        return False
    return True


def _next_setting(points: list[Point], knob: Knob, risk: Risk, target: float) -> int | None:
    """Returns the setting to try next, if any. Every knob makes the foes stronger as it goes up."""
    for low, high in pairwise(points):
        if low.tally.risk(risk).chance < target <= high.tally.risk(risk).chance:
            return (low.setting + high.setting) // 2 if high.setting - low.setting > 1 else None
    first, last, (lowest, highest) = points[0], points[-1], knob.limits
    if first.tally.risk(risk).chance >= target:
        return (lowest + first.setting) // 2 if first.setting > lowest else None
    further = min(highest, last.setting * 3 // 2 + 1)
    hopeless = last.tally.risk("defeat").chance == 1 or last.tally.wins(None).chance > 0.5
    return further if further > last.setting and not hopeless else None


def as_csv(points: list[Point], knob: Knob, party: str) -> str:
    """Returns one row for each setting. Chances are fractions of 1, each with its confidence interval."""
    measures = ("win", "draw", *RISKS)
    file = io.StringIO()
    rows = csv.writer(file)
    columns = (measure + bound for measure in measures for bound in ("", "_low", "_high"))
    rows.writerow(["foe", "varied", "setting", "fights", "rounds", *columns])
    for setting, _, tally in points:
        shares = [tally.wins(party), tally.wins(None), *map(tally.risk, RISKS)]
        figures = (f"{figure:.4f}" for share in shares for figure in (share.chance, *share.interval))
        rows.writerow(
            [_as_text(knob.foe_name), knob.value, setting, tally.fights, f"{tally.mean_rounds:.2f}", *figures]
        )
    return file.getvalue()


def _as_text(words: str) -> str:
    """Returns a cell that a spreadsheet shows as text.

    A spreadsheet would take a name such as `=1+1` for a formula, also after a separator of its own choosing.
    """
    plain = one_line(words.replace(";", ","))
    return plain if plain[:1].isalpha() else f"'{plain}"
