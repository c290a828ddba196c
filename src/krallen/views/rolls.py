"""Rolls, as JSON and in words."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from krallen.dice import Degree, d20_degree, faces_of, natural_that_moved, success_from
from krallen.engine.events import Check, Reasons, Rolled
from krallen.engine.fight import Fight
from krallen.engine.ruleset import Ruleset
from krallen.engine.steps import Report
from krallen.views.viewer import Viewer
from krallen.words import Language, Text, verbatim

_PURPOSES = {
    "initiative": Text("Initiative", "Initiative"),
    "attack": Text("Attack", "Angriff"),
    "damage": Text("Damage roll", "Schadenswurf"),
    "save": Text("Save", "Rettungswurf"),
    "heal": Text("Healing", "Heilung"),
    "flat": Text("Finding the target", "Ziel finden"),
    "reorder": Text("Roll-off", "Stechen"),
}
DEGREES = {
    Degree.CRITICAL_FAILURE: Text("critical failure", "kritischer Fehlschlag"),
    Degree.FAILURE: Text("failure", "Fehlschlag"),
    Degree.SUCCESS: Text("success", "Erfolg"),
    Degree.CRITICAL_SUCCESS: Text("critical success", "kritischer Erfolg"),
}
EDGES = {"advantage": Text("advantage", "Vorteil"), "disadvantage": Text("disadvantage", "Nachteil")}
_AGAINST = {
    "damage": Text(", armour {n}", ", Rüstung {n}"),
    "initiative": Text(", difficulty {n}", ", Schwierigkeit {n}"),
}
_FUMBLES = {"fumble": Text("Fumble!", "Patzer!"), "critical": Text("Critical fumble!", "Kritischer Patzer!")}


class Faces(NamedTuple):
    """Dice to draw."""

    faces: tuple[int, ...]
    success_from: int | None
    sides: int


def rolls_of(report: Report, fight: Fight, viewer: Viewer) -> list[dict[str, Any]]:
    """Returns the rolls of a step that the viewer may know of."""
    rolls = [event for event in report.events if isinstance(event, Rolled)]
    return [_as_json(rolled) for rolled in rolls if viewer.witnessed(fight, rolled)]


def _as_json(rolled: Rolled) -> dict[str, Any]:
    check = rolled.check
    entry: dict[str, Any] = {"who": rolled.who or None, "for": check.purpose}
    if check.kind == "pool":
        entry |= {"dice": check.dice, "difficulty": check.difficulty, "edge": check.edge}
        return entry | {"successes": rolled.result, "fumble": fumble_of(rolled)}
    entry["face"] = rolled.result
    if check.kind == "formula":
        entry["total"] = rolled.result
    if check.kind == "d20":
        degree = _degree(rolled)
        entry |= {"total": rolled.total, "difficulty": None, "dc": check.difficulty}
        entry["degree"] = None if degree is None else degree.name.lower()
    return entry


def fumble_of(rolled: Rolled) -> str | None:
    """Returns "fumble", "critical" if the check also failed, or None."""
    return None if not rolled.fumbled else "critical" if rolled.extras < 0 else "fumble"


def _degree(rolled: Rolled) -> Degree | None:
    dc = rolled.check.difficulty
    return None if dc is None or rolled.check.purpose == "initiative" else d20_degree(rolled.result, rolled.total, dc)


def purpose_of(check: Check, rules: Ruleset) -> Text:
    """Returns what a roll is called: a free check by its skill, any other by its action."""
    if check.label:
        return check.label
    if check.shared_by > 1:
        return Text("Initiative for all {n}", "Initiative für alle {n}").fill(n=check.shared_by)
    if check.purpose == "check" and check.dice_from:
        return check.dice_from[0][0]
    names = {action.id: action.name for action in rules.actions.values()} | _PURPOSES | dict(rules.roll_names)
    return names.get(check.purpose) or verbatim(check.purpose)


def title_of(check: Check, rules: Ruleset, target: str | None) -> Text:
    """Returns a roll's name, with the name of its `target`."""
    purpose = purpose_of(check, rules)
    if target is None:
        return purpose
    return Text("{roll} against {whom}", "{roll} gegen {whom}").fill(roll=purpose, whom=target)


def faces(rolled: Rolled, fight: Fight) -> Faces | None:
    check, rules = rolled.check, fight.compiled.pool_rules
    if check.kind == "formula":
        return None
    if check.kind != "pool":
        return Faces((rolled.result,), check.difficulty if check.kind == "die" else None, check.dice)
    shown = rolled.faces
    if rolled.chance is not None:
        shown = faces_of(rolled.chance, check.dice, check.edge, rules, rolled.result, rolled.fumbled)
    return Faces(tuple(sorted(shown, reverse=True)), success_from(check.edge, rules), 6) if shown else None


