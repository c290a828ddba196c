"""An ability, an own condition or a hazard in words, made from its data."""

from collections.abc import Iterable, Iterator, Mapping

from krallen.engine.ability import (
    OUTCOMES,
    Ability,
    Boost,
    Consequences,
    Effect,
    Hazard,
    Needs,
    OwnCondition,
    PlainEffect,
    WrittenCheck,
    WrittenModifier,
)
from krallen.engine.compiled_abilities import MERELY_COUNTS
from krallen.engine.ruleset import Ruleset
from krallen.engine.scene import Scene
from krallen.engine.sheet import Clock, Rounds, Sheet
from krallen.rules.abilities import wording
from krallen.rules.abilities.use import game_of
from krallen.rules.abilities.wording import counted, joined, sentence
from krallen.words import Text, verbatim

Parts = Iterator[Text]


class Describer:
    """Puts data into words. The scene and the sheet, where there are any, give the names of what it refers to."""

    def __init__(self, rules: Ruleset, scene: Scene | None = None, sheet: Sheet | None = None) -> None:
        self._rules, self._scene, self._sheet = rules, scene, sheet
        self._game = game_of(rules)

    def ability(self, written: Ability) -> Text:
        """Returns such as “2 actions, 1 fire: everyone in a cone of 3 rolls Athletics against 2. On a failure: …”."""
        body = [*self._aim(written), *self._consequences(written), *self._menus(written)]
        if not body:
            body = [verbatim(written.text) if written.text else wording.THE_GM_RULES]
        elif written.text:
            body.append(verbatim(written.text))
        opening = Text("{terms}: {first}", "{terms}: {first}").fill(terms=joined(self._terms(written)), first=body[0])
        return joined(map(sentence, [opening, *body[1:]]), " ")

    def condition(self, written: OwnCondition) -> Text:
        parts = list(map(self._modifier, written.modifiers))
        if written.implies:
            parts.append(wording.IMPLIES.fill(conditions=joined(map(self.condition_name, written.implies))))
        if each_turn := list(self._plain_effect(PlainEffect(harm=written.harm, heal=written.heal))):
            parts.append(wording.EACH_TURN.fill(effect=joined(each_turn)))
        notes = [verbatim(written.notes)] if written.notes else []
        return joined([*map(sentence, parts), *notes], " ") if parts or notes else MERELY_COUNTS

    def hazard(self, written: Hazard) -> Text:
        """Returns all of it, which only the GM and its own side may read."""
        save = [wording.ENTERING_ROLLS.fill(roll=self._roll(written.save))] if written.save else [wording.ON_ENTERING]
        parts = [*save, *self._consequences(written), wording.ONCE if written.once else wording.AGAIN]
        parts.append(wording.IN_SIGHT if written.notice is None else wording.NOTICE.fill(n=written.notice))
        if written.disarm:
            parts.append(wording.DISARM.fill(roll=self._roll(written.disarm)))
        return joined(map(sentence, [*parts, *([verbatim(written.text)] if written.text else [])]), " ")

    # Names

    def condition_name(self, id: str) -> Text:
        scene, known = self._scene, self._rules.conditions.get(id)
        if scene is not None and id in scene.names:
            return verbatim(scene.names[id])
        if scene is not None and id in scene.conditions:
            return verbatim(scene.conditions[id].name or id)
        if self._sheet is not None and id in self._sheet.own_conditions:
            return verbatim(self._sheet.own_conditions[id].name or id)
        return verbatim(id) if known is None else known.name

    def _resource(self, id: str) -> str:
        resource = self._sheet.resources.get(id) if self._sheet else None
        return (resource and resource.name) or id

    def _weapon(self, id: str) -> Text:
        return self._game.weapon_name(id, self._sheet) if self._sheet else verbatim(id)

    # Before the colon

    def _terms(self, written: Ability) -> Parts:
        if written.when != "use":
            yield wording.WHEN[written.when]
        else:
            yield counted(written.actions, wording.ACTIONS) if written.actions else wording.FREE
        yield from self._cost(written.cost)
        if written.difficulty:
            yield wording.DIFFICULTY.fill(n=wording.signed(written.difficulty))
        if written.cooldown is not None:
            yield counted(written.cooldown, wording.COOLDOWN) if written.cooldown else wording.ONCE_A_TURN
        if written.counts_as:
            yield wording.COUNTS_AS[written.counts_as]
        if written.provokes:
            yield wording.PROVOKES
        if written.ask:
            yield wording.IF_WANTED
        yield from self._needs(written.needs)

    def _cost(self, cost: Mapping[str, int]) -> Parts:
        return (verbatim(f"{amount} {self._resource(id)}") for id, amount in cost.items())

    def _needs(self, needs: Needs) -> Parts:
        if needs.weapon:
            yield wording.WITH_WEAPON.fill(weapon=self._weapon(needs.weapon))
        if needs.attack:
            yield wording.ATTACKS[needs.attack]
        if needs.wounding:
            yield wording.WOUNDING
        for key, phrase in wording.CONDITION_NEEDS.items():
            if id := getattr(needs, key):
                yield phrase.fill(condition=self.condition_name(id))

    # After it

    def _aim(self, written: Ability) -> Parts:
        """Yields who is affected and what is rolled, or else the modifiers."""
        modifiers = list(map(self._modifier, written.modifiers))
        if written.damage_edge:
            modifiers.append(self._modifier(WrittenModifier(to=("damage",), edge=written.damage_edge)))
        if modifiers:
            yield joined(modifiers, "; ")
        if written.when in ("always", "attack") or written.is_only_told:
            return
        whom = self._whom(written)
        if written.save:
            yield wording.SAVES.fill(whom=whom, roll=self._roll(written.save))
        elif written.check:
            yield wording.CHECKS.fill(whom=whom, roll=self._roll(written.check))
        else:
            yield wording.WORKS_ON.fill(whom=whom)

    def _whom(self, written: Ability) -> Text:
        distance = self._game.distance_in_words
        if written.area is not None and written.area.shapes:
            area = wording.AREAS[written.area.shape].fill(
                n=distance(written.area.extent), range=distance(written.range)
            )
            return wording.EACH[written.target].fill(area=area)
        if written.target == "self" or written.when not in ("use", *wording.OTHERS):
            return wording.ONE["self"]
        return (wording.OTHERS.get(written.when) or wording.ONE[written.target]).fill(range=distance(written.range))

    def _roll(self, check: WrittenCheck) -> Text:
        skill = self._game.name_of(check.skill) if check.skill else verbatim(wording.signed(check.bonus or 0))
        against = self._game.name_of(check.against) if check.against else verbatim(str(check.difficulty))
        if check.per_action:
            against = wording.PER_ACTION.fill(
                base=f"{check.difficulty} + " * bool(check.difficulty), n=check.per_action
            )
        return (wording.BASIC_ROLL if check.basic else wording.ROLL).fill(skill=skill, against=against)

    def _consequences(self, written: Consequences) -> Parts:
        declared = isinstance(written, Ability) and written.when == "attack"
        rolls = declared or written.save or getattr(written, "check", None)
        labels = wording.ATTACK_OUTCOMES if declared else wording.OUTCOMES
        for key in ("effect", *reversed(OUTCOMES)):
            if (effect := getattr(written, key)) is not None:
                label = labels[key] if rolls else wording.EFFECT
                yield verbatim("{label}: {effect}").fill(label=label, effect=self._effect(effect) or wording.NOTHING)

    def _menus(self, written: Ability) -> Parts:
        extras = [
            self._item(one.name or id, verbatim(str(one.cost)), one.most, self._effect(one.effect))
            for id, one in written.extras.items()
        ]
        if extras:
            yield wording.EXTRAS.fill(items=joined(extras, "; "))
        if written.boosts:
            yield wording.BOOSTS.fill(items=joined((self._boost(*item) for item in written.boosts.items()), "; "))

    def _boost(self, id: str, boost: Boost) -> Text:
        harder = [wording.DIFFICULTY.fill(n=wording.signed(boost.difficulty))] if boost.difficulty else []
        gains = [
            phrase.fill(n=n if key == "targets" else self._game.distance_in_words(n))
            for key, phrase in wording.BOOSTED.items()
            if (n := getattr(boost, key))
        ]
        price = [*self._cost(boost.cost), *harder]
        return self._item(
            boost.name or id, joined(price or [wording.FREE]), boost.most, joined(gains) if gains else None
        )

    def _item(self, name: str, price: Text, most: int, gain: Text | None) -> Text:
        terms = joined([price, wording.UP_TO.fill(n=most)]) if most > 1 else price
        return verbatim("{name} ({terms})" + ": {gain}" * bool(gain)).fill(name=name, terms=terms, gain=gain)

    def _effect(self, effect: Effect) -> Text | None:
        parts = [joined(own)] if (own := list(self._plain_effect(effect))) else []
        if effect.self is not None and (on_user := list(self._plain_effect(effect.self))):
            parts.append(wording.ON_USER.fill(effect=joined(on_user)))
        return joined(parts, "; ") if parts else None

    def _plain_effect(self, effect: PlainEffect) -> Parts:
        if effect.damage is not None:
            yield self._game.damage_in_words(effect)
        if effect.harm:
            yield wording.HARM.fill(n=effect.harm)
        if effect.heal:
            yield wording.HEAL.fill(n=effect.heal)
        yield from (wording.CURES.fill(condition=self.condition_name(id)) for id in effect.cures)
        for id, rounds in effect.shortens.items():
            yield wording.SHORTENS.fill(condition=self.condition_name(id), rounds=counted(rounds, wording.ROUNDS))
        yield from (self._gives(id, duration) for id, duration in effect.gives.items())
        if effect.push:
            yield counted(effect.push, wording.PUSH)
        yield from (verbatim(f"{wording.signed(by)} {self._resource(id)}") for id, by in effect.gain.items())
        if effect.draws:
            yield wording.DRAWS.fill(weapon=self._weapon(effect.draws))
        if effect.weakens:
            yield counted(effect.weakens, wording.WEAKENS)

    def _gives(self, id: str, duration: Rounds | Clock) -> Text:
        known = self._rules.conditions.get(id)
        valued = known is not None and known.valued and isinstance(duration, int)
        clock = duration if isinstance(duration, Clock) else Clock(**{"value" if valued else "rounds": duration})  # type: ignore[arg-type]
        words = [self.condition_name(id)]
        if clock.value:
            words.append(verbatim(str(clock.value)))
        if clock.damage is not None:
            damage = self._game.damage_in_words(PlainEffect(damage=clock.damage, type=clock.type))
            words.append(verbatim("({damage})").fill(damage=damage))
        if isinstance(clock.rounds, int):
            words.append(counted(clock.rounds, wording.CLOCKS[clock.clock]))
        elif clock.rounds:
            words.append(wording.DURATIONS[clock.rounds])
        return joined(words, " ")

    def _modifier(self, modifier: WrittenModifier) -> Text:
        changes: list[Text] = []
        if modifier.by:
            in_dice = all(map(self._game.counts_dice, modifier.to))
            unit = wording.DICE[abs(modifier.by) != 1] if in_dice else verbatim("{n}")
            changes.append(unit.fill(n=wording.signed(modifier.by)))
        if modifier.edge:
            changes.append(wording.EDGES[modifier.edge])
        words = wording.MODIFIER.fill(change=joined(changes), to=joined(map(self._game.name_of, modifier.to)))
        notes: Iterable[Text] = *([wording.TYPES[modifier.type]] if modifier.type else []), *self._needs(modifier.needs)
        return verbatim("{words} ({notes})").fill(words=words, notes=joined(notes)) if notes else words
