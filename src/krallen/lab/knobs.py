"""What can be turned in an encounter: the number of one kind of foe, or one of its values."""

from typing import Literal, NamedTuple

from msgspec import structs

from krallen.dice import MAX_POOL, stream_key
from krallen.engine.scene import MAX_CREATURES, NEUTRAL, Scene
from krallen.engine.sheet import Sheet, Weapon
from krallen.engine.spelling import quoted, with_hint
from krallen.files.editing.creatures import with_creatures, without_stale_references
from krallen.games.kuk.stats import UNARMED, KukStats
from krallen.lab.simulation import LabError
from krallen.rules import ruleset
from krallen.words import Text, verbatim

Value = Literal["count", "hp", "attack", "damage", "defence", "armour", "move", "ac"]


class Scale(NamedTuple):
    name: Text
    lowest: int
    highest: int


_COMMON: dict[Value, Scale] = {
    "count": Scale(Text("Number", "Anzahl"), 1, MAX_CREATURES),
    "hp": Scale(Text("HP", "TP"), 1, 1000),
}
SCALES: dict[str, dict[Value, Scale]] = {
    "kuk": _COMMON
    | {
        "attack": Scale(Text("Attack dice", "Angriffswürfel"), 1, MAX_POOL),
        "damage": Scale(Text("Damage dice", "Schadenswürfel"), 0, MAX_POOL),
        "defence": Scale(Text("Defence", "Verteidigung"), 1, 20),
        "armour": Scale(Text("Armour", "Rüstung"), 0, 20),
        "move": Scale(Text("Movement", "Bewegung"), 1, 20),
    },
    "pf2e": _COMMON
    | {"attack": Scale(Text("Attack bonus", "Angriffsbonus"), 0, 60), "ac": Scale(Text("AC", "RK"), 0, 60)},
}

_STEPS = 8
_NO_SUCH_FOE = Text("No foe is called {name}.", "Kein Gegner heißt {name}.")
_NO_SUCH_VALUE = Text("In this game, {name} cannot be varied.", "In diesem Spiel lässt sich {name} nicht verändern.")
_OUT_OF_RANGE = Text("{name} goes from {low} to {high} here.", "{name} geht hier von {low} bis {high}.")
_NO_ROOM = Text("The map has no room for {count} of them.", "Für {count} davon ist auf der Karte kein Platz.")


class Knob(NamedTuple):
    """Make one with `knob_of`. Attack and damage are those of the first weapon in hand."""

    scene: Scene
    foes: tuple[str, ...]
    """Creatures of one kind."""
    value: Value

    @property
    def scale(self) -> Scale:
        scale = SCALES[self.scene.rules][self.value]
        if self.value != "count":
            return scale
        others = [sheet.side for id, sheet in self.scene.creatures.items() if id not in self.foes]
        return Scale(scale.name, 0 if self._sheet.side in others else 1, MAX_CREATURES - len(others))

    @property
    def foe_name(self) -> str:
        return self._sheet.name or self.foes[0]

    @property
    def name(self) -> Text:
        return Text("{foe}: {value}", "{foe}: {value}").fill(foe=self.foe_name, value=self.scale.name)

    def named_at(self, setting: int) -> Text:
        phrase = "{setting} × {foe}" if self.value == "count" else "{foe}, {value} {setting}"
        return verbatim(phrase).fill(foe=self.foe_name, value=self.scale.name, setting=setting)

    @property
    def present(self) -> int:
        sheet, weapon = self._sheet, self._weapon
        if self.value == "count":
            return len(self.foes)
        if self.value not in ("attack", "damage"):
            return int(getattr(sheet, self.value))
        if self.scene.rules == "pf2e":
            return sheet.weapons.get(weapon, Weapon()).bonus
        kit = KukStats(sheet, self.scene.house_rules)
        return kit.pool(kit.weapons[weapon].skill).dice if self.value == "attack" else kit.weapons[weapon].damage

    @property
    def around(self) -> list[int]:
        """A few settings around the present one."""
        now, scale = self.present, self.scale
        step = max(1, round(now / 5)) if self.value in ("count", "hp") else 1
        settings = (now + step * away for away in range(-_STEPS, _STEPS + 1))
        possible = [setting for setting in settings if scale.lowest <= setting <= scale.highest] or [scale.highest]
        return sorted(sorted(possible, key=lambda setting: (abs(setting - now), -setting))[:_STEPS])

    def turned(self, setting: int) -> Scene:
        """The encounter with this setting. Raises `LabError`."""
        scale = self.scale
        if not scale.lowest <= setting <= scale.highest:
            raise LabError(_OUT_OF_RANGE.fill(name=scale.name, low=scale.lowest, high=scale.highest))
        if setting == self.present:
            return self.scene
        if self.value == "count":
            return self._with_count(setting)
        changed = {id: self._with_value(self.scene.creatures[id], setting) for id in self.foes}
        return structs.replace(self.scene, creatures=self.scene.creatures | changed)

    @property
    def _sheet(self) -> Sheet:
        return self.scene.creatures[self.foes[0]]

    @property
    def _weapon(self) -> str:
        return next(iter(ruleset(self.scene.rules).in_hand(self._sheet)), UNARMED)

    def _with_value(self, sheet: Sheet, setting: int) -> Sheet:
        id = self._weapon
        weapon = sheet.weapons.get(id, Weapon())
        if self.value == "hp":
            return structs.replace(sheet, hp=setting, max_hp=None)
        if self.value not in ("attack", "damage"):
            return structs.replace(sheet, **{self.value: setting})
        if self.scene.rules == "pf2e":
            weapon = structs.replace(weapon, bonus=setting, damage=weapon.damage or "1d4")
        elif self.value == "attack":
            skill = KukStats(sheet, self.scene.house_rules).weapons[id].skill
            return structs.replace(sheet, skills=sheet.skills | {skill: setting})
        else:
            from_table = weapon.damage is None and id != UNARMED
            weapon = structs.replace(weapon, damage=setting, like=weapon.like or (id if from_table else None))
        return structs.replace(sheet, weapons=sheet.weapons | {id: weapon})

    def _with_count(self, count: int) -> Scene:
        """The last ones leave first. Newcomers stand near the others, under ids that tell a player nothing."""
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


def kinds_of_foes(scene: Scene, party: str) -> list[tuple[str, ...]]:
    """The foes, with those together who differ only in name and place. The most numerous kind comes first."""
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


def knob_of(scene: Scene, party: str, value: Value = "count", foe: str | None = None) -> Knob:
    """`foe` is the id or the name of any creature of the kind. Raises `LabError`."""
    if value not in SCALES[scene.rules]:
        raise LabError(with_hint(_NO_SUCH_VALUE.fill(name=quoted(value)), "", SCALES[scene.rules]))
    kinds = kinds_of_foes(scene, party)
    called = {scene.creatures[id].name or id: kind for kind in reversed(kinds) for id in kind}
    called |= {id: kind for kind in kinds for id in kind}
    if foe is not None and foe not in called:
        raise LabError(with_hint(_NO_SUCH_FOE.fill(name=quoted(foe)), foe, called))
    return Knob(scene, kinds[0] if foe is None else called[foe], value)
