"""A free check (K1, K8)."""

from collections.abc import Iterable
from typing import ClassVar

from krallen.dice import Edge
from krallen.engine.action import Choice
from krallen.engine.events import Check, Reasons
from krallen.engine.modifiers import CHECKS
from krallen.engine.refusal import impossible
from krallen.engine.rolling import roll
from krallen.engine.terms import RULING
from krallen.games.kuk.checks import at, pool_check
from krallen.games.kuk.sheet import Attribute
from krallen.games.kuk.skills import ATTRIBUTES
from krallen.games.kuk.state import KukAction, KukCreature, KukFight, KukKnown, KukPlan
from krallen.games.kuk.stats import UNTRAINED_DICE, skill_name
from krallen.rules.checks import AnyCheck
from krallen.words import Text

_POOL = Text("pool", "Würfelpool")


class FreeCheck(AnyCheck, frozen=True, kw_only=True, tag="check"):
    gm_fields: ClassVar[tuple[str, ...]] = (*AnyCheck.gm_fields, "edge")

    attribute: Attribute | None = None
    edge: Edge | None = None


class FreeCheckAction(KukAction[FreeCheck]):
    command = FreeCheck
    name = Text("Check", "Probe")
    explains = Text(
        "Roll any skill, at any time. It costs no action.",
        "Würfle jederzeit auf eine Fertigkeit. Das kostet keine Aktion.",
    )
    cost = 0
    any_time = True

    def prepare(self, known: KukKnown, plan: KukPlan[FreeCheck]) -> None:
        command = plan.command
        if command.skill is None and command.pool is None and command.attribute is None:
            raise impossible("A check needs a skill or a pool.", "Eine Probe braucht eine Fertigkeit oder einen Pool.")

    def checks(self, known: KukKnown, plan: KukPlan[FreeCheck]) -> list[Check]:
        me, command = known.me, plan.command
        parts, skill = _dice(me, command), command.skill if command.skill and command.pool is None else CHECKS
        edges = ((RULING, 1 if command.edge == "advantage" else -1),) if command.edge else ()
        dice = sum(part for _, part in parts)
        return [pool_check(me, "check", dice, parts, at(command.difficulty), command, edges, skill=skill)]

    def resolve(self, fight: KukFight, plan: KukPlan[FreeCheck]) -> None:
        roll(fight, plan.actor, self.checks(fight.known_to(plan.actor), plan)[0])

    def choices(self, known: KukKnown) -> Iterable[Choice]:
        yield Choice(FreeCheck(who=known.me.id, skill="perception"), self.name)


def _dice(creature: KukCreature, command: FreeCheck) -> Reasons:
    """Returns the parts of the pool. A skill that a sheet with attributes does not list has the chosen one's dice."""
    sheet, skill, attribute = creature.sheet, command.skill, command.attribute
    if command.pool is not None:
        return [(_POOL, command.pool)]
    if attribute is None or skill in sheet.skills or (skill is not None and not sheet.attributes):
        return creature.stats.pool(skill or "", attribute).parts
    rating = ATTRIBUTES[attribute], sheet.attributes.get(attribute, UNTRAINED_DICE)
    return [rating] if skill is None else [(skill_name(skill), 0), rating]
