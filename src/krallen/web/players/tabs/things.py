"""The phone's tab with the creature's things, those within its reach, and the markers that it knows."""

from nicegui import ui

from krallen.engine.command import Command
from krallen.rules.furnishing_views import MARKERS, MarkerView
from krallen.web.play.inventory import THINGS, InventoryList
from krallen.web.play.parts import Redrawn, box
from krallen.web.play.wording import action_in_words
from krallen.web.players.dock import SUGGESTED
from krallen.web.players.extensions import PhoneContext, PhoneTab
from krallen.web.widgets import heading
from krallen.words import Text


class ThingsTab:
    def __init__(self, phone: PhoneContext) -> None:
        self._phone = phone
        self._suggested = ui.label().classes("kr-note kr-good").props("role=status")
        self._list = InventoryList(phone.page, self._do)
        self._markers = Redrawn(self._draw_markers).classes("kr-things")

    def refresh(self) -> None:
        phone, proposal = self._phone, self._phone.aiming.proposal
        self._list.show_belongings(phone.controller.planner.belongings)
        self._markers.show(list((MARKERS.of(phone.session.game.view) or {}).values()))
        self._suggested.visible = proposal is not None
        if proposal is not None:
            words = action_in_words(phone.controller.planner, proposal.command)
            self._suggested.text = f"{phone.page.say(SUGGESTED)} {words}"

    def _do(self, command: Command) -> None:
        """Gives the command. What costs an action or takes a roll is previewed first, like any other action."""
        phone, planner = self._phone, self._phone.controller.planner
        preview = planner.preview(command)
        if preview.rolls or (planner.round and preview.cost):
            phone.aiming.pick_command(command)
            phone.open_tab("play")
        else:
            phone.controller.send(command)

    def _draw_markers(self, markers: list[MarkerView]) -> None:
        if markers:
            heading(self._phone.page.say(Text("On the map", "Auf der Karte")), 3)
        for marker in markers:
            with box("kr-noted"):
                ui.label(f"{marker.name} ({marker.at})")
                ui.label(marker.text).classes("kr-prose")


TAB = PhoneTab("things", "backpack", THINGS, ThingsTab, rank=20)
