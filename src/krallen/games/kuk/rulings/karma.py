"""The GM sets a side's Karma pool (K5)."""

from krallen.engine.action import ruling
from krallen.engine.command import GmCommand
from krallen.engine.events import Exposure, Ruled
from krallen.engine.sheet import Count, SideId
from krallen.engine.terms import side_name
from krallen.games.kuk.state import KukFight, Pools
from krallen.words import Text

_KARMA_SET = Text("Karma pool ({what}): now {amount}.", "Karmapool ({what}): jetzt {amount}.")


class SetKarma(GmCommand, frozen=True, kw_only=True, tag="set_karma"):
    side: SideId
    amount: Count


@ruling(SetKarma)
def set_karma(fight: KukFight, command: SetKarma) -> None:
    fight.pools.setdefault(command.side, Pools()).karma = command.amount
    member = next((one.id for one in fight.creatures.values() if one.side == command.side), None)
    fight.tell(Ruled(member, _KARMA_SET, side_name(command.side), command.amount, Exposure.SIDE))
