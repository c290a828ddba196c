"""Pathfinder on the screens for preparing and starting."""

from krallen.files.errors import FileError
from krallen.games.pf2e.sheet import Pf2eSheet
from krallen.web.forms.basics import DAMAGE_MISSING
from krallen.web.forms.game import GameForms, hit_points
from krallen.words import Language, Text


class Pf2eForms(GameForms[Pf2eSheet]):
    initiative_skills = {**GameForms.initiative_skills, "stealth": Text("Stealth", "Heimlichkeit")}

    def starting_values(self, language: Language, hero: bool) -> dict[str, object]:
        claws = {"name": Text("Claws", "Krallen").say(language), "bonus": 7, "damage": "1d6+2"}
        return {"hp": 20, "ac": 15, "perception": 5, "stealth": 5, "weapons": {"strike": claws}}

    def summary(self, sheet: Pf2eSheet) -> Text:
        words = Text(
            "{hp} · AC {ac} · Perc. {perception} · Stealth {stealth}",
            "{hp} · RK {ac} · Wahrn. {perception} · Heiml. {stealth}",
        )
        perception, stealth = f"{sheet.perception:+}", f"{sheet.stealth:+}"
        return words.fill(hp=hit_points(sheet), ac=sheet.ac, perception=perception, stealth=stealth)

    def check_sheet(self, sheet: Pf2eSheet) -> None:
        for id, weapon in sheet.weapons.items():
            if weapon.damage is None:
                raise FileError(DAMAGE_MISSING, path=("weapons", id))


FORMS = Pf2eForms("pf2e")
