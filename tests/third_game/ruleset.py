"""Every check is a d20 plus `wits`."""

from typing import Annotated

from msgspec import Meta

from krallen.board import Gait, Walker
from krallen.dice import d20_chance, d20_degree
from krallen.engine.condition_changes import set_status
from krallen.engine.events import Check, Hurt
from krallen.engine.rolling import single_die
from krallen.engine.ruleset import Ruleset
from krallen.engine.scene import MAX_CREATURES, HouseRules, Scene
from krallen.engine.sheet import Count, Name, Sheet
from krallen.words import Text

WITS = Text("Wits", "Witz")


class OwlSheet(Sheet, frozen=True, kw_only=True):
    wits: Count = 0
    nocturnal: bool = False


class OwlHouseRules(HouseRules, frozen=True, kw_only=True):
    full_moon: bool = False


class OwlScene(Scene, frozen=True, kw_only=True):
    creatures: Annotated[dict[Name, OwlSheet], Meta(max_length=MAX_CREATURES)] = {}
    house_rules: OwlHouseRules = OwlHouseRules()
    fog: Count = 0


def wits_check(creature, purpose):
    wits = creature.sheet.wits
    return Check(purpose, 20, None, [(WITS, wits)], [], kind="d20", bonus=wits)


class Owls(Ruleset):
    id = "owls"
    name = Text("Owls", "Eulen")
    players_win_ties = True
    entry_types = (OwlScene, OwlSheet, OwlHouseRules)

    def __init__(self):
        super().__init__("tests.third_game", "krallen.rules")

    def initiative(self, fight, creature, asked):
        return wits_check(creature, "initiative")

    def hurt(self, fight, creature, amount, cause=None, plain=True):
        creature.hp = max(0, creature.hp - amount)
        fight.tell(Hurt(creature.id, amount, creature.hp, 0, cause, plain))
        if not creature.hp:
            set_status(fight, creature, "defeated")

    def walker(self, creature, by=None):
        return Walker(creature.size, Gait.WALK, diagonal=True, in_feet=False)

    def rate(self, creature, by, moves_before, sneaking):
        return 2 if sneaking else 4

    def secret_check(self, creature, skill, command, repeats):
        check = wits_check(creature, command.do if command else "hide")
        check.secret = True
        return check

    def secret_difficulty(self, check, opponent, shelter, seeking):
        difficulty = 10 + opponent.sheet.wits
        return difficulty, [(WITS, difficulty)]

    def degree(self, rolled, difficulty):
        return d20_degree(rolled.result, rolled.total, difficulty)

    def chance(self, check, difficulty, rules):
        return d20_chance(check.bonus, difficulty)

    def flat_check(self, hidden):
        return single_die("flat", 20, 11)


RULES = Owls()
