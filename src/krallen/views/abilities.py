"""A creature's own abilities and resources, in words for its sheet and its options."""

from typing import NamedTuple

from krallen.engine.compiled_abilities import CompiledAbility
from krallen.engine.creature import Creature
from krallen.engine.known import Known
from krallen.engine.ruleset import Ruleset
from krallen.rules.abilities.requirements import AttackMade, shortage, unmet_need
from krallen.rules.abilities.use import Use, game_of
from krallen.words import Language


class AbilityCard(NamedTuple):
    id: str
    name: str
    explains: str
    why_not: str | None = None


class ResourceCard(NamedTuple):
    id: str
    name: str
    left: int
    most: int | None


def own_abilities(creature: Creature, rules: Ruleset) -> list[CompiledAbility]:
    """Returns those of its sheet and its weapons, without the ones that everyone has."""
    return [one for id, one in creature.abilities.by_id.items() if game_of(rules).standard.by_id.get(id) is not one]


def ability_cards(creature: Creature, rules: Ruleset, language: Language) -> list[AbilityCard]:
    return [_card(one, language) for one in own_abilities(creature, rules)]


def resource_cards(creature: Creature) -> list[ResourceCard]:
    written = creature.sheet.resources
    return [ResourceCard(id, written[id].name or id, left, written[id].max) for id, left in creature.resources.items()]


def declarable(known: Known, weapon: str, ranged: bool, language: Language) -> list[AbilityCard]:
    """Returns the abilities that go with an attack of this weapon, each with what bars it whoever the target is."""
    attack, cards = AttackMade("ranged" if ranged else "melee", weapon), []
    for one in own_abilities(known.me, known.rules):
        fits = one.written.needs.attack in (None, attack.kind) and weapon in (one.weapons or (weapon,))
        if one.written.when == "attack" and fits:
            reason = unmet_need(known, one, attack) or shortage(known, [Use.of(one, known.me)])
            cards.append(_card(one, language)._replace(why_not=reason.say(language) if reason else None))
    return cards


def _card(ability: CompiledAbility, language: Language) -> AbilityCard:
    return AbilityCard(ability.id, ability.name.say(language), ability.explains.say(language))
