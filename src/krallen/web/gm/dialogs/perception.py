"""Who perceives whom: a grid in which any pair, or a whole row, can be corrected, pinned or given cover."""

from html import escape
from json import dumps

from nicegui import events, ui

from krallen.board import NO_SIGHT
from krallen.engine import commands, watch
from krallen.engine.creature import Creature
from krallen.engine.fight import Fight
from krallen.engine.terms import DETECTIONS, side_name
from krallen.stealth import Overrule
from krallen.stealth.senses import EVERYONE
from krallen.web.gm.desk import Desk
from krallen.web.gm.dialogs import parts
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
}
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
    return watch.detection(fight, subject, observer).name.lower()


def perception(desk: Desk, side: str | None = None) -> None:
    """One side's creatures are the rows, and all others the columns. It opens on the side that hides most."""
    page, sides = desk.page, parts.sides_of(desk.fight)
    side = side or max(sides, key=lambda side: any(one.lurking or one.secrets for one in sides[side]), default="")

    def open_pair(event: events.GenericEventArguments) -> None:
        subject, observer = event.args
        if subject in desk.fight.creatures and observer in (EVERYONE, *desk.fight.creatures):
            pair(desk, subject, observer).on("hide", js_handler=_BACK_TO_THE_CELL % dumps([subject, observer]))

    def draw() -> None:
        grid.content = _grid(page, desk.fight, shown.value)

    with dialog(page, TITLE, wide=True) as box:
        names = {side: page.say(side_name(side)) for side in sides}
        shown = choice(page, Text("Who is perceived?", "Wer wird wahrgenommen?"), names, side or None, lambda _: draw())
        grid = ui.html(sanitize=False).classes("kr-grid")
        grid.on("click", open_pair, js_handler=_CLICKED_PAIR).on("keydown", js_handler=_ARROW_KEYS)
        parts.follow(desk, box, draw)
        with ui.element().classes("kr-legend"):
            for state, (icon, meaning) in _STATES.items():
                with ui.element():
                    ui.icon(icon).classes("kr-state").props(f"data-state={state}")
                    ui.label(f"{page.say(DETECTIONS[state])}: {page.say(meaning)}")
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
    """One piece of HTML, since hundreds of elements would be slow. Every name and id in it is escaped."""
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
    state, secret = state_of(fight, subject, observer), subject.secrets.get(observer.id)
    marks = {"push_pin": _PINNED} if secret and secret.pinned else {}
    marks |= {"shield": _OVERRULED} if subject.overruled.keys() & {observer.id, EVERYONE} else {}
    said = ", ".join(page.say(words) for words in (DETECTIONS[state], *marks.values()))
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


def pair(desk: Desk, id: str, by: str = EVERYONE) -> ui.dialog:
    """One creature towards one observer, or towards all. Only what the GM changes is sent."""
    page, fight = desk.page, desk.fight
    subject, names = fight.creatures[id], parts.names_of(fight)
    observers = fight.enemies_of(subject) if by == EVERYONE else [fight.creatures[by]]
    states = {state_of(fight, subject, one) for one in observers}
    held = bool(observers) and all(one.id in subject.secrets and subject.secrets[one.id].pinned for one in observers)
    before = (states.pop() if len(states) == 1 else None, held)
    ruled = subject.overruled.get(by) or subject.overruled.get(EVERYONE) or Overrule()

    def apply() -> None:
        wished = Overrule(
            None if cover.value == "map" else cover.value, None if concealed.value == "map" else concealed.value
        )
        if wished != ruled and not desk.send(
            commands.SetCover(target=id, by=by, cover=wished.cover, concealed=wished.concealed)
        ):
            return
        if state.value is not None and (state.value, pinned.value) != before:
            if not desk.send(commands.SetDetection(target=id, by=by, state=state.value, pinned=pinned.value)):
                return
            now = desk.fight
            if any(state_of(now, now.creatures[id], now.creatures[one.id]) != state.value for one in observers):
                pinned.value, warning.visible = True, True
                return
        box.close()

    title = page.say(
        Text("{who}, as perceived by {whom}", "{who} aus Sicht von {whom}"),
        who=names[id],
        whom=names.get(by) or Text("all others", "allen anderen"),
    )
    with dialog(page, title) as box:
        options = {key: f"{page.say(DETECTIONS[key])}: {page.say(meaning)}" for key, (_, meaning) in _STATES.items()}
        state = ui.radio(options, value=before[0])
        state.props["aria-label"] = page.say(TITLE)
        pinned = ui.checkbox(
            page.say(Text("Pin it: it stays so, whatever happens", "Festhalten: Es bleibt so, was auch passiert")),
            value=held,
        )
        warning = ui.label(page.say(_DOES_NOT_HOLD)).classes("kr-note").props("role=alert")
        warning.visible = False
        if by != EVERYONE:
            parts.hint(page, _as_it_looks(page, fight, subject, observers[0]))
        grades = {"map": _BY_THE_MAP} | {grade: str(grade) for grade in range(5)}
        label = Text("Cover (from 2 one can hide)", "Deckung (ab 2 kann man sich verstecken)")
        cover = choice(page, label, grades, "map" if ruled.cover is None else ruled.cover)
        veils = {"map": _BY_THE_MAP, True: Text("Yes", "Ja"), False: Text("No", "Nein")}
        label = Text("Concealed, as by mist or dim light", "Verborgen, etwa durch Nebel oder Dämmerlicht")
        concealed = choice(page, label, veils, "map" if ruled.concealed is None else ruled.concealed)
        with dialog_actions():
            ui.button(page.say(Text("Apply", "Übernehmen")), on_click=apply)
    return box


def _as_it_looks(page: Page, fight: Fight, subject: Creature, observer: Creature) -> str:
    look = watch.look(fight, subject, observer)
    cover = Text("cover {n}", "Deckung {n}").fill(n=look.cover)
    facts = [Text("no line of sight", "keine Sichtlinie") if look.cover == NO_SIGHT else cover]
    facts += [Text("cannot be seen", "nicht zu sehen")] * (look.in_line and not look.seen)
    facts += [Text("concealed", "verborgen")] * look.concealed
    facts += [Text("within earshot", "in Hörweite") if look.heard else Text("out of earshot", "außer Hörweite")]
    return page.say(Text("Now: {facts}.", "Jetzt: {facts}."), facts=", ".join(map(page.say, facts)))
