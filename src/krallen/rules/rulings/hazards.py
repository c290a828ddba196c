"""The GM arms or disarms a hazard, and says who knows of it (A10)."""

from typing import Annotated

from krallen.engine import hazards
from krallen.engine.action import ruling
from krallen.engine.command import GmCommand
from krallen.engine.events import Ruled
from krallen.engine.fight import Fight
from krallen.engine.refusal import impossible
from krallen.engine.sheet import IdOf, Name, SideId
from krallen.words import Text

_ARMED = Text("“{what}” is armed.", "„{what}“ ist scharf.")
_DISARMED = Text("“{what}” is disarmed.", "„{what}“ ist entschärft.")
_FOUND_BY = Text("It has changed who knows of “{what}”.", "Es hat sich geändert, wer von „{what}“ weiß.")


class SetHazard(GmCommand, frozen=True, kw_only=True, tag="set_hazard"):
    """Changes what it names. `found_by` lists all sides that know the hazard, besides its own."""

    hazard: Annotated[Name, IdOf("hazards")]
    armed: bool | None = None
    found_by: tuple[SideId, ...] | None = None


@ruling(SetHazard)
def set_hazard(fight: Fight, command: SetHazard) -> None:
    id = command.hazard
    if id not in fight.hazards:
        raise impossible("There is no trap “{id}”.", "Es gibt keine Falle „{id}“.", id=id)
    hazard, state = fight.scene.hazards[id], fight.hazards[id]
    name = hazards.hazard_name(id, hazard)
    if command.armed is not None:
        state.armed = command.armed
        fight.tell(Ruled(None, _ARMED if command.armed else _DISARMED, name))
    if command.found_by is not None:
        state.found_by = sorted({*command.found_by, *filter(None, [hazard.side])})
        fight.tell(Ruled(None, _FOUND_BY, name))
