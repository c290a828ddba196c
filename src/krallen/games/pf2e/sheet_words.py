"""A Pathfinder sheet in words."""

from collections.abc import Iterator

from krallen.engine.scene import Scene
from krallen.games.pf2e.checks import SAVE_NAMES, SKILL_NAMES
from krallen.games.pf2e.ruleset import RULES
from krallen.games.pf2e.sheet import Pf2eSheet, Pf2eWeapon
from krallen.games.pf2e.unapplied import card_rows
from krallen.games.pf2e.wording import (
    PACES,
    REACTIONS,
    SHIELD,
    by_type,
    dice_in_words,
    immunity_name,
    strike_in_words,
)
from krallen.rules.abilities.wording import signed
from krallen.views.sheets import SKILLS, Fact, Section, SheetWords, in_a_row
from krallen.words import Text

_FEET = Text("{n} feet", "{n} Fuß")


class Pf2eSheetWords(SheetWords[Pf2eSheet]):
    def values(self, sheet: Pf2eSheet, scene: Scene) -> Iterator[Fact]:
        if sheet.temp_hp:
            yield Fact(Text("Temporary HP", "Temporäre TP"), sheet.temp_hp)
        yield Fact(Text("Armour class", "Rüstungsklasse"), sheet.ac)
        yield Fact(SKILL_NAMES["perception"], signed(sheet.perception))
        yield Fact(Text("Speed", "Bewegung"), _FEET.fill(n=sheet.speed))
        yield from (Fact(PACES[pace], _FEET.fill(n=feet)) for pace, feet in sheet.speeds.items())

    def own_sections(self, sheet: Pf2eSheet, scene: Scene) -> Iterator[Section]:
        saves, skills = {str(id): it for id, it in sheet.saves.items()}, {"stealth": sheet.stealth} | sheet.skills
        yield Text("Saves", "Rettungswürfe"), (Fact(name, signed(saves.get(id, 0))) for id, name in SAVE_NAMES.items())
        yield SKILLS, (Fact(SKILL_NAMES.get(id, id), signed(bonus)) for id, bonus in skills.items())
        yield Text("Strikes", "Angriffe"), (Fact(it.name or id, _strike(it)) for id, it in sheet.weapons.items())

    def traits(self, sheet: Pf2eSheet) -> Iterator[Fact]:
        if shield := sheet.shield:
            hp = shield.hp and Text("{hp} HP", "{hp} TP").fill(hp=shield.hp)
            yield Fact(
                Text("Shield", "Schild"),
                in_a_row((SHIELD.fill(bonus=signed(shield.bonus), hardness=shield.hardness), hp)),
            )
        lists = {
            Text("Sneak attack", "Hinterhältiger Angriff"): dice_in_words(sheet.sneak_attack or ""),
            Text("Reactions", "Reaktionen"): in_a_row(REACTIONS[id] for id in sheet.reactions),
            Text("Immunities", "Immunitäten"): in_a_row(map(immunity_name, sheet.immunities)),
            Text("Weaknesses", "Schwächen"): in_a_row(by_type(sheet.weaknesses)),
            Text("Resistances", "Resistenzen"): in_a_row(by_type(sheet.resistances)),
        }
        yield from (Fact(label, words) for label, words in lists.items() if words.en)
        yield from (Fact(label, names) for label, names in card_rows(sheet))

    def aid_sections(self) -> Iterator[Section]:
        blank, scene = Pf2eSheet(side="party", hp=1), RULES.own_type(Scene)(format=1, rules=RULES.id)
        everyones = RULES.abilities.of(blank, scene, RULES).by_id.values()
        yield Text("With a skill", "Mit einer Fertigkeit"), (Fact(one.name, one.explains) for one in everyones)


def _strike(weapon: Pf2eWeapon) -> Text:
    reach = weapon.reach > 1 and Text("reach {n} squares", "Länge {n} Felder").fill(n=weapon.reach)
    return in_a_row((strike_in_words(weapon), reach, *weapon.properties))


SHEET_WORDS = Pf2eSheetWords()
