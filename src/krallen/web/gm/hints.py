"""The line on the action bar that says what a click would do now."""

from krallen.web.play.controller import Controller
from krallen.web.play.figures import UNDER_WAY
from krallen.words import Text

_AIMING = {
    "target": Text("{action}: choose a target.", "{action}: Wähle ein Ziel."),
    "to": Text("{action}: choose where to go.", "{action}: Wähle, wohin."),
    "square": Text("{action}: choose a square.", "{action}: Wähle ein Feld."),
    "direction": Text("{action}: point the way.", "{action}: Zeig die Richtung."),
}
_TICKING = Text(
    "{action}: click everyone whom it reaches, then “Do it”.", "{action}: Klick alle an, die es trifft, dann „Los“."
)
_READY = Text("{action}: confirm with “Do it”.", "{action}: Bestätige mit „Los“.")
_FIGHTING = Text(
    "Click a square to go, or an enemy to attack.", "Klick auf ein Feld zum Gehen, auf einen Gegner zum Angreifen."
)
_THREATENED = Text(
    "Click an enemy to attack. On the way to a hatched square: {attack}.",
    "Klick auf einen Gegner zum Angreifen. Auf dem Weg zu schraffierten Feldern: {attack}.",
)
_NO_WALKING = Text("Click an enemy to attack.", "Klick auf einen Gegner, um anzugreifen.")
_EXPLORING = Text("Select anyone, and click a square to go.", "Wähle eine Figur und klick auf ein Feld, um zu gehen.")
_ANYONE = Text("Select anyone to let them act.", "Wähle eine Figur, die handeln soll.")
_LURKING = Text("Hidden: click a square to sneak there.", "Versteckt: Klick zum Schleichen.")
_UNDER_WAY = Text(
    "{action}: {done} of {all} actions. Choose it again to go on; anything else loses it.",
    "{action}: {done} von {all} Aktionen. Wähle dasselbe noch einmal, sonst ist es verloren.",
)
_VIA = Text("Via {squares}: choose where to go.", "Über {squares}: Wähle, wohin.")
_SPENT = Text("No actions are left.", "Keine Aktionen mehr übrig.")
_OUT_OF_TURN = Text("Out of turn.", "Außer der Reihe.")
_NOBODY = Text("Nobody is here yet.", "Hier ist noch niemand.")


def hint_for(controller: Controller) -> Text | str:
    if controller.who is None:
        return _NOBODY
    planner, chosen, fighting = controller.planner, controller.chosen, bool(controller.planner.round)
    if controller.waypoints:
        return _VIA.fill(squares=", ".join(controller.waypoints))
    if chosen is not None and not chosen.refused and (controller.ticking or chosen.choice.aim is None):
        return (_TICKING if controller.ticking else _READY).fill(action=chosen.label)
    if chosen is not None:
        return chosen.refused.reason if chosen.refused else _AIMING[chosen.choice.aim or ""].fill(action=chosen.label)
    if fighting and not planner.my_turn:
        return _OUT_OF_TURN
    if fighting and not planner.me.actions:
        return _SPENT
    if planner.me.effort:
        begun = controller.session.game.perspective.begun(controller.who)
        return _UNDER_WAY.fill(action=begun or UNDER_WAY, done=planner.me.effort[1], all=planner.me.effort[2])
    if not planner.has_map or (fighting and controller.walk and controller.walk.refused):
        return _NO_WALKING if fighting else _ANYONE
    if controller.sneaks:
        return _LURKING
    if controller.walk and controller.reach(controller.walk).risky:
        return _THREATENED.fill(attack=controller.session.game.perspective.rules.opportunity_name)
    return _FIGHTING if fighting else _EXPLORING
