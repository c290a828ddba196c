"""A weapon or unarmed attack, and the rules that alter it: its traits, die, runes or range."""

import re
from dataclasses import dataclass, field, replace

from krallen.files.importers.loose import slug
from krallen.games.pf2e.importers.foundry.formulas import NotUnderstood
from krallen.games.pf2e.importers.foundry.items import feet_in_traits
from krallen.games.pf2e.importers.foundry.predicates import Facts
from krallen.games.pf2e.importers.foundry.relevance import could_matter
from krallen.games.pf2e.importers.foundry.rule import Rule
from krallen.games.pf2e.importers.foundry.rules import Rules

_DIE_SIZES = (4, 6, 8, 10, 12)
_NUMBERS = {
    "damage-dice-number": "dice",
    "potency": "potency",
    "runes-potency": "potency",
    "striking": "striking",
    "runes-striking": "striking",
    "range-increment": "range",
    "range-max": "max_range",
}
"""Foundry's names for the numbers of a weapon that rules can alter."""


@dataclass(kw_only=True)
class Weapon:
    """One way to attack. With `faces` 0, `dice` is a fixed amount of damage."""

    name: str
    ids: list[str]
    slugs: list[str]
    category: str = "unarmed"
    group: str = ""
    base: str = ""
    traits: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    dice: int = 1
    faces: int = 4
    damage_type: str = ""
    damage_bonus: int = 0
    range: int = 0
    max_range: int = 0
    potency: int = 0
    striking: int = 0
    runes: list[str] = field(default_factory=list)
    hands: int = 0
    attribute: str = ""
    """For its attack roll, in place of the usual one."""
    is_light: bool = False
    is_item: bool = False
    """It is a thing that is carried, and so no fist, claw or breath."""
    is_favoured: bool = False
    is_thrown_melee: bool = False
    has_larger_die: bool = False

    @property
    def is_ranged(self) -> bool:
        return bool(self.range or self.max_range)

    @property
    def is_thrown(self) -> bool:
        return self.is_ranged and any(trait.startswith("thrown") for trait in self.traits)

    @property
    def dice_rolled(self) -> int:
        return max(self.dice, 1 + self.striking) if self.dice and self.faces else self.dice

    def step_die(self, up: bool) -> None:
        """Makes the damage die one size larger, which can happen only once, or smaller."""
        if self.faces in _DIE_SIZES and not (up and self.has_larger_die):
            self.faces = min(max(self.faces + (2 if up else -2), _DIE_SIZES[0]), _DIE_SIZES[-1])
            self.has_larger_die |= up

    def facts(self, rank: int | None = None) -> Facts:
        """Returns what predicates can ask of it. Earlier files say `weapon:` for `item:`."""
        kinds = {
            "type": ["weapon"],
            "id": self.ids,
            "slug": self.slugs,
            "category": [self.category],
            "group": [self.group],
            "base": [self.base, self.base.removeprefix("composite-")],
            "trait": [*self.traits, *(re.sub(r"-d?[0-9]+$", "", trait) for trait in self.traits)],
            "tag": self.tags,
            "rune:property": self.runes,
        }
        if self.damage_type:
            kinds["damage:type"] = [self.damage_type]
        options = {f"{kind}:{value}": True for kind, values in kinds.items() for value in values} | {
            "melee": not self.is_ranged,
            "ranged": self.is_ranged,
            "thrown": self.is_thrown,
            "thrown-melee": self.is_thrown_melee,
            "magical": bool(self.potency or self.striking or "magical" in self.traits),
            "deity-favored": self.is_favoured,
            "equipped": True,
        }
        numbers = {"damage:dice:number": self.dice_rolled, "damage:die:faces": self.faces}
        numbers |= {"rune:potency": self.potency, "range-increment": self.range, "usage:hands": self.hands}
        if rank is not None:
            numbers["proficiency:rank"] = rank
        owners = ("item", "weapon")
        return Facts(
            {f"{owner}:{name}": truth for owner in owners for name, truth in options.items()},
            {f"{owner}:{name}": number for owner in owners for name, number in numbers.items()},
            tuple(f"{owner}:{kind}:" for owner in owners for kind in kinds),
        )


def altered_uses(weapon: Weapon, rules: Rules) -> list[Weapon]:
    """The weapon as rules alter it, and once more as a ranged one if it is a melee weapon that can be thrown."""
    alterations = [rule for rule in (*rules.of("ItemAlteration"), *rules.of("AdjustStrike")) if _alters_a_number(rule)]
    on_range = [rule for rule in alterations if rule.fields["property"].text.startswith("range")]
    _alter(weapon, [rule for rule in alterations if rule not in on_range], rules)
    feet = 0 if weapon.is_ranged else feet_in_traits(weapon.traits, "thrown")
    uses = [weapon, replace(weapon, range=feet, is_thrown_melee=True)] if feet else [weapon]
    if uses[-1].is_ranged:
        _alter(uses[-1], on_range, rules)
    return uses


def resize_die(weapon: Weapon, rule: Rule, rules: Rules) -> None:
    if rule.fields["value"]:
        weapon.faces = rules.changed(weapon.faces, rule)
    elif rule.mode in ("upgrade", "downgrade"):
        weapon.step_die(up=rule.mode == "upgrade")
    else:
        raise NotUnderstood


def _alter(weapon: Weapon, alterations: list[Rule], rules: Rules) -> None:
    for rule in alterations:
        with rules.reading(rule), rules.notes.about(weapon.name):
            facts = weapon.facts()
            if rule.key == "AdjustStrike":
                is_meant = rules.applies(rule, facts, key="definition")
            elif rule.fields["itemId"]:
                is_meant = rules.text(rule, "itemId") in weapon.ids
            else:
                is_meant = rule.fields["itemType"].text in ("weapon", "melee")
            if is_meant and rules.applies(rule, facts):
                _apply(rule, weapon, rules)


def _alters_a_number(rule: Rule) -> bool:
    """Returns whether a rule matters to a weapon's numbers.

    Most traits that a rule adds in some situation, such as `magical`, change nothing here by themselves.
    """
    if rule.fields["property"].text not in ("traits", "weapon-traits") or not rule.fields["predicate"]:
        return could_matter(rule.key, rule.fields, [])
    return bool(re.match(r"reach|finesse|thrown|propulsive|brutal|agile|deadly|fatal|\{", rule.fields["value"].text))


def _apply(rule: Rule, weapon: Weapon, rules: Rules) -> None:
    name = rule.fields["property"].text
    lists = {"traits": weapon.traits, "weapon-traits": weapon.traits, "other-tags": weapon.tags}
    entries = (lists | {"property-runes": weapon.runes}).get(name)
    if entries is not None:
        entry = slug(rules.text(rule, "value"))
        entries[:] = [one for one in entries if one != entry] + [entry] * (rule.mode == "add")
    elif name in _NUMBERS:
        setattr(weapon, _NUMBERS[name], rules.changed(getattr(weapon, _NUMBERS[name]), rule))
    elif name == "damage-dice-faces":
        resize_die(weapon, rule, rules)
    elif name in ("category", "group", "damage-type") and rule.mode == "override":
        setattr(weapon, name.replace("-", "_"), rules.text(rule, "value"))
    else:
        raise NotUnderstood
