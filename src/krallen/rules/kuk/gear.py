"""Potions and weapons: drinking, drawing and reloading. All of them provoke."""

from collections.abc import Iterable
from itertools import combinations

from krallen.engine import commands
from krallen.engine.action import Action, Choice, Plan, spread_over_turns
from krallen.engine.afflictions import give_all, lift
from krallen.engine.creature import Creature
from krallen.engine.events import Did, Phrase, openly
from krallen.engine.fight import Fight
from krallen.engine.known import Known
from krallen.engine.refusal import forbid, impossible
from krallen.engine.sheet import Potion, Spell
from krallen.rules.common.resting import restore
from krallen.rules.kuk.kit import UNARMED, Arm, Kit
from krallen.words import Text, verbatim

_DRINKS = Phrase(
    Text("{who} drinks: {what}.", "{who} trinkt: {what}."), Text("{who} drinks a potion.", "{who} trinkt einen Trank.")
)
_WIELDS = Phrase(
    Text("{who} now holds: {what}.", "{who} hält jetzt: {what}."),
    Text("{who} changes weapons.", "{who} wechselt die Waffe."),
)
_RELOADS = Phrase(
    Text("{who} reloads: {what}.", "{who} lädt nach: {what}."), Text("{who} reloads.", "{who} lädt nach.")
)
_SHEATHES = openly("{who} puts all weapons away.", "{who} steckt die Waffen weg.")
_HANDS_FULL = Text("That takes more than two hands.", "Dafür reichen zwei Hände nicht.")
_PAIRS_OFFERED = 6


def take_effect(fight: Fight, entry: Potion | Spell, giver: Creature, target: Creature) -> None:
    """What a potion or a spell cures, heals and gives."""
    for id in entry.cures:
        lift(fight, target, id)
    if entry.heal:
        restore(fight, target, entry.heal)
    give_all(fight, target, entry.gives, giver)


def potions_left(creature: Creature) -> dict[str, int]:
    return {id: potion.count - creature.drunk.get(id, 0) for id, potion in creature.sheet.potions.items()}


class Drink(Action[commands.Drink]):
    command = commands.Drink
    name = Text("Drink a potion", "Trank trinken")
    explains = Text("One action. It provokes.", "Eine Aktion. Das löst Gelegenheitsangriffe aus.")
    group = "item"
    provokes = True

    def prepare(self, known: Known, plan: Plan[commands.Drink]) -> None:
        left = potions_left(known.me).get(plan.command.potion)
        if left is None:
            raise impossible("{who} has no such potion.", "So einen Trank hat {who} nicht.", who=known.me.name)
        if left <= 0:
            forbid(plan.command, "not_possible", Text("None is left.", "Davon ist nichts mehr übrig."))

    def resolve(self, fight: Fight, plan: Plan[commands.Drink]) -> None:
        me, id = plan.actor, plan.command.potion
        potion = me.sheet.potions[id]
        me.drunk[id] = min(potion.count, me.drunk.get(id, 0) + 1)
        fight.tell(Did(me.id, _DRINKS, verbatim(potion.name or id)))
        take_effect(fight, potion, me, me)

    def choices(self, known: Known) -> Iterable[Choice]:
        for id, left in potions_left(known.me).items():
            if left:
                name = known.me.sheet.potions[id].name or id
                label = Text("Drink: {name} ({left})", "Trinken: {name} ({left})").fill(name=name, left=left)
                yield Choice(commands.Drink(who=known.me.id, potion=id), label)


class Wield(Action[commands.Wield]):
    command = commands.Wield
    name = Text("Draw or change weapons", "Waffe ziehen oder wechseln")
    explains = Text("One action. It provokes.", "Eine Aktion. Das löst Gelegenheitsangriffe aus.")
    group = "item"
    provokes = True

    def prepare(self, known: Known, plan: Plan[commands.Wield]) -> None:
        me, ids = known.me, plan.command.weapons
        kit: Kit = me.kit
        if any(id not in kit.arms for id in ids) or len(set(ids)) < len(ids):
            raise impossible("{who} has no such weapon.", "So eine Waffe hat {who} nicht.", who=me.name)
        if not fit_in_hand([kit.arms[id] for id in ids]) and ids != me.sheet.wielding:
            forbid(plan.command, "not_possible", _HANDS_FULL)

    def resolve(self, fight: Fight, plan: Plan[commands.Wield]) -> None:
        me = plan.actor
        me.wielding = plan.command.weapons
        held = [me.kit.arms[id] for id in me.wielding if id != UNARMED]
        fight.tell(Did(me.id, _WIELDS, _listed(held)) if held else Did(me.id, _SHEATHES))

    def choices(self, known: Known) -> Iterable[Choice]:
        me = known.me
        arms: list[Arm] = [arm for arm in me.kit.arms.values() if arm.id != UNARMED]
        pairs = [pair for pair in combinations(arms, 2) if fit_in_hand(pair) and not any(arm.range for arm in pair)]
        for hand in (*((arm,) for arm in arms), *pairs[:_PAIRS_OFFERED]):
            if any(arm.id not in me.wielding for arm in hand):
                label = Text("Draw: {arms}", "Ziehen: {arms}").fill(arms=_listed(hand))
                yield Choice(commands.Wield(who=me.id, weapons=tuple(arm.id for arm in hand)), label)


class Reload(Action[commands.Reload]):
    command = commands.Reload
    name = Text("Reload", "Nachladen")
    explains = Text(
        "Takes as many actions as the weapon says, over several turns if need be. It provokes.",
        "Dauert so viele Aktionen, wie bei der Waffe steht, notfalls über mehrere Züge. "
        "Das löst Gelegenheitsangriffe aus.",
    )
    group = "item"
    provokes = True

    def prepare(self, known: Known, plan: Plan[commands.Reload]) -> None:
        empty = [arm for arm in _empty(known.me) if plan.command.weapon in (None, arm.id)]
        if not empty:
            raise impossible("No such weapon in hand needs reloading.", "Keine solche Waffe in der Hand ist leer.")
        plan.detail = empty[0]
        spread_over_turns(known, plan, f"reload {empty[0].id}", empty[0].reload)

    def resolve(self, fight: Fight, plan: Plan[commands.Reload]) -> None:
        me = plan.actor
        me.unloaded = tuple(id for id in me.unloaded if id != plan.detail.id)
        fight.tell(Did(me.id, _RELOADS, plan.detail.name))

    def choices(self, known: Known) -> Iterable[Choice]:
        for arm in _empty(known.me):
            label = Text("Reload: {arm}", "Nachladen: {arm}").fill(arm=arm.name)
            yield Choice(commands.Reload(who=known.me.id, weapon=arm.id), label)


def _empty(creature: Creature) -> list[Arm]:
    kit: Kit = creature.kit
    return [kit.arms[id] for id in creature.wielding if id in creature.unloaded and kit.arms[id].reload]


def fit_in_hand(arms: Iterable[Arm]) -> bool:
    return sum(arm.hands for arm in arms) <= 2


def _listed(arms: Iterable[Arm]) -> Text:
    names = [arm.name for arm in arms]
    return Text(" + ".join(name.en for name in names), " + ".join(name.de for name in names))
