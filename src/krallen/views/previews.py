"""What a command would cost and risk, before it is given. It is made from a plan, so it betrays nothing."""

from collections import defaultdict
from itertools import product
from typing import NamedTuple

from krallen.board import FEET_A_SQUARE, Walker, path_cost, square_name
from krallen.dice import attack_odds
from krallen.engine.action import Plan
from krallen.engine.command import Command
from krallen.engine.events import Check
from krallen.engine.known import Known
from krallen.engine.odds import degree_chances, die_chance
from krallen.engine.referee import plan
from krallen.engine.refusal import Refusal
from krallen.rules.abilities.aiming import known_targets
from krallen.rules.abilities.use import Use
from krallen.rules.actions.diversion import Divert
from krallen.rules.actions.hiding import Sneak
from krallen.rules.actions.moving import Step
from krallen.rules.offers import under_way
from krallen.rules.targeting import AnyAttack
from krallen.views import rolls
from krallen.views.observers import Observer, in_plain_view_of, observers_of
from krallen.views.offers import Refused, refused
from krallen.views.questions import what_to_roll
from krallen.words import Language, Text

_IN_THE_OPEN = Text("{who} would see you.", "{who} würde dich sehen.")
_SENSED = Text("{who} would still sense where you are.", "{who} würde trotzdem spüren, wo du bist.")
_NOBODY_WATCHES = Text("Nobody seems to be watching you.", "Niemand scheint dich zu beobachten.")
_ENDS_HIDING = Text("This ends your hiding.", "Damit gibst du dein Versteck auf.")
_UNFINISHED = Text("Goes on next turn. Actions to go: {n}.", "Geht im nächsten Zug weiter. Fehlende Aktionen: {n}.")
_LOSES_PROGRESS = Text("What you have begun would be lost: {what}.", "Was du begonnen hast, wäre verloren: {what}.")
_STRUCK_FIRST = Text(
    "An opportunity attack would come first, and can change the roll or prevent it.",
    "Ein Gelegenheitsangriff käme zuerst und kann den Wurf ändern oder verhindern.",
)
_UNKNOWN_SHEET = Text(
    "The enemy's defence and armour are not known, and left out.",
    "Verteidigung und Rüstung des Gegners sind unbekannt und nicht eingerechnet.",
)


class RollPreview(NamedTuple):
    purpose: str
    label: str
    sentence: str
    """What to roll, and what it needs."""
    dice: int
    difficulty: int | None
    unsure: bool
    """An enemy's sheet may raise the difficulty."""
    reasons: tuple[tuple[str, str], ...]
    """The parts of the difficulty, each a name and a number."""
    notes: tuple[str, ...]
    chance: float | None
    target: str | None = None
    degrees: tuple[float, ...] = ()
    """The chance of each `Degree` of a d20, worst first. It is empty if the roll is `unsure`."""


class Provoked(NamedTuple):
    id: str
    name: str
    square: str


class Reached(NamedTuple):
    id: str
    name: str


class Preview(NamedTuple):
    refused: Refused | None = None
    cost: int = 0
    path: tuple[str, ...] = ()
    """The squares entered."""
    area: tuple[str, ...] = ()
    reached: tuple[Reached, ...] = ()
    """Those on whom an ability would work, as far as its user can tell."""
    gains: tuple[str, ...] = ()
    """What speaks for it, such as flanking. A game's planner fills that in."""
    provokes: tuple[Provoked, ...] = ()
    opportunity_name: str = ""
    """What the game calls the attacks that it `provokes`."""
    rolls: tuple[RollPreview, ...] = ()
    damage: tuple[tuple[int, float], ...] = ()
    """Each amount with its chance, a miss counting as 0. With two weapons, their sum; for several in an area, none."""
    observers: tuple[Observer, ...] = ()
    warnings: tuple[str, ...] = ()
    damage_on_hit: tuple[float, float] | None = None
    """The mean damage of a plain and of a critical hit. It can be told even where `damage` hangs on an unknown AC."""
    damage_to_each: tuple[tuple[str, float], ...] = ()
    """With several targets: the id of each for whom it can be told, and the mean damage to it."""
    feet: int | None = None
    """What the `path` costs, in a game that counts in feet."""

    @property
    def mean_damage(self) -> float | None:
        return sum(amount * chance for amount, chance in self.damage) if self.damage else None


def preview_of(known: Known, command: Command, language: Language, odds: bool = True) -> Preview:
    try:
        planned = plan(known, command)
    except Refusal as refusal:
        return Preview(refused(refusal, language))
    finishes = planned.effort is None or planned.effort[1] >= planned.effort[2]
    checks = planned.action.checks(known, planned) if finishes else []
    observers, provoked = observers_of(known, planned), known.rules.provoked(known, planned)
    if any(not target.id for target in planned.targets):
        for check in checks:
            check.unsure |= check.kind != "die"
    several = len({check.target for check in checks if check.target}) > 1
    warnings = _warnings(known, planned, observers)
    if provoked and checks:
        warnings.append(_STRUCK_FIRST)
    if odds and any(check.unsure for check in checks):
        warnings.append(_UNKNOWN_SHEET)
    return Preview(
        cost=planned.cost,
        path=tuple(map(square_name, planned.path)),
        area=tuple(map(square_name, planned.action.area(known, planned))),
        reached=_reached(known, planned),
        provokes=tuple(Provoked(enemy.id, enemy.name, square_name(at)) for enemy, at in provoked),
        opportunity_name=known.rules.opportunity_name.say(language),
        rolls=tuple(_roll(known, check, language, odds, several) for check in checks),
        damage=_damage_odds(known, planned, checks) if odds else (),
        observers=tuple(observers),
        warnings=tuple(warning.say(language) for warning in warnings),
        damage_on_hit=planned.action.damage_on_hit(known, planned) if odds else None,
        damage_to_each=_damage_to_each(known, planned) if odds else (),
        feet=_feet(known, planned),
    )


