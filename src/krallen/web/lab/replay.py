"""A simulated fight on the map, step by step."""

import asyncio

from nicegui import run, ui

from krallen.board import square_name
from krallen.engine.events import Moved
from krallen.lab.replay import Replay
from krallen.lab.simulation import Simulation
from krallen.lab.wording import ending
from krallen.views import GM, map_of, story_of
from krallen.views.perspective import Perspective
from krallen.web.access import GmSession
from krallen.web.components import BattleMap, Entry, StoryLog, TurnOrder
from krallen.web.lab.charts import tagged
from krallen.web.pictures import picture_tiles
from krallen.web.play.display import entry_of
from krallen.web.play.figures import Figures
from krallen.web.shell import Page
from krallen.web.widgets import dialog, icon_button
from krallen.words import Text

_SECONDS_A_STEP = 0.7
_STEPS_TOLD = 40
_PLAY, _PAUSE = Text("Play", "Abspielen"), Text("Pause", "Anhalten")
_WHERE = Text("Round {round}, step {step} of {last}", "Runde {round}, Schritt {step} von {last}")
_NUMBERED, _NAMED = Text("Fight {number}", "Kampf {number}"), Text("{name} (no. {number})", "{name} (Nr. {number})")
_AT_THE_START = Text("Before the fight", "Vor dem Kampf")


async def open_replay(
    page: Page, session: GmSession, simulation: Simulation, number: int, name: Text | None = None
) -> None:
    title = (_NUMBERED if name is None else _NAMED).fill(name=name, number=number)
    with ui.context.client:
        if (replay := await run.io_bound(Replay, simulation, number)) is not None:
            with dialog(page, title, wide=True):
                await ReplayPlayer(page, session, replay).show()


class ReplayPlayer:
    def __init__(self, page: Page, session: GmSession, replay: Replay) -> None:
        self._page, self._session, self._replay = page, session, replay
        self._last, self._shown = len(replay) - 1, -1
        self._working = asyncio.Lock()
        self._board: BattleMap | None = None
        start = replay[0].fight
        self._order = TurnOrder(page, layout="strip")
        with ui.element().classes("kr-lab-replay"):
            if start.board is not None:
                with ui.element().classes("kr-lab-map"):
                    self._board = BattleMap(page)
                if (picture := start.scene.picture) and picture in session.host.pictures:
                    self._board.show_picture(picture_tiles(session.host, picture))
            self._log = StoryLog(page)
        with ui.element().classes("kr-lab-player"):
            icon_button(
                "chevron_left", page.say(Text("One step back", "Ein Schritt zurück")), lambda: self._go(-1)
            ).props("data-repeats")
            self._play = ui.button(page.say(_PLAY), icon="play_arrow", on_click=self._toggle).props("data-autofocus")
            icon_button(
                "chevron_right", page.say(Text("One step on", "Ein Schritt weiter")), lambda: self._go(1)
            ).props("data-repeats")
            icon_button("last_page", page.say(Text("To the end", "Zum Ende")), lambda: self._go(self._last))
            # Quasar's slider cannot be given a name for screen readers.
            self._slider = ui.element("input").props(f"type=range min=0 max={self._last} value=0")
            self._slider.props["aria-label"] = page.say(Text("Step", "Schritt"))
            self._slider.on(
                "input", lambda event: self._slid(event.args), js_handler="(e) => emit(+e.target.value)", throttle=0.1
            )
            self._where = tagged("output").classes("kr-muted")
        self._wanted = 0
        self._timer = ui.timer(_SECONDS_A_STEP, self._tick, active=False)

    async def show(self) -> None:
        """Catches up with the step that is wanted. A long leap is worked out in a thread."""
        async with self._working:
            step = self._wanted
            if step > self._shown + 1:
                await run.io_bound(self._replay.__getitem__, step)
            if step != self._shown and not self._log.is_deleted:
                self._draw(step)

    async def _slid(self, step: object) -> None:
        if isinstance(step, int):
            await self._go(step - self._wanted)

    async def _go(self, steps: int) -> None:
        self._wanted = min(self._last, max(0, self._wanted + steps))
        self._slider.props["value"] = self._wanted
        await self.show()

    async def _toggle(self) -> None:
        self._set_playing(not self._timer.active)
        if self._timer.active and self._wanted == self._last:
            await self._go(-self._last)

    async def _tick(self) -> None:
        await self._go(1)
        if self._wanted == self._last:
            self._set_playing(False)

    def _set_playing(self, playing: bool) -> None:
        self._timer.active = playing
        self._play.text = self._page.say(_PAUSE if playing else _PLAY)
        self._play.icon = "pause" if playing else "play_arrow"

    def _draw(self, step: int) -> None:
        page, (fight, report, _), onward = self._page, self._replay[step], step == self._shown + 1
        figures = Figures(page, self._session, Perspective(fight, GM, page.language))
        self._order.show(figures.fighters())
        if self._board is not None and (drawing := map_of(fight, GM)):
            moves = (event for event in report.events if isinstance(event, Moved) and onward)
            self._board.show_terrain(drawing)
            self._board.show_tokens(figures.tokens({one.who: tuple(map(square_name, one.path[:-1])) for one in moves}))
        if onward:
            self._log.append(self._told(step))
        else:
            self._log.replace(line for one in range(max(0, step - _STEPS_TOLD), step + 1) for line in self._told(one))
        self._where.text = page.say(
            _WHERE if fight.round else _AT_THE_START, round=fight.round, step=step, last=self._last
        )
        self._shown = step

    def _told(self, step: int) -> list[Entry]:
        fight, report, _ = self._replay[step]
        told = [entry_of(line) for line in story_of(report, fight, GM, self._page.language) if line.kind != "turn"]
        return [*told, Entry(self._page.say(ending(self._replay.winner)), "round")] if step == self._last else told
