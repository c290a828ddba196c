"""A whole sheet, or the aid to the rules, as text to read or to print."""

from nicegui import ui

from krallen.views.sheets import SheetRow, SheetSection
from krallen.web.play.parts import box
from krallen.web.shell import Page
from krallen.web.widgets import heading

_MOST_BOXES = 60
_SHORT = 12


def draw_sections(page: Page, sections: list[SheetSection]) -> ui.element:
    page.use_stylesheet("own_sheet.css")
    with box("kr-sections") as whole:
        for section in sections:
            with box("", "section"):
                heading(section.title)
                for row in section.rows:
                    _draw_row(row)
    return whole


def draw_differences(lines: list[str]) -> None:
    with box("kr-differences").props("tabindex=0"):
        for line in lines:
            ui.label(line).classes("kr-difference")


def _draw_row(row: SheetRow) -> None:
    """Draws a row. A short value stands at the end of its line, and a longer one below."""
    beside = len(row.words) <= _SHORT
    both = f"{row.words} ({row.total})" if row.words and row.total else row.words or row.total
    with box("kr-fact"):
        ui.label(row.label).classes("kr-fact-label")
        if value := both if beside else row.total:
            ui.label(value).classes("kr-fact-value")
        if row.words and not beside:
            ui.label(row.words).classes("kr-fact-words")
        if row.boxes and row.boxes[1] <= _MOST_BOXES:
            ticked, count = row.boxes
            with box("kr-fact-boxes").props("aria-hidden=true"):
                for place in range(count):
                    box("kr-on" * (place < ticked), "i")
