"""Drawing and reloading weapons. Both provoke."""

from collections.abc import Iterable
from itertools import combinations

from krallen.engine.action import Choice, spread_over_turns
from krallen.engine.command import Command
from krallen.engine.condition_changes import refresh
from krallen.engine.events import Did, Phrase, openly
from krallen.engine.refusal import forbid, impossible
from krallen.engine.sheet import WeaponId
from krallen.games.kuk.state import KukAction, KukCreature, KukFight, KukKnown, KukPlan
from krallen.games.kuk.stats import UNARMED, WeaponStats
from krallen.rules.actions.smuggling import need_not_stowed
from krallen.words import Text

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


class Wield(Command, frozen=True, kw_only=True, tag="wield"):
    weapons: tuple[WeaponId, ...]


class WieldAction(KukAction[Wield]):
    command = Wield
    name = Text("Draw or change weapons", "Waffe ziehen oder wechseln")
    explains = Text("One action. It provokes.", "Eine Aktion. Das löst Gelegenheitsangriffe aus.")
    group = "item"
    provokes = True

    def prepare(self, known: KukKnown, plan: KukPlan[Wield]) -> None:
        me, ids = known.me, plan.command.weapons
        stats = me.stats
        if any(id not in stats.weapons for id in ids) or len(set(ids)) < len(ids):
            raise impossible("{who} has no such weapon.", "So eine Waffe hat {who} nicht.", who=me.name)
        for id in ids:
            need_not_stowed(me, plan.command, id)
        if not fit_in_hand([stats.weapons[id] for id in ids]) and ids != me.sheet.wielding:
            forbid(plan.command, "not_possible", _HANDS_FULL)

    def resolve(self, fight: KukFight, plan: KukPlan[Wield]) -> None:
        me = plan.actor
        me.wielding = plan.command.weapons
        held = [me.stats.weapons[id] for id in me.wielding if id != UNARMED]
        fight.tell(Did(me.id, _WIELDS, _listed(held)) if held else Did(me.id, _SHEATHES))
        refresh(fight, me)

    def choices(self, known: KukKnown) -> Iterable[Choice]:
        me = known.me
        weapons: list[WeaponStats] = [
            weapon for weapon in me.stats.weapons.values() if weapon.id not in (UNARMED, *me.stowed)
        ]
        pairs = [
            pair for pair in combinations(weapons, 2) if fit_in_hand(pair) and not any(weapon.range for weapon in pair)
        ]
        for hand in (*((weapon,) for weapon in weapons), *pairs[:_PAIRS_OFFERED]):
            if any(weapon.id not in me.wielding for weapon in hand):
                label = Text("Draw: {weapons}", "Ziehen: {weapons}").fill(weapons=_listed(hand))
                yield Choice(Wield(who=me.id, weapons=tuple(weapon.id for weapon in hand)), label)


class Reload(Command, frozen=True, kw_only=True, tag="reload"):
    weapon: WeaponId | None = None


class ReloadAction(KukAction[Reload, WeaponStats]):
    command = Reload
    name = Text("Reload", "Nachladen")
    explains = Text(
        "Takes as many actions as the weapon says, over several turns if need be. It provokes.",
        "Dauert so viele Aktionen, wie bei der Waffe steht, notfalls über mehrere Züge. "
        "Das löst Gelegenheitsangriffe aus.",
    )
    group = "item"
    provokes = True

    def prepare(self, known: KukKnown, plan: KukPlan[Reload, WeaponStats]) -> WeaponStats:
        empty = [weapon for weapon in _empty(known.me) if plan.command.weapon in (None, weapon.id)]
        if not empty:
            raise impossible("No such weapon in hand needs reloading.", "Keine solche Waffe in der Hand ist leer.")
        spread_over_turns(known, plan, f"reload {empty[0].id}", empty[0].reload)
        return empty[0]

    def resolve(self, fight: KukFight, plan: KukPlan[Reload, WeaponStats]) -> None:
        me = plan.actor
        me.unloaded = tuple(id for id in me.unloaded if id != plan.detail.id)
        fight.tell(Did(me.id, _RELOADS, plan.detail.name))

    def choices(self, known: KukKnown) -> Iterable[Choice]:
        for weapon in _empty(known.me):
            label = Text("Reload: {weapon}", "Nachladen: {weapon}").fill(weapon=weapon.name)
            yield Choice(Reload(who=known.me.id, weapon=weapon.id), label)


def _empty(creature: KukCreature) -> list[WeaponStats]:
    stats = creature.stats
    return [stats.weapons[id] for id in creature.wielding if id in creature.unloaded and stats.weapons[id].reload]


def fit_in_hand(weapons: Iterable[WeaponStats]) -> bool:
    return sum(weapon.hands for weapon in weapons) <= 2


def _listed(weapons: Iterable[WeaponStats]) -> Text:
    names = [weapon.name for weapon in weapons]
    return Text(" + ".join(name.en for name in names), " + ".join(name.de for name in names))
