import pytest

from krallen.table import Forbidden
from krallen.views import GM, TABLE, seat
from tests.table.games import BO, HERO, MIRA, add_game, begin, do, duel


def test_each_player_has_a_token_of_their_own_which_companions_share():
    hound = HERO | {"player": False, "companion_of": "bo", "at": "H2"}
    seats = begin(duel(creatures={"hound": hound})).seats
    assert [seats.viewer_of(id) for id in ("mira", "hound", "rat", "nobody")] == [MIRA, BO, None, None]
    assert [seats.viewer_for(seats.token(one)) for one in (MIRA, BO, TABLE)] == [MIRA, BO, TABLE]
    assert seats.token(MIRA) != begin().seats.token(MIRA) and len(seats.token(MIRA)) >= 22
    assert [seats.viewer_for(guess) for guess in ("", "mira", "ä", seats.token(MIRA)[:-1])] == [None] * 4


def test_a_token_holds_only_while_its_character_is_a_players():
    table = begin()
    token = table.seats.token(BO)
    do(table, do="set", target="bo", player=False)
    assert table.seats.viewer_for(token) is None
    do(table, do="undo")
    assert table.seats.viewer_for(token) == BO and table.revision(BO) > 0


def test_a_hero_who_is_added_gets_a_seat():
    table = begin()
    do(table, do="add", id="pip", creature=HERO | {"at": "D3"})
    assert table.seats.viewer_for(table.seats.token(seat("pip"))) == seat("pip")
    assert table.revision(seat("pip")) == 0


def test_a_revoked_token_stays_worthless_after_undo_and_a_restart(store):
    id = add_game(store)
    table = store.open(id)
    token = table.seats.token(MIRA)
    do(table, who="mira", do="defend")
    table.seats.revoke(GM, MIRA)
    do(table, do="undo")
    seats = store.open(id).seats
    assert seats.viewer_for(token) is None and seats.viewer_for(table.seats.token(MIRA)) == MIRA


def test_one_person_can_hold_two_characters_for_a_while():
    table = begin()
    token = table.seats.token(BO)
    table.seats.share(GM, "mira", "bo")
    both = table.seats.viewer_for(token)
    assert do(table, both, who="mira", do="defend")["revision"] == 2
    table.seats.share(GM, "mira", None)
    assert (table.seats.viewer_for(token), table.revision(BO)) == (BO, 3)


def test_a_guest_gets_the_token_only_once_the_gm_agrees():
    seats = begin().seats
    code = seats.invite(GM)
    assert [(one.name, one.taken) for one in seats.on_offer(code)] == [("mira", False), ("bo", False)]
    ticket = seats.ask_for(code, "mira", "Kim")
    assert seats.token_for(ticket) is None and [seats.guest_name(guest.ticket) for guest in seats.waiting(GM)] == [
        "Kim"
    ]
    seats.admit(GM, ticket)
    assert seats.token_for(ticket) == seats.token(MIRA) and seats.waiting(GM) == []

    seats.revoke(GM, MIRA)
    with pytest.raises(Forbidden):
        seats.token_for(ticket)


def test_guests_are_turned_away_without_a_valid_code_or_the_gms_consent():
    seats = begin().seats
    with pytest.raises(Forbidden):
        seats.on_offer("")
    code = seats.invite(GM)
    ticket = seats.ask_for(code, "bo")
    seats.admit(GM, ticket, False)
    for attempt in lambda: seats.token_for(ticket), lambda: seats.ask_for(code, "rat"):
        with pytest.raises(Forbidden):
            attempt()
    seats.end_invitation(GM)
    with pytest.raises(Forbidden):
        seats.ask_for(code, "bo")


def test_a_player_can_hand_over_their_character_and_take_it_back():
    seats = begin().seats
    seats.arrive(MIRA)
    seats.hand_to_gm(MIRA, "mira")
    assert [one.id for one in seats.all() if one.away] == ["mira"]
    seats.hand_to_gm(MIRA, "mira", away=False)
    assert [one.id for one in seats.all() if one.taken and not one.away] == ["mira"]


