"""One side of a fight as a short list: lines of a few numbers, and creatures and parties from the library."""

from collections.abc import Callable, Collection
from typing import Any

from msgspec import convert, structs, to_builtins
from nicegui import ui
from nicegui.elements.mixins.value_element import ValueElement

from krallen.engine.scene import MAX_CREATURES
from krallen.engine.sheet import Sheet
from krallen.files.editing.creatures import FOES, HEROES, as_template, copies
from krallen.files.library import Library, Party
from krallen.games.kuk.ruleset import RULES
from krallen.games.kuk.screens.quick_fight.scene import Numbers, heroes
from krallen.games.kuk.sheet import KukSheet
from krallen.web.forms.game import forms_of, hit_points
from krallen.web.shell import Page
from krallen.web.widgets import icon_button
from krallen.words import Text

_USUAL_HERO, _USUAL_FOE = Numbers(hp=8, dice=8, damage=6, defence=3, armour=1, move=4), Numbers(hp=5, dice=5, damage=4)
_FROM_LIBRARY = Text("From the library", "Aus der Bibliothek")
_HOW_MANY = Text("How many", "Anzahl")
_NUMBERS = {
    "hp": (Text("HP", "TP"), 1, 9999),
    "dice": (Text("Dice", "Würfel"), 1, 100),
    "damage": (Text("Damage", "Schaden"), 0, 100),
    "defence": (Text("Defence", "Verteidigung"), 0, 99),
    "armour": (Text("Armour", "Rüstung"), 0, 99),
    "move": (Text("Move", "Bewegung"), 0, 200),
    "initiative": (Text("Initiative dice", "Initiativewürfel"), 0, 100),
    "medicine": (Text("Medicine dice", "Heilkundewürfel"), 0, 100),
}


class BadInput(Exception):
    """A line that cannot be used as it was typed."""

    def __init__(self, reason: Text) -> None:
        self.reason = reason


class _NumberField(ui.number):
    """A small field for a whole number. Typing replaces what it holds."""

    def __init__(self, page: Page, label: Text, value: int, low: int, high: int) -> None:
        super().__init__(page.say(label), value=value, format="%g")
        self._name, self._low, self._high = label, low, high
        self.props("inputmode=numeric stack-label").classes("kr-figure")
        self.on("focus", js_handler="(e) => e.target.select?.()")

    def read(self, of: str) -> int:
        if self.value is None or self.value % 1 or not self._low <= self.value <= self._high:
            self.run_method("focus")
            reason = Text(
                "{who}: “{what}” needs a whole number from {low} to {high}.",
                "{who}: „{what}“ braucht eine ganze Zahl von {low} bis {high}.",
            )
            raise BadInput(reason.fill(who=of, what=self._name, low=self._low, high=self._high))
        return int(self.value)


class _Line(ui.element):
    def __init__(self, page: Page, of_heroes: bool, on_change: Callable[[], object]) -> None:
        super().__init__()
        self._page, self._of_heroes, self._on_change = page, of_heroes, on_change
        self.classes("kr-roster-line")

    @property
    def inputs(self) -> list[ValueElement[Any]]:
        return [one for one in self.descendants() if isinstance(one, ui.input | ui.number | ui.checkbox)]

    def as_typed(self) -> dict[str, Any]:
        return {"values": [field.value for field in self.inputs]}

    def creatures(self, taken: Collection[str]) -> Party:
        raise NotImplementedError

    def _many(self, sheet: Sheet, number: int, taken: Collection[str]) -> Party:
        if self._of_heroes:
            return heroes(sheet, number, taken)
        return copies(structs.replace(sheet, player=False, companion_of=None), number, taken, numbered=number > 1)

    def _remove_button(self) -> None:
        icon_button("close", self._page.say(Text("Remove this line", "Zeile entfernen")), self._remove)

    def _remove(self) -> None:
        self.delete()
        self._on_change()

    def _report_changes(self) -> None:
        for field in self.inputs:
            field.on_value_change(lambda: self._on_change())


