"""A campaign: places that stay as they were left, and a party that arrives whole."""

import gzip
import sqlite3
from contextlib import closing

import pytest
from msgspec import structs

from krallen.engine.refusal import Refusal
from krallen.files.editing.creatures import with_party
from krallen.files.examples import examples, open_example
from krallen.files.reader import encounter_of
from krallen.table import Forbidden, GameStore, Table, carry_over
from krallen.table.backups import back_up
from krallen.table.recovery import recover
from krallen.views import GM, TABLE, seat
from tests.table.games import BO, FOE, HERO, MIRA, add_game, asked, begin, creature, do
from tests.table.test_format import FIXTURES

CURSED = {"name": "Cursed", "implies": ["own_2"]}
CELLAR = {
    "format": 1,
    "rules": "kuk",
    "title": "Cellar",
    "begin": "explore",
    "map": "....#...\n....+...\n....#...\n",
    "doors": {"gate": {"square": "E2", "key": "key"}},
    "conditions": {"own": CURSED, "own_2": {"name": "Cold", "harm": 1}},
    "containers": {"chest": {"at": "A3", "objects": {"gem": {}}}},
    "karma": {"party": 2},
    "creatures": {
        "mira": HERO | {"at": "A2", "objects": {"key": {}}, "potions": {"tea": {"count": 2, "gives": {"own": 3}}}},
        "bo": HERO | {"at": "D2"},
        "mule": {"side": "party", "hp": 9, "at": "B1"},
        "rat": FOE | {"at": "C1", "hp": 3},
    },
}
TAVERN = {
    "format": 1,
    "rules": "kuk",
    "title": "Tavern",
    "begin": "explore",
    "map": ".....\n" * 4,
    "conditions": {"own": {"name": "Wet"}},
    "containers": {"till": {"at": "A1", "locked": True, "key": "key"}},
    "creatures": {
        "pip": HERO | {"at": "B2"},
        "host": FOE | {"at": "E4", "objects": {"key": {}}, "conditions": ["own"]},
    },
}


def to_tavern(table, **options):
    table.travel(GM, encounter_of(TAVERN), **options)


def names_of_conditions(table, id):
    return sorted(one.name.en for one in table.fight(GM).everyone[id].in_effect.values())


def whole(table, viewer=GM):
    return table.view(viewer), table.map(viewer), table.places


def test_a_place_is_as_it_was_left_and_the_party_is_as_it_is_now():
    table = begin(CELLAR)
    do(table, do="damage", target="rat", amount=3)
    do(table, who="mira", do="take", container="chest")
    do(table, who="bo", do="door", id="gate")
    do(table, who="bo", do="move", to="G2")
    do(table, who="bo", do="move", to="D1")
    explored = table.map(BO)
    to_tavern(table)
    assert list(table.view(GM).creatures) == ["mira", "bo", "mule", "host"]
    do(table, do="set", target="mira", level=2, max_hp=12)
    do(table, do="damage", target="host", amount=4)
    table.travel(GM, 0)
    view = table.json(GM)
    assert [place.title for place in table.places] == ["Cellar", "Tavern"]
    assert (creature(table, "rat")["status"], view["containers"]["chest"]["objects"]) == ("defeated", ())
    assert (table.map(BO), creature(table, "bo")["at"], table.fight(GM).open_doors) == (explored, "D1", {"gate"})
    assert (creature(table, "mira")["max_hp"], creature(table, "mira")["objects"]) == (12, ("gem", "key"))
    table.travel(GM, 1)
    assert creature(table, "host")["hp"] == 16


def test_undo_redo_and_reopening_cross_a_change_of_place(store):
    id = add_game(store, CELLAR)
    with closing(store.open(id)) as table:
        states = [(whole(table), whole(table, MIRA))]
        for to in (encounter_of(TAVERN), 0):
            table.travel(GM, to)
            states.append((whole(table), whole(table, MIRA)))
    with closing(store.open(id)) as table:
        for command, state in ("undo", 1), ("undo", 0), ("redo", 1), ("redo", 2):
            do(table, do=command)
            assert (whole(table), whole(table, MIRA)) == states[state]
    assert [(game.title, game.places) for game in store.games()] == [("Cellar", ("Cellar", "Tavern"))]


def test_timed_and_own_conditions_keep_their_meaning_there_and_back():
    table = begin(CELLAR)
    do(table, do="give", target="bo", condition="dazed", rounds=2)
    do(table, do="give", target="mule", condition="own")
    to_tavern(table)
    do(table, who="mira", do="drink", potion="tea")
    for place in (0, 1):
        assert names_of_conditions(table, "mira") == names_of_conditions(table, "mule") == ["Cold", "Cursed"]
        assert creature(table, "bo")["conditions"] == {"dazed": 2} and creature(table, "mira")["potions"] == {"tea": 1}
        table.travel(GM, place)
    assert names_of_conditions(table, "host") == ["Wet"] and len(table.fight(GM).scene.conditions) == 3
    assert table.fight(GM).pools_of("party").karma == 2
    assert "Wet" not in table.markdown(GM, "en") and "Cursed" in table.markdown(MIRA, "en")