def test_a_request_to_take_back_reaches_only_the_gm_and_ends_with_an_undo():
    table, heard = begin(), []
    do(table, MIRA, who="mira", do="defend")
    table.listen(heard.append)
    table.seats.request_undo(MIRA, "mira")
    assert heard == [{GM, MIRA}] and table.seats.all()[0].taking_back
    do(table, do="undo")
    assert not table.seats.all()[0].taking_back


def test_an_undo_grants_only_the_request_of_the_player_whose_step_it_was(store):
    hound = HERO | {"player": False, "companion_of": "mira", "at": "A3"}
    id = add_game(store, duel(creatures={"hound": hound}))
    table = store.open(id)
    do(table, MIRA, who="hound", do="speak")
    do(table, who="rat", do="speak")
    do(table, do="damage", target="mira", amount=1)
    for viewer in (MIRA, BO):
        table.seats.request_undo(viewer, viewer.creatures[0])
    do(table, do="undo")
    do(table, do="redo")
    table = store.open(id)
    for actor in ("", "rat", "hound"):
        assert [one.taking_back for one in table.seats.all()] == [True, True]
        assert (table.last_actor, table.took_last_step("mira")) == (actor, actor == "hound")
        do(table, do="undo")
    assert [one.taking_back for one in table.seats.all()] == [False, True]


def test_proposals_outlast_an_undo_and_a_declined_one_is_remembered_until_the_next():
    table = begin(duel(begin="explore"))
    do(table, MIRA, who="mira", do="speak")
    proposal = do(table, BO, who="bo", do="move", to="G3")["proposals"][0]["id"]
    do(table, do="undo")
    table.answer(GM, proposal, False)
    assert table.was_declined("bo") and not table.was_declined("mira")
    table.answer(BO, do(table, BO, who="bo", do="move", to="F3")["proposals"][0]["id"], False)
    assert not table.was_declined("bo")


def test_a_guest_still_waits_after_a_restart_but_their_name_was_not_stored(store):
    id = add_game(store)
    seats = store.open(id).seats
    ticket = seats.ask_for(seats.invite(GM), "mira", "Kim", also=("bo",))
    seats = store.open(id).seats
    assert seats.token_for(ticket) is None and seats.guest_name(ticket) == ""
    seats.admit(GM, ticket)
    seats = store.open(id).seats
    assert seats.viewer_for(seats.token_for(ticket)) == seat("mira", "bo")


def test_a_guest_whose_character_leaves_the_game_has_to_choose_again():
    table = begin()
    ticket = table.seats.ask_for(table.seats.invite(GM), "bo")
    do(table, do="remove", target="bo")
    assert table.seats.waiting(GM) == []
    with pytest.raises(Forbidden):
        table.seats.token_for(ticket)


def test_one_confirmation_gives_a_guest_several_characters_and_a_later_guest_takes_one_over():
    seats = begin().seats
    code = seats.invite(GM)
    both = seats.ask_for(code, "mira", also=("bo",))
    seats.admit(GM, both)
    assert seats.viewer_for(seats.token_for(both)) == seat("mira", "bo")
    late = seats.ask_for(code, "bo")
    seats.admit(GM, late)
    assert [seats.viewer_for(seats.token_for(ticket)) for ticket in (both, late)] == [MIRA, BO]


def test_a_guest_can_withdraw_and_cannot_ask_for_a_foe_as_well():
    seats = begin().seats
    code = seats.invite(GM)
    with pytest.raises(Forbidden):
        seats.ask_for(code, "mira", also=("rat",))
    seats.withdraw(seats.ask_for(code, "mira"))
    assert seats.waiting(GM) == [] and seats.invitation(GM) == code
