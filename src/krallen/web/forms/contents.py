"""The inputs for what a container holds. They edit a sheet with those things, so that a sheet's inputs serve."""

from secrets import token_hex

from msgspec import structs

from krallen.engine.ability import Resource
from krallen.engine.furnishing_errors import as_sheet
from krallen.engine.furnishings import Container
from krallen.engine.scene import Scene
from krallen.files.editing.things import valuable_id
from krallen.files.errors import FileError
from krallen.files.reader.typed import DocumentReader
from krallen.rules import ruleset
from krallen.web.forms.fields import NAME_MISSING, Data, Fields, entries, titled
from krallen.web.forms.game import forms_of
from krallen.web.forms.sheet_editor import SheetEditor
from krallen.web.forms.sheet_sections.objects import objects
from krallen.web.host import Host
from krallen.web.shell import Page
from krallen.words import Text

_COINS = Text("Coins", "Münzen")
_THINGS = ("objects", "potions", "weapons", "resources")


class ContentsEditor(SheetEditor):
    def __init__(self, page: Page, host: Host, scene: Scene, container: Container) -> None:
        resources = {id: structs.replace(it, start=it.at_first, left=None) for id, it in container.resources.items()}
        sheet = as_sheet(container, ruleset(scene.rules))
        sheet = structs.replace(sheet, side="neutral", objects=container.objects, resources=resources)
        super().__init__(page, host, scene, sheet, None, running=False)
        self._first_resources = resources

    def build(self) -> None:
        def new() -> tuple[str, Data]:
            return f"x{token_hex(5)}", {"name": self.page.say(_COINS), "start": 10, "reset": "never"}

        def amount(fields: Fields) -> None:
            fields.number("start", Text("How many", "Anzahl"))

        hint = Text("Or anything else that is counted, such as arrows.", "Oder anderes, das man zählt, etwa Pfeile.")
        with titled(self.page, _COINS, hint):
            entries(self, "resources", Resource, _COINS, new, amount)
        objects.build(self)
        forms_of(self.scene.rules).container_fields(self)

    def put_into(self, container: Container, scene: Scene) -> tuple[Container, Scene]:
        """Returns the container with the changed things, and the scene with the conditions that they name."""
        keys = [key for key in _THINGS if key in self.changes]
        typed = DocumentReader(self.rules).struct(type(container), {key: self.data[key] for key in keys})
        things = {key: getattr(typed, key) for key in keys}
        if "resources" in things:
            things["resources"] = self._by_name(typed.resources, scene)
        filled = structs.replace(container, **things)
        forms_of(scene.rules).check_sheet(sheet := as_sheet(filled, self.rules))
        named = self.with_definitions(sheet).own_conditions
        return filled, structs.replace(scene, conditions=scene.conditions | named | scene.conditions)

    def _by_name(self, resources: dict[str, Resource], scene: Scene) -> dict[str, Resource]:
        """Gives new and renamed ones the id of their name, and adds up those that then share one."""
        named: dict[str, Resource] = {}
        for id, resource in resources.items():
            if id not in self._first_resources or resource.name != self._first_resources[id].name:
                if resource.name is None:
                    raise FileError(NAME_MISSING, path=("resources", id))
                id = valuable_id(scene, resource.name)
            earlier = named[id].at_first if id in named else 0
            named[id] = structs.replace(resource, start=resource.bounded(earlier + resource.at_first))
        return named
