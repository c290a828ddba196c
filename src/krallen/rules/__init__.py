"""The rules that all games share (moving, stealth and the GM's commands), and the way to each game's own."""

from krallen.rules.registry import game_module, register, ruleset, ruleset_ids

__all__ = ["game_module", "register", "ruleset", "ruleset_ids"]
