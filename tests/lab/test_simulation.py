"""Many fights: what is counted, and that it is the same however they are shared out."""

import os
import signal

import pytest
from distributed import LocalCluster

from krallen.engine import saving
from krallen.engine.events import Rolled
from krallen.engine.initiative import StartFight
from krallen.engine.referee import carry_out
from krallen.files.examples import open_example
from krallen.lab.replay import Replay
from krallen.lab.simulation import LabError, simulation_of
from krallen.lab.simulator import MAX_ROUNDS, Simulator
from krallen.lab.tally import Share
from krallen.lab.workers import Cancelled, Workers, cluster, processes
from tests.bots.scenes import FIGHTER, RAT, cast, jumble, mirrored, scene_of


def tally_of(simulation, fights):
    return Workers().run([simulation], fights)[0]


@pytest.fixture(scope="module")
def simulations():
    return [
        simulation_of(open_example("night", "en"), {"foes": "tactician"}, seed=5),
        simulation_of(mirrored("party"), {"west": "careful", "east": "tactician"}),
    ]


def test_any_number_of_workers_gives_the_same_result(simulations):
    with processes(3) as workers:
        assert workers.run(simulations, 12) == Workers().run(simulations, 12)


@pytest.mark.slow
def test_a_cluster_gives_the_same_result(simulations):
    on_loopback = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
    }
    with LocalCluster(n_workers=0, threads_per_worker=2, **on_loopback) as local:
        with pytest.raises(LabError, match="has no workers"), cluster(local.scheduler_address):
            pass
        local.scale(1)
        local.wait_for_workers(1)
        with cluster(local.scheduler_address) as workers:
            assert workers.run(simulations, 12) == Workers().run(simulations, 12)
        with pytest.raises(LabError, match="gave up"), cluster(local.scheduler_address, timeout=3) as workers:
            workers.on_progress = lambda *_: local.sync(local.scheduler.close)
            workers.run(simulations, 1_000_000)


@pytest.mark.parametrize("seed", range(0, 60, 3))
def test_a_fight_does_not_depend_on_those_played_before_it(seed):
    practised = Simulator(jumble(seed))
    for number in range(2, 6):
        practised.play(number)
    assert saving.dump(practised.play(1)[0]) == saving.dump(Simulator(jumble(seed)).play(1)[0])


def test_another_seed_gives_other_fights():
    first, second = (tally_of(simulation_of(mirrored("swarm"), seed=seed), 10) for seed in (1, 2))
    assert first.endings != second.endings


def test_a_fight_is_a_draw_after_a_hundred_rounds():
    unhurt = FIGHTER | {"armour": 99}
    simulation = simulation_of(scene_of(cast(unhurt, unhurt)))
    tally = tally_of(simulation, 2)
    assert MAX_ROUNDS == 100
    assert (tally.wins(None), tally.risk("defeat"), tally.rounds) == (Share(2, 2), Share(0, 2), {100: 2})
    assert tally.attacks == 2 * 100 * 2 * 3


def test_the_tally_counts_what_the_replays_show():
    simulation = simulation_of(scene_of(cast(FIGHTER | {"player": True, "hp": 4}, RAT, RAT, RAT)))
    tally, replays = tally_of(simulation, 30), [Replay(simulation, number) for number in range(1, 31)]
    steps = [[replay[step] for step in range(len(replay))] for replay in replays]
    heroes = [fight[-1].fight.creatures["me"] for fight in steps]
    events = [event for fight in steps for step in fight for event in step.report.events]
    assert tally.attacks == sum(isinstance(event, Rolled) and event.check.purpose == "attack" for event in events)
    assert tally.wins("party").times == sum(fight[-1].fight.winner == "party" for fight in steps)
    assert tally.fate("me", "wound").times == sum(hero.wounds > 0 for hero in heroes)
    assert tally.fate("me", "scar").times == sum(bool(hero.scars) for hero in heroes)
    assert 0 < tally.fate("me", "dying").times == sum(hero.status == "dying" for hero in heroes) < 30
    assert heroes[tally.worst - 1].status == "dying"
    assert tally.wins(replays[tally.typical - 1].winner).chance >= 0.5


@pytest.mark.parametrize("seed", range(30))
def test_a_replay_before_witnesses_ends_as_the_simulated_fight_did(seed):
    def outcome(fight):
        return [(one.at, one.hp, one.view_fields(), one.status) for one in fight.creatures.values()]

    replay = Replay(jumble(seed), 1)
    assert outcome(replay[len(replay) - 1].fight) == outcome(Simulator(jumble(seed)).play(1)[0])


def test_a_running_game_is_simulated_as_it_stands_and_left_alone():
    fight = simulation_of(scene_of(cast(RAT, FIGHTER))).start()
    carry_out(fight, StartFight())
    assert tally_of(simulation_of(fight), 30).wins("party").chance < 0.2
    fight.creatures["me"].hp = 500
    before = saving.dump(fight)
    assert tally_of(simulation_of(fight), 30).wins("party").chance == 1
    assert saving.dump(fight) == before


@pytest.mark.parametrize(
    ("share", "interval"),
    [(Share(50, 100), (0.4038, 0.5962)), (Share(0, 10), (0, 0.2775)), (Share(10, 10), (0.7225, 1))],
)
def test_the_interval_is_wilsons(share, interval):
    assert share.interval == pytest.approx(interval, abs=1e-4)


def test_progress_is_told_and_can_be_cancelled(simulations):
    told = []
    Workers(on_progress=lambda *progress: told.append(progress)).run(simulations, 5)
    assert told == sorted(told) and told[-1] == (10, 10)
    workers = Workers(on_progress=lambda *_: workers.stop.set())
    with pytest.raises(Cancelled):
        workers.run(simulations, 1_000_000)


def test_a_worker_that_dies_is_a_plain_error(simulations):
    with processes(1) as workers, pytest.raises(LabError, match="ended unexpectedly"):
        os.kill(workers.executor.submit(os.getpid).result(), signal.SIGTERM)
        workers.run(simulations, 1_000_000)
