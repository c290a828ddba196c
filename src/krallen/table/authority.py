"""Who may give which command. Nothing here depends on a secret, so no error can betray one."""

import msgspec

from krallen.engine.command import Answer, Command
from krallen.engine.fight import Fight
from krallen.engine.refusal import impossible
from krallen.engine.ruleset import Ruleset
from krallen.rules.data import command_data, command_from
from krallen.table.errors import Forbidden
from krallen.table.preferences import Preferences
from krallen.views import GM, Viewer
from krallen.words import Text

GM_ONLY = Text("Only the GM can do that.", "Das kann nur die Spielleitung.")
_ONLY_WATCHES = Text("The shared screen only watches.", "Der gemeinsame Bildschirm schaut nur zu.")
_NOT_YOURS = Text("That is not your character.", "Das ist nicht deine Figur.")
_GM_FIELD = Text("Only the GM can set `{field}`.", "`{field}` kann nur die Spielleitung angeben.")
NO_REAL_DICE = Text("The GM has not allowed real dice.", "Die Spielleitung hat echte Würfel nicht erlaubt.")


def authorise(viewer: Viewer, command: Command, fight: Fight, preferences: Preferences) -> None:
    """Raises `Forbidden` unless this viewer may give this command."""
    if viewer == GM:
        return
    if viewer.kind == "table":
        raise Forbidden(_ONLY_WATCHES)
    if command.gm_only:
        raise Forbidden(GM_ONLY)
    for part in (command, command.options):
        for field in part.gm_fields if part else ():
            if getattr(part, field):
                raise Forbidden(_GM_FIELD.fill(field=field))
    if command.who is not None:
        require_holder(viewer, fight, command.who)
    elif not isinstance(command, Answer):
        raise Forbidden(GM_ONLY if type(command) in fight.rules.rulings else _NOT_YOURS)
    for id in command.options.answered_for() if command.options else ():
        require_holder(viewer, fight, id)
    real_dice = command.who is not None and preferences.rolls_real_dice(fight, command.who)
    if command.dice and not (preferences.seats_give_dice or real_dice):
        raise Forbidden(NO_REAL_DICE)


def require_gm(viewer: Viewer) -> None:
    if viewer != GM:
        raise Forbidden(GM_ONLY)


def require_holder(viewer: Viewer, fight: Fight, id: str) -> None:
    """Raises `Forbidden` unless the viewer holds the creature.

    The GM holds everyone, a seat its own creatures, and the shared screen nobody.
    """
    if viewer.kind == "table" or id not in fight.scene.creatures or not viewer.holds(fight, id):
        raise Forbidden(_NOT_YOURS)


def well_formed(command: Command, rules: Ruleset) -> Command:
    """Returns the command as it will be read back from disk, or raises `Refusal`. Widgets enforce no limits."""
    try:
        return command_from(msgspec.msgpack.decode(msgspec.msgpack.encode(command_data(command))), rules)
    except (ValueError, TypeError, OverflowError, RecursionError) as error:
        raise impossible("That value is not possible: {why}", "Dieser Wert geht nicht: {why}", why=error) from None
