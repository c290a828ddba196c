import pytest
from msgspec import structs

from krallen.engine.refusal import Refusal
from krallen.files.reader import encounter_of
from krallen.games.kuk.options import Reaction
from krallen.table import Preferences, Table
from krallen.table.journal import Journal
from krallen.views import GM, TABLE
from tests.table.games import BO, MIRA, add_game, all_of, answer, asked, begin, creature, do, duel, with_lurker

RAT_RUNS = {"who": "rat", "do": "move", "path": ["B2", "C2", "D2"]}
RAT_BITES = {"who": "rat", "do": "attack", "target": "mira"}


def rats_turn(encounter=None, **preferences):
    table = begin(encounter, **preferences)
    do(table, who="mira", do="end_turn")
    return table


def test_a_hero_is_asked_for_an_opportunity_attack_and_a_no_covers_the_whole_move():
    table = rats_turn()
    do(table, **RAT_RUNS)
    assert (asked(table, MIRA), asked(table, GM)) == (("opportunity", "mira"),) * 2
    assert asked(table, BO) is None
    view = answer(table, MIRA, False)
    assert (view["questions"], view["creatures"]["rat"]["at"], view["rolls"]) == ([], "D2", [])


@pytest.mark.parametrize("yes", [True, "yes", {"weapon": "sword"}, Reaction(weapon="unarmed")])
def test_an_opportunity_attack_can_be_taken_plain_or_as_a_reaction(yes):
    table = rats_turn()
    do(table, **RAT_RUNS)
    assert answer(table, MIRA, yes)["rolls"][0]["who"] == "mira"


def test_a_foe_takes_its_opportunity_attack_unasked():
    view = do(begin(), who="mira", do="move", to="A3", dice=[0])
    assert view["questions"] == [] and view["rolls"][0]["who"] == "rat"


@pytest.mark.parametrize(("standing", "rollers"), [("always", {"mira"}), ("never", set())])
def test_a_standing_answer_spares_the_question(standing, rollers):
    table = rats_turn()
    table.set_standing_answer(MIRA, "mira", "opportunity", standing)
    view = do(table, **RAT_RUNS)
    assert view["questions"] == [] and {roll["who"] for roll in view["rolls"]} == rollers


def test_the_answers_that_a_command_brings_come_before_standing_ones():
    table = rats_turn(standing={"mira": {"opportunity": "always"}})
    assert do(table, **RAT_RUNS, decline=["mira"])["rolls"] == []


def test_others_wait_and_are_not_told_whose_question_it_is():
    reasons = []
    for table in rats_turn(), begin(with_lurker(), foes_real_dice=True):
        do(table, **(RAT_RUNS if table.view(GM).turn == "rat" else {"who": "spider", "do": "check", "pool": 3}))
        with pytest.raises(Refusal) as refused:
            do(table, BO, who="bo", do="check", pool=3)
        assert refused.value.code == "question_open"
        reasons.append(refused.value.reason)
    assert reasons[0] == reasons[1]


def test_a_question_of_an_unnoticed_creature_changes_no_byte_for_players():
    table = begin(with_lurker(), foes_real_dice=True)
    before = all_of(table, MIRA), all_of(table, TABLE)
    do(table, who="spider", do="check", pool=3)
    assert (all_of(table, MIRA), all_of(table, TABLE)) == before
    answer(table, GM, 2)
    assert (all_of(table, MIRA), all_of(table, TABLE)) == before


def test_real_dice_are_asked_roll_by_roll_and_make_one_undo_step():
    table = begin(real_dice=frozenset({"mira"}))
    do(table, MIRA, who="mira", do="attack", target="rat")
    assert table.question(MIRA).check.purpose == "attack"
    assert [roll["successes"] for roll in answer(table, MIRA, 5)["rolls"]] == [5]
    assert table.question(MIRA).check.purpose == "damage"
    answer(table, MIRA, {"extras": 4})
    assert creature(table, "rat")["hp"] == 16
    do(table, do="undo")
    assert (creature(table, "rat")["hp"], creature(table, "mira")["actions"], table.can_undo) == (20, 3, False)


