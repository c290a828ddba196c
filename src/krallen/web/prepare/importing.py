"""Files that are dropped on the page or chosen: read off the event loop, with all that was not understood shown."""

from collections.abc import Callable

from nicegui import run, ui

from krallen.engine.scene import Scene
from krallen.files.editing.creatures import new_creatures
from krallen.files.errors import FileError
from krallen.files.importers import ImportedCreature, ImportedMap
from krallen.files.importers.dropped import Dropped, DroppedPicture, read_dropped
from krallen.files.importers.saving import add_to_library
from krallen.rules import ruleset
from krallen.web.forms import FileChooser
from krallen.web.forms.fields import card_of
from krallen.web.forms.game import forms_of
from krallen.web.prepare import creature
from krallen.web.prepare.editor import SceneEditor
from krallen.web.prepare.imported_map import MapChoices
from krallen.web.prepare.map_picture import GridDialog
from krallen.web.prepare.opening import open_scene, switch_ruleset
from krallen.web.widgets import dialog, dialog_actions, heading
from krallen.words import Text

DROP_HERE = Text("Drop the file to import it", "Lass die Datei los, um sie zu importieren")

_WHAT_WORKS = Text(
    "Drop files anywhere on this page, or choose them: a map as a picture or as Universal VTT (Dungeondraft, "
    "Dungeon Alchemist and others), a Pathfinder character from Foundry or Pathbuilder, or an encounter file.",
    "Zieh Dateien irgendwo auf diese Seite oder wähle sie aus: eine Karte als Bild oder als Universal VTT "
    "(Dungeondraft, Dungeon Alchemist und andere), eine Pathfinder-Figur aus Foundry oder Pathbuilder "
    "oder eine Begegnungsdatei.",
)
_MAP = Text(
    "A map of {width} × {height} squares, now in your library.\n"
    "Pieces of wall: {walls}, doors: {doors}, lights: {lights}.",
    "Eine Karte mit {width} × {height} Feldern, jetzt in deiner Bibliothek.\n"
    "Wandstücke: {walls}, Türen: {doors}, Lichter: {lights}.",
)
_CREATURE = Text("{name}, now in your library: {figures}.", "{name}, jetzt in deiner Bibliothek: {figures}.")


