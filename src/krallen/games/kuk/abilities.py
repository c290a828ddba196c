"""How K&K rolls for abilities: pools against a difficulty, and damage dice against armour (A1 to A3)."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from krallen.engine.ability import PlainEffect, WrittenCheck, WrittenModifier
from krallen.engine.compiled_abilities import CompiledAbility
from krallen.engine.events import Check
from krallen.engine.known import Seen
from krallen.engine.modifiers import ACTIONS, ALERTNESS, CHECKS, FUMBLES, reasons_for
from krallen.engine.rolling import roll
from krallen.engine.ruleset import Ruleset
from krallen.engine.scene import Scene
from krallen.engine.sheet_errors import SceneError
from krallen.engine.spelling import quoted
from krallen.engine.terms import REPEAT
from krallen.games.kuk.ability_odds import damage_odds
from krallen.games.kuk.armoury import properties_of, row_of
from krallen.games.kuk.attack_rolls import ARMOUR_NAME, damage_check
from krallen.games.kuk.checks import ARMOUR, DEFENCE, DEFENDING, MANOEUVRES_AGAINST, MOVE, at, skill_check
from krallen.games.kuk.damage import hurt
from krallen.games.kuk.sheet import KukSheet, OwnManoeuvre, Spell
from krallen.games.kuk.skills import SKILLS
from krallen.games.kuk.state import KukCreature, KukFight, KukKnown
from krallen.games.kuk.stats import OwnAbilities, skill_name
from krallen.rules.abilities.game import AbilityRules
from krallen.rules.abilities.sentences import Describer
from krallen.rules.abilities.use import Impact, Use
from krallen.rules.abilities.wording import counted
from krallen.words import Text

_VALUES = {
    DEFENCE: Text("defence", "Verteidigung"),
    ARMOUR: ARMOUR_NAME,
    MOVE: Text("movement", "Bewegungsrate"),
    ACTIONS: Text("actions", "Aktionen"),
}
_ROLLS = {
    CHECKS: Text("all checks", "alle Proben"),
    "attack": Text("attacks", "Angriffe"),
    "damage": Text("damage", "Schaden"),
    "initiative": Text("initiative", "Initiative"),
}
_DAMAGE = Text("1 die of damage", "1 Würfel Schaden"), Text("{n} dice of damage", "{n} Würfel Schaden")
_NO_FORMULA = Text(
    "In K&K, `{key}` is a number, such as 6, and not {formula}.",
    "In K&K ist `{key}` eine Zahl, etwa 6, und nicht {formula}.",
)


class KukAbilities(AbilityRules[KukCreature, KukFight, KukKnown, KukSheet]):
    lacks = {WrittenCheck: ("bonus", "against", "basic"), PlainEffect: ("type",), WrittenModifier: ("type",)}
    modifiable = (*_ROLLS, *_VALUES, *SKILLS, ALERTNESS, DEFENDING, FUMBLES, MANOEUVRES_AGAINST)

    def errors_of_effect(self, effect: PlainEffect) -> Iterator[SceneError]:
        for key, amount in (("damage", effect.damage), ("heal", effect.heal)):
            if isinstance(amount, str):
                yield SceneError((key,), _NO_FORMULA.fill(key=key, formula=quoted(amount)))

    def name_of(self, word: str) -> Text:
        return _VALUES.get(word) or _ROLLS.get(word) or skill_name(word)

    def weapon_name(self, id: str, sheet: KukSheet) -> Text:
        weapon = sheet.weapons.get(id)
        row = row_of(id, weapon) if weapon and weapon.name is None else None
        return row.name if row else super().weapon_name(id, sheet)

    def damage_in_words(self, effect: PlainEffect) -> Text:
        return counted(effect.damage, _DAMAGE) if isinstance(effect.damage, int) else super().damage_in_words(effect)

    def counts_dice(self, to: str) -> bool:
        return to not in _VALUES

    def properties_of(self, sheet: KukSheet) -> Mapping[str, Collection[str]]:
        return {id: [word for name in properties_of(id, it) for word in name] for id, it in sheet.weapons.items()}

    def with_short_forms(self, sheet: KukSheet, scene: Scene, rules: Ruleset) -> OwnAbilities:
        """Returns a sheet's spells and manoeuvres as abilities."""
        describe = Describer(rules, scene, sheet).ability

        def compiled(forms: Mapping[str, Spell | OwnManoeuvre]) -> dict[str, CompiledAbility]:
            return {id: CompiledAbility(id, it.as_ability(), describe, short_form=True) for id, it in forms.items()}

        declared = {id: it for id, it in self.of(sheet, scene, rules).by_id.items() if it.written.when == "attack"}
        return OwnAbilities(compiled(sheet.spells), compiled(sheet.manoeuvres) | declared)

    def check(self, known: KukKnown, use: Use, written: WrittenCheck, targets: Sequence[Seen]) -> Check:
        against = [*at(written.difficulty), *([(REPEAT, use.repeats)] if use.repeats else [])]
        traits = known.traits_against(targets[0]) if len(targets) == 1 else ()
        return skill_check(known.me, use.purpose, written.skill or "", against, use.command, traits=traits)

    def save(self, known: KukKnown | None, use: Use, written: WrittenCheck, target: KukCreature) -> Check:
        check = skill_check(target, "save", written.skill or "", at(written.difficulty))
        check.label = skill_name(written.skill) if written.skill else None
        return check

    def damage(self, fight: KukFight, target: KukCreature, impact: Impact) -> None:
        """Rolls and deals damage.

        The command's lent dice go to the first roll of which the user learns, so that they tell of no lurker.
        """
        use, dice = impact.use, (impact.use.ability.name, int(impact.effect.damage or 0))
        if use.user is None:
            roller, check = target, _hazard_damage(target, dice)
        else:
            roller, lends = fight.whole(use.user), not use.has_lent and (use.blindly or not impact.secret)
            check = damage_check(fight.known_to(roller), target, dice, impact.extras, use.command if lends else None)
            check.secret = impact.secret
            use.has_lent |= lends
        hurt(fight, target, max(0, roll(fight, roller, check).extras))

    def damage_checks(self, known: KukKnown, use: Use, effect: PlainEffect, targets: Sequence[Seen]) -> list[Check]:
        dice, checks = (use.ability.name, int(effect.damage or 0)), list[Check]()
        for target in targets:
            checks.append(damage_check(known, target, dice, 0, None if checks else use.command))
            checks[-1].unsure |= not target.id
        return checks

    damage_odds = staticmethod(damage_odds)

    def draw(self, creature: KukCreature, weapon: str) -> None:
        """Puts a weapon first among those in hand. The others stay as far as there are hands."""
        weapons = creature.stats.weapons
        kept = [id for id in creature.wielding if weapons[id].hands + weapons[weapon].hands <= 2]
        creature.wielding = (weapon, *kept[:1])


def _hazard_damage(victim: KukCreature, dice: tuple[Text, int]) -> Check:
    """Returns a roll that the victim makes for the hazard, so none of its own modifiers adds to it."""
    against = [(ARMOUR_NAME, victim.sheet.armour), *reasons_for(victim.modifiers, (ARMOUR,))]
    return Check("damage", dice[1], max(0, sum(part for _, part in against)), [dice], against)
