"""The GM sets a side's Karma pool. Here it is only a count in the views: no roll draws on it."""

from krallen.rules.karma import set_karma

__all__ = ["set_karma"]
