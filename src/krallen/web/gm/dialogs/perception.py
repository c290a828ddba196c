"""Who perceives whom: a grid in which any pair, or a whole row, can be corrected, pinned or given cover."""

from collections.abc import Iterable
from html import escape
from json import dumps
from typing import Any

from nicegui import events, ui

from krallen.board import NO_SIGHT
from krallen.engine import perception
from krallen.engine.answers import Answers
from krallen.engine.creature import Creature
from krallen.engine.fight import Fight
from krallen.engine.refusal import Refusal
from krallen.engine.steps import perform
from krallen.engine.terms import DETECTIONS, side_name
from krallen.rules.rulings.detection import SetDetection
from krallen.stealth import Overrule
from krallen.stealth.senses import EVERYONE
from krallen.stealth.states import AMBUSH
from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs import parts
from krallen.web.gm.extensions import CreatureMenuItem, GameMenuItem
from krallen.web.play.initials import shortened
from krallen.web.shell import Page
from krallen.web.widgets import choice, dialog, dialog_actions
from krallen.words import Text

TITLE = Text("Who perceives whom", "Wer nimmt wen wahr")

_LETTERS_ABOVE, _LETTERS_BESIDE = 15, 22
_STATES = {
    "observed": ("visibility", Text("seen, or sensed exactly", "gesehen oder genau gespürt")),
    "hidden": ("hearing", Text("its square is known", "das Feld ist bekannt")),
    "undetected": ("question_mark", Text("known to be somewhere", "ist irgendwo in der Nähe")),
    "unnoticed": ("remove", Text("not even suspected", "wird nicht einmal vermutet")),
    AMBUSH: (
        "visibility_off",
        Text(
            "unnoticed even in plain view, until it acts or is found",
            "selbst bei freier Sicht unbemerkt, bis es handelt oder gefunden wird",
        ),
    ),
}
_NAMES = DETECTIONS | {AMBUSH: Text("in ambush", "im Hinterhalt")}
_FIELDS = ("state", "pinned", "cover", "concealed")
_MAP = "map"
_DIFFERS = Text(
    "Where nothing is chosen, the pairs differ. They stay as they are unless you choose.",
    "Wo nichts gewählt ist, unterscheiden sich die Paare. Ohne deine Wahl bleiben sie, wie sie sind.",
)
_BY_THE_MAP = Text("By the map", "Laut Karte")
_PINNED = Text("pinned", "festgehalten")
_OVERRULED = Text("cover overruled", "Deckung festgelegt")
_DOES_NOT_HOLD = Text(
    "By the rules that does not hold where they stand. Apply it again, pinned, and it will.",
    "Nach den Regeln hält das nicht, wo sie gerade stehen. Übernimm es noch einmal festgehalten, dann gilt es.",
)
_CLICKED_PAIR = (
    "(e) => { const cell = e.target.closest('[data-of]'); if (cell) emit(cell.dataset.of, cell.dataset.by) }"
)
_BACK_TO_THE_CELL = """() => {
  const [of, by] = %s;
  [...document.querySelectorAll('[data-of]')].find(({ dataset }) => dataset.of === of && dataset.by === by)?.focus();
}"""
_ARROW_KEYS = """(e) => {
  const step = {ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0]}[e.key];
  const cell = e.target.closest('td, th');
  if (!step || !cell) return;
  e.preventDefault();
  const row = cell.closest('table').rows[cell.parentNode.rowIndex + step[0]];
  row?.cells[cell.cellIndex + step[1]]?.firstChild?.focus?.();
}"""


def state_of(fight: Fight, subject: Creature, observer: Creature) -> str:
    secret = subject.secrets.get(observer.id)
    return AMBUSH if secret and secret.ambush else perception.detection(fight, subject, observer).name.lower()


