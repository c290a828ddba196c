"""The rules that all games share (moving, stealth and the GM's commands), and the way to each game's own."""

from krallen.rules.registry import game_ids, game_module, register, ruleset

__all__ = ["game_ids", "game_module", "register", "ruleset"]
