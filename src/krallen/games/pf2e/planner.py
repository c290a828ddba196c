"""What Pathfinder's screens may ask about a creature's next command, beyond what any ruleset's may."""

from krallen.board import parse_square
from krallen.engine.command import Command
from krallen.games.pf2e.actions.strike import AnyStrike
from krallen.games.pf2e.flanking import flanks_with
from krallen.games.pf2e.state import Pf2eCreature, Pf2eKnown
from krallen.views.planner import Planner
from krallen.views.previews import Preview
from krallen.words import Text

_FLANKED = Text("Flanked with {ally}", "In der Zange mit {ally}")
_WOULD_FLANK = Text("From there: flanks {whom} with {ally}", "Von dort: {whom} in der Zange mit {ally}")


class Pf2ePlanner(Planner[Pf2eCreature]):
    _known: Pf2eKnown

    def is_ranged(self, weapon: str) -> bool:
        written = self._known.me.stats.weapons.get(weapon)
        return written is not None and written.ranged

    def preview(self, command: Command) -> Preview:
        """Also says whom a Strike flanks, or a move would."""
        preview = super().preview(command)
        if preview.refused or not self.round:
            return preview
        return preview._replace(gains=tuple(gain.say(self.language) for gain in self._flanking(command, preview)))

    def _flanking(self, command: Command, preview: Preview) -> list[Text]:
        known = self._known
        if preview.path:
            allies = ((one, flanks_with(known, one, parse_square(preview.path[-1]))) for one in known.enemies())
            return [_WOULD_FLANK.fill(whom=enemy.name, ally=ally.name) for enemy, ally in allies if ally]
        if not isinstance(command, AnyStrike) or self.is_ranged(command.weapon or next(iter(known.me.wielding), "")):
            return []
        target = known.find(command.target)
        ally = None if target is None else flanks_with(known, target)
        return [_FLANKED.fill(ally=ally.name)] if ally else []


PLANNER = Pf2ePlanner
