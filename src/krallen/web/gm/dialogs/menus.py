"""The game's menu, and the context menus of a creature, a door and a square."""

from collections.abc import Callable
from functools import partial

from msgspec import structs
from nicegui import ui

from krallen.board import DoorSpec
from krallen.engine import commands, watch
from krallen.engine.commands import Command
from krallen.engine.creature import Creature
from krallen.views import GM, TABLE
from krallen.web import forms
from krallen.web.gm.desk import Desk
from krallen.web.gm.dialogs import aftermath, health, initiative, parts, surroundings
from krallen.web.gm.dialogs.checks import free_check
from krallen.web.gm.dialogs.conditions import conditions
from krallen.web.gm.dialogs.group import move_group
from krallen.web.gm.dialogs.perception import TITLE as PERCEPTION
from krallen.web.gm.dialogs.perception import pair, perception, state_of
from krallen.web.gm.dialogs.settings import TITLE as SETTINGS
from krallen.web.gm.dialogs.settings import settings, standing_answers
from krallen.web.start.exports import STORY_FOR_PLAYERS, STORY_FOR_THE_GM, export_story
from krallen.web.widgets import menu_item
from krallen.words import Text

_WATCHFULNESS = {
    "distracted": (
        "emoji_nature",
        Text("Is distracted", "Ist abgelenkt"),
        Text("Pays attention again", "Passt wieder auf"),
    ),
    "asleep": ("bedtime", Text("Falls asleep", "Schläft ein"), Text("Wakes up", "Wacht auf")),
}


def item(desk: Desk, icon: str, label: Text | str, on_click: Callable[[], object]) -> None:
    menu_item(desk.page, icon, label, on_click)


def _sending(desk: Desk, icon: str, label: Text, command: Command) -> None:
    item(desk, icon, label, partial(desk.send, command))


def add_creatures(desk: Desk, square: str | None = None) -> None:
    forms.add_creatures(desk.page, desk.visit, square)


def edit_creature(desk: Desk, id: str) -> None:
    forms.edit_creature(desk.page, desk.visit, id)


def fill_game_menu(desk: Desk) -> None:
    item(desk, "group_add", Text("Add creatures", "Kreaturen hinzufügen"), partial(add_creatures, desk))
    if desk.fight.round:
        item(desk, "swap_vert", initiative.TIES, partial(initiative.ties, desk))
        item(desk, "flag", Text("End the fight", "Kampf beenden"), partial(aftermath.end_fight, desk))
    else:
        item(desk, "bolt", initiative.START, partial(initiative.start_fight, desk))
        item(desk, "healing", Text("Treat and rest", "Versorgen und rasten"), partial(aftermath.after_fight, desk))
        item(desk, "arrow_forward", aftermath.ONWARDS, partial(aftermath.next_encounter, desk))
    ui.separator()
    item(desk, "grid_on", PERCEPTION, partial(perception, desk))
    if parts.is_kuk(desk):
        item(desk, "auto_awesome", surroundings.KARMA, partial(surroundings.karma, desk))
        item(desk, "air", surroundings.WEATHER, partial(surroundings.weather, desk))
        item(desk, "handyman", surroundings.TASKS, partial(surroundings.tasks, desk))
    ui.separator()
    item(desk, "settings", SETTINGS, partial(settings, desk))
    export = partial(export_story, desk.page, desk.host, desk.host.game_id or "", desk.table.title)
    item(desk, "auto_stories", STORY_FOR_PLAYERS, partial(export, TABLE))
    item(desk, "key", STORY_FOR_THE_GM, partial(export, GM))


def fill_context_menu(
    desk: Desk, creature: str | None = None, door: str | None = None, square: str | None = None
) -> None:
    fight = desk.fight
    if creature is not None and creature in fight.creatures:
        _of_creature(desk, fight.creatures[creature])
    elif door is not None and fight.board is not None and door in fight.board.doors:
        _of_door(desk, door)
    elif square is not None:
        item(
            desk,
            "group_add",
            Text("Add creatures here", "Hier Kreaturen hinzufügen"),
            partial(add_creatures, desk, square),
        )
        if not fight.round:
            item(
                desk,
                "groups",
                Text("Move a group here", "Eine Gruppe hierher bewegen"),
                partial(move_group, desk, square),
            )


