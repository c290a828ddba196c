"""Kindling or covering the light that a creature carries (B6)."""

from collections.abc import Iterable

from krallen.engine import perception
from krallen.engine.action import Action, Choice, Plan
from krallen.engine.command import Command
from krallen.engine.events import Acquaintance, Did, openly
from krallen.engine.fight import Fight
from krallen.engine.known import Known
from krallen.engine.refusal import impossible
from krallen.engine.view_fields import CreatureField
from krallen.words import Text

LIT = CreatureField[bool]("lit", lambda one: None if one.sheet.light is None else one.lit, Acquaintance.PLACED)
LIGHT_MARK, CARRIES_LIGHT = "🏮", Text("Carries a light", "Trägt ein Licht")

_KINDLES = openly("{who} kindles a light.", "{who} macht Licht.")
_COVERS = openly("{who} covers a light.", "{who} deckt ein Licht ab.")


class SetLight(Command, frozen=True, kw_only=True, tag="light"):
    lit: bool | None = None
    """By default, the opposite of what it is."""


class SetLightAction(Action[SetLight]):
    command = SetLight
    name = Text("Light", "Licht")
    explains = Text(
        "Kindle or cover the light that you carry. It shows what is near you, and you too.",
        "Entzünde dein Licht oder deck es ab. Es zeigt, was in deiner Nähe ist, aber auch dich.",
    )
    group = "item"
    handles = True

    def prepare(self, known: Known, plan: Plan[SetLight]) -> None:
        if known.me.sheet.light is None:
            raise impossible("{who} carries no light.", "{who} trägt kein Licht.", who=known.me.name)

    def resolve(self, fight: Fight, plan: Plan[SetLight]) -> None:
        bearer, lit = plan.actor, plan.command.lit
        bearer.lit = not bearer.lit if lit is None else lit
        perception.update_secrets(fight, bearer)
        fight.tell(Did(bearer.id, _KINDLES if bearer.lit else _COVERS))

    def choices(self, known: Known) -> Iterable[Choice]:
        me = known.me
        if me.sheet.light is not None:
            label = Text("Cover the light", "Licht abdecken") if me.lit else Text("Kindle the light", "Licht machen")
            yield Choice(SetLight(who=me.id, lit=not me.lit), label)
