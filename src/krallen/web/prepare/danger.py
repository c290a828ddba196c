"""One line that says how dangerous the draft is. It follows each edit, and leads to the Lab."""

from msgspec import structs
from nicegui import app, background_tasks, run, ui

from krallen.engine.scene import Scene
from krallen.lab.levels import level_of
from krallen.lab.live import LiveVerdict
from krallen.lab.simulation import LabError
from krallen.lab.verdict import Verdict
from krallen.web.launching.usual_rules import with_table_rules
from krallen.web.prepare.editor import SceneEditor
from krallen.words import Text

_SECONDS_A_LOOK = 0.25
"""How long an edit waits for the next, and how often the verdict so far is looked at."""
_WEIGHING = Text("The bots are trying this fight …", "Die Bots probieren diesen Kampf aus …")
_SO_FAR = Text("First impression; the bots play on.", "Erster Eindruck; die Bots spielen weiter.")
_DETAILS = Text("Details in the Lab", "Mehr im Labor")
_TONES = {"demanding": "warn", "dangerous": "bad", "overwhelming": "bad", "undecided": "plain"}

_in_use: set[LiveVerdict] = set()


@app.on_shutdown
def _close_all() -> None:
    for live in list(_in_use):
        live.close()


class DangerLine(ui.link):
    """It is hidden while the draft has an error or fewer than two sides."""

    def __init__(self, editor: SceneEditor) -> None:
        super().__init__(target="/lab?draft=1")
        self._editor, self._live = editor, LiveVerdict()
        self._wanted: Scene | None = None
        self._begun: Scene | None = None
        self._so_far: tuple[Scene, Verdict] | None = None
        with self.classes("kr-danger"):
            ui.icon("science")
            with ui.element():
                self._headline = ui.label(editor.page.say(_WEIGHING))
                self._footnote = ui.label(editor.page.say(_DETAILS)).classes("kr-muted")
        self.visible = False
        self._timer = ui.timer(_SECONDS_A_LOOK, self._look, active=False, immediate=False)
        _in_use.add(self._live)
        self.client.on_delete(self._close)
        editor.on_change(self._edited)

    def _edited(self) -> None:
        editor = self._editor
        scene = structs.replace(with_table_rules(editor.host, editor.scene), title="")
        sides = {sheet.side for sheet in scene.creatures.values()}
        if len(sides) < 2 or any(problem.is_error for problem in editor.document.problems()):
            self._wanted = self._begun = None
            self._headline.text = editor.page.say(_WEIGHING)
            self.visible = self._timer.active = False
            self._live.cancel()
        elif scene != self._wanted:
            self._wanted = scene
            self.visible = self._timer.active = True
            self.props("aria-busy=true data-outdated")

    def _look(self) -> None:
        if self._wanted is not None and self._wanted is not self._begun:
            self._begun = self._wanted
            background_tasks.create(self._judge(self._wanted))
        elif self._so_far is not None and self._so_far[0] is self._wanted:
            self._show(self._so_far[1], _SO_FAR)

    async def _judge(self, scene: Scene) -> None:
        def note(verdict: Verdict) -> None:
            self._so_far = scene, verdict

        try:
            verdict = await run.io_bound(self._live.judge, scene, note)
        except LabError:
            verdict = None
        if scene is self._wanted and not self.is_deleted:
            self._timer.active, self.visible = False, verdict is not None
            self.props("aria-busy=false")
            if verdict is not None:
                self._show(verdict, _DETAILS)

    def _show(self, verdict: Verdict, footnote: Text) -> None:
        say = self._editor.page.say
        self._headline.text, self._footnote.text = say(verdict.headline), say(footnote)
        self.props(f"data-tone={_TONES.get(level_of(verdict.beginners), 'good')}", remove="data-outdated")

    async def _close(self) -> None:
        await run.io_bound(self._live.close)
        _in_use.discard(self._live)
