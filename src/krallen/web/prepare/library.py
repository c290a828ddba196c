"""The library, section by section: to search, use, edit, copy and delete."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec import structs
from nicegui import ui

from krallen.board.layout import read_map
from krallen.engine.scene import Scene
from krallen.engine.sheet import Sheet
from krallen.files.editing.creatures import new_creatures
from krallen.files.editing.draft import blank_encounter
from krallen.files.errors import FileError
from krallen.files.library import SavedMap
from krallen.files.library.section import LibraryItem, LibrarySection
from krallen.rules import ruleset, ruleset_ids
from krallen.web.forms import edit_sheet
from krallen.web.forms.abilities import in_library
from krallen.web.forms.abilities.labels import ABILITIES
from krallen.web.forms.fields import card_of
from krallen.web.forms.game import forms_of
from krallen.web.forms.picker import ADD, NOTHING_FOUND, list_found, search_field
from krallen.web.forms.portrait import face
from krallen.web.prepare import creature
from krallen.web.prepare.document import attempt
from krallen.web.prepare.editor import SceneEditor
from krallen.web.prepare.opening import open_scene, switch_ruleset
from krallen.web.prepare.party import bring_template, edit_party
from krallen.web.widgets import Button, dialog, icon_button
from krallen.words import Text

_TABS: dict[str, tuple[Text, str, Text | None]] = {
    "creatures": (Text("Creatures", "Kreaturen"), "pets", ADD),
    "parties": (Text("Parties", "Gruppen"), "groups", Text("Bring in", "Dazuholen")),
    "maps": (Text("Maps", "Karten"), "map", Text("Use", "Verwenden")),
    "encounters": (Text("Encounters", "Begegnungen"), "auto_stories", Text("Open", "Öffnen")),
    "abilities": (ABILITIES, "bolt", None),
    "conditions": (Text("Conditions", "Zustände"), "flare", None),
}
_OTHER_GAME = Text("This is for {game}.", "Das gehört zu {game}.")
_COPY = Text("{name} (copy)", "{name} (Kopie)")


def open_library(editor: SceneEditor, kind: str = "creatures") -> None:
    _LibraryDialog(editor, kind)


class _LibraryDialog:
    def __init__(self, editor: SceneEditor, kind: str) -> None:
        self._editor, self._page = editor, editor.page
        self._just_deleted: LibraryItem[Any] | None = None
        with dialog(self._page, Text("Library", "Bibliothek"), wide=True) as self._box:
            card_of(self._box).classes("kr-tall")
            with ui.tabs().classes("kr-wrapping-tabs") as self._tabs:
                for id, (title, icon, _) in _TABS.items():
                    if not editor.live or id not in ("parties", "encounters"):
                        ui.tab(id, self._page.say(title), icon)
            with ui.element().classes("kr-fields"):
                self._words = search_field(self._page, self._show)
                self._deleted = ui.checkbox(self._page.say(Text("Deleted ones", "Gelöschte")), on_change=self._show)
                with (
                    editor.button(Text("New creature", "Neue Kreatur"), "add") as self._new,
                    ui.menu().props("role=menu"),
                ):
                    for rules in ruleset_ids():
                        for hero, label in ((True, Text("Hero", "Held")), (False, Text("Foe", "Gegner"))):
                            words = Text("{kind} for {game}", "{kind} für {game}").fill(
                                kind=label, game=ruleset(rules).name
                            )
                            editor.item("person" if hero else "pets", words, partial(self._make, rules, hero))
            self._list = ui.element().classes("kr-list")
        self._tabs.on_value_change(self._change_tab).set_value(kind)
        editor.on_library_change(self._box, self._show)

    @property
    def _section(self) -> LibrarySection[Any]:
        section: LibrarySection[Any] = getattr(self._editor.host.library, self._kind)
        return section

    @property
    def _kind(self) -> str:
        return str(self._tabs.value) if self._tabs.value in _TABS else "creatures"

    def _change_tab(self) -> None:
        self._just_deleted = None
        self._new.visible = self._kind == "creatures"
        self._show()

    def _show(self) -> None:
        page, section = self._page, self._section
        items = section.deleted() if self._deleted.value else section.search(page.language, self._words.value or "")
        items.sort(key=self._is_foreign)
        with self._list.clear():
            if (gone := self._just_deleted) is not None and gone.id in {item.id for item in section.deleted()}:
                with ui.element().classes("kr-note kr-fields items-center justify-between").props("role=status"):
                    ui.label(page.say(Text("{name} is deleted.", "{name} ist gelöscht."), name=gone.name))
                    self._editor.button(Text("Undo", "Rückgängig"), "undo", partial(self._restore, gone))
            for error in section.damaged():
                ui.label(error.say(page.language)).classes("kr-note kr-bad wrap-anywhere")
            empty = NOTHING_FOUND if self._words.value else Text("Nothing is here yet.", "Hier steht noch nichts.")
            list_found(page, items, self._line, empty)

    def _is_foreign(self, item: LibraryItem[Any]) -> bool:
        """Returns whether it belongs to another ruleset.

        An encounter brings its own, and an empty draft takes either.
        """
        editor = self._editor
        settled = editor.live or bool(editor.scene.creatures)
        return settled and self._kind != "encounters" and item.rules not in (None, editor.scene.rules)

    def _line(self, item: LibraryItem[Any]) -> None:
        page, (_, icon, use) = self._page, _TABS[self._kind]

        def act(icon: str, label: Text, do: Callable[[LibraryItem[Any]], object], why_not: str | None = None) -> None:
            icon_button(icon, page.say(label, name=item.name), lambda: do(item), why_not=why_not)

        with ui.element().classes("kr-line kr-library-item").props("role=group") as line:
            line.props["aria-label"] = item.name
            with ui.element().classes("kr-line-main"):
                if self._kind == "creatures":
                    face(self._editor.host, item.content)
                else:
                    ui.icon(icon).classes("kr-face-icon")
                with ui.element():
                    ui.label(item.name).classes("font-bold")
                    summary = _summary(item) if use else in_library.summary(page, self._editor.host, item)
                    ui.label(page.say(summary)).classes("kr-muted")
            rules = item.rules or self._editor.scene.rules
            if rules != ruleset_ids()[0] and item.rules is not None:
                ui.label(page.say(ruleset(rules).name)).classes("kr-tag kr-secret")
            if self._deleted.value:
                self._editor.button(Text("Restore", "Zurückholen"), "restore", partial(self._restore, item))
                return
            why_not = page.say(_OTHER_GAME, game=ruleset(rules).name) if self._is_foreign(item) else None
            if use is not None:
                Button(page.say(use), lambda: self._use(item), why_not=why_not).props("outline")
            act("edit", Text("Edit {name}", "{name} bearbeiten"), self._edit)
            act("content_copy", Text("Copy {name}", "{name} kopieren"), self._copy)
            stays = page.say(Text("This comes with Krallen, and stays.", "Das gehört zu Krallen und bleibt."))
            act("delete_outline", Text("Delete {name}", "{name} löschen"), self._delete, stays if item.stock else None)

    def _use(self, item: LibraryItem[Any]) -> None:
        editor, done = self._editor, list[bool]()
        if not self._box.value:
            return
        if editor.report(editor.document.in_one_step(lambda: done.append(self._bring_in(item)))) and all(done):
            self._box.close()

    def _bring_in(self, item: LibraryItem[Any]) -> bool:
        editor, content = self._editor, item.content
        if isinstance(content, SavedMap):
            return editor.use_saved_map(content)
        if isinstance(content, Scene):
            return open_scene(editor, content, item.id)
        if not switch_ruleset(editor, item.rules or editor.scene.rules):
            return False
        if isinstance(content, Sheet):
            return editor.report(creature.add(editor, new_creatures(editor.scene, content)))
        return bring_template(editor, content)

    def _edit(self, item: LibraryItem[Any]) -> None:
        """Opens an item's form. Editing what came with Krallen makes a copy of one's own."""
        if isinstance(item.content, Sheet):
            self._edit_sheet(item.content, item.rules or self._editor.scene.rules, item.id)
        elif isinstance(item.content, in_library.Saved):
            in_library.edit(self._page, self._editor.host, item)
        elif isinstance(item.content, dict):
            edit_party(self._editor, item)
        else:
            self._editor.ask_name(Text("Rename", "Umbenennen"), item.name, partial(self._rename, item.id))

    def _rename(self, id: str, name: str) -> Text | None:
        """Reads the item again, since another window may have changed it while the name was typed."""
        try:
            item = self._section.get(id, self._page.language)
        except (KeyError, FileError):
            return Text("This is no longer in the library.", "Das steht nicht mehr in der Bibliothek.")
        return self._save(item, name, id) or attempt(lambda: self._editor.host.draft.renamed(id, name))

    def _make(self, rules: str, hero: bool) -> None:
        self._edit_sheet(forms_of(rules).blank_sheet(self._page.language, hero=hero), rules, None)

    def _edit_sheet(self, sheet: Sheet, rules: str, id: str | None) -> None:
        section = self._section

        def save(after: Sheet) -> Text | None:
            return self._altered(lambda: section.save(after.name or "", after, rules, id))

        edit_sheet(self._page, self._editor.host, blank_encounter(rules), sheet, save)

    def _copy(self, item: LibraryItem[Any]) -> None:
        self._editor.report(self._save(item, self._page.say(_COPY, name=item.name[:190]), None))

    def _save(self, item: LibraryItem[Any], name: str, id: str | None) -> Text | None:
        key = {"creatures": "name", "encounters": "title"}.get(self._kind)
        content = structs.replace(item.content, **{key: name}) if key else item.content
        if isinstance(content, in_library.Saved):
            content = in_library.copy_of(content, name)
        return self._altered(lambda: self._section.save(name, content, item.rules, id))

    def _delete(self, item: LibraryItem[Any]) -> None:
        self._just_deleted = item
        self._editor.report(self._altered(lambda: self._section.delete(item.id)))

    def _restore(self, item: LibraryItem[Any]) -> None:
        self._just_deleted = None
        self._editor.report(self._altered(lambda: self._section.restore(item.id)))

    def _altered(self, action: Callable[[], object]) -> Text | None:
        # Another window may have got there first.
        with suppress(KeyError):
            return attempt(action)
        return None


def _summary(item: LibraryItem[Any]) -> Text | str:
    content = item.content
    if isinstance(content, Sheet):
        return forms_of(item.rules or ruleset_ids()[0]).summary(content)
    if isinstance(content, SavedMap):
        rows = read_map(content.layout.map)
        words = (
            Text("{size} squares, with a picture", "{size} Felder, mit Bild")
            if content.picture
            else Text("{size} squares", "{size} Felder")
        )
        return words.fill(size=f"{len(rows[0])} × {len(rows)}")
    creatures = content.creatures if isinstance(content, Scene) else content
    return ", ".join(dict.fromkeys(sheet.name or id for id, sheet in creatures.items()))
