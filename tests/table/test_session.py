"""What a phone or the shared screen is given leads to no secret."""

from collections.abc import Mapping

import pytest

from krallen.engine.compiled_scene import CompiledScene
from krallen.engine.fight import Fight
from krallen.engine.known import Known
from krallen.engine.scene import Scene
from krallen.rules.actions.moving import Move
from krallen.table import Forbidden, Lobby, Stale, Table, ViewerSession
from krallen.views import GM, TABLE
from tests.table.games import MIRA, begin, do, duel, with_lurker


def reachable(*roots):
    """Every object that public attributes, properties and items lead to."""
    found, left = {}, list(roots)
    while left:
        one = left.pop()
        if id(one) in found or callable(one):
            continue
        found[id(one)] = one
        if isinstance(one, Mapping):
            left += [*one, *one.values()]
        elif isinstance(one, list | tuple | set | frozenset):
            left += one
        elif type(one).__module__.startswith("krallen"):
            left += [getattr(one, name, None) for name in dir(one) if not name.startswith("_")]
    return found.values()


@pytest.mark.parametrize("viewer", [MIRA, TABLE])
def test_no_public_attribute_leads_to_the_fight_or_to_a_secret(viewer):
    encounter = with_lurker()
    encounter["creatures"]["mira"] |= {"notes": "spider bait", "detection": {"spider": "hidden"}}
    table = begin(encounter)
    do(table, do="give", target="mira", condition="poisoned", source="spider")
    session = ViewerSession(table, viewer, "en")
    roots = [session, session.story(), session.last_paths(), *map(session.perspective.creature, encounter["creatures"])]
    found = reachable(*roots, *([session.planner("mira")] if viewer == MIRA else []))
    assert "sword" in found
    assert not [one for one in found if isinstance(one, Table | Fight | Scene | CompiledScene | Known)]
    assert not [one for one in found if isinstance(one, str) and "spider" in one]
    assert session.perspective.creature("rat") is None


@pytest.mark.parametrize(
    "method", ["planner", "perspective_of", "was_declined", "seat_of", "rolls_real_dice", "standing_answers"]
)
@pytest.mark.parametrize("who", ["bo", "spider", "nobody"])
def test_a_seat_cannot_ask_about_another_creature(method, who):
    with pytest.raises(Forbidden):
        getattr(ViewerSession(begin(with_lurker()), MIRA, "en"), method)(who)


def test_a_seat_plans_a_walk_through_a_waypoint_and_sends_it():
    table = begin(duel(creatures={"rat": {"at": "H1"}}))
    session = ViewerSession(table, MIRA, "en")
    planner, revision = session.planner("mira"), session.revision
    move = next(one for one in planner.choices if isinstance(one.command, Move))
    assert "E1" in planner.reach(move).aims and "E1" not in planner.reach(move, ("A2",)).aims
    walk = planner.routed(Move(who="mira", to="B1"), ("A2", "B2"))
    assert planner.preview(walk).path == ("A2", "B2", "B1") and session.planner("mira") is planner
    session.send(walk, revision)
    assert session.last_paths() == {"mira": ("A2", "B2")} and session.planner("mira") is not planner
    with pytest.raises(Stale):
        session.send(walk, revision)


def test_previews_follow_whether_players_see_odds():
    table = begin()
    session = ViewerSession(table, MIRA, "en")
    attack = session.rules.commands["attack"](who="mira", target="rat")
    assert session.planner("mira").preview(attack).damage
    table.prefer(GM, players_see_odds=False)
    assert not session.planner("mira").preview(attack).damage


def test_a_guest_asks_in_the_lobby_and_gets_the_seat():
    table = begin(with_lurker())
    with pytest.raises(Forbidden):
        Lobby(table, "guessed")
    lobby = Lobby(table, table.seats.invite(GM))
    ticket = lobby.ask_for("bo")
    assert [(one.id, one.taken) for one in lobby.heroes()] == [("mira", False), ("bo", True)]
    assert lobby.token_for(ticket) is None
    table.seats.admit(GM, ticket)
    assert table.seats.viewer_for(lobby.token_for(ticket)).creatures == ("bo",)
