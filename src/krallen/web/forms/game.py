"""What the screens for preparing and starting ask of a game, in its module `screens.forms`."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, Generic, NamedTuple

from msgspec import convert
from typing_extensions import TypeVar

from krallen.engine.scene import Scene
from krallen.engine.sheet import Sheet
from krallen.files.editing.creatures import FOES, HEROES
from krallen.files.library import Party
from krallen.rules import ruleset, ruleset_ids
from krallen.rules.registry import game_object
from krallen.web.access import GmSession
from krallen.web.discovery import R, discover
from krallen.web.forms.fields import Fields
from krallen.web.forms.sheet_editor import SheetEditor
from krallen.web.host import Host
from krallen.web.shell import Page
from krallen.words import Language, Text

S = TypeVar("S", bound=Sheet, default=Any)

QUICK_FIGHT = Text("Quick fight", "Schneller Kampf")


class HouseRuleQuestion(NamedTuple):
    """One key of `house_rules`. Without `answers` it counts rounds; with a `ruling`, its default is our assumption."""

    question: Text
    answers: Mapping[str | bool, Text]
    ruling: str = ""


STEALTH = HouseRuleQuestion(
    Text("Who keeps track of hiding and sneaking?", "Wer behält beim Verstecken und Schleichen den Überblick?"),
    {
        True: Text(
            "Krallen, for every pair of eyes, with secret rolls.",
            "Krallen, für jedes Augenpaar und mit verdeckten Würfen.",
        ),
        False: Text(
            "I do. Everyone sees everyone, unless I hide someone.",
            "Ich. Alle sehen alle, solange ich niemanden verstecke.",
        ),
    },
)


class Lesson(NamedTuple):
    """A guided first game. `begin` puts it on the table."""

    title: Text
    teaser: Text
    begin: Callable[[Host, Language], object]


class QuickFight(NamedTuple):
    """A dialog that starts a game from a few numbers. `reopen` opens it again if a reload interrupted it."""

    open: Callable[[Page, Host, Party | None], object]
    reopen: Callable[[Page, Host], object]


class GameForms(Generic[S]):
    """The defaults, which serve any game. A game's `screens/forms.py` may hold an instance of a subclass as `FORMS`.

    Beside that file, the folders `sheet_sections`, `settings_sections` and `map_tools` add to the shared ones.
    """

    emoji = "🎲"
    lesson: Lesson | None = None
    quick_fight: QuickFight | None = None

    house_rules: Mapping[str, HouseRuleQuestion] = {"stealth": STEALTH}
    """By key. A switch or choice that is missing here is asked for by its key."""
    asked_once: tuple[str, ...] = ()
    """The house rules that the GM is asked for before the first game. The answers then hold in every new game."""
    why_asked_once: Text | str = ""

    initiative_skills: Mapping[str, Text] = {"perception": Text("Perception", "Wahrnehmung")}
    has_own_skills = False
    """Whether any word may be typed as a skill."""

    def __init__(self, id: str) -> None:
        self.rules = ruleset(id)

    def blank_sheet(self, language: Language, *, hero: bool = False) -> Sheet:
        """Returns a nameless creature to start from."""
        data = {"side": HEROES if hero else FOES, "player": hero, "hp": 10} | self.starting_values(language, hero)
        return convert(data, self.rules.own_type(Sheet))

    def starting_values(self, language: Language, hero: bool) -> dict[str, object]:
        """Returns middling values for a new sheet, as in a file. A key without a default must be among them."""
        return {}

    def summary(self, sheet: S) -> Text:
        """Returns the few numbers that tell how tough a creature is."""
        return hit_points(sheet)

    def injuries(self, sheet: S) -> list[Text]:
        """Returns the lasting harm that a hero carries from game to game, besides lost hit points."""
        return []

    def wounds(self, sheet: S) -> int:
        """Returns the number of wounds to mark on a token."""
        return 0

    def quick_form(self, editor: SheetEditor) -> Callable[[SheetEditor], object] | None:
        """Returns what builds a short form for this sheet, or None to show the whole sheet."""
        return None

    def check_sheet(self, sheet: S) -> None:
        """Raises `FileError` for a slip that the form should word differently than a file's error does."""

    def container_fields(self, contents: SheetEditor) -> None:
        """Builds the inputs for a container's potions and weapons."""

    def escape_skills(self, condition: str) -> Mapping[str, Text]:
        """Returns the skills with which one may break free of a condition, if one can."""
        return {}

    def initiative_fields(self, check: Fields, scene: Fields, side: str | None) -> None:
        """Builds further inputs for the initiative of a side, or of one creature if `side` is None."""

    def own_house_rules(self, scene: Scene) -> tuple[str, ...]:
        """Returns those of `asked_once` that hold in a scene even at their default."""
        return ()

    def add_coach(self, page: Page, session: GmSession) -> None:
        """Builds the lesson's card on the GM's screen, if the game on the table is the lesson."""


@cache
def forms_of(id: str) -> GameForms:
    """Returns the forms of a ruleset, or the defaults if it has none."""
    return game_object(ruleset(id), "screens.forms", GameForms(id))


def all_forms() -> list[GameForms]:
    return [forms_of(id) for id in ruleset_ids()]


def ruleset_names() -> dict[str, Text]:
    return {id: ruleset(id).name for id in ruleset_ids()}


def shared_and_own(kind: type[R], shared: str, rules: str) -> list[R]:
    """Returns the instances of `kind` in the package `shared`, then those in its namesake in a game's `screens`."""
    own = f"{ruleset(rules).package}.screens.{shared.rpartition('.')[2]}"
    return discover(kind, shared) + discover(kind, own)


def hit_points(sheet: Sheet) -> Text:
    hp = str(sheet.hp) if sheet.hp == sheet.full_hp else f"{sheet.hp}/{sheet.full_hp}"
    return Text("{hp} HP", "{hp} TP").fill(hp=hp)
