"""What the screens for playing need to know of a ruleset. Every default works, so a game may leave all of it out."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol

from typing_extensions import TypeVar

from krallen.engine.action import Group
from krallen.engine.command import Command
from krallen.engine.creature import Creature
from krallen.engine.ruleset import Ruleset
from krallen.rules.abilities.aiming import UseAbility
from krallen.rules.abilities.wording import joined
from krallen.rules.actions.abilities import Disarm
from krallen.rules.actions.basic import Speak
from krallen.rules.actions.doors import UseDoor
from krallen.rules.actions.drinking import Drink
from krallen.rules.actions.hiding import Hide, Sneak
from krallen.rules.actions.moving import Move, Step
from krallen.rules.actions.seeking import PointOut
from krallen.rules.actions.smuggling import Conceal, Retrieve, Search
from krallen.rules.actions.tasks import Work
from krallen.rules.actions.unlocking import Unlock
from krallen.rules.checks import AnyCheck
from krallen.rules.paths import Walk
from krallen.views.planner import Planner
from krallen.web.discovery import module_if_any
from krallen.web.play import ability_aim
from krallen.web.play.action_options import ActionOptions
from krallen.words import Text

if TYPE_CHECKING:
    from nicegui import ui

    from krallen.views import Asked, CreatureView
    from krallen.views.offers import Offer
    from krallen.web.play.options_panel import OptionsPanel
    from krallen.web.session import PageSession
    from krallen.web.shell import Page

C = TypeVar("C", bound=Creature, default=Any)
P = TypeVar("P", bound=Planner, default=Any)

Kind = type[Command] | Group
"""Some offers: those of a command or of a group. "attack" means the plain attacks, and `Walk` the usual way to walk."""
Row = tuple[Text | str, Text | str]
"""A name and its value."""


class Shortlist(NamedTuple):
    """The offers that get a button of their own, the likeliest first. All others are in the list of all actions."""

    fighting: tuple[Kind, ...]
    exploring: tuple[Kind, ...]


class Stance(NamedTuple):
    """Something that is marked like a condition, and explained in words or by the action that brings it."""

    sign: str
    label: Text
    explains: type[Command] | Text
    value: int | None = None


class Counter(NamedTuple):
    """A measure of harm besides hit points. `key` is the key of the sheet that sets it."""

    key: str
    label: Text
    value: int
    high: int


class Pool(NamedTuple):
    """Dice that a side shares."""

    name: Text
    dice_name: Text


class CheckButton(NamedTuple):
    """A check that a player can begin with one tap, under a heading such as “Skills”."""

    heading: Text
    name: Text
    value: str
    command: AnyCheck


class CheckFields(NamedTuple):
    """The labels of the GM's dialog for a free check, and the difficulty that it opens with."""

    no_skill: Text
    pool: Text
    difficulty: Text
    usual_difficulty: int


class DecisionLabels(NamedTuple):
    """What the standing answer to a `Decision` is called in the GM's settings and on a phone."""

    for_gm: Text
    for_player: Text


class DecisionForm(Protocol):
    """The details with which a `Decision` can be answered yes."""

    label: Text

    def odds(self) -> str | None:
        """Returns the odds of a plain yes, in brief."""

    def unfold(self, box: ui.element) -> None:
        """Draws its fields into the box."""

    def answer(self) -> object:
        """Returns the yes, with whatever the fields say."""


