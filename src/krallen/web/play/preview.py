"""A preview in a few lines, and on the map."""

from krallen.board import square_name
from krallen.views.observers import Observer
from krallen.views.previews import Preview, RollPreview
from krallen.web.components import Card, Line, Overlay
from krallen.web.components.map_parts import Tone
from krallen.web.play.controller import Controller, Intent
from krallen.web.shell import Page
from krallen.words import Text, decimal, percent

VIA_HERE, NOT_VIA_HERE = Text("Via here", "Hier entlang"), Text("Not via here", "Nicht hier entlang")

_MOST_WATCHERS = 6
_SHELTERS = (Text("no cover", "ohne Deckung"), Text("cover", "Deckung"), Text("greater cover", "starke Deckung"))
_CONCEALED = Text("concealed", "verborgen")
_TO_DIVERT = Text("To fool: {who}", "Zu täuschen: {who}")
_AT_BEST = Text("up to {chance}", "bis zu {chance}")
_MEAN = Text("Damage on average", "Schaden im Mittel")


def odds_in_brief(page: Page, preview: Preview) -> str:
    """Returns the chance of each of the action's own rolls and the mean damage, as “86% · Ø 2.3”."""
    chances = [_chance(page, roll) for roll in preview.rolls if roll.chance is not None and roll.purpose != "flat"]
    mean = preview.mean_damage
    return " · ".join(filter(None, (" / ".join(chances), "" if mean is None else f"Ø {page.say(decimal(mean))}")))


def lines_of(page: Page, preview: Preview) -> tuple[Line, ...]:
    if preview.refused:
        return (Line(preview.refused.reason, tone="bad"),)
    lines = [Line(page.say(Text("Squares", "Felder")), str(len(preview.path)), "muted")] if preview.path else []
    if preview.cost > 1:
        lines.append(Line(page.say(Text("Actions", "Aktionen")), str(preview.cost), "muted"))
    for roll in preview.rolls:
        lines += _roll_lines(page, roll)
    if preview.mean_damage is not None:
        lines.append(Line(page.say(_MEAN), page.say(decimal(preview.mean_damage))))
    watchers = sorted(preview.observers, key=lambda one: (one.screened, one.chance or 0))
    lines += [_watcher_line(page, one) for one in watchers[:_MOST_WATCHERS]]
    if more := len(watchers[_MOST_WATCHERS:]):
        lines.append(Line(page.say(Text("and {n} more", "und {n} weitere"), n=more), tone="muted"))
    strikes = Text("Opportunity attack: {who}", "Gelegenheitsangriff: {who}")
    lines += [Line(page.say(strikes, who=one.name), tone="bad") for one in preview.provokes]
    return (*lines, *(Line(warning, tone="warn") for warning in preview.warnings[:_MOST_WATCHERS]))


def overlay_of(page: Page, controller: Controller, intent: Intent | None, *, card: bool = True) -> Overlay | None:
    if intent is None:
        return Overlay(waypoints=controller.waypoints) if controller.waypoints else None
    preview = intent.preview
    return Overlay(
        shades={"area": list(preview.area)} if preview.area else {},
        path=(square_name(controller.planner.me.at), *preview.path) if preview.path else (),
        provokes=tuple(dict.fromkeys(one.square for one in preview.provokes)),
        waypoints=controller.waypoints,
        highlighted=tuple(one.id for one in preview.provokes),
        card=Card(intent.square, intent.title, lines_of(page, preview)) if card and intent.square else None,
    )


def _roll_lines(page: Page, roll: RollPreview) -> list[Line]:
    sentence = f"{roll.label}: {roll.sentence}"
    if roll.purpose == "damage":
        return [Line(sentence, tone="muted")]
    tone: Tone = "plain" if roll.chance is None or roll.unsure else "good" if roll.chance >= 0.5 else "warn"
    first = Line(sentence, _chance(page, roll), tone)
    parts = (*roll.reasons, *((note, "") for note in roll.notes))
    return [first, *(Line(f"\N{EN SPACE}{words}", value, "muted") for words, value in parts)]


def _chance(page: Page, roll: RollPreview) -> str:
    if roll.chance is None:
        return ""
    return page.say(_AT_BEST.fill(chance=percent(roll.chance)) if roll.unsure else percent(roll.chance))


def _watcher_line(page: Page, one: Observer) -> Line:
    tone: Tone = "bad" if not one.screened else "warn" if one.chance is not None and one.chance < 0.5 else "good"
    chance = "" if one.chance is None else page.say(percent(one.chance))
    screen = _CONCEALED if one.screened and not one.shelter else _SHELTERS[one.shelter]
    if one.to_divert:
        return Line(page.say(_TO_DIVERT, who=one.name), chance, tone if chance else "plain")
    return Line(f"{one.name}: {page.say(screen)}", chance, tone)
