"""The skilled player: weighs each attack, spell and defence, gangs up on one foe, and uses cover and stealth."""

from collections.abc import Iterator

from msgspec import structs

from krallen.bots.blows import Styles
from krallen.bots.careful import CHARGE, Careful, coming_for, guard, provokes, step_clear
from krallen.bots.magic import castings
from krallen.bots.moves import Planned, attempt, fair_shot, friends_of, gap_to, use
from krallen.bots.positions import firing_position, held_back, screened
from krallen.bots.traits import Traits
from krallen.bots.ways import approach, steps_from
from krallen.bots.worth import blows_taken, conditions_worth
from krallen.engine.command import Command
from krallen.engine.creature import Creature
from krallen.engine.known import Known
from krallen.games.kuk.actions.attack import Attack
from krallen.games.kuk.actions.gear import Wield
from krallen.games.kuk.actions.tactics import Coordinate
from krallen.games.kuk.options import Reaction
from krallen.games.kuk.sheet import Potion
from krallen.games.pf2e.actions.basic import TakeCover
from krallen.rules.actions.hiding import Hide
from krallen.words import Text

Option = tuple[float, Command]

_NOT_WORTH_IT = 0.25
_PROVOKING = 2.0
_A_LENT_DIE = 0.4
_HIDING = 1.0
"""What hiding is worth, in attacks of its own."""
_MOST_TARGETS = 4
_HEAVY = Reaction(manoeuvres=("heavy",))


