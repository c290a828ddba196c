"""What the GM should know just now, in quiet strips below the story, where they neither move nor cover the map."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from nicegui import ui

from krallen.views import GM
from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs.aftermath import END_THE_FIGHT, end_fight
from krallen.web.gm.dialogs.showing import TAKE_DOWN
from krallen.web.play.handouts import title_of
from krallen.web.play.parts import attempt
from krallen.words import Text, listed

_DYING = Text("{who} is dying, and needs help soon.", "{who} ist in Lebensgefahr und braucht bald Hilfe.")
_SEVERAL_DYING = Text("{who} are dying, and need help soon.", "{who} sind in Lebensgefahr und brauchen bald Hilfe.")
_ONE_SIDE = Text("Only one side is still fighting.", "Nur noch eine Seite kämpft.")
_HEROES_STAND = Text("Nobody stands against the heroes any more.", "Niemand stellt sich den Helden mehr entgegen.")
_NO_SIDE = Text("Nobody is fighting any more.", "Niemand kämpft mehr.")
_SHOWN = Text("You are showing: {what}", "Du zeigst gerade: {what}")
_EYES = Text("You see what {who} knows.", "Du siehst, was {who} weiß.")


class Banner(NamedTuple):
    words: str
    tone: str
    icon: str
    button: tuple[Text, Callable[[], object]] | None = None


class Banners(ui.element):
    def __init__(self, gm: GmContext, own_eyes: Callable[[], object]) -> None:
        super().__init__()
        self._gm = gm
        self._end_fight = END_THE_FIGHT, partial(end_fight, gm)
        self._own_eyes = Text("See everything", "Alles sehen"), own_eyes
        self._take_down = TAKE_DOWN, partial(attempt, gm.page, lambda: gm.table.showing.take_all_down(GM))
        self._shown: list[Banner] = []
        self.classes("kr-banners").props("role=status")

    def show(self, eyes: str | None) -> None:
        banners = self._banners(eyes)
        if banners == self._shown:
            return
        self._shown = banners
        with self.clear():
            for banner in banners:
                with ui.element().classes(f"kr-banner kr-{banner.tone}"):
                    ui.icon(banner.icon)
                    ui.label(banner.words)
                    if banner.button:
                        label, action = banner.button
                        ui.button(self._gm.page.say(label), on_click=action)

    def _banners(self, eyes: str | None) -> list[Banner]:
        say, table = self._gm.page.say, self._gm.table
        view, banners = table.view(GM), []
        if table.notice:
            banners.append(Banner(say(table.notice), "warn", "info"))
        if failure := self._gm.host.backups.failure:
            banners.append(Banner(say(failure), "warn", "info"))
        if dying := [one.name for one in view.creatures.values() if one.status == "dying"]:
            banners.append(Banner(say(_SEVERAL_DYING if dying[1:] else _DYING, who=listed(dying)), "bad", "favorite"))
        if view.round and (view.winner or not view.order) and table.question(GM) is None:
            heroes = any(one.hero and one.side == view.winner for one in view.creatures.values())
            words = _HEROES_STAND if heroes else _ONE_SIDE if view.winner else _NO_SIDE
            banners.append(Banner(say(words), "good" if heroes else "warn", "flag", self._end_fight))
        if titles := [say(title_of(one)) for one in table.showing.lately(GM) if table.showing.audience(GM, one)]:
            what = titles[0] + (f" +{len(titles) - 1}" if titles[1:] else "")
            banners.append(Banner(say(_SHOWN, what=what), "secret", "image", self._take_down))
        if eyes is not None:
            words = _EYES.fill(who=view.creatures[eyes].name)
            banners.append(Banner(say(words), "secret", "visibility", self._own_eyes))
        return banners
