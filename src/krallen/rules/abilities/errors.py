"""What is impossible in abilities, resources, hazards and own conditions, although every value has the right type."""

from collections.abc import Iterator, Mapping

from msgspec import to_builtins

from krallen.board import BadLayout, board_of, parse_square
from krallen.engine.ability import (
    OUTCOMES,
    Ability,
    Consequences,
    Hazard,
    OwnCondition,
    Resource,
    WrittenCheck,
    WrittenModifiers,
)
from krallen.engine.ruleset import Ruleset
from krallen.engine.scene import Scene
from krallen.engine.sheet import Clock, Entry, KeyPath, Sheet
from krallen.engine.sheet_errors import SceneError, under, unknown, unknown_condition
from krallen.engine.spelling import quoted
from krallen.rules.abilities.modifier_errors import misspelt_modifiers
from krallen.rules.abilities.use import game_of
from krallen.words import Text

Errors = Iterator[SceneError]

_TRIGGERS = ("hit", "hurt", "spell", "turn_start", "turn_end", "fight_start")
_WORKS_WITH = {
    "ask": _TRIGGERS,
    "boosts": ("use",),
    "check": ("use", *_TRIGGERS),
    "save": ("use", *_TRIGGERS),
    "area": ("use", *_TRIGGERS),
    "difficulty": ("attack",),
    "damage_edge": ("attack",),
    "modifiers": ("always", "attack"),
    **dict.fromkeys(("cost", "cooldown", "effect", "extras", *OUTCOMES), ("use", "attack", *_TRIGGERS)),
}
"""The values of `when` with which a key does anything."""

_NOT_IN_ROLL = {
    "check": ("basic",),
    "save": ("bonus", "against", "per_action"),
    "disarm": ("basic", "against", "per_action"),
}

_NOT_HERE = Text("`{key}` does nothing under `{kind}`.", "`{key}` bewirkt unter `{kind}` nichts.")
_NOT_IN_GAME = Text("{game} has no `{key}` here.", "In {game} gibt es hier kein `{key}`.")
_WRONG_WHEN = Text("`{key}` does nothing with `when: {when}`.", "`{key}` bewirkt mit `when: {when}` nichts.")
_BOTH_ROLLS = Text(
    "An ability has a `check` or a `save`, not both.", "Eine Fähigkeit hat `check` oder `save`, nicht beides."
)
_NO_ROLL = Text(
    "`{key}` needs a roll. What always happens goes under `effect`.",
    "`{key}` braucht einen Wurf. Was immer geschieht, gehört unter `effect`.",
)
_NO_CHECK = Text("`{key}` needs a `check`.", "`{key}` braucht eine Probe (`check`).")
_NO_SKILL = Text("A roll needs a `skill`.", "Ein Wurf braucht eine Fertigkeit (`skill`).")
_ONE_SHAPE = Text(
    "An area has exactly one of `square`, `burst`, `around`, `cone` and `line`.",
    "Eine Fläche hat genau eines von `square`, `burst`, `around`, `cone` und `line`.",
)
_ONLY_AROUND = Text(
    "Nobody aims a trigger, so its area can only be `around`.",
    "Einen Auslöser richtet niemand aus; als Fläche geht nur `around`.",
)
_AREA_BOOST = Text(
    "More `area` needs an area, and more `targets` need an ability without one.",
    "Mehr `area` braucht eine Fläche, mehr `targets` eine Fähigkeit ohne Fläche.",
)
_NO_CHANGE = Text("A modifier needs `by` or `edge`.", "Ein Modifikator braucht `by` oder `edge`.")
_TOO_LATE = Text(
    "A modifier counts before there is any damage, so it cannot need `wounding`.",
    "Ein Modifikator zählt, bevor Schaden entsteht, und kann deshalb kein `wounding` brauchen.",
)
_NO_RESOURCE = Text("The creature has no resource {word}.", "Die Kreatur hat keinen Vorrat {word}.")
_NO_WEAPON = Text("The creature has no weapon {word}.", "Die Kreatur hat keine Waffe {word}.")
_NO_AMOUNT = Text("A resource needs `max` or `start`.", "Ein Vorrat braucht `max` oder `start`.")
_ABOVE_MAX = Text("{amount} is more than `max`, which is {most}.", "{amount} ist mehr als `max` ({most}).")
_IMPLIES_ITSELF = Text("{id} would imply itself.", "{id} würde aus sich selbst folgen.")
_NOT_FOR_HAZARDS = Text(
    "A hazard has no user, and so no `{key}`.", "Eine Gefahr setzt niemand ein; `{key}` geht nicht."
)
_NO_MAP = Text("A hazard needs a `map`.", "Eine Gefahr braucht eine Karte (`map`).")
_OFF_THE_MAP = Text("{square} is not on the map.", "{square} liegt nicht auf der Karte.")


