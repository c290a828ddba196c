"""An encounter from a few numbers, with both sides drawn up on a blank grid."""

from collections.abc import Collection
from math import ceil, sqrt
from typing import NamedTuple, cast

from msgspec import structs

from krallen.board import square_at, square_name
from krallen.engine.scene import Scene
from krallen.engine.sheet import Sheet
from krallen.files.editing.creatures import FOES, HEROES, copies, free_id, without_stale_references
from krallen.files.library import Party
from krallen.games.kuk.scene import KukHouseRules, KukInitiativeCheck, KukScene
from krallen.games.kuk.sheet import KukSheet, KukWeapon
from krallen.games.kuk.stats import UNTRAINED_DICE, KukStats

_SMALLEST = (14, 10)
_GAP = 3
"""Empty columns between the sides: one Move at the usual rate ends next to an enemy."""
_MARGIN = 2
_BOW_RANGE = 10


class Numbers(NamedTuple):
    """All that an improvised fighter needs."""

    hp: int
    dice: int
    damage: int
    defence: int = 2
    armour: int = 0
    move: int = 3
    bow: bool = False
    initiative: int = UNTRAINED_DICE
    """The dice of Perception, with which a quick fight's initiative is rolled."""
    medicine: int = UNTRAINED_DICE

    def sheet(self, name: str, side: str, weapon_name: str, bow_name: str) -> Sheet:
        """Returns its sheet. The nameless weapon may as well be teeth, so nobody can loot it."""
        weapons = {"weapon": KukWeapon(name=weapon_name, damage=self.damage, natural=True)}
        if self.bow:
            weapons = {"bow": KukWeapon(name=bow_name, damage=self.damage, range=_BOW_RANGE)} | weapons
        others = {KukInitiativeCheck().skill: self.initiative, "medicine": self.medicine}
        trained = {skill: dice for skill, dice in others.items() if dice != UNTRAINED_DICE}
        return KukSheet(
            name=name,
            side=side,
            hp=self.hp,
            defence=self.defence,
            armour=self.armour,
            move=self.move,
            skills={**dict.fromkeys(("melee", "ranged", "unarmed"), self.dice), **trained},
            weapons=weapons,
        )


def heroes(sheet: Sheet, number: int, taken: Collection[str]) -> Party:
    """Returns so many heroes. Their ids follow their names, so that a hero keeps its phone in the next fight."""
    made: Party = {}
    for place, copy in enumerate(copies(sheet, number, (), numbered=False).values(), 1):
        name = f"{(sheet.name or '')[:190]} {place}" if number > 1 else sheet.name or ""
        made[free_id(name, {*taken, *made, HEROES, FOES})] = structs.replace(copy, name=name, player=True)
    return made


def quick_scene(title: str, party: Party, foes: Party, *, on_grid: bool, together: bool, brawl: bool = False) -> Scene:
    """Returns the scene, with stealth off. With `together`, foes of one kind share an initiative roll."""
    party = {id: structs.replace(sheet, side=HEROES, at=None) for id, sheet in party.items()}
    foes = {id: structs.replace(sheet, side=FOES, at=None) for id, sheet in foes.items()}
    grid, creatures = _drawn_up(party, foes) if on_grid else (None, party | foes)
    scene = KukScene(
        format=1,
        rules="kuk",
        title=title[:200],
        map=grid,
        initiative={FOES: KukInitiativeCheck(together=True)} if together else {},
        house_rules=KukHouseRules(stealth=False, brawl=brawl),
        creatures=cast("dict[str, KukSheet]", creatures),
    )
    return without_stale_references(scene)


def _drawn_up(party: Party, foes: Party) -> tuple[str, Party]:
    """Returns a blank map, and everyone placed on it: heroes in the west, foes in the east, facing each other."""
    everyone = party | foes
    areas = [sum(sheet.size**2 for sheet in side.values()) for side in (party, foes)]
    front = max(_SMALLEST[1] - 2 * _MARGIN, ceil(sqrt(2 * max(areas))), *(one.size for one in everyone.values()))
    height = front + 2 * _MARGIN
    west, east = _ranks(party, front), _ranks(foes, front)
    depths = [sum(max(everyone[id].size for id in rank) for rank in side) for side in (west, east)]
    width = max(_SMALLEST[0], sum(depths) + _GAP + 2 * _MARGIN)
    middle = (width - sum(depths) - _GAP) // 2 + depths[0]
    for ranks, line, backwards in ((west, middle, -1), (east, middle + _GAP, 1)):
        for rank in ranks:
            down = (height - sum(everyone[id].size for id in rank)) // 2
            for id in rank:
                size = everyone[id].size
                at = square_name(square_at(line if backwards > 0 else line - size, down))
                everyone[id] = structs.replace(everyone[id], at=at, facing="west" if backwards > 0 else "east")
                down += size
            line += backwards * max(everyone[id].size for id in rank)
    return f"{'.' * width}\n" * height, everyone


def _ranks(side: Party, front: int) -> list[list[str]]:
    """Returns the ids, from the first rank to the last. Those who shoot stand behind the others."""
    ranks: list[list[str]] = []
    for shooting in (False, True):
        room = 0
        for id in (id for id, sheet in side.items() if _shoots(sheet) == shooting):
            if side[id].size > room:
                ranks.append([])
                room = front
            ranks[-1].append(id)
            room -= side[id].size
    return ranks


def _shoots(sheet: Sheet) -> bool:
    assert isinstance(sheet, KukSheet)
    weapons = KukStats(sheet, KukHouseRules()).weapons
    return any(weapons[id].range for id in sheet.in_hand)
