"""What the GM shows, and to whom. Like a pause it lies outside the steps: it needs no turn, and no undo moves it."""

from collections.abc import Collection

from msgspec import structs

from krallen.engine.handouts import Handout
from krallen.engine.refusal import impossible
from krallen.table.authority import require_gm
from krallen.table.game_state import GameState
from krallen.table.journal import check_readable
from krallen.table.records import Shown
from krallen.table.viewers import key_of
from krallen.views import GM, TABLE, Viewer, seat

REMEMBERED = 12
"""How many handouts are kept after they were taken down, so that they can be shown again."""


class Showing:
    """The TV shows one handout at a time, and a phone any number. None stands for the story of last time.

    A method with a parameter `by` is the GM's alone.
    """

    def __init__(self, game: GameState) -> None:
        self._game = game

    def to(self, viewer: Viewer) -> list[Handout | None]:
        """Returns what a phone or the TV is being shown, the latest last."""
        return _shown_to(self._game.head.shown, viewer)

    def lately(self, by: Viewer) -> list[Handout | None]:
        """Returns what is being shown or has lately been, the latest first."""
        require_gm(by)
        return [one.handout for one in reversed(self._game.head.shown)]

    def audience(self, by: Viewer, handout: Handout | None) -> set[Viewer]:
        """Returns who is being shown a handout: `TABLE`, and `seat(id)` for each hero."""
        require_gm(by)
        keys = next((one.to for one in self._game.head.shown if one.handout == handout), ())
        viewers = (self._game.viewers[key] for key in keys if key in self._game.viewers)
        return {one if one == TABLE else seat(one.creatures[0]) for one in viewers}

    def show(self, by: Viewer, handout: Handout | None, to: Collection[Viewer]) -> None:
        """Shows a handout to exactly these viewers. With none, it is taken down."""
        require_gm(by)
        if handout is not None and not (handout.name.strip() or handout.text.strip() or handout.picture):
            raise impossible("Write something, or choose a picture.", "Schreibe etwas, oder wähle ein Bild.")
        check_readable(new := Shown(handout, frozenset(key_of(one) for one in to if one != GM)), Shown)
        replaced = new.to & {key_of(TABLE)}
        shown = [
            new if one.handout == handout else Shown(one.handout, one.to - replaced) for one in self._game.head.shown
        ]
        self._keep(shown if new in shown else [*shown, new])

    def take_all_down(self, by: Viewer) -> None:
        require_gm(by)
        self._keep([structs.replace(one, to=frozenset()) for one in self._game.head.shown])

    def forget(self, by: Viewer, handout: Handout | None) -> None:
        """Takes a handout down, and off the list of those shown lately."""
        require_gm(by)
        self._keep([one for one in self._game.head.shown if one.handout != handout])

    def _keep(self, shown: list[Shown]) -> None:
        """Saves the list, and notifies only the viewers for whom it differs."""
        too_old = [one for one in shown if not one.to][:-REMEMBERED]
        before, after = self._game.head.shown, tuple(one for one in shown if one not in too_old)
        viewers = self._game.viewers.values()
        concerned = tuple(one for one in viewers if _shown_to(before, one) != _shown_to(after, one))
        self._game.update_head(concerned, shown=after)


def _shown_to(shown: tuple[Shown, ...], viewer: Viewer) -> list[Handout | None]:
    keys = {key_of(seat(id)) for id in viewer.creatures} or {key_of(viewer)}
    return [one.handout for one in shown if one.to & keys]
