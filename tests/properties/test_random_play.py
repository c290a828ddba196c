"""Whatever is played, the game goes on."""

from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from krallen.engine import saving
from krallen.engine.answers import Scripted
from krallen.engine.events import RoundBegan, TurnBegan
from krallen.engine.referee import carry_out
from krallen.engine.refusal import Refusal
from krallen.rules.actions.basic import EndTurn
from krallen.rules.actions.ties import Reorder
from krallen.rules.offers import refusal_of
from krallen.views import GM, TABLE, map_of, rolls_of, story_of, view_of
from krallen.views.offers import offers_for
from krallen.views.previews import preview_of
from tests.properties.games import begin, games, legal_command, play, ruling, steps
from tests.properties.scenes import files

GAMES = pytest.mark.parametrize(("rules", "mapless"), [("kuk", False), ("kuk", True), ("pf2e", False)])


def assert_not_stuck(fight):
    if fight.round and any(one.fighting for one in fight.creatures.values()):
        me = fight.creatures[fight.turn]
        assert me.fighting
        assert refusal_of(fight.known_to(me), EndTurn(who=me.id)) is None


@GAMES
@games(12)
@given(data=st.data())
def test_what_is_offered_is_accepted_and_everyone_has_one_turn_a_round(rules, mapless, data):
    fight = begin(data.draw(files(rules, mapless)))
    turns = Counter([fight.turn])
    for pick in data.draw(steps(60)):
        if fight.turn is None:
            break
        command = legal_command(pick, fight, seat=True, leave_out=Reorder)
        fight, report, _ = play(fight, command, seat=fight.creatures[command.who].hero)
        assert_not_stuck(fight)
        for event in report.events:
            if isinstance(event, TurnBegan):
                turns[event.who] += 1
            if isinstance(event, RoundBegan):
                assert set(turns.values()) == {1}
                assert set(turns) >= {id for id, one in fight.creatures.items() if one.fighting}
                turns.clear()


@GAMES
@games(12)
@given(data=st.data())
def test_no_ruling_breaks_the_game_or_what_is_shown_of_it(rules, mapless, data):
    fight = begin(data.draw(files(rules, mapless)))
    for pick in data.draw(steps(40)):
        command = (pick.luck() > 0.5 and legal_command(pick, fight)) or ruling(pick, fight)
        if command.who:
            known = fight.known_to(fight.creatures[command.who], seat=pick.luck() < 0.5)
            preview_of(known, command, "de")
            assert all(offer.label and offer.explains for offer in offers_for(known, "de"))
        with suppress(Refusal):
            fight, report, _ = play(fight, command)
            for viewer in (GM, TABLE):
                assert set(view_of(fight, viewer).order) <= set(fight.creatures)
                assert (map_of(fight, viewer) is None) == (fight.board is None)
                assert all("{" not in line.text for line in story_of(report, fight, viewer, "de"))
                assert all(roll["who"] for roll in rolls_of(report, fight, viewer))
        assert_not_stuck(fight)


@GAMES
@games(12)
@given(data=st.data())
def test_saving_and_reloading_after_any_step_changes_nothing_that_follows(rules, mapless, data):
    kept = begin(data.draw(files(rules, mapless)), charting=False)
    reloaded = saving.copy(kept)
    for pick in data.draw(steps(50)):
        command = (pick.luck() > 0.2 and legal_command(pick, kept)) or ruling(pick, kept)
        try:
            play(kept, command)
        except Refusal:
            continue
        reloaded = saving.load(saving.dump(reloaded), reloaded.compiled)
        told = [], []
        for fight, events in zip((kept, reloaded), told, strict=True):
            fight.answers, fight.tell = Scripted(command), events.append
            carry_out(fight, command)
        assert told[0] == told[1]
        assert view_of(kept, GM) == view_of(reloaded, GM)
        assert view_of(kept, GM) == view_of(saving.copy(kept), GM)