class _NumbersLine(_Line):
    def __init__(self, page: Page, of_heroes: bool, number: int, on_change: Callable[[], object]) -> None:
        super().__init__(page, of_heroes, on_change)
        self._counted, self._own_number = 0, float(number)
        usual = _USUAL_HERO if of_heroes else _USUAL_FOE
        self._nameless = page.say(Text("Hero", "Held") if of_heroes else Text("Robber", "Räuber"))
        label = Text("Names, with commas", "Namen, mit Kommas") if of_heroes else Text("Name", "Name")
        self._numbers: dict[str, _NumberField] = {}
        with self:
            self.names = ui.input(page.say(label), placeholder=self._nameless, on_change=self._count_names)
            self.names.props("stack-label maxlength=2000").classes("kr-roster-name")
            self._number = _NumberField(page, _HOW_MANY, number, 1, MAX_CREATURES)
            self._add_numbers(usual, "hp", "dice", "damage")
            with ui.element().classes("kr-roster-buttons"):
                self._more = icon_button("tune", page.say(Text("More numbers", "Mehr Werte")), self._unfold)
                self._more.props("aria-expanded=false")
                self._remove_button()
            with ui.element().classes("kr-roster-more") as self._rest:
                self._add_numbers(usual, "defence", "armour", "move", "initiative", *["medicine"] * of_heroes)
                self._bow = ui.checkbox(page.say(Text("Has a bow", "Hat einen Bogen")))
        self._rest.visible = False
        self._report_changes()

    @property
    def untouched(self) -> bool:
        usual = _USUAL_HERO if self._of_heroes else _USUAL_FOE
        same = all(field.value == getattr(usual, key) for key, field in self._numbers.items())
        return same and not self._named and not self._bow.value

    def creatures(self, taken: Collection[str]) -> Party:
        names, say = self._named or [self._nameless], self._page.say
        numbers = Numbers(**{key: field.read(names[0]) for key, field in self._numbers.items()}, bow=self._bow.value)
        number = self._number.read(names[0]) if len(names) == 1 else 1
        made: Party = {}
        for name in names:
            side = HEROES if self._of_heroes else FOES
            sheet = numbers.sheet(name, side, say(Text("Melee", "Nahkampf")), say(Text("Bow", "Bogen")))
            made |= self._many(sheet, number, {*taken, *made})
        return made

    @property
    def _named(self) -> list[str]:
        return [name.strip()[:200] for name in (self.names.value or "").split(",") if name.strip()]

    def _count_names(self) -> None:
        """Sets the count from the names.

        A list of names says how many there are, and a hero with a name is one of a kind.

        When the names no longer say so, the number is again what it was before.
        """
        listed = len(self._named)
        counted = listed if listed > 1 or self._of_heroes else 0
        if counted != self._counted:
            if not self._counted:
                self._own_number = self._number.value or 1
            self._counted, self._number.value = counted, counted or self._own_number
        # Any update sends the field's value again, and would overwrite what a quick typist has put there since.
        if self._number.props.get("readonly", False) != (listed > 1):
            self._number.props["readonly"] = listed > 1

    def _add_numbers(self, usual: Numbers, *keys: str) -> None:
        for key in keys:
            label, low, high = _NUMBERS[key]
            self._numbers[key] = _NumberField(self._page, label, getattr(usual, key), low, high)

    def _unfold(self) -> None:
        self._rest.visible = not self._rest.visible
        self._more.props["aria-expanded"] = "true" if self._rest.visible else "false"


class _SheetLine(_Line):
    """A creature with a sheet of its own. One of a party keeps its `id`, by which its companion and phone know it."""

    def __init__(
        self, page: Page, of_heroes: bool, sheet: Sheet, id: str | None, on_change: Callable[[], object]
    ) -> None:
        super().__init__(page, of_heroes, on_change)
        self.sheet, self.key = structs.replace(sheet, name=sheet.name or id), id
        with self:
            with ui.element().classes("kr-roster-name kr-roster-chosen"):
                ui.label(_titled(self.sheet)).classes("font-semibold")
                ui.label(_health(page, sheet)).classes("kr-muted text-sm")
            self.number = None if of_heroes else _NumberField(page, _HOW_MANY, 1, 1, MAX_CREATURES)
            with ui.element().classes("kr-roster-buttons"):
                self._remove_button()
        self._report_changes()

    def as_typed(self) -> dict[str, Any]:
        return super().as_typed() | {"sheet": to_builtins(self.sheet), "id": self.key}

    def creatures(self, taken: Collection[str]) -> Party:
        if self.key is not None and self.key not in taken:
            return {self.key: self.sheet}
        return self._many(self.sheet, self.number.read(self.sheet.name or "") if self.number else 1, taken)


