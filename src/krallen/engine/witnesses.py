"""Who saw what: marks each event with the heroes who may be told of it, and keeps their memory of map and tasks."""

from collections import Counter
from itertools import count

from krallen.board import Chart, Square, Squares, column_name, footprint, in_sight
from krallen.engine.creature import Creature
from krallen.engine.efforts import remember_tasks
from krallen.engine.events import Acquaintance, Attacked, Event, Moved, Perceived
from krallen.engine.fight import Fight
from krallen.engine.lanterns import board_with
from krallen.engine.perception import detection
from krallen.stealth import Detection
from krallen.stealth.states import UNNOTICED

UNKNOWN, NAMED, PLACED, ALLY = Acquaintance
_BY_DETECTION = (PLACED, PLACED, NAMED, UNKNOWN)
_LOOKS_A_MOVE = 4
"""A long move is charted from this many of its squares; more would keep the table waiting."""


def acquaintance(fight: Fight, viewer: Creature, other: Creature | None) -> Acquaintance:
    if other is None:
        return UNKNOWN
    return ALLY if other.side == viewer.side else _BY_DETECTION[detection(fight, other, viewer)]


def sight_of(fight: Fight, creature: Creature, at: Square | None = None) -> Squares:
    """Returns the squares that a creature sees from where it stands, or from `at`."""
    at = creature.at if at is None else at
    board = board_with(fight, creature, at)
    if board is None or creature.blind:
        return Squares(footprint(at, creature.size))
    return in_sight(board, at, creature.size, creature.senses.darkvision)


class Witnesses:
    """Listens to one command."""

    def __init__(self, fight: Fight) -> None:
        self.events: list[Event] = []
        self._fight = fight
        self._board = fight.board
        self._before = self._perceptions()
        fight.tell = self._record
        remember_tasks(fight)

    def close(self) -> None:
        """Tells the heroes what they now perceive, once the command has ended or stopped at a question."""
        for event in self.events:
            if event.reveals:
                self._mark(event, again=True)
        self._tell_perceptions()
        self._number_copies()
        self._chart()
        remember_tasks(self._fight)

    def _heroes(self) -> list[Creature]:
        return [creature for creature in self._fight.creatures.values() if creature.hero]

    def _record(self, event: Event) -> None:
        self._mark(event)
        self.events.append(event)

    def _mark(self, event: Event, again: bool = False) -> None:
        fight, exposure = self._fight, event.exposure
        subject, whom = fight.creatures.get(event.subject or ""), fight.creatures.get(event.whom or "")
        witnesses = event.witnesses or {}
        for hero in self._heroes() if exposure <= ALLY else ():
            first, second = acquaintance(fight, hero, subject), acquaintance(fight, hero, whom)
            if again and hero.id in witnesses:
                first, second = max(first, witnesses[hero.id][0]), witnesses[hero.id][1]
            # What a stranger does to someone unseen would tell that someone is there.
            telltale = event.whom is not None and first < ALLY and second < PLACED
            if (first >= exposure and not telltale) or (isinstance(event, Attacked) and second is ALLY):
                witnesses[hero.id] = first, second
        event.witnesses = witnesses or None

    def _perceptions(self) -> dict[tuple[str, str], Detection]:
        fight = self._fight
        return {
            (other.id, hero.id): detection(fight, other, hero)
            for hero in self._heroes()
            for other in fight.enemies_of(hero)
        }

    def _tell_perceptions(self) -> None:
        """Tells each hero only how things stand in the end, which is all that their view shows."""
        for (subject, hero), state in self._perceptions().items():
            is_news = state is not self._before.get((subject, hero), UNNOTICED) and state is not UNNOTICED
            if is_news and self._fight.creatures[hero].status != "dead":
                marks = {hero: (_BY_DETECTION[state], ALLY)}
                self.events.append(Perceived(subject, state, whom=hero, witnesses=marks))

    def _number_copies(self) -> None:
        """Copies are numbered as the players meet them, so that a number tells nothing of the others."""
        fight, heroes = self._fight, self._heroes()
        copies = [creature for creature in fight.creatures.values() if creature.sheet.numbered]
        highest: Counter[str | None] = Counter()
        for copy in copies:
            highest[copy.sheet.name] = max(highest[copy.sheet.name], copy.number)
        for copy in copies:
            if not copy.number and (not heroes or any(acquaintance(fight, hero, copy) for hero in heroes)):
                highest[copy.sheet.name] += 1
                copy.number = highest[copy.sheet.name]
            elif not copy.number and not copy.letter:
                taken = {other.letter for other in copies if other.sheet.name == copy.sheet.name}
                copy.letter = next(letter for letter in map(column_name, count()) if letter not in taken)

    def _chart(self) -> None:
        fight, board = self._fight, self._fight.board
        if fight.charts is None:
            return
        charts = {}
        for hero in [one for one in fight.everyone.values() if one.hero] if board is not None else ():
            chart = fight.charts.get(hero.id, Chart())
            if self._board is not None and board is not None and board is not self._board:
                chart = chart.after(self._board, board)
            for at in () if hero.id in fight.away else (*self._passed(hero), hero.at):
                chart = chart.seeing(board, sight_of(fight, hero, at)) if board is not None else chart
            charts[hero.id] = chart
        fight.charts = charts

    def _passed(self, hero: Creature) -> list[Square]:
        paths = [event.path[:-1] for event in self.events if isinstance(event, Moved) and event.who == hero.id]
        return [square for path in paths for square in path[:: len(path) // _LOOKS_A_MOVE + 1]]
