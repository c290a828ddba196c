"""The scene beside the map: its markers, chests and tasks, the pools of dice, its objects and the GM's notes."""

from functools import partial
from itertools import groupby

from nicegui import ui

from krallen.engine.terms import side_name
from krallen.views import GM, View
from krallen.web.gm import notebook
from krallen.web.gm.context import GmContext
from krallen.web.gm.extensions import SidePanel
from krallen.web.gm.notebook import Note
from krallen.web.widgets import icon_button
from krallen.words import Text

_EMPTY = Text("This scene has no notes, tasks or pools.", "Diese Szene hat keine Notizen, Aufgaben oder Pools.")
_HEADINGS = {
    "markers": Text("Markers", "Markierungen"),
    "containers": Text("Chests", "Truhen"),
    "tasks": Text("Tasks", "Aufgaben"),
}

Rows = list[tuple[str, str]]


class ScenePanel(ui.element):
    def __init__(self, gm: GmContext) -> None:
        super().__init__()
        self._gm = gm
        self._shown: object = None
        self.classes("kr-sheet-body")

    def refresh(self) -> None:
        say, view, notes = self._gm.page.say, self._gm.table.view(GM), self._gm.fight.scene.notes.strip()
        sections = {
            Text("Pools of dice", "Würfelpools"): self._pools(view),
            Text("Objects", "Gegenstände"): self._objects(view),
        }
        noted = list(notebook.notes_of(self._gm))
        if (noted, sections, notes) == self._shown:
            return
        self._shown = noted, sections, notes
        with self.clear():
            self._draw_noted(noted)
            for title, rows in sections.items():
                if rows:
                    ui.label(say(title)).classes("kr-eyebrow")
                for name, value in rows:
                    with ui.element().classes("kr-sheet-row"):
                        ui.label(name)
                        ui.label(value)
            if notes:
                ui.label(say(Text("Notes", "Notizen"))).classes("kr-eyebrow")
            if notes or not (noted or any(sections.values())):
                ui.label(notes or say(_EMPTY)).classes("kr-prose")

    def _draw_noted(self, noted: list[Note]) -> None:
        gm, say = self._gm, self._gm.page.say
        for kind, group in groupby(noted, lambda note: note.kind):
            ui.label(say(_HEADINGS[kind])).classes("kr-eyebrow")
            for note in group:
                with ui.element().classes("kr-noted").props("role=group") as row:
                    row.props["aria-label"] = note.name
                    ui.label(f"{note.name} ({note.at.upper()})" if note.at else note.name)
                    icon_button(note.switch.icon, say(note.switch.label), partial(notebook.throw_switch, gm, note))
                    icon_button("edit", say(notebook.EDIT, name=note.name), partial(notebook.edit, gm, note))
                    ui.label("\n".join(note.lines)).classes("kr-prose")

    def _pools(self, view: View) -> Rows:
        page = self._gm.page
        return [
            (f"{page.say(side_name(side))}: {page.say(pool.name)}", str(dice))
            for side, pools in view.pools.items()
            for id, pool in self._gm.screens.pools.items()
            if (dice := getattr(pools, id))
        ]

    def _objects(self, view: View) -> Rows:
        say, names, rows = self._gm.page.say, {id: one.name for id, one in view.creatures.items()}, []
        for item in view.objects.values():
            keeper = names.get(item.keeper or "", "?")
            place = (
                Text("concealed on {who}", "verborgen bei {who}") if item.concealed else Text("with {who}", "bei {who}")
            )
            words = (
                say(Text("stashed on {at}", "im Versteck auf {at}"), at=item.square)
                if item.square
                else say(place, who=keeper)
            )
            if finders := [names[id] for id in item.found_by or () if id in names]:
                words += say(Text("; found by {who}", "; entdeckt von {who}"), who=", ".join(finders))
            rows.append((item.name, words))
        return rows


PANEL = SidePanel("scene", Text("Scene", "Szene"), ScenePanel, rank=30)
