"""Things change hands, and locks are opened (E1 to E4)."""

import pytest
from msgspec import json

from krallen.files.errors import FileError
from krallen.files.reader import encounter_of
from krallen.rules.offers import choices
from krallen.table.party import carry_over
from tests.rules.scenes import at, kuk, made, pf2e, refused

BOTH = pytest.mark.parametrize("scene", [kuk, pf2e])
HALL = "...#... ...+... ...#..."
PURSE = {"gold": {"start": 9, "reset": "never"}}
BREW = {"brew": {"count": 2, "heal": 3}}


def offered(game, who, *verbs):
    return [one.label.en for one in choices(game.known(who)) if one.command.do in verbs]


@BOTH
def test_potions_add_up_under_the_takers_definition(scene):
    game = scene(fox=at("A1", potions=BREW), owl=at("B1", hp=1, max_hp=20, potions={"brew": {"count": 0, "heal": 7}}))
    game.fox.hand_over(target="owl", potion="brew", amount=2)
    game.skip_to("owl")
    game.owl.drink(potion="brew")
    assert (game.fox.potions, game.owl.potions, game.owl.hp) == ({"brew": 0}, {"brew": 1}, 8)


def test_a_weapon_of_the_table_keeps_its_numbers_under_a_new_id_and_stays_unloaded():
    armed = {"weapons": ["Armbrust", "fist"]}
    game = kuk(fox=at("A1", **armed), owl=at("B1", **armed), rat="F1")
    game.fox.attack(target="rat", dice=[0])
    game.fox.hand_over(target="owl", weapon="crossbow")
    assert (game.owl.wielding, game.owl.unloaded, game.fox.unloaded) == (["crossbow"], ["crossbow_2"], [])
    assert game.known("owl").me.stats.weapons["crossbow_2"].damage == 10
    with refused("not_possible"):
        game.fox.hand_over(target="owl", weapon="fist")


def test_in_pathfinder_a_weapon_is_in_its_takers_hand_and_a_potion_may_roll_and_wake_the_dying():
    flask = {"flask": {"heal": "1d8+1"}}
    game = pf2e(fox=at("A1", potions=flask), owl="B1", rat="H8", house_rules={"dying": True})
    game.fox.hand_over(target="owl", weapon="dagger")
    assert (game.fox.wielding, game.owl.wielding) == (["bow"], ["dagger", "bow", "dagger_2"])
    game.gm.damage(target="owl", amount=20)
    with refused("not_possible"):
        game.fox.take(target="owl")
    assert made(game.fox.drink(potion="flask", target="owl", dice=[6])) == ["fox heal"]
    assert (game.owl.hp, game.owl.status) == (6, "fighting")


@BOTH
def test_looting_takes_what_there_is_room_for_and_a_concealed_blade_only_after_a_search(scene):
    shiv = {"shiv": {"damage": 2, "small": True}}
    fox = at("A1", resources={"gold": {"start": 1, "max": 5, "reset": "never"}})
    game = scene(fox=fox, rat=at("B1", resources=PURSE, weapons=shiv), begin="explore")
    game.rat.conceal(weapon="shiv", dice=[20 if scene is pf2e else 6])
    assert offered(game, "fox", "take") == []
    game.gm.damage(target="rat", amount=99)
    assert offered(game, "fox", "take") == ["Take all: rat"]
    game.fox.take(target="rat")
    assert (game.fox.resources, game.rat.resources, game.rat.weapons) == ({"gold": 5}, {"gold": 5}, ["shiv"])
    game.fox.search(target="rat", dice=[1])
    assert "fox finds: shiv, 5 × gold." in game.log
    game.fox.take(target="rat")
    assert ("shiv" in game.fox.weapons, game.rat.weapons, game.objects) == (True, [], {})


@BOTH
def test_what_has_changed_hands_goes_along_into_the_next_scene(scene):
    trick = {"flourish": {"needs": {"weapon": "wand"}}}
    fox = at("A1", weapons={"wand": {"damage": 2}}, abilities=trick)
    chest = {"at": "A2", "objects": ["map"], "potions": BREW, "resources": {"gold": {"start": 9}}}
    game = scene(fox=fox, owl="B1", containers={"chest": chest}, begin="explore")
    game.fox.take(container="chest")
    game.fox.hand_over(target="owl", weapon="wand")
    game.fox.hand_over(target="owl", resource="gold", amount=4)
    game.gm.rest()
    party = carry_over(game.known("fox", seat=False).truth)
    after = scene(map=None, begin="explore", creatures=json.decode(json.encode(party)))
    assert (after.fox.objects, after.fox.weapons, after.fox.potions) == (["map"], [], {"brew": 2})
    assert (after.fox.resources, after.owl.resources, "wand" in after.owl.weapons) == ({"gold": 5}, {"gold": 4}, True)


