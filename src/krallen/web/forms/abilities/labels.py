"""What the forms call each key and each value."""

import re

from krallen.web.forms.fields import DIFFICULTY, NAME, Options
from krallen.words import Text

LABELS = {
    "name": NAME,
    "text": Text("In your own words", "In deinen Worten"),
    "when": Text("When", "Wann"),
    "ask": Text("Ask first", "Vorher fragen"),
    "actions": Text("Actions", "Aktionen"),
    "cost": Text("Cost", "Kosten"),
    "cooldown": Text("Pause in turns", "Pause in Zügen"),
    "provokes": Text("Provokes opportunity attacks", "Löst Gelegenheitsangriffe aus"),
    "counts_as": Text("Counts as", "Zählt als"),
    "target": Text("Target", "Ziel"),
    "targets": Text("Targets", "Ziele"),
    "range": Text("Range in squares", "Reichweite in Feldern"),
    "area": Text("Area", "Fläche"),
    "check": Text("The user rolls", "Eigene Probe"),
    "save": Text("The target rolls", "Das Ziel würfelt"),
    "skill": Text("Skill", "Fertigkeit"),
    "difficulty": DIFFICULTY,
    "per_action": Text("Plus per action", "Plus je Aktion"),
    "bonus": Text("Fixed bonus", "Fester Bonus"),
    "against": Text("Against", "Gegen"),
    "basic": Text("Basic save", "Einfacher Rettungswurf"),
    "effect": Text("In any case", "In jedem Fall"),
    "damage": Text("Damage", "Schaden"),
    "type": Text("Type", "Art"),
    "harm": Text("Direct damage", "Direkter Schaden"),
    "heal": Text("Heals HP", "Heilt TP"),
    "gives": Text("Gives conditions", "Verleiht Zustände"),
    "cures": Text("Cures conditions", "Hebt Zustände auf"),
    "shortens": Text("Shortens conditions", "Verkürzt Zustände"),
    "push": Text("Pushes squares", "Stößt Felder weit"),
    "gain": Text("Changes a resource", "Ändert einen Vorrat"),
    "draws": Text("Draws a weapon", "Zieht eine Waffe"),
    "weakens": Text("Weakens the spell", "Schwächt den Zauber"),
    "self": Text("For the user", "Für einen selbst"),
    "extras": Text("Bought with extras", "Für Zusatzerfolge"),
    "boosts": Text("Bought before the roll", "Vor dem Wurf wählbar"),
    "most": Text("Times at most", "Höchstens so oft"),
    "damage_edge": Text("Damage roll", "Schadenswurf"),
    "modifiers": Text("Bonuses and penalties", "Boni und Abzüge"),
    "to": Text("Applies to", "Gilt für"),
    "by": Text("Plus or minus", "Plus oder minus"),
    "edge": Text("Rolled", "Gewürfelt"),
    "needs": Text("Only if", "Nur wenn"),
    "weapon": Text("With the weapon", "Mit der Waffe"),
    "attack": Text("Kind of attack", "Art des Angriffs"),
    "wounding": Text("Only if it did damage", "Nur wenn er Schaden macht"),
    "has": Text("The user is", "Selbst im Zustand"),
    "lacks": Text("The user is not", "Selbst nicht im Zustand"),
    "target_has": Text("The target is", "Ziel im Zustand"),
    "max": Text("At most", "Höchstens"),
    "start": Text("Starts with", "Beginnt mit"),
    "left": Text("Right now", "Im Moment"),
    "reset": Text("Renewed", "Erneuert"),
    "implies": Text("Also counts as", "Gilt auch als"),
    "notice": Text("Found with", "Entdeckt mit"),
    "disarm": Text("Can be disarmed", "Lässt sich entschärfen"),
}

ABILITIES = Text("Abilities", "Fähigkeiten")
ANY = Text("any", "egal")
NONE = Text("none", "keine")

TARGETS: Options = {
    "enemy": Text("enemies", "Gegner"),
    "ally": Text("allies", "Verbündete"),
    "any": Text("anyone", "alle Wesen"),
    "self": Text("oneself", "man selbst"),
}
SHAPES: Options = {
    None: Text("one target", "ein Ziel"),
    "cone": Text("cone", "Kegel"),
    "line": Text("line", "Linie"),
    "around": Text("all round", "rundherum"),
    "burst": Text("burst", "Kreis"),
    "square": Text("square", "Quadrat"),
}
EDGES: Options = {
    None: Text("as usual", "wie immer"),
    "advantage": Text("with advantage", "mit Vorteil"),
    "disadvantage": Text("with disadvantage", "mit Nachteil"),
}
RESETS: Options = {
    "rest": Text("by a rest", "bei einer Rast"),
    "fight": Text("every fight", "in jedem Kampf"),
    "turn": Text("every turn", "in jedem Zug"),
    "never": Text("never", "nie"),
}

_KEY = re.compile(r"`(\w+)`")


def or_none(none: Text, options: Options) -> Options:
    """Returns the options after one that leaves the key unset."""
    return {None: none, **options}


def with_labels(reason: Text) -> Text:
    """Returns a file's error with the forms' labels in place of its keys."""
    return Text(
        _KEY.sub(lambda key: f"“{LABELS[key[1]].en}”" if key[1] in LABELS else key[0], reason.en),
        _KEY.sub(lambda key: f"„{LABELS[key[1]].de}“" if key[1] in LABELS else key[0], reason.de),
    )
