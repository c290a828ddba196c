"""What holds for the whole scene: the Karma pools, the weather and the tasks."""

from functools import partial
from secrets import token_hex
from typing import cast

from nicegui import ui

from krallen.engine.scene import NEUTRAL, Task
from krallen.engine.terms import side_name
from krallen.games.kuk.state import KukFight
from krallen.rules.karma import SetKarma
from krallen.rules.rulings.editing import EditScene
from krallen.web.forms.unsaved import guard_input
from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs import parts
from krallen.web.gm.extensions import GameMenuItem
from krallen.web.widgets import Stepper, dialog, dialog_actions, heading, icon_button
from krallen.words import Text

KARMA = Text("Karma pool", "Karmapool")
WEATHER = Text("Weather", "Wetter")
TASKS = Text("Tasks", "Aufgaben")

_WEATHERS = (
    ("☀️", Text("Calm", "Ruhig")),
    ("🍃", Text("A light wind", "Leichter Wind")),
    ("🌦️", Text("Rain", "Regen")),
    ("🌧️", Text("Heavy rain or gusts", "Starkregen oder Böen")),
    ("⛈️", Text("A storm", "Sturm")),
)


def _fight(gm: GmContext) -> KukFight:
    return cast("KukFight", gm.fight)


def karma(gm: GmContext) -> None:
    page = gm.page
    changed: dict[str, int] = {}

    def draw() -> None:
        with parts.fields():
            for side in (side for side in parts.sides_of(gm.fight) if side != NEUTRAL):
                dice = changed.get(side, _fight(gm).pools_of(side).karma)
                Stepper(page, side_name(side), dice, high=100_000, on_change=partial(changed.__setitem__, side))

    def apply() -> None:
        new = {side: dice for side, dice in changed.items() if dice != _fight(gm).pools_of(side).karma}
        if box.value and all(gm.send(SetKarma(side=side, amount=dice)) for side, dice in new.items()):
            box.close()

    with dialog(page, KARMA) as box:
        guard_input(page, box, lambda: changed)
        parts.hint(
            page,
            Text(
                "Dice that anyone on a side may add to a roll.",
                "Würfel, die alle auf einer Seite zu einem Wurf dazunehmen dürfen.",
            ),
        )
        parts.live_part(gm, draw)
        with dialog_actions():
            ui.button(page.say(Text("Apply", "Übernehmen")), on_click=apply)


def weather(gm: GmContext) -> None:
    page = gm.page

    def draw() -> None:
        for grade, (sign, words) in enumerate(_WEATHERS):
            change = partial(parts.conclude, gm, box, EditScene(changes={"weather": grade}))
            now = grade == _fight(gm).scene.weather
            button = parts.pick(sign, f"{grade} · {page.say(words)}", box.close if now else change)
            button.props["aria-pressed"] = "true" if now else "false"

    with dialog(page, WEATHER) as box:
        parts.hint(page, Text("A shot is at least this difficult.", "Ein Schuss ist mindestens so schwierig."))
        parts.live_part(gm, draw)


def tasks(gm: GmContext) -> None:
    page = gm.page

    def draw() -> None:
        fight = gm.fight
        for id, task in fight.scene.tasks.items():
            progress = fight.tasks[id]
            state = (
                Text("done", "erledigt") if progress.done else Text("{n} of {all} actions", "{n} von {all} Aktionen")
            )
            with ui.element().classes("kr-item"):
                ui.label(f"{task.name or id} · {page.say(state, n=progress.actions, all=task.actions)}")
                label = page.say(Text("Remove {what}", "{what} entfernen"), what=task.name or id)
                icon_button("delete_outline", label, partial(remove, id))

    def remove(id: str) -> None:
        gm.send(EditScene(changes={"tasks": {key: it for key, it in gm.fight.scene.tasks.items() if key != id}}))

    def add() -> None:
        if not (words := parts.typed_name(name)):
            name.run_method("focus")
            return
        task = Task(
            name=words,
            actions=actions.value,
            interruptible=interruptible.value,
            skill=skill.value or None,
            difficulty=difficulty.value if skill.value else 0,
        )
        if gm.send(EditScene(changes={"tasks": gm.fight.scene.tasks | {f"task_{token_hex(3)}": task}})):
            name.value = ""

    def done() -> None:
        if parts.typed_name(name):
            add()
        if not parts.typed_name(name):
            box.close()

    with dialog(page, TASKS) as box:
        guard_input(page, box, lambda: parts.typed_name(name))
        parts.hint(
            page,
            Text(
                "Something that takes several actions. Anyone can then work on it.",
                "Etwas, das mehrere Aktionen braucht. Alle können dann daran arbeiten.",
            ),
        )
        parts.follow(gm, box, draw)
        heading(page.say(Text("A new task", "Eine neue Aufgabe")), 3)
        example = Text("Pick the lock", "Das Schloss knacken")
        name = parts.name_field(page, Text("What is to be done?", "Was ist zu tun?"), add, example).props("autofocus")
        with parts.fields():
            actions = Stepper(page, Text("Actions", "Aktionen"), 3, low=1)
            skill = parts.skill_select(gm, gm.fight.creatures.values(), None, Text("no check", "keine Probe"))
            difficulty = Stepper(page, parts.DIFFICULTY, 1).bind_visibility_from(skill, "value", backward=bool)
        interruptible = ui.checkbox(page.say(Text("A break loses no progress", "Eine Pause kostet keinen Fortschritt")))
        with dialog_actions():
            ui.button(page.say(Text("Done", "Fertig")), on_click=done).props("flat")
            ui.button(page.say(Text("Add task", "Aufgabe anlegen")), icon="add", on_click=add)


KARMA_ITEM = GameMenuItem("auto_awesome", KARMA, karma, 110)
WEATHER_ITEM = GameMenuItem("air", WEATHER, weather, 120)
TASKS_ITEM = GameMenuItem("handyman", TASKS, tasks, 130)
