"""How Pathfinder rolls for abilities: a d20 against a DC, and formulas for damage and healing (A1, A2, P4)."""

from collections.abc import Iterator, Mapping, Sequence

from krallen.board import FEET_A_SQUARE
from krallen.dice import Degree
from krallen.engine.ability import Ability, PlainEffect, WrittenCheck, WrittenModifier
from krallen.engine.action import Group
from krallen.engine.compiled_abilities import CompiledAbility
from krallen.engine.events import Check, Compared, Reasons, Rolled
from krallen.engine.known import Seen
from krallen.engine.modifiers import ACTIONS, CHECKS, Modifier, reasons_for, weapon_trait
from krallen.engine.rolling import roll
from krallen.engine.sheet_errors import SceneError
from krallen.engine.terms import COVER, RULING
from krallen.games.pf2e import basic_abilities
from krallen.games.pf2e.armour_class import COVER_BONUS, armour_class
from krallen.games.pf2e.checks import (
    ABILITY_DCS,
    AC,
    CIRCUMSTANCE,
    DAMAGE,
    DC,
    MENTAL_SKILLS,
    SAVE_NAMES,
    SAVES,
    SKILL_NAMES,
    SPEED,
    SPELLS,
    d20_check,
    dc_name,
    skill_bonus,
    skill_names,
)
from krallen.games.pf2e.damage import NO_TYPE, after_basic_save, damage_check, deal, type_name
from krallen.games.pf2e.odds import ability_damage, as_floats
from krallen.games.pf2e.sheet import Pf2eSheet
from krallen.games.pf2e.sheet_errors import errors_of_formula
from krallen.games.pf2e.state import Pf2eCreature, Pf2eFight, Pf2eKnown
from krallen.games.pf2e.striking import later_attack_penalty
from krallen.games.pf2e.unapplied import ability_warnings
from krallen.games.pf2e.weapons import traits, weapon_name
from krallen.rules.abilities.game import AbilityRules
from krallen.rules.abilities.use import Impact, Use
from krallen.rules.actions.resting import restore
from krallen.words import Text

_NAMES = {
    **SKILL_NAMES,
    **SAVE_NAMES,
    AC: Text("AC", "RK"),
    SAVES: Text("saves", "Rettungswürfe"),
    SPEED: Text("Speed, in feet", "Bewegungsrate, in Fuß"),
    CHECKS: Text("all checks", "alle Würfe"),
    ACTIONS: Text("actions", "Aktionen"),
    DAMAGE: Text("damage", "Schaden"),
    "attack": Text("attacks", "Angriffe"),
    "initiative": Text("initiative", "Initiative"),
}


