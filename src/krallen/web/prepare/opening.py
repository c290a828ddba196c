"""Turning to another encounter: a new one, an example, or one of the library."""

from functools import partial

from msgspec import structs
from nicegui import ui

from krallen.engine.scene import Scene
from krallen.files.editing.cast import party_of, with_party
from krallen.files.editing.draft import blank_encounter, for_game
from krallen.files.examples import examples, open_example
from krallen.files.library.shelf import Game
from krallen.web.prepare.bench import Bench
from krallen.web.prepare.work import DraftWork, attempt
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


def turn_to(bench: Bench, encounter: Scene, origin: str | None = None) -> bool:
    if not isinstance(bench.work, DraftWork):
        return bench.went_well(_NOT_WHILE_PLAYING)
    draft = bench.work.draft
    unsaved = draft.unsaved
    done = bench.went_well(attempt(lambda: draft.open(encounter, bench.host.library.encounters, origin)))
    if done and unsaved:
        bench.tell(_SET_ASIDE)
    return done


def play_by(bench: Bench, rules: Game) -> bool:
    """The draft turns to that game and keeps its map. If it has creatures, it is set aside for a new encounter."""
    scene = bench.scene
    if scene.rules == rules:
        return True
    if not isinstance(scene, Scene):
        return bench.went_well(_NOT_WHILE_PLAYING)
    if scene.creatures:
        return turn_to(bench, structs.replace(for_game(scene, rules), title="", notes=""))
    return bench.change(for_game(scene, rules))


def choose_new(bench: Bench) -> None:
    page, rules, party = bench.page, bench.scene.rules, party_of(bench.scene)
    stock = {item.id for item in bench.host.library.creatures.search(page.language) if item.stock}

    def begin(template: Scene) -> None:
        if along.value and template.rules == rules:
            template = with_party(template, party)
        if box.value and turn_to(bench, template):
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
            card("🌿", GAMES["kuk"], empty, blank_encounter("kuk"))
            card("🎲", GAMES["pf2e"], empty, blank_encounter("pf2e"))
        ui.label(page.say(Text("From an example", "Aus einem Beispiel"))).classes("kr-eyebrow")
        with ui.element().classes("kr-templates"):
            for example in examples(page.language):
                card(example.emoji, example.title, example.teaser, open_example(example.id, page.language))
