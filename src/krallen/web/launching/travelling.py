"""Taking the party of the game on the table to a new place, from a screen other than the table."""

from collections.abc import Collection

from nicegui import ui

from krallen.engine.scene import Scene
from krallen.files.editing.creatures import party_of
from krallen.table import Table
from krallen.views import GM
from krallen.web import leaving
from krallen.web.forms.game import forms_of
from krallen.web.host import Host
from krallen.web.launching.launch import go_to_table, launch
from krallen.web.shell import Page
from krallen.web.widgets import dialog, dialog_actions
from krallen.words import Text

_AS_THEY_ARE = Text(
    "The heroes of “{title}” arrive as they are in that game. The ones here only mark where.",
    "Die Helden aus „{title}“ kommen so an, wie sie in jenem Spiel sind. Die Figuren hier zeigen nur, wo.",
)
_STILL_FIGHTING = Text(
    "A fight is under way there. End it at the table before the party moves on.",
    "Dort läuft noch ein Kampf. Beende ihn am Spieltisch, bevor die Gruppe weiterzieht.",
)
_BEEN_THERE = Text(
    "The party has been to a place of this name. This makes a second one; the way back to the first is under Places.",
    "An einem Ort dieses Namens war die Gruppe schon. So entsteht ein zweiter; zurück zum ersten geht es unter Orte.",
)


def travel(
    page: Page, host: Host, scene: Scene, *, staying: Collection[str] = (), with_newcomers: bool = False
) -> bool:
    """Moves the party to a new place, goes to the table, and returns whether that worked. See `Table.travel`."""
    if (table := host.table) is None or table.fight(GM).scene.rules != scene.rules:
        launch(page, host, scene)
    else:
        go_to_table(page, lambda: table.travel(GM, scene, staying=staying, with_newcomers=with_newcomers))
    return leaving.is_leaving()


def play(page: Page, host: Host, scene: Scene) -> None:
    """Begins a game. If the scene may be meant for the party on the table, it first asks whether to take that there."""
    table, heroes = host.table, party_of(scene)
    party = {} if table is None else party_of(table.fight(GM).scene)
    if (
        table is not None
        and party
        and table.fight(GM).scene.rules == scene.rules
        and (not heroes or (party.keys() & heroes and not _is_only_the_lesson(table)))
    ):
        _ask(page, host, table, scene, [sheet.name or id for id, sheet in heroes.items() if id not in party])
    else:
        launch(page, host, scene)


def _is_only_the_lesson(table: Table) -> bool:
    """The lesson's hero is also in the library, and nobody who takes him from there means to continue the lesson."""
    lesson = forms_of(table.fight(GM).scene.rules).lesson
    return lesson is not None and table.title in lesson.title and len(table.places) == 1


def _ask(page: Page, host: Host, table: Table, scene: Scene, newcomers: list[str]) -> None:
    def begin_anew() -> None:
        box.close()
        launch(page, host, scene, keep_seats=True)

    with dialog(page, Text("Does the campaign go on here?", "Geht die Kampagne hier weiter?")) as box:
        ui.label(page.say(_AS_THEY_ARE, title=table.title or "…"))
        if scene.title and any(place.title == scene.title for place in table.places):
            ui.label(page.say(_BEEN_THERE)).classes("kr-note")
        if table.fight(GM).round:
            ui.label(page.say(_STILL_FIGHTING)).classes("kr-note")
        label = page.say(Text("New in the party: {names}", "Neu in der Gruppe: {names}"), names=", ".join(newcomers))
        joining = ui.checkbox(label, value=True)
        joining.visible = bool(newcomers)
        with dialog_actions():
            ui.button(page.say(Text("Begin a new game", "Neues Spiel beginnen")), on_click=begin_anew).props("outline")
            onwards = ui.button(page.say(Text("Take the party there", "Mit der Gruppe dorthin")))
            onwards.on_click(lambda: travel(page, host, scene, with_newcomers=joining.value)).props("data-autofocus")
