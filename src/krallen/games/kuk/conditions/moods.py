"""Conditions of fear and anger."""

from itertools import pairwise

from krallen.board import Square, distance, footprint
from krallen.engine.action import Plan
from krallen.engine.creature import ConditionState
from krallen.engine.events import Did, Phrase, Rolled
from krallen.engine.known import Seen
from krallen.engine.refusal import forbid
from krallen.games.kuk.state import KukCondition, KukCreature, KukFight, KukKnown
from krallen.words import Text


class Mood(KukCondition):
    """A condition that decides how its bearer attacks (K26), and what kind of check it makes outside a fight (K5)."""

    manoeuvre: str
    """Every melee attack has it."""
    reminder: Text

    def after_roll(self, fight: KukFight, bearer: KukCreature, rolled: Rolled) -> None:
        if not fight.round and rolled.check.purpose not in ("initiative", "roll"):
            fight.tell(Did(bearer.id, Phrase(self.reminder)))


class Frightened(Mood):
    id = "frightened"
    name = Text("Frightened", "Ängstlich")
    explains = Text(
        "Every melee attack is a nick. Outside a fight, only cautious checks.",
        "Jeder Nahkampfangriff ist ein Zecken. Außerhalb des Kampfes nur vorsichtige Proben.",
    )
    mark = "😟"
    manoeuvre = "nick"
    reminder = Text(
        "{who} is frightened: this is a cautious check.", "{who} ist ängstlich: Das ist eine vorsichtige Probe."
    )


class Enraged(Mood):
    id = "enraged"
    name = Text("Enraged", "Rasend")
    explains = Text(
        "Every melee attack is a heavy one. Outside a fight, only risky checks.",
        "Jeder Nahkampfangriff ist ein heftiger Angriff. Außerhalb des Kampfes nur Risikoproben.",
    )
    mark = "💢"
    manoeuvre = "heavy"
    reminder = Text("{who} is enraged: this is a risky check.", "{who} ist rasend: Das ist eine Risikoprobe.")


class Terror(KukCondition):
    """K39."""

    id = "terror"
    name = Text("Terror", "Terror")
    explains = Text(
        "It cannot attack the cause of its terror, nor step up to it.",
        "Kann den Auslöser weder angreifen noch an ihn herantreten.",
    )
    mark = "😱"
    _DARES_NOT = Text("{who} does not dare.", "Das wagt {who} nicht.")

    def check_plan(self, known: KukKnown, plan: Plan) -> None:
        me = known.me
        attacks = any(not self.allows_attack(me, target) for target in plan.targets)
        if attacks or not all(self.allows_step(known, *step) for step in pairwise((me.at, *plan.path))):
            forbid(plan.command, "terror", self._DARES_NOT, who=me.name)

    def allows_attack(self, bearer: KukCreature, target: Seen) -> bool:
        return target.id != bearer.state_of(self.id).source

    def allows_step(self, known: KukKnown, start: Square, end: Square) -> bool:
        me = known.me
        source = known.find(me.state_of(self.id).source)
        if source is None or not source.fighting:
            return True
        before, after = (distance(at, me.size, source.at, source.size) for at in (start, end))
        return before <= 1 or after > 1


class Taunted(KukCondition):
    id = "taunted"
    name = Text("Taunted", "Gereizt")
    explains = Text(
        "It threatens only the square of the one who taunted it, until that one drops out. It may still attack anyone.",
        "Bedroht nur das Feld dessen, der es gereizt hat, bis der ausfällt. Angreifen darf es weiter alle.",
    )
    mark = "😤"

    def allows_threat(self, fight: KukFight, bearer: KukCreature, other: KukCreature) -> bool:
        source = fight.creatures.get(bearer.state_of(self.id).source or "")
        if source is None or source is other:
            return True
        return not set(footprint(source.at, source.size)).isdisjoint(footprint(other.at, other.size))

    def lapses(self, fight: KukFight, state: ConditionState) -> bool:
        source = fight.creatures.get(state.source or "")
        return source is not None and (source.incapacitated or not source.fighting)
