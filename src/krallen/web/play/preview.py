"""A preview in a few lines, and on the map."""

from nicegui import ui

from krallen.board import square_name
from krallen.dice import Degree
from krallen.views.observers import Observer
from krallen.views.previews import Preview, RollPreview
from krallen.views.rolls import DEGREES
from krallen.web.components import Card, Line, Overlay
from krallen.web.components.map_parts import Tone
from krallen.web.play.controller import Controller, Intent
from krallen.web.shell import Page
from krallen.words import Text, decimal, percent

VIA_HERE, NOT_VIA_HERE = Text("Via here", "Hier entlang"), Text("Not via here", "Nicht hier entlang")

_MOST_WATCHERS, _MOST_TARGETS = 6, 10
_SQUARES, _FEET = Text("Squares", "Felder"), Text("Feet", "Fuß")
_RESISTS = Text("resists {chance}", "widersteht zu {chance}")
_SHELTERS = (Text("no cover", "ohne Deckung"), Text("cover", "Deckung"), Text("greater cover", "starke Deckung"))
_CONCEALED = Text("concealed", "verborgen")
_TO_DIVERT = Text("To fool: {who}", "Zu täuschen: {who}")
_AT_BEST = Text("up to {chance}", "bis zu {chance}")
_ON_HIT = Text("Mean damage of a hit / a critical hit", "Schaden im Mittel: Treffer / kritisch")
_PER_HIT = Text("Ø {mean} a hit", "Ø {mean} je Treffer")
_MEAN = Text("Damage on average", "Schaden im Mittel")


def odds_in_brief(page: Page, preview: Preview) -> str:
    """Returns the chance of each of the action's own rolls and the mean damage, as “86% · Ø 2.3”."""
    chances = [_chance(page, roll) for roll in preview.rolls if roll.chance is not None and roll.purpose != "flat"]
    mean = preview.mean_damage
    if mean is None and preview.damage_on_hit:
        chances = [*chances, page.say(_PER_HIT, mean=decimal(preview.damage_on_hit[0]))]
    return " · ".join(filter(None, (" / ".join(chances), "" if mean is None else f"Ø {page.say(decimal(mean))}")))


def lines_of(page: Page, preview: Preview) -> tuple[Line, ...]:
    if preview.refused:
        return (Line(preview.refused.reason, tone="bad"),)
    unit, length = (_FEET, preview.feet) if preview.feet else (_SQUARES, len(preview.path))
    lines = [Line(page.say(unit), str(length), "muted")] if length else []
    if preview.cost > 1:
        lines.append(Line(page.say(Text("Actions", "Aktionen")), str(preview.cost), "muted"))
    lines += [Line(gain, tone="good") for gain in preview.gains]
    several = _has_several(preview)
    for roll in preview.rolls:
        if not (several and roll.target and roll.purpose in ("save", "damage")):
            lines += _roll_lines(page, roll)
    lines += _reached_lines(page, preview) if several else []
    if preview.mean_damage is not None and not several:
        lines.append(Line(page.say(_MEAN), page.say(decimal(preview.mean_damage))))
    elif preview.damage_on_hit:
        lines.append(Line(page.say(_ON_HIT), " / ".join(page.say(decimal(mean)) for mean in preview.damage_on_hit)))
    watchers = sorted(preview.observers, key=lambda one: (one.screened, one.chance or 0))
    lines += [_watcher_line(page, one) for one in watchers[:_MOST_WATCHERS]]
    if more := len(watchers[_MOST_WATCHERS:]):
        lines.append(Line(page.say(Text("and {n} more", "und {n} weitere"), n=more), tone="muted"))
    lines += [Line(f"{preview.opportunity_name}: {one.name}", tone="bad") for one in preview.provokes]
    return (*lines, *(Line(warning, tone="warn") for warning in preview.warnings[:_MOST_WATCHERS]))


