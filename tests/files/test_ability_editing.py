"""Patterns, the library's abilities and conditions, short forms, and traps in the map editor."""

from types import SimpleNamespace

import pytest
from msgspec import structs

from krallen.engine.ability import Ability, Area, Effect, Hazard, OwnCondition, Resource
from krallen.files.editing import map_edits, traps
from krallen.files.editing.abilities import SavedAbility, beside, shortened
from krallen.files.editing.draft import blank_encounter
from krallen.files.library import Library
from krallen.files.reader import check_scene, parse_encounter
from krallen.files.stock import patterns_of
from krallen.files.writer import as_written, write_encounter
from krallen.games.kuk.sheet import KukPotion, OwnManoeuvre, Spell
from krallen.table.archive import back_up_everything, restore_everything
from krallen.web.launching.usual_rules import remember_properties, with_table_rules
from tests.files.test_examples import numbers

GAMES = ["kuk", "pf2e"]
SOAKED = OwnCondition(name="Soaked", implies=("exhausted",))
SPLASH = Ability(name="Splash", when="hit", effect=Effect(gives={"soaked": 2}))


@pytest.mark.parametrize("game", GAMES)
def test_the_german_patterns_have_other_names_and_the_same_numbers(game, tmp_path):
    english, german = (Library(tmp_path).abilities.search(language, rules=game) for language in ("en", "de"))
    assert len(english) >= 25 and all(one.name != other.name for one, other in zip(english, german, strict=True))
    assert numbers(as_written(patterns_of(game, "en"))) == numbers(as_written(patterns_of(game, "de")))


@pytest.mark.parametrize("game", GAMES)
def test_each_pattern_brings_all_that_it_needs_to_a_blank_sheet(game, tmp_path):
    library, scene = Library(tmp_path), blank_encounter(game)
    blank = patterns_of(game, "en").creatures["patterns"]
    for item in library.abilities.search("en", rules=game):
        sheet = structs.replace(blank, abilities={"it": item.content.ability}, resources=item.content.resources)
        check_scene(library.conditions.completed(structs.replace(scene, creatures={"one": sheet}), "en"))


def test_a_second_feat_shares_a_pool_but_not_the_uses_of_the_first():
    resources = {"focus": Resource(name="Focus", max=5), "uses": Resource(max=1)}
    second = beside(SavedAbility(ability=Ability(cost={"focus": 2, "uses": 1}), resources=resources), resources)
    assert (second.ability.cost, list(second.resources)) == ({"focus": 2, "uses_2": 1}, ["focus", "uses_2"])


@pytest.mark.parametrize(
    "short",
    [
        Spell(),
        Spell(
            name="Frost", skill="lead", actions=3, difficulty=2, area=3, provokes=False, damage=6, gives={"dazed": 1}
        ),
        KukPotion(heal=4, cures=("burning",), text="Bitter."),
        OwnManoeuvre(difficulty=-1, damage_edge="advantage"),
        OwnManoeuvre(gives={"prone": None}),
    ],
)
def test_a_short_form_comes_back_from_its_ability(short):
    assert shortened(type(short)(), short.as_ability()) == short


@pytest.mark.parametrize(
    "more", [{"cooldown": 1}, {"area": Area(cone=3)}, {"actions": 0}, {"check": None}, {"success": Effect(push=1)}]
)
def test_a_spell_that_does_more_is_no_short_form(more):
    assert shortened(Spell(), structs.replace(Spell().as_ability(), **more)) is None


def test_weapon_properties_join_a_new_game_with_their_conditions_unless_it_has_its_own(tmp_path):
    library = Library(tmp_path / "library")
    host = SimpleNamespace(store=SimpleNamespace(folder=tmp_path), library=library, tell_gm=lambda: None)
    library.conditions.keep("soaked", SOAKED, "kuk")
    remember_properties(host, "kuk", {"Massive": SPLASH})
    played = with_table_rules(host, blank_encounter("kuk"))
    assert (played.properties, list(played.conditions)) == ({"Massive": SPLASH}, ["soaked", "exhausted"])
    assert parse_encounter(write_encounter(played), "export") == played
    own = structs.replace(blank_encounter("kuk"), properties={"massive": Ability()})
    assert with_table_rules(host, own).properties == own.properties
    assert with_table_rules(host, blank_encounter("pf2e")).properties == {}


def test_abilities_and_conditions_come_back_from_a_backup(tmp_path):
    library = Library(tmp_path / "old" / "library")
    library.abilities.save("Splash", SavedAbility(ability=SPLASH), "kuk")
    library.conditions.keep("soaked", OwnCondition(name="Damp"), "kuk")
    library.conditions.keep("soaked", SOAKED, "kuk")
    back_up_everything(tmp_path / "old", tmp_path / "backup.zip")
    restore_everything(tmp_path / "backup.zip", tmp_path / "new", "en")
    restored = Library(tmp_path / "new" / "library")
    assert restored.abilities.search("en", "splash")[0].content.ability == SPLASH
    assert [item.content.condition for item in restored.conditions.search("en") if not item.stock] == [SOAKED]


def test_a_trap_loses_the_squares_that_are_erased_or_cut_off_and_goes_with_the_last():
    scene = traps.with_trap(blank_encounter("kuk"), Hazard(at=("a1", "B1", "C1")), "pit")
    scene = traps.extended(scene, "pit", ["C1", "T14"])
    assert scene.hazards["pit"].at == ("A1", "B1", "C1", "T14")
    scene = map_edits.erased_at(map_edits.resized(scene, 5, 5), (1.5, 0.5))
    assert scene.hazards["pit"].at == ("A1", "C1")
    assert map_edits.erased_in(scene, ["A1", "B1", "C1"]).hazards == map_edits.with_map(scene, None).hazards == {}
