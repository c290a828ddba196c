"""A whole encounter file."""

from msgspec import structs

from krallen.engine.commands import AnyCommand
from krallen.engine.scene import Scene


class Encounter(Scene, frozen=True, kw_only=True):
    """A scene, with the seed of its dice and the commands that `krallen play` plays."""

    seed: int | None = None
    script: tuple[AnyCommand, ...] = ()

    @property
    def scene(self) -> Scene:
        return Scene(**{key: value for key, value in structs.asdict(self).items() if key in Scene.__struct_fields__})
