"""What the screens offer a creature, in words. All of it comes from `Known` and `plan`."""

from typing import NamedTuple

from krallen.board import square_name
from krallen.engine.action import Choice, Group
from krallen.engine.known import Known
from krallen.engine.referee import check_may_act, plan
from krallen.engine.refusal import Code, Refusal
from krallen.games.kuk.actions.attack import Attack, pool_to_split
from krallen.games.kuk.attack_planning import forced_manoeuvres, weapon_of
from krallen.games.kuk.sheet import Skill
from krallen.games.kuk.skills import ATTRIBUTES
from krallen.games.kuk.stats import KukStats
from krallen.rules import offers
from krallen.rules.actions.hiding import Sneak
from krallen.views.observers import in_plain_view_of
from krallen.words import Language, Text

_NO_SQUARE_LEFT = Text("There is nowhere to go.", "Es gibt kein erreichbares Feld.")


class Refused(NamedTuple):
    code: Code
    reason: str
    forceable: bool


class Offer(NamedTuple):
    """A button. With `choice.aim`, `rules.offers.aimed` completes its command."""

    choice: Choice
    label: str
    explains: str
    group: Group
    cost: int
    refused: Refused | None
    progress: tuple[int, int] | None = None
    """If it goes on with something begun: the actions put into that so far, and those that it needs."""

    @property
    def caption(self) -> str:
        """The label for a button, with the progress of what is begun."""
        return self.label if self.progress is None else f"{self.label} ⏳ {self.progress[0]}/{self.progress[1]}"


class Reach(NamedTuple):
    """What a choice can be aimed at: creatures' ids, squares' names or directions."""

    aims: tuple[str, ...]
    risky: tuple[str, ...]
    """Those that would bring an opportunity attack."""
    screened: tuple[str, ...]
    """For a Sneak: those on which it ends screened from every observer (for a player: every known one)."""


class ManoeuvreOffer(NamedTuple):
    id: str
    name: str
    explains: str
    difficulty: int
    forced: bool
    shoves: bool


class AttackOptions(NamedTuple):
    """The rarer fields of a K&K attack."""

    manoeuvres: tuple[ManoeuvreOffer, ...]
    attributes: tuple[tuple[str, str, int], ...]
    """Id, name, and the pool that it gives."""
    attribute: str | None
    split: int | None
    """The dice to share out, if there are two weapons."""


def refused(refusal: Refusal, language: Language) -> Refused:
    return Refused(refusal.code, refusal.reason.say(language), refusal.forceable)


def offers_for(known: Known, language: Language) -> list[Offer]:
    """Every choice, with the reason if it is not allowed now. Where it is aimed is judged later, by its preview."""
    found = []
    for choice in offers.choices(known):
        action, refusal = known.rules.actions[type(choice.command)], _refusal(known, choice)
        label, explains = choice.label.say(language), (choice.explains or action.explains).say(language)
        cost = action.least_cost(choice.command)
        why_not = refused(refusal, language) if refusal else None
        found.append(Offer(choice, label, explains, action.group, cost, why_not, offers.progress_of(known, choice)))
    return found


def _refusal(known: Known, choice: Choice) -> Refusal | None:
    command = choice.command
    if choice.aim is None:
        return offers.refusal_of(known, command)
    try:
        action = known.rules.actions[type(command)]
        check_may_act(known, action, command)
        action.check_unaimed(known, command)
    except Refusal as refusal:
        return refusal
    if choice.aim == "to" and not any(True for _ in offers.candidates(known, choice)):
        stuck = Refusal("too_far", _NO_SQUARE_LEFT)
        stuck.forceable = True
        return stuck
    return None


def reach_of(known: Known, choice: Choice) -> Reach:
    aims, risky, screened = [], [], []
    for at in offers.candidates(known, choice):
        try:
            planned = plan(known, offers.aimed(choice, at))
        except Refusal:
            continue
        aims.append(at)
        if known.rules.provoked(known, planned):
            risky.append(at)
        if isinstance(choice.command, Sneak) and not in_plain_view_of(known, planned):
            screened.append(square_name(planned.path[-1]))
    return Reach(tuple(aims), tuple(risky), tuple(screened))


def attack_options(known: Known, weapon: str | None, language: Language) -> AttackOptions:
    """For the weapon of this id, or else the first in hand. Pathfinder has none."""
    me = known.me
    if not isinstance(me.stats, KukStats):
        return AttackOptions((), (), None, None)
    command = Attack(who=me.id, weapon=weapon, force=True)
    arm = weapon_of(known, command, weapon)
    kind = "melee" if arm.range is None else "ranged"
    forced = forced_manoeuvres(me) if kind == "melee" else []
    manoeuvres = tuple(
        ManoeuvreOffer(id, one.name.say(language), one.explains.say(language), one.difficulty, id in forced, one.shoves)
        for id, one in me.stats.manoeuvres.items()
        if one.kind in (kind, None)
    )
    attributes = tuple((id, name.say(language), me.stats.pool(arm.skill, id).dice) for id, name in ATTRIBUTES.items())
    listed = me.sheet.skills.get(arm.skill)
    attribute = me.styles.get(arm.skill) or (listed.attribute if isinstance(listed, Skill) else None)
    return AttackOptions(manoeuvres, attributes, attribute, pool_to_split(known, command))


def dice_to_lend(known: Known) -> tuple[int, int]:
    """How many coordination dice, and how many Karma dice, this creature may add to a roll."""
    me, pools = known.me, known.pools
    return (pools.coordination if me.follows and pools.leader != me.id else 0), pools.karma
