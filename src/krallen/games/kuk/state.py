"""What K&K adds to a creature and to a fight, and the engine's types with both filled in."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from msgspec import structs
from typing_extensions import TypeVar

from krallen.engine.action import Action, Plan
from krallen.engine.command import Command
from krallen.engine.condition import Condition
from krallen.engine.creature import Creature
from krallen.engine.events import Did, Phrase
from krallen.engine.known import Known
from krallen.engine.refusal import impossible
from krallen.engine.sheet import Sheet
from krallen.engine.terms import FIGHTING
from krallen.games.kuk.scene import KukHouseRules, KukScene
from krallen.games.kuk.sheet import KukSheet
from krallen.games.kuk.stats import KukStats
from krallen.rules.karma import KarmaFight, Pools
from krallen.words import Text

Cmd = TypeVar("Cmd", bound=Command)
Detail = TypeVar("Detail", default=None)

INJURED, MAIMED, DYING = 4, 6, 7
"""The first wound box of each stage after the first."""

_SCARRED = Phrase(Text("{who} will keep a scar from this.", "{who} wird davon eine Narbe behalten."))


@dataclass(slots=True, eq=False)
class KukCreature(Creature):
    if TYPE_CHECKING:
        sheet: KukSheet = field(init=False)
        stats: KukStats = field(init=False)

    wounds: int = 0
    scars: list[str] = field(default_factory=list)
    unloaded: tuple[str, ...] = ()
    styles: dict[str, str] = field(default_factory=dict)
    """The attribute that it has chosen for a weapon skill, for this fight."""
    defending: bool = False
    was_defending: bool = False
    """Until its present turn began; it gets that back if it lets an equal go first."""
    follows: bool = True

    @property
    def airborne(self) -> bool:
        return self.sheet.flying and not self.incapacitated and "prone" not in self.in_effect

    def set_up(self) -> None:
        self.wounds, self.scars = self.sheet.wounds, list(self.sheet.scars)

    def small_weapons(self) -> list[str]:
        return [id for id, weapon in self.stats.weapons.items() if weapon.small and id != "unarmed"]

    def take_in_hand(self, weapon: str) -> None:
        held = (*(id for id in self.wielding if id not in (weapon, "unarmed")), weapon)
        self.wielding = held if sum(self.stats.weapons[id].hands for id in held) <= 2 else (weapon,)

    def status_by_health(self) -> str:
        if self.stats.wound_track:
            return "dying" if self.wounds >= DYING else FIGHTING
        return FIGHTING if self.hp else "defeated"

    def status_after_fight(self) -> str:
        return FIGHTING if self.status in ("down", "unconscious") and self.stats.wound_track else self.status

    def on_fight_start(self, ready: bool) -> None:
        self.defending = ready

    def on_fight_end(self) -> None:
        self.styles, self.defending = {}, False

    def on_turn_start(self) -> None:
        self.was_defending, self.defending = self.defending, False

    def on_turn_postponed(self) -> None:
        self.defending = self.was_defending

    def on_status_change(self) -> None:
        self.defending = False

    def view_fields(self) -> dict[str, Any]:
        return {
            "wounds": self.wounds,
            "wound_track": self.stats.wound_track,
            "scars": len(self.scars),
            "scar_names": tuple(self.scars),
            "defending": self.defending,
            "unloaded": self.unloaded,
        }

    def state_as_keys(self) -> dict[str, Any]:
        return {"wounds": self.wounds, "scars": tuple(self.scars), "wielding": self.wielding}

    def current_sheet(self) -> Sheet:
        return structs.replace(Creature.current_sheet(self), wounds=self.wounds, scars=tuple(self.scars))

    def gain_weapon(self, id: str, giver: Creature | None, old_id: str) -> None:
        """Adds a weapon. It is not in hand yet, and no more loaded than it was."""
        if isinstance(giver, KukCreature) and old_id in giver.unloaded:
            self.unloaded += (id,)

    def lose_weapon(self, id: str) -> None:
        Creature.lose_weapon(self, id)
        self.unloaded = tuple(one for one in self.unloaded if one != id)


@dataclass(slots=True, eq=False)
class KukFight(KarmaFight[KukCreature]):
    if TYPE_CHECKING:
        scene: KukScene = field(init=False)
        house: KukHouseRules = field(init=False)

    def known_to(self, creature: Creature, seat: bool = False) -> "KukKnown":
        return KukKnown(self, creature, seat)  # type: ignore[arg-type]

    def scar(self, creature: KukCreature, boxes_before: int) -> None:
        """Gives a nameless scar if the sixth box has just been ticked (K31)."""
        if boxes_before < MAIMED <= creature.wounds:
            creature.scars.append("")
            self.tell(Did(creature.id, _SCARRED))

    def on_creature_edited(self, creature: Creature, sheet: Sheet, keys: Collection[str]) -> None:
        assert isinstance(creature, KukCreature) and isinstance(sheet, KukSheet)
        if "wounds" in keys and sheet.wounds and not sheet.has_wound_track:
            raise impossible("{who} has no wound track.", "{who} hat keine Verletzungsleiste.", who=creature.name)
        boxes_before = creature.wounds
        if "wounds" in keys or not sheet.has_wound_track:
            creature.wounds = sheet.wounds if sheet.has_wound_track else 0
        if "scars" in keys:
            creature.scars = list(sheet.scars)
        else:
            self.scar(creature, boxes_before)
        held = set(creature.wielding)
        if "wielding" in keys or ("weapons" in keys and not (held and held <= set(sheet.weapons))):
            creature.wielding = sheet.in_hand

    def on_fight_end(self) -> None:
        for pools in self.pools.values():
            pools.coordination, pools.leader = 0, None

    def spend(self, roller: Creature, amounts: Mapping[str, int]) -> None:
        pools = self.pools[roller.side]
        pools.coordination = max(0, pools.coordination - amounts.get("coordination", 0))
        pools.karma = max(0, pools.karma - amounts.get("karma", 0))


class KukKnown(Known[KukCreature]):
    __slots__ = ()
    _fight: KukFight

    @property
    def truth(self) -> KukFight | None:
        return None if self.seat else self._fight

    @property
    def house(self) -> KukHouseRules:
        return self._fight.house

    @property
    def weather(self) -> int:
        return self._fight.scene.weather

    @property
    def pools(self) -> Pools:
        """Those of its own side."""
        return self._fight.pools_of(self.me.side)


KukPlan = Plan[Cmd, Detail, KukCreature]
KukAction = Action[Cmd, Detail, KukCreature, KukFight, KukKnown]
KukCondition = Condition[KukCreature, KukFight, KukKnown]
