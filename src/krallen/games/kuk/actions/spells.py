"""Casting a spell that the GM has written as data (K11, K41)."""

from collections.abc import Iterable
from typing import Annotated

from typing_extensions import TypeVar

from krallen.board import NO_SIGHT, Square, distance
from krallen.engine.action import Aim, Choice, spread_over_turns
from krallen.engine.command import Command
from krallen.engine.events import Check, Did, Phrase
from krallen.engine.known import Seen, need_present
from krallen.engine.refusal import forbid, impossible
from krallen.engine.rolling import roll
from krallen.engine.sheet import CreatureId, IdOf, Name, SquareName
from krallen.engine.terms import REPEAT
from krallen.games.kuk.actions.gear import take_effect
from krallen.games.kuk.attack_rolls import damage_check
from krallen.games.kuk.checks import at, skill_check
from krallen.games.kuk.damage import hurt
from krallen.games.kuk.sheet import Spell
from krallen.games.kuk.state import KukAction, KukFight, KukKnown, KukPlan
from krallen.rules.targeting import NO_LINE, OUT_OF_REACH, finding_check, in_line, target_of, whoever_is_there
from krallen.words import Text, verbatim

S = TypeVar("S", bound=Seen)

_FINISHED = "spell finished"
_CASTS = Phrase(Text("{who} casts {what}.", "{who} zaubert {what}."), Text("{who} casts a spell.", "{who} zaubert."))
_CASTS_AT = Phrase(
    Text("{who} casts {what} on {whom}.", "{who} zaubert {what} auf {whom}."),
    Text("{who} casts a spell on {whom}.", "{who} zaubert auf {whom}."),
)
_FIZZLES = Phrase(Text("The spell has no effect.", "Der Zauber bleibt ohne Wirkung."))


class Cast(Command, frozen=True, kw_only=True, tag="cast"):
    spell: Annotated[Name, IdOf("spells")]
    target: CreatureId | None = None
    square: SquareName | None = None


class CastAction(KukAction[Cast, Seen]):
    command = Cast
    name = Text("Cast a spell", "Zauber sprechen")
    explains = Text(
        "Roll Magic. A long spell goes on next turn if you do nothing else in between. Each further spell finished "
        "in a turn is 1 harder. Most spells provoke.",
        "Würfle auf Magie. Ein langer Zauber geht im nächsten Zug weiter, wenn du dazwischen nichts anderes tust. "
        "Jeder weitere im Zug beendete Zauber ist um 1 schwerer. Die meisten lösen Gelegenheitsangriffe aus.",
    )
    group = "magic"

    def prepare(self, known: KukKnown, plan: KukPlan[Cast, Seen]) -> Seen:
        me, command = known.me, plan.command
        spell = me.sheet.spells.get(command.spell)
        if spell is None:
            raise impossible("{who} knows no such spell.", "So einen Zauber kennt {who} nicht.", who=me.name)
        centre = _centre(known, command, spell)
        if centre is not me:
            need_present(command, centre)
        if distance(me.at, me.size, centre.at, centre.size) > spell.range:
            forbid(command, "too_far", OUT_OF_REACH)
        if not in_line(known, centre):
            forbid(command, "no_line_of_sight", NO_LINE)
        if spell.damage is not None:
            placed = list(dict.fromkeys([*known.placed(), *([centre] if centre.id else [])]))
            plan.targets = tuple(caught(known, spell, centre, placed))
        plan.provokes = spell.provokes
        spread_over_turns(known, plan, f"cast {command.spell}", spell.actions)
        return centre

    def checks(self, known: KukKnown, plan: KukPlan[Cast, Seen]) -> list[Check]:
        """A damage roll for each one known to be hit, or else for whoever may be there."""
        spell, flat = known.me.sheet.spells[plan.command.spell], _flat_check(known, plan)
        checks = [*([flat] if flat else []), _magic_check(known, plan)]
        if spell.damage is not None:
            for place, target in enumerate(plan.targets or (plan.detail,)):
                damage = damage_check(known, target, (_name(plan), spell.damage), 0, None if place else plan.command)
                damage.unsure |= not target.id
                checks.append(damage)
        return checks

    def title(self, plan: KukPlan[Cast, Seen]) -> Text:
        return _name(plan)

    def area(self, known: KukKnown, plan: KukPlan[Cast, Seen]) -> list[Square]:
        board, centre, reach = known.board, plan.detail.at, known.me.sheet.spells[plan.command.spell].area // 2
        if board is None or not reach:
            return []
        return [square for square in board.around(centre, reach) if board.sight(centre, 1, square, 1) != NO_SIGHT]

    def warnings(self, known: KukKnown, plan: KukPlan[Cast, Seen]) -> list[Text]:
        warning = Text("This would hit {who} too.", "Das träfe auch {who}.")
        return [warning.fill(who=one.name) for one in plan.targets if one.side == known.me.side]

    def resolve(self, fight: KukFight, plan: KukPlan[Cast, Seen]) -> None:
        me, centre = plan.actor, fight.whole(plan.detail)
        known, spell = fight.known_to(me), me.sheet.spells[plan.command.spell]
        named = centre.id and centre is not me
        fight.tell(Did(me.id, _CASTS_AT, _name(plan), whom=centre.id) if named else Did(me.id, _CASTS, _name(plan)))
        flat, check = _flat_check(known, plan), _magic_check(known, plan)
        if known.my_turn:
            me.done[_FINISHED] = me.done.get(_FINISHED, 0) + 1
        extras = roll(fight, me, check).extras if flat is None or roll(fight, me, flat).extras >= 0 else -1
        if spell.area == 1:
            centre = whoever_is_there(fight, me, centre)
        reached = extras >= 0 and (plan.command.force or in_line(known, centre))
        targets = caught(known, spell, centre, list(fight.creatures.values())) if reached else []
        if not reached or (spell.area == 1 and not targets):
            fight.tell(Did(me.id, _FIZZLES))
        lending: Cast | None = plan.command
        for target in targets:
            if spell.damage is not None:
                damage = damage_check(known, target, (_name(plan), spell.damage), extras, lending)
                damage.secret, lending = known.find(target.id) is None, None
                hurt(fight, target, max(0, roll(fight, me, damage).extras))
            if target.fighting or spell.damage is None:
                take_effect(fight, spell, me, target)

    def choices(self, known: KukKnown) -> Iterable[Choice]:
        for id, spell in known.me.sheet.spells.items():
            aim: Aim = "square" if spell.area > 1 and known.board else "target"
            yield Choice(Cast(who=known.me.id, spell=id), verbatim(spell.name or id), aim)


