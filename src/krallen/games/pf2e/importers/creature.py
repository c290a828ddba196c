"""What the creature importers have in common: Pathfinder's arithmetic, and the way from its numbers to a sheet."""

from dataclasses import dataclass, field
from typing import NamedTuple, get_args

import msgspec

from krallen.dice import BadDice, parse_formula
from krallen.engine.sheet import Pace
from krallen.files.errors import FileError
from krallen.files.importers.creatures import ImportedCreature
from krallen.files.importers.loose import Notes, slug
from krallen.games.pf2e.importers.senses import BLIND, Sense, distinct, for_sheet
from krallen.games.pf2e.sheet import Pf2eSheet
from krallen.words import Text

ATTRIBUTES = ("str", "dex", "con", "int", "wis", "cha")
SQUARES = {"tiny": 1, "small": 1, "medium": 1, "large": 2, "huge": 3, "gargantuan": 4}
RANKS = ("untrained", "trained", "expert", "master", "legendary")
MAX_WEAPONS = 40


class Pf2eImport(ImportedCreature, frozen=True, kw_only=True):
    """A Pathfinder creature. `size` and `senses` are the file's own, which say more than the sheet can."""

    rules: str = "pf2e"
    sheet: Pf2eSheet
    size: str
    senses: tuple[str, ...]

    def facts(self) -> dict[str, object]:
        sheet = self.sheet
        return {
            "level": sheet.level,
            "size": self.size,
            "speed": sheet.speed,
            "perception": sheet.perception,
            "stealth": sheet.stealth,
            "senses": self.senses,
            "hp": sheet.hp,
            "ac": sheet.ac,
        }

    def summary(self) -> Text:
        return Text(
            "Level {level}, {hp} HP, AC {ac}, Speed {speed} feet, Perception {perception:+}, Stealth {stealth:+}.",
            "Stufe {level}, {hp} TP, RK {ac}, Bewegung {speed} Fuß, Wahrnehmung {perception:+}, "
            "Heimlichkeit {stealth:+}.",
        ).fill(**self.facts())


class Strike(NamedTuple):
    """An attack. Distances are in feet. `max_range` counts only without a range increment."""

    name: str
    bonus: int
    damage: str
    range: int = 0
    reach: int = 5
    max_range: int = 0

    @property
    def feet(self) -> int:
        """Its range increment or else its maximum range; 0 in melee."""
        return self.range or self.max_range


class Armour(NamedTuple):
    """What armour costs its wearer. `strength` is the modifier that makes it bearable."""

    check_penalty: int = 0
    strength: int = 0
    noisy: bool = False
    speed_penalty: int = 0

    def on_stealth(self, strength: int) -> int:
        return self.check_penalty if self.noisy or strength < self.strength else 0

    def on_speed(self, strength: int) -> int:
        return self.speed_penalty if strength < self.strength else min(0, self.speed_penalty + 5)


@dataclass(kw_only=True)
class StatBlock:
    """A creature's numbers. None stands for one that the file lacks."""

    name: str
    player: bool
    level: int
    size: str | None
    hp: int | None
    ac: int | None
    speed: int | None
    perception: int | None
    stealth: int | None
    senses: list[Sense]
    strikes: list[Strike]
    speeds: dict[str, int] = field(default_factory=dict)
    conditions: list[str] = field(default_factory=list)


def proficiency(rank: int, level: int) -> int:
    return level + 2 * rank if rank > 0 else 0


def modifier(score: int) -> int:
    return (score - 10) // 2


