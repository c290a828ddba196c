"""A player's aid to a game: its actions and conditions, in the words that the screens use."""

from collections.abc import Iterator

from krallen.engine.action import AnyAction
from krallen.engine.scene import Scene
from krallen.rules.registry import ruleset
from krallen.views.sheets import Fact, Section, SheetSection, in_language, sheet_words_of
from krallen.words import Language, Text

_TITLES = {
    "attack": Text("Attacking", "Angreifen"),
    "guard": Text("Guarding", "Schützen"),
    "move": Text("Moving", "Bewegen"),
    "magic": Text("Magic and abilities", "Magie und Fähigkeiten"),
    "item": Text("Things", "Sachen"),
    "condition": Text("Getting out of trouble", "Aus der Klemme"),
    "stealth": Text("Stealth", "Heimlichkeit"),
    "other": Text("Other actions", "Sonstiges"),
}


def aid_for(scene: Scene, language: Language) -> list[SheetSection]:
    """Leaves out the GM's own conditions, which may be secrets, and stealth where it is switched off."""
    return in_language(_sections(scene), language)


def _sections(scene: Scene) -> Iterator[Section]:
    rules = ruleset(scene.rules)
    actions = sorted(filter(_needs_looking_up, rules.actions.values()), key=lambda action: action.rank)
    for group, title in _TITLES.items():
        if group != "stealth" or scene.house_rules.stealth:
            yield title, [Fact(one.name, one.explains) for one in actions if one.group == group]
        if group == "attack":
            yield from sheet_words_of(rules).aid_sections()
    conditions = [one for id, one in rules.conditions.items() if id not in scene.conditions]
    facts = [Fact(scene.names.get(one.id, one.name), one.explains, one.mark) for one in conditions]
    yield Text("Conditions", "Zustände"), facts


def _needs_looking_up(action: AnyAction) -> bool:
    """Returns whether the rules aid lists an action.

    What anyone may do at any time, such as speaking or rolling dice, does not.
    """
    return not (action.group == "other" and action.any_time)
