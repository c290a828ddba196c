"""What a click on an enemy does while it is out of reach."""

from krallen.board import square_name
from krallen.bots import move_toward
from krallen.rules.actions.moving import Move, Step
from krallen.views import GM
from krallen.web.gm.context import GmContext
from krallen.web.play.controller import Intent
from krallen.words import Text

_FROM_ELSEWHERE = ("too_far", "diagonal", "no_line_of_sight")
"""The refusals that going closer may cure."""
_CLOSE_IN = Text("Close in on {who}", "Auf {who} zugehen")


def closing_in(gm: GmContext, attack: Intent) -> Intent | None:
    """Returns a Move toward the target of a refused attack, or a Step if that gets as far more safely."""
    controller, refused = gm.controller, attack.preview.refused
    if refused is None or refused.code not in _FROM_ELSEWHERE or attack.target is None or controller.sneaks:
        return None
    known, target = gm.table.known(GM, controller.who or ""), gm.fight.creatures[attack.target]
    planned = move_toward(known, target)
    if planned is None or not planned.path:
        return None
    who, to = known.me.id, square_name(planned.path[-1])
    safest = Move(who=who, to=to, by=getattr(planned.command, "by", None))
    ways = (planned.command, safest, Step(who=who, to=to))
    intents = (controller.intent_for(controller.completed(way)) for way in ways)
    allowed = (intent for intent in intents if not intent.preview.refused)
    best = min(allowed, key=lambda intent: len(intent.preview.provokes), default=None)
    return best and best._replace(
        title=controller.page.say(_CLOSE_IN, who=target.name), square=attack.square, target=target.id
    )
