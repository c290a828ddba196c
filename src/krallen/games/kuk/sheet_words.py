"""A K&K sheet in words."""

from collections.abc import Iterator

from krallen.engine.scene import Scene
from krallen.games.kuk.manoeuvres import MANOEUVRES
from krallen.games.kuk.ruleset import RULES
from krallen.games.kuk.sheet import KukSheet, Skill
from krallen.games.kuk.skills import ATTRIBUTES
from krallen.games.kuk.state import DYING
from krallen.games.kuk.stats import UNTRAINED_DICE, KukStats, WeaponStats, skill_name
from krallen.rules.abilities.sentences import Describer
from krallen.rules.abilities.wording import signed
from krallen.views.sheets import SKILLS, WEAPONS, Fact, Section, SheetWords, in_a_row
from krallen.words import Text

_DICE = Text("{n} dice", "{n} Würfel")
_WEAPON_NUMBERS = {
    "damage": Text("damage {n}", "Schaden {n}"),
    "range": Text("range {n}", "Reichweite {n}"),
    "shield": Text("shield {n}", "Schild {n}"),
    "piercing": Text("piercing {n}", "Panzerbrechend {n}"),
    "reload": Text("reload {n}", "Nachladen {n}"),
}


class KukSheetWords(SheetWords[KukSheet]):
    def values(self, sheet: KukSheet, scene: Scene) -> Iterator[Fact]:
        if sheet.has_wound_track:
            yield Fact(Text("Wound boxes", "Verletzungen"), sheet.wounds, boxes=(sheet.wounds, DYING))
        defence = RULES.stats(sheet, scene).defence_holding(sheet.in_hand)
        shielded = Text("{n} with shield", "{n} mit Schild").fill(n=defence) if defence > sheet.defence else ""
        yield Fact(Text("Defence", "Verteidigung"), sheet.defence, shielded)
        yield Fact(Text("Armour", "Rüstung"), sheet.armour)
        yield Fact(
            Text("Movement", "Bewegung"), in_a_row((str(sheet.move), sheet.flying and Text("flying", "fliegend")))
        )

    def own_sections(self, sheet: KukSheet, scene: Scene) -> Iterator[Section]:
        stats, rated = RULES.stats(sheet, scene), {str(id): value for id, value in sheet.attributes.items()}
        if rated:
            yield Text("Attributes", "Attribute"), (Fact(name, rated.get(id, 0)) for id, name in ATTRIBUTES.items())
        yield Text("Skill groups", "Fertigkeitsgruppen"), (Fact(name, n) for name, n in sheet.skill_groups.items())
        others = Fact(Text("Any other", "Alle anderen"), total=_DICE.fill(n=UNTRAINED_DICE))
        yield SKILLS, (*(_skill(stats, id) for id in sheet.skills), others)
        yield WEAPONS, (_weapon(stats, weapon, scene) for weapon in stats.weapons.values())
        manoeuvres = (stats.manoeuvres[id] for id in sheet.manoeuvres if id in stats.manoeuvres)
        yield Text("Spells", "Zauber"), (Fact(one.name, one.explains) for one in stats.spells.values())
        yield Text("Own manoeuvres", "Eigene Manöver"), (Fact(one.name, one.explains) for one in manoeuvres)

    def traits(self, sheet: KukSheet) -> Iterator[Fact]:
        yield from (Fact(Text("Scar", "Narbe"), scar or "…") for scar in sheet.scars)
        if sheet.weak_to:
            yield Fact(Text("Weak to", "Schwäche"), in_a_row(ATTRIBUTES[id] for id in sheet.weak_to))

    def aid_sections(self) -> Iterator[Section]:
        facts = (Fact(one.name, one.explains, signed(one.difficulty)) for one in MANOEUVRES.values())
        yield Text("Manoeuvres, and their difficulty", "Manöver und ihre Schwierigkeit"), facts


def _skill(stats: KukStats, id: str) -> Fact:
    skill = stats.sheet.skills[id]
    if not isinstance(skill, Skill):
        return Fact(skill_name(id), _DICE.fill(n=skill))
    parts = in_a_row((ATTRIBUTES[skill.attribute], skill.group, str(skill.dice), skill.specialisation), " + ")
    return Fact(skill_name(id), parts, _DICE.fill(n=stats.pool(id).dice))


def _weapon(stats: KukStats, weapon: WeaponStats, scene: Scene) -> Fact:
    numbers = (words.fill(n=n) for key, words in _WEAPON_NUMBERS.items() if (n := getattr(weapon, key)))
    reach = weapon.reach > 1 and Text("reach {n}", "Länge {n}").fill(n=weapon.reach)
    hands = weapon.hands > 1 and Text("two-handed", "Zweihändig")
    gives = map(Describer(RULES, scene).condition_name, weapon.gives)
    words = in_a_row((skill_name(weapon.skill), *numbers, reach, hands, *weapon.reminders, *gives))
    return Fact(weapon.name, words, _DICE.fill(n=stats.pool(weapon.skill).dice))


SHEET_WORDS = KukSheetWords()
