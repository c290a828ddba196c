"""Finding what hides, and telling friends of it (S7)."""

from collections.abc import Callable, Iterable

from krallen.board import Square
from krallen.dice import Degree
from krallen.engine import perception
from krallen.engine.action import Action, Choice, Plan
from krallen.engine.command import Command
from krallen.engine.events import Compared, Did, Phrase, Rolled
from krallen.engine.fight import Fight
from krallen.engine.known import Known, Seen
from krallen.engine.refusal import impossible
from krallen.engine.sheet import CreatureId
from krallen.rules.abilities.springing import search
from krallen.stealth import states
from krallen.words import Text, verbatim

_STASH = Text("the stash", "das Versteck")
_POINTS = Phrase(
    Text("{who} points out {whom}.", "{who} zeigt auf {whom}."),
)


def seek(fight: Fight, rolled: Rolled, covers: Callable[[Square, int], bool]) -> None:
    """Holds a Seek against every creature, stash and hazard in its area; `covers` takes a square and a size."""
    seeker = fight.creatures[rolled.who]
    search(fight, rolled, covers)
    if not fight.house.stealth:
        return
    for other in fight.creatures.values():
        secret = other.secrets.get(seeker.id)
        if secret is not None and not secret.pinned and covers(other.at, other.size):
            perceived = perception.look(fight, other, seeker)
            steps = perception.compare(fight, rolled, other, perceived.shelter, seeking=True) - Degree.FAILURE
            if steps > 0:
                perception.set_secret(fight, other, seeker, states.after_seeking(secret, perceived, steps))
    added = sum(value for _, value in rolled.check.difficulty_from)
    for item in fight.objects.values():
        stashed_here = item.square is not None and item.side != seeker.side and covers(item.square, 1)
        if stashed_here and seeker.id not in item.found_by:
            difficulty, reasons = (
                max(0, item.difficulty + added),
                [(_STASH, item.difficulty), *rolled.check.difficulty_from],
            )
            degree = fight.rules.degree(rolled, difficulty)
            fight.tell(Compared(seeker.id, rolled.total, difficulty, reasons, degree, verbatim(item.name)))
            if degree >= Degree.SUCCESS:
                perception.find(fight, item, seeker)


class PointOut(Command, frozen=True, kw_only=True, tag="point_out"):
    target: CreatureId | None = None


class PointOutAction(Action[PointOut, Seen]):
    command = PointOut
    name = Text("Point Out", "Hinweisen")
    explains = Text(
        "Show your allies in sight or earshot where an enemy is.",
        "Zeig deinen Verbündeten in Sicht- oder Hörweite, wo ein Gegner steckt.",
    )
    group = "stealth"

    def prepare(self, known: Known, plan: Plan[PointOut, Seen]) -> Seen:
        target = known.creature(plan.command, plan.command.target)
        if target.side == known.me.side:
            raise impossible("Allies know where their own are.", "Verbündete wissen, wo die eigenen Leute sind.")
        return target

    def resolve(self, fight: Fight, plan: Plan[PointOut, Seen]) -> None:
        pointer = plan.actor
        for ally in fight.creatures.values():
            if ally.side == pointer.side and ally is not pointer:
                perceived = perception.look(fight, pointer, ally)
                if perceived.in_line or perceived.heard:
                    perception.give_away(fight, fight.whole(plan.detail), ally)
        fight.tell(Did(pointer.id, _POINTS, whom=plan.detail.id))

    def choices(self, known: Known) -> Iterable[Choice]:
        if known.stealth:
            yield Choice(PointOut(who=known.me.id), self.name, "target")
