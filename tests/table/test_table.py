import pytest
from msgspec import structs

from krallen.engine.refusal import Refusal
from krallen.engine.sheet import Clock
from krallen.files.reader import read_command
from krallen.games.kuk.actions.attack import Attack
from krallen.games.kuk.scene import KukScene
from krallen.rules.actions.moving import Move
from krallen.rules.rulings.creatures import Damage
from krallen.table import Forbidden, Stale, Table, carry_over
from krallen.views import GM, TABLE
from tests.table.games import BO, HERO, MIRA, all_of, begin, creature, do, duel, with_lurker

ATTACK = {"who": "mira", "do": "attack", "target": "rat"}


def texts(table, viewer):
    return [line.text for passage in table.story(viewer, "en", None) for line in passage.lines]


class TestRevisions:
    def test_they_start_at_0_and_rise_with_each_change_and_with_undo(self):
        table = begin()
        assert [table.revision(one) for one in (GM, TABLE, MIRA, BO)] == [0] * 4
        do(table, MIRA, **ATTACK)
        do(table, do="undo")
        assert [table.revision(one) for one in (GM, TABLE, MIRA, BO)] == [2] * 4

    @pytest.mark.parametrize(
        "secret",
        [
            {"do": "place", "target": "spider", "to": "L3"},
            {"do": "damage", "target": "spider", "amount": 3},
            {"do": "remove", "target": "spider"},
            {"do": "edit_scene", "changes": {"map": "........#.~.\n" * 3}},
        ],
    )
    def test_a_step_that_a_viewer_cannot_know_of_changes_nothing_for_them(self, secret):
        table, heard = begin(with_lurker()), []
        do(table, **ATTACK)
        table.listen(heard.append)
        before = all_of(table, MIRA), all_of(table, TABLE)
        for command in secret, {"do": "undo"}, {"do": "redo"}:
            do(table, **command)
            assert (all_of(table, MIRA), all_of(table, TABLE)) == before
        assert heard == [{GM}] * 3

    def test_a_double_tap_counts_once(self):
        table = begin()
        do(table, MIRA, revision=0, **ATTACK)
        with pytest.raises(Stale):
            do(table, MIRA, revision=0, **ATTACK)
        assert creature(table, "mira")["actions"] == 2

    def test_a_refusal_changes_nothing(self):
        table = begin()
        before = all_of(table, BO)
        with pytest.raises(Refusal):
            do(table, BO, who="bo", do="defend")
        assert all_of(table, BO) == before

    def test_a_listener_that_fails_stops_neither_the_command_nor_the_others(self):
        table, heard = begin(), []
        table.listen(lambda _: 1 / 0)
        stop = table.listen(heard.append)
        do(table, **ATTACK)
        stop()
        do(table, **ATTACK)
        assert heard == [{GM, TABLE, MIRA, BO}]


class TestUndo:
    def test_it_goes_to_any_depth_and_redo_comes_back(self):
        table = begin()
        views = [table.view(GM)]
        for command in ATTACK, {"do": "set", "target": "rat", "armour": 2}, ATTACK, {"do": "remove", "target": "bo"}:
            do(table, **command)
            views.append(table.view(GM))
        for verb, expected in ("undo", views[-2::-1]), ("redo", views[1:]):
            for view in expected:
                do(table, do=verb)
                assert table.view(GM) == view
            with pytest.raises(Refusal):
                do(table, do=verb)

    def test_a_new_step_ends_redo(self):
        table = begin()
        do(table, **ATTACK)
        do(table, do="undo")
        do(table, who="mira", do="defend")
        assert not table.can_redo

    def test_it_changes_the_luck(self):
        table, results = begin(), set()
        for _ in range(12):
            results.add(do(table, who="mira", do="check", pool=100)["rolls"][0]["successes"])
            do(table, do="undo")
        assert len(results) > 1

    def test_the_seed_is_random_unless_the_file_gives_one(self):
        assert len({begin(duel(seed=None)).fight(GM).seed for _ in range(3)}) == 3
        assert begin(duel(seed=987654321)).fight(GM).seed == 987654321
        assert "987654321" not in str(begin(duel(seed=987654321)).json(GM))


