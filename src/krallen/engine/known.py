"""A fight as one creature knows it. Plans, previews and bots look through this, and so cannot betray a secret."""

from krallen.board import Board, Chart, Square, Squares, footprint, parse_square
from krallen.engine.commands import Command
from krallen.engine.creature import Creature
from krallen.engine.fight import Fight
from krallen.engine.refusal import Refusal, forbid, impossible, unknown_target
from krallen.engine.scene import NEUTRAL
from krallen.engine.terms import FIGHTING
from krallen.engine.watch import knows_square
from krallen.words import Text

_OFF_THE_MAP = Text("{square} is not on the map.", "{square} liegt nicht auf der Karte.")
_GONE = Text("{who} is no longer here.", "{who} ist nicht mehr hier.")


def need_present(command: Command, other: Creature) -> None:
    """Refuses a deed on one who has fled or fallen. Whoever is out of the fight in another way is still there."""
    if other.status in ("fled", "fallen"):
        forbid(command, "not_possible", _GONE, who=other.name)


class Known:
    """A lens, not a copy. It only reads.

    From a player's `seat`, terrain is known only as it was last seen, and enemies' sheets not at all. With the GM's
    authority a creature still knows only the creatures that it perceives.
    """

    __slots__ = ("board", "explored", "fight", "me", "seat")

    def __init__(self, fight: Fight, me: Creature, seat: bool = False) -> None:
        self.fight = fight
        self.me = me
        self.seat = seat
        self.board: Board | None = fight.board
        self.explored: Squares | None = None
        if seat and fight.charts is not None and fight.board is not None and me.hero:
            chart = fight.charts.get(me.id, Chart())
            self.board, self.explored = chart.believed(fight.board), chart.explored

    @property
    def my_turn(self) -> bool:
        return self.fight.turn == self.me.id

    def knows(self, other: Creature) -> bool:
        """Whether it knows that creature's square."""
        return knows_square(self.fight, self.me, other)

    def reads(self, other: Creature) -> bool:
        """Whether that creature's sheet is open to whoever is looking."""
        return not self.seat or other.side == self.me.side

    def others(self) -> list[Creature]:
        """Everyone else who still fights and whose square it knows."""
        fight, me = self.fight, self.me
        return [
            other
            for other in fight.creatures.values()
            if other.status == FIGHTING and other is not me and knows_square(fight, me, other)
        ]

    def enemies(self) -> list[Creature]:
        """Those of `others` that are neither allies nor bystanders."""
        fight, me = self.fight, self.me
        return [
            other
            for other in fight.creatures.values()
            if other.side != me.side
            and other.status == FIGHTING
            and other.side != NEUTRAL
            and knows_square(fight, me, other)
        ]

    def creature(self, command: Command, id: str | None) -> Creature:
        """The creature that a command names. The GM can force a deed on one that is undetected."""
        if id is None:
            raise impossible("This needs a target.", "Dafür braucht es ein Ziel.")
        other = self.fight.creatures.get(id)
        if other is None or not (knows_square(self.fight, self.me, other) or command.force):
            raise unknown_target()
        return other

    def square(self, name: str | None) -> Square:
        """The square that a command names."""
        if self.board is None:
            raise impossible("There is no map.", "Es gibt keine Karte.")
        if name is None:
            raise impossible("This needs a square.", "Dafür braucht es ein Feld.")
        square = parse_square(name)
        if square is None or not self.board.contains(square):
            raise Refusal("blocked", _OFF_THE_MAP, square=name)
        return square

    def occupant(self, square: Square) -> Creature | None:
        """Another creature that it knows to be on a square."""
        return next((other for other in self.others() if square in footprint(other.at, other.size)), None)
