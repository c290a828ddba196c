"""Abilities as the engine holds them, and the few moments at which it calls on them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from krallen.engine.ability import Ability, Trigger, WrittenModifier
from krallen.engine.condition import Condition, Countdown
from krallen.engine.modifiers import Modifier, target_trait
from krallen.engine.sheet_errors import SceneError
from krallen.words import Text, verbatim

if TYPE_CHECKING:
    from krallen.engine.creature import Creature
    from krallen.engine.fight import Fight
    from krallen.engine.ruleset import Ruleset
    from krallen.engine.scene import Scene
    from krallen.engine.sheet import Sheet

MERELY_COUNTS = Text("The GM knows what it does.", "Die Spielleitung weiß, was es bewirkt.")
_NO_ABILITIES = Text("{game} has no `{key}`.", "In {game} gibt es kein `{key}`.")


def modifier_from(written: WrittenModifier, reason: Text, weapons: tuple[str, ...] = ()) -> Modifier:
    """Returns a written modifier as rolls read it. `weapons` are those to which its whole ability is tied."""
    needs = written.needs
    traits = (
        *([needs.attack] if needs.attack else []),
        *([target_trait(needs.target_has)] if needs.target_has else []),
    )
    return Modifier(
        written.to,
        written.by,
        written.edge,
        written.type,
        traits,
        reason=reason,
        weapons=(needs.weapon,) if needs.weapon else weapons,
        has=(needs.has,) if needs.has else (),
        lacks=(needs.lacks,) if needs.lacks else (),
    )


class CompiledAbility:
    """One creature's ability, with what can be worked out from it once."""

    def __init__(
        self,
        id: str,
        written: Ability,
        describe: Callable[[Ability], Text],
        *,
        name: Text | None = None,
        weapons: tuple[str, ...] = (),
        short_form: bool = False,
    ) -> None:
        self.id = id
        self.written = written
        self.name = name or verbatim(written.name or id)
        self.weapons = (written.needs.weapon,) if written.needs.weapon else weapons
        """It needs one of these, if there are any."""
        self.short_form = short_form
        """It was written as a spell, a potion or a manoeuvre."""
        self._describe = describe

    @cached_property
    def explains(self) -> Text:
        return self._describe(self.written)

    @cached_property
    def modifiers(self) -> tuple[Modifier, ...]:
        """Its modifiers, each of which also needs what the whole ability does."""
        whole = modifier_from(WrittenModifier(to=(), needs=self.written.needs), self.name)
        own = (modifier_from(one, self.name, self.weapons) for one in self.written.modifiers)
        return tuple(
            one._replace(needs=one.needs + whole.needs, has=one.has + whole.has, lacks=one.lacks + whole.lacks)
            for one in own
        )


class AbilitySet:
    """All abilities of one creature, in the order of its sheet."""

    __slots__ = ("by_id", "passive", "triggered")

    def __init__(self, abilities: Iterable[CompiledAbility] = ()) -> None:
        self.by_id = {one.id: one for one in abilities}
        self.passive = tuple(
            modifier for one in self.by_id.values() if one.written.when == "always" for modifier in one.modifiers
        )
        """The modifiers that always hold."""
        self.triggered: dict[str, list[CompiledAbility]] = {}
        for one in self.by_id.values():
            if one.written.when not in ("use", "attack", "always"):
                self.triggered.setdefault(one.written.when, []).append(one)

    def has(self, ability: CompiledAbility) -> bool:
        """Returns whether this very ability is among them, and not another of its id."""
        return self.by_id.get(ability.id) is ability


NO_ABILITIES = AbilitySet()


class AbilityHooks:
    """What the engine asks about abilities. As it stands, it is for a game that has none."""

    def of(self, sheet: Sheet, scene: Scene, rules: Ruleset) -> AbilitySet:
        """Returns all abilities of a creature."""
        return NO_ABILITIES

    def potions_of(self, sheet: Sheet, scene: Scene, rules: Ruleset) -> dict[str, CompiledAbility]:
        """Returns what each of a creature's potions does."""
        return {}

    def own_condition(self, id: str, scene: Scene, rules: Ruleset) -> Condition:
        """Returns one of the conditions that the GM has made up."""
        own = scene.conditions[id]
        return Countdown(id, verbatim(own.name or id), verbatim(own.notes) if own.notes else MERELY_COUNTS)

    def errors(self, scene: Scene, rules: Ruleset, running: bool) -> Iterator[SceneError]:
        """Yields what is impossible in the abilities, resources, hazards and own conditions of a scene."""
        paths = [(key,) for key in ("hazards", "properties") if getattr(scene, key)]
        sheets = [
            (part, id, key)
            for part in ("creatures", "containers")
            for id, holder in getattr(scene, part).items()
            for key in ("abilities", "potions")
            if getattr(holder, key, None)
        ]
        for path in (*paths, *sheets):
            yield SceneError(path, _NO_ABILITIES.fill(game=rules.name, key=path[-1]))

    def trigger(self, fight: Fight, bearer: Creature, when: Trigger) -> None:
        """Fires a creature's triggers for the start of a fight, or for an end of its turn."""

    def spring(self, fight: Fight, victim: Creature, hazard: str) -> None:
        """Lets a hazard do its work."""
