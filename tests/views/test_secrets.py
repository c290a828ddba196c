"""Two games that differ in a secret must read the same, byte for byte, to whoever cannot know it."""

from contextlib import suppress

import pytest

from tests.rules.scenes import Refused, at, kuk, pf2e
from tests.stealth.places import DUSK, HEDGE, INVISIBLE, WALL, lurking


def assert_alike(one, other, viewers=("fox", "table")):
    assert one.replay() != other.replay()
    for viewer in viewers:
        assert one.replay(viewer) == other.replay(viewer)


def played(game, *steps):
    for step in steps:
        with suppress(Refused):
            game.do(**step)
    return game


def fox(do, **fields):
    return {"who": "fox", "do": do, **fields}


def rat(do, **fields):
    return {"who": "rat", "do": do, **fields}


@pytest.mark.parametrize("step", [fox("hide"), fox("sneak", to="B3"), fox("conceal", object="ring")])
@pytest.mark.parametrize(("scene", "dice"), [(kuk, (0, 7)), (pf2e, (1, 20))])
def test_nobody_learns_how_a_secret_roll_went_or_who_was_fooled(scene, dice, step):
    def game(die):
        sneak = at("B2", objects={"ring": {}}, detection={"toad": "hidden"})
        return played(scene(HEDGE, fox=sneak, rat="F2", toad="F3"), step | {"dice": [die]})

    assert_alike(*map(game, dice))


@pytest.mark.parametrize(
    "step",
    [
        fox("hide", dice=[3]),
        fox("sneak", to="H4", dice=[3]),
        fox("look_around", dice=[0]),
        fox("attack", target="rat"),
        fox("point_out", target="rat"),
        fox("search", target="rat"),
        fox("cast", spell="hail", square="B2", dice=[3]),
        fox("speak"),
        fox("reorder", ids=["fox", "rat"]),
        fox("treat", target="rat"),
        {"do": "rest"},
    ],
    ids=lambda step: step["do"],
)
def test_nothing_that_a_hero_tries_tells_an_unnoticed_lurker_from_none(step):
    hero = at("H2", spells={"hail": {"range": 9, "area": 3, "damage": 0}})
    haunted = kuk(DUSK, fox=hero, rat=lurking("B2", "unnoticed", armour=9), begin="explore")
    assert_alike(played(haunted, step), played(kuk(DUSK, fox=hero, begin="explore"), step))


@pytest.mark.parametrize("scene", [kuk, pf2e])
def test_a_miss_at_a_square_reads_the_same_whoever_is_or_is_not_there(scene):
    def game(square, dice):
        return played(scene(fox="C2", rat=at(square, conditions=INVISIBLE)), fox("attack", square="B2", dice=dice))

    found, missed, hit = (6, 0, 5) if scene is kuk else (20, 2, 19)
    assert_alike(game("B2", [found, missed]), game("B3", [found, hit]))
    assert_alike(game("B2", [1]), game("B3", [found, missed]))


def test_where_the_undetected_go_and_what_befalls_them_is_not_told():
    def game(square, harm):
        steps = rat("sneak", to=square, dice=[6]), {"do": "give", "target": "rat", "condition": harm}
        return played(kuk(DUSK, fox="H2", rat=lurking("B2", "undetected"), begin="explore"), *steps)

    assert_alike(game("B3", "burning"), game("A2", "prone"))


def test_the_path_of_a_sneak_that_succeeds_is_not_told_to_one_who_knew_its_start():
    def game(square):
        return played(kuk(DUSK, fox="H2", rat=lurking("B2"), begin="explore"), rat("sneak", to=square, dice=[6]))

    assert_alike(game("B4"), game("A1"))


@pytest.mark.parametrize(
    "step",
    [
        rat("move", to="H4"),
        rat("door", square="P1"),
        rat("attack", target="hen", dice=[1, 4]),
        rat("coordinate"),
        rat("other", note="oils the trap"),
        rat("surrender"),
        rat("move", to="P6", force=True),
        {"do": "damage", "target": "rat", "amount": 99, "note": "a rockfall"},
        {"do": "remove", "target": "rat"},
        {"do": "add", "id": "mole", "creature": {"side": "foes", "hp": 1, "at": "H6"}},
        {"do": "set", "target": "rat", "hp": 3},
        {"do": "set_karma", "side": "foes", "amount": 3},
        {"do": "set_detection", "target": "fox", "state": "hidden", "pinned": True},
    ],
    ids=lambda step: step["do"],
)
def test_what_goes_on_behind_a_wall_changes_no_byte(step):
    def game(step):
        map = WALL.replace(".\n", "+\n", 1)
        return played(kuk(map, fox="B2", rat="O1" if step.get("square") else "H2", hen="I2", begin="explore"), step)

    assert_alike(game(step), game({"do": "redo"}))


def test_an_enemys_sheet_shows_in_nothing_but_open_rolls():
    def game(sheet):
        steps = fox("end_turn"), rat("drink", potion="brew"), rat("cast", spell="charm"), rat("end_turn")
        return played(kuk(fox="B2", rat=at("H2", **sheet)), *steps)

    plain = {"potions": {"brew": {}}, "spells": {"charm": {"difficulty": 9}}}
    rich = {
        "potions": {"brew": {"name": "Elixir", "heal": 3, "gives": {"mighty": 2}}},
        "spells": {"charm": {"name": "Doom", "difficulty": 8}},
        "weak_to": ["strength"],
        "conditions": {"poisoned": 2},
        "notes": "a prince in disguise",
    }
    assert_alike(game(plain), game(rich))


def test_whether_an_enemys_spell_worked_on_itself_is_its_own_affair():
    def game(successes):
        caster = at("H2", spells={"charm": {"difficulty": 2, "gives": {"mighty": 2}}})
        return played(kuk(fox="B2", rat=caster, begin="explore"), rat("cast", spell="charm", dice=[successes]))

    assert_alike(game(0), game(4))


def test_an_enemy_that_finds_a_hero_or_its_stash_does_not_say_so():
    def game(successes):
        scene = kuk(DUSK, fox=lurking("B2", "undetected", objects={"ring": {}}), rat="H2", begin="explore")
        stash = fox("conceal", object="ring", square="A1", unobtrusive=True)
        return played(scene, stash, rat("look_around", dice=[successes]))

    assert_alike(game(0), game(5))


def test_a_secret_door_is_a_wall_until_it_is_opened():
    hidden_way = kuk("... ...", fox="A1", doors={"bookcase": {"line": "1,0 1,1", "secret": True}}, walls="1,1 1,2")
    assert "bookcase" not in str(hidden_way.replay("fox"))
    assert not hidden_way.known("fox").board.doors
    hidden_way.gm.set_door(id="bookcase", open=True)
    assert len(hidden_way.known("fox").board.doors) == 1
