"""Two games differ in one secret. Whoever cannot know it gets the same bytes from both."""

from copy import deepcopy

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from krallen.board import footprint, square_name
from krallen.engine.events import ConditionChanged, Did, Hurt, Moved
from krallen.engine.refusal import Refusal
from krallen.games.kuk.actions.attack import Attack
from krallen.games.kuk.actions.spells import Cast
from krallen.rules import offers
from krallen.rules.actions.basic import EndTurn, Other, Speak
from krallen.rules.actions.dice_box import Roll
from krallen.rules.actions.diversion import Divert
from krallen.rules.actions.hiding import Hide, Sneak
from krallen.rules.actions.smuggling import Conceal
from krallen.rules.actions.tasks import Work
from krallen.rules.rulings.creatures import Place
from krallen.rules.rulings.detection import SetDetection
from krallen.views import TABLE, map_of, rolls_of, seat, story_of, view_of
from krallen.views.offers import offers_for, reach_of
from krallen.views.previews import preview_of
from krallen.views.watched import watched_squares
from tests.properties.abilities import RESOURCES, abilities
from tests.properties.games import SQUARES, begin, declined, games, legal_command, play, steps
from tests.properties.scenes import files

BOTH_GAMES = pytest.mark.parametrize("rules", ["kuk", "pf2e"])


def sent_for(fight, command):
    """The next state, and all that the players are sent for this step."""
    from_seat = command.who is not None and fight.creatures[command.who].hero and not command.dice
    try:
        fight, report, _ = play(fight, command, seat=from_seat)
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
    known = fight.known_to(fight.creatures[fight.turn], seat=True)
    buttons = offers_for(known, "en")
    choice = buttons[pick % len(buttons)].choice
    if pick % 5 == 0:
        buttons = buttons, watched_squares(known), preview_of(known, Divert(who=fight.turn), "en")
    if choice.aim is None:
        return buttons, preview_of(known, choice.command, "en")
    aims = list(offers.candidates(known, choice))[:4]
    return buttons, reach_of(known, choice), [preview_of(known, offers.aimed(choice, at), "en") for at in aims]


def assert_alike(fights, command, pick=0, twin=None):
    both = sent_for(fights[0], command), sent_for(fights[1], twin or command)
    assert both[0][2] == both[1][2]
    assert prompts(both[0][0], pick) == prompts(both[1][0], pick)
    return [step[0] for step in both]


def free_squares(fight):
    taken = {square_name(square) for one in fight.creatures.values() for square in footprint(one.at, one.size)}
    return [square for square in SQUARES if square not in taken]


def with_lurker(file, **sheet):
    """Two like fights, with a creature in them that nobody can notice."""
    file["hazards"] = {id: hazard | {"side": "lurkers"} for id, hazard in file["hazards"].items()}
    lurker = {"side": "lurkers", "hp": 5, "at": file["creatures"]["c0"]["at"], "initiative": 1} | sheet
    file["creatures"]["lurker"] = lurker | {"conditions": {"invisible": None}, "detection": {"all": "unnoticed"}}
    return [play(begin(file), SetDetection(target="lurker", state="unnoticed", pinned=True)).fight] * 2


def runs_into_the_lurker(fight, command):
    """A collision, a blind hit or a blocked push is a fair way to learn of it. A condition would change its turns."""
    for event in sent_for(fight, command)[1]:
        if (isinstance(event, Moved) and event.manner == "shoved") or (
            isinstance(event, ConditionChanged) and event.who == "lurker"
        ):
            return True
        if (isinstance(event, Did) and event.whom == "lurker") or (isinstance(event, Hurt) and event.who == "lurker"):
            return True
    return False


@BOTH_GAMES
@games(10)
@given(data=st.data())
def test_where_an_unnoticed_lurker_is_and_what_it_does_changes_no_byte(rules, data):
    fights = with_lurker(data.draw(files(rules)))
    squares = st.sampled_from(free_squares(fights[0]))
    elsewhere = [Place(target="lurker", to=data.draw(squares), force=True) for _ in fights]
    fights = assert_alike(fights, elsewhere[0], twin=elsewhere[1])
    for pick in data.draw(steps(30)):
        if fights[0].turn in (None, "lurker"):
            own = [Sneak(who="lurker", to=pick.one(free_squares(fight)), force=True) for fight in fights]
            fights = [sent_for(fight, one)[0] for fight, one in zip(fights, own, strict=True)]
            command = EndTurn(who="lurker")
            if not all(fight.turn == "lurker" for fight in fights):
                return
        elif pick.luck() < 0.15:
            command = fights[0].rules.commands["attack"](who=fights[0].turn, square=pick.one(SQUARES))
        else:
            command = legal_command(pick, fights[0], seat=True, leave_out=Cast)
        shoves = isinstance(command, Attack) and "shove" in command.manoeuvres
        command = declined(fights[0], command, "lurker")
        if shoves or any(runs_into_the_lurker(fight, command) for fight in fights):
            continue
        fights = assert_alike(fights, command, pick.number(0, 99))


