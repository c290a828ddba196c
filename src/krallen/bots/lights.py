"""When a bot kindles the light that it carries."""

from krallen.board import Light
from krallen.bots.planning import attempt, gap
from krallen.engine.action import Plan
from krallen.engine.known import Known
from krallen.rules.actions.lantern import SetLight


def make_light(known: Known) -> Plan | None:
    """Returns the kindling of its light, if the dark hampers it: against an enemy within its shine, or in a search."""
    me, board, light = known.me, known.board, known.me.sheet.light
    if light is None or board is None or me.lit or me.blind or me.senses.darkvision or not known.stealth:
        return None
    too_dark = (Light.DARK,) if me.senses.low_light else (Light.DARK, Light.DIM)
    enemies = known.enemies()
    to_see = [one for one in enemies if gap(me, one) <= light.range] if enemies else [me]
    hampered = any(board.light(one.at, one.size) in too_dark for one in to_see)
    return attempt(known, SetLight(who=me.id, lit=True)) if hampered else None