@pytest.mark.parametrize("nonsense", [99, -1, "seven", None, [1, 2], True, {"what": 1}])
def test_an_impossible_answer_leaves_the_question_open(nonsense):
    table = begin(real_dice=frozenset({"mira"}))
    before = do(table, MIRA, who="mira", do="attack", target="rat")
    with pytest.raises(Refusal):
        answer(table, MIRA, nonsense)
    assert table.json(MIRA) == before


def test_roll_for_me_gives_what_the_server_would_have_rolled():
    attack = {"who": "mira", "do": "attack", "target": "rat"}
    table = begin(real_dice=frozenset({"mira"}))
    do(table, **attack)
    view = answer(table, GM, "roll_rest")
    assert view["questions"] == [] and view["rolls"] == do(begin(), **attack)["rolls"]


def test_a_second_tap_does_not_answer_the_next_question():
    table = begin(real_dice=frozenset({"mira"}))
    do(table, MIRA, who="mira", do="attack", target="rat")
    first = table.question(MIRA).id
    table.answer(MIRA, first, 5)
    with pytest.raises(Refusal):
        table.answer(MIRA, first, 5)
    assert table.question(MIRA).check.purpose == "damage"


def test_nobody_else_can_answer():
    table = rats_turn()
    do(table, **RAT_RUNS)
    with pytest.raises(Refusal):
        table.answer(BO, table.question(MIRA).id, True)
    assert asked(table) == ("opportunity", "mira")


@pytest.mark.parametrize(("foes_real_dice", "question"), [(False, None), (True, ("dice", "mira"))])
def test_a_secret_roll_is_never_a_players(foes_real_dice, question):
    table = begin(with_lurker(), real_dice=frozenset({"mira"}), foes_real_dice=foes_real_dice)
    do(table, MIRA, who="mira", do="look_around", dice=[0])
    assert (asked(table, GM), asked(table, MIRA), asked(table, TABLE)) == (question, None, None)
    assert table.json(MIRA)["rolls"] == []


def test_a_seats_dice_feed_only_its_own_rolls_and_the_rest_is_dropped():
    view = do(begin(seats_give_dice=True), MIRA, who="mira", do="move", to="A3", dice=[0, 0, 0])
    assert view["rolls"] == do(begin(), MIRA, who="mira", do="move", to="A3")["rolls"] != []


def test_undo_drops_a_command_that_waits():
    table = rats_turn()
    before = table.view(GM), table.story(MIRA, "en")
    do(table, **RAT_RUNS)
    do(table, do="undo")
    assert (table.view(GM), table.story(MIRA, "en"), table.question(MIRA)) == (*before, None)


def test_real_initiative_is_asked_at_set_up_and_cannot_be_undone():
    encounter = duel(creatures={"mira": {"initiative": None, "skills": {"perception": 6}}})
    table = Table.begin(encounter_of(encounter), Preferences(real_dice=frozenset({"mira"})))
    assert (asked(table, MIRA), table.revision(MIRA), table.can_undo) == (("dice", "mira"), 0, False)
    view = answer(table, MIRA, 6)
    assert (view["round"], view["turn"], table.can_undo) == (1, "mira", False)
    assert [line.text for passage in table.story(MIRA, "en") for line in passage.lines] == view["log"]