class Pf2eAbilities(AbilityRules[Pf2eCreature, Pf2eFight, Pf2eKnown, Pf2eSheet]):
    lacks = {Ability: ("extras", "damage_edge"), WrittenModifier: ("edge",), PlainEffect: ("weakens", "draws")}
    modifiable = (*_NAMES, ABILITY_DCS, MENTAL_SKILLS, SPELLS)
    standard = basic_abilities.BASIC_ABILITIES
    spreads_over_turns = False

    is_offered = staticmethod(basic_abilities.is_offered)
    check_use = staticmethod(basic_abilities.check_use)
    warnings = staticmethod(ability_warnings)
    before_effects = staticmethod(basic_abilities.before_effects)

    def group_of(self, ability: CompiledAbility) -> Group:
        if ability in (basic_abilities.ESCAPE, basic_abilities.FIRST_AID):
            return "condition"
        return "skill" if self.standard.by_id.get(ability.id) is ability else super().group_of(ability)

    def errors_of_effect(self, effect: PlainEffect) -> Iterator[SceneError]:
        yield from errors_of_formula(("damage",), effect.damage)
        yield from errors_of_formula(("heal",), effect.heal)

    def name_of(self, word: str) -> Text:
        return _NAMES.get(word) or type_name(word)

    def damage_in_words(self, effect: PlainEffect) -> Text:
        formula = str(effect.damage)
        words = Text("{amount} damage", "{amount} Schaden").fill(amount=Text(formula, formula.replace("d", "W")))
        if effect.type is None:
            return words
        return Text("{damage} ({type})", "{damage} ({type})").fill(damage=words, type=type_name(effect.type))

    def distance_in_words(self, squares: int) -> Text:
        return Text("{n} feet", "{n} Fuß").fill(n=squares * FEET_A_SQUARE)

    def check(self, known: Pf2eKnown, use: Use, written: WrittenCheck, targets: Sequence[Seen]) -> Check:
        if use.ability is basic_abilities.ESCAPE:
            return _escape_check(known, use)
        me, target = known.me, targets[0] if len(targets) == 1 else None
        names: tuple[str, ...] = (CHECKS,)
        if written.skill is None:
            bonus = [(use.ability.name, written.bonus or 0)]
        else:
            bonus, names = [skill_bonus(me, written.skill)], skill_names(written.skill)
        bonus += later_attack_penalty(use.repeats) if use.written.counts_as == "attack" else []
        names += ("attack",) * (written.against == AC) + (SPELLS,) * (use.written.counts_as == "spell")
        against = [(DC, written.difficulty)] if written.against is None else _dc(known, use, target) if target else []
        check = d20_check(
            me, use.purpose, bonus, against, use.command, names, known.traits_against(target) if target else ()
        )
        if written.against is not None and target is None:
            check.difficulty = None
        check.label = bonus[0][0] if written.skill else None
        check.unsure = written.against is not None and target is not None and known.inspect(target) is None
        return check

    def degree(self, fight: Pf2eFight, use: Use, rolled: Rolled, target: Pf2eCreature) -> Degree:
        written, user = use.written.check, use.user
        if written is None or written.against is None or user is None:
            return super().degree(fight, use, rolled, target)
        ruling = [part for part in rolled.check.difficulty_from if part[0] == RULING]
        parts = [*_dc(fight.known_to(user), use, target), *ruling]
        dc = sum(by for _, by in parts)
        degree = fight.rules.degree(rolled, dc)
        if dc != rolled.check.difficulty:
            fight.tell(Compared(user.id, rolled.total, dc, parts, degree, whom=target.id))
        return degree

    def save(self, known: Pf2eKnown | None, use: Use, written: WrittenCheck, target: Pf2eCreature) -> Check:
        skill, against, more = written.skill or "", [(DC, written.difficulty)], tuple[Modifier, ...]()
        if known is not None:
            names = (ABILITY_DCS, SPELLS) if use.written.counts_as == "spell" else (ABILITY_DCS,)
            against = [(DC, written.difficulty + sum(by for _, by in reasons_for(known.me.modifiers, names)))]
            if skill == "reflex" and (grade := _cover_in_area(known, use, target)) >= 2:
                more = (Modifier((skill,), COVER_BONUS[grade], type=CIRCUMSTANCE, reason=COVER),)
        bonus = skill_bonus(target, skill)
        check = d20_check(target, "save", [bonus], against, None, skill_names(skill), more=more)
        check.label = bonus[0]
        return check

    def roll_for_all(self, fight: Pf2eFight, use: Use, roller: Pf2eCreature) -> None:
        if use.written.effect is not None:
            check = _damage_check(fight.known_to(use.user) if use.user else None, use, use.written.effect)
            use.shared_damage = max(0, roll(fight, roller, check).total)

    def damage(self, fight: Pf2eFight, target: Pf2eCreature, impact: Impact) -> None:
        use = impact.use
        if impact.is_main and use.shared_damage is not None:
            amount = use.shared_damage
        else:
            check = _damage_check(fight.known_to(use.user) if use.user else None, use, impact.effect)
            amount = _rolled(fight, target, impact, check)
        if use.written.is_basic(impact.effect) and impact.degree is not None:
            amount = after_basic_save(amount, impact.degree)
        deal(fight, target, {impact.effect.type or NO_TYPE: amount}, critical=_is_critical(impact))

    def damage_checks(self, known: Pf2eKnown, use: Use, effect: PlainEffect, targets: Sequence[Seen]) -> list[Check]:
        return [_damage_check(known, use, effect)]

    def damage_odds(self, known: Pf2eKnown, use: Use, target: Seen, checks: Sequence[Check]) -> Mapping[int, float]:
        return as_floats(ability_damage(known, use, target, checks))

    def harm(self, fight: Pf2eFight, target: Pf2eCreature, impact: Impact) -> None:
        deal(fight, target, {NO_TYPE: impact.effect.harm}, critical=_is_critical(impact))

    def heal(self, fight: Pf2eFight, target: Pf2eCreature, impact: Impact) -> None:
        amount = impact.effect.heal
        if isinstance(amount, str):
            amount = _rolled(fight, target, impact, Check("heal", 0, kind="formula", formula=amount))
        restore(fight, target, amount)


