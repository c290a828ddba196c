"""Windows, lights, mist, ambushes, diversions, patrols and hidden blades (B5 to B7, S12 to S15)."""

import pytest

from krallen.files.errors import FileError
from krallen.views import Viewer, map_of
from tests.rules.scenes import at, kuk, made, pf2e, refused

BOTH = pytest.mark.parametrize("play", [kuk, pf2e])
NIGHT = "********** " * 4
WINDOW = {"map": "..#.. ..+.. ..#..", "doors": {"pane": {"square": "C2", "window": True}}}


@BOTH
def test_a_long_weapon_does_not_reach_through_a_closed_window(play):
    pike = {"pike": {"damage": 4, "reach": 2}}
    game = play(**WINDOW, fox=at("B2", weapons=pike), rat="D2")
    assert game.state("rat", "fox") == "observed"
    with refused("blocked"):
        game.fox.attack(target="rat")
    game.fox.door(id="pane")
    assert made(game.fox.attack(target="rat"))[0] == "fox attack"


def test_light_falls_through_a_window_and_not_through_a_door():
    for window, state in ((True, "observed"), (False, "hidden")):
        doors, lights = {"pane": {"square": "C2", "window": window}}, {"lamp": {"at": "0.5,1.5", "range": 4}}
        game = pf2e("**#** **+** **#**", doors=doors, lights=lights, fox="D2", rat="E2")
        assert game.state("fox", "rat") == state


@BOTH
def test_a_light_that_is_added_or_taken_away_counts_at_once(play):
    game = play(NIGHT, fox=at("A1", detection={"all": "undetected"}), rat="C2", begin="explore")
    game.gm.set(target="rat", light={"range": 2})
    assert game.state("fox", "rat") == "observed"
    game.gm.set(target="rat", status="fled")
    assert game.state("fox", "rat") == "hidden"


def test_a_sneak_carries_its_own_light_along():
    game = pf2e(NIGHT, fox=at("A1", light={"range": 0}, detection={"all": "hidden"}), rat="J1", begin="explore")
    game.fox.sneak(path=["A2"], dice=[20])
    assert game.state("fox", "rat") == "observed"


def test_a_torch_in_magical_darkness_gives_no_light():
    game = kuk("**%** *****", fox="A1", rat=at("C1", light={"range": 3}))
    assert (game.state("fox", "rat"), game.state("rat", "fox")) == ("hidden", "hidden")


def test_a_players_map_shows_carried_light_only_while_it_is_there():
    game = kuk(NIGHT, fox="A1", rat=at("H1", light={"range": 1, "dim": 1}), begin="explore")

    def first_row():
        return map_of(game.known("fox", seat=False).truth, Viewer("seat", "fox")).light[0]

    assert first_row() == "**   :...:"
    game.rat.light(lit=False)
    assert first_row() == "**   *****"


def test_mist_has_the_light_of_the_floor_beside_it():
    game = pf2e("**&**", fox="C1", rat="E1")
    assert game.state("fox", "rat") == "hidden"


def test_the_switch_to_avoid_notice_is_used_unless_the_gm_names_others():
    game = pf2e(":......", fox=at("A1", initiative=None), rat="G1", begin="explore")
    game.fox.avoid_notice()
    game.gm.start_fight(dice=[8])
    assert (game.fox.initiative, game.state("fox", "rat")) == (8 + 7, "undetected")
    game.gm.undo()
    game.gm.start_fight(avoid_notice=[], dice=[8])
    assert (game.fox.initiative, game.state("fox", "rat")) == (8 + 4, "observed")


def test_hiding_during_a_diversion_lasts_only_if_one_stays_screened():
    game = pf2e(":......", fox=at("A1", skills={"deception": 5}), rat="G1")
    game.fox.divert(dice=[10])
    game.fox.hide(dice=[10])
    game.fox.step(to="B1")
    assert game.state("fox", "rat") == "hidden"
    game.fox.end_turn()
    assert game.state("fox", "rat") == "observed"


def test_a_guard_forgets_a_diversion_when_it_rests():
    game = pf2e(fox="A1", rat="G1", begin="explore")
    game.fox.divert(dice=[2])
    game.fox.divert(dice=[15])
    assert game.state("fox", "rat") == "observed"
    game.rat.rest()
    game.fox.divert(dice=[15])
    assert game.state("fox", "rat") == "hidden"


@pytest.mark.parametrize(("loop", "stops"), [(["A1"], ["A1", "A1"]), (["B1", "A1"], ["B1", "A1"])])
def test_a_short_patrol_goes_round_and_round(loop, stops):
    game = kuk(rat=at("A1", patrol=loop), begin="explore")
    assert [game.gm.patrol() or game.rat.at for _ in stops] == stops


def test_a_patrol_does_not_end_on_a_comrade_and_stays_on_the_map():
    game = kuk(rat=at("A1", patrol=["H1"]), toad="D1", begin="explore")
    game.gm.patrol()
    assert game.rat.at == "C1"
    with pytest.raises(FileError, match="not on the map"):
        kuk(rat=at("A1", patrol=["Z9"]))


def test_a_retrieved_dagger_takes_the_place_of_a_weapon_for_two_hands():
    game = kuk(fox=at("A1", weapons=["greatsword", "long_dagger"]), begin="explore")
    game.fox.conceal(weapon="long_dagger")
    game.gm.set(target="fox", wielding=["greatsword", "long_dagger"])
    assert game.fox.wielding == ["greatsword"]
    game.fox.retrieve(weapon="long_dagger")
    assert game.fox.wielding == ["long_dagger"]


@pytest.mark.parametrize("ability", ["trip", "grapple", "shove"])
def test_nobody_is_wrestled_through_a_closed_window(ability):
    game = pf2e("... ...", doors={"pane": {"line": "1,0 1,2", "window": True}}, fox="A1", rat="B1")
    with refused("blocked"):
        game.fox.use(ability=ability, target="rat")
    assert made(game.fox.use(ability="demoralise", target="rat")) == ["fox use"]
    game.fox.door(id="pane")
    assert made(game.fox.use(ability=ability, target="rat"))[0] == "fox use"


@BOTH
@pytest.mark.parametrize(
    ("map", "notice", "springs"),
    [("..... .....", {}, False), (".....", {}, True), ("..... .....", {"notice": 9}, True)],
)
def test_a_patrol_goes_round_a_trap_that_it_knows_if_it_can(play, map, notice, springs):
    snare = {"at": ["C1"], "effect": {"harm": 2}, **notice}
    game = play(map, begin="explore", rat=at("A1", patrol=["E1", "A1"]), hazards={"snare": snare})
    game.gm.patrol()
    assert (game.rat.at == "C1", game.hazards.snare.armed) == (springs, not springs)


@pytest.mark.parametrize("ruling", [{"do": "set_turn", "target": "rat"}, {"do": "end_fight"}])
def test_a_diversion_ends_with_a_turn_that_the_gm_cuts_short(ruling):
    game = pf2e(fox="A1", rat="D1")
    game.fox.divert(dice=[19])
    assert game.state("fox", "rat") == "hidden"
    game.do(**ruling)
    assert game.state("fox", "rat") == "observed"


@BOTH
def test_the_story_calls_a_window_a_window(play):
    game = play(**WINDOW, fox="B2", rat="D2")
    for told in ("fox opens a window.", "fox closes a window."):
        game.fox.door(id="pane")
        assert game.log[0] == told
