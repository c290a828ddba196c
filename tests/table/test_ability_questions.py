"""What abilities ask at a table."""

from krallen.table import carry_over
from krallen.views import GM
from tests.table.games import BO, MIRA, answer, asked, begin, creature, do, duel

EXTRAS = {
    "burn": {"name": "Kindle", "cost": 2, "effect": {"gives": {"burning": 2}}},
    "sting": {"most": 2, "effect": {"harm": 1}},
}
EMBER = {"name": "Ember", "check": {"skill": "melee", "difficulty": 1}, "extras": EXTRAS}
USE = {"who": "mira", "do": "use", "ability": "ember", "target": "rat"}


def with_abilities(id, **abilities):
    return duel(creatures={id: {"abilities": abilities, "resources": {"sap": {"max": 2}}}})


def test_extras_are_bought_from_a_menu_of_what_is_still_affordable_and_it_is_one_step_to_undo():
    table = begin(with_abilities("mira", ember=EMBER))
    do(table, **USE, dice=[4])
    assert list(table.json(MIRA)["questions"][0]["labels"]) == ["Kindle (2)", "sting (1)", "Nothing more"]
    assert asked(table, BO) is None
    answer(table, MIRA, "burn")
    assert table.question(MIRA).options == ("sting", False)
    answer(table, MIRA, "sting")
    assert (asked(table), creature(table, "rat")["hp"], creature(table, "rat")["conditions"]) == (
        None,
        19,
        {"burning": 2},
    )
    do(table, do="undo")
    assert (creature(table, "rat")["hp"], creature(table, "mira")["actions"]) == (20, 3)


def test_the_menu_can_be_left_or_answered_at_once_and_a_spend_spares_it():
    table = begin(with_abilities("mira", ember=EMBER))
    for value in False, {"sting": 2}:
        do(table, **USE, dice=[4])
        answer(table, MIRA, value)
    do(table, **USE, dice=[4], spend={"sting": 1})
    assert (asked(table), creature(table, "rat")["hp"]) == (None, 17)


def test_the_gm_alone_is_asked_about_a_foes_trigger_and_the_players_never_read_its_name():
    table = begin(with_abilities("rat", spit={"name": "Acid", "when": "hurt", "ask": True, "effect": {"harm": 1}}))
    do(table, who="mira", do="attack", target="rat", dice=[1, 3])
    assert (asked(table), asked(table, MIRA)) == (("trigger", "rat"), None)
    assert "rat: Acid." in answer(table, GM, True)["log"]
    assert creature(table, "mira")["hp"] == 7
    assert "Acid" not in str(table.json(MIRA))


def test_a_trap_that_would_leave_a_hero_dying_goes_to_the_gm_first():
    table = begin(duel(hazards={"axe": {"at": ["A2"], "notice": 4, "effect": {"harm": 30}}}), bad_news_first=True)
    view = do(table, MIRA, who="mira", do="step", to="A2")
    assert (asked(table), view["hazards"], view["creatures"]["mira"]["hp"]) == (("bad_news", "mira"), {}, 8)


def test_a_hero_takes_along_what_is_left_and_what_lasts_until_a_rest():
    scene = with_abilities("mira", toil={"cost": {"sap": 1}, "effect": {"gives": {"weary": "rest"}}})
    table = begin(scene | {"conditions": {"weary": {"name": "Weary"}}})
    do(table, MIRA, who="mira", do="use", ability="toil")
    mira = carry_over(table.fight(GM))["mira"]
    assert (mira.resources["sap"].left, mira.conditions["weary"].rounds) == (1, "rest")
    assert mira.own_conditions["weary"].name == "Weary"
