"""The part of a `ViewerSession` for what belongs to a player: the sheet, notes, and messages."""

from krallen.engine.scene import Scene
from krallen.engine.sheet import Sheet
from krallen.table.own_sheets import SheetProposal
from krallen.table.private_records import Message, Notes
from krallen.table.table import Table
from krallen.views import Viewer
from krallen.views.sheets import SheetSection, sections_of
from krallen.words import Language


class PlayerSession:
    """Every method raises `Forbidden` unless the viewer is a seat, and what it names is that seat's own."""

    def __init__(self, table: Table, viewer: Viewer, language: Language) -> None:
        self._table, self._viewer, self._language = table, viewer, language

    def notes(self) -> Notes:
        return self._table.private.notes(self._viewer)

    def write_notes(self, text: str, version: int, draft: str) -> None:
        self._table.private.write_notes(self._viewer, text, version, draft)

    def is_damaged(self) -> bool:
        """Returns whether the notes and messages cannot be read until the game is recovered."""
        return self._table.private.record(self._hero).damaged

    def messages(self) -> tuple[Message, ...]:
        return self._table.private.messages(self._viewer, self._hero)

    def unread(self) -> int:
        return self._table.private.unread(self._viewer, self._hero)

    def send_message(self, text: str) -> None:
        self._table.private.send(self._viewer, self._hero, text)

    def mark_read(self) -> None:
        self._table.private.mark_read(self._viewer, self._hero)

    def sheet(self, who: str) -> Sheet:
        return self._table.sheets.sheet(self._viewer, who)

    def bare_scene(self, who: str) -> Scene:
        """Returns what the sheet form needs as a scene. It has no map, no creature and nothing of the GM's."""
        return self._table.sheets.bare_scene(self._viewer, who)

    def whole_sheet(self, who: str) -> list[SheetSection]:
        return sections_of(self.bare_scene(who), self.sheet(who), self._language)

    def set_portrait(self, who: str, portrait: str | None) -> None:
        self._table.sheets.set_portrait(self._viewer, who, portrait)

    def proposal(self, who: str) -> SheetProposal | None:
        return next((one for one in self._table.sheets.proposals(self._viewer) if one.who == who), None)

    def proposed_sheet(self, proposal: SheetProposal) -> Sheet:
        return self._table.sheets.proposed_sheet(self._viewer, proposal)

    def differences(self, proposal: SheetProposal) -> list[str]:
        return self._table.sheets.differences(self._viewer, proposal, self._language)

    def propose(self, who: str, before: Sheet, after: Sheet) -> None:
        self._table.sheets.propose(self._viewer, who, before, after)

    def withdraw(self, who: str) -> None:
        self._table.sheets.withdraw(self._viewer, who)

    @property
    def _hero(self) -> str:
        return self._table.private.seat_hero(self._viewer)
