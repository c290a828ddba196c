"""Concealing objects, taking them back, and searching a person for them (S10, S15)."""

from collections.abc import Iterable

from krallen.board import Square
from krallen.dice import Degree
from krallen.engine import perception
from krallen.engine.action import Action, Choice, Plan
from krallen.engine.command import Command
from krallen.engine.creature import Creature
from krallen.engine.events import Check, Did, Phrase, Rolled, Ruled, openly
from krallen.engine.fight import Fight, Item
from krallen.engine.known import Known, Seen, need_present
from krallen.engine.refusal import Refusal, forbid, impossible
from krallen.engine.rolling import roll
from krallen.engine.sheet import CreatureId, ObjectId, SquareName, WeaponId
from krallen.rules.targeting import need_neighbour, need_within_touch, neighbours
from krallen.rules.things import in_words, note_new_keeper
from krallen.words import Text, verbatim

_CONCEALS = Phrase(Text("{who} conceals an object: {what}.", "{who} verbirgt einen Gegenstand: {what}."))
_STASHES = Phrase(Text("{who} stashes an object: {what}.", "{who} legt etwas in ein Versteck: {what}."))
_RETRIEVES = Phrase(Text("{who} takes out an object: {what}.", "{who} holt etwas hervor: {what}."))
_SEARCHES = openly("{who} searches {whom}.", "{who} durchsucht {whom}.")
_FINDS_NOTHING = Phrase(Text("{who} finds nothing.", "{who} findet nichts."))
_HAS_NOTHING = Text("{whom} has nothing concealed.", "{whom} hat nichts verborgen.")
_STASH_DIFFICULTY = Text(
    "To find “{what}” there, a search must reach {amount}.",
    "Um „{what}“ dort zu finden, muss eine Suche {amount} erreichen.",
)
_STOWED = Text("That weapon has to be retrieved first.", "Diese Waffe muss erst hervorgeholt werden.")
_TOO_LARGE = Text("That is too large to conceal on the person.", "Das ist zu groß, um es am Körper zu verbergen.")


def _own(known: Known) -> dict[str, Item]:
    """Returns a creature's objects, and its small weapons as the objects that they become."""
    me = known.me
    weapons = {
        f"{me.id}/{id}": Item(me.sheet.weapons[id].name or id, True, me.id, me.side, weapon=id)
        for id in me.small_weapons()
    }
    return weapons | {id: item for id, item in known.objects().items() if item.keeper == me.id}


def name_of(known: Known, item: Item) -> Text:
    """Returns what a creature calls an object. Its own weapons have their names in each language."""
    weapon = known.me.sheet.weapons.get(item.weapon) if item.weapon and item.keeper == known.me.id else None
    return known.rules.weapon_name(item.weapon, weapon) if item.weapon and weapon else verbatim(item.name)


def _object_id(command: "Conceal | Retrieve") -> str:
    if (command.object is None) == (command.weapon is None):
        raise impossible("This needs either `object` or `weapon`.", "Dafür braucht es entweder `object` oder `weapon`.")
    return command.object or f"{command.who}/{command.weapon}"


def need_not_stowed(creature: Creature, command: Command, weapon: str) -> None:
    if weapon in creature.stowed:
        forbid(command, "not_possible", _STOWED)


def keep_weapons_stowed(fight: Fight, creature: Creature) -> None:
    """Keeps concealed weapons out of hand after an edit of a sheet, and forgets those that are gone."""
    weapons = creature.sheet.weapons
    creature.stowed = tuple(id for id in creature.stowed if id in weapons)
    creature.wielding = tuple(id for id in creature.wielding if id not in creature.stowed)
    for id, item in list(fight.objects.items()):
        if item.keeper == creature.id and item.weapon and item.weapon not in weapons:
            del fight.objects[id]


class Conceal(Command, frozen=True, kw_only=True, tag="conceal"):
    object: ObjectId | None = None
    weapon: WeaponId | None = None
    square: SquareName | None = None


