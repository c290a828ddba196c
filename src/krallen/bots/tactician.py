"""The skilled player: weighs each attack, ability and defence, gangs up on one foe, and uses cover and stealth."""

from collections.abc import Iterator
from operator import itemgetter

from krallen.bots.abilities import best_uses
from krallen.bots.careful import Careful, attack_safely, close_in
from krallen.bots.movement import approach, steps_from
from krallen.bots.planning import attempt, gap, provokes, turns_against
from krallen.bots.positions import could_hide, cut_short, fair_shot, firing_position
from krallen.bots.tactics import Option, RatedWeapon, Skill, Tactics
from krallen.engine.action import Plan
from krallen.engine.known import Known, Seen
from krallen.rules.actions.hiding import Hide
from krallen.words import Text

_NOT_WORTH_IT = 0.25
_PROVOKING = 2.0
_HIDING = 1.0
"""What hiding is worth, in attacks of its own."""
_MOST_TARGETS = 4


class Tactician(Careful):
    id = "tactician"
    name = Text("tactician", "taktisch")
    explains = Text(
        "Plays like an old hand: also uses manoeuvres, abilities, cover, stealth and focused attacks.",
        "Spielt mit Erfahrung: nutzt auch Manöver, Fähigkeiten, Deckung, Heimlichkeit und gemeinsame Angriffe.",
    )
    skill = Skill.TACTICIAN

    def fight(self, known: Known, tactics: Tactics, foes: list[Seen]) -> Plan | None:
        me = known.me
        if planned := tactics.prepare_weapon(known, foes[0]) or _take_position(known, tactics, foes):
            return planned
        options = _offence(known, tactics, foes)
        engaged = bool(options)
        if me.actions == 1 and (me.spent or engaged):
            options += _last_actions(known, tactics, foes, engaged)
        worth, command = max(options, key=itemgetter(0), default=(0, None))
        best = None if command is None else attempt(known, tactics.boosted(known, command))
        if best and (worth > _NOT_WORTH_IT or gap(me, foes[0]) <= 1):
            return best
        return (None if engaged else attack_safely(known, tactics, foes)) or _advance(known, tactics, foes)


def _advance(known: Known, tactics: Tactics, foes: list[Seen]) -> Plan | None:
    """Returns a move toward the foe that its friends are fighting, unless that is a long way round or a risky one."""
    me = known.me
    furthest = gap(me, foes[0]) + 2
    wanted = tactics.by_priority(known, [foe for foe in foes if gap(me, foe) <= furthest])[0]
    near = wanted is not foes[0] and steps_from(known, tactics, wanted) <= steps_from(known, tactics, foes[0]) + 2
    planned = approach(known, tactics, [wanted]) if near else None
    if planned is None or provokes(known, planned):
        planned = close_in(known, tactics, foes)
    return planned and (cut_short(known, tactics, foes, planned) or tactics.defend(known))


def _take_position(known: Known, tactics: Tactics, foes: list[Seen]) -> Plan | None:
    me = known.me
    ranged = tactics.in_hand[me.wielding].ranged
    if me.effort:
        return None
    if (planned := tactics.take_position(known, foes)) or not ranged or me.spent or me.actions < 3:
        return planned
    planned = firing_position(known, tactics, ranged[0], foes)
    return None if planned is None or provokes(known, planned) else planned


def _offence(known: Known, tactics: Tactics, foes: list[Seen]) -> list[Option]:
    """Returns the attacks and abilities that it could take from where it stands."""
    me = known.me
    hand, nearest = tactics.in_hand[me.wielding], gap(me, foes[0])
    options: list[Option] = []
    if not (hand.better_melee and nearest <= 1 and me.actions > 1):
        for weapon in (*hand.melee[:2], *hand.ranged):
            if nearest <= weapon.reach:
                options += _attacks(known, tactics, weapon, foes)
    for worth, planned in best_uses(known, tactics, foes) if tactics.usables else ():
        options.append((worth - _PROVOKING * provokes(known, planned), planned.command))
    return options


def _attacks(known: Known, tactics: Tactics, weapon: RatedWeapon, foes: list[Seen]) -> Iterator[Option]:
    """Yields a weapon's attack on each of a few targets if it is ranged, and else on the first that it can hit."""
    me, risk = known.me, None
    if weapon.ranged:
        targets = [foe for foe in foes if fair_shot(known, weapon, foe)]
    else:
        targets = [foe for foe in foes if gap(me, foe) <= weapon.reach]
    for rank, foe in enumerate(tactics.by_priority(known, targets)[:_MOST_TARGETS]):
        planned = tactics.attack(known, weapon, foe)
        if planned is None:
            continue
        if risk is None:
            risk = _PROVOKING * provokes(known, planned)
        if planned.targets:
            worth, command = tactics.best_attack(known, weapon, planned)
            yield worth * (0.7 if rank else 1) - risk, command
        elif weapon.ranged or weapon is tactics.in_hand[me.wielding].melee[0]:
            yield weapon.worth * (0.5 if rank else 0.8) - risk, planned.command
        if not weapon.ranged:
            break


def _last_actions(known: Known, tactics: Tactics, foes: list[Seen], engaged: bool) -> Iterator[Option]:
    """Yields what else a turn could end with: defending, the game's own options, and hiding."""
    me = known.me
    if (turns := turns_against(known, foes)) and (planned := tactics.defend(known)):
        yield turns * tactics.damage_prevented(known), planned.command
    yield from tactics.last_actions(known, foes, engaged)
    if engaged and gap(me, foes[0]) > 2 and could_hide(known, me.at, foes):
        worth = _HIDING * tactics.weapons[0].worth
        if known.stealth and not me.lurking:
            yield worth, Hide(who=me.id)
        elif command := tactics.instead_of_hiding(known):
            yield worth / 2, command
