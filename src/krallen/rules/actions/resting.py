"""Rest, and regaining HP (K33, K44)."""

from collections.abc import Iterable
from typing import ClassVar

from krallen.engine import resources
from krallen.engine.action import Action, Choice, Plan, ruling
from krallen.engine.command import Command
from krallen.engine.condition_changes import lift, set_status
from krallen.engine.creature import Creature
from krallen.engine.events import Did, Exposure, Phrase, Ruled
from krallen.engine.fight import Fight
from krallen.engine.initiative import join
from krallen.engine.known import Known
from krallen.engine.refusal import forbid
from krallen.engine.terms import FIGHTING
from krallen.words import Text

_RESTS = Phrase(Text("{who} rests.", "{who} rastet."))
_ALL_REST = Text("Everyone rests.", "Alle rasten.")
_PARTY_RESTS = Text("The party rests.", "Die Gruppe rastet.")
REGAINS = Phrase(Text("{who} regains {amount} HP.", "{who} erhält {amount} TP zurück."))
_NOT_NOW = Text("That has to wait until the fight is over.", "Das muss warten, bis der Kampf vorbei ist.")


def need_peace(round: int, command: Command) -> None:
    """Refuses a command during a fight."""
    if round:
        forbid(command, "in_fight", _NOT_NOW)


def restore(fight: Fight, creature: Creature, amount: int) -> None:
    if creature.status == "dead":
        return
    regained = max(0, min(amount, creature.sheet.full_hp - creature.hp))
    creature.hp += regained
    fight.tell(Did(creature.id, REGAINS, amount=regained))
    if regained:
        fight.rules.after_healing(fight, creature)


def rest(fight: Fight, creature: Creature) -> None:
    """Restores all HP and ends timed conditions; wounds stay."""
    if creature.status in ("defeated", "dead", "fallen"):
        return
    if creature.status in ("down", "unconscious"):
        set_status(fight, creature, FIGHTING)
    if creature.hp < creature.sheet.full_hp:
        restore(fight, creature, creature.sheet.full_hp)
    for id in [id for id, state in creature.conditions.items() if state.rounds is not None or state.until_rest]:
        lift(fight, creature, id)
    resources.reset(fight, creature, ("rest", "fight", "turn"))
    creature.wary_of = ()
    fight.rules.after_rest(fight, creature)


class Rest(Command, frozen=True, kw_only=True, tag="rest"):
    """Without `who`, everyone rests, or with `party` everyone on the heroes' side. So do those who are away."""

    needs_who: ClassVar[bool] = False

    party: bool = False


@ruling(Rest)
def rest_all(fight: Fight, command: Rest) -> None:
    need_peace(fight.round, command)
    fight.tell(Ruled(None, _PARTY_RESTS if command.party else _ALL_REST, exposed=Exposure.PUBLIC))
    sides = {one.side for one in fight.everyone.values() if one.hero or not command.party}
    for creature in fight.everyone.values():
        if creature.side in sides:
            rest(fight, creature)
    join(fight, list(fight.creatures.values()))


class RestAction(Action[Rest]):
    command = Rest
    name = Text("Rest", "Rasten")
    explains = Text(
        "Six quiet hours with food and warmth bring back all HP and end timed conditions. Wounds need treatment.",
        "Sechs ruhige Stunden mit Essen und Wärme bringen alle TP zurück und beenden befristete Zustände. "
        "Verletzungen brauchen Heilkunde.",
    )
    cost = 0
    any_time = True

    def prepare(self, known: Known, plan: Plan[Rest]) -> None:
        need_peace(known.round, plan.command)

    def resolve(self, fight: Fight, plan: Plan[Rest]) -> None:
        fight.tell(Did(plan.actor.id, _RESTS))
        rest(fight, plan.actor)
        join(fight, [plan.actor])

    def choices(self, known: Known) -> Iterable[Choice]:
        return () if known.round else super().choices(known)
