"""The action bar's buttons that change with the game."""

from collections.abc import Callable
from dataclasses import replace

from nicegui import ui

from krallen.views.offers import Offer
from krallen.web.play.action_options import POOLS, Pool
from krallen.web.play.controller import Controller
from krallen.web.play.offers import icon_of
from krallen.words import Text

_LEND = Text("One more die for the next roll", "Ein Würfel mehr für den nächsten Wurf")


class OfferButton(ui.button):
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

    def __init__(self, controller: Controller, pool: Pool) -> None:
        super().__init__(on_click=self._one_more, icon="add_circle_outline")
        self._controller, self._pool, self._most = controller, pool, 0
        self.props("flat data-repeats").classes("kr-lender")
        self.tooltip(controller.page.say(_LEND))

    def refresh(self) -> None:
        controller = self._controller
        self._most = controller.lendable[self._pool] if controller.who else 0
        self.visible = self._most > 0
        self.text = (
            f"{controller.page.say(POOLS[self._pool])} {getattr(controller.wishes.roll, self._pool)}/{self._most}"
        )

    def _one_more(self) -> None:
        wishes = self._controller.wishes
        wishes.roll = replace(wishes.roll, **{self._pool: (getattr(wishes.roll, self._pool) + 1) % (self._most + 1)})
        self._controller.on_change()
