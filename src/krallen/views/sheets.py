"""A whole sheet in words, for a phone, for paper, and for comparing two versions of it."""

from collections.abc import Iterable, Iterator
from typing import Any, Generic, NamedTuple

from typing_extensions import TypeVar

from krallen.engine.ability import Resource
from krallen.engine.ruleset import Ruleset
from krallen.engine.scene import Scene
from krallen.engine.sheet import Sheet
from krallen.engine.terms import BACKGROUND, CLASS, LEVEL, SIGHTS, SPECIES
from krallen.rules.abilities.sentences import Describer
from krallen.rules.registry import game_object, ruleset
from krallen.words import Language, Text

S = TypeVar("S", bound=Sheet, default=Any)

Words = Text | str | int

VALUES = Text("Values", "Werte")
SKILLS = Text("Skills", "Fertigkeiten")
WEAPONS = Text("Weapons", "Waffen")
TRAITS = Text("Traits", "Besonderheiten")
HIT_POINTS = Text("Hit points", "Trefferpunkte")

_POTION = Text("{n} left. {effect}", "{n} Stück. {effect}")
_RESETS = {
    "rest": Text("back to {n} after a rest", "nach einer Rast wieder {n}"),
    "fight": Text("back to {n} for each fight", "in jedem Kampf wieder {n}"),
    "turn": Text("back to {n} each turn", "in jedem Zug wieder {n}"),
}


class Fact(NamedTuple):
    """One line of a sheet."""

    label: Words
    words: Words = ""
    total: Words = ""
    """What follows from other lines, such as a pool of dice. A list of differences leaves it out."""
    boxes: tuple[int, int] | None = None
    """For what is counted off on paper: how many boxes are ticked, and how many there are."""


class SheetRow(NamedTuple):
    """A `Fact` in one language."""

    label: str
    words: str
    total: str
    boxes: tuple[int, int] | None


class SheetSection(NamedTuple):
    title: str
    rows: tuple[SheetRow, ...]


Section = tuple[Text, Iterable[Fact]]


class SheetWords(Generic[S]):
    """The defaults, which serve any game. A game's `sheet_words.py` may hold one of a subclass as `SHEET_WORDS`."""

    def values(self, sheet: S, scene: Scene) -> Iterator[Fact]:
        """Yields the numbers that follow the hit points."""
        return iter(())

    def own_sections(self, sheet: S, scene: Scene) -> Iterator[Section]:
        """Yields what stands between the values and the abilities."""
        yield WEAPONS, (Fact(weapon.name or id, weapon.damage or "") for id, weapon in sheet.weapons.items())

    def traits(self, sheet: S) -> Iterator[Fact]:
        """Yields the game's own last lines."""
        return iter(())

    def aid_sections(self) -> Iterator[Section]:
        """Yields what the aid to the rules lists besides actions and conditions."""
        return iter(())


def sheet_words_of(rules: Ruleset) -> SheetWords:
    return game_object(rules, "sheet_words", SheetWords())


def sections_of(scene: Scene, sheet: Sheet, language: Language) -> list[SheetSection]:
    """Returns all that a sheet says, without the GM's notes and without empty sections."""
    return in_language(_sections(scene, sheet), language)


def in_language(sections: Iterable[Section], language: Language) -> list[SheetSection]:
    def say(words: Words) -> str:
        return words.say(language) if isinstance(words, Text) else str(words)

    def row(fact: Fact) -> SheetRow:
        return SheetRow(say(fact.label), say(fact.words), say(fact.total), fact.boxes)

    said = (SheetSection(say(title), tuple(map(row, facts))) for title, facts in sections)
    return [section for section in said if section.rows]


def in_a_row(parts: Iterable[Words | None], gap: str = ", ") -> Text:
    """Joins those of the parts that say anything."""
    texts = [part if isinstance(part, Text) else Text(str(part), str(part)) for part in parts if part]
    return Text(gap.join(one.en for one in texts), gap.join(one.de for one in texts))


def _sections(scene: Scene, sheet: Sheet) -> Iterator[Section]:
    rules = ruleset(scene.rules)
    own, describer = sheet_words_of(rules), Describer(rules, scene, sheet)
    origin = {SPECIES: sheet.species, BACKGROUND: sheet.background, CLASS: sheet.character_class, LEVEL: sheet.level}
    lost = sheet.full_hp - sheet.hp
    now = Text("{n} now", "jetzt {n}").fill(n=sheet.hp) if lost else ""
    yield Text("Character", "Figur"), (Fact(label, value) for label, value in origin.items() if value is not None)
    yield VALUES, (Fact(HIT_POINTS, sheet.full_hp, now, (lost, sheet.full_hp)), *own.values(sheet, scene))
    yield from own.own_sections(sheet, scene)
    abilities = rules.abilities.of(sheet, scene, rules).by_id.values()
    everyones = rules.abilities.of(type(sheet)(side=sheet.side, hp=1), scene, rules).by_id
    own_ones = (one for one in abilities if one.id in sheet.abilities or one.id not in everyones)
    yield (
        Text("Abilities", "Fähigkeiten"),
        (Fact(one.name, one.explains) for one in own_ones),
    )
    yield Text("Resources", "Vorräte"), (_resource(id, one) for id, one in sheet.resources.items())
    potions = (
        Fact(one.name or id, _POTION.fill(n=one.count, effect=describer.ability(one.as_ability())))
        for id, one in sheet.potions.items()
        if one.count
    )
    yield Text("Things", "Sachen"), (*potions, *(Fact(one.name or id) for id, one in sheet.objects.items()))
    conditions = (Fact(one.name or id, describer.condition(one)) for id, one in sheet.own_conditions.items())
    yield TRAITS, (*_body(sheet), *own.traits(sheet), *conditions)


def _resource(id: str, resource: Resource) -> Fact:
    most, left = resource.max, resource.at_first
    limit = None if most is None else Text("at most {n}", "höchstens {n}").fill(n=most)
    if resource.reset == "never":
        return Fact(resource.name or id, in_a_row((str(left), limit)))
    words = in_a_row((limit, _RESETS[resource.reset].fill(n=resource.after_reset)))
    return Fact(
        resource.name or id, words, Text("{n} now", "jetzt {n}").fill(n=left), (most - left, most) if most else None
    )


def _body(sheet: Sheet) -> Iterator[Fact]:
    squares = Text("{name} {n} squares", "{name} {n} Felder")
    if sheet.size > 1:
        yield Fact(Text("Size in squares", "Größe in Feldern"), sheet.size)
    if sheet.senses:
        senses = (SIGHTS[it] if isinstance(it, str) else squares.fill(name=it.name, n=it.range) for it in sheet.senses)
        yield Fact(Text("Senses", "Sinne"), in_a_row(senses))
    if sheet.light:
        words = Text("bright for {n} squares, dim for {dim} more", "{n} Felder hell, {dim} weitere dämmrig")
        yield Fact(Text("Light", "Licht"), words.fill(n=sheet.light.range, dim=sheet.light.dim))
