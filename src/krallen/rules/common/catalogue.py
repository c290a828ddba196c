"""Everything that both games take over."""

from krallen.engine import commands
from krallen.engine.action import actions_in
from krallen.engine.commands import Command
from krallen.engine.condition import conditions_in
from krallen.engine.ruleset import Ruling
from krallen.rules.common import (
    conditions,
    deeds,
    doors,
    editing,
    group,
    hiding,
    moving,
    resting,
    rulings,
    seeking,
    smuggling,
    ties,
)

ACTIONS = actions_in(moving, hiding, seeking, smuggling, doors, deeds, resting, ties)

CONDITIONS = conditions_in(conditions)

RULINGS: dict[type[Command], Ruling] = {
    commands.Give: rulings.give,
    commands.Lift: rulings.lift,
    commands.Damage: rulings.damage,
    commands.Heal: rulings.heal,
    commands.Place: rulings.place,
    commands.SetDetection: rulings.set_detection,
    commands.SetCover: rulings.set_cover,
    commands.SetTurn: rulings.set_turn,
    commands.SetKarma: rulings.set_karma,
    commands.StartFight: rulings.start_fight,
    commands.EndFight: rulings.end_fight,
    commands.SetDoor: doors.set_door,
    commands.Add: editing.add,
    commands.Remove: editing.remove,
    commands.Set: editing.set_creature,
    commands.EditScene: editing.edit_scene,
    commands.MoveGroup: group.move_group,
    commands.Rest: resting.rest_all,
    commands.Reorder: ties.reorder,
}
