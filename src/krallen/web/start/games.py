"""The saved games: going on with one, and renaming, copying, exporting and deleting them."""

from collections.abc import Callable
from datetime import date, datetime

from nicegui import binding, run, ui

from krallen.table import Damaged, SavedGame
from krallen.table.journal import Journal
from krallen.views import GM, TABLE
from krallen.web import leaving
from krallen.web.errors import showing_errors
from krallen.web.exports import STORY_FOR_PLAYERS, STORY_FOR_THE_GM, export_game, export_story
from krallen.web.forms.game import ruleset_names
from krallen.web.forms.unsaved import guard_input
from krallen.web.host import Host
from krallen.web.journal import JOURNAL, show_journal
from krallen.web.launching.launch import go_to_table
from krallen.web.shell import Page
from krallen.web.start.recovering import RECOVER, find_recovery, offer_recovery
from krallen.web.widgets import dialog, dialog_actions, heading, menu_item
from krallen.words import Text

_AT_FIRST = 6
_PLACES_NAMED = 4
_RENAME = Text("Rename", "Umbenennen")
_DAMAGED = Text("Its file is damaged.", "Seine Datei ist beschädigt.")
_KEPT = Text(
    "The damaged file is kept among the deleted games.", "Die beschädigte Datei bleibt bei den gelöschten Spielen."
)


