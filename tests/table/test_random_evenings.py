"""The shipped examples as Hypothesis plays them, with every question asked."""

from contextlib import closing
from itertools import count
from unittest.mock import patch

import msgspec
from hypothesis import given, note
from hypothesis import strategies as st

from krallen.engine.command import Redo, Undo
from krallen.engine.initiative import StartFight
from krallen.engine.refusal import Refusal
from krallen.files.examples import examples, open_example
from krallen.files.writer import as_written
from krallen.rules.actions.basic import EndTurn
from krallen.rules.actions.moving import Move
from krallen.rules.offers import aimed, candidates, choices
from krallen.rules.targeting import AnyAttack
from krallen.table import Preferences
from krallen.views import GM, TABLE
from tests.properties.games import games, steps


def shown(table):
    """By viewer: the revision, and all else that it can get."""
    viewers = [GM, TABLE, *(table.seats.viewer_of(one.id) for one in table.seats.all())]
    views = {one: table.json(one) for one in viewers}
    return {
        one: (view.pop("revision"), msgspec.json.encode(view), table.story(one, "en", 3), table.map(one))
        for one, view in views.items()
    }


def act(table, pick):
    """Gives one command that is accepted, and returns who gave it."""
    view, luck = table.view(GM), pick.luck()
    if luck < 0.08 and table.can_undo:
        do(table, GM, Undo())
    elif luck < 0.25 and table.can_undo_answer:
        do(table, GM, Undo(answer=True))
    elif luck < 0.5 and table.can_redo:
        do(table, GM, Redo())
    elif asked := table.asked(GM, "en"):
        dice = asked.dice and pick.luck() < 0.8
        value = pick.number(asked.dice.low, asked.dice.high) if dice else pick.one(asked.options)
        note(f"{asked.title}: {value}")
        table.answer(GM, asked.id, value)
    elif not view.round and luck < 0.6:
        do(table, GM, StartFight())
    else:
        return take_turn(table, view.turn or pick.one(list(view.creatures)), pick)
    return GM


def do(table, viewer, command):
    table.do(viewer, command)
    note(f"{viewer}: {as_written(command)}")


def take_turn(table, who, pick):
    viewer = table.seats.viewer_of(who) or GM
    known = table.known(viewer, who)
    offered = [one for one in choices(known) if one.command.do not in ("flee", "surrender")]
    offered += 7 * [one for one in offered if isinstance(one.command, AnyAttack | Move)]
    for _ in range(12):
        choice = pick.one(offered)
        aims = list(candidates(known, choice)) if choice.aim else [None]
        try:
            if aims:
                do(table, viewer, aimed(choice, pick.one(aims)) if choice.aim else choice.command)
                return viewer
        except Refusal:
            continue
    do(table, GM, EndTurn(who=who, force=True) if known.turn_under_way else StartFight())
    return GM


@games(8)
@given(
    example=st.sampled_from([one.id for one in examples("en")]), sittings=st.lists(steps(40), min_size=1, max_size=3)
)
def test_revisions_follow_the_views_nothing_is_dropped_and_a_restart_changes_nothing(store, example, sittings):
    encounter = msgspec.structs.replace(open_example(example, "en"), seed=1)
    asking = Preferences(
        real_dice=frozenset(encounter.creatures), foes_real_dice=True, bad_news_first=True, free_movement=True
    )
    with patch("krallen.table.command_runner.new_seed", count().__next__):
        id = store.create(encounter, asking)
        for picks in sittings:
            with closing(store.open(id)) as table:
                left = sit_through(table, picks)
            with closing(store.open(id, playing=False)) as table:
                assert shown(table) == left


def sit_through(table, picks):
    """A revision rises for whoever acts or sees a change, and for nobody else. Returns what is shown in the end."""
    before = shown(table)
    for pick in picks:
        sender = act(table, pick)
        after = shown(table)
        for viewer, (revision, *rest) in after.items():
            changed = viewer == sender or tuple(rest) != before[viewer][1:]
            assert revision == before[viewer][0] + changed
        before = after
    return before