class ConcealAction(Action[Conceal, Square | None]):
    command = Conceal
    name = Text("Conceal an Object", "Gegenstand verbergen")
    explains = Text(
        "Tuck something small away: one secret roll then meets everyone who watches you from six squares or less. "
        "Or stash anything beside you, where only a search of the place finds it.",
        "Steck etwas Kleines weg: Ein verdeckter Wurf gilt dann gegen alle, die dich aus höchstens sechs Feldern "
        "beobachten. Oder leg etwas neben dir in ein Versteck, wo es nur findet, wer dort sucht.",
    )
    group = "stealth"
    handles = True

    def prepare(self, known: Known, plan: Plan[Conceal, Square | None]) -> Square | None:
        command = plan.command
        item = _own(known).get(_object_id(command))
        if item is None and command.weapon in known.me.sheet.weapons:
            raise Refusal("not_possible", _TOO_LARGE)
        if item is None or item.square is not None:
            raise impossible("{who} carries no such object.", "So etwas hat {who} nicht bei sich.", who=known.me.name)
        if command.square is not None:
            stash = known.square(command.square)
            need_within_touch(known, command, stash, 1)
            return stash
        if not item.small:
            forbid(command, "not_possible", _TOO_LARGE)
        return None

    def checks(self, known: Known, plan: Plan[Conceal, Square | None]) -> list[Check]:
        if plan.command.square is not None:
            return []
        return [known.rules.secret_check(known.me, "hide", plan.command, plan.repeats)]

    def resolve(self, fight: Fight, plan: Plan[Conceal, Square | None]) -> None:
        hider, id = plan.actor, _object_id(plan.command)
        was = _own(known := fight.known_to(hider))[id]
        name = name_of(known, was)
        item = fight.objects[id] = Item(was.name, was.small, was.keeper, was.side, plan.detail, weapon=was.weapon)
        if item.weapon and item.weapon not in hider.stowed:
            hider.stowed += (item.weapon,)
            keep_weapons_stowed(fight, hider)
        if item.square is None:
            fight.tell(Did(hider.id, _CONCEALS, name))
            rolled = roll(fight, hider, self.checks(fight.known_to(hider), plan)[0])
            item.roll = Rolled(rolled.who, rolled.check, rolled.result, rolled.fumbled)
        else:
            fight.tell(Did(hider.id, _STASHES, name))
            item.difficulty = fight.rules.secret_difficulty(Check("seek", 0), hider, 0, seeking=True)[0]
            if fight.house.stealth:
                fight.tell(Ruled(hider.id, _STASH_DIFFICULTY, name, item.difficulty))

    def choices(self, known: Known) -> Iterable[Choice]:
        for id, item in _own(known).items():
            if item.square is None:
                command = Conceal(who=known.me.id, object=None if item.weapon else id, weapon=item.weapon)
                name = name_of(known, item)
                if item.small:
                    yield Choice(command, Text("Conceal: {it}", "Verbergen: {it}").fill(it=name))
                if known.board and not item.weapon:
                    yield Choice(command, Text("Stash: {it}", "Ins Versteck legen: {it}").fill(it=name), "square")


class Retrieve(Command, frozen=True, kw_only=True, tag="retrieve"):
    object: ObjectId | None = None
    weapon: WeaponId | None = None


