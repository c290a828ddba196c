"""The six abilities that everyone has, and the few rules of theirs that data cannot say (P11)."""

from collections.abc import Sequence

from msgspec import structs

from krallen.dice import Degree
from krallen.engine.ability import Ability, Effect, PlainEffect, WrittenCheck
from krallen.engine.command import Command
from krallen.engine.compiled_abilities import AbilitySet, CompiledAbility
from krallen.engine.condition_changes import lift
from krallen.engine.creature import ConditionState
from krallen.engine.events import Rolled
from krallen.engine.refusal import forbid, impossible
from krallen.engine.sheet import Clock
from krallen.games.pf2e import dying
from krallen.games.pf2e.state import DYING, Pf2eCreature, Pf2eFight, Pf2eKnown
from krallen.rules.abilities.use import Use
from krallen.rules.targeting import need_no_window
from krallen.words import Text

_HOLDS = ("restrained", "grabbed")
_STUCK = (*_HOLDS, "immobilised")
_ESCAPE_BOTCHED = "escape botched"
"""In `Creature.done`."""
_USER_FALLS = Effect(self=PlainEffect(gives={"prone": None}))
_THROUGH_NEXT_TURN = Clock(rounds=1, clock="source_end")

_TOO_LARGE = Text("{who} is too large for that.", "Dafür ist {who} zu groß.")
_TRIED = Text("{who} has had one try in this fight already.", "Bei {who} gab es in diesem Kampf schon einen Versuch.")
_BOTCHED = Text("There is no second try in this turn.", "In diesem Zug gibt es keinen zweiten Versuch.")


def _basic(id: str, name: Text, explains: Text, written: Ability) -> CompiledAbility:
    return CompiledAbility(id, written, lambda _: explains, name=name)


TRIP = _basic(
    "trip",
    Text("Trip", "Zu Fall bringen"),
    Text(
        "An attack: Athletics against Reflex. The target falls prone, and takes 1d6 on a critical success. "
        "On a critical failure you fall.",
        "Ein Angriff: Athletik gegen Reflex. Das Ziel stürzt und nimmt bei kritischem Erfolg 1W6 Schaden. "
        "Bei kritischem Fehlschlag stürzt du.",
    ),
    Ability(
        counts_as="attack",
        check=WrittenCheck(skill="athletics", against="reflex"),
        critical_success=Effect(damage="1d6", type="bludgeoning", gives={"prone": None}),
        success=Effect(gives={"prone": None}),
        critical_failure=_USER_FALLS,
    ),
)
GRAPPLE = _basic(
    "grapple",
    Text("Grapple", "Ergreifen"),
    Text(
        "An attack: Athletics against Fortitude. The target is grabbed until your next turn ends, or restrained on a "
        "critical success. On a critical failure you fall.",
        "Ein Angriff: Athletik gegen Zähigkeit. Das Ziel ist bis zum Ende deines nächsten Zuges gegriffen, bei "
        "kritischem Erfolg gebunden. Bei kritischem Fehlschlag stürzt du.",
    ),
    Ability(
        counts_as="attack",
        check=WrittenCheck(skill="athletics", against="fortitude"),
        critical_success=Effect(gives={"restrained": _THROUGH_NEXT_TURN}),
        success=Effect(gives={"grabbed": _THROUGH_NEXT_TURN}),
        critical_failure=_USER_FALLS,
    ),
)
SHOVE = _basic(
    "shove",
    Text("Shove", "Fortstoßen"),
    Text(
        "An attack: Athletics against Fortitude. The target is pushed one square, or two on a critical success. "
        "On a critical failure you fall.",
        "Ein Angriff: Athletik gegen Zähigkeit. Das Ziel weicht ein Feld zurück, bei kritischem Erfolg zwei. "
        "Bei kritischem Fehlschlag stürzt du.",
    ),
    Ability(
        counts_as="attack",
        check=WrittenCheck(skill="athletics", against="fortitude"),
        critical_success=Effect(push=2),
        success=Effect(push=1),
        critical_failure=_USER_FALLS,
    ),
)
DEMORALISE = _basic(
    "demoralise",
    Text("Demoralise", "Demoralisieren"),
    Text(
        "Intimidation against Will, within 6 squares: frightened 1, or 2 on a critical success. One try on each "
        "target in a fight.",
        "Einschüchtern gegen Willen, bis 6 Felder weit: verängstigt 1, bei kritischem Erfolg 2. Ein Versuch je Ziel "
        "und Kampf.",
    ),
    Ability(
        range=6,
        check=WrittenCheck(skill="intimidation", against="will"),
        critical_success=Effect(gives={"frightened": 2}),
        success=Effect(gives={"frightened": 1}),
    ),
)
ESCAPE = _basic(
    "escape",
    Text("Escape", "Entkommen"),
    Text(
        "An attack: the best of Athletics, Acrobatics and your fist, against whatever holds you. After a critical "
        "failure there is no second try in this turn.",
        "Ein Angriff: das Beste aus Athletik, Akrobatik und Faust gegen das, was dich festhält. Nach einem kritischen "
        "Fehlschlag gibt es in diesem Zug keinen zweiten Versuch.",
    ),
    Ability(counts_as="attack", target="self", check=WrittenCheck(skill="athletics")),
)
FIRST_AID = _basic(
    "first_aid",
    Text("First Aid", "Erste Hilfe"),
    Text(
        "Two actions: Medicine against 15 plus the dying value of a neighbour, who is then stable. A critical failure "
        "raises that value by 1.",
        "Zwei Aktionen: Heilkunde gegen 15 plus den Sterbend-Wert eines Wesens neben dir, das dann stabil ist. Ein "
        "kritischer Fehlschlag erhöht den Wert um 1.",
    ),
    Ability(
        actions=2,
        provokes=True,
        check=WrittenCheck(skill="medicine", difficulty=15),
        success=Effect(cures=(DYING,)),
    ),
)

