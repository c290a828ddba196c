"""Drinking a potion, or holding it to a friend's lips (K41, E2)."""

from collections.abc import Iterable

from krallen.engine.action import Action, Choice, Plan
from krallen.engine.command import Command
from krallen.engine.events import Did, Phrase
from krallen.engine.fight import Fight
from krallen.engine.known import Known, Seen
from krallen.engine.refusal import forbid, impossible
from krallen.engine.sheet import CreatureId, PotionId
from krallen.rules.abilities.effects import take_effect
from krallen.rules.abilities.use import Use
from krallen.rules.targeting import need_within_touch, neighbours
from krallen.words import Text

_DRINKS = Phrase(
    Text("{who} drinks: {what}.", "{who} trinkt: {what}."), Text("{who} drinks a potion.", "{who} trinkt einen Trank.")
)
_FEEDS = Phrase(
    Text("{who} has {whom} drink: {what}.", "{who} flößt {whom} ein: {what}."),
    Text("{who} has {whom} drink a potion.", "{who} flößt {whom} einen Trank ein."),
)
_OWN_SIDE_ONLY = Text("Only one's own side can be given a drink.", "Einflößen geht nur bei den eigenen Leuten.")
_PAST_HELP = Text("{who} can no longer drink.", "{who} kann nicht mehr trinken.")
_CAN_DRINK = ("fighting", "down", "unconscious", "dying")


class Drink(Command, frozen=True, kw_only=True, tag="drink"):
    potion: PotionId
    target: CreatureId | None = None


class DrinkAction(Action[Drink, Seen]):
    command = Drink
    name = Text("Drink a potion", "Trank trinken")
    explains = Text("One action. It provokes.", "Eine Aktion. Das löst Gelegenheitsangriffe aus.")
    group = "item"
    rank = -1
    provokes = True

    def prepare(self, known: Known, plan: Plan[Drink, Seen]) -> Seen:
        me, command = known.me, plan.command
        left = me.potions_left.get(command.potion)
        if left is None:
            raise impossible("{who} has no such potion.", "So einen Trank hat {who} nicht.", who=me.name)
        if left <= 0:
            forbid(command, "not_possible", Text("None is left.", "Davon ist nichts mehr übrig."))
        if command.target in (None, me.id):
            return me
        drinker = known.creature(command, command.target)
        if drinker.side != me.side:
            forbid(command, "not_possible", _OWN_SIDE_ONLY)
        if drinker.status not in _CAN_DRINK:
            forbid(command, "not_possible", _PAST_HELP, who=drinker.name)
        need_within_touch(known, command, drinker.at, drinker.size)
        return drinker

    def resolve(self, fight: Fight, plan: Plan[Drink, Seen]) -> None:
        me, id, drinker = plan.actor, plan.command.potion, fight.whole(plan.detail)
        potion = fight.compiled.potions[me.id][id]
        me.drunk[id] = min(me.sheet.potions[id].count, me.drunk.get(id, 0) + 1)
        fight.tell(
            Did(me.id, _DRINKS, potion.name) if drinker is me else Did(me.id, _FEEDS, potion.name, whom=drinker.id)
        )
        take_effect(fight, Use.of(potion, me), [drinker], None)

    def choices(self, known: Known) -> Iterable[Choice]:
        me = known.me
        potions = {id: left for id, left in me.potions_left.items() if left}
        has_friend = bool(potions) and any(
            one.side == me.side and one.status in _CAN_DRINK for one in neighbours(known)
        )
        for id, left in potions.items():
            potion, command = known.potions[id], Drink(who=me.id, potion=id)
            label = Text("Drink: {name} ({left})", "Trinken: {name} ({left})").fill(name=potion.name, left=left)
            yield Choice(command, label, explains=potion.explains)
            if has_friend:
                label = Text("Have a friend drink: {name}", "Einflößen: {name}").fill(name=potion.name)
                yield Choice(command, label, "target", potion.explains)
