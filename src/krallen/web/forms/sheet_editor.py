"""The state of an open sheet form."""

from contextlib import suppress
from typing import Any, Generic, cast

from msgspec import structs
from typing_extensions import TypeVar

from krallen.engine.scene import Scene
from krallen.engine.sheet import Sheet
from krallen.engine.terms import SIDES, side_name
from krallen.files.errors import FileError
from krallen.files.library import Library
from krallen.files.reader import read_sheet
from krallen.files.writer import as_written
from krallen.rules import ruleset
from krallen.web.forms.fields import Data, Fields, Form
from krallen.web.forms.file_chooser import FileChooser
from krallen.web.host import Host
from krallen.web.shell import Page
from krallen.words import Text

S = TypeVar("S", bound=Sheet, default=Any)


def sides_in(scene: Scene) -> dict[str, Text]:
    """Returns the usual sides, and those that the scene adds."""
    return {side: side_name(side) for side in (*SIDES, *(one.side for one in scene.creatures.values()))}


def library_of(host: Host | None) -> Library:
    return Library.of_stock_alone() if host is None else host.library


class SheetEditor(Fields, Generic[S]):
    """`scene` supplies the rules, the conditions and the other creatures; `id` is this one's, if it is among them.

    Without a `host` it is a player's form, which offers neither the GM's library nor the sheet's `gm_keys`.
    """

    portraits: FileChooser
    """The GM's dialog sets it, so that it is there on every tab."""

    def __init__(self, page: Page, host: Host | None, scene: Scene, sheet: S, id: str | None, running: bool) -> None:
        self.rules = ruleset(scene.rules)
        super().__init__(Form(page), self.rules.own_type(Sheet), as_written(sheet))
        self.host, self.id, self.running = host, id, running
        self.by_player = host is None
        self._library = library_of(host)
        self._in_scene = set(scene.conditions)
        brought = structs.replace(scene, conditions=sheet.own_conditions | scene.conditions)
        self.scene = self._library.conditions.added_to(brought, page.language)
        self.sheet = sheet
        """The last version of the input that was a valid sheet."""
        self._at_first = as_written(sheet)
        self.form.watchers.append(self._read)

    @property
    def changes(self) -> Data:
        """The keys that differ from the sheet that the form began with."""
        return {key: value for key, value in self.data.items() if value != self._at_first.get(key)}

    def with_definitions(self, sheet: Sheet) -> Sheet:
        """Returns the sheet with the own conditions that it names and its scene lacks. A new one gets all."""
        named = self._library.conditions.added_to(self.scene, self.page.language).for_travel(sheet).own_conditions
        brought = {id: one for id, one in named.items() if self.id is None or id not in self._in_scene}
        return structs.replace(sheet, own_conditions=brought)

    def _read(self) -> None:
        with suppress(FileError):
            self.sheet = cast("S", read_sheet(self.data, self.rules))
