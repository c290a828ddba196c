"""The phone's tab with the creature's card, every `PhoneCard`, and its checks."""

from krallen.web.play.game_screens import CheckButton
from krallen.web.play.parts import box
from krallen.web.play.sheet_card import SheetCard
from krallen.web.players.check_list import CheckList
from krallen.web.players.dice_drawer import dice_box_button
from krallen.web.players.extensions import PhoneCard, PhoneContext, PhoneTab, phone_parts
from krallen.words import Text


class SheetTab:
    def __init__(self, phone: PhoneContext) -> None:
        self._phone = phone
        with box("kr-stack"):
            with box("kr-panel kr-stack"):
                self._sheet = SheetCard(phone.page, phone.session)
                self._cards = [card.build(phone) for card in phone_parts(PhoneCard, phone.session.game.rules)]
            dice_box_button(phone.controller, lambda: phone.open_tab("play"))
            self._checks = CheckList(phone.controller, self._begin_check)

    def refresh(self) -> None:
        self._sheet.show(self._phone.controller.who)
        for card in self._cards:
            card.refresh()
        self._checks.refresh()

    def _begin_check(self, check: CheckButton) -> None:
        self._phone.aiming.pick_check(check)
        self._phone.open_tab("play")


TAB = PhoneTab("sheet", "badge", Text("Sheet", "Figur"), SheetTab, rank=10)
