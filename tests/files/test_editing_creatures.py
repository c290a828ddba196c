"""Creatures joining and leaving a draft, and what the GM is told about it."""

from msgspec import structs

from krallen.board.terrain import PIT
from krallen.engine.sheet import Carried, Clock
from krallen.files.editing.creatures import (
    edited,
    joined_by,
    new_creatures,
    one_of_each_kind,
    party_of,
    with_creatures,
    with_party,
    without,
)
from krallen.files.editing.problems import problems_of
from krallen.files.examples import examples, open_example
from krallen.files.reader import check_scene
from krallen.games.kuk.scene import KukInitiativeCheck, KukScene
from krallen.games.kuk.sheet import KukSheet

RAT = KukSheet(name="Rat", side="foes", hp=5)
MIRA = KukSheet(name="Mira Möhre", side="party", player=True, hp=8)


def scene(map="......\n" * 3, **creatures):
    return KukScene(format=1, rules="kuk", map=map, creatures=creatures)


def at(sheet, square, **changes):
    return structs.replace(sheet, at=square, **changes)


def said(scene):
    return [(remark.words.en, remark.is_error) for remark in problems_of(scene)]


def test_five_of_a_kind_gather_round_a_square_and_avoid_walls_and_others():
    room = scene("#.....\n#.....\n", mira=at(MIRA, "B2"))
    joined = with_creatures(room, new_creatures(room, RAT, 5), "B1")
    rats = [sheet for sheet in joined.creatures.values() if sheet.numbered]
    assert [rat.at for rat in rats] == ["B1", "C1", "C2", "D1", "D2"]
    check_scene(joined)


def test_a_group_fills_its_room_before_anyone_is_put_behind_a_thin_wall():
    cells = structs.replace(scene("....\n"), walls="3,0 3,1")
    joined = with_creatures(cells, new_creatures(cells, RAT, 4), "C1")
    assert [rat.at for rat in joined.creatures.values()] == ["C1", "B1", "A1", "D1"]


def test_a_hero_gets_an_id_from_its_name_and_a_foe_one_that_tells_nothing():
    assert list(new_creatures(scene(), MIRA)) == ["mira_moehre"]
    assert list(new_creatures(scene(), structs.replace(MIRA, name="GM"))) == ["gm_2"]
    assert "rat" not in next(iter(new_creatures(scene(), RAT)))


def test_whoever_leaves_is_mentioned_nowhere():
    hound = KukSheet(side="party", hp=5, at="A2", companion_of="mira", wounds=1)
    rat = at(RAT, "C1", detection={"mira": "hidden"}, conditions={"taunted": Clock(rounds=2, source="mira")})
    before = scene(mira=at(MIRA, "A1"), hound=hound, rat=rat)
    before = structs.replace(before, initiative={"mira": KukInitiativeCheck()}, karma={"party": 2})
    check_scene(without(before, "mira"))
    check_scene(without(without(before, "mira"), "hound"))


def test_a_party_takes_over_the_squares_the_side_and_the_errand_of_the_heroes_before_it():
    key, letter = {"key": Carried()}, {"letter": Carried()}
    before = scene(
        pip=at(MIRA, "A1", side="smugglers", objects=key),
        oda=at(MIRA, "A2", side="smugglers", objects=letter),
        mira=at(RAT, "F1"),
    )
    after = with_party(before, {"mira": structs.replace(MIRA, hp=3, max_hp=8)})
    mira = after.creatures["mira"]
    assert (mira.at, mira.side, mira.hp, mira.objects) == ("A1", "smugglers", 3, key | letter)
    assert [sheet.name for sheet in after.creatures.values()] == ["Mira Möhre", "Rat"]
    check_scene(after)


def test_the_party_of_a_scene_has_its_companions_and_no_squares():
    hound = KukSheet(side="party", hp=5, at="A2", companion_of="mira")
    party = party_of(scene(mira=at(MIRA, "A1"), hound=hound, rat=at(RAT, "C1")))
    assert party == {"mira": MIRA, "hound": at(hound, None, name="hound")}


def test_reinforcements_are_fresh_copies_of_each_kind_of_foe():
    hurt = at(RAT, "C1", hp=1, max_hp=5, numbered=True, conditions={"prone": None}, objects={"key": Carried()})
    assert one_of_each_kind({"mira": MIRA, "one": hurt, "two": at(RAT, "D1")}) == {"Rat": RAT}


def test_a_full_map_is_an_error_in_plain_words():
    full = scene("..\n", mira=at(MIRA, "A1"))
    assert said(with_creatures(full, new_creatures(full, RAT, 2))) == [("Rat: There is no room left on the map.", True)]


def test_the_gm_is_warned_of_an_ambush_in_plain_sight():
    ambush = scene("..+..\n", mira=at(MIRA, "A1"), rat=at(RAT, "E1", detection={"all": "unnoticed"}))
    assert said(ambush) == []
    [(words, error)] = said(edited(ambush, "rat", at="B1"))
    assert ("Mira Möhre would see it at once" in words, error) == (True, False)


def test_the_gm_is_warned_of_a_shared_square_and_of_a_fight_with_one_side():
    [(shared, _), (alone, _)] = said(scene(rat=at(RAT, "A1", size=2), other=at(RAT, "B2")))
    assert "same square" in shared
    assert "Only one side" in alone


def test_a_party_joins_the_heroes_without_doubling_one_or_sharing_an_object():
    mira = at(MIRA, "B2", hp=3, objects={"key": Carried(name="Brass key")})
    pip = structs.replace(MIRA, name="Pip", objects={"key": Carried(name="Iron key")})
    joined = joined_by(scene(mira=mira), {"mira_moehre": MIRA, "pip": pip})
    check_scene(joined)
    assert [(one.name, one.hp) for one in joined.creatures.values()] == [("Mira Möhre", 3), ("Pip", 8)]
    assert joined.creatures["mira"].at == "B2"
    assert [it.name for one in joined.creatures.values() for it in one.objects.values()] == ["Brass key", "Iron key"]


def test_a_foe_is_pointed_out_behind_a_wall_but_not_behind_a_door_or_a_pit():
    def remarks(between):
        return said(scene(f".{between}.\n", mira=at(MIRA, "A1"), rat=at(RAT, "C1")))

    ((words, is_error),) = remarks("#")
    assert "from the heroes to: Rat." in words and not is_error
    assert remarks("+") == remarks(PIT) == []
    assert not any(problems_of(open_example(example.id, "en")) for example in examples("en"))
