from typing import get_args

import pytest
from msgspec import structs

from krallen.board import column, distance, footprint, parse_square
from krallen.files.editing.creatures import copies
from krallen.files.reader import check_scene
from krallen.games.kuk.scene import KukHouseRules, KukScene
from krallen.games.kuk.screens.house_rules import QUESTIONS
from krallen.games.kuk.screens.quick_fight.scene import Numbers, heroes, quick_scene
from krallen.table import Table
from krallen.views import GM
from krallen.web.launching.usual_rules import with_usual_answers


def fighter(name, size=1, **numbers):
    sheet = Numbers(**{"hp": 5, "dice": 5, "damage": 4} | numbers).sheet(name, "foes", "Weapon", "Bow")
    return structs.replace(sheet, size=size)


def drawn_up(party, foes, together=True):
    return quick_scene("Test", party, foes, on_grid=True, together=together)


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
    usual = KukHouseRules(advantage="reroll", fumble="half", range_is="maximum")
    own = KukHouseRules(advantage="best_of_two", brawl=True)
    scene = KukScene(format=1, rules="kuk", house_rules=own, own_house_rules=("fumble",))
    assert with_usual_answers(scene, usual).house_rules == KukHouseRules(
        advantage="best_of_two", brawl=True, range_is="maximum"
    )


def test_the_form_asks_for_every_switch_and_offers_every_value():
    fields = {field.name: field.type for field in structs.fields(KukHouseRules)}
    assert QUESTIONS.keys() == fields.keys()
    for key, switch in QUESTIONS.items():
        if switch.answers:
            assert set(switch.answers) == ({True, False} if fields[key] is bool else set(get_args(fields[key])))


def test_the_nameless_weapon_is_no_loot_but_a_bow_is():
    weapons = fighter("Archer", bow=True).weapons
    assert (weapons["weapon"].natural, weapons["bow"].natural) == (True, False)
