"""Working on a task (K11, E4)."""

from collections.abc import Iterable

from krallen.engine.action import Action, Choice, Plan
from krallen.engine.command import Command
from krallen.engine.containers import is_at
from krallen.engine.creature import Creature
from krallen.engine.efforts import task_effort
from krallen.engine.events import Check, Did, Phrase, Ruled
from krallen.engine.fight import Fight, Progress
from krallen.engine.known import Known
from krallen.engine.refusal import impossible
from krallen.engine.rolling import passes
from krallen.engine.ruleset import Ruleset
from krallen.engine.scene import Task
from krallen.engine.sheet import Positive, TaskId
from krallen.rules.actions.unlocking import unlock
from krallen.rules.targeting import need_at
from krallen.words import Text, verbatim

_BUSY = Text("{who} is busy with something.", "{who} ist mit etwas beschäftigt.")
_WORKS = Phrase(
    Text("{who} works on: {what}. Actions to go: {amount}.", "{who} arbeitet an: {what}. Fehlende Aktionen: {amount}."),
    _BUSY,
)
_DONE = Phrase(Text("{who} has done it: {what}.", "{who} hat es geschafft: {what}."), _BUSY)
_FAILED = Phrase(
    Text("{who} fails, and must begin again: {what}.", "{who} scheitert und muss neu beginnen: {what}."), _BUSY
)
_DONE_ALREADY = Phrase(
    Text("{who} finds that it is done already: {what}.", "{who} stellt fest, dass es schon erledigt ist: {what}."),
    _BUSY,
)


class Work(Command, frozen=True, kw_only=True, tag="work"):
    task: TaskId
    actions: Positive = 1


class WorkAction(Action[Work]):
    command = Work
    name = Text("Work on a task", "Handlung voranbringen")
    explains = Text(
        "Put actions into something that takes a while. Its check comes with the last one. Unless it can be "
        "interrupted, any other action loses the progress.",
        "Steck Aktionen in etwas, das eine Weile dauert. Die Probe kommt mit der letzten. Lässt es sich nicht "
        "unterbrechen, verfällt der Fortschritt bei jeder anderen Aktion.",
    )
    works_on_task = True

    def cost_for(self, known: Known, command: Work) -> int:
        return command.actions

    def prepare(self, known: Known, plan: Plan[Work]) -> None:
        id = plan.command.task
        task = known.tasks.get(id)
        if task is None or known.progress(id).done:
            raise impossible("There is no such task left to do.", "So eine Aufgabe ist nicht offen.")
        need_at(known, plan.command, task.at)
        so_far = _actions_so_far(task, known.progress(id), known.me.id)
        plan.cost = max(1, min(plan.cost, task.actions - so_far))
        plan.effort = task_effort(id), min(task.actions, so_far + plan.cost), task.actions

    def checks(self, known: Known, plan: Plan[Work]) -> list[Check]:
        task = known.tasks[plan.command.task]
        return _last_checks(known.rules, task, plan) if plan.effort and plan.effort[1] >= task.actions else []

    def resolve(self, fight: Fight, plan: Plan[Work]) -> None:
        me, id = plan.actor, plan.command.task
        task, progress = fight.scene.tasks[id], fight.tasks[id]
        so_far, progress.worker = _actions_so_far(task, progress, me.id), me.id
        if progress.done:
            _tell(fight, me, id, _DONE_ALREADY)
            return
        progress.actions = min(task.actions, so_far + plan.cost)
        if progress.actions < task.actions:
            _tell(fight, me, id, _WORKS, task.actions - progress.actions)
        elif all(passes(fight, me, check) for check in _last_checks(fight.rules, task, plan)):
            progress.done = True
            _tell(fight, me, id, _DONE)
            if task.opens is not None:
                unlock(fight, task.opens)
        else:
            progress.actions = 0
            _tell(fight, me, id, _FAILED)

    def choices(self, known: Known) -> Iterable[Choice]:
        for id, task in known.tasks.items():
            if not known.progress(id).done and is_at(known.board, known.me, task.at):
                actions = 1 if known.round else task.actions
                yield Choice(Work(who=known.me.id, task=id, actions=actions), verbatim(task.name or id))


def _actions_so_far(task: Task, progress: Progress, worker: str) -> int:
    return progress.actions if task.interruptible or progress.worker == worker else 0


def _tell(fight: Fight, worker: Creature, id: str, phrase: Phrase, amount: int = 0) -> None:
    """Tells of work on a task. Only the GM is told the name of a secret task."""
    task = fight.scene.tasks[id]
    name = verbatim(task.name or id)
    if task.secret:
        fight.tell(Did(worker.id, Phrase(_BUSY, _BUSY)))
    fight.tell(Ruled(worker.id, phrase.own, name, amount) if task.secret else Did(worker.id, phrase, name, amount))


def _last_checks(rules: Ruleset, task: Task, plan: Plan[Work]) -> list[Check]:
    """Returns the check that comes with a task's last action, if it has one."""
    if task.skill is None:
        return []
    return [rules.skill_check(plan.actor, task.skill, task.difficulty, plan.command)]
