import json

import pytest

from krallen.files.reader import read_command, read_sheet
from krallen.files.writer import as_written
from tests.files.encounters import CLEAN, KUK, changed, read

SAME = [
    ("rules: kuk", "Rules: KuK"),
    ("format: 1", "---\nformat: 1.0"),
    ("    at: A1", "    AT: a1"),
    ("player: true", "player: Ja"),
    ("facing: east", "facing: Osten"),
    ("side: foes", "side: 'foes'   # the others"),
    ("{bleeding: 2, prone: null}", "{Blutet: 2, am boden: }"),
    ("{bleeding: 2, prone: null}", "[{BLEEDING: 2}, Prone]"),
    ("{strength: 3}", "{Stärke: 3}"),
    ("{strength: 3}", "{Sta\u0308rke: 3}"),
    ("melee: {attribute: strength", "Nahkampf: {Attribute: STAERKE"),
    ("{sword: {}, short_bow: {}}", "[Schwert, short bow]"),
    ("{sword: {}, short_bow: {}}", "\n      sword:\n      Kurzbogen:"),
    ("wielding: [sword]", "wielding: Schwert"),
    ("{mira: hidden}", "{Mira: Versteckt}"),
    ("{poisoned: fight}", "{Schadensgift: Kampf}"),
    ("{who: mira, do: attack, target: rat", "{WHO: MIRA, Do: Attack, target: Rat"),
    ("weapon: sword", "weapon: SCHWERT"),
    ("[heavy]", "Heftiger Angriff"),
    ("southeast", "south-east"),
    ("southeast", "Südosten"),
    ("skill: knots", "skill: Knots"),
    ("hp: 3, status: unconscious, conditions: {dazed: 1}", "HP: 3, status: Bewusstlos, conditions: {Benommen: 1}"),
    ("hp: 3, status", "changes: {hp: 3}, status"),
    ("condition: frightened, source: rat", "condition: ängstlich, source: RAT"),
    ("map: |\n", "map: |\n\n       \n"),
    ("  ~~..^.\n", "  ~~..^. \t \n\n\n"),
    ("map: |", "map: |-"),
    ("creatures:", "tasks:\nnotes:\ncreatures:"),
    ("    side: foes\n    at: B1\n", "    <<: [{side: foes}, {side: party, hp: 99}]\n    at: B1\n"),
]


@pytest.mark.parametrize(("old", "new"), SAME)
def test_another_way_of_writing_gives_the_same_encounter(old, new):
    assert read(changed(old, new)) == read()


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "  \n"),
        CLEAN.replace("  ", "\xa0 ").replace(": ", ":\xa0"),
        CLEAN.rstrip(),
        CLEAN + "---\n",
    ],
)
def test_the_editor_that_saved_it_does_not_matter(saved):
    assert read(saved) == read()


@pytest.mark.parametrize("indent", [None, 1, "\t"])
def test_json_is_read_like_yaml(indent):
    assert read(json.dumps(as_written(read()), indent=indent)) == read()


def test_numbers_and_truths_are_text_where_text_is_wanted():
    encounter = read(
        "format: 1\nrules: kuk\ntitle: 1.10\n"
        "creatures:\n  007: {side: 1, hp: 010, name: 2026-01-02}\n  no: {side: true, hp: 1, name: 12:30}\n"
        "script: [{who: 007, do: attack, target: no}]"
    )
    assert encounter.title == "1.10"
    assert [(id, s.side, s.hp, s.name) for id, s in encounter.creatures.items()] == [
        ("007", "1", 10, "2026-01-02"),
        ("no", "true", 1, "12:30"),
    ]
    assert (encounter.script[0].who, encounter.script[0].target) == ("007", "no")


def test_anchors_and_merges_make_copies():
    text = "format: 1\nrules: kuk\ncreatures:\n  a: &rat {side: foes, hp: 5}\n  b: *rat\n  c: {hp: 2, <<: *rat}\n"
    assert [(sheet.side, sheet.hp) for sheet in read(text).creatures.values()] == [
        ("foes", 5),
        ("foes", 5),
        ("foes", 2),
    ]


def test_ids_keep_their_spelling_and_come_before_the_words_of_the_rules():
    encounter = read(
        "format: 1\nrules: kuk\nconditions: [Brennt]\ncreatures:\n"
        "  Mira: {side: Party, hp: 5, conditions: [brennt], weapons: {Schwert: {damage: 3}}}\n"
        "  pip: {side: party, hp: 5, weapons: [Schwert]}\n"
        "script:\n"
        "  - {who: mira, do: attack, weapon: sword, opportunity: {PIP: {weapon: schwert}}}\n"
        "  - {do: add, id: Bat, creature: {side: NEUTRAL, hp: 1, potions: [Tea]}}\n"
        "  - {who: bat, do: drink, potion: tea}\n"
    )
    mira, pip = encounter.creatures["Mira"], encounter.creatures["pip"]
    attack, add, drink = encounter.script
    assert (list(mira.conditions), list(mira.weapons), list(pip.weapons)) == (["Brennt"], ["Schwert"], ["sword"])
    assert (pip.side, add.creature.side) == ("Party", "neutral")
    assert (attack.who, attack.weapon, attack.options.opportunity["pip"].weapon) == ("Mira", "Schwert", "sword")
    assert (drink.who, drink.potion) == ("Bat", "Tea")


def test_an_ambiguous_or_unknown_name_in_a_script_is_left_for_the_engine():
    encounter = read(
        "format: 1\nrules: kuk\ncreatures: {rat: {side: a, hp: 1}, Rat: {side: b, hp: 1}}\n"
        "script: [{who: RAT, do: cast, spell: nothing, target: nobody}]"
    )
    assert (encounter.script[0].who, encounter.script[0].target) == ("RAT", "nobody")


def test_a_request_is_read_like_a_step():
    command = read_command(
        {"do": "SET", "target": "rat", "HP": 3.0, "at": "b2", "conditions": ["Blutet"], "actions": 1}, KUK
    )
    assert (command.actions, command.changes) == (1, {"hp": 3, "at": "B2", "conditions": {"bleeding": None}})


def test_a_request_learns_ids_only_from_a_scene_that_it_is_given():
    attack = {"who": "mira", "do": "attack", "target": "RAT"}
    assert read_command(attack, KUK).target == "RAT"
    assert read_command(attack, KUK, read()).target == "rat"


def test_a_form_is_read_like_a_creature():
    sheet = read_sheet({"side": "foes", "hp": 4.0, "name": 12, "weapons": "Keule", "wielding": "keule"}, KUK)
    assert (sheet.hp, sheet.name, list(sheet.weapons), sheet.wielding) == (4, "12", ["club"], ("club",))
