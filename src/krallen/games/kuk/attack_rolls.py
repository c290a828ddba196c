"""The two rolls of an attack, each number with its reason (K21, K22, K28 to K30, X4).

The same functions serve the roll itself and its preview. For a player's preview, `Known` hides the target's sheet.
"""

from krallen.engine.command import Command
from krallen.engine.events import Check, Reasons
from krallen.engine.known import Seen
from krallen.engine.modifiers import CHECKS, Modifier, modified, reasons_for, weapon_trait
from krallen.engine.perception import knows_square
from krallen.engine.terms import COVER, REPEAT
from krallen.games.kuk.attack_planning import PlannedAttack, distance_band, manoeuvre_ease
from krallen.games.kuk.checks import ARMOUR, DEFENCE, DEFENDING, Edges, pool_check
from krallen.games.kuk.options import options_of
from krallen.games.kuk.state import KukCreature, KukKnown
from krallen.games.kuk.threat import stands_against, threatens
from krallen.rules.abilities.declared import declared_modifiers
from krallen.rules.targeting import Factor
from krallen.words import Text

_MELEE = Text("melee", "Nahkampf")
_DEFENCE = Text("defence", "Verteidigung")
_EASED = Text("target off balance", "Ziel aus dem Gleichgewicht")
_SHARE = Text("share of the pool", "Anteil am Pool")
_EXTRAS = Text("extras", "Zusatzerfolge")
ARMOUR_NAME = Text("armour", "Rüstung")
_PIERCING = Text("piercing", "panzerbrechend")
_WEAK_SPOT = Text("a weakness", "eine Schwäche")
_CLEAR_SHOT = Text("a clear shot", "freie Schussbahn")
FACTORS: dict[Factor, Text] = {
    "weather": Text("weather", "Wetter"),
    "cover": COVER,
    "target": Text("moving or fighting target", "Ziel in Bewegung oder im Nahkampf"),
    "distance": Text("distance", "Entfernung"),
}
_PLAIN: tuple[tuple[str, ...], tuple[Modifier, ...]] = (), ()
_FACTORS, _FACTOR_NAMES = tuple(FACTORS), tuple(FACTORS.values())


def attack_check(known: KukKnown, attack: PlannedAttack, command: Command | None) -> Check:
    me, target, weapon = known.me, attack.target, attack.weapon
    whole = known.inspect(target)
    if weapon.range is not None:
        against = [_worst_factor(known, attack, weapon.range, command)]
    elif whole is not None and (whole.defending or whole.modifiers):
        against = [_guard(known, whole, attack)]
    else:
        against = [(_MELEE, 1)]
    if attack.repeats:
        against.append((REPEAT, attack.repeats))
    if attack.manoeuvres:
        against += [(one.name, one.difficulty) for one in attack.manoeuvres]
        if ease := manoeuvre_ease(known, target):
            against.append((_EASED, -ease * len(attack.manoeuvres)))
    stats = me.stats
    pool = stats.pool(weapon.skill, attack.attribute)
    traits, more = _for_modifiers(known, target, attack) if me.needs_traits or attack.manoeuvres else _PLAIN
    check = pool_check(
        me,
        "attack",
        pool.dice,
        pool.parts,
        against,
        command,
        (),
        True,
        weapon.skill,
        traits,
        more,
    )
    if attack.share is not None:
        check.dice, check.dice_from = attack.share, [(_SHARE, attack.share)]
    if whole is None and weapon.range is None:
        check.unsure = True
    check.target = target.id or None
    return check


def damage_check(
    known: KukKnown,
    target: Seen,
    weapon: tuple[Text, int],
    extras: int,
    command: Command | None,
    piercing: int = 0,
    edges: Edges = (),
    attack: PlannedAttack | None = None,
) -> Check:
    """Returns a damage roll, of an `attack` or an ability: its value and the extras, against the armour."""
    whole = known.inspect(target)
    against: Reasons = [] if whole is None else [(ARMOUR_NAME, whole.sheet.armour)]
    if whole is not None and whole.modifiers:
        against += reasons_for(
            known.modifiers_on(whole), (ARMOUR,), _suffered(known, attack) if whole.needs_traits else ()
        )
    if piercing:
        against.append((_PIERCING, -piercing))
    parts = [weapon, (_EXTRAS, extras)]
    conditional = known.me.needs_traits or (attack is not None and attack.manoeuvres)
    traits, more = _for_modifiers(known, target, attack) if conditional else _PLAIN
    check = pool_check(
        known.me,
        "damage",
        weapon[1] + extras,
        parts,
        against,
        command,
        edges,
        False,
        CHECKS,
        traits,
        more,
    )
    check.unsure, check.target = whole is None, target.id or None
    return check


