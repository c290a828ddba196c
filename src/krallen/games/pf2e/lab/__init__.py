"""Pathfinder in the lab. The attack bonus that can be tuned is that of the first weapon."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from msgspec import structs

from krallen.engine.scene import Scene
from krallen.games.pf2e.hero_points import HERO_POINTS
from krallen.games.pf2e.lab.calculator import Pf2eCalculator
from krallen.games.pf2e.ruleset import RULES
from krallen.games.pf2e.sheet import Pf2eSheet
from krallen.games.pf2e.state import Pf2eCreature, Pf2eFight
from krallen.games.pf2e.unapplied import card_rows
from krallen.lab.game_lab import GameLab, Stat, plain_stat
from krallen.lab.wording import naming, with_details
from krallen.words import Text

_UNAPPLIED = Text(
    "Not applied, or only in part, so these may be stronger than they seem here: {names}.",
    "Nicht oder nur zum Teil eingerechnet, darum vielleicht stärker, als es hier wirkt: {names}.",
)
_NO_REROLLS = Text(
    "Hero points are spent only to escape death, and never by beginners.",
    "Heldenpunkte werden nur ausgegeben, um dem Tod zu entgehen, und nie von Neulingen.",
)
_SPARED = Text(
    "Foes do not attack the dying. If yours would, more heroes die.",
    "Gegner greifen Sterbende nicht an. Tun deine das, sterben mehr Helden.",
)


def _attack(sheet: Pf2eSheet, scene: Scene) -> int:
    return next(iter(RULES.stats(sheet, scene).weapons.values())).bonus


def _with_attack(sheet: Pf2eSheet, scene: Scene, bonus: int) -> Pf2eSheet:
    id, weapon = next(iter(RULES.stats(sheet, scene).weapons.items()))
    return structs.replace(sheet, weapons=sheet.weapons | {id: structs.replace(weapon, bonus=bonus)})


class Pf2eLab(GameLab[Pf2eCreature, Pf2eFight, Pf2eSheet]):
    stats: ClassVar[Mapping[str, Stat]] = {
        **GameLab.stats,
        "attack": Stat(Text("Attack bonus", "Angriffsbonus"), 0, 60, _attack, _with_attack),
        "ac": plain_stat("ac", Text("AC", "RK"), 0, 60),
    }
    calculator = Pf2eCalculator()

    def can_die(self, creature: Pf2eCreature) -> bool:
        return creature.stats.can_die

    def has_been_down(self, before: Pf2eCreature, after: Pf2eCreature) -> bool:
        return after.value_of("wounded") > before.value_of("wounded")

    def caveats(self, fight: Pf2eFight) -> Iterator[Text]:
        fighters = [one for one in fight.creatures.values() if one.fighting]
        left_out = {one.sheet.name or one.id: [names for _, names in card_rows(one.sheet)] for one in fighters}
        yield from naming(_UNAPPLIED, (line for who, names in left_out.items() for line in with_details(who, names)))
        if any(one.resources.get(HERO_POINTS) for one in fighters):
            yield _NO_REROLLS

    def caveats_on_dying(self, fight: Pf2eFight, party_bot: str) -> Iterator[Text]:
        if any(map(self.can_die, fight.creatures.values())):
            yield _SPARED


LAB = Pf2eLab()
