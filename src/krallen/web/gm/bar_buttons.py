"""The action bar's buttons that change with the game."""

from collections.abc import Callable
from dataclasses import replace

from nicegui import ui

from krallen.views.offers import Offer
from krallen.web.play.control import Control
from krallen.web.play.groups import icon_of
from krallen.web.play.wishes import POOLS, Pool
from krallen.words import Text

_LEND = Text("One more die for the next roll", "Ein Würfel mehr für den nächsten Wurf")


class DeedButton(ui.button):
    """One place on the bar, with its digit key. It is greyed with the reason, but still works: the GM may insist."""

    def __init__(self, number: int, on_choose: Callable[[Offer], object]) -> None:
        super().__init__(on_click=lambda: self._offer and on_choose(self._offer))
        self._offer: Offer | None = None
        self._chosen = False
        with self.props(f"data-key={number} aria-keyshortcuts={number}"):
            self._tip = ui.tooltip().props("delay=700 anchor='top middle' self='bottom middle'")

    def show(self, offer: Offer, chosen: bool) -> None:
        if (offer, chosen) == (self._offer, self._chosen):
            return
        self._offer, self._chosen = offer, chosen
        reason = offer.refused.reason if offer.refused else None
        self.text, self.icon, self._tip.text = offer.caption, icon_of(offer), reason or offer.explains
        self._tip.visible = not chosen
        self.classes(replace="kr-greyed" if reason else "")
        self.props.update(
            {
                "outline": not chosen,
                "data-do": offer.choice.command.do,
                "aria-pressed": str(chosen).lower() if offer.choice.aim else None,
                "aria-description": reason,
            }
        )


class Lender(ui.button):
    """Counts the dice of a shared pool that go into the next roll. One click too many begins again at none."""

    def __init__(self, control: Control, pool: Pool) -> None:
        super().__init__(on_click=self._one_more, icon="add_circle_outline")
        self._control, self._pool, self._most = control, pool, 0
        self.props("flat data-repeats").classes("kr-lender")
        self.tooltip(control.page.say(_LEND))

    def refresh(self) -> None:
        control = self._control
        self._most = control.lendable[self._pool] if control.who else 0
        self.visible = self._most > 0
        self.text = f"{control.page.say(POOLS[self._pool])} {getattr(control.wishes.roll, self._pool)}/{self._most}"

    def _one_more(self) -> None:
        wishes = self._control.wishes
        wishes.roll = replace(wishes.roll, **{self._pool: (getattr(wishes.roll, self._pool) + 1) % (self._most + 1)})
        self._control.on_change()
