"""Where a creature would be seen, and the preview of a diversion."""

from krallen.engine.compiled_scene import CompiledScene
from krallen.engine.steps import open_fight
from krallen.files.reader import encounter_of
from krallen.rules import ruleset
from krallen.rules.actions.diversion import Divert
from krallen.views.previews import preview_of
from krallen.views.watched import watched_squares


def hall(fox=(), rat=(), seat=False, **others):
    """What the fox knows. From the west: bright, dim, mist and dark."""
    creatures = {
        "fox": {"side": "party", "player": True, "hp": 9, "at": "B1", "senses": ["darkvision"]} | dict(fox),
        "rat": {"side": "foes", "hp": 9, "at": "A1", "perception": 5} | dict(rat),
    }
    file = {"format": 1, "rules": "pf2e", "begin": "explore", "map": "...:&:***\n", "creatures": creatures | others}
    fight = open_fight(CompiledScene(encounter_of(file), ruleset("pf2e")), 1, True)
    return fight.known_to(fight.creatures["fox"], seat)


def picture(known):
    watched = watched_squares(known)
    return "".join("-" if (by := watched.get(f"{at}1")) is None else "!" if by.plainly else "?" for at in "ABCDEFGHI")


def test_light_mist_and_the_observers_eyes_decide():
    assert picture(hall()) == "!!!???---"
    assert picture(hall(rat={"senses": ["darkvision"]})) == "!!!!?!!!!"


def test_a_creatures_own_light_goes_with_it_to_each_square():
    assert picture(hall(fox={"light": {"range": 1}})) == "!!!!?!!!!"


def test_a_sleeper_sees_nothing_which_only_the_gm_can_be_sure_of():
    asleep = {"conditions": {"asleep": None}}
    assert (picture(hall(rat=asleep)), picture(hall(rat=asleep, seat=True))) == ("---------", "!!!???---")


def test_a_player_learns_neither_of_a_guards_senses_nor_of_a_lurker():
    owl = {"side": "foes", "hp": 9, "at": "I1", "senses": ["darkvision"], "detection": {"all": "ambush"}}
    keen = {"senses": ["darkvision"]}
    assert watched_squares(hall(rat=keen, owl=owl, seat=True)) == watched_squares(hall(seat=True))
    assert watched_squares(hall(rat=keen, owl=owl))["G1"].plainly == ("rat", "owl")


def test_the_gm_gets_the_chance_of_a_diversion_and_a_player_only_the_names():
    def observers(known):
        return [(one.id, one.chance) for one in preview_of(known, Divert(who="fox"), "en").observers]

    liar = {"skills": {"deception": 4}}
    assert observers(hall(liar)) == [("rat", 0.5)]
    assert observers(hall(liar, seat=True)) == [("rat", None)]
    wary = hall(liar)
    wary.truth.creatures["rat"].wary_of = ("fox",)
    assert observers(wary) == [("rat", 0.3)]
    in_the_dark = hall({"at": "H1"})
    assert preview_of(in_the_dark, Divert(who="fox"), "en").warnings == ("Nobody seems to be watching you.",)


def test_a_player_goes_by_the_light_that_is_seen_though_its_bearer_is_unknown():
    toad = {"side": "foes", "hp": 9, "at": "I1", "detection": {"all": "ambush"}, "light": {"range": 1, "dim": 1}}
    assert picture(hall(toad=toad, seat=True)) == "!!!????!!"
    blinded = {"conditions": {"blinded": None}}
    assert watched_squares(hall(blinded, toad=toad, seat=True)) == watched_squares(hall(blinded, seat=True))
