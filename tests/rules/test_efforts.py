"""Tasks, spells and whatever else takes several actions (K11, K41)."""

import pytest

from tests.rules.scenes import at, kuk, made, refused

TASKS = {
    "lock": {"actions": 4, "skill": "lead", "difficulty": 2},
    "winch": {"actions": 4, "interruptible": True},
}
SPELLS = {
    "glow": {"difficulty": 1},
    "ward": {"actions": 4, "difficulty": 2, "gives": {"protected": 2}},
    "dart": {"difficulty": 2, "range": 4, "damage": 5, "gives": {"burning": 2}},
    "hail": {"range": 9, "area": 3, "damage": 4},
    "mend": {"heal": 4, "cures": ["bleeding"]},
}


def workers(**keys):
    return kuk(fox="B2", owl="B3", tasks=TASKS, **keys)


def test_a_task_has_no_repeat_penalty_and_is_rolled_with_its_last_action():
    game = workers()
    assert game.fox.work(task="lock") + game.fox.work(task="lock", actions=2) == []
    assert (game.tasks.lock.progress, game.tasks.lock.done) == (3, False)
    game.skip_to("fox")
    (roll,) = game.fox.work(task="lock", actions=3, dice=[2])
    assert (roll.purpose, roll.dice, roll.difficulty, game.tasks.lock.done, game.fox.actions) == ("work", 5, 2, True, 2)
    with refused("not_possible"):
        game.fox.work(task="lock")


def test_a_failed_check_resets_the_task():
    game = workers(begin="explore")
    game.fox.work(task="lock", actions=4, dice=[1])
    assert (game.tasks.lock.progress, game.tasks.lock.done) == (0, False)


def test_only_an_interruptible_task_survives_another_action_or_another_worker():
    for task, after_action, after_handover in (("lock", 0, 1), ("winch", 1, 3)):
        game = workers()
        game.fox.work(task=task)
        game.fox.speak()
        game.fox.check(pool=1)
        assert game.tasks[task].progress == 1
        game.fox.defend()
        assert game.tasks[task].progress == after_action
        game.fox.work(task=task)
        game.skip_to("owl")
        game.owl.work(task=task)
        assert game.tasks[task].progress == after_handover


def test_a_task_without_a_skill_is_done_without_a_roll():
    game = workers(begin="explore")
    assert (game.fox.work(task="winch", actions=4), game.tasks.winch.done) == ([], True)


def witch(rat="F2", map=None, **keys):
    return kuk(*[map] if map else [], fox=at("B2", spells=SPELLS), rat=rat, **keys)


def test_janisas_second_spell_is_harder_and_the_one_she_ends_next_round_is_not():
    game = witch()
    assert [game.fox.cast(spell="glow", dice=[0])[0].difficulty for _ in range(2)] == [1, 2]
    assert game.fox.cast(spell="ward") == []
    game.skip_to("fox")
    (roll,) = game.fox.cast(spell="ward", dice=[2])
    assert (roll.purpose, roll.dice, roll.difficulty) == ("cast", 8, 2)
    assert (game.fox.actions, game.fox.conditions) == (0, {"protected": 2})


def test_a_long_spell_counts_in_the_turn_that_ends_it_and_attacks_do_not():
    game = witch("C2", toad="A1")
    game.fox.cast(spell="ward", decline=["rat", "toad"])
    game.skip_to("fox")
    game.fox.cast(spell="ward", decline=["rat", "toad"])
    assert game.fox.attack(target="rat", dice=[0])[0].difficulty == 1
    assert game.fox.cast(spell="glow", decline=["rat", "toad"])[0].difficulty == 2


def half_cast():
    game = witch("C2")
    game.fox.cast(spell="ward", dice=[0])
    game.skip_to("rat")
    return game


def finishes(game):
    game.skip_to("fox")
    return "fox cast" in made(game.fox.cast(spell="ward", decline=["rat"]))


def test_being_hit_or_idle_does_not_break_a_spell():
    game = half_cast()
    game.rat.attack(target="fox", dice=[1, 4])
    game.skip_to("fox")
    assert finishes(game)


def test_ones_own_opportunity_attack_breaks_it_unless_one_lets_it_pass():
    for decline in ([], ["fox"]):
        game = half_cast()
        game.rat.move(to="D2", decline=decline)
        assert finishes(game) == bool(decline)


def test_a_moment_of_incapacity_or_the_end_of_the_fight_breaks_it():
    frozen, ended = half_cast(), half_cast()
    frozen.gm.give(target="fox", condition="frozen")
    frozen.gm.lift(target="fox", condition="frozen")
    ended.gm.end_fight()
    ended.gm.start_fight(dice=[0, 3])
    assert not finishes(frozen)
    assert not finishes(ended)


def test_casting_provokes_each_time_that_the_command_is_given():
    game = half_cast()
    game.skip_to("fox")
    assert made(game.fox.cast(spell="ward", dice=[0, 0])) == ["rat attack", "fox cast"]


def test_while_exploring_a_long_spell_is_cast_in_one_go():
    assert made(witch(begin="explore").fox.cast(spell="ward")) == ["fox cast"]


def test_a_damaging_spell_rolls_damage_like_a_weapon_and_a_failed_one_does_nothing():
    game = witch(ready=True)
    game.fox.cast(spell="dart", target="rat", dice=[1])
    assert game.rat.conditions == {}
    _, damage = game.fox.cast(spell="dart", target="rat", dice=[5, 6])
    assert (damage.dice, damage.difficulty, game.rat.hp, game.rat.conditions) == (5 + 2, 2, 16, {"burning": 2})


@pytest.mark.parametrize(
    ("map", "rat", "code"), [(None, "G2", "too_far"), ("..#... ..#... ..#...", "F2", "no_line_of_sight")]
)
def test_a_spell_needs_range_and_a_line_of_sight(map, rat, code):
    game = witch(at(rat, detection={"all": "hidden"}), map)
    with refused(code):
        game.fox.cast(spell="dart", target="rat")


def test_an_area_catches_friend_and_foe_with_one_check_and_a_damage_roll_each():
    game = witch("F2", owl="H4", toad="I3")
    rolls = game.fox.cast(spell="hail", square="G3", dice=[1, 3, 3])
    assert made(rolls) == ["fox cast", "fox damage", "fox damage"]
    assert (game.rat.hp, game.owl.hp, game.toad.hp) == (19, 8, 20)


def test_a_spell_heals_a_neighbour_up_to_the_maximum_and_cures():
    game = witch(owl=at("B3", hp=8, max_hp=10, conditions={"bleeding": 3}))
    game.fox.cast(spell="mend", target="owl", dice=[0])
    assert (game.owl.hp, game.owl.conditions) == (10, {})


def test_against_an_enemy_that_is_hard_to_see_a_spell_needs_the_flat_check_and_counts_even_so():
    game = witch(map="...... .....:", owl=at("B1", conditions={"invisible": None}))
    assert made(game.fox.cast(spell="dart", target="rat", dice=[1])) == ["fox flat"]
    (roll,) = game.fox.cast(spell="mend", target="owl")
    assert (roll.purpose, roll.difficulty) == ("cast", 1)
