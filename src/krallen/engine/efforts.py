"""Actions that take several actions, what loses their progress (K11), and what each creature knows of a task's."""

from collections.abc import Collection

from krallen.engine.creature import Creature
from krallen.engine.events import Did, Phrase
from krallen.engine.fight import Fight, Progress
from krallen.engine.perception import knows_square
from krallen.words import Text

_BROKEN_OFF = Phrase(Text("{who} has to begin again.", "{who} muss von vorn beginnen."))


def interrupt(fight: Fight, creature: Creature, keep: str | None = None) -> None:
    """Loses what a creature has begun, except for the effort or the task that `keep` names."""
    lost = creature.effort is not None and creature.effort[0] != keep
    if lost:
        creature.effort = None
    for id, progress in fight.tasks.items():
        if task_effort(id) != keep and not fight.scene.tasks[id].interruptible:
            lost |= _break_off(fight, creature, progress)
    if lost and creature.fighting:
        fight.tell(Did(creature.id, _BROKEN_OFF))


def _break_off(fight: Fight, worker: Creature, progress: Progress) -> bool:
    """Resets a task that this creature had begun, and says whether it had.

    Those who watch take it for the worker's task even if someone unseen has taken it over, and see it reset alike.
    """
    watched = [
        seen
        for id, seen in (progress.seen or {}).items()
        if id in fight.creatures and knows_square(fight, fight.creatures[id], worker)
    ]
    begun = [one for one in (progress, *watched) if one.worker == worker.id and one.actions and not one.done]
    for one in begun:
        one.actions = 0
    return bool(begun)


def task_effort(task: str) -> str:
    return f"work {task}"


def remember_tasks(fight: Fight) -> None:
    """Records how each task stands, for every creature that knows its worker's square."""
    for progress in fight.tasks.values():
        if progress.worker is not None:
            watchers = [one.id for one in fight.creatures.values() if _watches(fight, one, progress)]
            seen = {id: it for id, it in (progress.seen or {}).items() if id in fight.creatures and id not in watchers}
            progress.seen = seen | {id: Progress(progress.actions, progress.done, progress.worker) for id in watchers}


def known_progress(fight: Fight, task: str, viewers: Collection[Creature]) -> Progress:
    """Returns a task as it last stood while one of these creatures knew its worker's square."""
    progress, ids = fight.tasks[task], {one.id for one in viewers}
    if any(_watches(fight, one, progress) for one in viewers):
        return progress
    return next((seen for id, seen in reversed((progress.seen or {}).items()) if id in ids), Progress())


def _watches(fight: Fight, creature: Creature, progress: Progress) -> bool:
    """Returns whether it knows the worker's square.

    Work with neither a worker nor a record of who saw it is known to all.
    """
    worker = fight.creatures.get(progress.worker or "")
    return progress.seen is None if worker is None else knows_square(fight, creature, worker)
