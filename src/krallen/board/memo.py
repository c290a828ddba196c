"""A table that fills itself."""

from collections.abc import Callable
from typing import TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Memo(dict[Key, Value]):
    """Works out a value when `memo[key]` first asks for it, and starts afresh once it holds `limit` of them.

    A hit costs no more than any look-up in a dict, and the values go when their owner does.
    """

    __slots__ = ("_limit", "_work_out")

    def __init__(self, work_out: Callable[[Key], Value], limit: int = 65_536) -> None:
        self._work_out = work_out
        self._limit = limit

    def __missing__(self, key: Key) -> Value:
        value = self._work_out(key)
        if len(self) >= self._limit:
            self.clear()
        self[key] = value
        return value
