"""The quick fight: two short lists, three choices, and round 1 begins."""

from typing import Any

from msgspec import structs
from nicegui import ui

from krallen.engine.scene import MAX_CREATURES, Scene
from krallen.files.errors import FileError
from krallen.files.library import Party
from krallen.files.reader import check_scene
from krallen.games.kuk.screens.quick_fight.roster import BadInput, Roster
from krallen.games.kuk.screens.quick_fight.scene import quick_scene
from krallen.table import Preferences
from krallen.table.party import party_in
from krallen.views import GM
from krallen.web.errors import showing_errors
from krallen.web.forms.game import QUICK_FIGHT
from krallen.web.forms.house_rules import ROLLERS
from krallen.web.forms.looks import LOOKS
from krallen.web.forms.picker import TOO_MANY
from krallen.web.forms.unsaved import UnsavedInput, guard_input
from krallen.web.host import Host
from krallen.web.launching.launch import launch
from krallen.web.launching.travelling import travel
from krallen.web.launching.usual_rules import group_settings, remember
from krallen.web.shell import Page
from krallen.web.widgets import Button, choice, dialog, dialog_actions, heading
from krallen.words import Text

_FORM = "quick fight"
_GROUNDS: dict[str, Text] = dict([*LOOKS.items(), ("none", Text("No map", "Ohne Karte"))])


def reopen_quick_fight(page: Page, host: Host) -> None:
    """After a reload, opens the quick fight that was being filled in."""
    UnsavedInput(_FORM).reopen_with(lambda _: QuickFightDialog(page, host))


class QuickFightDialog:
    """With a `party`, it is a new place of the game on the table. A hero who is struck from the list is away."""

    def __init__(self, page: Page, host: Host, party: Party | None = None) -> None:
        self._page, self._host, self._continuing = page, host, party is not None
        self._party = party or {}
        settings = group_settings(host)
        self._unsaved, self._touched = UnsavedInput(_FORM, repr(party and list(party))), False
        with dialog(page, QUICK_FIGHT, wide=True) as self._box:
            guard_input(page, self._box, lambda: self._touched)
            self._box.on("keydown.ctrl.enter", self._begin, args=[])
            heading(page.say(Text("Heroes", "Helden")), 3)
            self._heroes = Roster(page, host.library, self._keep, of_heroes=True, number=4, party=party)
            heading(page.say(Text("Foes", "Gegner")), 3)
            self._foes = Roster(page, host.library, self._keep, of_heroes=False, number=4)
            if not self._heroes.focus():
                self._foes.focus()
            with ui.element().classes("flex gap-x-6 gap-y-3"):
                self._look = choice(page, Text("Map", "Karte"), _GROUNDS, "outdoors")
                with ui.element().classes("flex gap-x-6 gap-y-3") as dice:
                    self._heroes_roll = choice(
                        page, Text("The heroes' dice", "Würfel der Helden"), ROLLERS, settings.heroes_real_dice
                    )
                    self._foes_roll = choice(
                        page, Text("The foes' dice", "Würfel der Gegner"), ROLLERS, settings.foes_real_dice
                    )
                dice.visible = not self._continuing
            shared = Text("Foes of one kind share one initiative roll", "Gleiche Gegner würfeln Initiative gemeinsam")
            brawl = Text("A brawl: nobody is wounded", "Eine Rauferei: Niemand wird verletzt")
            with ui.element().classes("flex gap-x-6"):
                self._together = ui.checkbox(page.say(shared), value=True)
                self._brawl = ui.checkbox(page.say(brawl))
            with dialog_actions():
                self._error = ui.label().classes("kr-note kr-bad grow").props("role=alert")
                self._error.visible = False
                begin, keys = Text("Begin round 1", "Runde 1 beginnen"), Text("Ctrl + Enter", "Strg + Enter")
                Button(page.say(begin), self._begin, icon="play_arrow", hint=page.say(keys))
        self._choices = (self._look, self._heroes_roll, self._foes_roll, self._together, self._brawl)
        for field in self._choices:
            field.on_value_change(self._keep)
        if (typed := self._unsaved.restore(page, self._box)) is not None:
            self._restore(typed)

    def _keep(self) -> None:
        self._touched = True
        choices = [field.value for field in self._choices]
        self._unsaved.store({"heroes": self._heroes.as_typed(), "foes": self._foes.as_typed(), "choices": choices})

    def _restore(self, typed: dict[str, Any]) -> None:
        self._heroes.restore(typed["heroes"])
        self._foes.restore(typed["foes"])
        for field, value in zip(self._choices, typed["choices"], strict=True):
            field.value = value
        self._keep()

    def _begin(self) -> None:
        if not self._box.value:
            return
        try:
            scene = self._scene()
        except (BadInput, FileError) as error:
            self._error.text, self._error.visible = self._page.say(error.reason), True
            return
        if not self._continuing:
            launch(self._page, self._host, scene, self._preferences(scene), on_begun=self._box.close)
        elif travel(self._page, self._host, scene, staying=self._staying(scene), with_newcomers=True):
            self._box.close()

    def _staying(self, scene: Scene) -> list[str]:
        party = {} if self._host.table is None else party_in(self._host.table.fight(GM))
        return [id for id, one in party.items() if id not in scene.creatures and (id in self._party or not one.hero)]

    def _scene(self) -> Scene:
        party = self._heroes.creatures()
        foes = self._foes.creatures(party)
        if not party or not foes:
            raise BadInput(Text("A fight needs someone on each side.", "Ein Kampf braucht auf jeder Seite jemanden."))
        if len(party) + len(foes) > MAX_CREATURES:
            raise BadInput(TOO_MANY.fill(limit=MAX_CREATURES))
        kinds = ", ".join(dict.fromkeys(sheet.name or "" for sheet in foes.values()))
        title = f"{self._page.say(QUICK_FIGHT)}: {kinds}"
        on_grid = self._look.value in LOOKS
        scene = quick_scene(title, party, foes, on_grid=on_grid, together=self._together.value, brawl=self._brawl.value)
        if on_grid:
            scene = structs.replace(scene, look=self._look.value)
        check_scene(scene)
        return scene

    def _preferences(self, scene: Scene) -> Preferences:
        with showing_errors(self._page):
            remember(self._host, heroes_real_dice=self._heroes_roll.value, foes_real_dice=self._foes_roll.value)
        rolling = frozenset(id for id, sheet in scene.creatures.items() if sheet.player and self._heroes_roll.value)
        return Preferences(real_dice=rolling, foes_real_dice=self._foes_roll.value)
