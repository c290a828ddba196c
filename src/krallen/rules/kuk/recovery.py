"""After the fight: treating wounds and naming scars (K33)."""

from collections.abc import Iterable
from fractions import Fraction

from krallen.engine import commands, referee
from krallen.engine.action import Action, Choice, Plan
from krallen.engine.afflictions import refresh, set_status
from krallen.engine.events import Check, Did, Phrase, openly
from krallen.engine.fight import Fight
from krallen.engine.initiative import join
from krallen.engine.known import Known
from krallen.engine.refusal import forbid, impossible
from krallen.engine.rolling import roll
from krallen.engine.terms import FIGHTING
from krallen.rules.common.resting import need_peace
from krallen.rules.kuk.checks import pool_check
from krallen.rules.kuk.wounds import DYING, stage_of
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


class Treat(Action[commands.Treat]):
    command = commands.Treat
    name = Text("Treat wounds", "Verletzungen versorgen")
    explains = Text(
        "A quarter of an hour and a Medicine check, the harder the worse the wound. Each extra heals one box.",
        "Eine Viertelstunde und eine Probe auf Heilkunde, umso schwerer, je schlimmer die Verletzung. "
        "Jeder Zusatzerfolg heilt ein Kästchen.",
    )
    group = "condition"
    any_time = True

    def prepare(self, known: Known, plan: Plan[commands.Treat]) -> None:
        me, command = known.me, plan.command
        need_peace(known.fight, command)
        if me.incapacitated or not me.fighting:
            forbid(
                command,
                "no_actions",
                Text("{who} cannot help just now.", "{who} kann gerade nicht helfen."),
                who=me.name,
            )
        plan.detail = patient = known.creature(command, command.target or me.id)
        if known.reads(patient) and not patient.wounds:
            raise impossible("{who} has no wounds.", "{who} ist nicht verletzt.", who=patient.name)

    def checks(self, known: Known, plan: Plan[commands.Treat]) -> list[Check]:
        wounds = plan.detail.wounds if known.reads(plan.detail) else 0
        pool, granted = known.me.kit.pool("medicine"), plan.command.extra_dice
        parts = [*pool.parts, (_GRANTED, granted)] if granted else pool.parts
        against = [(_WORST_WOUND, stage_of(wounds))]
        return [pool_check(known.me, "treat", pool.dice + granted, parts, against, plan.command)]

    def warnings(self, known: Known, plan: Plan[commands.Treat]) -> list[Text]:
        return [] if _chance_of_an_extra(known.fight, self.checks(known, plan)[0]) else [_HOPELESS]

    def resolve(self, fight: Fight, plan: Plan[commands.Treat]) -> None:
        me, patient = plan.actor, plan.detail
        fight.tell(Did(me.id, _TREATS_OWN) if patient is me else Did(me.id, _TREATS, whom=patient.id))
        healed = min(patient.wounds, max(0, roll(fight, me, self.checks(Known(fight, me), plan)[0]).extras))
        patient.wounds -= healed
        fight.tell(Did(patient.id, _HEALED[min(healed, 2)], amount=healed))
        if patient.status == "dying" and patient.wounds < DYING:
            set_status(fight, patient, FIGHTING)
            join(fight, [patient])
        refresh(fight, patient)

    def choices(self, known: Known) -> Iterable[Choice]:
        for other in () if known.fight.round else known.fight.creatures.values():
            if other.side == known.me.side and other.wounds:
                label = Text("Treat {who}", "{who} versorgen").fill(who=other.name)
                yield Choice(commands.Treat(who=known.me.id, target=other.id), label)


def chance_to_heal(known: Known, command: commands.Treat) -> Fraction:
    """The chance that this treatment clears at least one box. Raises `Refusal`."""
    plan = referee.plan(known, command)
    return _chance_of_an_extra(known.fight, plan.action.checks(known, plan)[0])


def _chance_of_an_extra(fight: Fight, check: Check) -> Fraction:
    return fight.rules.chance(check, (check.difficulty or 0) + 1, fight.setting.pool_rules)


class NameScar(Action[commands.NameScar]):
    command = commands.NameScar
    name = Text("Name a scar", "Narbe beschreiben")
    explains = Text(
        "Say what mark the sixth box has left, such as a notch in an ear. It changes no rule.",
        "Sag, welche Spur das sechste Kästchen hinterlassen hat, etwa eine Kerbe im Ohr. "
        "An den Regeln ändert sie nichts.",
    )
    cost = 0
    any_time = True

    def prepare(self, known: Known, plan: Plan[commands.NameScar]) -> None:
        if not known.me.scars:
            raise impossible("{who} has no scar.", "{who} hat keine Narbe.", who=known.me.name)

    def resolve(self, fight: Fight, plan: Plan[commands.NameScar]) -> None:
        scars = plan.actor.scars
        scars[scars.index("") if "" in scars else -1] = plan.command.name
        fight.tell(Did(plan.actor.id, _SCAR, verbatim(plan.command.name)))

    def choices(self, known: Known) -> Iterable[Choice]:
        """It needs the player's own words, so the screens ask for it where they show the scar."""
        return ()