def perception_grid(gm: GmContext, side: str | None = None) -> None:
    """Opens the grid, with one side as its rows: by default one that has someone hiding."""
    page, sides = gm.page, parts.sides_of(gm.fight)
    side = side or max(sides, key=lambda side: any(one.lurking or one.secrets for one in sides[side]), default="")

    def open_pair(event: events.GenericEventArguments) -> None:
        subject, observer = event.args
        if subject in gm.fight.creatures and observer in (EVERYONE, *gm.fight.creatures):
            pair(gm, subject, observer).on("hide", js_handler=_BACK_TO_THE_CELL % dumps([subject, observer]))

    def draw() -> None:
        grid.content = _grid(page, gm.fight, shown.value)

    with dialog(page, TITLE, wide=True) as box:
        names = {side: page.say(side_name(side)) for side in sides}
        shown = choice(page, Text("Who is perceived?", "Wer wird wahrgenommen?"), names, side or None, lambda _: draw())
        grid = ui.html(sanitize=False).classes("kr-grid")
        grid.on("click", open_pair, js_handler=_CLICKED_PAIR).on("keydown", js_handler=_ARROW_KEYS)
        parts.follow(gm, box, draw)
        with ui.element().classes("kr-legend"):
            for state, (icon, meaning) in _STATES.items():
                with ui.element():
                    ui.icon(icon).classes("kr-state").props(f"data-state={state}")
                    ui.label(f"{page.say(_NAMES[state])}: {page.say(meaning)}")
            for icon, meaning in (("push_pin", _PINNED), ("shield", _OVERRULED)):
                with ui.element():
                    ui.icon(icon)
                    ui.label(page.say(meaning))
        parts.hint(
            page,
            Text(
                "Click a cell to change it, or a name at the left for its whole row.",
                "Klicke auf ein Feld, um es zu ändern, oder links auf einen Namen für die ganze Zeile.",
            ),
        )
        parts.done_button(page, box)


def _grid(page: Page, fight: Fight, side: str) -> str:
    """Returns the grid as HTML, since hundreds of elements would be slow. Names and ids are escaped."""
    full = parts.names_of(fight)
    names = {id: escape(name) for id, name in full.items()}
    above = {id: escape(shortened(name, _LETTERS_ABOVE)) for id, name in full.items()}
    beside = {id: escape(shortened(name, _LETTERS_BESIDE)) for id, name in full.items()}
    observers = [one for one in fight.creatures.values() if one.side != side and one.fighting]
    corner = page.say(Text("perceived by →", "wahrgenommen von →"))
    rows = [f"<td>{corner}</td>" + "".join(f'<th scope="col"><span>{above[one.id]}</span></th>' for one in observers)]
    for one in (one for one in fight.creatures.values() if one.side == side):
        name = f'<th scope="row"><button data-of="{escape(one.id)}" data-by="{EVERYONE}">{beside[one.id]}</button></th>'
        rows.append(name + "".join(_cell(page, fight, one, observer, names) for observer in observers))
    return "<table>" + "".join(f"<tr>{row}</tr>" for row in rows) + "</table>"


def _cell(page: Page, fight: Fight, subject: Creature, observer: Creature, names: dict[str, str]) -> str:
    ruling = _ruling_on(fight, subject, observer)
    state, marks = ruling["state"], {"push_pin": _PINNED} if ruling["pinned"] else {}
    marks |= {} if ruling["cover"] == ruling["concealed"] == _MAP else {"shield": _OVERRULED}
    said = ", ".join(page.say(words) for words in (_NAMES[state], *marks.values()))
    label = page.say(
        Text("{who} to {whom}: {said}", "{who} für {whom}: {said}"),
        who=names[subject.id],
        whom=names[observer.id],
        said=said,
    )
    icons = "".join(
        f'<i class="material-icons kr-{icon}" aria-hidden="true">{icon}</i>' for icon in (_STATES[state][0], *marks)
    )
    ids = f'data-of="{escape(subject.id)}" data-by="{escape(observer.id)}" data-state="{state}"'
    return (
        f'<td><button class="kr-state" tabindex="-1" {ids} title="{label}" aria-label="{label}">{icons}</button></td>'
    )