class Importer:
    """The import dialog. It reports on every file that arrives while it is open."""

    def __init__(self, editor: SceneEditor) -> None:
        self._editor, self._client = editor, ui.context.client
        self._box: ui.dialog | None = None
        self._unused: dict[ui.button, Callable[[], object]] = {}
        """The maps and creatures of this dialog that have not joined the encounter, each with the call that adds it."""
        self._maps: set[ui.button] = set()
        self.chooser = FileChooser(editor.page, self._receive, several=True).classes("kr-importer")
        self.chooser.on("added", self.open, args=[])

    def open(self) -> None:
        if self._box is not None and self._box.value:
            return
        page, self._unused, self._maps = self._editor.page, {}, set()
        with dialog(page, Text("Import", "Importieren")) as self._box:
            card_of(self._box).classes("kr-middling")
            self._what_works = ui.label(page.say(_WHAT_WORKS)).classes("kr-muted")
            self._reports = ui.element().classes("kr-stack").props("aria-live=polite")
            with dialog_actions():
                self.chooser.opens_on(self._editor.button(Text("Choose files", "Dateien wählen"), "upload_file"))
                self._editor.button(Text("Done", "Fertig"), None, self._box.close)
                self._all = ui.button(page.say(Text("Use them all", "Alle verwenden")), on_click=self._use_all)
                self._all.visible = False

    async def _receive(self, name: str, data: bytes) -> None:
        editor = self._editor
        with self._client.layout:
            report = self._report(name)
            with report:
                waiting = ui.spinner(size="2em").props("role=img")
                waiting.props["aria-label"] = editor.page.say(Text("Reading", "Wird gelesen"))
            found: Dropped | FileError | None
            try:
                found = await run.io_bound(read_dropped, data, name, editor.host.pictures)
                if isinstance(found, ImportedMap | ImportedCreature):
                    await run.io_bound(add_to_library, found, editor.host.library)
            except FileError as error:
                found = error
            if self._client.is_deleted:
                return
            if report.is_deleted:
                report = self._report(name)
            else:
                waiting.delete()
            with report:
                self._tell(found)
            self._offer_all()

    def _report(self, name: str) -> ui.element:
        self.open()
        self._what_works.visible = False
        with self._reports, ui.element().classes("kr-party").props("role=group") as report:
            report.props["aria-label"] = name
            heading(name, 3).classes("wrap-anywhere")
        return report

    def _tell(self, found: Dropped | FileError | None) -> None:
        editor, page = self._editor, self._editor.page
        if isinstance(found, FileError):
            words = FileError(found.reason, None, found.line, found.path).say(page.language)
            ui.label(words).classes("kr-note kr-bad wrap-anywhere").props("role=alert")
        elif isinstance(found, DroppedPicture):
            self._offer(Text("Fit the grid", "Raster anpassen"), lambda: GridDialog(editor, *found), at_once=True)
        elif isinstance(found, Scene):
            self._offer(Text("Open the encounter", "Begegnung öffnen"), lambda: open_scene(editor, found), at_once=True)
        elif isinstance(found, ImportedMap):
            counts = {
                "walls": found.walls + found.objects,
                "doors": len(found.layout.doors),
                "lights": found.lights,
            }
            self._describe(_MAP.fill(width=found.width, height=found.height, **counts), found.notes)
            use = Text("Use this map", "Diese Karte verwenden")
            self._maps.add(self._offer(use, MapChoices(editor, found).use))
        elif isinstance(found, ImportedCreature):
            self._describe(
                _CREATURE.fill(name=found.name, figures=forms_of(found.rules).summary(found.sheet)), found.notes
            )
            if editor.scene.rules == found.rules or not (editor.live or editor.scene.creatures):
                self._offer(Text("Add to the encounter", "Zur Begegnung hinzufügen"), lambda: self._add(found))
            elif not editor.live:
                label = Text("Use in a {game} encounter", "In einer Begegnung für {game} verwenden")
                self._offer(label.fill(game=ruleset(found.rules).name), lambda: self._add(found))

    def _add(self, found: ImportedCreature) -> bool:
        editor = self._editor
        return switch_ruleset(editor, found.rules) and editor.report(
            creature.add(editor, new_creatures(editor.scene, found.sheet))
        )

    def _describe(self, summary: Text, notes: tuple[Text, ...]) -> None:
        page = self._editor.page
        ui.label(page.say(summary)).classes("whitespace-pre-line")
        if notes:
            with ui.element().classes("kr-note"):
                ui.label(page.say(Text("Worth knowing", "Gut zu wissen"))).classes("font-bold")
                with ui.element("ul").classes("list-disc pl-5 wrap-anywhere"):
                    for note in notes:
                        ui.label(page.say(note)).tag = "li"

    def _offer(self, label: Text, do: Callable[[], object], at_once: bool = False) -> ui.button:
        """Builds the button that uses a file. With `at_once`, a file that came alone is used without asking."""
        alone = len(self._reports.default_slot.children) == 1
        button = ui.button(self._editor.page.say(label)).classes("self-end")
        button.on_click(lambda: self._take({button: do}))
        if not at_once:
            self._unused[button] = do
        elif alone:
            self._take({button: do})
        return button

    def _offer_all(self) -> None:
        """An encounter has one map, so the GM must choose among several."""
        self._all.visible = len(self._unused) > 1 and len(self._maps & self._unused.keys()) < 2

    def _take(self, offers: dict[ui.button, Callable[[], object]]) -> None:
        """Makes use of these files, as one step to undo."""
        editor, taken = self._editor, list[ui.button]()
        error = editor.document.in_one_step(
            lambda: taken.extend(it for it, do in offers.items() if it.enabled and do())
        )
        if not (editor.report(error) and taken):
            return
        for button in taken:
            button.props("icon=check").disable()
            for settled in self._maps if button in self._maps else (button,):
                self._unused.pop(settled, None)
        self._offer_all()
        finished = len(self._reports.default_slot.children) == 1 or 1 < len(taken) == len(offers)
        if self._box is not None and finished:
            self._box.close()

    def _use_all(self) -> None:
        self._take(dict(self._unused))
