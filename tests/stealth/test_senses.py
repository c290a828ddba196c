"""Sight, cover, light and the other senses, before anyone hides (B1 to B4, S1, S2, S11)."""

import pytest

from tests.rules.scenes import at, kuk, made, pf2e, refused
from tests.stealth.places import DARK, DUSK, HEDGE, INVISIBLE, WALL, hedge, lurking

NOSE = {"name": "scent", "range": 6}
TREMOR = {"name": "tremorsense", "range": 6}
SONAR = {"name": "echoes", "range": 6, "precise": True}


def cover(map, rat, fox="A1", **keys):
    """The grade of the rat's cover from the fox, read from the difficulty of a shot."""
    archer = at(fox, weapons={"bow": {"damage": 1, "range": 20}})
    return kuk(map, fox=archer, rat=rat, **keys).fox.attack(target="rat")[0].difficulty


@pytest.mark.parametrize(
    ("map", "grade"), [("......", 0), ("..1.3.", 3), ("..4.1.", 4), (".3....", 0), (".4..1.", 1), ("..~^:.", 0)]
)
def test_the_highest_obstacle_on_the_line_is_the_cover_unless_the_viewer_leans_over_it(map, grade):
    assert cover(map, "F1") == grade


def test_an_obstacle_between_two_who_are_both_next_to_it_covers():
    assert cover(".2.", "C1") == 2


def test_each_of_four_lines_that_a_wall_blocks_is_a_grade_of_cover():
    assert cover("...... ......", "F1", walls="5,0 5,0.5") == 2
    assert cover("..... ...#. .....", "E3") == 3


def test_creatures_block_nothing():
    assert cover("......", "F1", toad="C1", hen="E1") == 0


def test_a_large_creature_is_seen_where_it_is_seen_best():
    assert cover("..4... ..4... ...... ......", at("D2", size=2), fox="A3") == 0


@pytest.mark.parametrize(("map", "state"), [(".#. #.. ...", "unnoticed"), (".#. ... ...", "observed")])
def test_a_line_through_a_corner_is_blocked_only_between_two_walls(map, state):
    assert kuk(map, fox="A1", rat="C3").state("rat", "fox") == state


@pytest.mark.parametrize(
    ("map", "senses", "state", "flat_check"),
    [
        (DUSK, [], "observed", True),
        (DUSK, ["low_light"], "observed", False),
        (DUSK, ["darkvision"], "observed", False),
        (DARK, [], "hidden", True),
        (DARK, ["low_light"], "hidden", True),
        (DARK, ["darkvision"], "observed", False),
        (DARK, [SONAR], "observed", False),
        (DUSK, [SONAR], "observed", False),
        (DARK, [SONAR | {"range": 2}], "hidden", True),
    ],
)
def test_dim_light_conceals_and_darkness_hides_from_eyes_not_made_for_it(map, senses, state, flat_check):
    game = pf2e(map, fox=at("E2", senses=senses), rat="B2")
    assert (game.state("rat", "fox"), game.state("fox", "rat")) == (state, "observed")
    assert ("fox flat" in made(game.fox.attack(target="rat", weapon="bow"))) == flat_check


def test_a_light_makes_bright_what_is_in_its_range_and_its_sight():
    torch = {"torch": {"at": "0.5,0.5", "range": 2}}
    game = pf2e("****. #**** ****. *****", fox="E3", rat="C1", toad="A3", hen="B4", lights=torch, owl="E1")
    assert [game.state("rat", "owl"), game.state("toad", "fox"), game.state("hen", "fox")] == [
        "observed",
        "hidden",
        "hidden",
    ]


def test_the_blinded_hear_those_within_earshot_and_see_again_at_once():
    game = pf2e(fox=at("A1", conditions={"blinded": None}), rat="M1", toad="N1")
    assert (game.state("rat", "fox"), game.state("toad", "fox")) == ("hidden", "undetected")
    game.gm.lift(target="fox", condition="blinded")
    assert (game.state("rat", "fox"), game.state("toad", "fox")) == ("observed", "observed")


def test_earshot_is_the_scenes():
    game = pf2e(DARK, fox="B1", rat="E1", toad="F1", earshot=3)
    assert game.detection.fox == {"rat": "hidden", "toad": "undetected"}


def test_detection_is_kept_between_sides_only_and_bystanders_observe_too():
    game = pf2e(fox="A1", owl="A2", rat="H1", hen="H2")
    assert {id: sorted(row) for id, row in game.detection.items()} == {
        "fox": ["hen", "rat"],
        "owl": ["hen", "rat"],
        "rat": ["fox", "hen", "owl"],
        "hen": ["fox", "owl", "rat"],
    }