class TestAuthority:
    @pytest.mark.parametrize(
        "command",
        [
            {"who": "bo", "do": "defend"},
            {"who": "rat", "do": "defend"},
            {"do": "undo"},
            {"do": "rest"},
            {"do": "reorder", "ids": ["mira", "bo"]},
            {"who": "mira", "do": "damage", "target": "rat", "amount": 1},
            {"who": "mira", "do": "opportunity_attack", "target": "rat"},
            {"who": "mira", "do": "move", "to": "A3", "decline": ["rat"]},
            ATTACK | {"opportunity": {"rat": {}}},
            ATTACK | {"go_down": ["bo"]},
            ATTACK | {"modifier": -1},
            ATTACK | {"factors": {"cover": 0}},
            ATTACK | {"unobtrusive": True},
            ATTACK | {"force": True},
            ATTACK | {"dice": [8]},
        ],
    )
    def test_a_seat_can_neither_give_nor_preview_what_is_not_its_own(self, command):
        table = begin()
        for attempt in table.do, table.plan:
            with pytest.raises(Forbidden):
                attempt(MIRA, read_command(command, table.fight(GM).rules))

    def test_a_lurker_and_nobody_are_forbidden_in_the_same_words(self):
        table, reasons = begin(with_lurker()), set()
        for id in "spider", "nobody":
            for command in {"who": id, "do": "defend"}, ATTACK | {"decline": [id]}:
                with pytest.raises(Forbidden) as error:
                    do(table, MIRA, **command)
                reasons.add(error.value.reason)
        assert len(reasons) == 1

    def test_the_shared_screen_only_watches(self):
        with pytest.raises(Forbidden):
            do(begin(), TABLE, **ATTACK)
        with pytest.raises(Forbidden):
            begin().known(TABLE, "mira")

    def test_what_lies_around_the_game_is_checked_too(self):
        table = begin()
        for attempt in (
            lambda: table.prefer(MIRA, free_movement=True),
            lambda: table.rename(MIRA, "Mine"),
            lambda: table.go_on(MIRA),
            lambda: table.set_real_dice(MIRA, "mira", True),
            lambda: table.set_standing_answer(MIRA, "rat", "opportunity", "never"),
            lambda: table.seats.hand_to_gm(MIRA, "bo"),
            lambda: table.seats.share(MIRA, "bo", "mira"),
            lambda: table.seats.revoke(MIRA, BO),
            lambda: table.seats.invite(TABLE),
            lambda: table.seats.waiting(MIRA),
        ):
            with pytest.raises(Forbidden):
                attempt()

    @pytest.mark.parametrize("command", [Damage(target="rat", amount=-5), Move(who="mira", to="?"), Attack(who="")])
    def test_a_command_beyond_its_widgets_limits_is_refused(self, command):
        with pytest.raises(Refusal):
            begin().do(GM, command)


class TestProposals:
    @pytest.fixture
    def table(self):
        table = begin(duel(begin="explore"))
        do(table, MIRA, who="mira", do="move", to="A3")
        return table

    def test_an_action_while_exploring_waits_for_the_gm(self, table):
        (proposal,) = table.json(GM)["proposals"]
        assert proposal["command"] == {"who": "mira", "do": "move", "to": "A3"}
        assert (creature(table, "mira")["at"], table.revision(BO), table.revision(TABLE)) == ("A1", 0, 0)
        with pytest.raises(Forbidden):
            table.answer(MIRA, proposal["id"], True)
        table.answer(GM, proposal["id"], True)
        assert (creature(table, "mira")["at"], table.proposals(MIRA)) == ("A3", ())

    @pytest.mark.parametrize("viewer", [GM, MIRA])
    def test_it_can_be_declined_or_withdrawn(self, table, viewer):
        table.answer(viewer, table.proposals(viewer)[0].id, False)
        assert (creature(table, "mira")["at"], table.proposals(GM)) == ("A1", ())

    def test_a_new_one_replaces_it_and_a_fight_ends_it(self, table):
        do(table, MIRA, who="mira", do="move", to="A2")
        assert [one.command.to for one in table.proposals(GM)] == ["A2"]
        assert do(table, do="start_fight")["proposals"] == []

    def test_what_the_rules_refuse_is_not_proposed(self, table):
        with pytest.raises(Refusal):
            do(table, BO, who="bo", do="attack", target="rat")

    def test_free_movement_needs_none(self, table):
        table.prefer(GM, free_movement=True)
        assert do(table, BO, who="bo", do="move", to="H1")["creatures"]["bo"]["at"] == "H1"

    def test_one_roll_for_a_whole_route_needs_it_even_then(self, table):
        table.prefer(GM, free_movement=True)
        assert do(table, BO, who="bo", do="move", to="A3", route=True)["creatures"]["bo"]["at"] == "A3"
        view = do(table, BO, who="bo", do="sneak", to="H3", route=True)
        assert (view["creatures"]["bo"]["at"], len(view["proposals"])) == ("A3", 1)