def errors_of_abilities(scene: Scene, rules: Ruleset, running: bool) -> Errors:
    for id, container in scene.containers.items():
        for key, resource in container.resources.items():
            yield from under(("containers", id, "resources", key), _errors_of_resource(resource))
    for id, sheet in scene.creatures.items():
        yield from under(("creatures", id), errors_of_sheet_abilities(sheet, rules, running))
    for id, ability in scene.properties.items():
        yield from under(("properties", id), errors_of_ability(ability, rules))
    for id, hazard in scene.hazards.items():
        yield from under(("hazards", id), _errors_of_hazard(hazard, scene, rules))
    for id, own in scene.conditions.items():
        yield from under(("conditions", id), _errors_of_modifiers(own.modifiers, rules))
        if _implies_itself(id, scene.conditions):
            yield SceneError(("conditions", id, "implies"), _IMPLIES_ITSELF.fill(id=quoted(id)))
    if not running:
        yield from misspelt_modifiers(scene, rules)
    conditions = dict.fromkeys([*rules.conditions, *scene.conditions])
    for key in ("properties", "hazards", "conditions"):
        for id, entry in getattr(scene, key).items():
            for path, condition, duration in entry.conditions_named():
                clock = duration if isinstance(duration, Clock) else Clock()
                given = path[-2] == "gives" and condition not in scene.conditions
                if condition not in conditions:
                    yield unknown_condition((key, id, *path), condition, conditions, rules)
                elif given and (reason := rules.conditions[condition].clock_error(clock)):
                    yield SceneError((key, id, *path), reason)


def errors_of_sheet_abilities(sheet: Sheet, rules: Ruleset, running: bool) -> Errors:
    """Yields the errors of one sheet's abilities and resources.

    In a `running` game a creature may lose a weapon and keep the ability that needs it.
    """
    for id, resource in sheet.resources.items():
        yield from under(("resources", id), _errors_of_resource(resource))
    for id, ability in sheet.abilities.items():
        yield from under(("abilities", id), errors_of_ability(ability, rules))
        for path, resource_id in _own_resources(ability):
            if resource_id not in sheet.resources:
                yield unknown(("abilities", id, *path, resource_id), _NO_RESOURCE, resource_id, sheet.resources)
        for path, weapon in () if running else _own_weapons(ability):
            if weapon not in ("unarmed", *sheet.weapons, *sheet.given_away):
                yield unknown(("abilities", id, *path), _NO_WEAPON, weapon, sheet.weapons)


def errors_of_ability(ability: Ability, rules: Ruleset) -> Errors:
    """Yields what is impossible in an ability, whoever has it."""
    when, area = ability.when, ability.area
    yield from _foreign_keys(ability, rules)
    for key in _given(ability):
        if when not in _WORKS_WITH.get(key, (when,)):
            yield SceneError((key,), _WRONG_WHEN.fill(key=key, when=when))
    if ability.check and ability.save:
        yield SceneError(("save",), _BOTH_ROLLS)
    if ability.extras and not (ability.check or when == "attack"):
        yield SceneError(("extras",), _NO_CHECK.fill(key="extras"))
    if area is not None and len(area.shapes) != 1:
        yield SceneError(("area",), _ONE_SHAPE)
    elif area is not None and when in _TRIGGERS and area.shape != "around":
        yield SceneError(("area",), _ONLY_AROUND)
    for key, whens in (("attack", ("attack", "always", "hit", "hurt")), ("wounding", ("attack", "hit", "hurt"))):
        if getattr(ability.needs, key) and when not in whens:
            yield SceneError(("needs", key), _WRONG_WHEN.fill(key=key, when=when))
    for id, boost in ability.boosts.items():
        if boost.difficulty and not ability.check:
            yield SceneError(("boosts", id, "difficulty"), _NO_CHECK.fill(key="difficulty"))
        if boost.targets if area else boost.area:
            yield SceneError(("boosts", id), _AREA_BOOST)
    for path, effect in ability.plain_effects():
        if effect.weakens and (when != "spell" or path[-1] == "self"):
            yield SceneError((*path, "weakens"), _WRONG_WHEN.fill(key="weakens", when=when))
    yield from _errors_of_roll("check", ability.check, rules)
    yield from _errors_of_consequences(ability, rules, rolls=bool(ability.check) or when == "attack")
    yield from _errors_of_modifiers(ability.modifiers, rules)


