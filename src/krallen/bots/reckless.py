"""The beginner, on whom the other bots build: go for the nearest foe and attack."""

from krallen.board import distance
from krallen.bots.moves import Planned, attempt, fair_shot, foes_of, friends_of, gap_to, use
from krallen.bots.searching import search
from krallen.bots.traits import Traits
from krallen.bots.ways import approach, improve
from krallen.engine.action import Plan
from krallen.engine.creature import Creature
from krallen.engine.known import Known
from krallen.engine.referee import plan
from krallen.engine.terms import FIGHTING
from krallen.games.kuk.actions.gear import Wield
from krallen.games.kuk.conditions.compulsions import AT_FRIENDS, AWAY, Compulsion
from krallen.games.kuk.conditions.footing import Stand
from krallen.games.kuk.conditions.restraints import BreakFree
from krallen.games.kuk.decisions import PLAIN
from krallen.games.kuk.options import Reaction
from krallen.rules.actions.basic import Flee
from krallen.words import Text


class Reckless:
    """A bot serves one version of a scene. It remembers nothing of a fight, so equal knowledge gives equal deeds."""

    id = "reckless"
    name = Text("reckless", "ungestüm")
    explains = Text(
        "Plays like a beginner: goes for the nearest foe and attacks.",
        "Spielt wie am ersten Abend: auf den nächsten Gegner los und angreifen.",
    )
    persists = True

    def __init__(self) -> None:
        self._traits: dict[str, Traits] = {}

    def decide(self, known: Known, last: Planned = None) -> Plan:
        """The next thing to do in the creature's turn. When nothing is left, that is to end it.

        With the `last` thing that it did in this turn, a bot that `persists` goes on without looking round again.
        """
        me = known.me
        traits = self._traits.get(me.id) or self.traits_of(known)
        if me.spent < me.actions_a_turn:
            if last and last.targets and self.persists and (planned := _once_more(known, last)):
                return planned
            planned = self._cope(known, traits) if me.conditions or me.incapacitated else self.act(known, traits)
            if planned is not None:
                return planned
        return plan(known, traits.end_turn)

    def opportunity(self, known: Known, target: Creature) -> Reaction | None:
        """How it takes an opportunity attack, or None to let it pass."""
        return PLAIN

    def goes_down(self, known: Known, amount: int) -> bool:
        """Whether it goes down rather than take this damage."""
        return False

    def traits_of(self, known: Known) -> Traits:
        if known.me.id not in self._traits:
            self._traits[known.me.id] = Traits(known)
        return self._traits[known.me.id]

    def act(self, known: Known, traits: Traits) -> Planned:
        """What it does when it is free to choose."""
        foes = foes_of(known)
        return self.fight(known, traits, foes) if foes else search(known, traits)

    def fight(self, known: Known, traits: Traits, foes: list[Creature]) -> Planned:
        return self.strike(known, traits, foes) or approach(known, traits, foes) or self.pot_shot(known, traits, foes)

    def strike(self, known: Known, traits: Traits, foes: list[Creature]) -> Planned:
        """An attack from where it stands, on the first of these that it can fairly hit."""
        me, board = known.me, known.board
        hand = traits.hands[me.wielding]
        if board is None and hand.bows and hand.bows[0].worth > hand.melee[0].worth:
            return use(known, traits, hand.bows[0], foes[0])
        for foe in foes:
            gap = distance(me.at, me.size, foe.at, foe.size)
            if gap > hand.reach:
                break
            if (
                hand.better_melee
                and (board is None or board.touches(me.at, me.size, foe.at, foe.size))
                and (planned := attempt(known, Wield(who=me.id, weapons=(hand.better_melee.id,))))
            ):
                return planned
            for tool in hand.melee:
                if gap <= tool.reach and (planned := use(known, traits, tool, foe)):
                    return planned
        for tool in hand.bows:
            for foe in foes:
                if fair_shot(known, tool, foe) and (planned := use(known, traits, tool, foe)):
                    return planned
        return None

    def pot_shot(self, known: Known, traits: Traits, foes: list[Creature]) -> Planned:
        """It can get no nearer, so any shot will do."""
        me, bow = known.me, traits.bow
        if bow is None:
            return None
        if bow.id not in me.wielding:
            worth_it = gap_to(me, foes[0]) > 1 and any(fair_shot(known, bow, foe) for foe in foes)
            return attempt(known, Wield(who=me.id, weapons=(bow.id,))) if worth_it else None
        return next(filter(None, (use(known, traits, bow, foe) for foe in foes)), None)

    def get_up(self, known: Known) -> Planned:
        return attempt(known, Stand(who=known.me.id))

    def _cope(self, known: Known, traits: Traits) -> Planned:
        """Conditions come first: bonds, lying on the ground, and what panic or confusion demands."""
        me = known.me
        if me.incapacitated:
            return attempt(known, BreakFree(who=me.id)) if me.escape else None
        if "prone" in me.conditions and (planned := self.get_up(known)):
            return planned
        for effect in me.in_effect.values():
            if isinstance(effect, Compulsion) and (demand := effect.demand(known)):
                return self._obey(known, traits, demand)
        return self.act(known, traits)

    def _obey(self, known: Known, traits: Traits, demand: int) -> Planned:
        me = known.me
        others = friends_of(known) if demand == AT_FRIENDS else known.enemies()
        if not others:
            return None
        others.sort(key=lambda other: gap_to(me, other))
        if demand != AWAY:
            return Reckless.strike(self, known, traits, others) or approach(known, traits, others[:1])
        away = improve(known, traits, lambda at: -min(distance(at, me.size, one.at, one.size) for one in others))
        return away or (attempt(known, Flee(who=me.id)) if known.board and not me.hero else None)


def _once_more(known: Known, attack: Plan) -> Planned:
    standing = attack.targets[0].status == FIGHTING and not known.me.conditions
    return attempt(known, attack.command) if standing else None
