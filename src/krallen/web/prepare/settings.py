"""The scene's settings: how it begins, its sides, tasks, own conditions and house rules."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial

from msgspec import structs
from nicegui import ui

from krallen.engine.condition import Countdown
from krallen.engine.scene import NEUTRAL, HouseRules, InitiativeCheck, Scene, Task
from krallen.engine.terms import STATUSES, side_name
from krallen.files.editing.creatures import free_id
from krallen.files.errors import FileError
from krallen.files.reader.typed import DocumentReader
from krallen.files.writer import as_written
from krallen.games.kuk.skills import ATTRIBUTES, SKILLS
from krallen.web.forms.conditions import condition_names
from krallen.web.forms.fields import (
    Data,
    Fields,
    Form,
    Options,
    Redrawn,
    adder,
    card_of,
    entries,
    number,
    remove_button,
    row,
    section,
)
from krallen.web.forms.house_rules import HouseRulesForm
from krallen.web.forms.unsaved import RESTORED, UnsavedInput
from krallen.web.launching.usual_rules import with_table_rules
from krallen.web.prepare.editor import SAVE, SceneEditor
from krallen.web.widgets import dialog, heading
from krallen.words import Text

_KEYS = ("title", "notes", "ready", "weather", "earshot", "initiative", "karma", "tasks", "conditions", "names")
_WEATHER: Options = {
    0: Text("0: calm", "0: ruhig"),
    1: Text("1: a breeze", "1: leichter Wind"),
    2: Text("2: wind and rain", "2: Wind und Regen"),
    3: Text("3: a gale", "3: Sturm"),
    4: Text("4: a tempest", "4: Unwetter"),
}
_PATHFINDER_SKILLS = {"perception": Text("Perception", "Wahrnehmung"), "stealth": Text("Stealth", "Heimlichkeit")}
_SKILL = Text("Skill", "Fertigkeit")
_DIFFICULTY = Text("Difficulty", "Schwierigkeit")
_MOST_KARMA = 100


def edit_settings(editor: SceneEditor) -> None:
    _Settings(editor)


def reopen_unsaved_settings(editor: SceneEditor) -> None:
    """Opens the dialog again if the page was reloaded with input in it."""
    unsaved = _unsaved(editor)
    unsaved.reopen_with(lambda _: edit_settings(editor) if unsaved.load() else None)


def _unsaved(editor: SceneEditor) -> UnsavedInput:
    return UnsavedInput(f"scene live={editor.live}", f"{editor.scene.rules} {editor.scene.title}")


class _Settings:
    """Only what is changed here is changed in the scene, which may have moved on meanwhile."""

    def __init__(self, editor: SceneEditor) -> None:
        self._editor, self._page, self._before = editor, editor.page, editor.scene
        scene, page = self._before, self._page
        self._unsaved = _unsaved(editor)
        restored = self._unsaved.load() or {}
        self._written = as_written(scene)
        data = deepcopy(self._written) | restored.get("fields", {})
        data = {key: data[key] for key in ("format", "rules", *_KEYS) if data.get(key) is not None}
        self._fields = Fields(Form(page), Scene, data)
        # In a draft they are shown as they would be played, with the table's answers filled in.
        self._shown_rules = (scene if editor.live else with_table_rules(editor.host, scene)).house_rules
        self._chosen_rules: Data = restored.get("house_rules", {})
        self._kuk = scene.rules == "kuk"
        self._skills = SKILLS if self._kuk else _PATHFINDER_SKILLS
        self._dropped: Data = {}
        tabs: dict[Text, Callable[[], object]] = {
            Text("Story", "Geschichte"): self._story,
            Text("Sides", "Seiten"): self._sides,
            **({Text("Tasks", "Aufgaben"): self._tasks} if self._kuk else {}),
            Text("Conditions", "Zustände"): self._conditions,
            Text("House rules", "Hausregeln"): self._house_rules,
        }
        with dialog(page, Text("The scene", "Die Szene"), wide=True) as self._box:
            self._fields.form.guard(self._box)
            card_of(self._box).classes("kr-tall")
            with ui.element().classes("kr-form-tabs"), ui.tabs().classes("kr-wrapping-tabs") as chooser:
                for title in tabs:
                    ui.tab(title.en, page.say(title))
            with ui.tab_panels(chooser, value="Story", animated=False).classes("kr-form-body"):
                for title, build in tabs.items():
                    with ui.tab_panel(title.en).classes("p-0 pt-1 items-stretch"):
                        build()
            save = editor.actions(self._box, SAVE, self._finish)
            self._error = ui.label().classes("kr-note kr-bad kr-form-error").props("role=alert")
            self._error.move(save.parent_slot.parent if save.parent_slot else None, 0)
        self._fields.form.watchers.append(self._keep_input)
        self._unsaved.discard_on_close(self._box)
        if restored:
            self._fields.form.changed()
            editor.tell(RESTORED)

    def _keep_input(self) -> None:
        data = self._fields.data
        changed = {key: data.get(key) for key in _KEYS if data.get(key) != self._written.get(key)}
        if self._box.value:
            self._unsaved.store({"fields": changed, "house_rules": self._chosen_rules})

    def _story(self) -> None:
        fields, scene = self._fields, self._before
        with row():
            fields.text("title", Text("Title", "Titel")).props("maxlength=200 autofocus")
        fields.text("notes", Text("Notes, for your eyes only", "Notizen, nur für deine Augen"), long=True)
        with row():
            if self._kuk:
                fields.choice("weather", Text("Weather, for shots", "Wetter beim Schießen"), _WEATHER)
            fields.stepper("earshot", Text("Earshot in squares", "Hörweite in Feldern"))
        if self._kuk:
            ready = Text(
                "Everyone is ready, and defends until their first turn",
                "Alle sind kampfbereit und verteidigen sich bis zu ihrem ersten Zug",
            )
            fields.switch("ready", ready)
        if isinstance(scene, Scene) and scene.seed is not None:
            seed = Text(
                "Keep the file's fixed dice (seed {seed})", "Die festen Würfel der Datei behalten (Seed {seed})"
            )
            self._keepsake("seed", None, seed.fill(seed=scene.seed))
        if isinstance(scene, Scene) and scene.script:
            script = Text(
                "Keep the file's script (steps: {count})", "Das Skript der Datei behalten (Schritte: {count})"
            )
            self._keepsake("script", (), script.fill(count=len(scene.script)))

    def _keepsake(self, key: str, nothing: object, label: Text) -> None:
        """Something that only a file can hold. It can be kept or dropped, but not edited."""
        box = ui.checkbox(self._page.say(label), value=True)
        box.on_value_change(lambda e: self._dropped.pop(key) if e.value else self._dropped.update({key: nothing}))

    def _sides(self) -> None:
        page, fields, creatures = self._page, self._fields, self._before.creatures
        sides = dict.fromkeys(sheet.side for sheet in creatures.values() if sheet.side != NEUTRAL)

        def set_karma(side: str, dice: float | None) -> None:
            fields["karma"] = {key: it for key, it in (fields["karma"] | {side: dice}).items() if it}

        if not sides:
            hint = Text(
                "Add creatures first. Their sides appear here.",
                "Füge zuerst Kreaturen hinzu. Ihre Seiten erscheinen dann hier.",
            )
            ui.label(page.say(hint)).classes("kr-muted")
        for key in sides | dict.fromkeys(fields["initiative"]):
            name = creatures[key].name or key if key in creatures and key not in sides else page.say(side_name(key))
            fields["initiative"].setdefault(key, {})
            check = fields.within(InitiativeCheck, "initiative", key, name)
            with ui.element().classes("kr-form-entry").props("role=group") as card, ui.element().classes("kr-stack"):
                card.props["aria-label"] = name
                heading(name, 3)
                with row():
                    check.choice("skill", Text("Initiative with", "Initiative mit"), self._skills, own=self._kuk)
                    if self._kuk:
                        usual: Options = {None: Text("the usual", "das übliche")}
                        check.choice("attribute", Text("Attribute", "Attribut"), {**usual, **ATTRIBUTES})
                        check.number("difficulty", _DIFFICULTY)
                    if self._kuk and key in sides:
                        karma = Text("Karma dice", "Karmawürfel")
                        number(page, karma, fields["karma"].get(key, 0), partial(set_karma, key), 0, _MOST_KARMA)
                    check.switch("together", Text("One roll for identical creatures", "Ein Wurf für gleiche Kreaturen"))

    def _tasks(self) -> None:
        page, fields = self._page, self._fields

        def new() -> tuple[str, Data]:
            return free_id("task", fields["tasks"]), {
                "name": page.say(Text("Pick the lock", "Schloss knacken")),
                "actions": 3,
            }

        def task(task: Fields) -> None:
            task.number("actions", Text("Actions", "Aktionen"))
            task.choice("skill", _SKILL, {None: Text("no roll", "ohne Wurf"), **self._skills}, own=True)
            task.number("difficulty", _DIFFICULTY)
            task.switch("interruptible", Text("Can be interrupted", "Lässt sich unterbrechen"))

        hint = Text(
            "Something that takes several actions in a fight, such as picking a lock or untying a captive.",
            "Etwas, das mitten im Kampf mehrere Aktionen dauert, etwa ein Schloss zu knacken oder Fesseln zu lösen.",
        )
        with section(page, Text("Tasks", "Aufgaben"), hint):
            entries(fields, "tasks", Task, Text("Task", "Aufgabe"), new, task)

    def _conditions(self) -> None:
        page, fields = self._page, self._fields
        plain = structs.replace(self._before, names={}, conditions={})
        words = condition_names(page, plain) | {id: page.say(status) for id, status in STATUSES.items()}

        def new() -> tuple[str, Data]:
            return free_id("own", fields["conditions"]), {"name": page.say(Text("Exhausted", "Erschöpft"))}

        def renamings(redraw: Callable[[], None]) -> None:
            def rename(id: str, word: str | None) -> None:
                if word is None:
                    fields["names"].pop(id, None)
                else:
                    fields["names"][id] = word or words.get(id, id)

            def enter(id: str, word: str | None) -> None:
                rename(id, word)
                redraw()

            for id, word in fields["names"].items():
                with ui.element().classes("kr-pair"):
                    field = ui.input(words.get(id, id), value=word).props("maxlength=200")
                    field.on_value_change(partial(lambda id, e: rename(id, e.value.strip()), id))
                    remove_button(page, word, partial(enter, id, None))
            unnamed = {id: word for id, word in words.items() if id not in fields["names"]}
            adder(page, Text("Another word for …", "Ein anderes Wort für …"), unnamed, lambda id: enter(id, ""))

        hint = Text(
            "They only count down; what they do is up to you.",
            "Sie zählen nur herunter. Was sie bewirken, bestimmst du.",
        )
        with section(page, Text("Conditions of your own", "Eigene Zustände"), hint):
            meaning = Text("What it means", "Was er bedeutet")
            entries(
                fields,
                "conditions",
                Countdown,
                Text("Condition", "Zustand"),
                new,
                lambda own: own.text("notes", meaning),
            )
        hint = Text(
            "If a word does not suit your group, choose a gentler one.",
            "Wenn ein Wort nicht zu eurer Gruppe passt, wähle ein sanfteres.",
        )
        with section(page, Text("Your own words", "Eure eigenen Wörter"), hint):
            Redrawn(fields.form, renamings)

    def _house_rules(self) -> None:
        def choose(rules: HouseRules) -> None:
            answers = structs.asdict(rules).items()
            self._chosen_rules = {key: it for key, it in answers if it != getattr(self._shown_rules, key)}
            self._fields.form.changed()

        rules = structs.replace(self._shown_rules, **self._chosen_rules)
        HouseRulesForm(self._page, rules, self._before.rules, on_change=choose)

    def _finish(self) -> None:
        before, fields = self._before, self._fields
        asked = {key: check for key, check in fields["initiative"].items() if check or key in before.initiative}
        try:
            after = DocumentReader().struct(Scene, fields.data | {"initiative": asked})
        except FileError as fault:
            self._error.text = fields.form.explain(fault.path, fault.reason)
            return
        changes = {key: getattr(after, key) for key in _KEYS if getattr(after, key) != getattr(before, key)}
        scene, chosen = self._editor.scene, self._chosen_rules
        house_rules = structs.replace(scene.house_rules, **chosen)
        scene = structs.replace(scene, house_rules=house_rules, **changes, **self._dropped)
        error = self._editor.document.change(scene.with_own_house_rules(chosen) if isinstance(scene, Scene) else scene)
        if error is None:
            self._box.close()
        else:
            self._error.text = self._page.say(error)
