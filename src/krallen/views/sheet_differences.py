"""What differs between two versions of a sheet, as a short list."""

from collections import Counter

from msgspec import UNSET, json

from krallen.engine.scene import Scene
from krallen.engine.sheet import Sheet
from krallen.engine.sheet_changes import changes_between, with_changes
from krallen.views.sheets import sections_of
from krallen.words import Language, Text

_NAME = Text("Name", "Name")
_NEW, _GONE = Text("New: {what}", "Neu: {what}"), Text("Removed: {what}", "Entfernt: {what}")

_Place = tuple[str, str, int]
"""A section, a label, and which line of that label it is."""


def differences(scene: Scene, before: Sheet, after: Sheet, language: Language) -> list[str]:
    """Returns a line for each difference. A change that shows in none of the sheet's words is given as data."""
    old, new = _lines(scene, before, language), _lines(scene, after, language)
    lines = []
    for place in new | old:
        label = place[1]
        if place not in old and new[place] == "0":
            continue
        if place not in old or place not in new:
            what = " – ".join(filter(None, (label, (old | new)[place])))
            lines.append((_NEW if place in new else _GONE).say(language, what=what))
        elif old[place] != new[place]:
            lines.append(f"{label}: {old[place] or '–'} → {new[place] or '–'}")
    for change in changes_between(before, after):
        if change.path != ("hp",) and _lines(scene, with_changes(before, [change]), language) == old:
            value = "–" if change.value is UNSET else json.encode(change.value).decode()
            lines.append(f"{' › '.join(change.path)}: {value}")
    return lines


def _lines(scene: Scene, sheet: Sheet, language: Language) -> dict[_Place, str]:
    lines, seen = {("", _NAME.say(language), 1): sheet.name or ""}, Counter[tuple[str, str]]()
    for section in sections_of(scene, sheet, language):
        for row in section.rows:
            seen[section.title, row.label] += 1
            lines[section.title, row.label, seen[section.title, row.label]] = row.words
    return lines
