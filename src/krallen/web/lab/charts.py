"""Charts made of plain elements, so that they take the theme's colours and can be read aloud."""

from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from nicegui import ui

from krallen.lab.tally import Share
from krallen.lab.wording import span
from krallen.web.shell import Page
from krallen.words import Text, percent

EXTRA = "kr-lab-extra"


class Column(NamedTuple):
    """Heights are chances."""

    label: str
    height: float
    interval: tuple[float, float] | None = None
    marked: bool = False


def tagged(tag: str, words: str = "") -> ui.label:
    label = ui.label(words)
    label.tag = tag
    return label


@contextmanager
def table(page: Page, name: Text, headings: Iterable[Text | str], extras: Container[Text] = ()) -> Iterator[None]:
    """Draws a table.

    Fill it with `row`. A narrow screen leaves out the headings among `extras`, and all cells of class `EXTRA`.
    """
    frame = ui.element().classes("kr-lab-scroll").props("role=region tabindex=0")
    frame.props["aria-label"] = page.say(name)
    with frame, ui.element("table").classes("kr-lab-table"):
        with ui.element("thead"), ui.element("tr"):
            for heading in headings:
                tagged("th" if heading else "td", page.say(heading)).classes(EXTRA * (heading in extras))
        with ui.element("tbody"):
            yield


@contextmanager
def row(name: str, marked: bool = False) -> Iterator[ui.element]:
    with ui.element("tr").classes("kr-marked" * marked):
        yield tagged("th", name).props("scope=row")


def bar(words: str, length: float, tone: str, interval: tuple[float, float] | None = None) -> ui.element:
    """Draws a cell with a figure and its bar."""
    with ui.element("td") as cell, ui.element().classes(f"kr-lab-bar kr-{tone}"):
        tagged("span", words)
        with ui.element().classes("kr-lab-track").style(_lengths(length, interval)):
            ui.element("i")
            if interval:
                ui.element("b")
    return cell


def share_bar(page: Page, share: Share, tone: str, whisker: bool = False) -> None:
    cell = bar(page.say(percent(share.chance)), share.chance, tone, share.interval if whisker else None)
    cell.props["title"] = page.say(span(share))


def columns(
    page: Page, name: Text, axis: Text, heights: Sequence[Column], tone: str, goal: float | None = None
) -> None:
    """Upright bars, each with its figure, and a dashed line at the `goal`."""
    top = max([goal or 0, 0.01, *(one.interval[1] if one.interval else one.height for one in heights)])
    figure = ui.element().classes(f"kr-lab-chart kr-{tone}").props("role=img")
    told = "; ".join(f"{one.label}: {page.say(percent(one.height))}" for one in heights)
    figure.props["aria-label"] = f"{page.say(name)}. {told}"
    with figure:
        with ui.element().classes("kr-lab-columns" + " kr-crowded" * (len(heights) > 12)):
            for one in heights:
                interval = one.interval and (one.interval[0] / top, one.interval[1] / top)
                column = ui.element().classes("kr-marked" * one.marked).style(_lengths(one.height / top, interval))
                column.props["title"] = f"{one.label}: {page.say(percent(one.height))}"
                with column:
                    tagged("em", page.say(percent(one.height)))
                    ui.element("i")
                    if interval:
                        ui.element("b")
                    tagged("span", one.label)
            if goal is not None:
                ui.element("hr").style(_lengths(goal / top, None))
        ui.label(page.say(axis)).classes("kr-muted")


def _lengths(length: float, interval: tuple[float, float] | None) -> str:
    low, high = interval or (length, length)
    return f"--length: {length:.2%}; --low: {low:.2%}; --high: {high:.2%}"
