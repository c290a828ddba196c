"""What can go wrong at a table, apart from a `Refusal` by the rules. Each has a `reason` in both languages."""

from krallen.words import Text


class TableError(Exception):
    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return self.reason.en

    @property
    def reason_for_players(self) -> Text:
        return self.reason


class Forbidden(TableError):
    """The viewer has no say in this. The reason never tells whether an id exists."""


class Stale(TableError):
    """A command was meant for an earlier revision, as the second of a double tap is."""

    def __init__(self) -> None:
        super().__init__(
            Text(
                "The game has moved on in the meantime, so this was not carried out.",
                "Das Spiel ist inzwischen weitergegangen, deshalb wurde das nicht ausgeführt.",
            )
        )


class StorageError(TableError):
    """A game cannot be read or written. Whatever was being done has not happened."""

    @property
    def reason_for_players(self) -> Text:
        """It names no file."""
        return Text(
            "That could not be saved, so it has not happened. Please tell your GM.",
            "Das ließ sich nicht speichern und ist deshalb nicht geschehen. Bitte sag es deiner Spielleitung.",
        )


class Damaged(StorageError):
    """A game's file does not hold what was written to it. `krallen.table.recovery` finds what is left."""
