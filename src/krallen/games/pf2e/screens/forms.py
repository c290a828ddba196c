"""Pathfinder on the screens for preparing and starting."""

from krallen.files.errors import FileError
from krallen.games.pf2e.screens.sheet_sections.strikes import weapon_entries
from krallen.games.pf2e.sheet import Pf2eSheet
from krallen.web.forms.abilities.short_forms import potions
from krallen.web.forms.basics import DAMAGE_MISSING, NEW_WEAPON, WEAPONS
from krallen.web.forms.fields import titled
from krallen.web.forms.game import GameForms, HouseRuleQuestion, hit_points
from krallen.web.forms.sheet_editor import SheetEditor
from krallen.words import Language, Text

_DYING = HouseRuleQuestion(
    Text("What becomes of a hero at 0 HP?", "Was wird aus einem Helden mit 0 TP?"),
    {
        True: Text("They are dying, and roll to recover.", "Er liegt im Sterben und würfelt auf Genesung."),
        False: Text("They are defeated, and I rule on the rest.", "Er ist besiegt, alles Weitere entscheide ich."),
    },
)


class Pf2eForms(GameForms[Pf2eSheet]):
    house_rules = {**GameForms.house_rules, "dying": _DYING}
    initiative_skills = {**GameForms.initiative_skills, "stealth": Text("Stealth", "Heimlichkeit")}

    def starting_values(self, language: Language, hero: bool) -> dict[str, object]:
        claws = {"name": Text("Claws", "Krallen").say(language), "bonus": 7, "damage": "1d6+2", "natural": True}
        return {"hp": 20, "ac": 15, "perception": 5, "stealth": 5, "weapons": {"strike": claws}}

    def summary(self, sheet: Pf2eSheet) -> Text:
        words = Text(
            "{hp} · AC {ac} · Perc. {perception} · Stealth {stealth}",
            "{hp} · RK {ac} · Wahrn. {perception} · Heiml. {stealth}",
        )
        perception, stealth = f"{sheet.perception:+}", f"{sheet.stealth:+}"
        return words.fill(hp=hit_points(sheet), ac=sheet.ac, perception=perception, stealth=stealth)

    def container_fields(self, contents: SheetEditor) -> None:
        potions(contents)
        with titled(contents.page, WEAPONS):
            weapon_entries(contents, Text("Weapon", "Waffe"), "weapon", NEW_WEAPON)

    def check_sheet(self, sheet: Pf2eSheet) -> None:
        for id, weapon in sheet.weapons.items():
            if weapon.damage is None:
                raise FileError(DAMAGE_MISSING, path=("weapons", id))


FORMS = Pf2eForms("pf2e")
