"""The dice that each side has put by (K5, K40). A game that has them builds on these types and imports the ruling."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Self, TypeVar

from msgspec import Struct, structs

from krallen.engine.action import ruling
from krallen.engine.command import GmCommand
from krallen.engine.creature import Creature
from krallen.engine.events import Exposure, Ruled
from krallen.engine.fight import Fight
from krallen.engine.scene import Scene
from krallen.engine.sheet import Count, KeyPath, SideId
from krallen.engine.terms import side_name
from krallen.words import Text

C = TypeVar("C", bound=Creature)

_KARMA_SET = Text("Karma pool ({what}): now {amount}.", "Karmapool ({what}): jetzt {amount}.")


class KarmaScene(Scene, frozen=True, kw_only=True):
    karma: dict[SideId, Count] = {}

    def changes_to(self, after: Self) -> dict[str, Any]:
        changes = super().changes_to(after)
        if "karma" in changes:
            changes["karma"] = dict.fromkeys(self.karma, 0) | after.karma
        return changes

    def with_sides_only(self, sides: Collection[str]) -> Self:
        return structs.replace(self, karma={side: dice for side, dice in self.karma.items() if side in sides})

    def sides_named(self) -> Iterator[tuple[KeyPath, str]]:
        return ((("karma", side), side) for side in self.karma)


class Pools(Struct, omit_defaults=True):
    coordination: int = 0
    karma: int = 0
    leader: str | None = None


@dataclass(slots=True, eq=False)
class KarmaFight(Fight[C]):
    if TYPE_CHECKING:
        scene: KarmaScene = field(init=False)

    pools: dict[str, Pools] = field(default_factory=dict)

    def pools_of(self, side: str) -> Pools:
        return self.pools.get(side) or Pools()

    def on_scene_keys(self, keys: Collection[str]) -> None:
        for side, dice in self.scene.karma.items() if "karma" in keys else ():
            self.pools.setdefault(side, Pools()).karma = dice

    def state_as_keys(self) -> dict[str, Any]:
        sides = {creature.side for creature in self.creatures.values()}
        return {"karma": {side: pools.karma for side, pools in self.pools.items() if pools.karma and side in sides}}

    def take_from_last_place(self, last: Fight, sides: Mapping[str, str], returning: bool) -> None:
        """Keeps the party's karma, or fills it up at a new place that grants more."""
        assert isinstance(last, KarmaFight)
        for was, side in sides.items():
            pools = self.pools.setdefault(side, Pools())
            pools.karma = max(last.pools_of(was).karma, 0 if returning else pools.karma)

    def pools_in_view(self) -> Mapping[str, tuple[int, int, str | None]]:
        return {side: (pools.coordination, pools.karma, pools.leader) for side, pools in self.pools.items()}


class SetKarma(GmCommand, frozen=True, kw_only=True, tag="set_karma"):
    side: SideId
    amount: Count


@ruling(SetKarma)
def set_karma(fight: KarmaFight[Creature], command: SetKarma) -> None:
    fight.pools.setdefault(command.side, Pools()).karma = command.amount
    member = next((one.id for one in fight.creatures.values() if one.side == command.side), None)
    fight.tell(Ruled(member, _KARMA_SET, side_name(command.side), command.amount, Exposure.SIDE))
