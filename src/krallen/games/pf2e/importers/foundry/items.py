"""A Foundry actor's items: its ancestry, feats, equipment, attacks, conditions and effects."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from krallen.files.importers.loose import LooseJson, slug
from krallen.games.pf2e.importers.creature import SQUARES

_SIZES = {"sm": "small", "med": "medium", "lg": "large", "grg": "gargantuan"}


class Item(NamedTuple):
    """An item is known by its type and slug, since its name may be translated."""

    type: str
    name: str
    system: LooseJson
    id: str = ""
    flags: LooseJson = LooseJson()

    @property
    def slug(self) -> str:
        return self.system["slug"].text or slug(self.name)

    @property
    def traits(self) -> list[str]:
        traits = self.system["traits"]
        return [slug(trait) for trait in (*traits.texts, *traits["custom"].text.split(",")) if trait]

    @property
    def category(self) -> str:
        return (self.system["category"] or self.system["armorType"] or self.system["weaponType"]).text

    @property
    def property_runes(self) -> list[str]:
        old = [self.system[f"propertyRune{number}"].text for number in range(1, 5)]
        return [slug(rune) for rune in (*self.system["runes.property"].texts[:4], *old) if rune]

    @property
    def is_passive(self) -> bool:
        return self.system["actionType"].text not in ("action", "reaction", "free")

    @property
    def is_light(self) -> bool:
        """Whether it is an object of light Bulk."""
        bulk = self.system["bulk"] or self.system["weight"]
        return bulk.text.upper() == "L" or 0 < (bulk.real or 0) < 1

    @property
    def is_shield(self) -> bool:
        return self.type == "shield" or (self.type == "armor" and self.category == "shield")

    @property
    def is_equipped(self) -> bool:
        """Whether it is worn or held as it has to be. What is no object, such as a feat, always is."""
        equipped, usage = self.system["equipped"], self.system["usage"].text
        if not equipped or equipped["value"].raw is True:
            return True
        if self.is_shield or (usage.startswith("held") and self.type != "armor"):
            return equipped["carryType"].text == "held"
        needs_slot = self.type == "armor" or (usage.startswith("worn") and usage != "worn")
        return equipped["carryType"].text == "worn" and (equipped["inSlot"].raw is True or not needs_slot)

    @property
    def lacks_investment(self) -> bool:
        return self.system["equipped.invested"].raw is False

    @property
    def is_in_use(self) -> bool:
        return self.is_equipped and not self.lacks_investment


def items_of(actor: LooseJson) -> list[Item]:
    """Returns the actor's items, and what is attached to them, such as a shield's boss."""
    entries = [entry for item in actor["items"] for entry in (item, *item["system.subitems"])]
    return [
        Item(
            entry["type"].text,
            entry["name"].text,
            entry["system"] or entry["data"],
            entry["_id"].text or f"item{index}",
            entry["flags.pf2e"] or entry["flags.sf2e"],
        )
        for index, entry in enumerate(entries)
    ]


def first_of(items: list[Item], kind: str) -> LooseJson:
    """Returns the data of the item that an actor has only one of, such as its class."""
    return next((item.system for item in items if item.type == kind), LooseJson())


def worn_armour(items: list[Item]) -> Item | None:
    armours = (item for item in items if item.type == "armor" and not item.is_shield)
    return next((item for item in armours if item.system["equipped"] and item.is_equipped), None)


def size_named(name: str) -> str | None:
    size = _SIZES.get(name.lower(), name.lower())
    return size if size in SQUARES else None


def feet_in_traits(traits: Iterable[str], *kinds: str) -> int:
    """Returns the distance in a trait such as `reach-10` or `thrown-20`, else 0."""
    pattern = re.compile(rf"(?:{'|'.join(kinds)})-([0-9]{{1,4}})(?:-feet|-ft)?")
    return next((int(match[1]) for trait in traits if (match := pattern.fullmatch(trait))), 0)