@games(10)
@given(file=files("kuk"), picks=steps(30))
def test_an_unnoticed_workers_work_on_a_task_changes_no_byte_until_a_hero_puts_a_hand_to_it(file, picks):
    fights, worked_on = with_lurker(file), set()
    for pick in picks:
        if fights[0].turn is None:
            return
        task = pick.one(list(file["tasks"]))
        if pick.luck() < 0.3 and not fights[0].tasks[task].done:
            work = Work(who="lurker", task=task, actions=pick.number(1, 4), force=True)
            command, twin = work, Other(who="lurker", actions=0, force=True)
            worked_on.add(task)
        elif fights[0].turn == "lurker":
            command = twin = EndTurn(who="lurker")
        else:
            command = twin = legal_command(pick, fights[0], seat=True, favour=Work)
            if isinstance(command, Work) and command.task in worked_on:
                continue
        command, twin = (declined(fights[0], one, "lurker") for one in (command, twin))
        fights = assert_alike(fights, command, pick.number(0, 99), twin)


@BOTH_GAMES
@games(10)
@given(data=st.data())
def test_a_players_own_secret_roll_changes_no_byte(rules, data):
    file = data.draw(files(rules)) | {"begin": "explore", "hazards": {}}
    file["creatures"]["c0"]["conditions"] = {}
    worst, best = (1, 20) if rules == "pf2e" else (0, 4)
    if rules == "kuk":
        file["creatures"]["c0"]["skills"] |= {"hide": best, "sneak": best}
    fights = [begin(file)] * 2
    for pick in data.draw(steps(6)):
        known = fights[0].known_to(fights[0].creatures["c0"])
        sneaks = [one for one in offers.legal_commands(known) if isinstance(one, Sneak)]
        command = pick.one([Hide(who="c0"), Conceal(who="c0", object="key0"), Divert(who="c0"), *sneaks[:2]])
        fights = assert_alike(
            fights, structs.replace(command, dice=(worst,)), twin=structs.replace(command, dice=(best,))
        )


@BOTH_GAMES
@games(10)
@given(data=st.data())
def test_an_enemys_sheet_hidden_objects_and_unfound_traps_change_no_byte_until_they_come_into_play(rules, data):
    file = data.draw(files(rules))
    for sheet in file["creatures"].values():
        sheet["initiative"] = 9 if sheet["side"] == "party" else 0
    other = deepcopy(file)
    secrets = {"defence": 9, "armour": 7, "weak_to": ["senses"]} if rules == "kuk" else {"ac": 30, "perception": 30}
    other["creatures"]["c1"] |= secrets | {"hp": 99, "objects": {"letter": {"name": "A letter"}}, "notes": "A spy"}
    other["creatures"]["c1"]["resources"] = RESOURCES | {"gall": {"max": 2}}
    idle = {id: it for id, it in data.draw(abilities(rules)).items() if it["when"] in ("use", "attack", "hit", "hurt")}
    other["creatures"]["c1"]["abilities"] |= {f"secret {id}": it for id, it in idle.items()}
    other["hazards"]["pit"] = {"at": SQUARES[::2], "notice": 9, "effect": {"harm": 1}}
    fights = [begin(file), begin(other)]
    for pick in range(12):
        assert prompts(fights[0], pick) == prompts(fights[1], pick)
    assert_alike(fights, Speak(who="c0"))


@BOTH_GAMES
@games(6)
@given(data=st.data())
def test_locked_things_the_gms_notes_secret_checks_and_the_away_change_no_byte(rules, data):
    file = data.draw(files(rules))
    square = data.draw(st.sampled_from(SQUARES))
    file["containers"] = {"chest": {"at": square, "locked": True}}
    other = deepcopy(file)
    other["containers"]["chest"] |= {"text": "Trapped", "objects": {"crown": {}}, "potions": {"tea": {"heal": 1}}}
    other["markers"] = {"note": {"at": square, "text": "A loose tile"}}
    other["handouts"] = {"letter": {"name": "The letter", "text": "Trust nobody", "picture": "0" * 64}}
    other["tasks"] = other.get("tasks", {}) | {"tile": {"actions": 1, "at": square, "secret": True}}
    other["creatures"]["absent"] = {"side": "party", "hp": 3, "away": True, "objects": {"pipe": {}}}
    fights = [begin(file), begin(other)]
    for pick in data.draw(steps(12)):
        if fights[0].turn is None:
            break
        command = declined(fights[0], legal_command(pick, fights[0], seat=True))
        fights = assert_alike(fights, command, pick.number(0, 99))
    call = fights[0].rules.commands["call_check"]
    assert_alike(fights, call(ids=("c0",), skill="lore", secret=True), twin=Roll(formula="1d6", secret=True))