class GameList:
    """Fills two places: one for the latest game, and one for the list of all."""

    empty = binding.BindableProperty()

    def __init__(self, page: Page, host: Host, latest: ui.element, listing: ui.element) -> None:
        self._page, self._host, self._latest, self._list = page, host, latest, listing
        self._showing_all = self._copying = self._recovering = False
        self._shown: object = None
        self._just_deleted: SavedGame | None = None
        self.refresh()

    def refresh(self) -> None:
        """Draws anew only if something would look different, so that an open menu stays."""
        games, deleted = self._host.store.games(), self._host.store.deleted()
        if self._just_deleted is not None and all(game.id != self._just_deleted.id for game in deleted):
            self._just_deleted = None
        lines = [(game.id, game.title, self._facts(game), self._progress(game)) for game in games]
        shown = (lines, len(deleted), self._just_deleted, self._showing_all)
        if shown == self._shown:
            return
        self._shown, self.empty = shown, not games
        latest = next((game for game in games if game.error is None or game.damaged), None)
        self._latest.clear().set_visibility(latest is not None)
        self._list.clear().set_visibility(bool(games or deleted))
        if latest is not None:
            with self._latest:
                self._draw_latest(latest)
        with self._list:
            self._draw_list(games, deleted)

    def _draw_latest(self, game: SavedGame) -> None:
        say = self._page.say
        with ui.element().classes("min-w-0"):
            ui.label(say(Text("Where you left off", "Hier wart ihr zuletzt"))).classes("kr-eyebrow")
            heading(self._title(game))
            ui.label(self._facts(game)).classes("kr-muted")
            if progress := self._progress(game):
                ui.label(progress).classes("kr-muted")
        label, icon = (RECOVER, "healing") if game.damaged else (Text("Play on", "Weiterspielen"), "play_arrow")
        resume = ui.button(say(label), icon=icon)
        resume.on_click(lambda: self._resume(game))

    def _draw_list(self, games: list[SavedGame], deleted: list[SavedGame]) -> None:
        say = self._page.say
        heading(say(Text("Your games", "Deine Spiele")))
        if (gone := self._just_deleted) is not None:
            with ui.element().classes("kr-note kr-game").props("role=status"):
                ui.label(say(Text("“{title}” is deleted.", "„{title}“ ist gelöscht."), title=self._title(gone)))
                undo = ui.button(say(Text("Undo", "Rückgängig")), icon="undo", on_click=lambda: self._restore(gone))
                undo.props("flat")
        if games:
            with ui.element().classes("kr-panel kr-games").props("role=list"):
                for game in games if self._showing_all else games[:_AT_FIRST]:
                    self._draw_game(game)
        with ui.element().classes("flex gap-2"):
            if len(games) > _AT_FIRST and not self._showing_all:
                label = say(Text("Show all {n}", "Alle {n} zeigen"), n=len(games))
                ui.button(label, icon="expand_more", on_click=self._show_all).props("flat")
            if deleted:
                label = say(Text("Deleted games ({n})", "Gelöschte Spiele ({n})"), n=len(deleted))
                ui.button(label, icon="delete_outline", on_click=self._show_deleted).props("flat")

    def _draw_game(self, game: SavedGame) -> None:
        page, host, title = self._page, self._host, self._title(game)
        with ui.element().classes("kr-game").props("role=listitem"):
            with ui.element("div" if game.error else "button").classes("kr-game-words") as words:
                ui.label(title).classes("font-semibold")
                ui.label(self._facts(game)).classes("kr-muted text-sm")
                if progress := self._progress(game):
                    ui.label(progress).classes("kr-muted text-sm")
            if game.error is not None:
                ui.button(page.say(RECOVER), icon="healing", on_click=lambda: self._recover(game)).props("no-wrap")
            more = ui.button(icon="more_vert").props("flat round")
            more.props["aria-label"] = page.say(Text("More for “{title}”", "Mehr zu „{title}“"), title=title)
        if game.error is None:
            words.on("click", lambda: self._resume(game), args=[])
        with more, ui.menu().props("role=menu"):
            if game.error is None:
                menu_item(page, "menu_book", JOURNAL, lambda: self._show_journal(game))
                menu_item(page, "edit", _RENAME, lambda: self._ask_title(game))
                menu_item(page, "content_copy", Text("Make a copy", "Kopie anlegen"), lambda: self._copy(game))
                export = Text("Export as a file", "Als Datei exportieren")
                menu_item(page, "download", export, lambda: export_game(page, host, game.id, title))
                menu_item(
                    page, "auto_stories", STORY_FOR_PLAYERS, lambda: export_story(page, host, game.id, title, TABLE)
                )
                menu_item(page, "key", STORY_FOR_THE_GM, lambda: export_story(page, host, game.id, title, GM))
                ui.separator()
            menu_item(page, "delete_outline", Text("Delete", "Löschen"), lambda: self._delete(game))

    def _title(self, game: SavedGame) -> str:
        return game.title or self._page.say(Text("Untitled game", "Spiel ohne Titel"))

    def _facts(self, game: SavedGame) -> str:
        if game.damaged:
            return f"{self._page.say(_when(game.played))} · {self._page.say(_DAMAGED)}"
        if game.error is not None:
            return self._page.say(game.error)
        heroes = ", ".join(game.heroes[:6]) + " …" * (len(game.heroes) > 6)
        return " · ".join(
            filter(
                None,
                (
                    self._page.say(_when(game.played)),
                    self._page.say(ruleset_names().get(game.rules, game.rules)),
                    heroes,
                ),
            )
        )

    def _progress(self, game: SavedGame) -> str:
        """Returns how many evenings and which places a campaign has, as far as there are several."""
        say, names = self._page.say, [title for title in game.places if title]
        evenings = say(Text("{n} evenings", "{n} Abende"), n=game.evenings) if game.evenings > 1 else ""
        listed = "; ".join(names[:_PLACES_NAMED]) + " …" * (len(names) > _PLACES_NAMED)
        places = say(Text("{n} places", "{n} Orte"), n=len(game.places)) + (listed and f" ({listed})")
        return " · ".join(filter(None, (evenings, places * (len(game.places) > 1))))

    def _show_journal(self, game: SavedGame) -> None:
        with showing_errors(self._page):
            table = self._host.store.open(game.id, playing=False)
            with dialog(self._page, self._title(game), wide=True) as box:
                show_journal(self._page, lambda: table)
            box.on_value_change(table.close)

    async def _resume(self, game: SavedGame) -> None:
        client, host = ui.context.client, self._host
        if leaving.is_leaving():
            return
        with client, showing_errors(self._page):
            if game.id == host.game_id and host.table is not None and host.table.outdated:
                host.close()
            try:
                host.open(game.id)
            except Damaged:
                await self._recover(game)
            else:
                go_to_table(self._page, lambda: None)

    async def _recover(self, game: SavedGame) -> None:
        page, host = self._page, self._host

        def go_on(journal: Journal) -> None:
            if game.id == host.game_id:
                host.close()
            host.store.replace_damaged(game.id, journal)
            go_to_table(page, lambda: host.open(game.id))

        if self._recovering:
            return
        self._recovering = True
        with ui.context.client, showing_errors(page):
            if recovery := await find_recovery(host, host.store.file_of(game.id)):
                offer_recovery(page, recovery, _KEPT, go_on)
        self._recovering = False

    def _show_all(self) -> None:
        self._showing_all = True
        self.refresh()

    def _change(self, change: Callable[[], object], deleting: SavedGame | None = None) -> None:
        with showing_errors(self._page):
            self._just_deleted = None
            change()
            self._just_deleted = deleting
        self.refresh()
        self._host.tell_gm()

    def _delete(self, game: SavedGame) -> None:
        self._change(lambda: self._host.delete(game.id), deleting=game)

    def _restore(self, game: SavedGame) -> None:
        self._change(lambda: self._host.store.restore(game.id))

    async def _copy(self, game: SavedGame) -> None:
        title = self._page.say(Text("{title} (copy)", "{title} (Kopie)"), title=self._title(game)[:190])
        if self._copying:
            return
        self._copying = True
        with ui.context.client, showing_errors(self._page):
            await run.io_bound(self._host.store.copy, game.id, title)
        self._copying = False
        self._host.tell_gm()

    def _ask_title(self, game: SavedGame) -> None:
        def rename() -> None:
            box.close()
            self._change(lambda: self._host.rename(game.id, (field.value or "").strip()))

        with dialog(self._page, _RENAME) as box:
            field = ui.input(self._page.say(Text("Title", "Titel")), value=game.title).props("autofocus maxlength=200")
            field.on("keydown.enter", rename, args=[])
            guard_input(self._page, box, lambda: field.value != game.title)
            with dialog_actions():
                ui.button(self._page.say(_RENAME), on_click=rename)

    def _show_deleted(self) -> None:
        say = self._page.say

        def then_close(change: Callable[[], object]) -> None:
            if box.value:
                box.close()
                self._change(change)

        def erase_all() -> None:
            for game in deleted:
                self._host.store.erase(game.id)

        deleted = self._host.store.deleted()
        with dialog(self._page, Text("Deleted games", "Gelöschte Spiele")) as box:
            for game in deleted:
                with ui.element().classes("kr-game"):
                    with ui.element().classes("kr-game-words"):
                        ui.label(self._title(game)).classes("font-semibold")
                        ui.label(self._facts(game)).classes("kr-muted text-sm")
                    back = ui.button(say(Text("Bring back", "Zurückholen"))).props("outline")
                    back.on_click(lambda _, id=game.id: then_close(lambda: self._host.store.restore(id)))
            sure = ui.checkbox(say(Text("I no longer need any of these", "Ich brauche keines davon mehr")))
            with dialog_actions():
                erase = ui.button(say(Text("Erase for good", "Endgültig löschen")), color="negative")
                erase.on_click(lambda: then_close(erase_all)).bind_enabled_from(sure, "value")


def _when(played: float) -> Text:
    moment = datetime.fromtimestamp(played)
    days = (date.today() - moment.date()).days
    if days in (0, 1):
        day = Text("yesterday", "gestern") if days else Text("today", "heute")
        return Text("{day}, {time}", "{day}, {time} Uhr").fill(day=day, time=f"{moment:%H:%M}")
    return Text(f"{moment.day} {moment:%B %Y}", f"{moment.day}.{moment.month}.{moment.year}")
