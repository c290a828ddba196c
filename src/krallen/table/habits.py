"""What the GM has told us once about how the group plays."""

from msgspec import Struct

from krallen.engine.scene import HouseRules

HABITS_FILE = "habits.json"


class Habits(Struct, frozen=True, omit_defaults=True):
    house_rules: HouseRules | None = None
    """None until the questions have been offered."""
    heroes_real_dice: bool = False
    foes_real_dice: bool = False
