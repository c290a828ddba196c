"""Who takes part in a fight: the tick list at its start, and the buttons that bring in those left out (E7)."""

from functools import partial

from nicegui import ui

from krallen.engine.initiative import proposed_without
from krallen.engine.terms import side_name
from krallen.rules.rulings.fights import Join
from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs import parts
from krallen.web.play.figures import LEFT_OUT
from krallen.web.play.parts import Redrawn, box
from krallen.words import Text

_WHO_JOINS = Text("Who joins: {n} of {all}", "Wer mitkämpft: {n} von {all}")
_UNAWARE = Text(
    "Those without a tick have noticed no enemy, and no enemy them. You can bring them in later.",
    "Wer kein Häkchen hat, hat keinen Gegner bemerkt und wurde von keinem bemerkt. Du kannst sie später dazuholen.",
)


class WhoJoins(ui.expansion):
    """It is folded unless someone is proposed to stay out. If nobody has noticed anybody, all are ticked."""

    def __init__(self, gm: GmContext) -> None:
        fight, names, self._page = gm.fight, parts.names_of(gm.fight), gm.page
        leaders = [one for one in fight.creatures.values() if one.in_play and one.owner == one.id]
        unaware = {one.id for one in leaders} & set(proposed_without(fight))
        unaware = unaware if len(unaware) < len(leaders) else set()
        super().__init__(value=bool(unaware))
        self._ticks: dict[str, ui.checkbox] = {}
        with self.props("dense").classes("kr-who-joins"):
            for side in dict.fromkeys(one.side for one in leaders):
                with box("flex gap-x-3 items-center"):
                    ui.label(gm.page.say(side_name(side))).classes("kr-eyebrow")
                    for id in (one.id for one in leaders if one.side == side):
                        self._ticks[id] = ui.checkbox(names[id], value=id not in unaware, on_change=self._count)
            if unaware:
                parts.hint(gm.page, _UNAWARE)
        self._count()

    @property
    def left_out(self) -> tuple[str, ...]:
        return tuple(id for id, tick in self._ticks.items() if not tick.value)

    def _count(self) -> None:
        self.text = self._page.say(_WHO_JOINS, n=len(self._ticks) - len(self.left_out), all=len(self._ticks))


class Latecomers(Redrawn[dict[str, str]]):
    """While everyone takes part, it takes no room."""

    def __init__(self, gm: GmContext) -> None:
        super().__init__(self._draw_buttons)
        self._gm = gm
        self.classes("kr-latecomers")

    def refresh(self) -> None:
        fight = self._gm.fight
        waiting = [id for id, one in fight.creatures.items() if one.left_out and one.in_play and one.owner == id]
        names = parts.names_of(fight) if waiting else {}
        self.show({id: names[id] for id in waiting})

    def _draw_buttons(self, names: dict[str, str]) -> None:
        say = self._gm.page.say
        if names:
            ui.label(say(LEFT_OUT)).classes("kr-eyebrow")
        for id, name in names.items():
            button = ui.button(name, icon="add", on_click=partial(self._gm.send, Join(target=id))).props("outline")
            button.props["aria-label"] = say(Text("Bring in {who}", "{who} dazuholen"), who=name)
