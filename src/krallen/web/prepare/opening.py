"""Opening another encounter: a new one, an example, or one of the library."""

from functools import partial

from msgspec import structs
from nicegui import ui

from krallen.engine.scene import Scene
from krallen.files.editing.creatures import party_of, with_party
from krallen.files.editing.draft import blank_encounter, for_game
from krallen.files.examples import examples, open_example
from krallen.web.forms.game import all_forms
from krallen.web.prepare.document import DraftDocument, attempt
from krallen.web.prepare.editor import SceneEditor
from krallen.web.widgets import dialog
from krallen.words import Text

_NOT_WHILE_PLAYING = Text(
    "You are editing the running game. Open another encounter under Prepare.",
    "Du bearbeitest gerade das laufende Spiel. Eine andere Begegnung öffnest du unter Vorbereiten.",
)
_SET_ASIDE = Text(
    "What you had not saved is not lost: Undo brings it back.",
    "Was du nicht gespeichert hattest, ist nicht verloren: Rückgängig holt es zurück.",
)


def open_scene(editor: SceneEditor, encounter: Scene, origin: str | None = None) -> bool:
    """Makes it the draft; `origin` is its id in the library. Returns whether that worked."""
    if not isinstance(editor.document, DraftDocument):
        return editor.report(_NOT_WHILE_PLAYING)
    draft = editor.document.draft
    unsaved = draft.unsaved
    done = editor.report(attempt(lambda: draft.open(encounter, editor.host.library.encounters, origin)))
    if done and unsaved:
        editor.tell(_SET_ASIDE)
    return done


def switch_ruleset(editor: SceneEditor, rules: str) -> bool:
    """Switches the draft to a ruleset and keeps its map. If it has creatures, a new encounter is opened instead."""
    scene = editor.scene
    if scene.rules == rules:
        return True
    if editor.live:
        return editor.report(_NOT_WHILE_PLAYING)
    if scene.creatures:
        return open_scene(editor, structs.replace(for_game(scene, rules), title="", notes=""))
    return editor.change(for_game(scene, rules))


def choose_new(editor: SceneEditor) -> None:
    page, rules, party = editor.page, editor.scene.rules, party_of(editor.scene)
    stock = {item.id for item in editor.host.library.creatures.search(page.language) if item.stock}

    def begin(template: Scene) -> None:
        if along.value and template.rules == rules:
            template = with_party(template, party)
        if box.value and open_scene(editor, template):
            box.close()

    def card(sign: str, title: str, words: str, template: Scene) -> None:
        with ui.element("button").classes("kr-template").on("click", partial(begin, template), args=[]):
            ui.label(sign).classes("kr-face").props("aria-hidden=true")
            ui.label(title).classes("font-bold")
            ui.label(words).classes("kr-muted")

    with dialog(page, Text("A new encounter", "Eine neue Begegnung"), wide=True) as box:
        names = ", ".join(sheet.name or id for id, sheet in party.items())
        label = page.say(Text("With these heroes: {names}", "Mit diesen Helden: {names}"), names=names)
        along = ui.checkbox(label, value=not stock.issuperset(party))
        along.visible = bool(party)
        ui.label(page.say(Text("From nothing", "Von Grund auf"))).classes("kr-eyebrow")
        with ui.element().classes("kr-templates"):
            empty = page.say(
                Text("An empty map, and nobody on it yet.", "Eine leere Karte, auf der noch niemand steht.")
            )
            for forms in all_forms():
                card(forms.emoji, page.say(forms.rules.name), empty, blank_encounter(forms.rules.id))
        ui.label(page.say(Text("From an example", "Aus einem Beispiel"))).classes("kr-eyebrow")
        with ui.element().classes("kr-templates"):
            for example in examples(page.language):
                card(example.emoji, example.title, example.teaser, open_example(example.id, page.language))