class PlayScreens(Generic[C, P]):
    """A game subclasses this as `SCREENS` in its `screens.play`. `C` and `P` are its `Creature` and `Planner`."""

    # Buttons

    gm_bar = Shortlist(
        ("attack", "magic", "ability", Walk, Step, "guard", UseDoor, Hide), (Move, Hide, Sneak, UseDoor, AnyCheck)
    )
    phone_dock = Shortlist(("attack", "magic", Walk, "guard"), (UseDoor, AnyCheck, Speak))
    icons: Mapping[type[Command], str] = {
        Step: "turn_slight_right",
        Sneak: "pets",
        UseDoor: "door_front",
        Search: "person_search",
        PointOut: "campaign",
        Conceal: "inventory_2",
        Retrieve: "back_hand",
        AnyCheck: "casino",
        Speak: "chat_bubble",
        Disarm: "construction",
        Unlock: "key",
        Drink: "science",
        Work: "handyman",
    }
    """Names of Material icons. Any other action has the icon of its group."""
    reactions: Mapping[type[Command], Text] = {}
    """The actions out of turn that get a button: on the GM's creature panel, and on a phone that is offered them."""

    def has_reaction(self, creature: C, kind: type[Command]) -> bool:
        """Returns whether one of the `reactions` is worth a button for this creature."""
        return True

    def is_attack(self, offer: Offer) -> bool:
        """Returns whether a plain click on an enemy may use this offer."""
        return offer.group == "attack" and offer.choice.aim == "target"

    def is_unlikely(self, planner: P, offer: Offer, on_phone: bool) -> bool:
        """Returns whether to leave one of a creature's offers off a shortlist that names it."""
        return False

    def harms(self, planner: P, offer: Offer) -> bool | None:
        """Returns True to suggest only enemies as its targets, False for only allies, and None for anyone."""
        if isinstance(command := offer.choice.command, UseAbility):
            return ability_aim.harms(planner.me.abilities.by_id[command.ability].written)
        return True if offer.group == "attack" else None

    # Options

    options_type: type[ActionOptions] = ActionOptions
    pools: Mapping[str, Pool] = {}
    """By the field of a command that takes dice from them."""

    def lendable(self, planner: P) -> Mapping[str, int]:
        """Returns how many dice of each of the `pools` the creature may add to a roll."""
        return {}

    def attack_fields(self, panel: OptionsPanel, offer: Offer) -> None:
        """Draws the game's own options of an attack."""

    def other_fields(self, panel: OptionsPanel, offer: Offer | None) -> None:
        """Draws its options for any action. `offer` is the chosen one, or else the first attack."""

    # Checks

    skills: Mapping[str, Text] = {}
    attributes: Mapping[str, Text] = {}
    """Those that a check may name as its `attribute`."""
    check_fields = CheckFields(
        Text("none, just dice", "keine, nur Würfel"), Text("Dice", "Würfel"), Text("Difficulty", "Schwierigkeit"), 1
    )
    edges: Mapping[str, Text] = {}
    """Those that the GM may give a check as its `edge`."""
    initiative_has_difficulty = False
    ready_label: Text | None = None
    """What `ready` means when a fight starts, if it means anything."""

    def skills_of(self, creature: C) -> tuple[str, ...]:
        """Returns the ids of the skills on its sheet, which may be others than `skills`."""
        return ()

    def check_buttons(self, creature: C) -> list[CheckButton]:
        """Returns the checks that its player can begin."""
        return []

    # Questions

    decisions: Mapping[str, DecisionLabels] = {}
    """Those of the ruleset that can have a standing answer."""
    bad_news_label = Text(
        "Bad news for a hero reaches me first, to confirm or soften it",
        "Schlechte Nachrichten für Helden sehe ich zuerst und kann sie bestätigen oder mildern",
    )
    house_rules_hint: Text | None = None

    def is_asked(self, creature: C, decision: str) -> bool:
        """Returns whether this creature can ever face the decision."""
        return True

    def decision_form(self, page: Page, session: PageSession, asked: Asked) -> DecisionForm | None:
        """Returns the form for a question that can be answered with more than yes or no."""
        return None

    # Creatures

    damage_types: Mapping[str, Text] = {}
    """The usual ones, if damage has types."""
    damaging_conditions: tuple[str, ...] = ()
    """Those that are given with a formula and a type of damage."""
    escapable_conditions: tuple[str, ...] = ()
    """Those that are given with a difficulty to escape them, which no skill goes with."""

    def damage_in_words(self, damage: Mapping[str, str]) -> Text:
        """Returns formulas by type, as “1d6 fire, 2 bleed”."""
        return joined(
            Text("{dice} {type}" if type else "{dice}", "{dice} {type}" if type else "{dice}").fill(
                dice=Text(formula, formula.replace("d", "W")), type=self.damage_types.get(type, type)
            )
            for type, formula in damage.items()
        )

    def stances(self, creature: CreatureView) -> list[Stance]:
        """Returns what to mark on it besides its conditions."""
        return []

    def wound_boxes(self, creature: CreatureView) -> tuple[int, int]:
        """Returns how many boxes to draw ticked beside its hit points, and how many there are."""
        return 0, 0

    def counters(self, creature: C) -> list[Counter]:
        """Returns what the GM can set besides its hit points."""
        return []

    def health(self, creature: C) -> Text:
        """Returns how it is doing, in a few words."""
        return Text("{hp} of {full} HP", "{hp} von {full} TP").fill(hp=creature.hp, full=creature.sheet.full_hp)

    def key_numbers(self, creature: C) -> list[Row]:
        """Returns the few numbers at the top of its sheet card."""
        return []

    def gear(self, creature: C) -> list[Row]:
        """Returns the sheet card's rows for its weapons and supplies."""
        return [(weapon.name or id, str(weapon.damage or "")) for id, weapon in creature.sheet.weapons.items()]

    def traits(self, creature: C) -> list[Row]:
        """Returns the sheet card's last rows."""
        return []


@cache
def screens_of(rules: Ruleset) -> PlayScreens:
    """Returns the game's `screens.play.SCREENS`, or the defaults."""
    module = module_if_any(f"{rules.package}.screens.play")
    return PlayScreens() if module is None else module.SCREENS