class RetrieveAction(Action[Retrieve]):
    command = Retrieve
    name = Text("Retrieve", "Hervorholen")
    explains = Text(
        "Take an object out of its hiding place: on you, or in a stash beside you that you know of.",
        "Hol einen Gegenstand hervor: am Körper verborgen oder aus einem dir bekannten Versteck neben dir.",
    )
    group = "stealth"
    handles = True

    def prepare(self, known: Known, plan: Plan[Retrieve]) -> None:
        item = self._at_hand(known).get(_object_id(plan.command))
        if item is None:
            raise impossible(
                "{who} knows of no such hiding place.", "So ein Versteck kennt {who} nicht.", who=known.me.name
            )
        if item.square is not None:
            need_within_touch(known, plan.command, item.square, 1)

    def resolve(self, fight: Fight, plan: Plan[Retrieve]) -> None:
        item = fight.objects[_object_id(plan.command)]
        if item.weapon:
            plan.actor.stowed = tuple(id for id in plan.actor.stowed if id != item.weapon)
            plan.actor.take_in_hand(item.weapon)
        if item.side != plan.actor.side:
            item.found_by = []
        item.keeper, item.side, item.square, item.roll = plan.actor.id, plan.actor.side, None, None
        fight.tell(Did(plan.actor.id, _RETRIEVES, name_of(fight.known_to(plan.actor), item)))
        if not item.weapon:
            note_new_keeper(fight, _object_id(plan.command))

    def choices(self, known: Known) -> Iterable[Choice]:
        for id, item in self._at_hand(known).items():
            label = Text("Retrieve: {it}", "Hervorholen: {it}").fill(it=name_of(known, item))
            yield Choice(Retrieve(who=known.me.id, object=None if item.weapon else id, weapon=item.weapon), label)

    def _at_hand(self, known: Known) -> dict[str, Item]:
        me = known.me
        return {
            id: item
            for id, item in known.objects().items()
            if (item.roll is not None or item.square is not None) and (item.keeper == me.id or not item.weapon)
        }


class Search(Command, frozen=True, kw_only=True, tag="search"):
    target: CreatureId | None = None


class SearchAction(Action[Search, Seen]):
    command = Search
    name = Text("Search", "Durchsuchen")
    explains = Text(
        "Pat down a neighbour. A secret roll against their stealth finds what they have concealed.",
        "Taste jemanden neben dir ab. Ein verdeckter Wurf gegen dessen Heimlichkeit findet, was verborgen ist.",
    )
    group = "stealth"

    def prepare(self, known: Known, plan: Plan[Search, Seen]) -> Seen:
        carrier = need_neighbour(known, plan.command, plan.command.target)
        if carrier is known.me:
            raise impossible("One knows one's own pockets.", "Die eigenen Taschen kennt man.")
        need_present(plan.command, carrier)
        return carrier

    def checks(self, known: Known, plan: Plan[Search, Seen]) -> list[Check]:
        return [known.rules.secret_check(known.me, "perception", plan.command, plan.repeats)]

    def resolve(self, fight: Fight, plan: Plan[Search, Seen]) -> None:
        searcher, carrier = plan.actor, fight.whole(plan.detail)
        fight.tell(Did(searcher.id, _SEARCHES, whom=carrier.id))
        rolled = roll(fight, searcher, self.checks(fight.known_to(searcher), plan)[0])
        concealed = [item for item in fight.objects.values() if item.keeper == carrier.id and item.roll is not None]
        if not carrier.in_play:
            _find_everything(fight, searcher, carrier, concealed)
            return
        if perception.compare(fight, rolled, carrier, 0, seeking=True) >= Degree.SUCCESS:
            for item in concealed:
                perception.find(fight, item, searcher)
        if not concealed:
            fight.tell(Ruled(searcher.id, _HAS_NOTHING, whom=carrier.id))
        if not any(searcher.id in item.found_by for item in concealed):
            fight.tell(Did(searcher.id, _FINDS_NOTHING))

    def choices(self, known: Known) -> Iterable[Choice]:
        if known.stealth or any(not one.in_play for one in neighbours(known)):
            yield Choice(Search(who=known.me.id), self.name, "target")


def _find_everything(fight: Fight, searcher: Creature, carrier: Creature, concealed: list[Item]) -> None:
    """Finds all that is concealed on one who is out of the fight (E2)."""
    for item in concealed:
        item.found_by = sorted({*item.found_by, searcher.id})
    things = fight.known_to(searcher).things_of(carrier)
    fight.tell(Did(searcher.id, perception.FINDS, in_words(things)) if things else Did(searcher.id, _FINDS_NOTHING))
