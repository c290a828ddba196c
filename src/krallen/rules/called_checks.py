"""The GM calls for one check from several creatures (E5). A game adds its command, and a ruling that calls this."""

from collections.abc import Mapping
from functools import partial
from typing import Annotated

from msgspec import Meta

from krallen.engine import referee
from krallen.engine.answers import Decision, Question
from krallen.engine.command import GmCommand
from krallen.engine.creature import Creature
from krallen.engine.events import Check, Event, Exposure, Telling
from krallen.engine.fight import Fight
from krallen.engine.rolling import roll
from krallen.engine.scene import MAX_CREATURES
from krallen.engine.sheet import Count, CreatureId, SkillId
from krallen.rules.checks import AnyCheck
from krallen.rules.rulings.creatures import named
from krallen.words import Text

ROLL = "roll"


class AnyCallCheck(GmCommand, frozen=True, kw_only=True):
    """The base of a game's `call_check` command."""

    ids: Annotated[tuple[CreatureId, ...], Meta(min_length=1, max_length=MAX_CREATURES)]
    skill: SkillId | None = None
    difficulty: Count = 0
    secret: bool = False

    def check_by(self, creature: Creature, choice: str | None) -> AnyCheck:
        """Returns the game's `check` command for one of them, with what its player has chosen."""
        raise NotImplementedError

    def choices_of(self, creature: Creature) -> Mapping[str, Text]:
        """Returns the other ways in which a creature may make the check, each with its label."""
        return {}


class CheckCalled(Event, tag="CheckCalled"):
    ids: tuple[str, ...]
    title: Text
    difficulty: int
    secret: bool

    @property
    def exposure(self) -> Exposure:
        return Exposure.GM

    def in_words(self, telling: Telling) -> Text:
        return Text("The GM calls for a check: {title}.", "Die Spielleitung verlangt eine Probe: {title}.").fill(
            title=self.title
        )


class CalledCheck(Decision[str | None]):
    """A player rolls, perhaps in one of the other ways."""

    id = "check"
    by_default = ROLL
    standing = False
    answer_type = str

    def meaning(self, answer: object) -> str | None:
        return answer if isinstance(answer, str) and answer != ROLL else None

    def wording(self, question: Question, creature: Creature, target: str | None) -> Text:
        words = Text("A check, please: {title}.", "Bitte eine Probe: {title}.")
        if question.amount:
            words = Text("A check, please: {title}, against {n}.", "Bitte eine Probe: {title}, gegen {n}.")
        return words.fill(title=question.words[0], n=question.amount)

    def labels_for(self, question: Question, creature: Creature) -> tuple[Text, ...]:
        return Text("Roll", "Würfeln"), *question.words[1:]


CALLED_CHECK = CalledCheck()


def call_check(fight: Fight, command: AnyCallCheck) -> None:
    """Calls for a check. A secret check, or one that brings its dice, asks nobody."""
    creatures = [named(fight, id) for id in dict.fromkeys(command.ids)]
    title = _check(fight, command, creatures[0], None).dice_from[0][0]
    fight.tell(CheckCalled(tuple(one.id for one in creatures), title, command.difficulty, command.secret))
    if command.secret:
        _roll_in_secret(fight, command, creatures)
    elif command.dice:
        for creature in creatures:
            roll(fight, creature, _check(fight, command, creature, None))
    else:
        fight.answers.all_at_once(
            fight, {one.id: partial(_ask_and_roll, fight, command, one, title) for one in creatures}
        )


def _ask_and_roll(fight: Fight, command: AnyCallCheck, creature: Creature, title: Text) -> None:
    choice = None
    if creature.hero:
        ways = command.choices_of(creature)
        choice = CALLED_CHECK.ask(
            fight, creature, options=(ROLL, *ways), words=(title, *ways.values()), amount=command.difficulty
        )
    roll(fight, creature, _check(fight, command, creature, choice))


def _roll_in_secret(fight: Fight, command: AnyCallCheck, creatures: list[Creature]) -> None:
    """Rolls a secret check. What a condition would remark on such a roll stays untold."""
    tell = fight.tell
    fight.tell = lambda event: tell(event) if event.exposure is Exposure.GM else None
    try:
        for creature in creatures:
            roll(fight, creature, _check(fight, command, creature, None))
    finally:
        fight.tell = tell


def _check(fight: Fight, command: AnyCallCheck, creature: Creature, choice: str | None) -> Check:
    known = fight.known_to(creature)
    plan = referee.plan(known, command.check_by(creature, choice))
    check = plan.action.checks(known, plan)[0]
    check.secret = command.secret
    return check
