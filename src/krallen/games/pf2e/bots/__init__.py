"""How bots play Pathfinder."""

from krallen.games.pf2e.bots.tactics import Pf2eTactics

BOTS = Pf2eTactics
