"""Krallen und Kräuter in the lab."""

from collections.abc import Iterator

from krallen.bots.reckless import Reckless
from krallen.games.kuk.lab.calculator import KukCalculator
from krallen.games.kuk.lab.stats import STATS
from krallen.games.kuk.sheet import KukSheet
from krallen.games.kuk.state import KukCreature, KukFight
from krallen.lab.game_lab import GameLab
from krallen.lab.wording import naming
from krallen.words import Text

_NEVER_GO_DOWN = Text(
    "The beginners never choose to go down. Offer that at the table, and far fewer are scarred or left dying.",
    "Die Neulinge gehen nie freiwillig zu Boden. Bietest du das an, gibt es viel weniger Narben und Sterbende.",
)
_PITS = Text("Whoever falls into a pit counts as dying.", "Wer in einen Abgrund stürzt, zählt als sterbend.")
_KARMA = Text("Karma dice are not spent.", "Karmawürfel werden nicht ausgegeben.")
_PROPERTIES = Text(
    "Weapon properties that the GM applies are left out: {names}.",
    "Waffeneigenschaften, die die Spielleitung anwendet, fehlen: {names}.",
)


class KukLab(GameLab[KukCreature, KukFight, KukSheet]):
    stats = STATS
    calculator = KukCalculator()

    def has_wound_track(self, creature: KukCreature) -> bool:
        return creature.stats.wound_track

    def wounds_and_scars(self, creature: KukCreature) -> tuple[int, int]:
        return creature.wounds, len(creature.scars)

    def needs_tactician(self, sheet: KukSheet) -> bool:
        return bool(sheet.spells or sheet.manoeuvres) or super().needs_tactician(sheet)

    def caveats(self, fight: KukFight) -> Iterator[Text]:
        weapons = (weapon for one in fight.creatures.values() if one.fighting for weapon in one.stats.weapons.values())
        yield from naming(_PROPERTIES, (reminder for weapon in weapons for reminder in weapon.reminders))
        if any(pools.karma for pools in fight.pools.values()):
            yield _KARMA

    def caveats_on_dying(self, fight: KukFight, party_bot: str) -> Iterator[Text]:
        if party_bot == Reckless.id:
            yield _NEVER_GO_DOWN
        if fight.board is not None and fight.board.pits:
            yield _PITS


LAB = KukLab()
