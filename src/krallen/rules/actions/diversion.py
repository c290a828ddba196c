"""Create a Diversion (S13)."""

from collections.abc import Iterable

from msgspec import structs

from krallen.dice import Degree
from krallen.engine import perception
from krallen.engine.action import Action, Choice, Plan
from krallen.engine.command import Command
from krallen.engine.events import Check, Did, Phrase, Rolled
from krallen.engine.fight import Fight
from krallen.engine.known import Known
from krallen.engine.rolling import roll
from krallen.stealth.states import DIVERTED, OBSERVED
from krallen.words import Text

_DIVERTS = Phrase(Text("{who} creates a diversion.", "{who} sorgt für Ablenkung."))
_WARY = Text("has seen that trick", "kennt den Trick schon")


class Divert(Command, frozen=True, tag="divert"): ...


class DivertAction(Action[Divert]):
    command = Divert
    name = Text("Create a Diversion", "Ablenken")
    explains = Text(
        "A secret roll of deception against all who observe you. From those whom it fools you are hidden until your "
        "turn ends, even in the open: time to Sneak, Hide or strike. It is harder the second time.",
        "Ein verdeckter Wurf auf Täuschen gegen alle, die dich beobachten. Vor den Getäuschten bist du bis zum Ende "
        "deines Zugs versteckt, auch ohne Deckung: Zeit zum Schleichen, Verstecken oder Zuschlagen. "
        "Beim zweiten Mal ist es schwerer.",
    )
    group = "stealth"
    rank = 2
    reveals = False

    def checks(self, known: Known, plan: Plan[Divert]) -> list[Check]:
        return [known.rules.secret_check(known.me, "deceive", plan.command, 0)]

    def resolve(self, fight: Fight, plan: Plan[Divert]) -> None:
        me = plan.actor
        me.lurking = True
        fight.tell(Did(me.id, _DIVERTS))
        rolled = roll(fight, me, self.checks(fight.known_to(me), plan)[0])
        for enemy in fight.enemies_of(me) if fight.house.stealth else ():
            if enemy.id in me.secrets or perception.detection(fight, me, enemy) is not OBSERVED:
                continue
            wary = me.id in enemy.wary_of
            if (
                perception.compare(fight, _harder(rolled, fight.rules.wariness) if wary else rolled, enemy, 0)
                >= Degree.SUCCESS
            ):
                perception.set_secret(fight, me, enemy, DIVERTED)
            if not wary:
                enemy.wary_of += (me.id,)

    def choices(self, known: Known) -> Iterable[Choice]:
        return super().choices(known) if known.stealth else ()


def _harder(rolled: Rolled, by: int) -> Rolled:
    check = structs.replace(rolled.check, difficulty_from=[*rolled.check.difficulty_from, (_WARY, by)])
    return structs.replace(rolled, check=check)
