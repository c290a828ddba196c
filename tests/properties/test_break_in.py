"""Lights, patrols and diversions in random games."""

from contextlib import suppress
from copy import deepcopy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from krallen.board import parse_square, square_name
from krallen.engine import perception
from krallen.engine.events import Moved
from krallen.engine.lanterns import lights_of
from krallen.engine.refusal import Refusal
from krallen.engine.witnesses import sight_of
from krallen.rules.actions.basic import EndTurn
from krallen.rules.actions.diversion import Divert
from krallen.rules.actions.lantern import SetLight
from krallen.rules.paths import Walk
from krallen.rules.rulings.creatures import Place
from krallen.rules.rulings.patrols import Patrol
from krallen.views.watched import watched_squares
from tests.properties.games import SQUARES, begin, declined, games, legal_command, play, ruling, steps
from tests.properties.scenes import LANTERNS, files
from tests.properties.test_secrecy import assert_alike, free_squares, runs_into_the_lurker, with_lurker

BOTH_GAMES = pytest.mark.parametrize("rules", ["kuk", "pf2e"])


@st.composite
def nights(draw, rules):
    """Files whose floor is dark, so that every light matters."""
    file = draw(files(rules))
    return file | {"map": file["map"].replace(".", "*")}


def light_seen(fight):
    heroes = (one for one in fight.creatures.values() if one.hero)
    return [{at: fight.board.light(at, 1) for at in sight_of(fight, hero)} for hero in heroes]


@BOTH_GAMES
@games(8)
@given(data=st.data())
def test_a_light_tells_nothing_of_its_unnoticed_bearer(rules, data):
    file, light = data.draw(nights(rules)), data.draw(LANTERNS)
    bearers = {}, {"name": "The butler", "hp": 50, "senses": ["darkvision"], "patrol": ["A1"]}
    fights = [with_lurker(deepcopy(file), light=light, **bearer)[0] for bearer in bearers]
    for pick in data.draw(steps(15)):
        if fights[0].turn is None:
            return
        command = pick.one(
            [
                EndTurn(who="lurker") if fights[0].turn == "lurker" else legal_command(pick, fights[0], seat=True),
                Place(target="lurker", to=pick.one(free_squares(fights[0])), force=True),
                SetLight(who="lurker", force=True),
            ]
        )
        command = declined(fights[0], command, "lurker") if command.who else command
        if not any(runs_into_the_lurker(fight, command) for fight in fights):
            fights = assert_alike(fights, command, 5 * pick.number(0, 20))


@BOTH_GAMES
@games(8)
@given(data=st.data())
def test_a_light_that_falls_on_nothing_that_the_heroes_see_changes_no_byte(rules, data):
    file = data.draw(nights(rules))
    unlit = with_lurker(file, light=data.draw(LANTERNS) | {"lit": False})[0]
    for square in data.draw(st.lists(st.sampled_from(free_squares(unlit)), min_size=6, max_size=6)):
        placed = play(unlit, Place(target="lurker", to=square, force=True)).fight
        kindling, covering = (SetLight(who="lurker", lit=lit, force=True) for lit in (True, False))
        if light_seen(play(placed, kindling).fight) == light_seen(placed):
            assert_alike([placed, placed], kindling, twin=covering)


@BOTH_GAMES
@games(8)
@given(data=st.data())
def test_lights_stay_with_their_bearers_and_patrols_take_only_legal_steps(rules, data):
    fight = begin(data.draw(nights(rules)) | {"begin": "explore"})
    for pick in data.draw(steps(25)):
        own = legal_command(pick, fight, favour=Divert | SetLight | Walk)
        command = pick.one([Patrol(), own or Patrol(), ruling(pick, fight)])
        before = fight
        with suppress(Refusal):
            fight, report, _ = play(fight, command)
            for event in report.events if isinstance(command, Patrol) else ():
                if isinstance(event, Moved):
                    guard = before.creatures[event.who]
                    walker = fight.rules.walker(guard)
                    exits = before.board.exits(walker.size, walker.gait, walker.diagonal)
                    assert all(to in exits[at] for at, to in zip((guard.at, *event.path), event.path, strict=False))
                    assert fight.open_doors == before.open_doors
        if fight.board is not None and not fight.board.all_bright:
            assert fight.board.carried == lights_of(fight, fight.creatures.values())


@BOTH_GAMES
@games(8)
@given(data=st.data())
def test_the_gms_shading_says_what_happens_to_a_creature_that_is_put_there(rules, data):
    file = data.draw(st.one_of(nights(rules), files(rules)))
    file["house_rules"] = {"stealth": True}
    fight = begin(file | {"hazards": {}})
    watched = watched_squares(fight.known_to(fight.creatures["c0"]))
    for square in data.draw(st.lists(st.sampled_from(SQUARES), min_size=8, max_size=8)):
        with suppress(Refusal):
            there = play(fight, Place(target="c0", to=square)).fight
            me = there.creatures["c0"]
            if there.board.fits(parse_square(square), me.size, there.rules.walker(me).gait):
                looks = {one.name: perception.look(there, me, one) for one in there.enemies_of(me) if one.fighting}
                plainly, unless_hidden = watched.get(square_name(me.at), ((), ()))
                assert set(plainly) == {name for name, it in looks.items() if not it.screened}
                assert set(unless_hidden) == {name for name, it in looks.items() if it.seen and it.screened}
