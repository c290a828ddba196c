"""Which rule elements could change a number on our sheet. Whatever is not known to be harmless is taken to."""

import re

from krallen.files.importers.loose import LooseJson

SKILLS = (
    *("acrobatics", "arcana", "athletics", "crafting", "deception", "diplomacy", "intimidation", "medicine"),
    *("nature", "occultism", "performance", "religion", "society", "stealth", "survival", "thievery"),
)
BY_SELECTOR = {"FlatModifier", "AdjustModifier", "DamageDice", "DamageAlteration", "Striking", "WeaponPotency"}

_HARMLESS_KEYS = {
    *("ActorTraits", "AdjustDegreeOfSuccess", "ArmorSpecialization", "Aura", "ChoiceSet", "CraftingAbility"),
    *("CraftingEntry", "CraftingFormula", "CriticalSpecialization", "EffectSpinoff", "EphemeralEffect", "FastHealing"),
    *("Immunity", "LoseHitPoints", "MultipleAttackPenalty", "Note", "Resistance", "RollOption", "RollTwice"),
    *("SpecialResource", "SpecialStatistic", "SubstituteRoll", "TempHP", "ToggleProperty", "TokenEffectIcon"),
    *("TokenImage", "TokenLight", "TokenMark", "TokenName", "Weakness"),
}
_HARMLESS_PROPERTIES = {
    *("area-size", "badge-max", "badge-value", "bulk", "damage-type", "defense-passive", "description"),
    *("focus-point-cost", "frequency-max", "frequency-per", "hardness", "hp-max", "material-type", "materials"),
    *("name", "pd-recovery-dc", "persistent-damage", "rarity", "resilient", "runes-resilient"),
}
_OTHER_SKILLS = "|".join(skill for skill in SKILLS if skill != "stealth")
_HARMLESS_SELECTOR = re.compile(
    rf"({_OTHER_SKILLS}|fortitude|reflex|will|saving-throw|class|counteract|flat|(.*-)?lore)(-check|-dc)?"
    r"|(str|con|int|wis|cha)-(skill-check|based)|(.*-)?(spell|impulse|inline|healing|recovery)(-.*)?"
    r"|(?!perception|stealth).*-dc|damage-received"
)
_OUR_SELECTOR = re.compile(
    r"(.*-)?(attack|attack-roll|damage|speed)|all|all-speeds|check|ac|hp|hp-per-level|initiative"
    r"|(perception|stealth)(-check|-dc)?|(dex-)?skill-check|dex-based"
)
_OUR_PATH = re.compile(
    r"(abilities|build\.attributes|movement|perception|traits\.(size|senses)|details\.level|skills\.(stealth|ste)"
    r"|attributes\.(speed|ac|hp\.max|reach|ancestryhp|classhp|perception)|proficiencies\.(attacks|defenses)|martial)\b"
)
_RANK_PATH = re.compile(r"(proficiencies\.(attacks|defenses)|martial)\.[\w-]+\.rank")


def could_matter(key: str, fields: LooseJson, targets: list[str]) -> bool:
    """Returns whether a rule with these selectors or this path could change a number of some creature."""
    if key in _HARMLESS_KEYS or fields["property"].text in _HARMLESS_PROPERTIES:
        return False
    if key == "GrantItem":  # What it grants is in the file, unless it exists only while Foundry runs.
        return fields["inMemoryOnly"].raw is True or "conditionitems" in fields["uuid"].text
    if key == "ItemAlteration":
        return fields["itemType"].text in ("", "weapon", "melee", "armor", "shield")
    if key == "ActiveEffectLike":
        return any(_OUR_PATH.match(path) or ("{" in path and not path.startswith("flags.")) for path in targets)
    if key in BY_SELECTOR or key == "FixedProficiency":
        return not targets or any("{" in one or not _HARMLESS_SELECTOR.fullmatch(one) for one in targets)
    return True


def is_sought_when_needed(key: str, targets: list[str]) -> bool:
    """Returns whether the importer looks for such a rule wherever it counts, so that one it never met changes nothing.

    A bonus with axes is an example, for a hero who carries none.
    """
    if key in BY_SELECTOR:
        known = (_OUR_SELECTOR.fullmatch(one) or _HARMLESS_SELECTOR.fullmatch(one) for one in targets if "{" not in one)
        return 0 < len(targets) == sum(map(bool, known))
    return key == "ActiveEffectLike" and all(_RANK_PATH.fullmatch(path) for path in targets)