BASIC_ABILITIES = AbilitySet([TRIP, GRAPPLE, SHOVE, DEMORALISE, ESCAPE, FIRST_AID])


def restraint(creature: Pf2eCreature) -> ConditionState | None:
    """Returns the state of the tightest condition that Escape can end."""
    return next((creature.state_of(id) for id in _STUCK if creature.has(id)), None)


def is_offered(known: Pf2eKnown, ability: CompiledAbility) -> bool:
    if ability is FIRST_AID:
        return any(one.status == DYING for one in known.placed())
    return ability is not ESCAPE or restraint(known.me) is not None


def check_use(known: Pf2eKnown, command: Command, use: Use) -> None:
    """Raises `Refusal` for what P11 forbids, and sets the DC of First Aid."""
    me, ability = known.me, use.ability
    if ability is ESCAPE:
        if restraint(me) is None:
            raise impossible("Nothing holds {who}.", "Nichts hält {who} fest.", who=me.name)
        if known.my_turn and _ESCAPE_BOTCHED in me.done:
            forbid(command, "used_up", _BOTCHED)
    elif BASIC_ABILITIES.by_id.get(ability.id) is ability:
        target = use.named[0]
        if target is me:
            raise impossible("This needs a target.", "Dafür braucht es ein Ziel.")
        if ability.written.counts_as == "attack" and target.size > me.size + 1:
            forbid(command, "not_possible", _TOO_LARGE, who=target.name)
        if ability is DEMORALISE and target.id in me.demoralised:
            forbid(command, "used_up", _TRIED, who=target.name)
        if ability is FIRST_AID:
            if target.status != DYING or not target.in_play:
                raise impossible("{who} is not dying.", "{who} liegt nicht im Sterben.", who=target.name)
            need_no_window(known, command, target.at, target.size)
            value = whole.dying if (whole := known.inspect(target)) else 1
            use.written = structs.replace(use.written, check=WrittenCheck(skill="medicine", difficulty=15 + value))


def before_effects(fight: Pf2eFight, use: Use, targets: Sequence[Pf2eCreature], rolled: Rolled | None) -> None:
    """Does what follows from a try, whatever its result, and what Escape and First Aid do."""
    if use.user is None:
        return
    me, ability = fight.whole(use.user), use.ability
    if ability is GRAPPLE:
        _end_conditions(fight, fight.whole(use.named[0]), _HOLDS, me.id)
    elif ability is DEMORALISE and fight.round:
        me.demoralised += (use.named[0].id,)
    elif ability in (ESCAPE, FIRST_AID) and rolled is not None and targets:
        degree = fight.rules.degree(rolled, rolled.check.difficulty or 0)
        (_escape if ability is ESCAPE else _give_first_aid)(fight, targets[0], degree)


def _escape(fight: Pf2eFight, creature: Pf2eCreature, degree: Degree) -> None:
    if degree >= Degree.SUCCESS and (held := restraint(creature)):
        _end_conditions(fight, creature, _STUCK, held.source)
    elif degree is Degree.CRITICAL_FAILURE and fight.turn == creature.id:
        creature.done[_ESCAPE_BOTCHED] = 1


def _give_first_aid(fight: Pf2eFight, patient: Pf2eCreature, degree: Degree) -> None:
    if degree >= Degree.SUCCESS:
        dying.stabilise(fight, patient)
    elif degree is Degree.CRITICAL_FAILURE:
        dying.change_dying(fight, patient, 1)


def _end_conditions(fight: Pf2eFight, bearer: Pf2eCreature, ids: tuple[str, ...], source: str | None) -> None:
    """Lifts those of one source that are among these conditions, or that bring one of them."""
    for id, state in list(bearer.conditions.items()):
        if state.source == source and any(one in ids for one in (id, *state.implied)):
            lift(fight, bearer, id)
