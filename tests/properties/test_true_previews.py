"""What a preview promises is what the command then rolls. Where it cannot know, it says so."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from krallen.dice import Degree, d20_degree, pass_chance
from krallen.engine import perception
from krallen.engine.events import Attacked, Compared, ConditionChanged, Did, Moved, Rolled, StatusChanged, TurnBegan
from krallen.engine.refusal import Refusal
from krallen.games.kuk.actions.spells import Cast
from krallen.games.pf2e.actions.basic import TakeCover
from krallen.rules.abilities.aiming import UseAbility
from krallen.rules.actions.hiding import Hide, Sneak
from krallen.rules.targeting import AnyAttack
from krallen.stealth import Detection
from krallen.views.previews import preview_of
from krallen.views.questions import what_to_roll
from tests.properties.games import begin, games, legal_command, play, ruling, steps
from tests.properties.scenes import files

GAMES = pytest.mark.parametrize(("rules", "mapless"), [("kuk", False), ("kuk", True), ("pf2e", False)])
_FAVOURED = (AnyAttack, Sneak, Hide | TakeCover, AnyAttack, Cast | UseAbility)


def chance_of(check, difficulty, pool_rules):
    if check.kind == "pool":
        return float(pass_chance(check.dice, difficulty, check.edge, pool_rules))
    faces = range(1, check.dice + 1)
    if check.kind == "die":
        return sum(face >= difficulty for face in faces) / len(faces)
    return sum(d20_degree(face, face + check.bonus, difficulty) >= Degree.SUCCESS for face in faces) / len(faces)


def assert_rolled_as_shown(known, command, preview, events):
    """Up to where the action's own first roll has changed something, such as a first blow that fells its target."""
    me, shown, has_rolled = known.me, list(preview.rolls), False
    abilities = me.abilities.by_id
    has_outcomes = isinstance(command, UseAbility) or any(id in abilities for id in getattr(command, "manoeuvres", ()))
    for event in events:
        if is_surprise(event) or command.do in ("end_turn", "delay"):  # Persistent damage is no roll of the action.
            return
        if has_outcomes and isinstance(event, Rolled) and event.check.purpose in ("damage", "heal", "save"):
            return  # Which of these come depends on the outcome, and a preview shows the usual ones.
        if isinstance(event, Attacked) and event.opportunity and event.who != me.id:
            if shown and not has_rolled and known.find(event.who):
                assert event.who in [one.id for one in preview.provokes]
                assert any("opportunity attack" in warning for warning in preview.warnings)
            return
        if isinstance(event, TurnBegan) or (has_rolled and isinstance(event, ConditionChanged | Moved | StatusChanged)):
            return
        if isinstance(event, Rolled) and event.who == me.id and not unforeseeable(known, event.check):
            check, has_rolled = event.check, True
            while (shown[0].purpose, shown[0].target or check.target) != (check.purpose, check.target):
                shown.pop(0)  # A miss has no damage roll.
            assert_same_roll(known, preview, shown.pop(0), check)


def is_surprise(event):
    """A trigger fires or a hazard springs."""
    return isinstance(event, Did) and (event.phrase.own.en == "{who}: {what}." or "sets off" in event.phrase.own.en)


def unforeseeable(known, check):
    """A roll-off, the flat check of the grabbed, and the damage to someone unknown in the area of a spell."""
    if check.purpose == "damage" and check.secret:
        return True
    return check.purpose == "reorder" or (check.purpose == "flat" and check.label is not None)


def assert_same_roll(known, preview, shown, check):
    extras = sum(dice for reason, dice in check.dice_from if reason.en == "extras")
    assert check.dice == shown.dice + extras or (extras and not shown.dice)
    if shown.unsure:
        assert any("not known" in warning for warning in preview.warnings)
        return
    assert shown.difficulty == check.difficulty
    if not extras:
        assert shown.sentence == what_to_roll(check, known.pool_rules, "en")
    if shown.chance is not None:
        assert shown.chance == pytest.approx(chance_of(check, check.difficulty, known.pool_rules))


def assert_observers_fare_as_shown(command, preview, after, events):
    me = after.creatures[command.who]
    check = next(event.check for event in events if isinstance(event, Rolled))
    compared = {event.whom: event for event in events if isinstance(event, Compared) and event.what is None}
    assert {one.id for one in preview.observers} == {one.id for one in after.enemies_of(me) if one.fighting}
    for observer in preview.observers:
        if isinstance(command, Sneak):
            fooled = perception.detection(after, me, after.creatures[observer.id]) >= Detection.UNDETECTED
        else:
            fooled = observer.id in me.secrets and me.secrets[observer.id].hiding
        if observer.chance in (0, 1):
            assert fooled == observer.chance
        else:
            assert observer.chance == pytest.approx(
                chance_of(check, compared[observer.id].difficulty, after.compiled.pool_rules)
            )
            assert fooled == (compared[observer.id].degree >= Degree.SUCCESS)


@GAMES
@games(20)
@given(data=st.data())
def test_a_previews_pool_difficulty_and_chance_are_those_of_the_roll_that_follows(rules, mapless, data):
    fight = begin(data.draw(files(rules, mapless)))
    for pick in data.draw(steps(50)):
        if pick.luck() < 0.1:
            with suppress(Refusal):
                fight = play(fight, ruling(pick, fight)).fight
        favour = pick.one(_FAVOURED)
        seat = pick.luck() < 0.7
        if (command := legal_command(pick, fight, seat, favour=favour)) is None:
            return
        me = fight.creatures[command.who]
        known = fight.known_to(me, seat and me.hero)
        preview = preview_of(known, command, "en")
        fight, report, _ = play(fight, command, known.seat)
        assert_rolled_as_shown(known, command, preview, report.events)
        struck = any(isinstance(event, Attacked) or is_surprise(event) for event in report.events)
        if isinstance(command, Hide | Sneak) and fight.house.stealth and not (known.seat or struck):
            assert_observers_fare_as_shown(command, preview, fight, report.events)
