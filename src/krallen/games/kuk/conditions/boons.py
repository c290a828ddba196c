"""The seven good conditions."""

from krallen.engine.modifiers import ACTIONS, CHECKS, FUMBLES, Modifier
from krallen.games.kuk.checks import DEFENDING
from krallen.games.kuk.state import KukCondition
from krallen.games.kuk.wounds import WOUND_BOXES
from krallen.words import Text


class Boon(KukCondition):
    good = True


class Blessed(Boon):
    id = "blessed"
    name = Text("Blessed", "Gesegnet")
    explains = Text("No roll is a fumble.", "Kein Wurf wird zum Patzer.")
    mark = "✨"
    modifiers = (Modifier((FUMBLES,), at_most=0),)


class Protected(Boon):
    id = "protected"
    name = Text("Protected", "Beschützt")
    explains = Text(
        "Counts as defending, without spending an action.", "Gilt als verteidigend, ohne eine Aktion dafür."
    )
    mark = "🛡️"
    modifiers = (Modifier((DEFENDING,), 1),)


class Supported(Boon):
    id = "supported"
    name = Text("Supported", "Unterstützt")
    explains = Text(
        "Two more dice on every check, damage included.", "Zwei Würfel mehr bei jeder Probe, auch beim Schaden."
    )
    mark = "🤝"
    modifiers = (Modifier((CHECKS,), 2),)


class Painless(Boon):
    id = "painless"
    name = Text("Painless", "Schmerzunempfindlich")
    explains = Text(
        "Wounds bring no conditions while it lasts. The last box still counts.",
        "Verletzungen bringen so lange keine Zustände. Das letzte Kästchen zählt trotzdem.",
    )
    mark = "🌿"
    modifiers = (Modifier((WOUND_BOXES,), at_most=0),)


class Hasted(Boon):
    id = "hasted"
    name = Text("Hasted", "Beschleunigt")
    explains = Text("One more action each turn.", "Eine Aktion mehr in jedem Zug.")
    mark = "⚡"
    modifiers = (Modifier((ACTIONS,), 1),)


class Mighty(Boon):
    id = "mighty"
    name = Text("Mighty", "Mächtig")
    explains = Text("Damage rolls have advantage.", "Vorteil bei Schadenswürfen.")
    mark = "💪"
    modifiers = (Modifier(("damage",), edge="advantage"),)


class EagleEyed(Boon):
    id = "eagle_eyed"
    name = Text("Eagle-eyed", "Adlerauge")
    explains = Text("Attack rolls have advantage.", "Vorteil bei Angriffswürfen.")
    mark = "🦅"
    modifiers = (Modifier(("attack",), edge="advantage"),)
