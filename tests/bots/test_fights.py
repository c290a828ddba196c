"""Whole fights: they come to an end, and skill pays."""

import itertools

import pytest

from krallen.bots import BOTS
from krallen.engine.initiative import StartFight
from krallen.engine.referee import carry_out, resolve
from krallen.files.examples import examples, open_example
from krallen.lab.simulation import simulation_of
from krallen.lab.simulator import Simulator
from tests.bots.scenes import ARCHER, MIRRORS, RANGER, RAT, RUINS, cast, jumble, mirrored, scene_of, share_won

LONGEST_TURN = 15


def winner_of(simulation, number=1):
    """Fails if a bot goes round in circles within a turn."""
    simulator = Simulator(simulation)
    fight = simulator.fresh(number)
    carry_out(fight, StartFight())
    for _, turn in itertools.groupby(simulator.plans(fight), lambda _: (fight.round, fight.turn)):
        for count, planned in enumerate(turn):
            assert count < LONGEST_TURN, planned.command
            resolve(fight, planned)
    return fight.winner


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("example", [one.id for one in examples("en")])
def test_every_example_is_fought_to_its_end(example, bot):
    simulation = simulation_of(open_example(example, "en"), default=bot)
    assert all(winner_of(simulation, number) for number in range(1, 6))


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("name", MIRRORS)
def test_two_bots_of_a_kind_do_not_wait_for_each_other(name, bot):
    assert all(winner_of(simulation_of(mirrored(name), default=bot), number) for number in range(1, 4))


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize(("rules", "sheet"), [("kuk", ARCHER), ("pf2e", RANGER)])
def test_sides_that_begin_unnoticed_find_each_other(rules, sheet, bot):
    sheet = sheet | {"detection": {"all": "unnoticed"}}
    scene = scene_of(cast(sheet | {"at": "F2"}, sheet | {"at": "K7"}), RUINS, rules)
    assert all(winner_of(simulation_of(scene, default=bot), number) for number in range(1, 6))


def test_foes_find_each_other_round_a_long_wall_on_a_large_map():
    rows = ["." * 30 + "#" + "." * 29] * 59 + ["." * 60]
    assert winner_of(simulation_of(scene_of(cast(RAT | {"at": "AC1"}, RAT | {"at": "AG1"}), rows)))


def test_random_encounters_neither_crash_nor_stall():
    winners = [winner_of(jumble(seed)) for seed in range(150)]
    assert winners.count(None) <= 7, "only those who cannot get at each other should draw"


def test_the_tactician_beats_reckless_in_mirrored_fights():
    shares = {name: share_won(name, "tactician", "reckless", 100) for name in MIRRORS}
    assert sum(shares.values()) / len(shares) >= 0.65, shares
    assert min(shares.values()) > 0.55, shares


@pytest.mark.parametrize(("name", "fights"), [("archers", 200), ("no map", 1000)])
def test_careful_does_not_lose_to_reckless_where_a_defence_seldom_pays(name, fights):
    assert share_won(name, "careful", "reckless", fights) >= 0.5
