"""Choosing among abilities, spells and potions: for the tactician's turn, and for any careful bot's first aid."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import structs

from krallen.bots.ability_worth import Appraisal, is_badly_hurt
from krallen.bots.aiming import aimed_uses
from krallen.bots.movement import head_for, step_clear
from krallen.bots.planning import CHARGE, attempt, gap, provokes
from krallen.bots.repertoire import Usable
from krallen.bots.tactics import Tactics
from krallen.engine.action import Plan
from krallen.engine.known import Known, Seen
from krallen.rules.abilities.aiming import known_targets
from krallen.rules.abilities.requirements import can_reach, shortage, unmet_need
from krallen.rules.abilities.use import Use
from krallen.rules.targeting import finding_check

_FREE = 0.25
"""How many actions a free ability counts as, so that it comes before what it strengthens."""
_A_DOSE = 0.5
"""In actions: what keeping a potion is worth."""
_FURTHEST_RESCUE = 2 * CHARGE


def best_uses(known: Known, tactics: Tactics, foes: list[Seen]) -> Iterator[tuple[float, Plan]]:
    """Yields the best use of each ability that is worth anything, with its worth for each action that it takes."""
    foes, friends = tactics.by_priority(known, foes), _neediest_first(known)
    for usable in tactics.usables:
        hostile, kind = tactics.is_hostile[usable.ability], usable.ability.written.target
        wanted = friends if kind in ("self", "ally") or (kind == "any" and not hostile) else foes
        if best := _best_use(known, tactics, usable, wanted):
            yield best


def remedy(known: Known, tactics: Tactics) -> Plan | None:
    """Returns the healing of a friend who is out or of itself in need, or the move that must come first."""
    me = known.me
    fallen = [one for one in known.allies() if not one.fighting] if tactics.worth.a_revival else []
    in_need = is_badly_hurt(me) or bool(me.conditions)
    for usable in tactics.remedies if fallen or in_need else ():
        written = usable.ability.written
        patients = [one for one in fallen if written.heals and usable.aim and can_reach(written, one)]
        helps_me = is_badly_hurt(me) or any(set(one.cures) & set(me.conditions) for _, one in written.plain_effects())
        wanted = [*patients, *[me] * (usable.is_limited and helps_me)]
        if wanted and (best := _best_use(known, tactics, usable, wanted)):
            if not provokes(known, best[1]):
                return best[1]
            if me.actions > 1 and (step := step_clear(known, tactics)):
                return step
        elif patients and _is_ready(known, usable) and (move := go_to_help(known, tactics, patients)):
            return move
    return None


def go_to_help(known: Known, tactics: Tactics, patients: Iterable[Seen]) -> Plan | None:
    """Returns a move toward the nearest of these, unless that is far away."""
    nearest = min(patients, key=lambda one: gap(known.me, one))
    return head_for(known, tactics, nearest.at, nearest.size) if gap(known.me, nearest) <= _FURTHEST_RESCUE else None


def _is_ready(known: Known, usable: Usable) -> bool:
    """Returns whether it could use an ability after one move."""
    ability, me = usable.ability, known.me
    if usable.is_potion and not me.potions_left.get(ability.id):
        return False
    lacking = unmet_need(known, ability) or shortage(known, [Use.of(ability, me)])
    return not lacking and me.actions > ability.written.actions


def _neediest_first(known: Known) -> list[Seen]:
    return [*sorted(known.allies(), key=lambda one: one.hp - one.sheet.full_hp)]


def _best_use(known: Known, tactics: Tactics, usable: Usable, wanted: Sequence[Seen]) -> tuple[float, Plan] | None:
    me, worth, best = known.me, tactics.worth, None
    reachable = [one for one in wanted if can_reach(usable.ability.written, one)]
    for commands in aimed_uses(known, usable, reachable):
        appraisal = None
        for planned in filter(None, (attempt(known, command) for command in commands)):
            use, actions = _use_of(known, usable, planned), _actions_to_go(planned)
            if actions > me.actions and me.spent and use.written.actions <= me.actions_a_turn:
                break
            appraisal = appraisal or Appraisal(known, worth, use)
            targets = known_targets(known, use)
            flat = None if use.sought is None else finding_check(known, use.sought, blindly=False)
            total = appraisal.of_targets(targets) * (worth.chance(known, flat) if flat else 1)
            total -= appraisal.price + _A_DOSE * worth.an_action * usable.is_potion
            if total > 0 and (best is None or total / (actions or _FREE) > best[0]):
                if use.written.extras and targets:
                    planned.command = structs.replace(planned.command, spend=appraisal.to_buy(targets[0]))
                best = total / (actions or _FREE), planned
    return best


def _use_of(known: Known, usable: Usable, planned: Plan) -> Use:
    if isinstance(planned.detail, Use):
        return planned.detail
    use = Use.of(usable.ability, known.me)
    use.named = (known.find(getattr(planned.command, "target", None)) or known.me,)
    return use


def _actions_to_go(planned: Plan) -> int:
    return planned.cost + (planned.effort[2] - planned.effort[1] if planned.effort else 0)
