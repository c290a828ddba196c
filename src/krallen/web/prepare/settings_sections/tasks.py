"""Tasks, such as picking a lock."""

from krallen.engine.scene import Task
from krallen.files.editing.creatures import free_id
from krallen.web.forms.fields import Data, entries, titled
from krallen.web.forms.locks import task_fields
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

    hint = Text(
        "Something that takes several actions in a fight, such as picking a lock or untying a captive.",
        "Etwas, das mitten im Kampf mehrere Aktionen dauert, etwa ein Schloss zu knacken oder Fesseln zu lösen.",
    )
    with titled(page, Text("Tasks", "Aufgaben"), hint):
        entries(settings, "tasks", Task, Text("Task", "Aufgabe"), new, lambda task: task_fields(task, settings.scene))
