"""How bots play Krallen und Kräuter."""

from krallen.games.kuk.bots.tactics import KukTactics

BOTS = KukTactics
