"""Deeds that take several actions, and what loses their progress (K11)."""

from krallen.engine.creature import Creature
from krallen.engine.events import Did, Phrase
from krallen.engine.fight import Fight
from krallen.words import Text

_BROKEN_OFF = Phrase(Text("{who} has to begin again.", "{who} muss von vorn beginnen."))


def interrupt(fight: Fight, creature: Creature, keep: str | None = None) -> None:
    """Loses what a creature has begun, except for the effort or the task that `keep` names."""
    lost = creature.effort is not None and creature.effort[0] != keep
    if lost:
        creature.effort = None
    for id, progress in fight.tasks.items():
        begun = progress.worker == creature.id and progress.actions and not progress.done
        if begun and task_effort(id) != keep and not fight.scene.tasks[id].interruptible:
            progress.actions, lost = 0, True
    if lost and creature.fighting:
        fight.tell(Did(creature.id, _BROKEN_OFF))


def task_effort(task: str) -> str:
    return f"work {task}"
