"""The header's buttons: undo, the encounter as a file, the Lab and playing it."""

from collections.abc import Callable

from msgspec import structs
from nicegui import ui

from krallen.files.editing.draft import Draft
from krallen.files.editing.problems import Problem
from krallen.files.writer import write_encounter
from krallen.rules import ruleset
from krallen.web.downloads import download_text, file_name
from krallen.web.forms.fields import SAVE
from krallen.web.launching import travelling
from krallen.web.launching.usual_rules import with_table_rules
from krallen.web.prepare.document import DraftDocument, attempt
from krallen.web.prepare.editor import SceneEditor
from krallen.web.prepare.importing import Importer
from krallen.web.prepare.library import open_library
from krallen.web.prepare.opening import choose_new
from krallen.web.prepare.settings import edit_settings
from krallen.web.widgets import Button, heading, icon_button
from krallen.words import Text

_UNTITLED = Text("A new encounter", "Eine neue Begegnung")
_NOBODY = Text("Add some creatures first.", "Füge zuerst Kreaturen hinzu.")
_WITHOUT_PICTURE = Text(
    "Pictures are not in the file. To take them to another computer, press Play and export the game.",
    "Bilder stecken nicht in der Datei. Für einen anderen Computer starte das Spiel und exportiere es.",
)
_LIBRARY = Text("Library", "Bibliothek")
_IMPORT = Text("Import", "Importieren")


def header(editor: SceneEditor, importer: Importer, problems: Callable[[], list[Problem]]) -> None:
    page, document = editor.page, editor.document

    def show() -> None:
        title.text = editor.scene.title or page.say(_UNTITLED)
        undo.grey(
            None if document.can_undo else page.say(Text("There is nothing to undo.", "Es gibt nichts zurückzunehmen."))
        )
        redo.grey(
            None
            if document.can_redo
            else page.say(Text("There is nothing to redo.", "Es gibt nichts wiederherzustellen."))
        )
        state.text = f"{page.say(ruleset(editor.scene.rules).name)} · {page.say(_state(editor))}"

    with ui.element().classes("kr-draft-title"):
        title = heading("", 1)
        state = ui.label().classes("kr-muted")
    undo = icon_button("undo", page.say(Text("Undo", "Rückgängig")), lambda: editor.report(document.undo()))
    redo = icon_button("redo", page.say(Text("Redo", "Wiederherstellen")), lambda: editor.report(document.redo()))
    undo.props("data-repeats")
    redo.props("data-repeats").classes("kr-if-roomy")
    editor.on_change(show)
    editor.on_library_change(state, show)
    _shrinking(editor, Text("Scene", "Szene"), "tune", lambda: edit_settings(editor))
    _shrinking(editor, _LIBRARY, "local_library", lambda: open_library(editor))
    _shrinking(editor, _IMPORT, "upload_file", importer.open).classes("kr-if-roomy")
    if isinstance(document, DraftDocument):
        _draft_buttons(editor, document.draft, importer, problems)
    else:
        _onward(editor, Text("Back to the game", "Zurück zum Spiel"), "arrow_back", lambda: None).props("href=/gm")


def save(editor: SceneEditor, draft: Draft, *, as_copy: bool = False) -> None:
    def keep(title: str) -> Text | None:
        error = editor.document.change(structs.replace(draft.scene, title=title))
        return error or attempt(lambda: draft.save(editor.host.library.encounters, as_copy=as_copy))

    if draft.scene.title.strip() and not as_copy:
        editor.report(keep(draft.scene.title))
    else:
        editor.ask_name(Text("Save the encounter", "Begegnung speichern"), draft.scene.title, keep)


def _state(editor: SceneEditor) -> Text:
    if not isinstance(editor.document, DraftDocument):
        return Text("the running game: changes count at once", "das laufende Spiel: Änderungen gelten sofort")
    if editor.document.draft.is_saved_in(editor.host.library.encounters):
        return Text("saved in the library", "gespeichert")
    return Text("draft", "Entwurf")


def _draft_buttons(
    editor: SceneEditor, draft: Draft, importer: Importer, problems: Callable[[], list[Problem]]
) -> None:
    page, host = editor.page, editor.host

    def first_error() -> Text | None:
        return next((problem.words for problem in problems() if problem.is_error), None)

    async def download() -> None:
        if editor.report(first_error()):
            scene = with_table_rules(host, draft.scene)
            if scene.pictures:
                editor.tell(_WITHOUT_PICTURE)
            await download_text(page, host, file_name(scene.title, ".yaml"), lambda: write_encounter(scene))

    def play() -> None:
        travelling.play(page, host, draft.scene)

    def show() -> None:
        obstacle = first_error() if draft.scene.creatures else _NOBODY
        for button in (lab, start):
            button.grey(None if obstacle is None else page.say(obstacle))

    with _shrinking(editor, Text("Encounter", "Begegnung"), "folder_open", lambda: None), ui.menu().props("role=menu"):
        editor.item("add", Text("New…", "Neu …"), lambda: choose_new(editor))
        editor.item(
            "folder_open",
            Text("Open from the library…", "Aus der Bibliothek öffnen …"),
            lambda: open_library(editor, "encounters"),
        )
        editor.item("upload_file", Text("Open or import a file…", "Datei öffnen oder importieren …"), importer.open)
        ui.separator()
        editor.item("save", SAVE, lambda: save(editor, draft))
        editor.item("save_as", Text("Save a copy…", "Kopie speichern …"), lambda: save(editor, draft, as_copy=True))
        editor.item("download", Text("Download as a file", "Als Datei herunterladen"), download)
    lab = _shrinking(
        editor, Text("How dangerous?", "Wie gefährlich?"), "science", lambda: ui.navigate.to("/lab?draft=1")
    ).classes("kr-if-roomy")
    start = _onward(editor, Text("Play", "Spielen"), "play_arrow", play)
    editor.on_change(show)


def _shrinking(editor: SceneEditor, label: Text, icon: str, on_click: Callable[[], object]) -> Button:
    """Returns a button that shows only its icon in a narrow window."""
    button = Button(editor.page.say(label), on_click, icon=icon).props("flat no-wrap").classes("kr-shrinking")
    button.props["aria-label"] = editor.page.say(label)
    return button


def _onward(editor: SceneEditor, label: Text, icon: str, on_click: Callable[[], object]) -> Button:
    """Returns the main button, which keeps its words down to a phone's width."""
    return _shrinking(editor, label, icon, on_click).props(remove="flat").classes("kr-onward", remove="kr-shrinking")
