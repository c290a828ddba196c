"""Each player's own notes, and the messages between that player and the GM."""

import secrets

from msgspec import structs

from krallen.engine.refusal import impossible
from krallen.table.authority import require_gm
from krallen.table.database import DAMAGED, storage_error
from krallen.table.errors import Damaged, Forbidden
from krallen.table.game_state import GameState
from krallen.table.journal import check_readable, digest_of
from krallen.table.private_records import LONGEST_MESSAGE, LONGEST_NOTES, Message, Notes, PrivateRecord, encoded
from krallen.table.records import Digest
from krallen.table.viewers import key_of, players
from krallen.views import GM, Viewer, seat
from krallen.words import Text

_NOT_YOURS = Text("That belongs to another player.", "Das gehört jemand anderem.")


class PrivateRecords:
    """A record goes by the first hero of its seat. Whoever also plays that hero from another seat cannot reach it.

    A change is on disk when the call returns. It raises nobody's revision, and only those whom it concerns hear of it.
    """

    def __init__(self, game: GameState) -> None:
        self._game = game
        self._records: dict[str, tuple[Digest, PrivateRecord]] = {}

    def notes(self, by: Viewer) -> Notes:
        return self.record(self.seat_hero(by)).notes

    def write_notes(self, by: Viewer, text: str, version: int, draft: str) -> None:
        """Saves notes that were edited from that version. If another device has saved since, both texts are kept."""
        record = self.record(self.seat_hero(by))
        kept = record.notes
        if text == kept.text:
            return
        if len(text) > max(LONGEST_NOTES, len(kept.text)):
            raise impossible(
                "Notes hold at most {n} characters.", "Notizen fassen höchstens {n} Zeichen.", n=LONGEST_NOTES
            )
        if version != kept.version and not (draft and draft == kept.draft):
            lines = set(kept.text.splitlines())
            text, draft = "\n".join([kept.text, *(line for line in text.splitlines() if line not in lines)]), ""
        self.save(structs.replace(record, notes=Notes(text, kept.version + 1, draft)), tell_gm=False)

    def names(self, by: Viewer) -> dict[str, str]:
        """Returns, by hero, the seats that the GM can write to, and those that have left something behind."""
        require_gm(by)
        fight, head = self._game.current.for_players.fight, self._game.head
        left = {hero: self.record(hero).name or hero for hero in head.private}
        seats = (id for id in players(fight) if id not in head.seating.holders or id in left)
        present = {id: fight.everyone[id].name for id in seats}
        return present | left | present

    def messages(self, by: Viewer, hero: str) -> tuple[Message, ...]:
        return self._shared_with(by, hero).messages

    def unread(self, by: Viewer, hero: str) -> int:
        return sum(_is_for(by, one) and not one.read for one in self.messages(by, hero))

    def send(self, by: Viewer, hero: str, text: str) -> None:
        record, text = self._shared_with(by, hero), text.strip()
        if not text:
            raise impossible("The message is empty.", "Die Nachricht ist leer.")
        if len(text) > LONGEST_MESSAGE:
            raise impossible(
                "A message holds at most {n} characters.",
                "Eine Nachricht fasst höchstens {n} Zeichen.",
                n=LONGEST_MESSAGE,
            )
        self.save(structs.replace(record, messages=(*record.messages, Message(by == GM, text))))

    def mark_read(self, by: Viewer, hero: str) -> None:
        if self.unread(by, hero):
            record = self.record(hero)
            messages = tuple(structs.replace(one, read=True) if _is_for(by, one) else one for one in record.messages)
            self.save(structs.replace(record, messages=messages), tell_gm=by == GM, tell_seat=by != GM)

    # For the table's other parts, which authorise for themselves

    def seat_hero(self, by: Viewer) -> str:
        """Returns the hero by whom a seat's record goes. Raises `Forbidden` for any other viewer."""
        if by.kind != "seat":
            raise Forbidden(_NOT_YOURS)
        return by.creatures[0]

    def record(self, hero: str) -> PrivateRecord:
        if (digest := self._game.head.private.get(hero)) is None:
            return PrivateRecord(hero=hero)
        if hero not in self._records or self._records[hero][0] != digest:
            try:
                self._records[hero] = digest, self._game.journal.private_record(digest)
            except Damaged:
                return PrivateRecord(hero=hero, damaged=True)
        return self._records[hero][1]

    def save(self, record: PrivateRecord, *, tell_gm: bool = True, tell_seat: bool = True) -> None:
        """Stores a record in place of the earlier one. A damaged one is left for a recovery."""
        game, hero = self._game, record.hero
        if record.damaged:
            raise storage_error(DAMAGED, game.journal.path)
        creature = game.current.for_players.fight.everyone.get(hero)
        name, key = creature.name if creature else record.name, record.key or secrets.token_hex(12)
        record = structs.replace(record, key=key, name=name, saves=record.saves + 1)
        check_readable(record, PrivateRecord)
        data, earlier = encoded(record), game.head.private.get(hero)
        parts: dict[Digest, bytes | None] = {earlier: None} if earlier else {}
        told = [GM] * tell_gm + [game.viewers.get(key_of(seat(hero)), seat(hero))] * tell_seat
        game.save_private(game.head.private | {hero: digest_of(data)}, parts | {digest_of(data): data}, told)

    def erase(self, hero: str) -> None:
        """Removes a record from this game's own file. `krallen.table.erasing` also reaches the copies."""
        game = self._game
        others = {id: digest for id, digest in game.head.private.items() if id != hero}
        game.save_private(others, dict.fromkeys(game.journal.private_digests(hero)), [GM])
        self._records.pop(hero, None)
        game.journal.compact()

    def _shared_with(self, by: Viewer, hero: str) -> PrivateRecord:
        if not (hero in self.names(by) if by == GM else hero == self.seat_hero(by)):
            raise Forbidden(_NOT_YOURS)
        return self.record(hero)


def _is_for(reader: Viewer, message: Message) -> bool:
    return message.from_gm != (reader == GM)
