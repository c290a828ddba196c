from typing import get_args

import pytest
from msgspec import structs

from krallen.board import column, distance, footprint, parse_square
from krallen.engine.scene import HouseRules
from krallen.files.editing.creatures import copies
from krallen.files.reader import check_scene
from krallen.games.kuk.screens.quick_fight.scene import Numbers, heroes, skirmish
from krallen.table import Table
from krallen.views import GM
from krallen.web.forms.house_rules import SWITCHES
from krallen.web.launching.usual_rules import filled_in


def fighter(name, size=1, **numbers):
    sheet = Numbers(**{"hp": 5, "dice": 5, "damage": 4} | numbers).sheet(name, "foes", "Weapon", "Bow")
    return structs.replace(sheet, size=size)


def drawn_up(party, foes, together=True):
    return skirmish("Test", party, foes, on_grid=True, together=together)


@pytest.mark.parametrize(
    ("few", "many", "size"), [(1, 1, 1), (4, 6, 1), (5, 12, 2), (1, 199, 1), (100, 100, 1), (4, 3, 20)]
)
def test_everyone_gets_a_square_of_their_own_one_move_from_the_other_side(few, many, size):
    party, foes = heroes(fighter("Hero"), few, ()), copies(fighter("Rat", size), many, ())
    scene = drawn_up(party, foes)
    check_scene(scene)
    at = {id: parse_square(sheet.at) for id, sheet in scene.creatures.items()}
    covered = [square for id, sheet in scene.creatures.items() for square in footprint(at[id], sheet.size)]
    assert len(covered) == len(set(covered)) == few + many * size**2
    assert min(distance(at[hero], 1, at[foe], size) for hero in party for foe in foes) == 4


def test_archers_stand_behind_and_begin_with_the_bow_in_hand():
    foes = {"archer": fighter("Archer", bow=True), "thug": fighter("Thug")}
    shown = Table.begin(drawn_up(heroes(fighter("Mira"), 1, ()), foes)).view(GM).creatures
    assert column(parse_square(shown["archer"].at)) == column(parse_square(shown["thug"].at)) + 1
    assert shown["archer"].wielding == ("bow",)


@pytest.mark.parametrize(("together", "rolls"), [(True, 3), (False, 7)])
def test_foes_of_one_kind_share_a_roll_unless_the_gm_says_otherwise(together, rolls):
    foes = copies(fighter("Rat"), 4, ()) | copies(fighter("Wolf", hp=9), 2, ())
    table = Table.begin(drawn_up(heroes(fighter("Mira"), 1, ()), foes, together))
    assert sum(one.rolls for one in table.fight(GM).creatures.values()) == rolls


@pytest.mark.parametrize("name", ["GM", "all", "Foes", "🦊", "Mira"])
def test_a_hero_may_have_any_name(name):
    party = heroes(fighter(name), 1, {"mira"})
    check_scene(drawn_up(party, {"mira": fighter("Rat")}))
    assert [sheet.name for sheet in party.values()] == [name]
    assert not party.keys() & {"mira", "foes"}


def test_the_usual_answers_fill_only_what_an_encounter_leaves_open():
    usual = HouseRules(advantage="reroll", fumble="half", range_is="maximum")
    own = HouseRules(advantage="best_of_two", brawl=True)
    assert filled_in(own, usual, ["fumble"]) == HouseRules(advantage="best_of_two", brawl=True, range_is="maximum")


def test_the_form_asks_for_every_switch_and_offers_every_value():
    fields = {field.name: field.type for field in structs.fields(HouseRules)}
    assert SWITCHES.keys() == fields.keys()
    for key, switch in SWITCHES.items():
        if switch.answers:
            assert set(switch.answers) == ({True, False} if fields[key] is bool else set(get_args(fields[key])))
