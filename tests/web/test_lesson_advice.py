"""The lesson's tips lead to its end, whatever the dice show and whatever was clicked before."""

import random
from contextlib import closing, suppress

import pytest
from msgspec import structs

from krallen.engine.command import Answer, Undo
from krallen.engine.refusal import Refusal
from krallen.games.kuk.actions.attack import Attack
from krallen.games.kuk.actions.tactics import Defend
from krallen.games.kuk.screens.lesson import tips
from krallen.games.kuk.screens.lesson.advice import advice_for, followed
from krallen.games.kuk.screens.lesson.scene import FOE, HERO, lesson_scene
from krallen.games.kuk.screens.lesson.tips import Topic
from krallen.rules.actions.basic import EndTurn, Surrender
from krallen.rules.actions.moving import Move
from krallen.rules.offers import aimed
from krallen.rules.rulings.fights import EndFight
from krallen.table import Table, command_runner
from krallen.views import GM
from krallen.views.offers import offers_for, reach_of
from krallen.words import LANGUAGES


class Pupil:
    def __init__(self, table):
        self.table, self.learned, self.seen = table, set(), []

    @property
    def advice(self):
        return advice_for(self.table, self.learned)

    def give(self, command):
        tip = self.advice.tip
        self.table.do(GM, command)
        if followed(tip, self.table) and tip.topic:
            self.learned.add(tip.topic)

    def obey(self):
        (tip, square, gaps), who = self.advice, self.table.fight(GM).turn
        self.seen.append(tip)
        for language in LANGUAGES:
            assert "{" not in tip.words.say(language, hero="Bramble", square=square, **gaps)
        if tip.to_read:
            self.learned.add(tip.topic)
        elif question := self.table.question(GM):
            self.give(Answer(question=question.id, value=question.options[0]))
        else:
            commands = {
                "square": Move(who=who, to=square),
                "foe": Attack(who=HERO, target=FOE),
                "finish": EndTurn(who=who),
                "defend": Defend(who=FOE),
                "undo": Undo(),
                "more": Surrender(who=FOE),
                "end": EndFight(),
            }
            self.give(commands[tip.points_at])

    def stray(self, chance):
        fight = self.table.fight(GM)
        if fight.turn is None or self.table.question(GM) or chance.random() < 0.15:
            command = Undo()
        else:
            known = self.table.known(GM, fight.turn)
            choice = chance.choice([one.choice for one in offers_for(known, "en") if not one.refused])
            aims = reach_of(known, choice).aims if choice.aim else ()
            command = aimed(choice, chance.choice(aims)) if aims else choice.command
        with suppress(Refusal):
            self.give(command)

    def finish(self, most):
        for _ in range(most + 1):
            if self.advice.tip is tips.ONWARDS:
                return
            self.obey()
        raise AssertionError([tip.title.en for tip in self.seen])


def lesson(seed):
    return closing(Table.begin(structs.replace(lesson_scene("en"), seed=seed)))


def test_the_first_attack_of_the_lesson_hits():
    with lesson(lesson_scene("en").seed) as table:
        pupil = Pupil(table)
        pupil.finish(len(Topic))
        assert tips.HIT in pupil.seen


def test_whoever_does_as_told_meets_each_topic_once_with_any_dice():
    for seed in range(40):
        with lesson(seed) as table:
            pupil = Pupil(table)
            pupil.finish(len(Topic))
            assert [tip.topic for tip in pupil.seen] == list(Topic), seed


@pytest.mark.parametrize("seed", range(40))
def test_after_wrong_clicks_the_tips_are_still_possible_and_lead_to_the_end(seed, monkeypatch):
    chance = random.Random(seed)
    monkeypatch.setattr(command_runner, "new_seed", lambda: chance.getrandbits(32))
    with lesson(seed) as table:
        pupil = Pupil(table)
        for _ in range(12):
            if chance.random() < 0.4:
                pupil.stray(chance)
            elif pupil.advice.tip is not tips.ONWARDS:
                pupil.obey()
        pupil.finish(40)
        assert not table.fight(GM).round
