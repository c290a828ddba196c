"""The menus of a creature, a door and a square."""

from collections.abc import Callable
from functools import partial

from msgspec import structs
from nicegui import ui

from krallen.board import DoorSpec
from krallen.engine.command import Command
from krallen.engine.creature import Creature
from krallen.rules.actions.doors import SetDoor
from krallen.rules.rulings.creatures import Give, Lift
from krallen.rules.rulings.detection import SetDetection
from krallen.rules.rulings.editing import EditScene, Remove
from krallen.rules.rulings.fights import SetTurn
from krallen.stealth.states import AMBUSH
from krallen.web import forms
from krallen.web.gm.context import GmContext, Hands
from krallen.web.gm.dialogs import checks, conditions, group, health, perception, settings
from krallen.web.gm.seating import Place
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


def fill_creature_menu(gm: GmContext, hands: Hands, id: str) -> None:
    page, fight, creature = gm.page, gm.fight, gm.fight.creatures[id]

    def item(icon: str, label: Text, action: Callable[[str], object]) -> None:
        menu_item(page, icon, label, lambda: action(id) if id in gm.fight.creatures else None)

    _title(creature.name)
    item("heart_broken", health.DAMAGE_OR_HEAL, partial(health.damage_or_heal, gm))
    item("local_fire_department", conditions.TITLE, partial(conditions.conditions, gm))
    item("casino", checks.TITLE, partial(checks.free_check, gm))
    if fight.round and creature.fighting and fight.turn != id:
        item("bolt", OUT_OF_TURN, hands.act_out_of_turn)
        _sending(gm, "play_arrow", Text("Hand over the turn", "Den Zug übergeben"), SetTurn(target=id))
    if creature.scars:
        item("gesture", health.NAME_A_SCAR, partial(health.name_scar, gm))
    ui.separator()
    item("visibility", THROUGH_ITS_EYES, hands.look_through)
    _hide_or_reveal(gm, creature)
    item("shield", Text("Detection and cover", "Entdeckung und Deckung"), partial(perception.pair, gm))
    for condition, (icon, giving, lifting) in _WATCHFULNESS.items():
        if condition in creature.conditions:
            _sending(gm, icon, lifting, Lift(target=id, condition=condition))
        elif fight.house.stealth and not creature.hero:
            _sending(gm, icon, giving, Give(target=id, condition=condition))
    ui.separator()
    item("tune", Text("Status and actions", "Status und Aktionen"), partial(health.status_and_actions, gm))
    item("edit", Text("Edit the sheet", "Bogen bearbeiten"), partial(forms.edit_creature, page, gm.session))
    if gm.is_kuk:
        item("rule", settings.STANDING_ANSWERS, partial(settings.standing_answers, gm))
    _sending(gm, "person_remove", Text("Take off the table", "Vom Tisch nehmen"), Remove(target=id))


def fill_door_menu(gm: GmContext, id: str) -> None:
    fight = gm.fight
    if id in fight.open_doors:
        _sending(gm, "door_front", Text("Close the door", "Tür schließen"), SetDoor(id=id, open=False))
    else:
        opening = SetDoor(id=id, open=True, locked=False)
        _sending(gm, "meeting_room", Text("Open the door", "Tür öffnen"), opening)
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


def _hide_or_reveal(gm: GmContext, creature: Creature) -> None:
    fight, id = gm.fight, creature.id
    if any(perception.state_of(fight, creature, other) != AMBUSH for other in fight.enemies_of(creature)):
        hiding = SetDetection(target=id, state=AMBUSH)
        _sending(gm, "visibility_off", _HIDE_A_HERO if creature.hero else _HIDE_A_FOE, hiding)
    if creature.secrets:
        _sending(gm, "flare", Text("Reveal", "Aufdecken"), SetDetection(target=id, state="observed"))


def _make_secret(gm: GmContext, id: str, secret: bool) -> None:
    """An edited door begins anew, so its entry also says how it stands now."""
    fight = gm.fight
    spec = fight.scene.doors.get(id) or DoorSpec(square=id)
    spec = structs.replace(spec, secret=secret, open=id in fight.open_doors, locked=id in fight.locked_doors)
    gm.send(EditScene(changes={"doors": fight.scene.doors | {id: spec}}))
