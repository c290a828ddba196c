"""Seeded random play of the shipped examples, with every question asked."""

import random
from contextlib import closing

import msgspec
import pytest

from krallen.engine.commands import EndTurn, Redo, StartFight, Undo
from krallen.engine.refusal import Refusal
from krallen.files.examples import examples, open_example
from krallen.rules.offers import aimed, candidates, choices
from krallen.table import Preferences
from krallen.views import GM, TABLE


def shown(table):
    """By viewer: the revision, and all else that it can get."""
    viewers = [GM, TABLE, *(table.seats.viewer_of(one.id) for one in table.seats.all())]
    views = {one: table.json(one) for one in viewers}
    return {
        one: (view.pop("revision"), msgspec.json.encode(view), table.story(one, "en", 3), table.map(one))
        for one, view in views.items()
    }


def act(table, chance):
    """Gives one command that is accepted, and returns who gave it."""
    view, luck = table.view(GM), chance.random()
    if luck < 0.08 and table.can_undo:
        table.do(GM, Undo())
    elif luck < 0.25 and table.can_undo_answer:
        table.do(GM, Undo(answer=True))
    elif luck < 0.5 and table.can_redo:
        table.do(GM, Redo())
    elif asked := table.asked(GM, "en"):
        dice = asked.dice and chance.random() < 0.8
        value = chance.randint(asked.dice.low, asked.dice.high) if dice else chance.choice(asked.options)
        table.answer(GM, asked.id, value)
    elif not view.round and luck > 0.9:
        table.do(GM, StartFight())
    else:
        return take_turn(table, view.turn or chance.choice(list(view.creatures)), chance)
    return GM


def take_turn(table, who, chance):
    viewer = table.seats.viewer_of(who) or GM
    known = table.known(viewer, who)
    offered = [one for one in choices(known) if one.command.do not in ("flee", "surrender")]
    weights = [8 if one.command.do in ("attack", "move") else 1 for one in offered]
    for choice in chance.choices(offered, weights, k=30):
        aims = list(candidates(known, choice)) if choice.aim else [None]
        try:
            if aims:
                table.do(viewer, aimed(choice, chance.choice(aims)) if choice.aim else choice.command)
                return viewer
        except Refusal:
            continue
    table.do(GM, EndTurn(who=who, force=True))
    return GM


@pytest.mark.parametrize("example", [one.id for one in examples("en")])
def test_revisions_follow_the_views_nothing_is_dropped_and_a_restart_changes_nothing(shelf, example, monkeypatch):
    chance = random.Random(1)
    monkeypatch.setattr("krallen.table.course.new_seed", lambda: chance.getrandbits(62))
    encounter = msgspec.structs.replace(open_example(example, "en"), seed=1)
    asking = Preferences(
        real_dice=frozenset(encounter.creatures), foes_real_dice=True, bad_news_first=True, free_movement=True
    )
    id = shelf.create(encounter, asking)
    for _ in range(6):
        with closing(shelf.open(id)) as table:
            before = shown(table)
            for _ in range(30):
                sender = act(table, chance)
                after = shown(table)
                for viewer, (revision, *rest) in after.items():
                    changed = viewer == sender or tuple(rest) != before[viewer][1:]
                    assert revision == before[viewer][0] + changed
                before = after
        with closing(shelf.open(id, playing=False)) as table:
            assert shown(table) == before
