"""The phrases from which `sentences` puts an ability together."""

from collections.abc import Iterable

from krallen.words import Text

Counted = tuple[Text, Text]
"""A phrase for one, and for several."""


def counted(n: int, phrases: Counted) -> Text:
    return phrases[n != 1].fill(n=n)


def signed(n: int) -> str:
    return f"{'−' if n < 0 else '+'}{abs(n)}"


def joined(parts: Iterable[Text], gap: str = ", ") -> Text:
    all_parts = list(parts)
    return Text(gap.join(part.en for part in all_parts), gap.join(part.de for part in all_parts))


def sentence(words: Text) -> Text:
    """Returns the words with a capital letter first and a full stop last."""
    return Text(*(one[:1].upper() + one[1:] + "." * (not one.endswith((".", "!", "?", "…"))) for one in words))


WHEN = {
    "attack": Text("With an attack", "Mit einem Angriff"),
    "always": Text("Always", "Immer"),
    "hit": Text("After a hit", "Nach einem Treffer"),
    "hurt": Text("When hurt by an attack", "Nach Schaden durch einen Angriff"),
    "spell": Text("When an enemy casts", "Wenn ein Gegner zaubert"),
    "turn_start": Text("At the start of your turn", "Zu Beginn deines Zuges"),
    "turn_end": Text("At the end of your turn", "Am Ende deines Zuges"),
    "fight_start": Text("When a fight begins", "Zu Beginn eines Kampfes"),
}
ACTIONS = Text("1 action", "1 Aktion"), Text("{n} actions", "{n} Aktionen")
FREE = Text("free", "frei")
DIFFICULTY = Text("difficulty {n}", "Schwierigkeit {n}")
ONCE_A_TURN = Text("once a turn", "einmal pro Zug")
COOLDOWN = Text("then 1 turn's pause", "danach 1 Zug Pause"), Text("then {n} turns' pause", "danach {n} Züge Pause")
COUNTS_AS = {
    "attack": Text("counts as an attack", "zählt als Angriff"),
    "spell": Text("counts as a spell", "zählt als Zauber"),
}
PROVOKES = Text("provokes", "löst Gelegenheitsangriffe aus")
IF_WANTED = Text("if you wish", "wenn du willst")

WITH_WEAPON = Text("with {weapon}", "mit {weapon}")
ATTACKS = {"melee": Text("in melee", "im Nahkampf"), "ranged": Text("in ranged combat", "im Fernkampf")}
WOUNDING = Text("if it did damage", "wenn er Schaden macht")
CONDITION_NEEDS = {
    "has": Text("only while “{condition}”", "nur mit „{condition}“"),
    "lacks": Text("not while “{condition}”", "nicht mit „{condition}“"),
    "target_has": Text("only against a target with “{condition}”", "nur gegen ein Ziel mit „{condition}“"),
}

# In German a target brings its verb, which depends on it.
ONE = {
    "self": Text("yourself", "bist du selbst"),
    "ally": Text("one ally within {range}", "ist ein Verbündeter in Reichweite {range}"),
    "enemy": Text("one enemy within {range}", "ist ein Gegner in Reichweite {range}"),
    "any": Text("one creature within {range}", "ist ein Wesen in Reichweite {range}"),
}
OTHERS = {
    "hit": Text("the one hit", "ist das getroffene Wesen"),
    "hurt": Text("the attacker within {range}", "ist der Angreifer in Reichweite {range}"),
    "spell": Text("the caster within {range}", "ist das zaubernde Wesen in Reichweite {range}"),
}
EACH = {
    "self": Text("yourself, if {area}", "bist du selbst, falls {area}"),
    "ally": Text("each ally {area}", "ist jeder Verbündete {area}"),
    "enemy": Text("each enemy {area}", "ist jeder Gegner {area}"),
    "any": Text("everyone {area}", "ist jedes Wesen {area}"),
}
AREAS = {
    "square": Text("in a square of {n} × {n} within {range}", "in einem Quadrat von {n} × {n} in Reichweite {range}"),
    "burst": Text("in a burst of {n} within {range}", "in einem Kreis mit Radius {n} in Reichweite {range}"),
    "around": Text("within {n} of you", "im Umkreis von {n} um dich"),
    "cone": Text("in a cone of {n}", "in einem Kegel der Länge {n}"),
    "line": Text("in a line of {n}", "auf einer Linie der Länge {n}"),
}
WORKS_ON = Text("works on {whom}", "Ziel {whom}")
CHECKS = Text("works on {whom}. You roll {roll}", "Ziel {whom}. Du würfelst {roll}")
SAVES = Text("works on {whom}. The target rolls {roll}", "Ziel {whom}. Das Ziel würfelt {roll}")
ROLL = Text("{skill} against {against}", "{skill} gegen {against}")
BASIC_ROLL = Text("{skill} against {against}, as a basic save", "{skill} gegen {against}, als einfachen Rettungswurf")
PER_ACTION = Text("{base}{n} for each action of the spell", "{base}{n} je Aktion des Zaubers")

