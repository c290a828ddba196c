"""The column beside the map: a tab for each `SidePanel`, and the story below."""

from nicegui import ui

from krallen.web.components import StoryLog
from krallen.web.gm.context import GmContext
from krallen.web.gm.extensions import Part, SidePanel, gm_parts
from krallen.web.gm.panels.creature import CreaturePanel


class SideColumn(ui.element):
    """Only the tab that is open is kept up to date."""

    def __init__(self, gm: GmContext) -> None:
        super().__init__("aside")
        panels = gm_parts(SidePanel, gm)
        self._boxes: dict[str, ui.element] = {}
        self._parts: dict[str, Part] = {}
        with self.classes("kr-side"):
            with ui.tabs().props("align=justify outside-arrows", remove="inline-label") as self._tabs:
                for panel in panels:
                    ui.tab(panel.id, gm.page.say(panel.label))
            with ui.element().classes("kr-side-panel").props("tabindex=0 role=tabpanel") as self._panel:
                for panel in panels:
                    with ui.element() as self._boxes[panel.id]:
                        self._parts[panel.id] = panel.build(gm)
            self.log = StoryLog(gm.page)
        self._introducing = bool(gm.fight.scene.notes) and not gm.table.can_undo
        self.open("scene" if self._introducing else "creature")
        self._tabs.on_value_change(self._turned)

    @property
    def tab(self) -> str:
        return str(self._tabs.value)

    def open(self, tab: str, *, focus: bool = False) -> None:
        self._tabs.value = tab
        if focus:
            self.client.run_javascript(f"getHtmlElement({self._panel.id}).focus()")

    def open_creature_menu(self) -> None:
        self.open("creature")
        if isinstance(panel := self._parts["creature"], CreaturePanel):
            panel.menu.pop_up()

    def begin_turn(self) -> None:
        """Leaves the options, which belong to one turn, and the notes with which a new game opens."""
        if self._introducing or self.tab == "options":
            self._introducing = False
            self.open("creature")

    def refresh(self) -> None:
        for id, box in self._boxes.items():
            box.visible = id == self.tab
        self.props(f"data-panel={self.tab}")
        self._parts[self.tab].refresh()

    def _turned(self) -> None:
        self.client.run_javascript(f"getHtmlElement({self._panel.id})?.scrollTo(0, 0)")
        self.refresh()