def test_a_pair_without_a_line_of_sight_is_unnoticed_until_there_is_one_and_never_again():
    game = pf2e("..#.. ..+.. ..#..", fox="A2", rat="E2", begin="explore")
    game.fox.move(to="B2")
    game.fox.other()
    assert (game.state("fox", "rat"), game.state("rat", "fox")) == ("unnoticed", "unnoticed")
    game.fox.door(square="C2")
    assert (game.state("fox", "rat"), game.state("rat", "fox")) == ("observed", "observed")
    game.fox.door(square="C2")
    assert (game.state("fox", "rat"), game.state("rat", "fox")) == ("hidden", "hidden")


def test_a_glimpse_in_passing_is_enough_to_be_noticed():
    game = pf2e(".#... .#... ..... .#... .#...", fox="A1", rat="E3", begin="explore")
    assert game.state("fox", "rat") == "unnoticed"
    game.fox.move(to="A5")
    assert (game.state("fox", "rat"), game.state("rat", "fox")) == ("hidden", "hidden")


def test_one_who_has_not_hidden_is_observed_again_as_soon_as_it_can_be_seen_cover_or_not():
    game = pf2e(HEDGE, fox="B2", rat="H2")
    game.gm.give(target="fox", condition="invisible")
    assert game.state("fox", "rat") == "hidden"
    game.gm.lift(target="fox", condition="invisible")
    assert game.state("fox", "rat") == "observed"


def test_one_invisible_from_the_start_is_undetected_as_if_it_had_hidden():
    for map, once_visible in ((HEDGE, "undetected"), (hedge(1), "observed")):
        game = pf2e(map, fox=at("B2", conditions=INVISIBLE), rat="H2")
        assert game.state("fox", "rat") == "undetected"
        game.gm.lift(target="fox", condition="invisible")
        assert game.state("fox", "rat") == once_visible


def test_what_the_file_says_of_detection_holds_only_for_the_screened():
    sheet = at("B2", detection={"all": "unnoticed", "toad": "hidden"})
    game = pf2e(HEDGE, fox=sheet, rat="H2", toad="H3", hen="A1")
    assert game.detection.fox == {"rat": "unnoticed", "toad": "hidden", "hen": "observed"}


def test_a_newcomer_meets_everyone_as_at_set_up():
    game = pf2e(WALL, fox="B2")
    game.gm.add(id="mole", creature={"side": "foes", "hp": 1, "at": "H2"})
    game.gm.add(id="wisp", creature={"side": "foes", "hp": 1, "at": "A1", "conditions": INVISIBLE})
    assert [game.state("mole", "fox"), game.state("fox", "mole"), game.state("wisp", "fox")] == [
        "unnoticed",
        "unnoticed",
        "undetected",
    ]


def test_a_precise_sense_observes_the_invisible_but_not_through_walls():
    for map, state in ((DARK, "observed"), (WALL, "unnoticed")):
        game = pf2e(map, fox=at("B2", conditions=INVISIBLE), rat=at("F2", senses=[SONAR]))
        assert game.state("fox", "rat") == state


def test_within_an_imprecise_sense_one_is_at_best_hidden_unless_the_gm_pins_it():
    game = pf2e(HEDGE, fox=lurking("A2", "undetected"), rat=at("H2", senses=[NOSE]), begin="explore")
    assert game.state("fox", "rat") == "undetected"
    game.fox.sneak(to="B2", dice=[20])
    assert game.state("fox", "rat") == "hidden"
    game.gm.set_detection(target="fox", by="rat", state="undetected", pinned=True)
    game.rat.move(to="E2")
    assert game.state("fox", "rat") == "undetected"


def test_an_imprecise_sense_needs_a_line_of_sight():
    for map, state in ((DARK, "hidden"), (WALL, "unnoticed")):
        game = pf2e(map, fox=at("B2", conditions=INVISIBLE), rat=at("F2", senses=[SONAR | {"precise": False}]))
        assert game.state("fox", "rat") == state


@pytest.mark.parametrize("name", ["scent", "Scent", "Geruchssinn"])
@pytest.mark.parametrize(("game_of", "way"), [(kuk, 4), (pf2e, 5)])
def test_scent_goes_round_corners_as_far_as_its_range(game_of, way, name):
    for range, state in ((way, "hidden"), (way - 1, "unnoticed")):
        game = game_of(".#. ~#^ .4.", fox="A1", rat=at("C1", senses=[{"name": name, "range": range}]))
        assert game.state("fox", "rat") == state


def test_scent_passes_a_door_only_while_it_is_open():
    rat = at("C1", senses=[NOSE])
    game = kuk(".#. .#. .+.", fox="A1", owl="A3", rat=rat, earshot=0, begin="explore")
    assert game.state("fox", "rat") == "unnoticed"
    game.owl.door(square="B3")
    assert game.state("fox", "rat") == "hidden"
    game.owl.door(square="B3")
    assert game.state("fox", "rat") == "undetected"


@pytest.mark.parametrize(("map", "walls"), [(".# #.", ""), (".. ..", "1.2,0 1.2,2")])
def test_scent_passes_neither_a_closed_corner_nor_a_free_wall(map, walls):
    assert kuk(map, fox="A1", rat=at("B2", senses=[NOSE]), walls=walls).state("fox", "rat") == "unnoticed"


