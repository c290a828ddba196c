"""A campaign's journal in a dialog, one evening at a time."""

from collections.abc import Callable

from nicegui import ui

from krallen.table import Table
from krallen.views import GM, TABLE
from krallen.web.shell import Page
from krallen.web.widgets import choice
from krallen.words import Text

JOURNAL = Text("Journal", "Tagebuch")

_VERSIONS = {
    "gm": Text("With secrets", "Mit Geheimnissen"),
    "table": Text("As the players saw it", "Wie die Gruppe es sah"),
}
_NOTHING = Text("Nothing has happened yet on this evening.", "An diesem Abend ist noch nichts geschehen.")


def show_journal(page: Page, table: Callable[[], Table]) -> None:
    """Builds the choice of an evening, and its story. It begins with the latest."""

    def show() -> None:
        viewer = GM if version.value == "gm" else TABLE
        chosen = next((one for one in table().evenings if one.number == evening.value), None)
        passages = [] if chosen is None else table().story_of_evening(viewer, page.language, chosen)
        lines = ("\n" * (line.kind == "round") + line.text for passage in passages for line in passage.lines)
        story.text = "\n".join(lines).strip() or page.say(_NOTHING)

    titles = {one.number: page.say(one.title) for one in reversed(table().evenings)}
    with ui.element().classes("flex gap-3 items-end"):
        evening = ui.select(titles, label=page.say(Text("Evening", "Abend")), value=len(titles)).classes("grow")
        version = choice(page, Text("Version", "Fassung"), _VERSIONS, "gm", lambda _: show())
    story = ui.label().classes("whitespace-pre-line overflow-y-auto break-words").style("height: 50dvh")
    story.props("role=document tabindex=0").props["aria-label"] = page.say(JOURNAL)
    evening.on_value_change(lambda: show())
    show()