def _errors_of_consequences(written: Consequences, rules: Ruleset, rolls: bool) -> Errors:
    yield from _errors_of_roll("save", written.save, rules)
    for key in () if rolls or written.save else OUTCOMES:
        if getattr(written, key) is not None:
            yield SceneError((key,), _NO_ROLL.fill(key=key))
    for path, effect in written.plain_effects():
        yield from under(path, _foreign_keys(effect, rules))
        yield from under(path, game_of(rules).errors_of_effect(effect))


def _errors_of_roll(kind: str, check: WrittenCheck | None, rules: Ruleset) -> Errors:
    if check is not None:
        yield from under((kind,), _foreign_keys(check, rules))
        if check.skill is None and check.bonus is None:
            yield SceneError((kind,), _NO_SKILL)
        for key in _given(check):
            if key in _NOT_IN_ROLL[kind]:
                yield SceneError((kind, key), _NOT_HERE.fill(key=key, kind=kind))


def _errors_of_modifiers(modifiers: WrittenModifiers, rules: Ruleset) -> Errors:
    for number, modifier in enumerate(modifiers):
        yield from under(("modifiers", number), _foreign_keys(modifier, rules))
        if not (modifier.by or modifier.edge):
            yield SceneError(("modifiers", number), _NO_CHANGE)
        if modifier.needs.wounding:
            yield SceneError(("modifiers", number, "needs", "wounding"), _TOO_LATE)


def _errors_of_resource(resource: Resource) -> Errors:
    if resource.max is None and resource.start is None:
        yield SceneError((), _NO_AMOUNT)
    for key, amount in (("start", resource.start), ("left", resource.left)):
        if amount is not None and resource.max is not None and amount > resource.max:
            yield SceneError((key,), _ABOVE_MAX.fill(amount=amount, most=resource.max))


def _errors_of_hazard(hazard: Hazard, scene: Scene, rules: Ruleset) -> Errors:
    yield from _errors_of_consequences(hazard, rules, rolls=False)
    yield from _errors_of_roll("disarm", hazard.disarm, rules)
    for path, effect in hazard.effects():
        for key in ("push", "self", "weakens"):
            if getattr(effect, key):
                yield SceneError((*path, key), _NOT_FOR_HAZARDS.fill(key=key))
    if scene.layout is None:
        yield SceneError(("at",), _NO_MAP)
        return
    try:
        board = board_of(scene.layout)
    except BadLayout:
        return  # The map's own error says more.
    for number, name in enumerate(hazard.at):
        square = parse_square(name)
        if square is None or not board.contains(square):
            yield SceneError(("at", number), _OFF_THE_MAP.fill(square=name))


def _implies_itself(id: str, conditions: Mapping[str, OwnCondition]) -> bool:
    waiting, seen = list(conditions[id].implies), set[str]()
    while waiting:
        if (other := waiting.pop()) in conditions and other not in seen:
            seen.add(other)
            waiting += conditions[other].implies
    return id in seen


def _own_resources(ability: Ability) -> Iterator[tuple[KeyPath, str]]:
    """Yields the resources that an ability's bearer must have, each with the place of its mapping."""
    yield from ((("cost",), id) for id in ability.cost)
    for key, boost in ability.boosts.items():
        yield from ((("boosts", key, "cost"), id) for id in boost.cost)
    for path, effect in ability.plain_effects():
        if path[-1] == "self" or ability.target == "self":
            yield from (((*path, "gain"), id) for id in effect.gain)


def _own_weapons(ability: Ability) -> Iterator[tuple[KeyPath, str]]:
    """Yields the weapons that an ability's bearer must have, each with its place."""
    if ability.needs.weapon:
        yield ("needs", "weapon"), ability.needs.weapon
    for number, modifier in enumerate(ability.modifiers):
        if modifier.needs.weapon:
            yield ("modifiers", number, "needs", "weapon"), modifier.needs.weapon
    for path, effect in ability.plain_effects():
        if effect.draws and (path[-1] == "self" or ability.target == "self"):
            yield (*path, "draws"), effect.draws


def _given(entry: Entry) -> list[str]:
    """Returns the keys that are not at their default."""
    return list(to_builtins(entry))


def _foreign_keys(entry: Entry, rules: Ruleset) -> Errors:
    lacking = {key for kind, keys in game_of(rules).lacks.items() if isinstance(entry, kind) for key in keys}
    for key in _given(entry) if lacking else ():
        if key in lacking:
            yield SceneError((key,), _NOT_IN_GAME.fill(game=rules.name, key=key))


def works_with(key: str, when: str) -> bool:
    """Returns whether an ability's key does anything with that value of `when`."""
    return when in _WORKS_WITH.get(key, (when,))