def test_tremorsense_passes_walls_and_misses_a_flier_beside_a_walker():
    game = kuk(WALL, fox="B2", owl=at("B3", flying=True), rat=at("F2", senses=[TREMOR]), begin="explore")
    assert (game.state("fox", "rat"), game.state("owl", "rat")) == ("hidden", "unnoticed")
    game.gm.place(target="owl", to="B2")
    assert game.state("owl", "rat") == "unnoticed"


def test_a_flier_that_falls_prone_is_felt_at_once():
    game = kuk(WALL, owl=at("B3", flying=True), rat=at("F2", senses=[TREMOR]), begin="explore")
    game.gm.give(target="owl", condition="prone")
    assert game.state("owl", "rat") == "hidden"


def test_in_pathfinder_one_is_in_the_air_from_a_move_by_flying_until_another_move():
    fox = at("A2", speeds={"fly": 30})
    game = pf2e(WALL, fox=fox, rat=at("F2", senses=[TREMOR]), earshot=0, begin="explore")
    assert game.state("fox", "rat") == "hidden"
    game.fox.move(to="B2", by="fly")
    game.fox.other()
    assert game.state("fox", "rat") == "undetected"
    game.fox.step(to="A2")
    assert game.state("fox", "rat") == "hidden"


@pytest.mark.parametrize("sense", [NOSE, TREMOR])
@pytest.mark.parametrize("conditions", [{}, INVISIBLE])
def test_precise_scent_and_tremorsense_observe_behind_a_wall_but_give_no_shot(sense, conditions):
    rat = at("C1", conditions=conditions)
    game = pf2e(".#. .#. ...", fox=at("A1", senses=[sense | {"precise": True}]), rat=rat)
    assert game.state("rat", "fox") == "observed"
    with refused("no_line_of_sight"):
        game.fox.attack(target="rat", weapon="bow")


@pytest.mark.parametrize(("square", "found_by"), [("E5", ["rat"]), ("F5", [])])
def test_in_pathfinder_a_concealed_object_is_noticed_within_thirty_feet(square, found_by):
    game = pf2e(fox=at("A1", objects={"ring": {}}), rat=square)
    game.fox.conceal(object="ring", dice=[1])
    assert game.objects.ring.found_by == found_by


@pytest.mark.parametrize(("range", "state"), [(6, "hidden"), (5, "undetected")])
def test_in_pathfinder_every_second_diagonal_counts_double_for_senses_and_earshot(range, state):
    nose = at("E5", senses=[NOSE | {"range": range}])
    assert pf2e(fox=at("A1", conditions=INVISIBLE), rat=nose).state("fox", "rat") == state
    game = pf2e(fox="A1", rat=at("E5", conditions={"blinded": None}), earshot=range)
    assert game.state("fox", "rat") == state


def test_nobody_names_a_target_that_is_out_of_earshot_by_pathfinders_diagonals():
    game = pf2e(fox=at("A1", conditions={"blinded": None}), rat="E5", earshot=5)
    with refused("unknown_target"):
        game.fox.attack(target="rat", weapon="bow")


def test_overruled_cover_makes_no_line_of_sight():
    game = pf2e(WALL, fox="B2", rat="F2", begin="explore")
    game.gm.set_detection(target="rat", by="fox", state="hidden")
    game.gm.set_cover(target="rat", cover=0)
    assert game.state("rat", "fox") == "hidden"
    with refused("no_line_of_sight"):
        game.fox.attack(target="rat", weapon="bow")


def test_a_pinned_state_outlasts_actions_and_open_ground_until_the_gm_sets_another():
    game = pf2e(fox="B2", rat="C2")
    game.gm.set_detection(target="fox", by="rat", state="hidden")
    assert game.state("fox", "rat") == "observed"
    game.gm.set_detection(target="fox", by="rat", state="hidden", pinned=True)
    game.fox.attack(target="rat")
    game.fox.sneak(to="A2")
    assert game.state("fox", "rat") == "hidden"
    game.gm.set_detection(target="fox", by="rat", state="hidden")
    assert game.state("fox", "rat") == "observed"


def test_the_gm_overrules_cover_and_concealment_for_one_observer_or_all():
    game = pf2e(None, fox=at(None), rat=at(None), toad=at(None), begin="explore")
    game.gm.set_cover(target="fox", concealed=True)
    game.gm.set_cover(target="fox", by="toad", cover=3)
    game.fox.hide(dice=[8])
    assert game.detection.fox == {"rat": "hidden", "toad": "hidden"}
    game.gm.set_cover(target="fox")
    assert game.detection.fox == {"rat": "observed", "toad": "observed"}


def test_a_sleeper_sees_nobody_and_does_nothing():
    game = kuk(fox="B2", rat=at("C2", conditions={"asleep": None}))
    assert (game.state("fox", "rat"), game.fox.move(to="A2")) == ("hidden", [])
    game.skip_to("rat")
    assert game.rat.actions == 0