EFFECT = Text("Effect", "Wirkung")
OUTCOMES = {
    "effect": Text("In any case", "In jedem Fall"),
    "critical_success": Text("On a critical success", "Bei kritischem Erfolg"),
    "success": Text("On a success", "Bei Erfolg"),
    "failure": Text("On a failure", "Bei Fehlschlag"),
    "critical_failure": Text("On a critical failure", "Bei kritischem Fehlschlag"),
}
ATTACK_OUTCOMES = OUTCOMES | {
    "success": Text("on a hit", "Bei einem Treffer"),
    "failure": Text("on a miss", "Bei einem Fehlschlag"),
}
NOTHING = Text("nothing", "nichts")
THE_GM_RULES = Text("the GM says what happens", "Die Spielleitung sagt, was geschieht")

HARM = Text("{n} damage that no armour stops", "{n} Schaden, gegen den keine Rüstung hilft")
HEAL = Text("heals {n} HP", "heilt {n} TP")
CURES = Text("ends “{condition}”", "beendet „{condition}“")
SHORTENS = Text("shortens “{condition}” by {rounds}", "verkürzt „{condition}“ um {rounds}")
ROUNDS = Text("1 round", "1 Runde"), Text("{n} rounds", "{n} Runden")
PUSH = Text("pushed 1 square", "1 Feld weggestoßen"), Text("pushed {n} squares", "{n} Felder weggestoßen")
DRAWS = Text("{weapon} comes to hand", "{weapon} kommt in die Hand")
WEAKENS = (
    Text("the spell loses 1 success", "der Zauber verliert 1 Erfolg"),
    Text("the spell loses {n} successes", "der Zauber verliert {n} Erfolge"),
)
ON_USER = Text("for you: {effect}", "für dich: {effect}")
CLOCKS: dict[str | None, Counted] = {
    None: (Text("for 1 round", "für 1 Runde"), Text("for {n} rounds", "für {n} Runden")),
    "source_start": (
        Text("until your next turn begins", "bis zum Beginn deines nächsten Zuges"),
        Text("until {n} more of your turns have begun", "bis {n} weitere deiner Züge begonnen haben"),
    ),
    "source_end": (
        Text("until your next turn ends", "bis zum Ende deines nächsten Zuges"),
        Text("until {n} more of your turns have ended", "bis {n} weitere deiner Züge vorbei sind"),
    ),
}
DURATIONS = {"fight": Text("for the fight", "für den Kampf"), "rest": Text("until a rest", "bis zur nächsten Rast")}

EXTRAS = Text("Extras buy: {items}", "Für Zusatzerfolge: {items}")
BOOSTS = Text("Before the roll you may add: {items}", "Vor dem Wurf wählbar: {items}")
BOOSTED = {
    "range": Text("range +{n}", "Reichweite +{n}"),
    "area": Text("area +{n}", "Fläche +{n}"),
    "targets": Text("targets +{n}", "Ziele +{n}"),
}
UP_TO = Text("up to {n} times", "bis zu {n}-mal")

MODIFIER = Text("{change} to {to}", "{change} auf {to}")
DICE = Text("{n} die", "{n} Würfel"), Text("{n} dice", "{n} Würfel")
EDGES = {"advantage": Text("advantage", "Vorteil"), "disadvantage": Text("disadvantage", "Nachteil")}
TYPES = {
    "status": Text("status", "Zustand"),
    "circumstance": Text("circumstance", "Situation"),
    "item": Text("item", "Gegenstand"),
}

IMPLIES = Text("Also counts as: {conditions}", "Gilt auch als: {conditions}")
EACH_TURN = Text("At the end of each turn: {effect}", "Am Ende jedes Zuges: {effect}")

ON_ENTERING = Text("Springs on whoever enters it", "Wird beim Betreten ausgelöst")
ENTERING_ROLLS = Text("Whoever enters it rolls {roll}", "Wer hineintritt, würfelt {roll}")
ONCE = Text("It springs once", "Wirkt nur einmal")
AGAIN = Text("It stays armed", "Bleibt danach scharf")
IN_SIGHT = Text("It is plain to see", "Ist offen zu sehen")
NOTICE = Text("A search finds it with {n}", "Eine Suche findet es mit {n}")
DISARM = Text("To disarm it: {roll}", "Entschärfen: {roll}")
