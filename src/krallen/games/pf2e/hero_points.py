"""Hero points: a reroll for one, or a way out of dying for all of them (P12)."""

from msgspec import structs

from krallen.dice import Degree
from krallen.engine.events import Did, Phrase, Rolled
from krallen.engine.rolling import roll
from krallen.games.pf2e.decisions import HEROIC_RECOVERY, REROLL
from krallen.games.pf2e.state import Pf2eCreature, Pf2eFight
from krallen.words import Text

HERO_POINTS = "hero_points"

_REROLLS = Phrase(Text("{who} spends a hero point.", "{who} gibt einen Heldenpunkt aus."))
_SPENDS_ALL = Phrase(Text("{who} spends all hero points.", "{who} gibt alle Heldenpunkte aus."))


def offer_reroll(fight: Pf2eFight, roller: Pf2eCreature, rolled: Rolled) -> Rolled:
    """Returns the roll that counts. So as not to hold up every turn, nobody is asked about initiative or a success."""
    check = rolled.check
    if check.secret or check.is_reroll or check.purpose == "initiative" or not roller.resources.get(HERO_POINTS):
        return rolled
    if check.difficulty is not None and fight.rules.degree(rolled, check.difficulty) >= Degree.SUCCESS:
        return rolled
    if not REROLL.ask(fight, roller, amount=rolled.total):
        return rolled
    roller.resources[HERO_POINTS] -= 1
    fight.tell(Did(roller.id, _REROLLS))
    return roll(fight, roller, structs.replace(check, is_reroll=True, spends=None))


def spends_all(fight: Pf2eFight, creature: Pf2eCreature, dying: int) -> bool:
    """Returns whether a creature gives its hero points so as not to reach this dying value."""
    if not creature.resources.get(HERO_POINTS) or not HEROIC_RECOVERY.ask(fight, creature, amount=dying):
        return False
    creature.resources[HERO_POINTS] = 0
    fight.tell(Did(creature.id, _SPENDS_ALL))
    return True
