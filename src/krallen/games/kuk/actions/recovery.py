"""After the fight: treating wounds and naming scars (K33)."""

from collections.abc import Iterable
from fractions import Fraction
from typing import ClassVar

from krallen.engine import referee
from krallen.engine.action import Choice
from krallen.engine.command import Command
from krallen.engine.condition_changes import refresh, set_status
from krallen.engine.events import Check, Did, Phrase, openly
from krallen.engine.initiative import join
from krallen.engine.known import Seen
from krallen.engine.refusal import forbid, impossible
from krallen.engine.rolling import roll
from krallen.engine.sheet import CreatureId, Dice, Name
from krallen.engine.terms import FIGHTING
from krallen.games.kuk.checks import pool_check
from krallen.games.kuk.state import DYING, KukAction, KukFight, KukKnown, KukPlan
from krallen.games.kuk.wounds import stage_of
from krallen.rules.actions.resting import need_peace
from krallen.words import Text, verbatim

_TREATS = openly("{who} treats the wounds of {whom}.", "{who} versorgt die Verletzungen von {whom}.")
_TREATS_OWN = openly("{who} treats their own wounds.", "{who} versorgt die eigenen Verletzungen.")
_HEALED = (
    Phrase(Text("No box heals for {who} this time.", "Bei {who} heilt diesmal kein Kästchen.")),
    Phrase(Text("One box heals for {who}.", "Bei {who} heilt ein Kästchen.")),
    Phrase(Text("{amount} boxes heal for {who}.", "Bei {who} heilen {amount} Kästchen.")),
)
_WORST_WOUND = Text("the worst wound", "die schwerste Verletzung")
_GRANTED = Text("granted by the GM", "von der Spielleitung gewährt")
_HOPELESS = Text(
    "This roll cannot heal: only successes beyond the difficulty clear a box.",
    "Dieser Wurf kann nichts heilen: Erst Erfolge über der Schwierigkeit heilen ein Kästchen.",
)
_SCAR = Phrase(Text("{who} bears a scar: {what}", "{who} trägt eine Narbe: {what}"))


class Treat(Command, frozen=True, kw_only=True, tag="treat"):
    gm_fields: ClassVar[tuple[str, ...]] = (*Command.gm_fields, "extra_dice")

    target: CreatureId | None = None
    extra_dice: Dice = 0
    """Dice that the GM grants, such as for herbs or a helping paw."""


class TreatAction(KukAction[Treat, Seen]):
    command = Treat
    name = Text("Treat wounds", "Verletzungen versorgen")
    explains = Text(
        "A quarter of an hour and a Medicine check, the harder the worse the wound. Each extra heals one box.",
        "Eine Viertelstunde und eine Probe auf Heilkunde, umso schwerer, je schlimmer die Verletzung. "
        "Jeder Zusatzerfolg heilt ein Kästchen.",
    )
    group = "condition"
    any_time = True

    def prepare(self, known: KukKnown, plan: KukPlan[Treat, Seen]) -> Seen:
        me, command = known.me, plan.command
        need_peace(known.round, command)
        if me.incapacitated or not me.fighting:
            forbid(
                command,
                "no_actions",
                Text("{who} cannot help just now.", "{who} kann gerade nicht helfen."),
                who=me.name,
            )
        patient = known.creature(command, command.target or me.id)
        if (whole := known.inspect(patient)) and not whole.wounds:
            raise impossible("{who} has no wounds.", "{who} ist nicht verletzt.", who=patient.name)
        return patient

    def checks(self, known: KukKnown, plan: KukPlan[Treat, Seen]) -> list[Check]:
        wounds = whole.wounds if (whole := known.inspect(plan.detail)) else 0
        pool, granted = known.me.stats.pool("medicine"), plan.command.extra_dice
        parts = [*pool.parts, (_GRANTED, granted)] if granted else pool.parts
        against = [(_WORST_WOUND, stage_of(wounds))]
        return [pool_check(known.me, "treat", pool.dice + granted, parts, against, plan.command, skill="medicine")]

    def warnings(self, known: KukKnown, plan: KukPlan[Treat, Seen]) -> list[Text]:
        return [] if _chance_of_an_extra(known, self.checks(known, plan)[0]) else [_HOPELESS]

    def resolve(self, fight: KukFight, plan: KukPlan[Treat, Seen]) -> None:
        me, patient = plan.actor, fight.whole(plan.detail)
        fight.tell(Did(me.id, _TREATS_OWN) if patient is me else Did(me.id, _TREATS, whom=patient.id))
        healed = min(patient.wounds, max(0, roll(fight, me, self.checks(fight.known_to(me), plan)[0]).extras))
        patient.wounds -= healed
        fight.tell(Did(patient.id, _HEALED[min(healed, 2)], amount=healed))
        if patient.status == "dying" and patient.wounds < DYING:
            set_status(fight, patient, FIGHTING)
            join(fight, [patient])
        refresh(fight, patient)

    def choices(self, known: KukKnown) -> Iterable[Choice]:
        for other in () if known.round else known.allies():
            if other.wounds:
                label = Text("Treat {who}", "{who} versorgen").fill(who=other.name)
                yield Choice(Treat(who=known.me.id, target=other.id), label)


def chance_to_heal(known: KukKnown, command: Treat) -> Fraction:
    """Returns the chance that this treatment clears at least one box. Raises `Refusal`."""
    plan = referee.plan(known, command)
    return _chance_of_an_extra(known, plan.action.checks(known, plan)[0])


def _chance_of_an_extra(known: KukKnown, check: Check) -> Fraction:
    return known.chance(check, (check.difficulty or 0) + 1)


class NameScar(Command, frozen=True, kw_only=True, tag="name_scar"):
    """Names the creature's first nameless scar, or else renames its latest."""

    name: Name


class NameScarAction(KukAction[NameScar]):
    command = NameScar
    name = Text("Name a scar", "Narbe beschreiben")
    explains = Text(
        "Say what mark the sixth box has left, such as a notch in an ear. It changes no rule.",
        "Sag, welche Spur das sechste Kästchen hinterlassen hat, etwa eine Kerbe im Ohr. "
        "An den Regeln ändert sie nichts.",
    )
    cost = 0
    any_time = True
    needs_approval = False

    def prepare(self, known: KukKnown, plan: KukPlan[NameScar]) -> None:
        if not known.me.scars:
            raise impossible("{who} has no scar.", "{who} hat keine Narbe.", who=known.me.name)

    def resolve(self, fight: KukFight, plan: KukPlan[NameScar]) -> None:
        scars = plan.actor.scars
        scars[scars.index("") if "" in scars else -1] = plan.command.name
        fight.tell(Did(plan.actor.id, _SCAR, verbatim(plan.command.name)))

    def choices(self, known: KukKnown) -> Iterable[Choice]:
        """Offers nothing: it needs the player's own words, so the screens ask for it where they show the scar."""
        return ()
