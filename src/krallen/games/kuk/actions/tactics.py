"""Defending, looking around and coordinating."""

from collections.abc import Iterable

from krallen.board import Square
from krallen.engine import perception
from krallen.engine.action import Choice
from krallen.engine.command import Command
from krallen.engine.events import Check, Did, Phrase, openly
from krallen.engine.initiative import share_initiative
from krallen.engine.refusal import forbid
from krallen.engine.rolling import roll
from krallen.games.kuk.checks import skill_check
from krallen.games.kuk.state import KukAction, KukFight, KukKnown, KukPlan
from krallen.rules.actions.seeking import seek
from krallen.rules.karma import Pools
from krallen.words import Text

_DEFENDS = openly("{who} defends.", "{who} verteidigt sich.")
_LOOKS = openly("{who} looks around.", "{who} sieht sich um.")
_COORDINATES = openly("{who} coordinates.", "{who} koordiniert.")
_POOL = Phrase(Text("Coordination dice for the others: {amount}.", "Koordinationswürfel für die anderen: {amount}."))
_FOLLOWS = Phrase(Text("{who} follows the coordination.", "{who} lässt sich koordinieren."))
_GOES_ALONE = Phrase(Text("{who} goes their own way.", "{who} geht eigene Wege."))


class Defend(Command, frozen=True, tag="defend"): ...


class DefendAction(KukAction[Defend]):
    command = Defend
    name = Text("Defend", "Verteidigen")
    explains = Text(
        "Until your next turn, melee attacks on you must reach your defence instead of 1.",
        "Bis zu deinem nächsten Zug brauchen Nahkampfangriffe auf dich deinen Verteidigungswert statt 1.",
    )
    group = "guard"

    def prepare(self, known: KukKnown, plan: KukPlan[Defend]) -> None:
        if known.me.defending:
            already = Text("{who} is defending already.", "{who} verteidigt sich schon.")
            forbid(plan.command, "not_possible", already, who=known.me.name)

    def resolve(self, fight: KukFight, plan: KukPlan[Defend]) -> None:
        plan.actor.defending = True
        fight.tell(Did(plan.actor.id, _DEFENDS))

    def choices(self, known: KukKnown) -> Iterable[Choice]:
        return super().choices(known) if known.round else ()


class LookAround(Command, frozen=True, tag="look_around"): ...


class LookAroundAction(KukAction[LookAround]):
    command = LookAround
    name = Text("Look around", "Sich umsehen")
    explains = Text(
        "A secret roll may find what hides in sight or earshot. In a fight, your initiative also rises by 1.",
        "Ein verdeckter Wurf findet vielleicht, was sich in Sicht- oder Hörweite versteckt. "
        "Im Kampf steigt außerdem deine Initiative um 1.",
    )
    group = "guard"

    def checks(self, known: KukKnown, plan: KukPlan[LookAround]) -> list[Check]:
        return [known.rules.secret_check(known.me, "perception", plan.command, 0)]

    def resolve(self, fight: KukFight, plan: KukPlan[LookAround]) -> None:
        me = plan.actor

        def covers(at: Square, size: int) -> bool:
            perceived = perception.look(fight, fight.stand_in(at, size), me)
            return perceived.in_line or perceived.heard

        fight.tell(Did(me.id, _LOOKS))
        if fight.round and me.initiative is not None:
            share_initiative(fight, me, me.initiative + 1)
        seek(fight, roll(fight, me, self.checks(fight.known_to(me), plan)[0]), covers)


class Coordinate(Command, frozen=True, tag="coordinate"): ...


class CoordinateAction(KukAction[Coordinate]):
    command = Coordinate
    name = Text("Coordinate", "Koordinieren")
    explains = Text(
        "Each success in Lead becomes a die that your allies may add to any check. It replaces the old pool.",
        "Jeder Erfolg in Anführen wird ein Würfel, den deine Verbündeten bei jeder Probe dazunehmen dürfen. "
        "Der alte Pool verfällt.",
    )
    group = "guard"

    def checks(self, known: KukKnown, plan: KukPlan[Coordinate]) -> list[Check]:
        return [skill_check(known.me, "coordinate", "lead", [], plan.command)]

    def resolve(self, fight: KukFight, plan: KukPlan[Coordinate]) -> None:
        me = plan.actor
        fight.tell(Did(me.id, _COORDINATES))
        dice = max(0, roll(fight, me, self.checks(fight.known_to(me), plan)[0]).extras)
        pools = fight.pools.setdefault(me.side, Pools())
        pools.coordination, pools.leader = dice, me.id
        fight.tell(Did(me.id, _POOL, amount=dice))


class Follow(Command, frozen=True, kw_only=True, tag="follow"):
    """Whether a creature lets itself be coordinated."""

    follows: bool = True


class FollowAction(KukAction[Follow]):
    command = Follow
    name = Text("Follow the coordination", "Sich koordinieren lassen")
    explains = Text(
        "Everyone decides whether to take a leader's advice. Only those who do may use the coordination dice.",
        "Alle entscheiden selbst, ob sie auf Ansagen hören. Nur wer es tut, darf Koordinationswürfel nutzen.",
    )
    cost = 0
    any_time = True
    needs_approval = False

    def resolve(self, fight: KukFight, plan: KukPlan[Follow]) -> None:
        plan.actor.follows = plan.command.follows
        fight.tell(Did(plan.actor.id, _FOLLOWS if plan.command.follows else _GOES_ALONE))

    def choices(self, known: KukKnown) -> Iterable[Choice]:
        me, pools = known.me, known.pools
        if not me.follows:
            yield Choice(Follow(who=me.id), self.name)
        elif pools.coordination and pools.leader != me.id:
            yield Choice(Follow(who=me.id, follows=False), Text("Go my own way", "Eigene Wege gehen"))
