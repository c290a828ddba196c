"""Move, Step and Sprint, terrain and doors (K12 to K17, B4)."""

import pytest

from tests.rules.scenes import at, kuk, made, refused

LANE = "." * 40


def test_three_moves_at_rate_four_cover_four_three_and_two_squares():
    game = kuk(fox="A1")
    for too_far, far_enough in (("F1", "E1"), ("I1", "H1"), ("K1", "J1")):
        with refused("too_far"):
            game.fox.move(to=too_far)
        game.fox.move(to=far_enough)
    assert (game.fox.at, game.fox.actions) == ("J1", 0)


def test_a_move_whose_rate_has_dropped_to_nothing_is_too_far_until_the_next_turn():
    game = kuk(fox=at("A1", move=1))
    game.fox.move(to="B1")
    with refused("too_far"):
        game.fox.move(to="C1")
    game.skip_to("fox")
    game.fox.move(to="C1")
    assert game.fox.at == "C1"


def test_a_move_turns_corners_but_never_goes_diagonally():
    game = kuk(fox="A1")
    with refused("diagonal"):
        game.fox.move(path=["B2"])
    with refused("too_far"):
        game.fox.move(to="D3")
    game.fox.move(path=["B1", "B2", "C2", "C3"])
    assert game.fox.at == "C3"


def test_a_path_names_every_square_and_stays_on_the_map():
    game = kuk(".. ..", fox="A1")
    with refused("blocked"):
        game.fox.move(path=["B1", "C1"])
    with refused("too_far"):
        kuk(fox="A1").fox.move(path=["C1"])


@pytest.mark.parametrize("terrain", "#1234+^")
def test_walls_obstacles_closed_doors_and_pits_bar_the_way(terrain):
    game = kuk(f".{terrain}.", fox="A1")
    for way in ({"path": ["B1", "C1"]}, {"to": "C1"}):
        with refused("blocked"):
            game.fox.move(**way)
    with refused("blocked"):
        game.fox.step(to="B1")


@pytest.mark.parametrize("terrain", "~:*/")
def test_water_shadow_and_open_doors_cost_nothing_extra(terrain):
    game = kuk(f".{terrain * 3}.", fox="A1")
    game.fox.move(to="E1")
    assert (game.fox.at, game.fox.conditions) == ("E1", {})


def test_a_move_passes_an_ally_but_does_not_end_on_one():
    game = kuk(LANE, fox="A1", owl="B1")
    with refused("blocked"):
        game.fox.move(to="B1")
    with refused("blocked"):
        game.fox.step(to="B1")
    game.fox.move(to="C1")
    assert game.fox.at == "C1"


def test_an_enemy_bars_the_way_until_it_is_out():
    game = kuk(LANE, fox="A1", rat="B1")
    with refused("blocked"):
        game.fox.move(path=["B1", "C1"])
    game.gm.damage(target="rat", amount=20)
    game.fox.move(path=["B1"])
    assert game.fox.at == game.rat.at


def test_of_equally_short_ways_north_comes_before_east_and_east_before_south():
    game = kuk(fox="C3", rat="A1", toad="F1")
    assert made(game.fox.move(to="B2")) == []
    game.gm.undo()
    game.gm.place(target="rat", to="D1")
    assert made(game.fox.move(to="B2", dice=[0])) == ["rat attack"]
    game.gm.place(target="fox", to="D3")
    game.gm.place(target="toad", to="F2")
    assert made(game.fox.move(to="E4", dice=[0])) == ["toad attack"]


def test_a_flier_crosses_obstacles_and_pits_but_lands_only_over_the_pit():
    game = kuk(".3^~+.", fox=at("A1", flying=True))
    with refused("blocked"):
        game.fox.move(to="B1")
    game.fox.move(to="C1")
    game.fox.move(to="D1")
    assert (game.fox.status, game.fox.conditions) == ("fighting", {})
    with refused("blocked"):
        game.fox.step(to="E1")


def test_a_large_creature_needs_room_for_all_its_squares():
    game = kuk("..#... ...... ..#... ...... ......", fox=at("A1", size=2, move=9))
    with refused("blocked"):
        game.fox.move(path=["B1"])
    game.fox.move(to="D1")
    assert game.fox.at == "D1"
    with refused("blocked"):
        game.fox.move(to="F1")


def test_a_step_goes_one_square_in_any_direction_as_often_as_wanted():
    game = kuk(fox="A1")
    with refused("too_far"):
        game.fox.step(to="C1")
    game.fox.step(to="B2")
    game.fox.step(to="C3")
    game.fox.move(to="G3")
    assert game.fox.at == "G3"


@pytest.mark.parametrize(("map", "passes"), [(".# #.", False), (".+ #.", False), (".# ..", True), (".4 4.", True)])
def test_a_diagonal_needs_one_side_free_of_walls_and_closed_doors(map, passes):
    alone, facing = kuk(map, fox="A1"), kuk(map, fox="A1", rat="B2")
    if passes:
        alone.fox.step(to="B2")
        assert made(facing.fox.attack(target="rat", dice=[0])) == ["fox attack"]
        assert made(facing.fox.wield(weapons=["knife"], dice=[0])) == ["rat attack"]
    else:
        with refused("blocked"):
            alone.fox.step(to="B2")
        facing.gm.set_detection(target="rat", state="hidden")
        with refused("no_line_of_sight"):
            facing.fox.attack(target="rat")
        assert facing.fox.wield(weapons=["knife"]) == []