def pair(gm: GmContext, id: str, by: str = EVERYONE) -> ui.dialog:
    """Opens the dialog for one creature towards one observer, or all. It sends one command."""
    page, fight = gm.page, gm.fight
    subject, names = fight.creatures[id], parts.names_of(fight)
    observers = _observers(fight, subject, by)
    rulings = [_ruling_on(fight, subject, one) for one in observers]
    before = {key: _shared(ruling[key] for ruling in rulings) for key in _FIELDS}

    def apply() -> None:
        changes = {key: field.value for key, field in fields.items() if field.value not in (None, before[key])}
        if "state" in changes:
            changes["pinned"] = bool(pinned.value)
        command = SetDetection(target=id, by=by, **changes)
        if not changes:
            box.close()
        elif warning.visible or _would_hold(gm.fight, command):
            parts.conclude(gm, box, command)
        else:
            pinned.value, warning.visible = True, True

    title = page.say(
        Text("{who}, as perceived by {whom}", "{who} aus Sicht von {whom}"),
        who=names[id],
        whom=names.get(by) or Text("all others", "allen anderen"),
    )
    with dialog(page, title) as box:
        options = {key: f"{page.say(_NAMES[key])}: {page.say(meaning)}" for key, (_, meaning) in _STATES.items()}
        state = ui.radio(options, value=before["state"])
        state.props["aria-label"] = page.say(TITLE)
        label = Text("Pin it: it stays so, whatever happens", "Festhalten: Es bleibt so, was auch passiert")
        pinned = ui.checkbox(page.say(label), value=before["pinned"])
        warning = ui.label(page.say(_DOES_NOT_HOLD)).classes("kr-note").props("role=alert")
        warning.visible = False
        if by != EVERYONE:
            parts.hint(page, _as_it_looks(page, fight, subject, observers[0]))
        elif None in before.values():
            parts.hint(page, _DIFFERS)
        grades = {_MAP: _BY_THE_MAP} | {grade: str(grade) for grade in range(5)}
        label = Text("Cover (from 2 one can hide)", "Deckung (ab 2 kann man sich verstecken)")
        cover = choice(page, label, grades, before["cover"])
        veils = {_MAP: _BY_THE_MAP, True: Text("Yes", "Ja"), False: Text("No", "Nein")}
        label = Text("Concealed, as by mist or dim light", "Verborgen, etwa durch Nebel oder Dämmerlicht")
        concealed = choice(page, label, veils, before["concealed"])
        fields: dict[str, Any] = dict(zip(_FIELDS, (state, pinned, cover, concealed), strict=True))
        with dialog_actions():
            ui.button(page.say(Text("Apply", "Übernehmen")), on_click=apply)
    return box


def _observers(fight: Fight, subject: Creature, by: str) -> list[Creature]:
    """Returns those who have a column in the grid."""
    return [one for one in fight.enemies_of(subject) if one.fighting] if by == EVERYONE else [fight.creatures[by]]


def _ruling_on(fight: Fight, subject: Creature, observer: Creature) -> dict[str, Any]:
    """Returns how a pair stands, as the fields of `set_detection`."""
    secret = subject.secrets.get(observer.id)
    cover, concealed = subject.overruled.get(observer.id, subject.overruled.get(EVERYONE, Overrule()))
    return {
        "state": state_of(fight, subject, observer),
        "pinned": bool(secret and secret.pinned),
        "cover": _MAP if cover is None else cover,
        "concealed": _MAP if concealed is None else concealed,
    }


def _shared(values: Iterable[Any]) -> Any:
    """Returns the value that they all have, or None if they differ."""
    different = set(values)
    return different.pop() if len(different) == 1 else None


def _would_hold(fight: Fight, command: SetDetection) -> bool:
    """Returns whether the rules would leave the command's state standing, or refuse it."""
    if command.state is None:
        return True
    try:
        after = perform(fight, command, Answers()).fight
    except Refusal:
        return True
    subject = after.creatures[command.target]
    return all(state_of(after, subject, one) == command.state for one in _observers(after, subject, command.by))


def _as_it_looks(page: Page, fight: Fight, subject: Creature, observer: Creature) -> str:
    look = perception.look(fight, subject, observer)
    cover = Text("cover {n}", "Deckung {n}").fill(n=look.cover)
    facts = [Text("no line of sight", "keine Sichtlinie") if look.cover == NO_SIGHT else cover]
    facts += [Text("cannot be seen", "nicht zu sehen")] * (look.in_line and not look.seen)
    facts += [Text("concealed", "verborgen")] * look.concealed
    facts += [Text("within earshot", "in Hörweite") if look.heard else Text("out of earshot", "außer Hörweite")]
    return page.say(Text("Now: {facts}.", "Jetzt: {facts}."), facts=", ".join(map(page.say, facts)))


GRID_ITEM = GameMenuItem("grid_on", TITLE, perception_grid, 100)
PAIR_ITEM = CreatureMenuItem("shield", Text("Detection and cover", "Entdeckung und Deckung"), pair, 130)
