"""The GM sets a side's Karma pool (K5)."""

from krallen.rules.karma import set_karma

__all__ = ["set_karma"]
