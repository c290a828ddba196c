"""Which rule elements could change a number on our sheet. Whatever is not known to be harmless is taken to."""

import re

from krallen.files.importers.loose import LooseJson
from krallen.games.pf2e.importers.creature import SAVES, SKILLS
from krallen.games.pf2e.importers.notes import Counts

BY_SELECTOR = {"FlatModifier", "AdjustModifier", "DamageDice", "DamageAlteration", "Striking", "WeaponPotency"}

_HARMLESS_KEYS = {
    *("ActorTraits", "ChoiceSet", "CraftingAbility", "CraftingEntry", "CraftingFormula", "EffectSpinoff"),
    *("LoseHitPoints", "RollOption", "SpecialResource", "SpecialStatistic", "ToggleProperty", "TokenEffectIcon"),
    *("TokenImage", "TokenLight", "TokenMark", "TokenName"),
}
_WITHOUT_A_RULE: dict[str, Counts] = {
    **dict.fromkeys(("CriticalSpecialization", "EphemeralEffect", "MultipleAttackPenalty"), "attack"),
    **dict.fromkeys(("ArmorSpecialization", "FastHealing", "TempHP"), "defence"),
    **dict.fromkeys(("AdjustDegreeOfSuccess", "Aura", "Note", "RollTwice", "SubstituteRoll"), "other"),
}
"""The kinds that a sheet has nothing for, and where they count unless their selectors tell."""
_HARMLESS_PROPERTIES = {
    *("area-size", "badge-max", "badge-value", "bulk", "defense-passive", "description", "focus-point-cost"),
    *("frequency-max", "frequency-per", "material-type", "materials", "name", "pd-recovery-dc", "persistent-damage"),
    "rarity",
}
_STATISTIC = "|".join(("perception", *SAVES, *SKILLS))
_HARMLESS_SELECTOR = re.compile(r"(class|counteract|flat|(.*-)?lore)(-check|-dc)?|(.*-)?(impulse|recovery)(-.*)?")
_UNUSED_SELECTOR = re.compile(
    rf"({_STATISTIC}|inline)-dc|initiative|damage-received|(.*-)?((spell|inline)-damage|healing(-received)?)"
)
_OUR_SELECTOR = re.compile(
    r"(.*-)?(attack|attack-roll|damage|speed)|all|all-speeds|check|ac|hp|hp-per-level|saving-throw|spell-dc"
    rf"|({_STATISTIC})(-check)?|(\w{{3}}-)?skill-check|\w{{3}}-based"
)
_OUR_PATH = re.compile(
    r"(abilities|build\.attributes|movement|perception|traits\.(size|senses)|details\.level|skills|saves|martial"
    r"|attributes\.(speed|ac|hp\.max|reach|ancestryhp|classhp|perception)|proficiencies\.(attacks|defenses))\b"
)
_UNUSED_PATH = re.compile(r"attributes\.(flanking|dying|hp\.negativeHealing)\b")
_RANK_PATH = re.compile(r"(proficiencies\.(attacks|defenses)|martial|skills|saves)\.[\w-]+\.rank")
_COUNTS: dict[Counts, re.Pattern[str]] = {
    "defence": re.compile(r"ac|all|hp|damage-received|attributes\.(ac|flanking|dying|hp)\b.*"),
    "saves": re.compile(r"all|saving-throw|(fortitude|reflex|will)(-check|-dc)?|healing-received"),
    "attack": re.compile(r"all|(.*-)?(attack|attack-roll|damage|healing)|(spell|inline)-dc"),
}


def where_it_counts(key: str, fields: LooseJson, targets: list[str]) -> list[Counts]:
    """Returns which previews should name a rule that is not applied."""
    if found := [counts for counts, pattern in _COUNTS.items() if any(map(pattern.fullmatch, targets))]:
        return ["defence"] if key == "EphemeralEffect" and fields["affects"].text == "origin" else found
    if key in ("Immunity", "Resistance", "Weakness") or fields["itemType"].text in ("armor", "shield"):
        return ["defence"]
    return ["attack" if key in ("AdjustStrike", "ItemAlteration") else _WITHOUT_A_RULE.get(key, "other")]


def has_no_place(key: str, fields: LooseJson, targets: list[str]) -> bool:
    """Returns whether a rule is known, and changes something that a sheet cannot hold."""
    if key == "Note":  # Only words, which matter here if they go with a Strike.
        return "attack" in where_it_counts(key, fields, targets)
    unused = _UNUSED_PATH.match if key == "ActiveEffectLike" else _UNUSED_SELECTOR.fullmatch
    return key in _WITHOUT_A_RULE or (key not in _HARMLESS_KEYS and any(map(unused, targets)))


def could_matter(key: str, fields: LooseJson, targets: list[str]) -> bool:
    """Returns whether a rule with these selectors or this path could change a number of some creature."""
    if key in _HARMLESS_KEYS or key == "Note" or fields["property"].text in _HARMLESS_PROPERTIES:
        return False
    if fields["property"].text in ("hardness", "hp-max"):
        return fields["itemType"].text == "shield"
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
