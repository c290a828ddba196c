"""Bots choose commands from what one creature knows, and answer its questions. Each game adds its own `Tactics`."""

from krallen.bots.careful import Careful
from krallen.bots.movement import approach
from krallen.bots.reckless import Reckless
from krallen.bots.repertoire import can_judge, own_abilities
from krallen.bots.tactician import Tactician
from krallen.engine.action import Plan
from krallen.engine.command import Command
from krallen.engine.compiled_abilities import CompiledAbility
from krallen.engine.known import Known, Seen

Bot = Reckless
"""The other bots build on it."""

BOTS: dict[str, type[Bot]] = {bot.id: bot for bot in (Reckless, Careful, Tactician)}
"""From the beginner up. Each has an `id`, and a `name` and `explains` for people."""


def suggest(known: Known, bot: str) -> Command | None:
    """Returns what a bot would do next, down to ending the turn. None unless it is that creature's turn in a fight."""
    if not known.my_turn or not known.me.in_play:
        return None
    return BOTS[bot]().decide(known.from_seat()).command


def move_toward(known: Known, target: Seen) -> Plan | None:
    """Returns the Move or Step that a bot would take toward a creature, or the opening of a door on the way."""
    return approach(known, Bot().tactics(known), [target])


def unjudged_abilities(known: Known) -> list[CompiledAbility]:
    """Returns the creature's abilities, spells and potions that play no part in a fight of bots."""
    tactics = Bot().tactics(known)
    abilities = dict.fromkeys([*own_abilities(known), *(one.ability for one in tactics.list_usables(known))])
    return [one for one in abilities if not can_judge(known, tactics.worth, one)]


__all__ = ["BOTS", "Bot", "move_toward", "suggest", "unjudged_abilities"]