class Roster(ui.element):
    """It begins with the `party`, or else with one line of `number` usual fighters."""

    def __init__(
        self,
        page: Page,
        library: Library,
        on_change: Callable[[], object],
        *,
        of_heroes: bool,
        number: int,
        party: Party | None = None,
    ) -> None:
        super().__init__()
        self._page, self._of_heroes, self._on_change = page, of_heroes, on_change
        creatures = library.creatures.search(page.language, rules="kuk")
        parties = library.parties.search(page.language, rules="kuk") if of_heroes else []
        self._offered: list[Party | Sheet] = [item.content for item in parties]
        labels = [f"👥 {item.name}" for item in parties]
        for item in creatures:
            if (item.content.player or item.content.side == HEROES) == of_heroes:
                self._offered.append(structs.replace(item.content, name=item.name))
                labels.append(_titled(structs.replace(item.content, name=item.name)))
        page.use_stylesheet("roster.css")
        with self.classes("kr-roster"):
            self._lines = ui.element().classes("contents")
            with ui.element().classes("kr-roster-adding"):
                another = ui.button(page.say(Text("Another line", "Weitere Zeile")), icon="add").props("flat")
                another.on_click(lambda: self._add_numbers_line(1).names.props("autofocus")).on_click(
                    lambda: on_change()
                )
                label = Text("Saved party or hero", "Gespeicherte Gruppe oder Figur") if of_heroes else _FROM_LIBRARY
                self._picker = ui.select(dict(enumerate(labels)), label=page.say(label), with_input=True)
                self._picker.on_value_change(self._pick)
        self._first = None if party else self._add_numbers_line(number)
        self._take(party or {})

    def focus(self) -> bool:
        """Puts the cursor into the first line, if that is one to type in."""
        if self._first is not None:
            self._first.names.props("autofocus")
        return self._first is not None

    def creatures(self, taken: Collection[str] = ()) -> Party:
        """Returns its creatures, with ids that are not `taken`. Raises `BadInput`."""
        made: Party = {}
        lines = [line for line in self._lines if isinstance(line, _Line)]
        for line in sorted(lines, key=lambda line: getattr(line, "key", None) is None):
            made |= line.creatures({*taken, *made})
        return made

    def as_typed(self) -> list[dict[str, Any]]:
        """Returns its lines as plain data, usable or not, for `restore`."""
        return [line.as_typed() for line in self._lines if isinstance(line, _Line)]

    def restore(self, lines: list[dict[str, Any]]) -> None:
        self._lines.clear()
        self._first = None
        for typed in lines:
            line = (
                self._add_sheet_line(convert(typed["sheet"], KukSheet), typed["id"])
                if "sheet" in typed
                else self._add_numbers_line(1)
            )
            for field, value in zip(line.inputs, typed["values"], strict=True):
                field.value = value

    def _add_sheet_line(self, sheet: Sheet, id: str | None = None) -> _SheetLine:
        with self._lines:
            return _SheetLine(self._page, self._of_heroes, sheet, id, self._on_change)

    def _add_numbers_line(self, number: int) -> _NumbersLine:
        with self._lines:
            return _NumbersLine(self._page, self._of_heroes, number, self._on_change)

    def _pick(self) -> None:
        if self._picker.value is None:
            return
        picked, self._picker.value = self._offered[self._picker.value], None
        if self._first is not None and not self._first.is_deleted and self._first.untouched:
            self._first.delete()
        if not isinstance(picked, Sheet):
            self._take(as_template(picked, RULES.conditions))
        elif (number := self._add_sheet_line(picked).number) is not None:
            number.props("autofocus")
        self._on_change()

    def _take(self, party: Party) -> None:
        present = {line.key for line in self._lines if isinstance(line, _SheetLine)}
        for id in (id for id in party if id not in present):
            self._add_sheet_line(party[id], id)


def _titled(sheet: Sheet) -> str:
    emoji = sheet.portrait if sheet.portrait and not sheet.portrait.isascii() else ""
    return f"{emoji} {sheet.name}".strip()


def _health(page: Page, sheet: Sheet) -> str:
    return ", ".join(map(page.say, (hit_points(sheet), *forms_of("kuk").injuries(sheet))))
