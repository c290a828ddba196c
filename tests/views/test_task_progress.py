"""A player knows a task as it last stood while they knew its worker's square."""

import pytest

from krallen.engine.answers import Answers
from krallen.engine.fight import Progress
from krallen.engine.referee import plan
from krallen.engine.steps import perform
from krallen.rules.actions.basic import Speak
from krallen.rules.actions.tasks import Work
from krallen.views import TABLE
from krallen.views.state import view_of
from tests.rules.scenes import kuk
from tests.stealth.places import WALL


def scene(interruptible=True, **cast):
    tasks = {"winch": {"actions": 4, "interruptible": interruptible}}
    return kuk(WALL, tasks=tasks, begin="explore", **{"fox": "B2", "rat": "H2"} | cast)


def shown(game, viewer="fox"):
    task = game.seen_by(viewer).tasks.winch
    return task.progress, task.done


@pytest.mark.parametrize("interruptible", [True, False])
@pytest.mark.parametrize("actions", [1, 4])
def test_an_unnoticed_foes_work_changes_nothing_that_players_are_sent(interruptible, actions):
    def played(step):
        game = scene(interruptible)
        game.fox.work(task="winch", actions=2)
        game.do(who="rat", **step)
        known = game.known("fox")
        preview = plan(known, Work(who="fox", task="winch", actions=4))
        offered = [choice.command for action in known.rules.actions.values() for choice in action.choices(known)]
        game.fox.other()
        game.gm.remove(target="rat")
        return game.replay("fox"), game.replay("table"), offered, preview.cost, preview.effort

    assert played({"do": "work", "task": "winch", "actions": actions}) == played({"do": "other"})


def test_watched_work_stays_known_when_the_worker_slips_away_and_further_work_does_not():
    game = scene(rat="B4")
    game.rat.work(task="winch", actions=2)
    game.gm.set_detection(target="rat", state="undetected", pinned=True)
    game.rat.work(task="winch", actions=2)
    assert (shown(game), shown(game, "gm")) == ((2, False), (4, True))
    game.gm.set_detection(target="rat", state="observed")
    game.gm.remove(target="rat")
    assert shown(game) == (4, True)


def test_a_worker_who_sneaks_off_is_seen_to_break_off():
    game = scene(interruptible=False, rat="B4")
    game.rat.work(task="winch", actions=2)
    game.gm.give(target="rat", condition="invisible")
    game.rat.sneak(to="B5", dice=[6])
    assert (game.state("rat", "fox"), shown(game)) == ("undetected", (0, False))


def test_the_table_shows_the_latest_that_any_hero_saw():
    game = scene(owl="H4", toad="B4")
    game.rat.work(task="winch")
    game.toad.work(task="winch", actions=2)
    game.gm.set_detection(target="toad", state="ambush")
    assert [shown(game, viewer)[0] for viewer in ("owl", "fox", "table")] == [1, 3, 3]


def test_a_hero_who_sets_to_work_finds_what_was_done_unseen():
    game = scene()
    game.rat.work(task="winch", actions=4)
    outcome = perform(game.known("fox", seat=False).truth, Work(who="fox", task="winch"), Answers(), seat=True)
    assert view_of(outcome.fight, TABLE).tasks["winch"].done


@pytest.mark.parametrize(("worker", "progress"), [("fox", 2), ("someone removed", 2), ("rat", 0)])
def test_a_game_stored_without_who_saw_what_shows_the_work_of_all_but_the_unseen(worker, progress):
    fight = scene().known("fox", seat=False).truth
    fight.tasks["winch"] = Progress(2, worker=worker)
    later = perform(fight, Speak(who="fox"), Answers()).fight
    assert [view_of(one, TABLE).tasks["winch"].progress for one in (fight, later)] == [progress, progress]
