"""The people at a table: their links, how they join, and their requests to the GM."""

from typing import NamedTuple

from msgspec import structs

from krallen.table.authority import require_gm, require_holder
from krallen.table.errors import Forbidden
from krallen.table.game_state import GameState
from krallen.table.records import Guest, Seating
from krallen.table.viewers import heir_of, key_of, new_token, players, same_token, seat_owner
from krallen.views import GM, TABLE, Viewer, seat
from krallen.words import Text

_MOST_GUESTS = 50
_NOT_INVITED = Text("This invitation is no longer valid.", "Diese Einladung gilt nicht mehr.")
_NO_SUCH_HERO = Text("That is no player's character.", "Das ist keine Spielfigur.")


class Seat(NamedTuple):
    """A player's character, and how it is being played."""

    id: str
    name: str
    taken: bool
    """Its link has been used, or another seat holds it."""
    away: bool
    """Handed to the GM for a while."""
    holder: str | None
    taking_back: bool


class Seats:
    """A method with a parameter `by` raises `Forbidden` unless that viewer may call it."""

    def __init__(self, game: GameState) -> None:
        self._game = game
        self._guest_names: dict[str, str] = {}
        """By ticket. These are people's real names, so they are never stored."""

    def all(self) -> list[Seat]:
        fight, seating = self._game.current.for_players.fight, self._seating
        return [
            Seat(
                id,
                fight.everyone[id].name,
                key_of(seat(id)) in seating.joined or id in seating.holders,
                id in seating.away,
                seating.holders.get(id),
                id in seating.taking_back,
            )
            for id in players(fight)
        ]

    def viewer_of(self, id: str) -> Viewer | None:
        """Returns the seat of a player's character or of its companion."""
        owner = seat_owner(self._game.current.for_players.fight, id)
        return None if owner is None else self._game.viewers.get(key_of(seat(owner)))

    def viewers_by_name(self) -> dict[str, Viewer]:
        """Returns everyone who can look at the game: "gm", "table", and a seat under the id of its character."""
        seats = {one.creatures[0]: one for one in self._game.viewers.values() if one.kind == "seat"}
        return seats | {"gm": GM, "table": TABLE}

    def token(self, viewer: Viewer) -> str:
        """Returns the token of a seat or of the shared screen."""
        return self._seating.tokens[key_of(viewer)]

    def has_link(self, viewer: Viewer) -> bool:
        """Returns whether it has ever had a token. That of a hero who has left holds again if the hero comes back."""
        return key_of(viewer) in self._seating.tokens

    def viewer_for(self, token: str) -> Viewer | None:
        """Returns whose token this is.

        A seat's holds only while one of its characters is a player's, and in the game.
        """
        keys = [key for key, known in self._seating.tokens.items() if same_token(token, known)]
        if not keys or keys[0] in self._game.viewers:
            return self._game.viewers[keys[0]] if keys else None
        heir = heir_of(keys[0].removeprefix("seat:"), players(self._game.current.for_players.fight), self._seating)
        return None if heir is None else self.viewer_of(heir)

    def arrive(self, viewer: Viewer) -> None:
        """Notes that somebody is using this viewer's link."""
        if viewer != GM and key_of(viewer) not in self._seating.joined:
            self._change(joined=self._seating.joined | {key_of(viewer)})

    def revoke(self, by: Viewer, viewer: Viewer) -> None:
        """Makes a link worthless, and gives the seat or the shared screen a new one."""
        require_gm(by)
        key, seating, ids = key_of(viewer), self._seating, viewer.creatures[:1]
        self._change(
            viewer,
            tokens=seating.tokens | {key: new_token()},
            joined=seating.joined - {key},
            holders={id: holder for id, holder in seating.holders.items() if holder not in ids and id not in ids},
            away=seating.away.difference(ids),
            guests=tuple(one for one in seating.guests if one.hero not in ids),
        )

    def share(self, by: Viewer, hero: str, holder: str | None) -> None:
        """Lets the player of `holder` play `hero` too, or with None no longer."""
        require_gm(by)
        holders = {id: other for id, other in self._seating.holders.items() if id != self._player(hero)}
        self._change(holders=holders if holder in (None, hero) else holders | {hero: self._player(str(holder))})

    def hand_to_gm(self, by: Viewer, hero: str, away: bool = True) -> None:
        require_holder(by, self._game.current.shown_to(by).fight, hero)
        ids = {self._player(hero)}
        self._change(*self._holding(hero), away=self._seating.away | ids if away else self._seating.away - ids)

    def request_undo(self, by: Viewer, hero: str, asking: bool = True) -> None:
        """Makes or withdraws a player's request for an undo. It ends when a step of theirs is undone."""
        require_holder(by, self._game.current.shown_to(by).fight, hero)
        others = tuple(id for id in self._seating.taking_back if id != hero)
        self._change(*self._holding(hero), taking_back=(*others, self._player(hero)) if asking else others)

    def invite(self, by: Viewer) -> str:
        """Returns the code with which guests may ask for a character."""
        require_gm(by)
        if self._seating.invitation is None:
            self._change(invitation=new_token())
        return str(self._seating.invitation)

    def invitation(self, by: Viewer) -> str | None:
        require_gm(by)
        return self._seating.invitation

    def end_invitation(self, by: Viewer) -> None:
        require_gm(by)
        self._change(invitation=None, guests=())

    def on_offer(self, code: str) -> list[Seat]:
        """Returns what a guest with this code may choose from."""
        if not same_token(code, self._seating.invitation):
            raise Forbidden(_NOT_INVITED)
        return [Seat(one.id, one.name, one.taken, False, None, False) for one in self.all()]

    def ask_for(self, code: str, hero: str, name: str = "", also: tuple[str, ...] = ()) -> str:
        """Asks the GM for a character or several. Returns the guest's ticket."""
        self.on_offer(code)
        guest = Guest(new_token(), self._player(hero), tuple(map(self._player, also)))
        names = {ticket: self.guest_name(ticket) for ticket in self._guests}
        self._guest_names = names | {guest.ticket: name[:200]}
        self._change(guests=(*self._guests.values(), guest)[-_MOST_GUESTS:])
        return guest.ticket

    def withdraw(self, ticket: str) -> None:
        """Drops a guest's request for a seat."""
        if ticket in self._guests:
            self._change(guests=tuple(one for one in self._seating.guests if one.ticket != ticket))

    def waiting(self, by: Viewer) -> list[Guest]:
        require_gm(by)
        return [guest for guest in self._guests.values() if not guest.admitted]

    def guest_name(self, ticket: str) -> str:
        """Returns the name that a guest gave. It is empty after a restart."""
        return self._guest_names.get(ticket, "")

    def admit(self, by: Viewer, ticket: str, admitted: bool = True) -> None:
        require_gm(by)
        if not admitted:
            self.withdraw(ticket)
        elif (guest := self._guests.get(ticket)) is not None:
            for hero in (guest.hero, *guest.also):
                self.share(by, hero, guest.hero)
            self._change(guests=tuple((self._guests | {ticket: structs.replace(guest, admitted=True)}).values()))

    def token_for(self, ticket: str) -> str | None:
        """Returns a guest's token once the GM has agreed, and None until then.

        Raises `Forbidden` if they were turned away.
        """
        if (guest := self._guests.get(ticket)) is None:
            raise Forbidden(_NOT_INVITED)
        return self.token(seat(guest.hero)) if guest.admitted else None

    @property
    def _guests(self) -> dict[str, Guest]:
        """By ticket, without those who ask for a character that has left the game."""
        heroes = set(players(self._game.current.for_players.fight))
        return {one.ticket: one for one in self._seating.guests if heroes >= {one.hero, *one.also}}

    @property
    def _seating(self) -> Seating:
        return self._game.head.seating

    def _player(self, id: str) -> str:
        if id not in players(self._game.current.for_players.fight):
            raise Forbidden(_NO_SUCH_HERO)
        return id

    def _holding(self, hero: str) -> list[Viewer]:
        return [viewer for viewer in self._game.viewers.values() if viewer != TABLE and hero in viewer.creatures]

    def _change(self, *notify: Viewer, **changes: object) -> None:
        self._game.update_head(notify, seating=structs.replace(self._seating, **changes))
