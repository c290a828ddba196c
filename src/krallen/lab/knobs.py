"""What can be varied in an encounter: the number of one kind of foe, or one of its values."""

from typing import NamedTuple

from msgspec import structs

from krallen.dice import stream_key
from krallen.engine.scene import MAX_CREATURES, NEUTRAL, Scene
from krallen.engine.sheet import Sheet
from krallen.engine.spelling import quoted, with_hint
from krallen.files.editing.creatures import with_creatures, without_stale_references
from krallen.lab.game_lab import Stat, lab_of
from krallen.lab.simulation import LabError
from krallen.rules import ruleset
from krallen.words import Text, verbatim

COUNT = "count"
_NUMBER = Text("Number", "Anzahl")
_STEPS = 8
_NO_SUCH_FOE = Text("No foe is called {name}.", "Kein Gegner heißt {name}.")
_NO_SUCH_VALUE = Text("In this game, {name} cannot be varied.", "In diesem Spiel lässt sich {name} nicht verändern.")
_OUT_OF_RANGE = Text("{name} goes from {low} to {high} here.", "{name} geht hier von {low} bis {high}.")
_NO_ROOM = Text("The map has no room for {count} of them.", "Für {count} davon ist auf der Karte kein Platz.")


class Knob(NamedTuple):
    """One thing to vary in a scene. Make one with `knob_of`."""

    scene: Scene
    foes: tuple[str, ...]
    """Creatures of one kind."""
    value: str

    @property
    def label(self) -> Text:
        return tunable_in(self.scene)[self.value]

    @property
    def limits(self) -> tuple[int, int]:
        """The lowest and the highest setting."""
        if self.value != COUNT:
            return self._stat.lowest, self._stat.highest
        others = [sheet.side for id, sheet in self.scene.creatures.items() if id not in self.foes]
        return 0 if self._sheet.side in others else 1, MAX_CREATURES - len(others)

    @property
    def foe_name(self) -> str:
        return self._sheet.name or self.foes[0]

    @property
    def name(self) -> Text:
        return Text("{foe}: {value}", "{foe}: {value}").fill(foe=self.foe_name, value=self.label)

    def named_at(self, setting: int) -> Text:
        phrase = "{setting} × {foe}" if self.value == COUNT else "{foe}, {value} {setting}"
        return verbatim(phrase).fill(foe=self.foe_name, value=self.label, setting=setting)

    @property
    def present(self) -> int:
        return len(self.foes) if self.value == COUNT else self._stat.read(self._sheet, self.scene)

    @property
    def around(self) -> list[int]:
        """A few settings around the present one."""
        now, (lowest, highest) = self.present, self.limits
        step = max(1, round(now / 5)) if self.value in (COUNT, "hp") else 1
        settings = (now + step * away for away in range(-_STEPS, _STEPS + 1))
        possible = [setting for setting in settings if lowest <= setting <= highest] or [highest]
        return sorted(sorted(possible, key=lambda setting: (abs(setting - now), -setting))[:_STEPS])

    def turned(self, setting: int) -> Scene:
        """Returns the scene with this setting. Raises `LabError`."""
        lowest, highest = self.limits
        if not lowest <= setting <= highest:
            raise LabError(_OUT_OF_RANGE.fill(name=self.label, low=lowest, high=highest))
        if setting == self.present:
            return self.scene
        if self.value == COUNT:
            return self._with_count(setting)
        changed = {id: self._stat.write(self.scene.creatures[id], self.scene, setting) for id in self.foes}
        return structs.replace(self.scene, creatures={**self.scene.creatures, **changed})

    @property
    def _sheet(self) -> Sheet:
        return self.scene.creatures[self.foes[0]]

    @property
    def _stat(self) -> Stat:
        return lab_of(ruleset(self.scene.rules)).stats[self.value]

    def _with_count(self, count: int) -> Scene:
        """Returns the scene with so many of a group.

        The last ones leave first. Newcomers stand near the others, under ids that tell a player nothing.
        """
        scene = self.scene
        staying = {id: sheet for id, sheet in scene.creatures.items() if id not in self.foes[count:]}
        scene = without_stale_references(structs.replace(scene, creatures=staying))
        for number in range(len(self.foes), count):
            model = self.foes[number % len(self.foes)]
            sheet = structs.replace(scene.creatures[model], name=self.foe_name, at=None, objects={}, numbered=True)
            ids = (f"x{stream_key(attempt, f'{model} {number}') >> 24:010x}" for attempt in range(MAX_CREATURES + 1))
            id = next(id for id in ids if id not in scene.creatures)
            scene = with_creatures(scene, {id: sheet}, near=scene.creatures[model].at)
            if scene.map is not None and scene.creatures[id].at is None:
                raise LabError(_NO_ROOM.fill(count=count))
        return scene


def tunable_in(scene: Scene) -> dict[str, Text]:
    """Returns what can be varied in a scene's game, each with its name."""
    return {COUNT: _NUMBER} | {key: stat.name for key, stat in lab_of(ruleset(scene.rules)).stats.items()}


def kinds_of_foes(scene: Scene, party: str) -> list[tuple[str, ...]]:
    """Returns the foes, with those together who differ only in name and place, the most numerous kind first."""
    kinds: list[tuple[Sheet, list[str]]] = []
    for id, sheet in scene.creatures.items():
        if sheet.side not in (party, NEUTRAL):
            plain = structs.replace(sheet, name=None, numbered=False, notes="", objects={})
            plain = structs.replace(plain, at=None, facing="north", initiative=None, detection={})
            same = next((ids for likeness, ids in kinds if likeness == plain), None)
            if same is None:
                kinds.append((plain, [id]))
            else:
                same.append(id)
    return sorted((tuple(ids) for _, ids in kinds), key=lambda ids: -len(ids))


def knob_of(scene: Scene, party: str, value: str = COUNT, foe: str | None = None) -> Knob:
    """Returns a knob. `foe` is the id or the name of any creature of the kind. Raises `LabError`."""
    if value not in tunable_in(scene):
        raise LabError(with_hint(_NO_SUCH_VALUE.fill(name=quoted(value)), "", tunable_in(scene)))
    kinds = kinds_of_foes(scene, party)
    called = {scene.creatures[id].name or id: kind for kind in reversed(kinds) for id in kind}
    called |= {id: kind for kind in kinds for id in kind}
    if foe is not None and foe not in called:
        raise LabError(with_hint(_NO_SUCH_FOE.fill(name=quoted(foe)), foe, called))
    return Knob(scene, kinds[0] if foe is None else called[foe], value)
