"""A bot knows only what its creature knows: change a secret, and it does the same."""

import pytest
from msgspec import structs

from krallen.bots import BOTS, suggest
from krallen.engine import saving
from krallen.engine.compiled_scene import CompiledScene
from krallen.engine.initiative import StartFight
from krallen.engine.referee import carry_out, resolve
from krallen.lab.simulator import Simulator
from tests.bots.scenes import ARCHER, FIGHTER, RAT, RUINS, cast, first_turn, jumble

OTHER_VALUES = {
    "kuk": {"defence": 9, "armour": 9, "move": 1, "weak_to": ("strength",), "skills": {"melee": 30}},
    "pf2e": {"ac": 40, "speed": 5, "perception": 30},
}


def with_other_enemies(fight, me):
    """The same fight, but for all that `me` cannot know of its enemies."""
    known = fight.known_to(me, seat=True)
    enemies = [one for one in fight.creatures.values() if one.side != me.side]
    sheets = {one.id: structs.replace(one.sheet, max_hp=500, **OTHER_VALUES[fight.rules.id]) for one in enemies}
    scene = structs.replace(fight.scene, creatures=fight.scene.creatures | sheets)
    twin = saving.load(saving.dump(fight), CompiledScene(scene, fight.rules))
    for enemy in enemies:
        double = twin.creatures[enemy.id]
        double.hp = 1 if enemy.hp > 1 else 400
        if fight.rules.id == "kuk":
            double.defending = not enemy.defending
        if known.find(enemy.id) is None:
            double.status = "fled"
    return twin


@pytest.mark.parametrize("seed", range(40))
def test_enemies_sheets_and_unknown_enemies_change_no_decision(seed):
    simulator = Simulator(jumble(seed))
    fight = simulator.fresh(1)
    carry_out(fight, StartFight())
    for _, planned in zip(range(60), simulator.plans(fight), strict=False):
        me, bot = planned.actor, simulator.simulation.bots.get(planned.actor.side)
        if bot:
            twin = with_other_enemies(fight, me)
            assert suggest(twin.known_to(twin.creatures[me.id]), bot) == planned.command
        resolve(fight, planned)


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_searches_alike_wherever_an_undetected_foe_is(bot):
    lurker = RAT | {"conditions": {"invisible": None}, "detection": {"all": "undetected"}}
    first = [first_turn(bot, cast(ARCHER | {"at": "A1"}, lurker | {"at": at}), RUINS)[0] for at in ("A2", "P8", "H1")]
    assert first[0].do == "move"
    assert first == [first[0]] * 3


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_passes_an_unnoticed_foe_for_one_that_it_sees(bot):
    lurker = RAT | {"at": "A2", "conditions": {"invisible": None}, "detection": {"all": "unnoticed"}}
    turn = first_turn(bot, cast(FIGHTER | {"at": "A1"}, FIGHTER | {"at": "D1", "hp": 99}, lurker))
    assert {command.target for command in turn if command.do == "attack"} == {"foe"}
