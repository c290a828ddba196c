"""What belongs to one player, as it is stored: a part that the head names and no step does, so undo never reaches it.

A record is not compressed, and begins with a mark, so that erasing and recovery can find it without the head.
"""

from typing import Annotated, Literal

from msgspec import DecodeError, Meta, Struct, msgpack

from krallen.engine.sheet_changes import Change

MARK = b"krallen private:"
LONGEST_NOTES = 20_000
LONGEST_MESSAGE = 2_000


class Notes(Struct, frozen=True, omit_defaults=True):
    text: str = ""
    version: int = 0
    draft: Annotated[str, Meta(max_length=100)] = ""
    """Names the run of typing that wrote them, which may go on without having heard of its own last version."""


class Message(Struct, frozen=True, omit_defaults=True):
    from_gm: bool
    text: str = ""
    verdict: Literal["accepted", "declined"] | None = None
    """In place of a text: what the GM made of proposed changes."""
    read: bool = False


class PrivateRecord(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The notes, messages and proposed changes of the seat of one hero."""

    key: str = ""
    """Random. It is the same in every copy of the game."""
    hero: str
    name: str = ""
    """The hero's, for when it has left the game."""
    saves: int = 0
    notes: Notes = Notes()
    messages: tuple[Message, ...] = ()
    proposed: dict[str, tuple[Change, ...]] = {}
    """By the id of the hero or companion whose sheet is to change."""
    declined: frozenset[str] = frozenset()
    """Those of `proposed` that the GM has sent back."""
    damaged: bool = False
    """It stands in for a record that cannot be read."""


def encoded(record: PrivateRecord) -> bytes:
    return MARK + msgpack.encode(record)


def decoded(data: bytes) -> PrivateRecord | None:
    """Returns None for a part that is no whole private record."""
    try:
        return msgpack.decode(data[len(MARK) :], type=PrivateRecord) if data.startswith(MARK) else None
    except (DecodeError, UnicodeDecodeError):
        return None