def _feet(known: Known, planned: Plan) -> int | None:
    walker = planned.detail
    if not (known.board and isinstance(walker, Walker) and walker.in_feet):
        return None
    return FEET_A_SQUARE * path_cost(known.board, walker, known.me.at, planned.path, known.diagonals)[0]


def _reached(known: Known, planned: Plan) -> tuple[Reached, ...]:
    targets = known_targets(known, planned.detail) if isinstance(planned.detail, Use) else []
    return tuple(Reached(one.id, one.name) for one in targets)


def _warnings(known: Known, planned: Plan, observers: list[Observer]) -> list[Text]:
    warnings = planned.action.warnings(known, planned)
    command, hiding = planned.command, is_hiding(known)
    if hiding and (
        isinstance(command, AnyAttack)
        or planned.action.is_attack(known.me, command)
        or (planned.action.reveals_first(planned) and not command.unobtrusive)
    ):
        warnings.append(_ENDS_HIDING)
    if hiding and isinstance(command, Step):
        observers = in_plain_view_of(known, planned)
    warnings += [_IN_THE_OPEN.fill(who=one.name) for one in observers if not one.screened]
    if isinstance(command, Sneak):
        warnings += [_SENSED.fill(who=one.name) for one in observers if one.screened and one.senses and not one.chance]
    if isinstance(command, Divert) and known.stealth and not observers:
        warnings.append(_NOBODY_WATCHES)
    effort, begun = planned.effort, known.me.effort
    if effort and effort[1] < effort[2]:
        warnings.append(_UNFINISHED.fill(n=effort[2] - effort[1]))
    if begun and planned.cost and (effort is None or effort[0] != begun[0]):
        warnings.append(_LOSES_PROGRESS.fill(what=under_way(known) or "…"))
    return warnings


def is_hiding(known: Known) -> bool:
    """Returns whether to warn that hiding ends.

    A player knows only whether they have tried to hide; the GM, whether anyone is fooled.
    """
    me = known.me
    return me.lurking or (not known.seat and any(secret.hiding and not secret.pinned for secret in me.secrets.values()))


def _roll(known: Known, check: Check, language: Language, odds: bool, named: bool) -> RollPreview:
    reasons = tuple(
        (name.say(language), rolls.signed(value) if place or value < 0 else str(value))
        for place, (name, value) in enumerate(check.difficulty_from)
    )
    if unknown_dc := check.unsure and check.kind == "d20":
        reasons = (*((name, "?") for name, _ in reasons[:1]), *reasons[1:])
    target = known.find(check.target)
    has_chance = odds and not unknown_dc and check.purpose not in ("damage", "heal")
    chance = _chance(known, check) if has_chance else None
    by_degree = chance is not None and check.kind == "d20"
    return RollPreview(
        check.purpose,
        rolls.title_of(check, known.rules, target.name if target and named else None).say(language),
        what_to_roll(check, known.pool_rules, language),
        check.dice,
        check.difficulty,
        check.unsure,
        reasons,
        rolls.notes(check, language),
        chance,
        check.target,
        tuple(map(float, degree_chances(known, check))) if by_degree else (),
    )


def _chance(known: Known, check: Check) -> float | None:
    if check.difficulty is None or (not check.difficulty and check.purpose not in ("attack", "cast", "use")):
        return None
    if check.kind == "die":
        return float(die_chance(check))
    return float(known.chance(check, check.difficulty))


def _damage_odds(known: Known, planned: Plan, checks: list[Check]) -> tuple[tuple[int, float], ...]:
    own = planned.action.damage_odds(known, planned)
    return _damage(known, checks) if own is None else tuple(sorted(own.items()))


def _damage_to_each(known: Known, planned: Plan) -> tuple[tuple[str, float], ...]:
    means = planned.action.damage_to_each(known, planned)
    return tuple((one.id, means[one.id]) for one in planned.targets if one.id in means)


def _damage(known: Known, checks: list[Check]) -> tuple[tuple[int, float], ...]:
    """Returns the odds of damage.

    Each pool's damage roll follows the check that it depends on, and that perhaps a flat check.
    """
    total, found, rules = {0: 1.0}, 1.0, known.pool_rules
    for hit, check in zip([None, *checks], checks, strict=False):
        if check.purpose == "flat":
            found = _chance(known, check) or 0.0
        elif check.purpose == "damage" and check.kind == "pool" and hit is not None:
            if hit.purpose == "damage":
                return ()
            exact = attack_odds(
                hit.dice, hit.difficulty or 0, check.dice, check.difficulty or 0, hit.edge, check.edge, rules
            )
            blow = {amount: found * float(chance) for amount, chance in exact.damage.items()}
            blow[0] = blow.get(0, 0.0) + 1 - found
            summed: dict[int, float] = defaultdict(float)
            for (before, one), (amount, other) in product(total.items(), blow.items()):
                summed[before + amount] += one * other
            total, found = summed, 1.0
    return tuple(sorted(total.items())) if any(one.purpose == "damage" and one.kind == "pool" for one in checks) else ()