def test_a_mistyped_die_is_taken_back_alone_and_leaves_no_trace_in_the_story():
    table = begin(real_dice=frozenset({"mira"}))
    before = do(table, MIRA, who="mira", do="attack", target="rat")
    with pytest.raises(Refusal, match="no answer"):
        do(table, do="undo", answer=True)
    answer(table, MIRA, 7)
    do(table, do="undo", answer=True)
    assert (table.question(MIRA).check.purpose, table.json(BO)["log"]) == ("attack", before["log"])
    assert table.question(MIRA).id != before["questions"][0]["id"]
    answer(table, MIRA, 2)
    assert [roll["successes"] for roll in answer(table, MIRA, 3)["rolls"]] == [2, 3]
    assert [line.text for line in table.story_since(BO, "en", before["revision"])] == table.json(BO)["log"][1:]


def test_the_answers_of_the_opening_initiative_can_be_taken_back_one_by_one():
    unrolled, heroes = {id: {"initiative": None} for id in ("mira", "rat", "bo")}, frozenset({"mira", "bo"})
    table = begin(duel(creatures=unrolled), foes_real_dice=True, real_dice=heroes)
    answer(table, GM, 1)
    answer(table, GM, "roll")
    for earlier in ("rat", "mira"):
        do(table, do="undo", answer=True)
        assert asked(table) == ("dice", earlier)
    assert not table.can_undo_answer
    for successes in (0, 2, 4):
        view = answer(table, GM, successes)
    assert (view["order"], len(view["rolls"])) == (("bo", "rat", "mira"), 3)


def test_the_last_number_of_the_opening_initiative_can_be_taken_back_too(store):
    unrolled = {id: {"initiative": None, "skills": {"perception": 8}} for id in ("mira", "rat", "bo")}
    id = add_game(store, duel(creatures=unrolled), real_dice=frozenset({"mira", "bo"}))
    table = store.open(id)
    before = answer(table, MIRA, 8)
    assert table.rolling_initiative
    answer(table, BO, 0)
    assert not table.rolling_initiative
    do(table, do="undo", answer=True)
    table = store.open(id)
    assert asked(table, BO) == ("dice", "bo") and table.rolling_initiative
    assert table.json(MIRA) | {"revision": 0} == before | {"revision": 0}
    view = answer(table, BO, 7)
    assert (view["order"][:2], len(table.json(GM)["rolls"]), table.can_redo) == (("mira", "bo"), 3, False)
    assert [line.text for passage in table.story(BO, "en") for line in passage.lines] == view["log"]


def test_undoing_into_the_opening_initiative_loses_nothing_until_a_number_is_given_anew():
    unrolled = {id: {"initiative": None, "skills": {"perception": 8}} for id in ("mira", "bo")}
    table = begin(duel(creatures=unrolled), real_dice=frozenset({"mira", "bo"}))
    answer(table, MIRA, 8)
    answer(table, BO, 0)
    do(table, MIRA, who="mira", do="defend")
    played = table.view(MIRA), [passage.lines for passage in table.story(MIRA, "en")]
    for taking_back_answer in (False, True, True):
        do(table, do="undo", answer=taking_back_answer)
    assert asked(table) == ("dice", "mira")
    do(table, do="redo")
    do(table, do="redo")
    assert (table.view(MIRA), [passage.lines for passage in table.story(MIRA, "en")]) == played

    for taking_back_answer in (False, True, True):
        do(table, do="undo", answer=taking_back_answer)
    answer(table, MIRA, 1)
    assert not table.can_redo


@pytest.mark.parametrize("preferences", [{"bad_news_first": True}, {"foes_real_dice": True}])
def test_a_player_knows_that_their_move_is_under_way_but_not_what_holds_it(preferences):
    rat = {"skills": {"melee": 40}, "weapons": {"bite": {"damage": 80}}}
    table, heard = begin(duel(creatures={"rat": rat}), **preferences), []
    do(table, MIRA, who="mira", do="move", to="A3")
    assert table.under_way(MIRA).to == "A3" and table.question(MIRA) is None
    assert table.under_way(BO) is table.under_way(TABLE) is None
    table.listen(heard.append)
    do(table, do="undo")
    assert table.under_way(MIRA) is None and MIRA in heard[0]