def finish(block: StatBlock, notes: Notes) -> Pf2eImport:
    """Makes the sheet, checked as one from an encounter file is."""

    def given(value: int | None, default: int, what: Text) -> int:
        if value is None:
            _note_missing(what, default, notes)
        return default if value is None else value

    if block.size is None:
        _note_missing(Text("Size", "Größe"), Text("medium", "mittelgroß"), notes)
    size = block.size or "medium"
    senses = distinct(block.senses)
    fields = {
        "name": block.name,
        "side": "party" if block.player else "foes",
        "player": block.player,
        "level": block.level,
        "size": SQUARES[size],
        "hp": given(block.hp, 1, Text("Hit Points", "Trefferpunkte")),
        "ac": given(block.ac, 10, Text("Armour Class", "Rüstungsklasse")),
        "speed": given(block.speed, 25, Text("Speed", "Bewegungsrate")),
        "speeds": _speeds(block.speeds, notes),
        "perception": given(block.perception, 0, Text("Perception", "Wahrnehmung")),
        "stealth": given(block.stealth, 0, Text("Stealth", "Heimlichkeit")),
        "senses": for_sheet(senses, notes),
        "conditions": dict.fromkeys(block.conditions + ["blinded" for one in senses if one.kind == BLIND]),
        "weapons": _weapons(block.strikes, notes),
    }
    try:
        sheet = msgspec.convert(fields, Pf2eSheet)
    except msgspec.ValidationError as error:
        reason = Text(
            "The creature has an impossible value: {error}", "Die Kreatur hat einen unmöglichen Wert: {error}"
        )
        raise FileError(reason.fill(error=str(error).replace("$.", ""))) from None
    notes.add(
        "Spells, special actions, resistances, weapon traits and situational bonuses are not imported.",
        "Zauber, besondere Aktionen, Resistenzen, Waffenmerkmale und situative Boni werden nicht übernommen.",
    )
    return Pf2eImport(name=block.name, sheet=sheet, size=size, senses=tuple(map(str, senses)), notes=notes.all())


def note_lacking(weapon: str, words: str, notes: Notes) -> None:
    notes.add("“{name}” lacks its “{words}”.", "Bei „{name}“ fehlt „{words}“.", name=weapon, words=words)


def _note_missing(what: Text, default: object, notes: Notes) -> None:
    notes.add(
        "{what}: not found in the file, and set to {default}.",
        "{what}: in der Datei nicht gefunden und auf {default} gesetzt.",
        what=what,
        default=default,
    )


def _speeds(speeds: dict[str, int], notes: Notes) -> dict[str, int]:
    for pace in speeds:
        if pace not in get_args(Pace):
            notes.add("The Speed “{pace}” was left out.", "Die Bewegungsart „{pace}“ wurde weggelassen.", pace=pace)
    return {pace: feet for pace, feet in speeds.items() if pace in get_args(Pace) and feet > 0}


def _weapons(strikes: list[Strike], notes: Notes) -> dict[str, object]:
    usable = _usable(strikes, notes)
    in_melee = {strike.name for strike in usable if not strike.feet}

    def thrown(strike: Strike) -> bool:
        return strike.feet > 0 and strike.name in in_melee

    def preference(strike: Strike) -> tuple[object, ...]:
        """A click on a foe takes the first weapon that reaches, so melee comes first, and the best of each kind."""
        return strike.feet > 0, thrown(strike), -strike.bonus, -parse_formula(strike.damage).mean

    weapons: dict[str, object] = {}
    for strike in sorted(usable, key=preference):
        key = (slug(strike.name.lstrip("+0123456789")).replace("-", "_")[:60] or "weapon") + "_ranged" * thrown(strike)
        while key in weapons:
            key += "_2"
        weapons[key] = {
            "name": (f"{strike.name[:180]} ({strike.feet} ft)" if thrown(strike) else strike.name) or None,
            "bonus": strike.bonus,
            "damage": strike.damage,
            "range": strike.range or None,
            "max_range": None if strike.range else strike.max_range or None,
            "reach": 1 if strike.feet else min(max(1, strike.reach // 5), 20),
        }
    return weapons


def _usable(strikes: list[Strike], notes: Notes) -> list[Strike]:
    usable: list[Strike] = []
    for strike in dict.fromkeys(strikes):
        if len(usable) == MAX_WEAPONS:
            notes.add("Only {count} weapons were taken.", "Nur {count} Waffen wurden übernommen.", count=MAX_WEAPONS)
            break
        try:
            usable.append(strike._replace(damage=str(parse_formula(strike.damage))))
        except BadDice:
            notes.add(
                "“{name}” was left out, since it has no damage that can be rolled here.",
                "„{name}“ wurde weggelassen, weil sich der Schaden hier nicht würfeln lässt.",
                name=strike.name,
            )
    return usable
