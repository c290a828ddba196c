"""The seven good conditions."""

from krallen.engine.condition import Condition
from krallen.words import Text


class Boon(Condition):
    good = True


class Blessed(Boon):
    id = "blessed"
    name = Text("Blessed", "Gesegnet")
    explains = Text("No roll is a fumble.", "Kein Wurf wird zum Patzer.")
    mark = "✨"
    spares_fumbles = True


class Protected(Boon):
    id = "protected"
    name = Text("Protected", "Beschützt")
    explains = Text(
        "Counts as defending, without spending an action.", "Gilt als verteidigend, ohne eine Aktion dafür."
    )
    mark = "🛡️"
    guards = True


class Supported(Boon):
    id = "supported"
    name = Text("Supported", "Unterstützt")
    explains = Text(
        "Two more dice on every check, damage included.", "Zwei Würfel mehr bei jeder Probe, auch beim Schaden."
    )
    mark = "🤝"
    extra_dice = 2


class Painless(Boon):
    id = "painless"
    name = Text("Painless", "Schmerzunempfindlich")
    explains = Text(
        "Wounds bring no conditions while it lasts. The last box still counts.",
        "Verletzungen bringen so lange keine Zustände. Das letzte Kästchen zählt trotzdem.",
    )
    mark = "🌿"
    ignores_wounds = True


class Hasted(Boon):
    id = "hasted"
    name = Text("Hasted", "Beschleunigt")
    explains = Text("One more action each turn.", "Eine Aktion mehr in jedem Zug.")
    mark = "⚡"
    actions = 1


class Mighty(Boon):
    id = "mighty"
    name = Text("Mighty", "Mächtig")
    explains = Text("Damage rolls have advantage.", "Vorteil bei Schadenswürfen.")
    mark = "💪"
    favours = "damage"


class EagleEyed(Boon):
    id = "eagle_eyed"
    name = Text("Eagle-eyed", "Adlerauge")
    explains = Text("Attack rolls have advantage.", "Vorteil bei Angriffswürfen.")
    mark = "🦅"
    favours = "attack"