def test_a_key_opens_its_own_lock_and_not_that_of_a_namesake():
    table = begin(CELLAR)
    to_tavern(table)
    do(table, do="place", target="mira", to="A2")
    with pytest.raises(Refusal):
        do(table, who="mira", do="unlock", id="till")
    do(table, do="place", target="host", to="B1")
    assert not do(table, who="host", do="unlock", id="till")["containers"]["till"]["locked"]
    table.travel(GM, 0)
    assert table.fight(GM).scene.doors["gate"].key in creature(table, "mira")["objects"]


def test_a_pathfinder_hero_arrives_with_values_all_lasting_damage_resources_light_and_a_hidden_blade():
    sheet = {"side": "party", "player": True, "hp": 30, "light": {"range": 4}, "resources": {"focus": {"max": 3}}}
    sheet |= {"weapons": {"knife": {"damage": "1d4", "small": True, "properties": ["keen"]}}}
    sheet |= {"abilities": {"glow": {"cost": {"focus": 1}, "target": "self", "effect": {"heal": 1}}}}
    keen = {"when": "always", "modifiers": [{"to": ["attack"], "by": 1}]}
    scene = {"format": 1, "rules": "pf2e", "begin": "explore"}
    table = begin(scene | {"properties": {"keen": keen}, "creatures": {"mira": sheet}})
    do(table, who="mira", do="use", ability="glow")
    do(table, who="mira", do="conceal", weapon="knife")
    do(table, do="set", target="mira", light={"range": 4, "lit": False})
    do(table, do="give", target="mira", condition="wounded", value=2)
    for type in ("fire", "bleed"):
        do(table, do="give", target="mira", condition="persistent", damage="1d6", type=type)
    before = creature(table, "mira")
    table.travel(GM, encounter_of(scene | {"creatures": {"orc": {"side": "foes", "hp": 5}}}))
    mira = table.fight(GM).creatures["mira"]
    assert creature(table, "mira") == before and list(mira.conditions["persistent"].damage) == ["fire", "bleed"]
    assert (mira.resources, mira.lit, mira.stowed) == ({"focus": 2}, False, ("knife",))
    assert "keen" in mira.abilities.by_id and "mira/knife" in table.fight(GM).objects


def test_seats_guests_and_real_dice_go_along_and_a_seat_outlasts_its_first_hero():
    table = begin(CELLAR, real_dice=frozenset({"mira", "bo"}))
    table.seats.share(GM, "bo", "mira")
    token, ticket = table.seats.token(MIRA), table.seats.ask_for(table.seats.invite(GM), "bo", "Ann")
    to_tavern(table, staying=["mira", "mule"], with_newcomers=True)
    assert table.seats.viewer_for(token) == seat("mira", "bo") and "bo" in table.view(seat("mira", "bo")).creatures
    assert [guest.ticket for guest in table.seats.waiting(GM)] == [ticket]
    assert table.preferences.real_dice == {"mira", "bo", "pip"}
    assert creature(table, "mira")["status"] == "away" and "mule" not in table.view(GM).creatures
    table.travel(GM, 0)
    assert list(table.view(TABLE).creatures) == ["bo", "mule", "rat", "pip"]
    do(table, do="remove", target="mira")
    assert table.seats.viewer_for(token) == BO
    table.travel(GM, 1)
    assert set(table.view(GM).creatures) == {"bo", "mule", "pip", "host"}


def test_a_new_hero_with_the_id_of_someone_who_was_left_behind_replaces_nobody():
    table = begin(CELLAR)
    to_tavern(table)
    do(table, do="add", id="rat", creature=HERO | {"name": "Remy"})
    table.travel(GM, 0)
    sides = {one.name: one.side for one in table.fight(GM).creatures.values()}
    assert (sides["Remy"], sides["rat"], creature(table, "rat")["name"]) == ("party", "foes", "Remy")


def test_what_lay_hidden_stays_hidden_on_the_way_back():
    spider = FOE | {"at": "B3", "detection": {"all": "ambush"}}
    table = begin(CELLAR | {"creatures": CELLAR["creatures"] | {"spider": spider}})
    to_tavern(table, with_newcomers=True)
    table.travel(GM, 0)
    assert "spider" not in table.view(TABLE).creatures and "spider" not in table.markdown(TABLE, "en")