def result_in_words(rolled: Rolled, language: Language) -> str:
    check = rolled.check
    if check.kind == "pool":
        return _pool_in_words(rolled, language)
    if check.kind == "formula":
        formula = formula_in_words(check, language)
        return f"{formula}." if formula == str(rolled.result) else f"{formula} = {rolled.result}."
    if check.kind == "die":
        if check.difficulty is None:
            return f"{rolled.result}."
        outcome = DEGREES[Degree.SUCCESS if rolled.extras >= 0 else Degree.FAILURE]
        return Text("{face}, needs {needs}: {outcome}.", "{face}, nötig {needs}: {outcome}.").say(
            language, face=rolled.result, needs=check.difficulty, outcome=outcome
        )
    total, degree = f"{rolled.result} {signed(check.bonus, ' ')} = {rolled.total}".replace("-", "−"), _degree(rolled)
    if degree is None:
        return f"{total}."
    return Text("{total} against {dc}: {degree}.", "{total} gegen {dc}: {degree}.").say(
        language,
        total=total,
        dc=check.difficulty,
        degree=d20_degree_in_words(rolled.total, check.difficulty or 0, degree),
    )


def d20_degree_in_words(total: int, dc: int, degree: Degree) -> Text:
    """Returns the degree in words, and names a natural 1 or 20 that has moved it."""
    face = natural_that_moved(total, dc, degree)
    moved = Text("{degree} (natural {face})", "{degree} (natürliche {face})")
    return DEGREES[degree] if face is None else moved.fill(degree=DEGREES[degree], face=face)


def _pool_in_words(rolled: Rolled, language: Language) -> str:
    check, extras = rolled.check, rolled.extras
    if rolled.extras_only and check.purpose == "damage":
        count = Text("{n} damage", "{n} Schaden").fill(n=max(0, extras))
    elif rolled.result == 1:
        count = Text("1 success", "1 Erfolg")
    else:
        count = Text("{n} successes", "{n} Erfolge").fill(n=rolled.result)
    dice = Text("1 die", "1 Würfel") if check.dice == 1 else Text("{n} dice", "{n} Würfeln").fill(n=check.dice)
    words = Text("{count} with {dice}", "{count} mit {dice}").say(language, count=count, dice=dice)
    if check.edge:
        words += f" ({EDGES[check.edge].say(language)})"
    if check.difficulty:
        words += _AGAINST.get(check.purpose, Text(", needs {n}", ", nötig {n}")).say(language, n=check.difficulty)
    if check.purpose == "attack":
        words += (Text(": a hit", ": Treffer") if extras >= 0 else Text(": a miss", ": daneben")).say(language)
    elif check.difficulty and check.purpose not in ("damage", "initiative"):
        words += ": " + DEGREES[Degree.SUCCESS if extras >= 0 else Degree.FAILURE].say(language)
    fumble = fumble_of(rolled)
    return f"{words}." if fumble is None else f"{words}. {_FUMBLES[fumble].say(language)}"


def explanation(check: Check, language: Language) -> tuple[str, ...]:
    """Returns where a roll's numbers come from, a line for each."""
    lines = [_dice_in_words(check, language)] if check.dice_from else []
    if check.difficulty_from and check.difficulty is not None:
        lines.append(difficulty_in_words(check.difficulty, check.difficulty_from, language))
    return (*lines, *_edges_in_words(check, language))


def notes(check: Check, language: Language) -> tuple[str, ...]:
    """What is worth saying before a roll, its difficulty aside: a pool or bonus of several parts, and each edge."""
    several = sum(1 for _, value in check.dice_from if value) > 1
    return (*([_dice_in_words(check, language)] if several else []), *_edges_in_words(check, language))


def _dice_in_words(check: Check, language: Language) -> str:
    words = parts(check.dice_from, language)
    if check.kind == "pool":
        return Text("Dice {n}: {parts}", "{n} Würfel: {parts}").say(language, n=check.dice, parts=words)
    return f"Bonus {signed(check.bonus) if check.bonus < 0 else check.bonus}: {words}"


def _edges_in_words(check: Check, language: Language) -> Iterator[str]:
    for way, edge in ((1, "advantage"), (-1, "disadvantage")):
        if sources := [name.say(language) for name, value in check.edge_from if value == way]:
            yield f"{EDGES[edge].say(language).capitalize()}: {', '.join(sources)}"


def difficulty_in_words(difficulty: int, reasons: Reasons, language: Language) -> str:
    phrase = Text("Difficulty {n}: {parts}", "Schwierigkeit {n}: {parts}")
    return phrase.say(language, n=difficulty, parts=parts(reasons, language))


def parts(reasons: Reasons, language: Language) -> str:
    return ", ".join(
        f"{name.say(language)} {signed(value) if place or value < 0 else value}"
        for place, (name, value) in enumerate(reasons)
    )


def signed(value: int, gap: str = "") -> str:
    return f"{'−' if value < 0 else '+'}{gap}{abs(value)}"


def formula_in_words(check: Check, language: Language) -> str:
    return check.formula.replace("d", "W") if language == "de" else check.formula
