"""The menus of a creature, a door and a square."""

from collections.abc import Iterator
from functools import partial

from msgspec import structs
from nicegui import ui

from krallen.board import DoorSpec
from krallen.engine.command import Command
from krallen.engine.creature import Creature
from krallen.rules.actions.doors import SetDoor, opening_label
from krallen.rules.rulings.creatures import Give, Lift, Place
from krallen.rules.rulings.detection import SetDetection
from krallen.rules.rulings.editing import EditScene, Remove
from krallen.rules.rulings.fights import Join, SetTurn
from krallen.stealth.states import AMBUSH
from krallen.web import forms
from krallen.web.gm import notebook
from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs import group, perception, traps
from krallen.web.gm.extensions import CreatureMenuItem, gm_parts
from krallen.web.gm.game_menu import draw_items
from krallen.web.widgets import menu_item
from krallen.words import Text

THROUGH_ITS_EYES = Text("Look through its eyes", "Mit den Augen dieser Figur sehen")
OUT_OF_TURN = Text("Act out of turn", "Außer der Reihe handeln")

_WATCHFULNESS = {
    "distracted": (
        "emoji_nature",
        Text("Is distracted", "Ist abgelenkt"),
        Text("Pays attention again", "Passt wieder auf"),
    ),
    "asleep": ("bedtime", Text("Falls asleep", "Schläft ein"), Text("Wakes up", "Wacht auf")),
}
_HIDE_A_HERO = Text("Hide from the others", "Vor den anderen verstecken")
_HIDE_A_FOE = Text("Hide from the players", "Vor der Gruppe verstecken")
_MAKE_SECRET = Text("Make it a secret door", "Zur Geheimtür machen")
_MAKE_KNOWN = Text("No longer a secret door", "Keine Geheimtür mehr")


def fill_creature_menu(gm: GmContext, id: str) -> None:
    creature = gm.fight.creatures[id]
    found = (item for item in gm_parts(CreatureMenuItem, gm) if item.when(gm, creature))
    _title(creature.name)
    draw_items(gm, [*_own_items(gm, creature), *found], lambda call: call(gm, id) if id in gm.fight.creatures else None)


def _own_items(gm: GmContext, creature: Creature) -> Iterator[CreatureMenuItem]:
    """Yields the items that open no dialog of their own."""
    fight, id, item = gm.fight, creature.id, CreatureMenuItem

    def sending(icon: str, label: Text, command: Command, rank: int) -> CreatureMenuItem:
        return item(icon, label, lambda *_: gm.send(command), rank)

    if creature.left_out and creature.in_play:
        yield sending("add", Text("Bring into the fight", "In den Kampf holen"), Join(target=id), 60)
    elif fight.round and creature.fighting and fight.turn != id:
        yield item("bolt", OUT_OF_TURN, lambda *_: gm.screen.act_out_of_turn(id), 60)
        yield sending("play_arrow", Text("Hand over the turn", "Den Zug übergeben"), SetTurn(target=id), 70)
    yield item("visibility", THROUGH_ITS_EYES, lambda *_: gm.screen.look_through(id), 100)
    if any(perception.state_of(fight, creature, other) != AMBUSH for other in fight.enemies_of(creature)):
        label = _HIDE_A_HERO if creature.hero else _HIDE_A_FOE
        yield sending("visibility_off", label, SetDetection(target=id, state=AMBUSH), 110)
    if creature.secrets:
        yield sending("flare", Text("Reveal", "Aufdecken"), SetDetection(target=id, state="observed"), 120)
    for condition, (icon, giving, lifting) in _WATCHFULNESS.items():
        if condition in creature.conditions:
            yield sending(icon, lifting, Lift(target=id, condition=condition), 140)
        elif fight.house.stealth and not creature.hero:
            yield sending(icon, giving, Give(target=id, condition=condition), 140)
    edit = Text("Edit the sheet", "Bogen bearbeiten")
    yield item("edit", edit, lambda *_: forms.edit_creature(gm.page, gm.session, id), 210)
    yield sending("person_remove", Text("Take off the table", "Vom Tisch nehmen"), Remove(target=id), 290)


def fill_door_menu(gm: GmContext, id: str) -> None:
    fight = gm.fight
    label = opening_label(id in fight.scene.doors and fight.scene.doors[id].window, closing=id in fight.open_doors)
    if id in fight.open_doors:
        _sending(gm, "door_front", label, SetDoor(id=id, open=False))
    else:
        opening = SetDoor(id=id, open=True, locked=False)
        _sending(gm, "meeting_room", label, opening)
    if id in fight.locked_doors:
        _sending(gm, "lock_open", Text("Unlock", "Aufschließen"), SetDoor(id=id, locked=False))
    else:
        _sending(gm, "lock", Text("Lock", "Abschließen"), SetDoor(id=id, open=False, locked=True))
    if id in fight.scene.doors and fight.scene.doors[id].secret:
        menu_item(gm.page, "visibility", _MAKE_KNOWN, partial(_make_secret, gm, id, False))
    else:
        menu_item(gm.page, "visibility_off", _MAKE_SECRET, partial(_make_secret, gm, id, True))


def fill_square_menu(gm: GmContext, square: str, selected: str | None) -> None:
    page, fight = gm.page, gm.fight
    _title(square)
    if found := traps.traps_at(gm, square):
        names = ", ".join(trap.name for trap in found.values())
        menu_item(page, "warning_amber", names, partial(traps.show_traps, gm, square))
    notebook.add_menu_items(gm, square)
    if selected is not None:
        label = Text("Put {who} here", "{who} hierher setzen").fill(who=fight.creatures[selected].name)
        _sending(gm, "place", label, Place(target=selected, to=square))
    if not fight.round:
        label = Text("Move a group here", "Eine Gruppe hierher bewegen")
        menu_item(page, "groups", label, partial(group.move_group, gm, square))
    label = Text("Add creatures here", "Hier Kreaturen hinzufügen")
    menu_item(page, "group_add", label, partial(forms.add_creatures, page, gm.session, square))


def _title(words: str) -> None:
    ui.label(words).classes("kr-menu-title").props("aria-hidden=true")


def _sending(gm: GmContext, icon: str, label: Text, command: Command) -> None:
    menu_item(gm.page, icon, label, partial(gm.send, command))


def _make_secret(gm: GmContext, id: str, secret: bool) -> None:
    """Makes a door secret or not. Editing resets a door, so its present state is sent too."""
    fight = gm.fight
    spec = fight.scene.doors.get(id) or DoorSpec(square=id)
    spec = structs.replace(spec, secret=secret, open=id in fight.open_doors, locked=id in fight.locked_doors)
    gm.send(EditScene(changes={"doors": fight.scene.doors | {id: spec}}))
