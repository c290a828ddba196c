"""A creature's things and those within its reach, for the GM and a phone alike."""

from collections.abc import Callable
from functools import partial

from nicegui import ui

from krallen.engine.command import Command
from krallen.views.inventory import Belongings, Handling, Pile, ThingCard
from krallen.web.play.parts import Redrawn, box, flag, pressable
from krallen.web.shell import Page
from krallen.web.widgets import Button, Stepper, heading
from krallen.words import Text

THINGS = Text("Things", "Sachen")

_SIGNS = {"object": "🎁", "potion": "🧪", "weapon": "🗡️", "resource": "💰"}
_NOTHING = Text("Nothing that could change hands.", "Nichts, was sich weitergeben ließe.")
_NOBODY_NEAR = Text("To give it away, stand next to someone.", "Zum Weitergeben stell dich neben jemanden.")

_Key = tuple[str | None, str, str]
"""A thing's pile, if it is not carried, its kind and its id."""


class InventoryList(Redrawn[tuple[Belongings, _Key | None]]):
    """A tap on a thing unfolds what can be done with it. With `may_insist`, a refused button can still be pressed."""

    def __init__(self, page: Page, on_command: Callable[[Command], object], *, may_insist: bool = False) -> None:
        super().__init__(self._draw_all)
        self._page, self._on_command, self._may_insist = page, on_command, may_insist
        self._belongings = Belongings((), ())
        self._unfolded: _Key | None = None
        self.classes("kr-inventory")

    def show_belongings(self, belongings: Belongings) -> None:
        self._belongings = belongings
        self.show((belongings, self._unfolded))

    def _draw_all(self, shown: tuple[Belongings, _Key | None]) -> None:
        (carried, piles), say = shown[0], self._page.say
        for pile in piles:
            self._draw_pile(pile)
        with _group(say(Text("Carried", "Im Gepäck"))):
            for thing in carried:
                self._draw_thing(None, thing)
            if not carried:
                ui.label(say(_NOTHING)).classes("kr-muted")

    def _draw_pile(self, pile: Pile) -> None:
        with _group(pile.name).classes("kr-at-reach"):
            if pile.remark:
                ui.label(pile.remark).classes("kr-muted")
            for thing in pile.things:
                self._draw_thing(pile.id, thing)
            if pile.handling is not None:
                self._button(pile.handling, lambda: 1)

    def _draw_thing(self, pile: str | None, thing: ThingCard) -> None:
        key = pile, thing.kind, thing.id
        with pressable("kr-thing", partial(self._unfold, key)) as row:
            flag(row, "aria-expanded", key == self._unfolded)
            ui.label(_SIGNS[thing.kind]).props("aria-hidden=true")
            ui.label(thing.name)
            ui.label(f"× {thing.amount}" if thing.kind in ("potion", "resource") else "")
        if key == self._unfolded:
            with box("kr-thing-uses"):
                self._draw_uses(thing, taking=pile is not None)

    def _draw_uses(self, thing: ThingCard, taking: bool) -> None:
        if remark := thing.explains or ("" if thing.handlings else self._page.say(_NOBODY_NEAR)):
            ui.label(remark).classes("kr-muted")
        label, first = Text("How many", "Anzahl"), thing.amount if taking else 1
        amount = Stepper(self._page, label, first, low=1, high=thing.amount)
        amount.visible = thing.amount > 1 and any(handling.counts for handling in thing.handlings)
        for handling in thing.handlings:
            self._button(handling, lambda: amount.value).props("outline")

    def _button(self, handling: Handling, amount: Callable[[], int]) -> Button:
        refused = handling.refused
        why_not = refused.reason if refused and not (self._may_insist and refused.forceable) else None
        return Button(handling.label, lambda: self._on_command(handling.command_for(amount())), why_not=why_not)

    def _unfold(self, key: _Key) -> None:
        self._unfolded = None if key == self._unfolded else key
        self.show_belongings(self._belongings)


def _group(title: str) -> ui.element:
    with box("kr-things").props("role=group") as group:
        group.props["aria-label"] = title
        heading(title, 3)
    return group
