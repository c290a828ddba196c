"""Bots choose commands from what one creature knows, and answer its questions."""

from krallen.bots.reckless import Reckless as Bot
from krallen.engine.commands import Command
from krallen.engine.known import Known

BOTS: dict[str, type[Bot]] = {bot.id: bot for bot in (Bot,)}
"""Each has an `id`, and a `name` and `explains` for people."""


def suggest(known: Known, bot: str) -> Command | None:
    """What a bot would do next, down to ending the turn. None unless it is that creature's turn in a fight."""
    return BOTS[bot]().decide(known).command if known.my_turn and known.me.fighting else None


__all__ = ["BOTS", "Bot", "suggest"]
