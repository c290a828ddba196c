"""K&K's options of an action, and how they go into its command."""

from dataclasses import dataclass, field
from typing import Any, cast

from msgspec import structs

from krallen.games.kuk.actions.attack import Attack
from krallen.games.kuk.actions.spells import Cast
from krallen.games.kuk.attack_planning import KukAttack
from krallen.games.kuk.options import with_options
from krallen.games.kuk.planner import KukPlanner
from krallen.games.kuk.sheet import Attribute
from krallen.rules.targeting import Factor
from krallen.views.planner import Planner
from krallen.web.play.action_options import ActionOptions, Cmd
from krallen.web.play.controller import Controller
from krallen.web.play.game_screens import Pool
from krallen.words import Text

POOLS = {
    "coordination": Pool(Text("Coordination", "Koordination"), Text("Coordination dice", "Koordinationswürfel")),
    "karma": Pool(Text("Karma", "Karma"), Text("Karma dice", "Karmawürfel")),
}


def lendable(planner: Planner) -> dict[str, int]:
    """Returns how many dice of each pool the creature may add to a roll."""
    return dict(zip(POOLS, cast("KukPlanner", planner).dice_to_lend(), strict=True))


@dataclass
class KukActionOptions(ActionOptions):
    for_roll = (*ActionOptions.for_roll, *POOLS)
    for_attack = (
        *ActionOptions.for_attack,
        *("shove", "attribute", "first_share", "second_target", "factors"),
        *("damage_coordination", "damage_karma"),
    )
    attacks = (KukAttack, Cast)

    coordination: int = 0
    karma: int = 0
    damage_coordination: int = 0
    damage_karma: int = 0
    shove: int = 1
    attribute: Attribute | None = None
    first_share: int | None = None
    """With two weapons, the dice of the first. The second has the rest."""
    second_target: str | None = None
    factors: dict[Factor, int] = field(default_factory=dict)

    def applied(self, planner: Planner, command: Cmd) -> Cmd:
        dice: dict[str, Any] = {pool: getattr(self, pool) for pool in POOLS}
        for pool in POOLS if isinstance(command, self.attacks) else ():
            if for_damage := getattr(self, f"damage_{pool}"):
                dice[pool] = {"cast" if isinstance(command, Cast) else "attack": dice[pool], "damage": for_damage}
        command = with_options(super().applied(planner, command), **dice)
        if isinstance(command, KukAttack):
            command = structs.replace(command, manoeuvres=self.manoeuvres, shove=self.shove, attribute=self.attribute)
            command = with_options(command, factors=dict(self.factors) or None)
        if isinstance(command, Attack) and self.first_share:
            whole = cast("KukPlanner", planner).pool_to_split(structs.replace(command, force=True))
            if whole:
                first = min(self.first_share, whole - 1)
                command = structs.replace(command, split=(first, whole - first), second_target=self.second_target)
        return command

    def fit(self, planner: Planner) -> None:
        """Gives up the dice that the pools no longer have, and a second target that is gone."""
        borrows = any(getattr(self, pool) or getattr(self, f"damage_{pool}") for pool in POOLS)
        for pool, left in lendable(planner).items() if borrows else ():
            for_roll = min(getattr(self, pool), left)
            setattr(self, pool, for_roll)
            setattr(self, f"damage_{pool}", min(getattr(self, f"damage_{pool}"), left - for_roll))
        if self.second_target and self.second_target not in planner.enemies:
            self.second_target = None


def planner_in(controller: Controller) -> KukPlanner:
    return cast("KukPlanner", controller.planner)


def options_in(controller: Controller) -> KukActionOptions:
    return cast("KukActionOptions", controller.options)
