"""The two rolls of an attack, each number with its reason (K21, K22, K28 to K30, X4).

The same functions serve the roll itself and its preview. For a player's preview, `Known` hides the target's sheet.
"""

from krallen.engine.commands import Command, Factor
from krallen.engine.creature import Creature
from krallen.engine.events import Check, Reasons
from krallen.engine.known import Known
from krallen.engine.terms import COVER, REPEAT
from krallen.engine.watch import knows_square
from krallen.rules.common.targeting import off_guard
from krallen.rules.kuk.blows import Blow, distance_band, off_balance
from krallen.rules.kuk.checks import Edges, pool_check
from krallen.rules.kuk.kit import Kit
from krallen.rules.kuk.threat import stands_against, threatens
from krallen.stealth import cover_grade
from krallen.words import Text

_MELEE = Text("melee", "Nahkampf")
_DEFENCE = Text("defence", "Verteidigung")
_EASED = Text("target off balance", "Ziel aus dem Gleichgewicht")
_SHARE = Text("share of the pool", "Anteil am Pool")
_EXTRAS = Text("extras", "Zusatzerfolge")
_ARMOUR = Text("armour", "Rüstung")
_PIERCING = Text("piercing", "panzerbrechend")
_WEAK_SPOT = Text("a weakness", "eine Schwäche")
_CLEAR_SHOT = Text("a clear shot", "freie Schussbahn")
FACTORS: dict[Factor, Text] = {
    "weather": Text("weather", "Wetter"),
    "cover": COVER,
    "target": Text("moving or fighting target", "Ziel in Bewegung oder im Nahkampf"),
    "distance": Text("distance", "Entfernung"),
}
_FACTORS, _FACTOR_NAMES = tuple(FACTORS), tuple(FACTORS.values())


def attack_check(known: Known, blow: Blow, command: Command | None) -> Check:
    me, target, arm = known.me, blow.target, blow.arm
    open_sheet = known.reads(target)
    if arm.range is not None:
        against = [_worst_factor(known, blow, arm.range, command)]
    elif open_sheet and (target.defending or target.effects):
        against = [_guard(known, target)]
    else:
        against = [(_MELEE, 1)]
    if blow.repeats:
        against.append((REPEAT, blow.repeats))
    if blow.manoeuvres:
        against += [(one.name, one.difficulty) for one in blow.manoeuvres]
        if off_balance(target) or (open_sheet and off_guard(known.fight, target, me)):
            against.append((_EASED, -len(blow.manoeuvres)))
    kit: Kit = me.kit
    pool = kit.pool(arm.skill, blow.attribute)
    check = pool_check(me, "attack", pool.dice, pool.parts, against, command)
    if blow.share is not None:
        check.dice, check.dice_from = blow.share, [(_SHARE, blow.share)]
    if not open_sheet and arm.range is None:
        check.unsure = True
    check.target = target.id or None
    return check


def damage_check(
    known: Known,
    target: Creature,
    weapon: tuple[Text, int],
    extras: int,
    command: Command | None,
    piercing: int = 0,
    edges: Edges = (),
) -> Check:
    """A damage roll, of a weapon or a spell: its value and the extras, against the armour."""
    open_sheet = known.reads(target)
    against: Reasons = [(_ARMOUR, target.sheet.armour)] if open_sheet else []
    if piercing:
        against.append((_PIERCING, -piercing))
    parts = [weapon, (_EXTRAS, extras)]
    check = pool_check(known.me, "damage", weapon[1] + extras, parts, against, command, edges, False)
    check.unsure, check.target = not open_sheet, target.id or None
    return check


def blow_damage_check(known: Known, blow: Blow, extras: int, command: Command | None) -> Check:
    target, arm = blow.target, blow.arm
    edges: Edges = ()
    for one in blow.manoeuvres:
        if one.damage_edge:
            edges += ((one.name, 1 if one.damage_edge == "advantage" else -1),)
    if target.sheet.weak_to and known.reads(target):
        kit: Kit = known.me.kit
        if kit.pool(arm.skill, blow.attribute).attribute in target.sheet.weak_to:
            edges += ((_WEAK_SPOT, 1),)
    return damage_check(known, target, (arm.name, arm.damage), extras, command, arm.piercing, edges)


def _guard(known: Known, target: Creature) -> tuple[Text, int]:
    """1, or the defence of one who is defending and able to."""
    effects = target.effects.values()
    defends = target.defending or any(effect.guards for effect in effects)
    if defends and not any(effect.exposes for effect in effects) and not off_guard(known.fight, target, known.me):
        defence = defence_of(target)
        if defence > 1:
            return _DEFENCE, defence
    return _MELEE, 1


def defence_of(creature: Creature) -> int:
    kit: Kit = creature.kit
    return creature.sheet.defence + sum(kit.arms[id].shield for id in creature.wielding)


def _worst_factor(known: Known, blow: Blow, range: int, command: Command | None) -> tuple[Text, int]:
    target = blow.target
    restless = 0 if known.board is None else _restlessness(known, target)
    cover = cover_grade(known.board, known.me, target, target.at)
    grades = known.fight.scene.weather, cover, restless, distance_band(known, range, target)
    if command is not None and command.factors:
        weather, cover, restless, far = (command.factors.get(*usual) for usual in zip(_FACTORS, grades, strict=True))
        grades = weather, cover, restless, far
    worst = max(grades)
    return (_FACTOR_NAMES[grades.index(worst)], 4 if worst > 4 else worst) if worst else (_CLEAR_SHOT, 0)


def _restlessness(known: Known, target: Creature) -> int:
    done = target.done
    if "sprint" in done or done.get("move", 0) > 1:
        return 3
    if target.id and _in_melee(known, target):
        return 2
    return 1 if "move" in done or "step" in done else 0


def _in_melee(known: Known, target: Creature) -> bool:
    """Whether it threatens or is threatened by someone whose square it knows. A player goes by what they see."""
    fight, board, guessing = known.fight, known.board, not known.reads(target)
    side, at, nearby = target.side, target.at, fight.setting.nearby
    for other in fight.creatures.values():
        if other.side == side or other.at - at not in nearby:
            continue
        if guessing:
            engaged = stands_against(board, other, target, at) or stands_against(board, target, other, other.at)
        else:
            engaged = threatens(fight, other, target, at) or threatens(fight, target, other, other.at)
        if engaged and knows_square(fight, known.me if guessing else target, other):
            return True
    return False