def _of_creature(desk: Desk, creature: Creature) -> None:
    fight, id = desk.fight, creature.id

    def opening(icon: str, label: Text, dialog: Callable[[Desk, str], object]) -> None:
        item(desk, icon, label, lambda: dialog(desk, id) if id in desk.fight.creatures else None)

    opening("heart_broken", Text("Damage or heal", "Schaden oder Heilung"), health.damage_or_heal)
    opening("local_fire_department", Text("Conditions", "Zustände"), conditions)
    opening("casino", Text("Roll a check", "Probe würfeln"), free_check)
    if fight.round and creature.fighting and fight.turn != id:
        _sending(desk, "play_arrow", Text("Hand over the turn", "Den Zug übergeben"), commands.SetTurn(target=id))
    if creature.scars:
        opening("gesture", health.NAME_A_SCAR, health.name_scar)
    ui.separator()
    _hide_or_reveal(desk, creature)
    opening("shield", Text("Detection and cover", "Entdeckung und Deckung"), pair)
    for condition, (icon, giving, lifting) in _WATCHFULNESS.items():
        if condition in creature.conditions:
            _sending(desk, icon, lifting, commands.Lift(target=id, condition=condition))
        elif fight.house.stealth and not creature.hero:
            _sending(desk, icon, giving, commands.Give(target=id, condition=condition))
    ui.separator()
    opening("tune", Text("Status and actions", "Status und Aktionen"), health.status_and_actions)
    opening("edit", Text("Edit the sheet", "Bogen bearbeiten"), edit_creature)
    if parts.is_kuk(desk):
        opening("rule", Text("Standing answers", "Feste Antworten"), standing_answers)
    _sending(desk, "person_remove", Text("Take off the table", "Vom Tisch nehmen"), commands.Remove(target=id))


def _hide_or_reveal(desk: Desk, creature: Creature) -> None:
    """Where Krallen keeps track of stealth, someone in plain view stays hidden only if pinned, until it is revealed."""
    fight, id = desk.fight, creature.id
    states = {state_of(fight, creature, other) for other in fight.enemies_of(creature)}
    if states - {"unnoticed"}:
        looks = (watch.look(fight, creature, other) for other in fight.enemies_of(creature))
        exposed = fight.house.stealth and any(look.sensed or not look.screened for look in looks)
        hiding = commands.SetDetection(target=id, state="unnoticed", pinned=exposed)
        label = Text("Hide from the others", "Vor den anderen verstecken")
        _sending(
            desk,
            "visibility_off",
            label if creature.hero else Text("Hide from the players", "Vor der Gruppe verstecken"),
            hiding,
        )
    if creature.secrets:
        _sending(desk, "visibility", Text("Reveal", "Aufdecken"), commands.SetDetection(target=id, state="observed"))


def _of_door(desk: Desk, id: str) -> None:
    fight = desk.fight
    if id in fight.open_doors:
        _sending(desk, "door_front", Text("Close the door", "Tür schließen"), commands.SetDoor(id=id, open=False))
    else:
        _sending(
            desk, "meeting_room", Text("Open the door", "Tür öffnen"), commands.SetDoor(id=id, open=True, locked=False)
        )
    if id in fight.locked_doors:
        _sending(desk, "lock_open", Text("Unlock", "Aufschließen"), commands.SetDoor(id=id, locked=False))
    else:
        _sending(desk, "lock", Text("Lock", "Abschließen"), commands.SetDoor(id=id, open=False, locked=True))
    secret = id in fight.scene.doors and fight.scene.doors[id].secret
    label = (
        Text("No longer a secret door", "Keine Geheimtür mehr")
        if secret
        else Text("Make it a secret door", "Zur Geheimtür machen")
    )
    item(desk, "visibility" if secret else "visibility_off", label, partial(_make_secret, desk, id, not secret))


def _make_secret(desk: Desk, id: str, secret: bool) -> None:
    """An edited door begins anew, so its entry also says how it stands now."""
    fight = desk.fight
    spec = fight.scene.doors.get(id) or DoorSpec(square=id)
    spec = structs.replace(spec, secret=secret, open=id in fight.open_doors, locked=id in fight.locked_doors)
    desk.send(commands.EditScene(changes={"doors": fight.scene.doors | {id: spec}}))