def weapon_damage_check(known: KukKnown, attack: PlannedAttack, extras: int, command: Command | None) -> Check:
    target, weapon = attack.target, attack.weapon
    edges: Edges = ()
    for one in attack.manoeuvres:
        if one.damage_edge:
            edges += ((one.name, 1 if one.damage_edge == "advantage" else -1),)
    whole = known.inspect(target)
    weak_to = () if whole is None else whole.sheet.weak_to
    if weak_to and known.me.stats.pool(weapon.skill, attack.attribute).attribute in weak_to:
        edges += ((_WEAK_SPOT, 1),)
    return damage_check(known, target, (weapon.name, weapon.damage), extras, command, weapon.piercing, edges, attack)


def _for_modifiers(
    known: KukKnown, target: Seen, attack: PlannedAttack | None
) -> tuple[tuple[str, ...], tuple[Modifier, ...]]:
    """Returns the traits of an attack or a damage roll, and the modifiers of the abilities declared with it (A7)."""
    me = known.me
    abilities = [] if attack is None else attack.abilities
    more = declared_modifiers(me, abilities) if abilities else ()
    if not (me.needs_traits or more):
        return _PLAIN
    own = () if attack is None else (attack.kind, weapon_trait(attack.weapon.id))
    return own + known.traits_against(target), more


def _suffered(known: KukKnown, attack: PlannedAttack | None) -> tuple[str, ...]:
    """Returns the traits of an attack for its target's modifiers, whose own target is the attacker."""
    return *(() if attack is None else (attack.kind,)), *known.traits_against(known.me)


def _guard(known: KukKnown, target: KukCreature, attack: PlannedAttack) -> tuple[Text, int]:
    """Returns 1, or the defence of one who is defending and able to."""
    defends = modified(target.modifiers, DEFENDING, target.defending) > 0
    if defends and not target.incapacitated and not known.catches_off_guard(target):
        defence = defence_of(target, _suffered(known, attack) if target.needs_traits else ())
        if defence > 1:
            return _DEFENCE, defence
    return _MELEE, 1


def defence_of(creature: KukCreature, traits: tuple[str, ...] = ()) -> int:
    """Returns its defence with its shields and its modifiers."""
    return modified(creature.modifiers, DEFENCE, creature.stats.defence_holding(creature.wielding), traits)


def _worst_factor(known: KukKnown, attack: PlannedAttack, range: int, command: Command | None) -> tuple[Text, int]:
    target = attack.target
    restless = 0 if known.board is None else _restlessness(known, target)
    cover = known.cover_of(target)
    grades = known.weather, cover, restless, distance_band(known, range, target)
    if command is not None and command.options is not None and (factors := options_of(command).factors):
        weather, cover, restless, far = (factors.get(*usual) for usual in zip(_FACTORS, grades, strict=True))
        grades = weather, cover, restless, far
    worst = max(grades)
    return (_FACTOR_NAMES[grades.index(worst)], 4 if worst > 4 else worst) if worst else (_CLEAR_SHOT, 0)


def _restlessness(known: KukKnown, target: Seen) -> int:
    done = target.done
    if "sprint" in done or done.get("move", 0) > 1:
        return 3
    if target.id and _in_melee(known, target):
        return 2
    return 1 if "move" in done or "step" in done else 0


def _in_melee(known: KukKnown, target: Seen) -> bool:
    """Returns whether it threatens or is threatened by one whose square it knows. A player goes by what they see."""
    fight, at = known.truth, target.at
    if fight is None:
        return any(
            stands_against(known.board, other, target, at) or stands_against(known.board, target, other, other.at)
            for other in known.near(target)
        )
    whole, nearby = fight.whole(target), fight.compiled.nearby
    for other in fight.opponents[target.side]:
        if other.at - at in nearby:
            engaged = threatens(fight, other, whole, at) or threatens(fight, whole, other, other.at)
            if engaged and knows_square(fight, whole, other):
                return True
    return False