def test_a_place_may_begin_with_a_fight_and_a_refused_journey_changes_nothing():
    table = begin(CELLAR, real_dice=frozenset({"mira"}))
    with pytest.raises(Forbidden):
        table.travel(MIRA, encounter_of(TAVERN))
    cupboard = TAVERN | {"map": ".\n", "containers": {}, "creatures": {}}
    for to in (0, 7, encounter_of({"format": 1, "rules": "pf2e"}), encounter_of(cupboard)):
        with pytest.raises(Refusal):
            table.travel(GM, to)
    assert not table.can_undo
    table.travel(GM, encounter_of(TAVERN | {"begin": "fight"}))
    assert asked(table, MIRA) == ("dice", "mira")
    table.answer(MIRA, table.question(MIRA).id, 2)
    with pytest.raises(Refusal, match="End the fight"):
        table.travel(GM, 0)

    table = begin(CELLAR)
    table.travel(GM, encounter_of(TAVERN | {"begin": "fight"}))
    assert table.view(GM).round == 1 and do(table, do="undo")["title"] == "Cellar"


def test_each_examples_party_can_visit_the_next_example_of_its_game_and_return():
    for rules in ("kuk", "pf2e"):
        scenes = [open_example(one.id, "en") for one in examples("en") if one.rules == rules]
        scenes = [structs.replace(scene, begin="explore") for scene in scenes]
        for first, second in zip(scenes, [*scenes[1:], scenes[0]], strict=True):
            table = Table.begin(first)
            before = {id: (one.at, one.hp) for id, one in table.view(TABLE).creatures.items()}
            table.travel(GM, second)
            table.travel(GM, 0)
            assert {id: (one.at, one.hp) for id, one in table.view(TABLE).creatures.items()} == before


def write_campaign(store):
    id = add_game(store, CELLAR)
    with closing(store.open(id)) as table:
        do(table, do="damage", target="rat", amount=2)
        do(table, do="damage", target="rat", amount=1)
        to_tavern(table)
        table.begin_evening(GM)
        do(table, do="set", target="bo", away=True)
    return id


def rat_on_return(table):
    with closing(table):
        assert len(table.evenings) == 2 and "## Evening 2" in table.markdown(GM, "en")
        table.travel(GM, 0)
        return creature(table, "rat")["hp"], table.notice is not None


def test_an_export_a_backup_and_a_recovery_hold_all_places(store, tmp_path):
    id, other = write_campaign(store), GameStore(tmp_path / "other")
    store.export(id, tmp_path / "out.krallen")
    assert rat_on_return(other.open(other.bring_in(tmp_path / "out.krallen"))) == (0, False)
    back_up(store.folder, store.file_of(id))
    store.file_of(id).write_bytes(b"SQLite format 3\0" + bytes(5000))
    with closing(recover(store.file_of(id), store.folder).journal) as journal:
        store.replace_damaged(id, journal)
    assert rat_on_return(store.open(id)) == (0, False)


def test_a_place_whose_last_step_is_damaged_is_as_it_was_a_step_before(store):
    id = write_campaign(store)
    with closing(sqlite3.connect(store.file_of(id))) as file, file:
        file.execute("UPDATE steps SET state = x'00' WHERE number = 2")
    assert rat_on_return(store.open(id)) == (1, True)


def test_a_game_of_the_first_release_is_a_campaign_of_one_place_that_can_go_on(store):
    store.file_of("old").write_bytes(gzip.decompress((FIXTURES / "format-1.krallen.gz").read_bytes()))
    with closing(store.open("old")) as table:
        assert (table.places, len(table.evenings)) == ([(0, "Duel")], 1)
        table.answer(MIRA, table.question(MIRA).id, 2)
        do(table, do="end_fight")
        before = table.view(GM).creatures
        before = before | {"bo": structs.replace(before["bo"], sources={})}
        to_tavern(table)
        table.travel(GM, 0)
        assert table.view(GM).creatures == before


def test_a_stored_campaign_opens(store):
    """`saved/campaign-1.sql` is a dump of what `write_campaign` wrote when campaigns were new."""
    with closing(sqlite3.connect(store.file_of("old"))) as file:
        file.executescript((FIXTURES / "campaign-1.sql").read_text())
    assert rat_on_return(store.open("old")) == (0, False)


def test_a_saved_partys_own_condition_is_not_mistaken_for_that_of_another_encounter():
    table = begin(CELLAR)
    do(table, do="give", target="bo", condition="own")
    again = Table.begin(with_party(encounter_of(TAVERN), carry_over(table.fight(GM))))
    assert (names_of_conditions(again, "bo"), names_of_conditions(again, "host")) == (["Cold", "Cursed"], ["Wet"])
