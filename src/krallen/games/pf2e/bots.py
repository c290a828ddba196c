"""How bots play Pathfinder: they Strike, Seek and take cover."""

from collections.abc import Iterator

from krallen.board import FEET_A_SQUARE
from krallen.board.memo import Memo
from krallen.bots.planning import attempt
from krallen.bots.tactics import RatedWeapon, Skill, Tactics
from krallen.bots.worth import Worth
from krallen.dice import d20_chance, parse_formula
from krallen.engine.action import Plan
from krallen.engine.command import Command
from krallen.engine.known import Seen
from krallen.engine.sheet import Pace
from krallen.games.pf2e.actions.basic import Seek, TakeCover
from krallen.games.pf2e.actions.strike import Strike
from krallen.games.pf2e.state import FIST, Pf2eKnown

_GUESSED_AC = 16
_FAIR_INCREMENTS = 2


class Pf2eWorth(Worth):
    guessed_difficulty = _GUESSED_AC - 10


class Pf2eTactics(Tactics[Pf2eKnown]):
    worth = Pf2eWorth()

    def __init__(self, known: Pf2eKnown, skill: Skill) -> None:
        super().__init__(known, skill)
        id = known.me.id
        self._strikes: Memo[tuple[str, str], Strike] = Memo(lambda at: Strike(who=id, weapon=at[0], target=at[1]))

    def rate_weapons(self, known: Pf2eKnown) -> Iterator[RatedWeapon]:
        for id, weapon in known.me.stats.weapons.items():
            damage = parse_formula(str(weapon.damage or FIST.damage)).mean
            worth = float(d20_chance(weapon.bonus, _GUESSED_AC)) * damage
            feet = weapon.max_range or _FAIR_INCREMENTS * (weapon.range or 0)
            yield RatedWeapon(id, worth, bool(feet), max(1, feet // FEET_A_SQUARE) if feet else weapon.reach)

    def choose_pace(self, known: Pf2eKnown) -> Pace | None:
        """It flies if it can do so as fast as it walks."""
        sheet = known.me.sheet
        return "fly" if sheet.speeds.get("fly", 0) >= max(1, sheet.speed) else sheet.usual_pace

    def attack(self, known: Pf2eKnown, weapon: RatedWeapon, target: Seen) -> Plan | None:
        return attempt(known, self._strikes[weapon.id, target.id])

    def look_for_enemies(self, known: Pf2eKnown, square: str | None) -> Plan | None:
        return attempt(known, Seek(who=known.me.id, square=square)) or attempt(known, Seek(who=known.me.id))

    def instead_of_hiding(self, known: Pf2eKnown) -> Command | None:
        return None if known.me.taking_cover else TakeCover(who=known.me.id)


BOTS = Pf2eTactics
