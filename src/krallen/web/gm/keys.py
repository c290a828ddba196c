"""The GM's keys, and the page that lists them."""

from collections.abc import Callable, Mapping

from nicegui import ui

from krallen.web.shell import Page
from krallen.web.widgets import dialog, heading
from krallen.words import Text

HELP = Text("Mouse and keys", "Maus und Tasten")

_MOUSE = (
    (Text("Click a square", "Klick auf ein Feld"), Text("Go there", "Dorthin gehen")),
    (
        Text("Click an enemy", "Klick auf einen Gegner"),
        Text("Attack, or first go to it", "Angreifen oder erst hingehen"),
    ),
    (Text("Shift and click", "Umschalt und Klick"), Text("Only look at a creature", "Eine Figur nur ansehen")),
    (
        Text("Shift and click a square", "Umschalt und Klick auf ein Feld"),
        Text("Set a waypoint, or take it away", "Wegpunkt setzen oder entfernen"),
    ),
    (Text("Drag a creature", "Figur ziehen"), Text("Put it anywhere, at no cost", "Frei versetzen, ohne Kosten")),
    (
        Text("Right click, or hold", "Rechtsklick oder halten"),
        Text("All else for a creature, a door or a square", "Alles Weitere zu Figur, Tür oder Feld"),
    ),
)
_KEYS: dict[Text, tuple[tuple[str | Text, Text], ...]] = {
    Text("A turn", "Ein Zug"): (
        ("X", Text("Point at the next enemy, the nearest first", "Auf den nächsten Gegner zeigen")),
        ("← ↑ ↓ →", Text("Point at a square, or at a target", "Auf ein Feld oder ein Ziel zeigen")),
        ("Enter", Text("Go there, or attack", "Dorthin gehen oder angreifen")),
        ("1 … 9", Text("An action from the bar", "Eine Aktion aus der Leiste")),
        ("A", Text("All actions", "Alle Aktionen")),
        ("O", Text("Options: manoeuvres, dice, rulings", "Optionen: Manöver, Würfel, Entscheidungen")),
        ("G", Text("Back to the map, or to the targets", "Zurück zur Karte oder zu den Zielen")),
        ("Esc", Text("Never mind", "Doch nicht")),
        ("E", Text("End the turn", "Zug beenden")),
    ),
    Text("Questions", "Fragen"): (
        ("0 … 9", Text("What the dice show, or the first, second … answer", "Das Würfelergebnis oder die Antwort")),
        ("F", Text("Mark a fumble", "Patzer markieren")),
        ("S", Text("Enter just the damage", "Nur den Schaden eingeben")),
        ("R", Text("Roll for me", "Für mich würfeln")),
        ("!", Text("Do it anyway", "Trotzdem tun")),
    ),
    Text("The table", "Der Tisch"): (
        ("Z Y", Text("Undo, redo", "Rückgängig, wiederherstellen")),
        ("J K", Text("Select the next or previous creature", "Nächste oder vorige Figur auswählen")),
        ("C", Text("The selected creature's menu", "Menü der ausgewählten Figur")),
        ("V", Text("Look through its eyes", "Mit ihren Augen sehen")),
        ("N M D", Text("On the map: next creature, menu, door", "Auf der Karte: nächste Figur, Menü, Tür")),
        ("B", Text("Begin or end the fight", "Kampf beginnen oder beenden")),
        ("S P", Text("Suggest an action, play the whole turn", "Aktion vorschlagen, ganzen Zug spielen")),
        ("T", Text("The game's menu", "Das Spielmenü")),
        ("?", Text("This page", "Diese Seite")),
    ),
}


class Keys(ui.element, component="keys.js"):
    """Keys go by the browser's names, such as "e" or "Control+z"."""

    def __init__(self, actions: Mapping[str, Callable[[], object]]) -> None:
        super().__init__()
        self.props["keys"] = list(actions)
        self.on("key", lambda event: actions[event.args]())

    def show_turn(self, who: str | None) -> None:
        if self.props.get("turn") != (who or ""):
            self.props["turn"] = who or ""


def show_help(page: Page) -> None:
    with dialog(page, HELP, wide=True), ui.element().classes("kr-help").props("tabindex=0"):
        with ui.element("section"):
            heading(page.say(Text("The mouse", "Die Maus")), 3)
            for gesture, meaning in _MOUSE:
                with ui.element():
                    ui.label(page.say(gesture))
                    ui.label(page.say(meaning))
        for title, keys in _KEYS.items():
            with ui.element("section"):
                heading(page.say(title), 3)
                for names, meaning in keys:
                    with ui.element():
                        with ui.element():
                            for name in page.say(names).split():
                                ui.label(name).tag = "span" if name == "…" else "kbd"
                        ui.label(page.say(meaning))
