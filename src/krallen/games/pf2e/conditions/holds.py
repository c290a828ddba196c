"""Lying down, and being held (P8)."""

from krallen.engine.action import AnyAction, Plan
from krallen.engine.command import Command
from krallen.engine.creature import ConditionState
from krallen.engine.modifiers import Modifier
from krallen.engine.refusal import forbid
from krallen.games.pf2e.basic_abilities import ESCAPE
from krallen.games.pf2e.checks import CIRCUMSTANCE
from krallen.games.pf2e.provoking import is_handling
from krallen.games.pf2e.state import Pf2eCondition, Pf2eFight, Pf2eKnown
from krallen.rules.abilities.aiming import UseAbility
from krallen.rules.targeting import AnyAttack
from krallen.words import Text

_STAND_FIRST = Text("{who} is prone, and can only crawl.", "{who} liegt und kann nur kriechen.")
_CANNOT_MOVE = Text("{who} cannot move.", "{who} kann sich nicht von der Stelle rühren.")
_CANNOT_HANDLE = Text("{who} is restrained, and cannot do that.", "{who} ist gebunden und kann das nicht.")


class Prone(Pf2eCondition):
    id = "prone"
    name = Text("Prone", "Liegend")
    explains = Text(
        "Off-guard, and −2 to attacks. It can only crawl one square, or stand.",
        "Auf dem falschen Fuß und −2 auf Angriffe. Kann nur ein Feld weit kriechen oder aufstehen.",
    )
    mark = "⬇️"
    plain = True
    modifiers = (Modifier(("attack",), -2, type=CIRCUMSTANCE),)

    def implies(self, state: ConditionState) -> tuple[str, ...]:
        return ("off_guard",)

    def check_action(self, known: Pf2eKnown, action: AnyAction, command: Command) -> None:
        if action.id in ("move", "sneak", "flee"):
            forbid(command, "prone", _STAND_FIRST, who=known.me.name)


class Immobilised(Pf2eCondition):
    id = "immobilised"
    name = Text("Immobilised", "Bewegungsunfähig")
    explains = Text(
        "It cannot leave its square, stand or drop prone.",
        "Kann das Feld nicht verlassen, nicht aufstehen und sich nicht hinwerfen.",
    )
    mark = "⚓"
    priority = -1

    def check_action(self, known: Pf2eKnown, action: AnyAction, command: Command) -> None:
        if action.moves or action.id in ("stand", "drop_prone", "flee"):
            forbid(command, "not_possible", _CANNOT_MOVE, who=known.me.name)


class Hold(Pf2eCondition):
    plain = True
    holds = True

    def implies(self, state: ConditionState) -> tuple[str, ...]:
        return "off_guard", "immobilised"

    def lapses(self, fight: Pf2eFight, state: ConditionState) -> bool:
        holder = fight.creatures.get(state.source or "")
        return holder is not None and (holder.incapacitated or not holder.fighting)


class Grabbed(Hold):
    id = "grabbed"
    name = Text("Grabbed", "Gegriffen")
    explains = Text(
        "Off-guard and immobilised. Handling anything first needs a 5 on a d20. It ends when the holder moves.",
        "Auf dem falschen Fuß und bewegungsunfähig. Jeder Handgriff braucht erst eine 5 auf dem W20. Endet, wenn "
        "der Greifer sich bewegt.",
    )
    mark = "✊"


class Restrained(Hold):
    id = "restrained"
    name = Text("Restrained", "Gebunden")
    explains = Text(
        "Off-guard and immobilised. It cannot attack or handle anything, only try to escape.",
        "Auf dem falschen Fuß und bewegungsunfähig. Kein Angriff und kein Handgriff, nur der Versuch zu entkommen.",
    )
    mark = "⛓️"

    def check_action(self, known: Pf2eKnown, action: AnyAction, command: Command) -> None:
        escapes = isinstance(command, UseAbility) and known.me.abilities.by_id.get(command.ability) is ESCAPE
        attacks = isinstance(command, AnyAttack) or action.is_attack(known.me, command)
        if action.handles or (attacks and not escapes):
            forbid(command, "not_possible", _CANNOT_HANDLE, who=known.me.name)

    def check_plan(self, known: Pf2eKnown, plan: Plan) -> None:
        if is_handling(plan):
            forbid(plan.command, "not_possible", _CANNOT_HANDLE, who=known.me.name)
