"""The answers to “How we play”, which hold for all games in a data folder."""

from msgspec import Struct, convert, structs, to_builtins

from krallen.engine.ability import Ability
from krallen.engine.ruleset import Ruleset
from krallen.engine.scene import HouseRules
from krallen.rules.data import Data
from krallen.rules.registry import ruleset, ruleset_ids

GROUP_SETTINGS_FILE = "habits.json"


class GroupSettings(Struct, frozen=True, omit_defaults=True):
    house_rules: Data | None = None
    """The changed switches of all rulesets, side by side. None until the questions have been offered."""
    heroes_real_dice: bool = False
    foes_real_dice: bool = False
    properties: dict[str, dict[str, Ability]] = {}
    """By ruleset, the rule that the GM has typed in for each weapon property."""

    def __post_init__(self) -> None:
        """Raises `ValueError` for a switch that no ruleset has, or for an impossible value."""
        unknown = set(self.house_rules or ())
        for id in ruleset_ids() if unknown else ():
            unknown.difference_update(self.house_rules_for(ruleset(id)).__struct_fields__)
        if unknown:
            raise ValueError(f"There is no house rule {min(unknown)!r}")

    def house_rules_for(self, rules: Ruleset) -> HouseRules:
        """Returns the group's usual house rules, as that ruleset's own type."""
        kind = rules.own_type(HouseRules)
        return convert(
            {key: one for key, one in (self.house_rules or {}).items() if key in kind.__struct_fields__}, kind
        )

    def with_house_rules(self, chosen: HouseRules) -> "GroupSettings":
        """Returns these settings with one ruleset's house rules replaced."""
        others = {key: one for key, one in (self.house_rules or {}).items() if key not in chosen.__struct_fields__}
        return structs.replace(self, house_rules=others | to_builtins(chosen))
