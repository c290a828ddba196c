"""The library's abilities and own conditions. A game's patterns are their stock."""

from collections.abc import Iterator
from typing import Any, TypeVar

from msgspec import convert, structs

from krallen.engine.ability import OwnCondition
from krallen.engine.scene import Scene
from krallen.files.editing.abilities import (
    SavedAbility,
    SavedCondition,
    conditions_named_in,
    with_definitions,
    with_its_resources,
)
from krallen.files.library.section import Content, LibraryItem, LibrarySection
from krallen.files.stock import patterns_of
from krallen.rules.registry import ruleset, ruleset_ids
from krallen.words import Language

S = TypeVar("S", bound=Scene)


class Abilities(Content[SavedAbility]):
    def from_data(self, data: Any, rules: str | None) -> SavedAbility:
        return convert(data, SavedAbility)

    def stock(self, language: Language) -> Iterator[LibraryItem[SavedAbility]]:
        for game, patterns in _patterns(language):
            for sheet in patterns.creatures.values():
                for id, ability in sheet.abilities.items():
                    saved = with_its_resources(ability, sheet.resources)
                    yield LibraryItem(f"{game}_{id}", ability.name or id, game, saved, stock=True)


class Conditions(Content[SavedCondition]):
    def from_data(self, data: Any, rules: str | None) -> SavedCondition:
        return convert(data, SavedCondition)

    def stock(self, language: Language) -> Iterator[LibraryItem[SavedCondition]]:
        for game, patterns in _patterns(language):
            for id, own in patterns.conditions.items():
                yield LibraryItem(f"{game}_{id}", own.name or id, game, SavedCondition(id=id, condition=own), True)


class ConditionSection(LibrarySection[SavedCondition]):
    """The own conditions that every form offers. A scene that names one and lacks it takes it from here."""

    def by_id(self, rules: str, language: Language) -> dict[str, OwnCondition]:
        """Returns a game's conditions. The GM's own come before the stock."""
        return {item.content.id: item.content.condition for item in reversed(self.search(language, rules=rules))}

    def added_to(self, scene: S, language: Language) -> S:
        """Returns the scene with all own conditions that a form may offer. Those of the scene come first."""
        return structs.replace(scene, conditions=self.by_id(scene.rules, language) | scene.conditions)

    def keep(self, id: str, condition: OwnCondition, rules: str) -> None:
        """Saves it in place of the one with that id. Raises `FileError`."""
        earlier = next((item for item in self.search("en", rules=rules) if item.content.id == id), None)
        if earlier is None or earlier.content.condition != condition:
            saved = SavedCondition(id=id, condition=condition)
            self.save(condition.name or id, saved, rules, earlier.id if earlier else None)

    def completed(self, scene: S, language: Language) -> S:
        """Returns the scene with the conditions that its sheets bring, and those from here that it names but lacks."""
        scene = scene.with_conditions_taken_in()
        missing = conditions_named_in(scene) - {*scene.conditions, *ruleset(scene.rules).conditions}
        return with_definitions(scene, missing, self.by_id(scene.rules, language)) if missing else scene


def _patterns(language: Language) -> Iterator[tuple[str, Scene]]:
    return ((game, patterns) for game in ruleset_ids() if (patterns := patterns_of(game, language)))
