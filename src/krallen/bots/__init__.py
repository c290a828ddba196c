"""Bots choose commands from what one creature knows, and answer its questions."""

from krallen.bots.careful import Careful
from krallen.bots.reckless import Reckless
from krallen.bots.tactician import Tactician
from krallen.engine.command import Command
from krallen.engine.known import Known

Bot = Reckless
"""The other bots build on it."""

BOTS: dict[str, type[Bot]] = {bot.id: bot for bot in (Reckless, Careful, Tactician)}
"""From the beginner up. Each has an `id`, and a `name` and `explains` for people."""


def suggest(known: Known, bot: str) -> Command | None:
    """What a bot would do next, down to ending the turn. None unless it is that creature's turn in a fight."""
    if not known.my_turn or not known.me.fighting:
        return None
    command: Command = BOTS[bot]().decide(Known(known.fight, known.me, seat=True)).command
    return command


__all__ = ["BOTS", "Bot", "suggest"]
