"""The ability that is being aimed: what is bought before its roll, and who is ticked as its targets."""

from collections.abc import Mapping

from msgspec import structs

from krallen.engine.ability import Ability, Boost
from krallen.engine.action import Choice
from krallen.rules.abilities.aiming import UseAbility
from krallen.rules.offers import aimed
from krallen.views.planner import Planner


class AbilityAim:
    def __init__(self, planner: Planner, command: UseAbility) -> None:
        self.id = command.ability
        self.written: Ability = planner.me.abilities.by_id[self.id].written
        self.bought: dict[str, int] = {}
        self.ticked: tuple[str, ...] = ()
        self._has_map = planner.has_map

    @property
    def boosts(self) -> Mapping[str, Boost]:
        return self.written.boosts

    @property
    def ticking(self) -> bool:
        """Whether its targets are ticked on a list: those of an area without a map, or several that were bought."""
        if self.written.area is not None:
            return not self._has_map
        return any(self.boosts[id].targets for id in self.bought)

    @property
    def needs_a_look(self) -> bool:
        """Whether there is something to see or to set before it is used, even if it needs no aim."""
        return self.written.area is not None or bool(self.boosts)

    def buy(self, id: str, times: int) -> None:
        self.bought = {key: count for key, count in (self.bought | {id: times}).items() if count}

    def toggle(self, id: str) -> None:
        self.ticked = tuple(one for one in self.ticked if one != id) if id in self.ticked else (*self.ticked, id)

    def applied(self, command: UseAbility) -> UseAbility:
        """Returns the command with the boosts, and with those ticked unless it names a target."""
        targets = self.ticked if self.ticking and command.target is None else ()
        return structs.replace(command, boost=self.bought, targets=targets)

    def boosted(self, choice: Choice) -> Choice:
        command = choice.command
        if not isinstance(command, UseAbility) or command.ability != self.id:
            return choice
        return choice._replace(command=structs.replace(command, boost=self.bought))

    def candidates(self, planner: Planner, choice: Choice) -> dict[str, str]:
        """Returns the names of those who can be ticked, by id. Enemies come first."""
        choice = self.boosted(choice)
        previews = (planner.preview(aimed(choice, id)) for id in planner.reach(choice).aims)
        found = [one for preview in previews for one in preview.reached]
        return dict(sorted(found, key=lambda one: one.id not in planner.enemies))


def harms(written: Ability) -> bool | None:
    """Returns True if an ability is meant for enemies, False if for allies, and None if that cannot be told."""
    if written.target != "any":
        return written.target == "enemy"
    if written.is_harmful or written.save or written.counts_as == "attack" or (written.check and written.check.against):
        return True
    return False if any(effect.heal or effect.cures for _, effect in written.effects()) else None
