"""K&K on the screens for preparing and starting."""

from collections.abc import Callable, Mapping
from typing import get_args

from krallen.engine.scene import Scene
from krallen.files.errors import FileError
from krallen.games.kuk.armoury import look_up
from krallen.games.kuk.conditions.restraints import Bound
from krallen.games.kuk.scene import KukHouseRules, KukScene, OpenQuestion
from krallen.games.kuk.screens.house_rules import QUESTIONS
from krallen.games.kuk.screens.lesson.coach import add_coach
from krallen.games.kuk.screens.lesson.progress import begin_lesson
from krallen.games.kuk.screens.lesson.scene import TEASER, TITLE
from krallen.games.kuk.screens.quick_fight.dialog import QuickFightDialog, reopen_quick_fight
from krallen.games.kuk.screens.quick_form import quick_form, suits_quick_form
from krallen.games.kuk.screens.sheet_sections.weapons import stored_weapons
from krallen.games.kuk.sheet import KukSheet
from krallen.games.kuk.skills import ATTRIBUTES, SKILLS
from krallen.games.kuk.stats import UNARMED, KukStats
from krallen.web.forms.abilities.short_forms import potions
from krallen.web.forms.basics import DAMAGE_MISSING
from krallen.web.forms.fields import DIFFICULTY, Fields, number
from krallen.web.forms.game import GameForms, Lesson, QuickFight, hit_points
from krallen.web.forms.sheet_editor import SheetEditor
from krallen.words import Language, Text

_MOST_KARMA = 100


class KukForms(GameForms[KukSheet]):
    emoji = "🌿"
    lesson = Lesson(TITLE, TEASER, begin_lesson)
    quick_fight = QuickFight(QuickFightDialog, reopen_quick_fight)
    add_coach = staticmethod(add_coach)

    house_rules = QUESTIONS
    asked_once = get_args(OpenQuestion)
    why_asked_once = Text(
        "Krallen knows only the chapter on combat, and had to guess three things. You have the whole game: "
        "tell us once, and every new game will be played your way.",
        "Krallen kennt nur das Kampfkapitel und musste drei Dinge raten. Du kennst das ganze Spiel: "
        "Sag es uns einmal, dann gilt es in jedem neuen Spiel.",
    )

    initiative_skills = SKILLS
    has_own_skills = True

    def starting_values(self, language: Language, hero: bool) -> dict[str, object]:
        if not hero:
            claws = {"name": Text("Claws", "Krallen").say(language), "damage": 5, "natural": True}
            return {"hp": 6, "defence": 2, "skills": {"melee": 6}, "weapons": {"weapon": claws}}
        return {
            "hp": 8,
            "defence": 3,
            "armour": 1,
            "attributes": dict.fromkeys(ATTRIBUTES, 2),
            "skills": {
                "melee": {"attribute": "strength", "dice": 3},
                "athletics": {"attribute": "strength", "dice": 2},
                "perception": {"attribute": "attention", "dice": 2},
            },
            "weapons": {"short_sword": {}},
        }

    def summary(self, sheet: KukSheet) -> Text:
        stats = KukStats(sheet, KukHouseRules())
        weapon = next(iter(stats.weapons.values()))
        words = Text("{hp} · attack {dice} · damage {damage}", "{hp} · Angriff {dice} · Schaden {damage}")
        return words.fill(hp=hit_points(sheet), dice=stats.pool(weapon.skill).dice, damage=weapon.damage)

    def injuries(self, sheet: KukSheet) -> list[Text]:
        counts = {
            Text("wounds: {count}", "Verletzungen: {count}"): sheet.wounds,
            Text("scars: {count}", "Narben: {count}"): len(sheet.scars),
        }
        return [words.fill(count=count) for words, count in counts.items() if count]

    def wounds(self, sheet: KukSheet) -> int:
        return sheet.wounds

    def quick_form(self, editor: SheetEditor) -> Callable[[SheetEditor], object] | None:
        return quick_form if suits_quick_form(editor) else None

    def check_sheet(self, sheet: KukSheet) -> None:
        for id, weapon in sheet.weapons.items():
            if weapon.damage is None and id != UNARMED and not look_up(weapon.like or id):
                raise FileError(DAMAGE_MISSING, path=("weapons", id))

    def container_fields(self, contents: SheetEditor) -> None:
        potions(contents)
        stored_weapons(contents)

    def escape_skills(self, condition: str) -> Mapping[str, Text]:
        return SKILLS if condition == Bound.id else {}

    def initiative_fields(self, check: Fields, scene: Fields, side: str | None) -> None:
        def set_karma(dice: float | None) -> None:
            scene["karma"] = {key: it for key, it in (scene["karma"] | {side: dice}).items() if it}

        check.choice("attribute", Text("Attribute", "Attribut"), {None: Text("the usual", "das übliche"), **ATTRIBUTES})
        check.number("difficulty", DIFFICULTY)
        if side is not None:
            number(
                check.page, Text("Karma dice", "Karmawürfel"), scene["karma"].get(side, 0), set_karma, 0, _MOST_KARMA
            )

    def own_house_rules(self, scene: Scene) -> tuple[str, ...]:
        return scene.own_house_rules if isinstance(scene, KukScene) else ()


FORMS = KukForms("kuk")
