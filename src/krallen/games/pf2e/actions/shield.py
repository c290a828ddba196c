"""Raise a Shield (P10), and what views show of the things that take damage before HP do."""

from collections.abc import Iterable

from krallen.engine.action import Choice
from krallen.engine.command import Command
from krallen.engine.condition_changes import give, lift
from krallen.engine.creature import ConditionState
from krallen.engine.modifiers import Modifier
from krallen.engine.refusal import forbid, impossible
from krallen.engine.view_fields import CreatureField
from krallen.games.pf2e.checks import AC, CIRCUMSTANCE
from krallen.games.pf2e.sheet import Shield
from krallen.games.pf2e.state import (
    SHIELD_RAISED,
    Pf2eAction,
    Pf2eCondition,
    Pf2eCreature,
    Pf2eFight,
    Pf2eKnown,
    Pf2ePlan,
)
from krallen.words import Text

_BROKEN = Text("The shield is broken.", "Der Schild ist zerbrochen.")

SHIELD_HP = CreatureField[int, Pf2eCreature]("shield_hp", lambda creature: creature.shield_hp)
TEMP_HP = CreatureField[int, Pf2eCreature]("temp_hp", lambda creature: creature.temp_hp)


class ShieldRaised(Pf2eCondition):
    """Its state's `stage` is the shield's bonus."""

    id = SHIELD_RAISED
    name = Text("Shield raised", "Schild erhoben")
    explains = Text(
        "The shield's bonus to AC, until its next turn begins.",
        "Der Bonus des Schilds auf die RK, bis der nächste eigene Zug beginnt.",
    )
    mark = "🛡️"
    good = True
    plain = True

    def modifiers_at(self, state: ConditionState | None) -> Iterable[Modifier]:
        yield Modifier((AC,), state.stage if state and state.for_fight else Shield().bonus, type=CIRCUMSTANCE)

    def at_turn_start(self, fight: Pf2eFight, bearer: Pf2eCreature, state: ConditionState) -> None:
        lift(fight, bearer, self.id)


class RaiseShield(Command, frozen=True, tag="raise_shield"): ...


class RaiseShieldAction(Pf2eAction[RaiseShield, Shield]):
    command = RaiseShield
    name = Text("Raise a Shield", "Schild heben")
    explains = Text(
        "Your shield adds to your AC until your next turn begins.",
        "Dein Schild erhöht deine RK, bis dein nächster Zug beginnt.",
    )
    group = "guard"

    def prepare(self, known: Pf2eKnown, plan: Pf2ePlan[RaiseShield, Shield]) -> Shield:
        shield = known.me.sheet.shield
        if shield is None:
            raise impossible("{who} has no shield.", "{who} hat keinen Schild.", who=known.me.name)
        if known.me.shield_broken:
            forbid(plan.command, "not_possible", _BROKEN)
        return shield

    def resolve(self, fight: Pf2eFight, plan: Pf2ePlan[RaiseShield, Shield]) -> None:
        give(fight, plan.actor, SHIELD_RAISED, ConditionState(for_fight=True, stage=plan.detail.bonus))

    def choices(self, known: Pf2eKnown) -> Iterable[Choice]:
        return super().choices(known) if known.me.sheet.shield else ()
