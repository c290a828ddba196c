"""The AC that one attack meets, as far as the attacker knows it (P1, P4, P7, S6)."""

from typing import NamedTuple

from krallen.engine.command import Command
from krallen.engine.events import Reasons
from krallen.engine.known import Seen
from krallen.engine.modifiers import Modifier, reasons_for
from krallen.engine.terms import COVER
from krallen.games.pf2e.checks import AC, CIRCUMSTANCE
from krallen.games.pf2e.flanking import flanks_with
from krallen.games.pf2e.sheet import Pf2eOptions
from krallen.games.pf2e.state import Pf2eKnown
from krallen.words import Text

COVER_BONUS = (0, 1, 2, 4, 4, 4)
"""By grade of cover."""
OFF_GUARD = Modifier((AC,), -2, type=CIRCUMSTANCE)

_AC = Text("AC", "RK")
_UNSEEN = Text("off-guard", "auf dem falschen Fuß")
_FLANKED = Text("flanked", "in die Zange genommen")


class ArmourClass(NamedTuple):
    parts: Reasons
    off_guard: bool
    flanked: bool
    unsure: bool
    """The target's sheet is closed, so the first part is a guess."""


def armour_class(known: Pf2eKnown, target: Seen, melee: bool, command: Command | None) -> ArmourClass:
    options = command.options if command else None
    factors = options.factors or {} if isinstance(options, Pf2eOptions) else {}
    whole, conditions = known.inspect(target), known.conditions_of(target)
    modifiers = known.modifiers_on(target)
    if cover := COVER_BONUS[factors.get("cover", known.cover_of(target))]:
        modifiers.append(Modifier((AC,), cover, type=CIRCUMSTANCE, reason=COVER))
    immune = whole is not None and whole.is_immune("off_guard")
    flanked = melee and not immune and flanks_with(known, target) is not None
    unseen = not immune and known.catches_off_guard(target) and not _only_asleep(known, target)
    if flanked or unseen:
        modifiers.append(OFF_GUARD._replace(reason=_FLANKED if flanked else _UNSEEN))
    off_guard = flanked or unseen or bool(conditions.get("off_guard"))
    traits = ("melee" if melee else "ranged", *known.traits_against(known.me)) if whole and whole.needs_traits else ()
    parts = [(_AC, whole.sheet.ac if whole else 10), *reasons_for(modifiers, (AC,), traits)]
    return ArmourClass(parts, off_guard, flanked, whole is None)


def _only_asleep(known: Pf2eKnown, target: Seen) -> bool:
    """Returns whether closed eyes alone keep a target from observing. Its −4 stands for that already (P8)."""
    whole = known.inspect(target)
    blinding = [id for id, condition in whole.in_effect.items() if condition.blinds] if whole else []
    return blinding == ["asleep"] and not (known.me.invisible or known.hides_from(target))
