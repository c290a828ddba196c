"""How one table likes to play. Preferences are stored with the game, and undo leaves them alone."""

from collections.abc import Collection
from typing import Literal

from msgspec import Struct, structs

from krallen.engine.fight import Fight

Standing = Literal["always", "never", "ask"]


class Preferences(Struct, frozen=True, kw_only=True, omit_defaults=True):
    real_dice: frozenset[str] = frozenset()
    """The heroes whose players roll real dice, for their companions too."""
    foes_real_dice: bool = False
    """The GM rolls real dice: for everyone who is no hero, and for all secret rolls."""
    seats_give_dice: bool = False
    """Any player may choose real dice, or send results along with a command."""
    standing: dict[str, dict[str, Standing]] = {}
    bad_news_first: bool | None = None
    """None: as soon as a player or the shared screen has joined."""
    players_see_odds: bool = True
    free_movement: bool = False
    """While exploring, players act at once. Otherwise their actions are proposals to the GM."""
    bots: dict[str, str] = {}
    """The bot that suggests or plays each side's turns."""

    def standing_answer(self, fight: Fight, id: str, decision: str) -> Standing:
        usual: Standing = (
            "ask" if fight.compiled.is_hero(id) else "always" if fight.rules.decisions[decision].by_default else "never"
        )
        return self.standing.get(id, {}).get(decision, usual)

    def with_newcomers(self, before: Collection[str], after: Collection[str]) -> "Preferences":
        """Returns these preferences for another set of heroes. Where all rolled real dice, so does a new one."""
        if not before or not self.real_dice.issuperset(before):
            return self
        return structs.replace(self, real_dice=self.real_dice.union(after))

    def rolls_real_dice(self, fight: Fight, id: str) -> bool:
        if not fight.compiled.is_hero(id):
            return self.foes_real_dice
        return id in self.real_dice or fight.compiled.owner_of(id) in self.real_dice
