"""The title and the notes, and what only a file can set."""

from nicegui import ui

from krallen.engine.scene import Scene
from krallen.web.forms.fields import row
from krallen.web.forms.sections import section
from krallen.web.prepare.settings import SettingsEditor
from krallen.web.prepare.settings_sections import EARSHOT, STORY
from krallen.words import Text


@section(STORY, 10)
def story(settings: SettingsEditor) -> None:
    with row():
        settings.text("title", Text("Title", "Titel")).props("maxlength=200 autofocus")
    settings.text("notes", Text("Notes, for your eyes only", "Notizen, nur für deine Augen"), long=True)


@section(STORY, 20)
def surroundings(settings: SettingsEditor) -> None:
    with row():
        settings.stepper("earshot", EARSHOT)
        settings.generated(Scene)


@section(STORY, 90)
def seed_and_script(settings: SettingsEditor) -> None:
    """Shows the seed and the script, which can be kept or dropped, but not edited."""

    def offer(key: str, nothing: object, label: Text) -> None:
        def keep(kept: bool) -> None:
            settings[key] = settings.written[key] if kept else nothing

        ui.checkbox(settings.page.say(label), value=settings[key] != nothing, on_change=lambda e: keep(e.value))

    scene = settings.scene
    if scene.seed is not None:
        seed = Text("Keep the file's fixed dice (seed {seed})", "Die festen Würfel der Datei behalten (Seed {seed})")
        offer("seed", None, seed.fill(seed=scene.seed))
    if scene.script:
        script = Text("Keep the file's script (steps: {count})", "Das Skript der Datei behalten (Schritte: {count})")
        offer("script", [], script.fill(count=len(scene.script)))