def draw_lines(lines: tuple[Line, ...]) -> None:
    for line in lines:
        with ui.element().classes(f"kr-preview-line kr-{line.tone}"):
            ui.label(line.text)
            ui.label(line.value)


def overlay_of(page: Page, controller: Controller, intent: Intent | None, *, card: bool = True) -> Overlay | None:
    if intent is None:
        return Overlay(waypoints=controller.waypoints) if controller.waypoints else None
    preview = intent.preview
    return Overlay(
        shades={"area": list(preview.area)} if preview.area else {},
        path=(square_name(controller.planner.me.at), *preview.path) if preview.path else (),
        provokes=tuple(dict.fromkeys(one.square for one in preview.provokes)),
        waypoints=controller.waypoints,
        highlighted=tuple(one.id for one in preview.provokes)
        + tuple(one.id for one in preview.reached if preview.area),
        card=Card(intent.square, intent.title, lines_of(page, preview)) if card and intent.square else None,
    )


def _has_several(preview: Preview) -> bool:
    """Returns whether it is an ability whose targets are listed one by one."""
    return len(preview.reached) > 1 or (bool(preview.reached) and bool(preview.area))


def _reached_lines(page: Page, preview: Preview) -> list[Line]:
    """Returns a line for each target, with its chance to resist and the mean damage to it, where those are known."""
    saves = {roll.target: _chance(page, roll) for roll in preview.rolls if roll.purpose == "save"}
    lines = []
    for one in preview.reached[:_MOST_TARGETS]:
        mean = preview.mean_damage if len(preview.reached) == 1 else dict(preview.damage_to_each).get(one.id)
        figures = (saves.get(one.id), None if mean is None else f"Ø {page.say(decimal(mean))}")
        lines.append(Line(f"→ {one.name}", " · ".join(filter(None, figures))))
    if more := len(preview.reached[_MOST_TARGETS:]):
        lines.append(Line(page.say(Text("and {n} more", "und {n} weitere"), n=more), tone="muted"))
    return lines


def _roll_lines(page: Page, roll: RollPreview) -> list[Line]:
    sentence = f"{roll.label}: {roll.sentence}"
    if roll.purpose == "damage":
        return [Line(sentence, tone="muted")]
    tone: Tone = "plain" if roll.chance is None or roll.unsure else "good" if roll.chance >= 0.5 else "warn"
    first = Line(sentence, _chance(page, roll), "plain" if roll.purpose == "save" else tone)
    parts = (*roll.reasons, *((note, "") for note in roll.notes))
    return [
        first,
        *_degree_lines(page, roll),
        *(Line(f"\N{EN SPACE}{words}", value, "muted") for words, value in parts),
    ]


def _degree_lines(page: Page, roll: RollPreview) -> list[Line]:
    """Returns the chance of each degree that can come up, the best first."""
    chances = reversed(list(zip(Degree, roll.degrees, strict=False)))
    return [
        Line(f"\N{EN SPACE}{page.say(DEGREES[degree])}", page.say(percent(chance)), "muted")
        for degree, chance in chances
        if chance
    ]


def _chance(page: Page, roll: RollPreview) -> str:
    if roll.chance is None:
        return ""
    if roll.purpose == "save":
        return page.say(_RESISTS, chance=percent(roll.chance))
    return page.say(_AT_BEST.fill(chance=percent(roll.chance)) if roll.unsure else percent(roll.chance))


def _watcher_line(page: Page, one: Observer) -> Line:
    tone: Tone = "bad" if not one.screened else "warn" if one.chance is not None and one.chance < 0.5 else "good"
    chance = "" if one.chance is None else page.say(percent(one.chance))
    screen = _CONCEALED if one.screened and not one.shelter else _SHELTERS[one.shelter]
    if one.to_divert:
        return Line(page.say(_TO_DIVERT, who=one.name), chance, tone if chance else "plain")
    return Line(f"{one.name}: {page.say(screen)}", chance, tone)