class Tactician(Careful):
    id = "tactician"
    name = Text("tactician", "taktisch")
    explains = Text(
        "Plays like an old hand: also uses manoeuvres, cover, spells, stealth and focused attacks.",
        "Spielt mit Erfahrung: nutzt auch Manöver, Deckung, Zauber, Heimlichkeit und gemeinsame Angriffe.",
    )

    def __init__(self) -> None:
        super().__init__()
        self._styles = Styles()

    def opportunity(self, known: Known, target: Creature) -> Reaction | None:
        return _HEAVY

    def needs(self, known: Known, potion: Potion) -> bool:
        """It also drinks what makes it stronger, just before the clash."""
        me = known.me
        if super().needs(known, potion):
            return True
        if not potion.gives or conditions_worth(known, potion.gives, me) < 3:
            return False
        return 1 < min((gap_to(me, foe) for foe in known.enemies()), default=0) <= CHARGE + 2

    def fight(self, known: Known, traits: Traits, foes: list[Creature]) -> Planned:
        me = known.me
        if planned := self._take_up_arms(known, traits, foes) or self._take_position(known, traits, foes):
            return planned
        options = list(self._offence(known, traits, foes))
        engaged = bool(options)
        if me.actions == 1 and (me.spent or engaged):
            options += self._last_action(known, traits, foes, engaged)
        worth, command = max(options, key=lambda option: option[0], default=(0, None))
        best = None if command is None else attempt(known, self._with_lent_dice(known, command))
        if best and (worth > _NOT_WORTH_IT or gap_to(me, foes[0]) <= 1):
            return best
        return (None if engaged else self.safe_strike(known, traits, foes)) or self._advance(known, traits, foes)

    def _advance(self, known: Known, traits: Traits, foes: list[Creature]) -> Planned:
        """Toward the foe that its friends are fighting, unless that is a long way round or a risky one."""
        me = known.me
        gap = gap_to(me, foes[0])
        wanted = next(foe for foe in _focus(known, foes) if gap_to(me, foe) <= gap + 2)
        near = wanted is not foes[0] and steps_from(known, traits, wanted) <= steps_from(known, traits, foes[0]) + 2
        planned = approach(known, traits, [wanted]) if near else None
        if planned is None or provokes(known, planned):
            planned = self.close_in(known, traits, foes)
        return planned and (held_back(known, traits, foes, planned) or guard(known, traits))

    def _take_position(self, known: Known, traits: Traits, foes: list[Creature]) -> Planned:
        me = known.me
        bows = traits.hands[me.wielding].bows
        if not bows or me.spent or me.actions < 3 or me.effort:
            return None
        planned = firing_position(known, traits, bows[0], foes)
        return None if planned is None or provokes(known, planned) else planned

    def _take_up_arms(self, known: Known, traits: Traits, foes: list[Creature]) -> Planned:
        """The right weapon before it is needed: an archer backs away or draws a blade, and takes the bow up again."""
        me, best = known.me, traits.tools[0]
        if not traits.kuk or known.board is None:
            return None
        hand, gap = traits.hands[me.wielding], gap_to(me, foes[0])
        if gap <= 1:
            return (
                step_clear(known, traits) if hand.bows and not me.unloaded and me.actions > 1 and best.ranged else None
            )
        if best.id in me.wielding or best.id == "unarmed" or (best.ranged and gap <= CHARGE):
            return None
        if not best.ranged and hand.bows and (gap > CHARGE or steps_from(known, traits, foes[0]) > CHARGE):
            return None
        return attempt(known, Wield(who=me.id, weapons=(best.id,)))

    def _offence(self, known: Known, traits: Traits, foes: list[Creature]) -> Iterator[Option]:
        me = known.me
        hand, focus = traits.hands[me.wielding], _focus(known, foes)
        if not (hand.better_melee and gap_to(me, foes[0]) <= 1 and me.actions > 1):
            for tool in (*hand.melee[:2], *hand.bows):
                if tool.ranged:
                    targets = [foe for foe in focus if fair_shot(known, tool, foe)]
                else:
                    targets = [foe for foe in focus if gap_to(me, foe) <= tool.reach]
                for rank, foe in enumerate(targets[:_MOST_TARGETS]):
                    planned = use(known, traits, tool, foe)
                    if planned is None:
                        continue
                    if isinstance(planned.command, Attack):
                        worth, command = self._styles.best(known, traits, tool, planned)
                        yield worth * (0.7 if rank else 1) - _PROVOKING * provokes(known, planned), command
                    elif tool.ranged or tool is hand.melee[0]:
                        yield (
                            tool.worth * (0.5 if rank else 0.8) - _PROVOKING * provokes(known, planned),
                            planned.command,
                        )
                    if not tool.ranged:
                        break
        for worth, planned in castings(known, focus) if traits.kuk and me.sheet.spells else ():
            yield worth - _PROVOKING * provokes(known, planned), planned.command

    def _last_action(self, known: Known, traits: Traits, foes: list[Creature], engaged: bool) -> Iterator[Option]:
        """What else a turn could end with: defending, leading, hiding or getting behind cover."""
        me, board = known.me, known.board
        friends, attackers = friends_of(known), coming_for(known, foes)
        if attackers and (planned := guard(known, traits)):
            yield attackers * (blows_taken(me, False) - blows_taken(me, True)), planned.command
        if traits.kuk and friends and engaged and not known.pools.coordination:
            yield me.stats.pool("lead").dice / 2 * _A_LENT_DIE, Coordinate(who=me.id)
        if board is not None and engaged and gap_to(me, foes[0]) > 2 and screened(known, me.at, foes):
            shot = traits.tools[0].worth
            if known.stealth and not me.lurking:
                yield _HIDING * shot, Hide(who=me.id)
            elif not traits.kuk and not me.taking_cover:
                yield _HIDING * shot / 2, TakeCover(who=me.id)

    def _with_lent_dice(self, known: Known, command: Command) -> Command:
        """A lent die does twice as much in the damage roll as in the attack."""
        me = known.me
        pools = known.pools
        if isinstance(command, Attack) and pools.coordination and pools.leader != me.id and me.follows:
            return structs.replace(command, coordination={"damage": pools.coordination})
        return command


def _focus(known: Known, foes: list[Creature]) -> list[Creature]:
    """The order in which all friends pick their targets: whom most of them stand next to, and who is visibly hurt."""
    if len(foes) == 1:
        return foes
    me = known.me
    friends = [one for one in known.allies() if one.side == me.side and one.fighting]

    def priority(foe: Creature) -> tuple[bool, int, bool, str]:
        beside = sum(gap_to(friend, foe) <= 1 for friend in friends)
        return foe.incapacitated, -beside, "off_balance" not in foe.in_effect, foe.id

    return sorted(foes, key=priority)
