"""Bringing the party into an encounter, fresh from the library or as it came out of the last game."""

from functools import partial

from nicegui import ui

from krallen.engine.sheet import Sheet
from krallen.files.editing.cast import party_of, with_party
from krallen.files.library import Party
from krallen.table import carry_over
from krallen.views import GM
from krallen.web.forms.fields import card_of
from krallen.web.forms.portrait import face
from krallen.web.prepare.bench import Bench
from krallen.web.prepare.shelves import save_as
from krallen.web.prepare.work import attempt
from krallen.web.widgets import dialog, dialog_actions, heading
from krallen.words import Text

_BRING = Text("Bring them in", "Dazuholen")


def last_party(bench: Bench) -> Party:
    """The heroes of the game on the table as they are now, if that is a game of the same rules."""
    fight = None if bench.host.table is None else bench.host.table.fight(GM)
    return carry_over(fight) if fight is not None and fight.scene.rules == bench.scene.rules else {}


def choose_party(bench: Bench) -> None:
    page, shelf = bench.page, bench.host.library.parties

    def bring(party: Party) -> None:
        if bench.change(with_party(bench.scene, party)):
            box.close()

    def keep(party: Party) -> None:
        box.close()
        own = [item.name for item in shelf.search(page.language, rules=bench.scene.rules) if not item.stock]
        name = own[0] if len(own) == 1 else page.say(Text("Our party", "Unsere Gruppe"))
        title = Text("Keep the party", "Gruppe ablegen")
        bench.ask_name(title, name, lambda name: attempt(lambda: save_as(bench, shelf, name, party, bench.scene.rules)))

    def offer(title: str, party: Party, *, keepable: bool = False) -> None:
        with ui.element().classes("kr-party").props("role=group") as card:
            card.props["aria-label"] = title
            heading(title, 3)
            with ui.element().classes("kr-party-members"):
                for id, sheet in party.items():
                    with ui.element().classes("kr-line-main"):
                        face(bench.host, sheet)
                        with ui.element():
                            ui.label(sheet.name or id).classes("font-bold")
                            ui.label(_state(bench, sheet)).classes("kr-muted")
            with ui.element().classes("kr-fields justify-end"):
                if keepable:
                    bench.button(Text("Keep in the library", "In der Bibliothek ablegen"), None, partial(keep, party))
                ui.button(page.say(_BRING), on_click=partial(bring, party))

    with dialog(page, Text("The party", "Die Gruppe")) as box:
        card_of(box).classes("kr-middling")
        saved = shelf.search(page.language, rules=bench.scene.rules)
        if last := last_party(bench):
            offer(
                page.say(Text("As they came out of the last game", "Wie sie aus dem letzten Spiel kamen")),
                last,
                keepable=True,
            )
        for item in saved:
            offer(item.name, item.content)
        if not (last or saved):
            hint = Text(
                "There is no party for these rules yet. Add heroes to the encounter, then keep them here.",
                "Für diese Regeln gibt es noch keine Gruppe. Füge der Begegnung Helden hinzu und leg sie dann hier ab.",
            )
            ui.label(page.say(hint))
        if here := party_of(bench.scene):
            hint = Text(
                "They take the places of the heroes who are here now.",
                "Sie nehmen die Plätze der Helden ein, die jetzt da sind.",
            )
            ui.label(page.say(hint)).classes("kr-muted").set_visibility(bool(last or saved))
            with dialog_actions():
                label = Text(
                    "Keep this encounter's heroes as a party", "Die Helden dieser Begegnung als Gruppe ablegen"
                )
                bench.button(label, "bookmark_add", partial(keep, here))


def _state(bench: Bench, sheet: Sheet) -> str:
    figures = (
        (True, Text("{hp}/{most} HP", "{hp}/{most} TP")),
        (sheet.wounds, Text("wounds: {wounds}", "Verletzungen: {wounds}")),
        (sheet.scars, Text("scars: {scars}", "Narben: {scars}")),
    )
    gaps = {"hp": sheet.hp, "most": sheet.full_hp, "wounds": sheet.wounds, "scars": len(sheet.scars)}
    return " · ".join(bench.page.say(words, **gaps) for holds, words in figures if holds)
