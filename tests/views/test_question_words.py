"""A question says what it is about, and what hangs on the answer."""

import pytest

from krallen.views import GM
from tests.table.games import FOE, MIRA, answer, begin, do, duel


@pytest.mark.parametrize(
    ("damage", "manoeuvres", "otherwise"),
    [
        (2, [], "That would tick no further box."),
        (5, [], "That would be box 5: injured."),
        (6, [], "That would be box 6: maimed, and a scar."),
        (9, [], "That would be box 7: mira would be dying."),
        (9, ["subdue"], "That would knock mira unconscious."),
    ],
)
def test_the_go_down_question_says_what_would_happen_otherwise(damage, manoeuvres, otherwise):
    table = begin(duel(creatures={"mira": {"hp": 2, "max_hp": 9, "wounds": 2}}), bad_news_first=False)
    do(table, who="mira", do="end_turn")
    do(table, who="rat", do="attack", target="mira", manoeuvres=manoeuvres, dice=[6, {"extras": damage}])
    assert otherwise in table.asked(MIRA, "en").text


def test_each_damage_roll_of_an_area_spell_names_its_target():
    hail = {"hail": {"actions": 1, "range": 9, "area": 3, "damage": 4, "provokes": False}}
    creatures = {"mira": {"spells": hail}, "rat": {"at": "D1"}, "toad": FOE | {"at": "D2", "initiative": 0}}
    table = begin(duel(creatures=creatures), real_dice=frozenset({"mira"}))
    do(table, MIRA, who="mira", do="cast", spell="hail", square="D1")
    titles = []
    for _ in range(2):
        answer(table, MIRA, 2)
        titles.append(table.asked(MIRA, "en").title)
    assert titles == ["mira: Damage roll against rat", "mira: Damage roll against toad"]


def test_the_damage_roll_of_a_blind_hit_names_its_target_to_the_gm_alone():
    ghost = FOE | {"at": "A2", "initiative": 0, "conditions": {"invisible": None}}
    table = begin(duel(creatures={"ghost": ghost}), real_dice=frozenset({"mira"}))
    do(table, who="mira", do="attack", square="A2", dice=[6, 3])
    assert table.asked(GM, "en").title == "mira: Damage roll against ghost"
    assert "ghost" not in str(table.json(MIRA)["questions"]) and table.asked(MIRA, "en").title == "mira: Damage roll"
