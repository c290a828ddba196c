"""Pathfinder in the lab. The attack bonus that can be tuned is that of the first weapon."""

from collections.abc import Mapping
from typing import ClassVar

from msgspec import structs

from krallen.engine.scene import Scene
from krallen.games.pf2e.ruleset import RULES
from krallen.games.pf2e.sheet import Pf2eSheet
from krallen.games.pf2e.state import Pf2eCreature, Pf2eFight
from krallen.lab.game_lab import GameLab, Stat, plain_stat
from krallen.words import Text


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
    limits = Text(
        "Of Pathfinder's fights only Strikes are played: no spells, feats, reactions or healing.",
        "Von Pathfinders Kämpfen werden nur Angriffe gespielt: keine Zauber, Talente, Reaktionen oder Heilung.",
    )


LAB = Pf2eLab()