def _dc(known: Pf2eKnown, use: Use, target: Seen) -> Reasons:
    """Returns the parts of the DC that a check is `against`, as far as the user knows them."""
    written = use.written
    against = (written.check and written.check.against) or AC
    if against == AC:
        return armour_class(known, target, written.area is None and written.range <= 1, use.command).parts
    return _skill_dc(known, target, against)


def _skill_dc(known: Pf2eKnown, other: Seen, skill: str) -> Reasons:
    whole = known.inspect(other)
    name, bonus = skill_bonus(whole or known.me, skill)
    modifiers = reasons_for(known.modifiers_on(other), skill_names(skill))
    return [(dc_name(name), 10 + (bonus if whole else 0)), *modifiers]


def _escape_check(known: Pf2eKnown, use: Use) -> Check:
    """Returns the best of three checks, against the Athletics of whoever holds it, or else the condition's own DC."""
    me, held = known.me, basic_abilities.restraint(known.me)
    assert held is not None
    holder = known.truth.creatures.get(held.source or "") if known.truth else known.find(held.source)
    against = [(DC, held.difficulty)] if holder is None else _skill_dc(known, holder, "athletics")
    fist = me.stats.weapons["unarmed"]
    checks = [
        d20_check(
            me,
            use.purpose,
            [skill_bonus(me, skill), *later_attack_penalty(use.repeats)],
            against,
            use.command,
            skill_names(skill),
        )
        for skill in ("athletics", "acrobatics")
    ]
    bonus = [(weapon_name(me, "unarmed"), fist.bonus), *later_attack_penalty(use.repeats, fist.agile)]
    its_traits = *traits(fist), weapon_trait("unarmed")
    checks.append(d20_check(me, use.purpose, bonus, against, use.command, (CHECKS, "attack"), its_traits))
    best = max(checks, key=lambda check: check.bonus)
    best.label = best.dice_from[0][0]
    best.unsure = known.seat and held.source is not None and (holder is None or known.inspect(holder) is None)
    return best


def _cover_in_area(known: Pf2eKnown, use: Use, target: Pf2eCreature) -> int:
    """Returns the grade of cover from where an area takes its line of sight."""
    area = use.area
    if area is None:
        return 0
    return known.cover_from(known.me if area.starts_at_user else known.stand_in(area.at), target)


def _damage_check(known: Pf2eKnown | None, use: Use, effect: PlainEffect) -> Check:
    """Returns an effect's damage roll. A modifier that asks something of the target needs a single named one."""
    if known is None:
        return damage_check(effect.damage or 0)
    single = use.written.area is None and len(use.named) == 1
    its_traits = known.traits_against(use.named[0]) if single else ()
    return damage_check(effect.damage or 0, reasons_for(known.me.modifiers, (DAMAGE,), its_traits))


def _rolled(fight: Pf2eFight, target: Pf2eCreature, impact: Impact, check: Check) -> int:
    """Rolls a formula for one target. For a hazard, the target itself does."""
    check.secret = impact.secret
    return max(0, roll(fight, impact.use.user or target, check).total)


def _is_critical(impact: Impact) -> bool:
    """Returns whether it is a critically failed save or a critical hit, which count double towards dying (P9)."""
    written = impact.use.written
    if written.save is not None:
        return impact.degree is Degree.CRITICAL_FAILURE
    is_hit = written.when == "attack" or (written.check is not None and written.check.against == AC)
    return is_hit and impact.degree is Degree.CRITICAL_SUCCESS