def test_an_open_question_is_asked_again_after_a_restart(store):
    id = add_game(store, real_dice=frozenset({"mira"}))
    table = store.open(id)
    do(table, MIRA, who="mira", do="attack", target="rat")
    answer(table, MIRA, 5)
    again = store.open(id)
    assert [all_of(again, one) for one in (GM, MIRA, BO)] == [all_of(table, one) for one in (GM, MIRA, BO)]
    answer(again, MIRA, 3)
    assert creature(again, "rat")["hp"] == 17


def test_a_run_that_does_not_reproduce_what_was_shown_is_dropped_and_the_gm_told(store):
    id = add_game(store, real_dice=frozenset({"mira"}))
    table = store.open(id)
    do(table, MIRA, who="mira", do="attack", target="rat")
    journal = Journal.open(table.path)
    head = journal.head()
    other_rules = head.pending.command | {"weapon": "unarmed"}
    journal.write(structs.replace(head, pending=structs.replace(head.pending, command=other_rules)))
    table = store.open(id)
    with pytest.raises(Refusal):
        answer(table, MIRA, "roll")
    assert (asked(table), creature(table, "mira")["actions"]) == (None, 3)
    assert "taken back" in table.json(GM)["message"] and table.json(MIRA)["message"] is None


def test_dice_left_over_after_a_question_do_not_stall_the_game():
    table = rats_turn()
    do(table, **RAT_RUNS, dice=[1])
    with pytest.raises(Refusal):
        answer(table, MIRA, False)
    assert (asked(table), creature(table, "rat")["at"]) == (None, "B1")


class TestBadNews:
    @pytest.fixture
    def table(self):
        table = rats_turn()
        table.seats.arrive(MIRA)
        return table

    def test_it_is_not_held_back_while_the_gm_is_alone(self):
        table = rats_turn()
        assert do(table, **RAT_BITES, dice=[5, 20])["creatures"]["mira"]["status"] == "dying"

    def test_players_see_nothing_of_it_until_the_gm_confirms(self, table):
        before = all_of(table, MIRA), all_of(table, TABLE)
        assert len(do(table, **RAT_BITES, dice=[5, 20])["rolls"]) == 2
        assert asked(table) == ("bad_news", "mira")
        assert (all_of(table, MIRA), all_of(table, TABLE)) == before
        answer(table, GM, "confirm")
        assert creature(table, "mira", MIRA)["status"] == "dying"
        assert len(table.json(MIRA)["rolls"]) == 2

    def test_it_stays_hidden_across_a_restart_and_after_earlier_questions(self, store):
        id = add_game(store, foes_real_dice=True, bad_news_first=True)
        table = store.open(id)
        do(table, who="mira", do="end_turn")
        do(table, **RAT_BITES)
        answer(table, GM, 5)
        before = all_of(table, MIRA)
        answer(table, GM, 20)
        assert all_of(table, MIRA) == all_of(store.open(id), MIRA) == before
        assert [roll["for"] for roll in before[0]["rolls"]] == ["attack"]

    def test_the_gm_can_change_the_amount(self, table):
        do(table, **RAT_BITES, dice=[5, 20])
        assert answer(table, GM, 3)["creatures"]["mira"]["hp"] == 5

    @pytest.mark.parametrize(("goes", "status"), [(True, "down"), (False, "dying")])
    @pytest.mark.parametrize("wounds", [0, 1])
    def test_the_gm_can_offer_going_down_which_is_asked_once(self, wounds, goes, status):
        table = rats_turn(duel(creatures={"mira": {"wounds": wounds}}), bad_news_first=True)
        do(table, **RAT_BITES, dice=[5, 20])
        assert asked(table) == ("bad_news", "mira")
        answer(table, GM, "offer_going_down")
        assert asked(table, MIRA) == ("go_down", "mira")
        view = answer(table, MIRA, goes)
        assert (view["questions"], view["creatures"]["mira"]["status"]) == ([], status)
