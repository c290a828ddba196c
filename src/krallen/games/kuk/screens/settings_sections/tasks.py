"""Tasks, such as picking a lock."""

from krallen.engine.scene import Task
from krallen.files.editing.creatures import free_id
from krallen.games.kuk.skills import SKILLS
from krallen.web.forms.fields import DIFFICULTY, Data, Fields, entries, titled
from krallen.web.forms.sections import Tab, section
from krallen.web.prepare.settings import SettingsEditor
from krallen.words import Text


@section(Tab(30, Text("Tasks", "Aufgaben")))
def tasks(settings: SettingsEditor) -> None:
    page = settings.page

    def new() -> tuple[str, Data]:
        return free_id("task", settings["tasks"]), {
            "name": page.say(Text("Pick the lock", "Schloss knacken")),
            "actions": 3,
        }

    def task(task: Fields) -> None:
        task.number("actions", Text("Actions", "Aktionen"))
        task.choice("skill", Text("Skill", "Fertigkeit"), {None: Text("no roll", "ohne Wurf"), **SKILLS}, own=True)
        task.number("difficulty", DIFFICULTY)
        task.switch("interruptible", Text("Can be interrupted", "Lässt sich unterbrechen"))

    hint = Text(
        "Something that takes several actions in a fight, such as picking a lock or untying a captive.",
        "Etwas, das mitten im Kampf mehrere Aktionen dauert, etwa ein Schloss zu knacken oder Fesseln zu lösen.",
    )
    with titled(page, Text("Tasks", "Aufgaben"), hint):
        entries(settings, "tasks", Task, Text("Task", "Aufgabe"), new, task)
