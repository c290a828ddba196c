"""Finding what hides, and telling friends of it (S7)."""

from collections.abc import Callable, Iterable

from krallen.board import Square
from krallen.dice import Degree
from krallen.engine import commands, watch
from krallen.engine.action import Action, Choice, Plan
from krallen.engine.events import Compared, Did, Phrase, Rolled
from krallen.engine.fight import Fight
from krallen.engine.known import Known
from krallen.engine.refusal import impossible
from krallen.stealth import states
from krallen.words import Text, verbatim

_STASH = Text("the stash", "das Versteck")
_POINTS = Phrase(
    Text("{who} points out {whom}.", "{who} zeigt auf {whom}."),
)


def seek(fight: Fight, rolled: Rolled, covers: Callable[[Square, int], bool]) -> None:
    """Holds a Seek against every creature and stash in its area; `covers` takes a square and a size."""
    seeker = fight.creatures[rolled.who]
    if not fight.house.stealth:
        return
    for other in fight.creatures.values():
        secret = other.secrets.get(seeker.id)
        if secret is not None and not secret.pinned and covers(other.at, other.size):
            glimpse = watch.look(fight, other, seeker)
            steps = watch.compare(fight, rolled, other, glimpse.shelter, seeking=True) - Degree.FAILURE
            if steps > 0:
                watch.keep(fight, other, seeker, states.after_seeking(secret, glimpse, steps))
    added = sum(value for _, value in rolled.check.difficulty_from)
    for item in fight.objects.values():
        stashed_here = item.square is not None and item.side != seeker.side and covers(item.square, 1)
        if stashed_here and seeker.id not in item.found_by:
            difficulty, reasons = max(0, item.bar + added), [(_STASH, item.bar), *rolled.check.difficulty_from]
            degree = fight.rules.degree(rolled, difficulty)
            fight.tell(Compared(seeker.id, rolled.total, difficulty, reasons, degree, verbatim(item.name)))
            if degree >= Degree.SUCCESS:
                watch.find(fight, item, seeker)


class PointOut(Action[commands.PointOut]):
    command = commands.PointOut
    name = Text("Point Out", "Hinweisen")
    explains = Text(
        "Show your allies in sight or earshot where an enemy is.",
        "Zeig deinen Verbündeten in Sicht- oder Hörweite, wo ein Gegner steckt.",
    )
    group = "stealth"

    def prepare(self, known: Known, plan: Plan[commands.PointOut]) -> None:
        plan.detail = known.creature(plan.command, plan.command.target)
        if plan.detail.side == known.me.side:
            raise impossible("Allies know where their own are.", "Verbündete wissen, wo die eigenen Leute sind.")

    def resolve(self, fight: Fight, plan: Plan[commands.PointOut]) -> None:
        pointer = plan.actor
        for ally in fight.creatures.values():
            if ally.side == pointer.side and ally is not pointer:
                glimpse = watch.look(fight, pointer, ally)
                if glimpse.in_line or glimpse.heard:
                    watch.give_away(fight, plan.detail, ally)
        fight.tell(Did(pointer.id, _POINTS, whom=plan.detail.id))

    def choices(self, known: Known) -> Iterable[Choice]:
        if known.fight.house.stealth:
            yield Choice(commands.PointOut(who=known.me.id), self.name, "target")