def test_a_pause_stops_the_players_and_reads_the_same_for_all():
    table = begin()
    table.pause()
    assert {(table.json(one)["paused"], table.revision(one)) for one in (GM, TABLE, MIRA, BO)} == {(True, 1)}
    with pytest.raises(Refusal):
        do(table, MIRA, **ATTACK)
    table.go_on(GM)
    assert not do(table, MIRA, **ATTACK)["paused"]


class TestStory:
    def test_steps_that_are_undone_vanish_and_come_back_with_redo(self):
        table = begin()
        start = texts(table, MIRA)
        log = do(table, MIRA, **ATTACK)["log"]
        assert texts(table, MIRA) == start + log
        undone = do(table, do="undo")
        assert texts(table, MIRA) == start
        do(table, do="redo")
        assert texts(table, MIRA) == start + log
        assert [line.text for line in table.story_since(MIRA, "en", undone["revision"])] == log

    def test_since_a_revision_nothing_is_told_twice_though_a_question_splits_a_step(self):
        table = begin(real_dice=frozenset({"mira"}))
        heard, revision = texts(table, BO), 0
        do(table, **ATTACK)
        for value in 5, 3, None:
            heard += [line.text for line in table.story_since(BO, "en", revision)]
            revision = table.revision(BO)
            if value:
                table.answer(GM, table.question(GM).id, value)
        assert heard == texts(table, BO)

    def test_the_recent_part_counts_only_witnessed_steps(self):
        table = begin(with_lurker())
        log = do(table, MIRA, **ATTACK)["log"]
        for _ in range(3):
            do(table, do="damage", target="spider", amount=1)
        assert [[line.text for line in passage.lines] for passage in table.story(MIRA, "en", 1)] == [log]

    def test_markdown_keeps_secrets_from_players_and_users_text_as_text(self):
        table = begin(with_lurker(title="<script>\n# *x*"))
        do(table, do="set", target="mira", name="![a](http://b)")
        do(table, do="damage", target="spider", amount=1)
        do(table, **ATTACK)
        for_players = table.markdown(TABLE, "en")
        assert "spider" in table.markdown(GM, "de") and "spider" not in for_players
        assert for_players.startswith("# \\<script\\> \\# \\*x\\*\n") and "!\\[a\\](http\\://b)" in for_players
        assert "\n## Round 1" in for_players


def test_heroes_carry_their_hurts_and_their_last_potions_into_the_next_encounter():
    potions = {"tea": {"count": 2, "heal": 1}, "drop": {"heal": 1}}
    hound = HERO | {"player": False, "companion_of": "bo", "at": "H2"}
    table = begin(duel(creatures={"mira": {"potions": potions}, "hound": hound}))
    for potion in potions:
        do(table, who="mira", do="drink", potion=potion, decline=["rat"])
    do(table, do="damage", target="mira", amount=10)
    do(table, do="damage", target="bo", amount=3)
    do(table, do="give", target="bo", condition="blessed")
    do(table, do="give", target="bo", condition="dazed", rounds=2)
    party = carry_over(table.fight(GM))
    assert list(party) == ["mira", "bo", "hound"]
    assert {id: potion.count for id, potion in party["mira"].potions.items()} == {"tea": 1}
    assert (party["bo"].hp, party["bo"].max_hp, party["bo"].conditions) == (
        5,
        8,
        {"blessed": None, "dazed": Clock(rounds=2)},
    )

    after = Table.begin(KukScene(format=1, rules="kuk", begin="explore", creatures=party), after=table)
    assert creature(after, "mira")["wounds"] == creature(table, "mira")["wounds"] > 0
    assert after.seats.viewer_for(table.seats.token(MIRA)) == MIRA
    assert after.revision(MIRA) > table.revision(MIRA)


def test_heroes_carry_the_values_of_their_conditions_into_the_next_encounter():
    hero = {"side": "party", "player": True, "hp": 20}
    table = begin({"format": 1, "rules": "pf2e", "begin": "explore", "creatures": {"mira": hero}})
    do(table, do="give", target="mira", condition="wounded", value=2)
    after = Table.begin(structs.replace(table.fight(GM).scene, creatures=carry_over(table.fight(GM))))
    assert creature(after, "mira")["values"] == {"wounded": 2}
