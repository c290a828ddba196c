"""Who looks at a game: the GM, the shared screen, and a seat for each player's character."""

import secrets

from msgspec import structs

from krallen.engine.fight import Fight
from krallen.table.records import Seating
from krallen.views import GM, TABLE, Viewer, seat


def key_of(viewer: Viewer) -> str:
    """Returns what a viewer's token and revision are kept under.

    A seat keeps its key when it takes on more characters.
    """
    return f"seat:{viewer.creatures[0]}" if viewer.kind == "seat" else viewer.kind


def seat_owner(fight: Fight, id: str) -> str | None:
    """Returns the player's character from whose seat this creature is played, if any."""
    if id not in fight.scene.creatures:
        return None
    return next((one for one in (fight.compiled.owner_of(id), id) if fight.scene.creatures[one].player), None)


def same_player(fight: Fight, seating: Seating, one: str, other: str) -> bool:
    """Returns whether two creatures are played from the same seat."""
    owners = [seat_owner(fight, id) for id in (one, other)]
    return None not in owners and len({seating.holders.get(str(owner), owner) for owner in owners}) == 1


def players(fight: Fight) -> list[str]:
    """Returns the characters that have a seat."""
    return [id for id, creature in fight.everyone.items() if creature.hero and seat_owner(fight, id) == id]


def everyone(fight: Fight, seating: Seating) -> list[Viewer]:
    ids = players(fight)
    holders = {id: heir_of(holder, ids, seating) for id, holder in seating.holders.items()}
    return [GM, TABLE, *(seat(id, *(one for one in ids if one != id and holders.get(one) == id)) for id in ids)]


def heir_of(hero: str, present: list[str], seating: Seating) -> str | None:
    """Returns the hero or, if it has left the game, the first other one that was played from its seat."""
    return hero if hero in present else next((id for id in present if seating.holders.get(id) == hero), None)


def new_token() -> str:
    return secrets.token_urlsafe(18)


def same_token(given: str, token: str | None) -> bool:
    return token is not None and given.isascii() and secrets.compare_digest(given, token)


def with_tokens(seating: Seating, viewers: list[Viewer]) -> Seating:
    """Returns the same seating, with a token for each newcomer. The GM's belongs to the data folder."""
    missing = [key for viewer in viewers if viewer != GM and (key := key_of(viewer)) not in seating.tokens]
    return structs.replace(seating, tokens=seating.tokens | {key: new_token() for key in missing})