def caught(known: KukKnown, spell: Spell, centre: S, candidates: list[S]) -> list[S]:
    """Whom a spell works on: its target, and those who still fight in its area with no wall between."""
    board = known.board
    if spell.area == 1 or board is None:
        return [centre] if centre.id else []
    return [
        one
        for one in candidates
        if one is centre
        or (
            one.fighting
            and distance(centre.at, 1, one.at, one.size) <= spell.area // 2
            and board.sight(centre.at, 1, one.at, one.size) != NO_SIGHT
        )
    ]


def _centre(known: KukKnown, command: Cast, spell: Spell) -> Seen:
    if command.target is None and command.square is not None:
        square = known.square(command.square)
        if spell.area > 1:
            return known.stand_in(square)
        mine = distance(known.me.at, known.me.size, square, 1) == 0
        return known.me if mine else target_of(known, command, None, command.square)
    if command.target in (None, known.me.id):
        return known.me
    if spell.damage is None:
        return known.creature(command, command.target)
    return target_of(known, command, command.target, None)


def _blindly(plan: KukPlan[Cast, Seen]) -> bool:
    return not plan.detail.id and plan.actor.sheet.spells[plan.command.spell].area == 1


def _flat_check(known: KukKnown, plan: KukPlan[Cast, Seen]) -> Check | None:
    centre = plan.detail
    at_an_enemy = bool(centre.id) and centre.side != known.me.side
    return finding_check(known, centre, _blindly(plan)) if at_an_enemy or _blindly(plan) else None


def _magic_check(known: KukKnown, plan: KukPlan[Cast, Seen]) -> Check:
    me = known.me
    against = at(me.sheet.spells[plan.command.spell].difficulty)
    if known.my_turn and _FINISHED in me.done:
        against.append((REPEAT, me.done[_FINISHED]))
    check = skill_check(me, "cast", "magic", against, plan.command)
    check.secret = _blindly(plan)
    return check


def _name(plan: KukPlan[Cast, Seen]) -> Text:
    return verbatim(plan.actor.sheet.spells[plan.command.spell].name or plan.command.spell)
