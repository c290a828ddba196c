"""`/prepare`: the Prepare screen, for the draft or, with `live`, for the game on the table."""

from collections.abc import Mapping
from functools import partial

from msgspec import structs
from nicegui import ui

from krallen.files.editing.creatures import with_party
from krallen.files.editing.draft import blank_encounter
from krallen.files.errors import FileError
from krallen.files.examples import open_example
from krallen.rules import ruleset_ids
from krallen.web import access
from krallen.web.host import Host
from krallen.web.navigation import navigation
from krallen.web.prepare.document import DraftDocument, LiveDocument
from krallen.web.prepare.editor import SceneEditor
from krallen.web.prepare.library import open_library
from krallen.web.prepare.opening import open_scene
from krallen.web.prepare.party import last_party
from krallen.web.prepare.screen import PrepareScreen
from krallen.web.shell import open_page
from krallen.words import Text


def register(host: Host) -> None:
    draft = host.draft

    @ui.page("/prepare")
    def prepare() -> None:
        session = access.admit(host, "gm")
        if session is None:
            return
        asked = ui.context.client.request.query_params
        page = open_page(Text("Prepare", "Vorbereiten"), fill=True, css="prepare.css")
        navigation(page, host)
        complete = partial(host.library.conditions.completed, language=page.language)
        editor = SceneEditor(
            page,
            host,
            LiveDocument(session, complete) if "live" in asked and host.table else DraftDocument(draft, complete),
        )
        if not editor.live:
            if draft.damage is not None:
                editor.report(draft.damage.reason)
            editor.document.in_one_step(lambda: _open_as_asked(editor, asked))
            # Loading the page again must not begin anew.
            ui.navigate.history.replace("/prepare")
        screen = PrepareScreen(editor)
        if "library" in asked:
            open_library(editor)
        elif "import" in asked:
            screen.importer.open()


def _open_as_asked(editor: SceneEditor, asked: Mapping[str, str]) -> None:
    language = editor.page.language
    try:
        if "new" in asked:
            open_scene(editor, blank_encounter(asked["new"] if asked["new"] in ruleset_ids() else ruleset_ids()[0]))
        elif "example" in asked:
            open_scene(editor, open_example(asked["example"], language))
        elif "encounter" in asked:
            item = editor.host.library.encounters.get(asked["encounter"], language)
            open_scene(editor, item.content, item.id)
    except KeyError:
        editor.report(Text("That encounter is no longer there.", "Diese Begegnung gibt es nicht mehr."))
    except FileError as error:
        editor.report(error.reason)
    if "party" in asked and (party := last_party(editor)):
        # The heroes bring their own things, so those who mark where they arrive carry none.
        editor.change(with_party(editor.scene, {id: structs.replace(it, objects={}) for id, it in party.items()}))
