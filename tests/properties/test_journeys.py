"""Whatever has happened, the party arrives whole, and finds the place that it left."""

import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from krallen.engine.refusal import Refusal
from krallen.files.reader import parse_encounter
from krallen.rules.rulings.fights import EndFight
from krallen.table import Preferences, Table
from krallen.table.party import party_in
from krallen.views import GM
from tests.properties.games import games, legal_command, ruling, steps
from tests.properties.scenes import files


def scene(data, rules):
    return parse_encounter(json.dumps(data.draw(files(rules, data.draw(st.booleans())))), "random.json")


def play_and_end(table, picks):
    def do(command):
        with suppress(Refusal):
            table.do(GM, command)
        while question := table.question(GM):
            table.answer(GM, question.id, question.options[-1])

    for pick in picks:
        fight = table.fight(GM)
        if command := ruling(pick, fight) if pick.luck() < 0.5 else legal_command(pick, fight):
            do(command)
    do(EndFight())


def belongings(creature):
    return creature.hp, creature.resources, creature.potions_left, creature.wielding, creature.sheet.weapons


@pytest.mark.parametrize("rules", ["kuk", "pf2e"])
@games(6)
@given(data=st.data())
def test_a_journey_there_and_back_loses_nobody_and_nothing(rules, data):
    table = Table.begin(scene(data, rules), Preferences(bad_news_first=False))
    play_and_end(table, data.draw(steps(15)))
    first = table.fight(GM)
    residents = [one for id, one in first.creatures.items() if id not in party_in(first)]
    for to in (structs.replace(scene(data, rules), begin="explore"), 0):
        party = party_in(table.fight(GM))
        table.travel(GM, to)
        arrived = table.fight(GM).everyone
        assert {id: belongings(arrived[id]) for id in party} == {id: belongings(one) for id, one in party.items()}
        if to != 0:
            play_and_end(table, data.draw(steps(15)))
    found = [(one.at, one.status, belongings(one)) for id, one in arrived.items() if id not in party]
    assert found == [(one.at, one.status, belongings(one)) for one in residents]
