"""Two games differ in one secret. Whoever cannot know it gets the same bytes from both."""

from copy import deepcopy

import msgspec
import pytest
from msgspec import structs

from krallen.board import footprint, square_at, square_name
from krallen.engine import commands
from krallen.engine.answers import Scripted
from krallen.engine.events import Did, Hurt
from krallen.engine.known import Known
from krallen.engine.refusal import Refusal
from krallen.engine.steps import perform
from krallen.rules import offers
from krallen.views import TABLE, map_of, rolls_of, seat, story_of, view_of
from krallen.views.offers import offers_for, reach_of
from krallen.views.previews import preview_of
from tests.properties.games import HEIGHT, WIDTH, begin, for_random_games, legal_command, random_file

BOTH_GAMES = pytest.mark.parametrize("rules", ["kuk", "pf2e"])


def play(fight, command):
    """The next state, and all that the players are sent for this step."""
    from_seat = command.who is not None and fight.creatures[command.who].hero and not command.dice
    try:
        fight, report, _ = perform(fight, command, Scripted(command), seat=from_seat)
    except Refusal as refusal:
        return fight, (), str(refusal).encode() if from_seat else b""
    sent = []
    for viewer in (TABLE, *(seat(id) for id, one in fight.creatures.items() if one.sheet.player)):
        told = story_of(report, fight, viewer, "de"), rolls_of(report, fight, viewer)
        sent.append((view_of(fight, viewer), map_of(fight, viewer), told))
    return fight, report.events, msgspec.json.encode(sent)


def prompts(fight, pick):
    """The buttons, the shading and some previews on the phone of whoever has the turn."""
    if fight.turn is None or not fight.creatures[fight.turn].hero:
        return None
    known = Known(fight, fight.creatures[fight.turn], seat=True)
    buttons = offers_for(known, "en")
    choice = buttons[pick % len(buttons)].choice
    if choice.aim is None:
        return buttons, preview_of(known, choice.command, "en")
    aims = list(offers.candidates(known, choice))[:4]
    return buttons, reach_of(known, choice), [preview_of(known, offers.aimed(choice, at), "en") for at in aims]


def assert_alike(fights, command, pick=0, twin=None):
    steps = play(fights[0], command), play(fights[1], twin or command)
    assert steps[0][2] == steps[1][2]
    assert prompts(steps[0][0], pick) == prompts(steps[1][0], pick)
    return [step[0] for step in steps]


def any_square(rng):
    return square_name(square_at(rng.randrange(WIDTH), rng.randrange(HEIGHT)))


def free_square(rng, fight):
    taken = {square_name(square) for one in fight.creatures.values() for square in footprint(one.at, one.size)}
    return next(square for square in iter(lambda: any_square(rng), None) if square not in taken)


def runs_into_the_lurker(fight, command):
    """A collision or a blind hit is a fair way to learn of it."""
    for event in play(fight, command)[1]:
        if (isinstance(event, Did) and event.whom == "lurker") or (isinstance(event, Hurt) and event.who == "lurker"):
            return True
    return False


@BOTH_GAMES
@for_random_games(12)
def test_where_an_unnoticed_lurker_is_and_what_it_does_changes_no_byte(rules, rng):
    file = random_file(rng, rules)
    lurker = {"side": "lurkers", "hp": 5, "at": file["creatures"]["c0"]["at"], "initiative": 1}
    file["creatures"]["lurker"] = lurker | {"conditions": {"invisible": None}, "detection": {"all": "unnoticed"}}
    unnoticed = commands.SetDetection(target="lurker", state="unnoticed", pinned=True)
    fights = [play(begin(file), unnoticed)[0]] * 2
    elsewhere = [commands.Place(target="lurker", to=free_square(rng, fight), force=True) for fight in fights]
    fights = assert_alike(fights, elsewhere[0], twin=elsewhere[1])
    for _ in range(30):
        if fights[0].turn in (None, "lurker"):
            own = [commands.Sneak(who="lurker", to=free_square(rng, fight), force=True) for fight in fights]
            fights = [play(fight, one)[0] for fight, one in zip(fights, own, strict=True)]
            command = commands.EndTurn(who="lurker", decline=tuple(fights[0].creatures))
            if not all(fight.turn == "lurker" for fight in fights):
                return
        elif rng.random() < 0.15:
            command = commands.Attack(who=fights[0].turn, square=any_square(rng))
        else:
            command = legal_command(rng, fights[0], seat=True, leave_out=commands.Cast)
        shoves = isinstance(command, commands.Attack) and "shove" in command.manoeuvres
        command = structs.replace(command, decline=("lurker",))
        if shoves or any(runs_into_the_lurker(fight, command) for fight in fights):
            continue
        fights = assert_alike(fights, command, rng.randrange(99))


@BOTH_GAMES
@for_random_games(30)
def test_a_players_own_secret_roll_changes_no_byte(rules, rng):
    file = random_file(rng, rules) | {"begin": "explore"}
    file["creatures"]["c0"]["conditions"] = {}
    fights = [begin(file)] * 2
    worst, best = (1, 20) if rules == "pf2e" else (0, 4)
    for _ in range(6):
        known = Known(fights[0], fights[0].creatures["c0"])
        sneaks = [one for one in offers.legal_commands(known) if isinstance(one, commands.Sneak)]
        command = rng.choice([commands.Hide(who="c0"), commands.Conceal(who="c0", object="key0"), *sneaks[:2]])
        fights = assert_alike(
            fights, structs.replace(command, dice=(worst,)), twin=structs.replace(command, dice=(best,))
        )


@BOTH_GAMES
@for_random_games(15)
def test_an_enemys_sheet_and_hidden_objects_change_no_byte_until_they_come_into_play(rules, rng):
    file = random_file(rng, rules)
    for sheet in file["creatures"].values():
        sheet["initiative"] = 9 if sheet["side"] == "party" else 0
    other = deepcopy(file)
    secrets = {"defence": 9, "armour": 7, "weak_to": ["senses"]} if rules == "kuk" else {"ac": 30, "perception": 30}
    other["creatures"]["c1"] |= secrets | {"hp": 99, "objects": {"letter": {"name": "A letter"}}, "notes": "A spy"}
    fights = [begin(file), begin(other)]
    for pick in range(12):
        assert prompts(fights[0], pick) == prompts(fights[1], pick)
    assert_alike(fights, commands.Speak(who="c0"))
