"""What an entry that is being edited may refer to."""

from collections.abc import Iterable, Mapping

from msgspec import structs

from krallen.engine.ability import Resource
from krallen.engine.scene import Scene
from krallen.engine.sheet import Entry, Sheet
from krallen.files.shapes import fields_of
from krallen.rules import ruleset
from krallen.rules.abilities.sentences import Describer
from krallen.rules.abilities.use import game_of
from krallen.web.forms.abilities.choices import choices_of
from krallen.web.forms.sheet_editor import library_of
from krallen.web.host import Host
from krallen.web.shell import Page
from krallen.words import Text


class Context:
    """A scene with the library's conditions added to its own and, for an ability on a sheet, that sheet."""

    def __init__(self, page: Page, host: Host | None, scene: Scene, sheet: Sheet | None = None) -> None:
        self.page, self.sheet = page, sheet
        self.library, self.by_player = library_of(host), host is None
        self.scene = self.library.conditions.added_to(scene, page.language)
        self.rules = ruleset(scene.rules)
        self.choices = choices_of(scene.rules)

    def has(self, kind: type[Entry], key: str) -> bool:
        """Returns whether the game has that key."""
        lacks = game_of(self.rules).lacks
        return key in fields_of(kind) and not any(key in keys for one, keys in lacks.items() if issubclass(kind, one))

    def named(self, words: Iterable[str]) -> dict[str, Text]:
        return {word: game_of(self.rules).name_of(word) for word in words}

    @property
    def skills(self) -> dict[str, Text]:
        return self.named((*self.choices.skills, *getattr(self.sheet, "skills", ())))

    @property
    def weapons(self) -> dict[str, Text | str]:
        sheet = self.sheet
        return {id: game_of(self.rules).weapon_name(id, sheet) for id in sheet.weapons} if sheet else {}

    def bearer(self, resources: Mapping[str, Resource]) -> Sheet:
        """Returns the sheet, or a blank one, with these resources."""
        return structs.replace(self.sheet or self.rules.own_type(Sheet)(side="", hp=0), resources=dict(resources))

    def describer(self, resources: Mapping[str, Resource] | None = None) -> Describer:
        return Describer(self.rules, self.scene, self.sheet if resources is None else self.bearer(resources))
