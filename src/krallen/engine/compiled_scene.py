"""A scene with everything that can be worked out from it once."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Literal

from krallen.board import FEET_A_SQUARE, Board, Square, board_of, feet, parse_square, square_at
from krallen.board.memo import Memo
from krallen.board.squares import STRIDE
from krallen.engine.compiled_abilities import CompiledAbility
from krallen.engine.condition import Condition
from krallen.engine.scene import NEUTRAL, Scene
from krallen.engine.sheet import Sense, Sheet
from krallen.engine.spelling import fold
from krallen.engine.terms import STATUSES
from krallen.stealth import Perception, Senses, SpecialSense
from krallen.words import Text, verbatim

if TYPE_CHECKING:
    from krallen.engine.ruleset import Ruleset

_FURTHEST_OFFSET = 40
"""Beyond about this, the difference of two squares no longer tells their distance."""
_SENSE_KINDS: dict[str, Literal["scent", "tremorsense"]] = {
    "scent": "scent",
    "geruchssinn": "scent",
    "tremorsense": "tremorsense",
    fold("Erschütterungssinn"): "tremorsense",
}


class CompiledScene:
    """Shared by all states of one version of a scene."""

    def __init__(self, scene: Scene, rules: Ruleset) -> None:
        self.scene = scene = scene.with_conditions_taken_in()
        self.rules = rules
        self.board = None if (layout := scene.layout) is None else board_of(layout)
        self.pool_rules = scene.house_rules.pool_rules
        self.conditions: dict[str, Condition] = {
            id: rules.abilities.own_condition(id, scene, rules) for id in scene.conditions
        }
        self.conditions |= {
            id: one for id, one in rules.conditions.items() if not (one.replaceable and id in self.conditions)
        }
        dark = self.board is not None and not self.board.all_bright
        self.lanterns = {id: sheet.light for id, sheet in scene.creatures.items() if sheet.light and dark}
        """Those that can make a difference, by their bearer's id."""
        self.holds = [id for id, one in self.conditions.items() if one.holds]
        self.abilities = {id: rules.abilities.of(sheet, scene, rules) for id, sheet in scene.creatures.items()}
        self.potions: Memo[str, dict[str, CompiledAbility]] = Memo(
            lambda id: rules.abilities.potions_of(scene.creatures[id], scene, rules)
        )
        """By their keeper's id."""
        self.hazard_squares = {
            id: frozenset(parse_square(name) or 0 for name in hazard.at) for id, hazard in scene.hazards.items()
        }
        self.stats = {id: rules.stats(sheet, scene) for id, sheet in scene.creatures.items()}
        nobody = rules.own_type(Sheet)(side="", hp=0)
        self.nobody = nobody, rules.stats(nobody, scene)
        """The sheet and the stats of a stand-in."""
        self.has_bystanders = any(sheet.side == NEUTRAL for sheet in scene.creatures.values())
        self.senses = {id: _senses(sheet) for id, sheet in scene.creatures.items()}
        self.perception_keys: Memo[tuple[int, Senses, bool, bool], int] = Memo(lambda _: len(self.perception_keys))
        self.derived: dict[object, list[tuple[str, object]]] = {}
        """The attributes of a creature that follow from a set of implied conditions."""
        self.perceptions: dict[tuple[Board | None, Square, Square, int, int], Perception] = {}
        self.nearby = _offsets(max((sheet.size for sheet in scene.creatures.values()), default=1))
        """Two creatures can be neighbours only if the difference of their squares is one of these."""
        self.in_earshot = _offsets(min(scene.earshot, _FURTHEST_OFFSET), layout is not None and layout.in_feet)
        """Two creatures are surely within earshot if the difference of their squares is one of these."""

    def __reduce__(self) -> tuple[object, ...]:
        return CompiledScene, (self.scene, self.rules)

    def owner_of(self, id: str) -> str:
        """Returns the creature whose initiative and seat this one shares: its owner, or itself (K42)."""
        owner = self.scene.creatures[id].owner
        return owner if owner is not None and owner in self.scene.creatures else id

    def is_hero(self, id: str) -> bool:
        sheets = self.scene.creatures
        return sheets[id].player or sheets[self.owner_of(id)].player

    def word_for(self, id: str) -> Text:
        """Returns what this group calls a condition or a status."""
        if id in self.scene.names:
            return verbatim(self.scene.names[id])
        return self.conditions[id].name if id in self.conditions else STATUSES.get(id, verbatim(id))


@cache
def _offsets(squares: int, in_feet: bool = False) -> frozenset[int]:
    span = range(-squares, squares + 1)
    return frozenset(
        down * STRIDE + across
        for down in span
        for across in span
        if not in_feet or feet(0, 1, square_at(abs(across), abs(down)), 1) <= squares * FEET_A_SQUARE
    )


def _senses(sheet: Sheet) -> Senses:
    special = tuple(
        SpecialSense(_SENSE_KINDS.get(fold(sense.name), "other"), sense.range, sense.precise)
        for sense in sheet.senses
        if isinstance(sense, Sense)
    )
    return Senses("low_light" in sheet.senses, "darkvision" in sheet.senses, special, "see_invisible" in sheet.senses)