def test_a_sprint_takes_the_turn_and_goes_five_times_the_rate_and_a_square_for_each_success():
    game = kuk(LANE, fox=at("A1", move=2))
    (roll,) = game.fox.sprint(direction="east", dice=[4])
    assert (roll.purpose, roll.dice, roll.difficulty, game.fox.at, game.fox.actions) == ("sprint", 6, 0, "O1", 0)


def test_a_sprint_needs_all_three_actions_and_a_straight_line():
    game = kuk(fox="A1")
    with refused("diagonal"):
        game.fox.sprint(direction="southeast")
    game.fox.defend()
    with refused("no_actions"):
        game.fox.sprint(direction="east")


@pytest.mark.parametrize(
    ("map", "others", "end"),
    [
        ("......", {}, "F1"),
        ("....^.", {}, "D1"),
        ("......", {"rat": "E1"}, "D1"),
        ("......", {"owl": "C1"}, "F1"),
        ("....#.", {"owl": "D1"}, "C1"),
    ],
)
def test_a_sprint_stops_on_the_last_square_where_a_move_could_end(map, others, end):
    game = kuk(map, fox="A1", **others)
    game.fox.sprint(direction="east")
    assert game.fox.at == end


def test_a_hasted_sprinter_keeps_a_fourth_action_at_its_full_rate():
    game = kuk(LANE, fox=at("A1", conditions={"hasted": 1}))
    game.fox.sprint(direction="east", squares=2)
    game.fox.move(to="G1")
    assert (game.fox.at, game.fox.actions) == ("G1", 0)


def test_water_hampers_and_what_was_done_before_counts():
    game = kuk("..~~.", fox="A1")
    game.fox.move(to="C1")
    assert game.fox.conditions == {"hampered": None}
    for again in (game.fox.move, game.fox.sneak):
        with refused("hampered"):
            again(to="B1")
    game.fox.step(to="B1")
    game.fox.move(to="A1")
    assert game.fox.conditions == {}


def test_the_hampered_give_each_command_once_a_turn():
    game = kuk(fox=at("B2", conditions={"hampered": None}), rat="C2")
    for _ in range(2):
        game.fox.attack(target="rat", dice=[0])
        with refused("hampered"):
            game.fox.attack(target="rat", weapon="unarmed")
        game.fox.speak()
        game.fox.speak()
        game.skip_to("fox")


def test_a_door_takes_an_action_of_someone_beside_it():
    game = kuk("..+.", fox="A1")
    with refused("too_far"):
        game.fox.door(square="C1")
    with refused("not_possible"):
        game.fox.door(square="B1")
    game.fox.step(to="B1")
    game.fox.door(square="C1")
    game.fox.move(to="D1")
    game.skip_to("fox")
    game.fox.door(square="C1")
    with refused("blocked"):
        game.fox.move(to="B1")


def test_a_door_does_not_close_on_someone():
    with refused("blocked"):
        kuk("./.", fox="A1", owl="B1").fox.door(square="B1")


def test_a_wall_segment_bars_the_step_across_it_and_a_diagonal_needs_one_way_round():
    game = kuk("... ... ...", fox="A1", walls="1,0 1,1")
    with refused("blocked"):
        game.fox.step(to="B1")
    game.fox.step(to="B2")
    with refused("blocked"):
        kuk("... ... ...", fox="A1", walls="1,0 1,2").fox.step(to="B2")


def test_a_door_segment_is_worked_from_a_square_whose_step_it_bars():
    game = kuk("... ...", fox="A2", walls="1,1 1,2", doors={"gate": {"line": "1,0 1,1"}})
    with refused("too_far"):
        game.fox.door(id="gate")
    game.fox.step(to="A1")
    game.fox.door(id="gate")
    game.fox.move(to="C1")
    assert game.fox.at == "C1"


def test_a_locked_door_costs_the_action_and_stays_shut_until_the_gm_unlocks_it():
    game = kuk("...", fox="A1", doors={"gate": {"line": "1,0 1,1", "locked": True}})
    game.fox.door(id="gate")
    assert (game.fox.actions, game.log) == (2, ["fox finds the door locked."])
    with refused("blocked"):
        game.fox.step(to="B1")
    game.gm.set_door(id="gate", locked=False)
    game.fox.door(id="gate")
    game.fox.step(to="B1")
    assert game.fox.at == "B1"


def test_while_exploring_the_gm_may_allow_a_whole_route():
    game = kuk(fox="A1", begin="explore")
    game.fox.move(to="P8", route=True)
    assert made(game.fox.sneak(to="A1", route=True)) == ["fox sneak"]
    game.gm.start_fight()
    with refused("in_fight"):
        game.fox.move(to="P8", route=True)


def test_a_group_gathers_round_its_first_member_with_one_roll_each():
    game = kuk(LANE, fox="B1", owl="A1", begin="explore")
    assert made(game.gm.move_group(ids=["fox", "owl"], to="Z1", sneak=True)) == ["fox sneak", "owl sneak"]
    assert game.fox.at == "Z1"
    assert game.owl.at in ("Y1", "AA1")


def test_a_member_with_no_way_stays_behind_and_no_group_moves_in_a_fight():
    game = kuk(".#......", fox="C1", owl="A1", begin="explore")
    game.gm.move_group(ids=["fox", "owl"], to="H1")
    assert (game.fox.at, game.owl.at) == ("H1", "A1")
    game.gm.start_fight()
    with refused("in_fight"):
        game.gm.move_group(ids=["fox"], to="C1")
