"""Working on a task, and rolling a free check (K11)."""

from collections.abc import Iterable

from krallen.engine.action import Choice
from krallen.engine.command import Command
from krallen.engine.efforts import task_effort
from krallen.engine.events import Check, Did, Phrase
from krallen.engine.fight import Progress
from krallen.engine.refusal import impossible
from krallen.engine.rolling import roll
from krallen.engine.scene import Task
from krallen.engine.sheet import Positive, TaskId
from krallen.games.kuk.checks import at, pool_check, skill_check
from krallen.games.kuk.sheet import Attribute
from krallen.games.kuk.skills import ATTRIBUTES
from krallen.games.kuk.state import KukAction, KukFight, KukKnown, KukPlan
from krallen.games.kuk.stats import UNTRAINED_DICE
from krallen.rules.checks import AnyCheck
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
_POOL = Text("pool", "Würfelpool")


class Work(Command, frozen=True, kw_only=True, tag="work"):
    task: TaskId
    actions: Positive = 1


class WorkAction(KukAction[Work]):
    command = Work
    name = Text("Work on a task", "Handlung voranbringen")
    explains = Text(
        "Put actions into something that takes a while. Its check comes with the last one. Unless it can be "
        "interrupted, any other action loses the progress.",
        "Steck Aktionen in etwas, das eine Weile dauert. Die Probe kommt mit der letzten. Lässt es sich nicht "
        "unterbrechen, verfällt der Fortschritt bei jeder anderen Aktion.",
    )
    works_on_task = True

    def cost_for(self, known: KukKnown, command: Work) -> int:
        return command.actions

    def prepare(self, known: KukKnown, plan: KukPlan[Work]) -> None:
        id = plan.command.task
        task = known.tasks.get(id)
        if task is None or known.progress(id).done:
            raise impossible("There is no such task left to do.", "So eine Aufgabe ist nicht offen.")
        so_far = _actions_so_far(task, known.progress(id), known.me.id)
        plan.cost = max(1, min(plan.cost, task.actions - so_far))
        plan.effort = task_effort(id), min(task.actions, so_far + plan.cost), task.actions

    def checks(self, known: KukKnown, plan: KukPlan[Work]) -> list[Check]:
        task = known.tasks[plan.command.task]
        return _last_checks(task, plan) if plan.effort and plan.effort[1] >= task.actions else []

    def resolve(self, fight: KukFight, plan: KukPlan[Work]) -> None:
        me, id = plan.actor, plan.command.task
        task, progress = fight.scene.tasks[id], fight.tasks[id]
        name = verbatim(task.name or id)
        so_far, progress.worker = _actions_so_far(task, progress, me.id), me.id
        if progress.done:
            fight.tell(Did(me.id, _DONE_ALREADY, name))
            return
        progress.actions = min(task.actions, so_far + plan.cost)
        if progress.actions < task.actions:
            fight.tell(Did(me.id, _WORKS, name, task.actions - progress.actions))
        elif all(roll(fight, me, check).extras >= 0 for check in _last_checks(task, plan)):
            progress.done = True
            fight.tell(Did(me.id, _DONE, name))
        else:
            progress.actions = 0
            fight.tell(Did(me.id, _FAILED, name))

    def choices(self, known: KukKnown) -> Iterable[Choice]:
        for id, task in known.tasks.items():
            if not known.progress(id).done:
                actions = 1 if known.round else task.actions
                yield Choice(Work(who=known.me.id, task=id, actions=actions), verbatim(task.name or id))


def _actions_so_far(task: Task, progress: Progress, worker: str) -> int:
    return progress.actions if task.interruptible or progress.worker == worker else 0


def _last_checks(task: Task, plan: KukPlan[Work]) -> list[Check]:
    """The check that comes with a task's last action, if it has one."""
    if task.skill is None:
        return []
    return [skill_check(plan.actor, "work", task.skill, at(task.difficulty), plan.command)]


class FreeCheck(AnyCheck, frozen=True, kw_only=True, tag="check"):
    attribute: Attribute | None = None


class FreeCheckAction(KukAction[FreeCheck]):
    command = FreeCheck
    name = Text("Check", "Probe")
    explains = Text(
        "Roll any skill, at any time. It costs no action.",
        "Würfle jederzeit auf eine Fertigkeit. Das kostet keine Aktion.",
    )
    cost = 0
    any_time = True

    def prepare(self, known: KukKnown, plan: KukPlan[FreeCheck]) -> None:
        command = plan.command
        if command.skill is None and command.pool is None and command.attribute is None:
            raise impossible("A check needs a skill or a pool.", "Eine Probe braucht eine Fertigkeit oder einen Pool.")

    def checks(self, known: KukKnown, plan: KukPlan[FreeCheck]) -> list[Check]:
        me, command = known.me, plan.command
        against = at(command.difficulty)
        if command.pool is None and command.skill is not None:
            return [skill_check(me, "check", command.skill, against, command, command.attribute)]
        part = (_POOL, command.pool or 0)
        if command.pool is None and command.attribute is not None:
            part = (ATTRIBUTES[command.attribute], me.sheet.attributes.get(command.attribute, UNTRAINED_DICE))
        return [pool_check(me, "check", part[1], [part], against, command)]

    def resolve(self, fight: KukFight, plan: KukPlan[FreeCheck]) -> None:
        roll(fight, plan.actor, self.checks(fight.known_to(plan.actor), plan)[0])

    def choices(self, known: KukKnown) -> Iterable[Choice]:
        yield Choice(FreeCheck(who=known.me.id, skill="perception"), self.name)
