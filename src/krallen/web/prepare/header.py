"""The header's buttons: undo, the encounter as a file, the Lab and playing it."""

from collections.abc import Callable

from msgspec import structs
from nicegui import ui

from krallen.files.editing.draft import Draft
from krallen.files.editing.review import Remark
from krallen.files.writer import write_encounter
from krallen.views import GM
from krallen.web.downloads import download_text, file_name
from krallen.web.launching.habits import with_table_rules
from krallen.web.launching.launch import launch
from krallen.web.prepare.bench import SAVE, Bench
from krallen.web.prepare.importing import Importer
from krallen.web.prepare.opening import choose_new
from krallen.web.prepare.settings import edit_settings
from krallen.web.prepare.shelves import open_library
from krallen.web.prepare.work import DraftWork, attempt
from krallen.web.widgets import Button, heading, icon_button
from krallen.words import Text

_UNTITLED = Text("A new encounter", "Eine neue Begegnung")
_NOBODY = Text("Add some creatures first.", "Füge zuerst Kreaturen hinzu.")
_WITHOUT_PICTURE = Text(
    "The map's picture is not in the file. To take it to another computer, press Play and export the game.",
    "Das Bild der Karte steckt nicht in der Datei. Für einen anderen Computer starte das Spiel und exportiere es.",
)
_LIBRARY = Text("Library", "Bibliothek")
_IMPORT = Text("Import", "Importieren")


def header(bench: Bench, importer: Importer, remarks: Callable[[], list[Remark]]) -> None:
    page, work = bench.page, bench.work

    def show() -> None:
        title.text = bench.scene.title or page.say(_UNTITLED)
        undo.grey(
            None if work.can_undo else page.say(Text("There is nothing to undo.", "Es gibt nichts zurückzunehmen."))
        )
        redo.grey(
            None if work.can_redo else page.say(Text("There is nothing to redo.", "Es gibt nichts wiederherzustellen."))
        )
        state.text = f"{GAMES[bench.scene.rules]} · {page.say(_state(bench))}"

    with ui.element().classes("kr-draft-title"):
        title = heading("", 1)
        state = ui.label().classes("kr-muted")
    undo = icon_button("undo", page.say(Text("Undo", "Rückgängig")), lambda: bench.went_well(work.undo()))
    redo = icon_button("redo", page.say(Text("Redo", "Wiederherstellen")), lambda: bench.went_well(work.redo()))
    undo.props("data-repeats")
    redo.props("data-repeats").classes("kr-if-roomy")
    bench.keep_fresh(show)
    bench.on_library_change(state, show)
    _shrinking(bench, Text("Scene", "Szene"), "tune", lambda: edit_settings(bench))
    _shrinking(bench, _LIBRARY, "local_library", lambda: open_library(bench))
    _shrinking(bench, _IMPORT, "upload_file", importer.open).classes("kr-if-roomy")
    if isinstance(work, DraftWork):
        _draft_buttons(bench, work.draft, importer, remarks)
    else:
        _onward(bench, Text("Back to the game", "Zurück zum Spiel"), "arrow_back", lambda: None).props("href=/gm")


def save(bench: Bench, draft: Draft, *, as_copy: bool = False) -> None:
    def keep(title: str) -> Text | None:
        objection = bench.work.change(structs.replace(draft.scene, title=title))
        return objection or attempt(lambda: draft.save(bench.host.library.encounters, as_copy=as_copy))

    if draft.scene.title.strip() and not as_copy:
        bench.went_well(keep(draft.scene.title))
    else:
        bench.ask_name(Text("Save the encounter", "Begegnung speichern"), draft.scene.title, keep)


def _state(bench: Bench) -> Text:
    if not isinstance(bench.work, DraftWork):
        return Text("the running game: changes count at once", "das laufende Spiel: Änderungen gelten sofort")
    if bench.work.draft.is_saved_in(bench.host.library.encounters):
        return Text("saved in the library", "in der Bibliothek gespeichert")
    return Text("draft", "Entwurf")


def _draft_buttons(bench: Bench, draft: Draft, importer: Importer, remarks: Callable[[], list[Remark]]) -> None:
    page, host = bench.page, bench.host

    def fault() -> Text | None:
        return next((remark.words for remark in remarks() if remark.fault), None)

    async def download() -> None:
        if bench.went_well(fault()):
            scene = with_table_rules(host, draft.scene)
            if scene.picture is not None:
                bench.tell(_WITHOUT_PICTURE)
            await download_text(page, host, file_name(scene.title, ".yaml"), lambda: write_encounter(scene))

    def play() -> None:
        scene = draft.scene
        same_group = host.table is not None and any(
            one.hero and id in scene.creatures for id, one in host.table.fight(GM).creatures.items()
        )
        launch(page, host, scene, keep_seats=same_group)

    def show() -> None:
        obstacle = fault() if draft.scene.creatures else _NOBODY
        for button in (lab, start):
            button.grey(None if obstacle is None else page.say(obstacle))

    with _shrinking(bench, Text("Encounter", "Begegnung"), "folder_open", lambda: None), ui.menu().props("role=menu"):
        bench.item("add", Text("New…", "Neu …"), lambda: choose_new(bench))
        bench.item(
            "folder_open",
            Text("Open from the library…", "Aus der Bibliothek öffnen …"),
            lambda: open_library(bench, "encounters"),
        )
        bench.item("upload_file", Text("Open or import a file…", "Datei öffnen oder importieren …"), importer.open)
        ui.separator()
        bench.item("save", SAVE, lambda: save(bench, draft))
        bench.item("save_as", Text("Save a copy…", "Kopie speichern …"), lambda: save(bench, draft, as_copy=True))
        bench.item("download", Text("Download as a file", "Als Datei herunterladen"), download)
    lab = _shrinking(
        bench, Text("How dangerous?", "Wie gefährlich?"), "science", lambda: ui.navigate.to("/lab?draft=1")
    ).classes("kr-if-roomy")
    start = _onward(bench, Text("Play", "Spielen"), "play_arrow", play)
    bench.keep_fresh(show)


def _shrinking(bench: Bench, label: Text, icon: str, on_click: Callable[[], object]) -> Button:
    """A button that shows only its icon in a narrow window."""
    button = Button(bench.page.say(label), on_click, icon=icon).props("flat no-wrap").classes("kr-shrinking")
    button.props["aria-label"] = bench.page.say(label)
    return button


def _onward(bench: Bench, label: Text, icon: str, on_click: Callable[[], object]) -> Button:
    """The main button, which keeps its words down to a phone's width."""
    return _shrinking(bench, label, icon, on_click).props(remove="flat").classes("kr-onward", remove="kr-shrinking")