def test_an_object_from_a_friends_stash_moves_to_the_finders_sheet():
    game = kuk(fox=at("A1", objects=["ring"]), owl="B1", begin="explore")
    game.fox.conceal(object="ring", square="A2")
    assert game.fox.objects == []
    game.owl.retrieve(object="ring")
    assert [list(game.known(id).me.current_sheet().objects) for id in ("fox", "owl")] == [[], ["ring"]]


def test_the_other_side_learns_only_what_it_gets():
    game = kuk(fox="A1", rat=at("B1", objects=["ring", "note"]), toad="C1", begin="explore")
    game.rat.hand_over(target="toad", object="note")
    assert game.seen_by("fox").log == ["rat hands toad something."]
    game.rat.hand_over(target="fox", object="ring")
    assert game.seen_by("fox", "de").log == ["rat reicht fox etwas.", "fox erhält: ring."]


def test_a_player_remembers_a_chest_that_is_emptied_unseen_and_hears_of_a_friends_doing():
    chest = {"at": "A1", "objects": ["map", "ring"]}
    rat = at("A2", conditions=["invisible"])
    game = kuk(fox="B1", owl="B2", rat=rat, containers={"chest": chest}, begin="explore")
    game.gm.place(target="fox", to="P8")
    game.owl.take(container="chest", object="map")
    game.rat.take(container="chest")
    assert [game.seen_by(id).containers.chest.objects for id in ("fox", "owl")] == [["ring"], []]


@BOTH
def test_unlocking_is_offered_once_the_door_has_been_tried(scene):
    door = {"square": "D2", "locked": True, "lock": {"skill": "Athletik", "difficulty": 3 if scene is kuk else 15}}
    game = scene(HALL, fox="C2", doors={"gate": door}, begin="explore")
    assert offered(game, "fox", "unlock") == []
    game.fox.door(id="gate")
    assert offered(game, "fox", "unlock") == ["Unlock the door"]
    game.fox.unlock(id="gate", dice=[2])
    (rolled,) = game.fox.unlock(id="gate", dice=[3 if scene is kuk else 15])
    assert (rolled.purpose, rolled.get("dice", 6), offered(game, "fox", "unlock")) == ("unlock", 6, [])
    game.fox.door(id="gate")
    game.fox.step(to="D2")


def test_a_pathfinder_task_has_a_dc_and_opens_its_chest_but_not_through_a_wall():
    task = {"actions": 1, "at": "D1", "skill": "thievery", "difficulty": 18, "opens": "safe"}
    keys = {"tasks": {"dial": task}, "containers": {"safe": {"at": "A1", "locked": True}}, "walls": "3,0 3,3"}
    game = pf2e(fox="C1", owl=at("E1", skills={"thievery": 5}), begin="explore", **keys)
    assert [offered(game, id, "work") for id in ("fox", "owl")] == [[], ["dial"]]
    with refused("too_far"):
        game.fox.work(task="dial")
    (rolled,) = game.owl.work(task="dial", dice=[13])
    assert (rolled.dc, rolled.degree, game.containers.safe.locked) == (18, "success", False)


@pytest.mark.parametrize(
    ("keys", "path"),
    [
        ({"containers": {"box": {}}}, "containers.box.at"),
        ({"containers": {"box": {"at": "Z9"}}}, "containers.box.at"),
        ({"containers": {"D2": {"at": "A1"}}}, "containers.D2"),
        ({"containers": {"box": {"at": "A1", "objects": ["ring"]}}}, "containers.box.objects"),
        ({"containers": {"box": {"at": "A1", "weapons": ["zweihandlöffel"]}}}, "containers.box.weapons"),
        ({"containers": {"box": {"at": "A1", "potions": {"tea": {"cures": ["sad"]}}}}}, "box.potions.tea.cures"),
        ({"containers": {"box": {"at": "A1", "potions": {"tea": {"heal": "lots"}}}}}, "box.potions.tea.heal"),
        ({"containers": {"box": {"at": "A1", "resources": {"gold": {}}}}}, "containers.box.resources.gold"),
        ({"markers": {"x": {"at": "Z9"}}}, "markers.x.at"),
        ({"tasks": {"winch": {"actions": 1, "opens": "gaet"}}}, "tasks.winch.opens"),
        ({"script": [{"do": "damage", "amount": 1}]}, "target"),
    ],
)
@pytest.mark.parametrize("rules", ["kuk", "pf2e"])
def test_an_impossible_key_is_an_error_that_names_it(rules, keys, path):
    fox = {"side": "party", "hp": 1, "at": "A1", "objects": ["ring"]}
    with pytest.raises(FileError) as caught:
        encounter_of({"format": 1, "rules": rules, "map": HALL.replace(" ", "\n"), "creatures": {"fox": fox}} | keys)
    assert path in str(caught.value)
