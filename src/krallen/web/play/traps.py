"""The traps that a viewer knows of, on the map."""

from msgspec import UNSET

from krallen.rules.abilities.shown import HAZARDS, HazardView
from krallen.views import View
from krallen.web.components import Marker
from krallen.web.shell import Page
from krallen.words import Text

ARMED, HARMLESS = "⚠️", "🔧"

_UNFOUND = Text("{name} (not found yet)", "{name} (noch nicht entdeckt)")
_DISARMED = Text("{name} (harmless now)", "{name} (jetzt harmlos)")


def trap_markers(page: Page, view: View) -> list[Marker]:
    """Returns a marker for each square of each trap. For the GM, one that no hero knows of is drawn as hidden."""
    markers = []
    for id, trap in (HAZARDS.of(view) or {}).items():
        unfound = not is_known_to_heroes(view, trap)
        name = page.say(
            _DISARMED if not trap.armed else _UNFOUND if unfound else Text("{name}", "{name}"), name=trap.name
        )
        markers += [Marker(f"trap {id} {at}", name, at, ARMED if trap.armed else HARMLESS, unfound) for at in trap.at]
    return markers


def is_known_to_heroes(view: View, trap: HazardView) -> bool:
    found_by = trap.found_by
    return found_by is UNSET or any(one.hero and one.side in found_by for one in view.creatures.values())
