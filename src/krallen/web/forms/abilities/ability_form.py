"""The form for an ability."""

from collections.abc import Callable, Collection, Iterator
from functools import partial

from msgspec import Struct, structs
from nicegui import ui

from krallen.engine.ability import MAX_AREA, Ability, Boost, Effect, Extra
from krallen.engine.sheet_errors import SceneError, under
from krallen.files.editing.abilities import SavedAbility, for_library, resources_named
from krallen.files.editing.creatures import free_id
from krallen.files.errors import FileError
from krallen.files.reader.typed import DocumentReader
from krallen.rules.abilities import wording
from krallen.rules.abilities.errors import errors_of_sheet_abilities, works_with
from krallen.web.forms.abilities import resources
from krallen.web.forms.abilities.context import Context
from krallen.web.forms.abilities.effects import PARTS, EffectFields, amounts, move_outcomes
from krallen.web.forms.abilities.entry_form import EntryForm, tidied, unnamed
from krallen.web.forms.abilities.labels import EDGES, LABELS, NONE, SHAPES, TARGETS
from krallen.web.forms.abilities.modifiers import modifiers, needs
from krallen.web.forms.fields import NAME, Data, Fields, add_button, choice, number, remove_button, row, titled
from krallen.words import Text

_WHEN = {"use": Text("As an action", "Als Aktion"), **wording.WHEN}
_COUNTS_AS = {
    None: Text("neither", "nichts davon"),
    "attack": Text("an attack", "Angriff"),
    "spell": Text("a spell", "Zauber"),
}
_NEW_EXTENT = 3


class AbilityForm(EntryForm[SavedAbility]):
    """Keys that do nothing with the chosen `when` are hidden. They come back with it, and are left out on saving."""

    title = Text("An ability", "Eine Fähigkeit")

    def __init__(self, context: Context, saved: SavedAbility, id: str | None = None) -> None:
        super().__init__(context, saved)
        self._id = id
        self._nameless = {id for id, one in saved.resources.items() if one.name is None}
        self._nameless -= set(context.sheet.resources if context.sheet else ())

    def open(self, on_save: Callable[[SavedAbility], Text | None], *, offers_library: bool = True) -> None:
        super().open(on_save)
        if self.context.by_player or not offers_library:
            return
        with self.actions:
            keep = ui.button(
                self.page.say(Text("Keep in the library", "In der Bibliothek ablegen")), icon="bookmark_add"
            )
        keep.on_click(self._keep).props("flat").classes("mr-auto").move(self.actions, 1)

    def read(self) -> SavedAbility:
        """Reads the form.

        Of the resources it keeps the sheet's and those that the ability names. Its own get its name.
        """
        written = self.data["ability"]
        working = {key: value for key, value in written.items() if self._works(key)}
        saved = DocumentReader(self.context.rules).struct(SavedAbility, tidied(self.data | {"ability": working}))
        kept = {*resources_named(saved.ability), *(self.context.sheet.resources if self.context.sheet else ())}
        named = {
            id: structs.replace(one, name=saved.ability.name) if id in self._nameless else one
            for id, one in saved.resources.items()
            if id in kept
        }
        return structs.replace(saved, resources=named)

    def sentence(self, entry: SavedAbility) -> Text:
        return self.context.describer(entry.resources).ability(entry.ability)

    def errors(self, entry: SavedAbility) -> Iterator[SceneError]:
        yield from unnamed(entry.ability.name or self._id, "ability")
        yield from under(("ability",), self.errors_under("properties", "it", entry.ability))
        if self.context.sheet is not None:
            sheet = structs.replace(self.context.bearer(entry.resources), abilities={"it": entry.ability})
            for path, reason in errors_of_sheet_abilities(sheet, self.context.rules, running=False):
                yield SceneError(("ability", *path[2:]) if path[0] == "abilities" else path, reason)

    def build(self) -> None:
        fields, when = self.fields, self.fields["when"]
        pools = self.data.setdefault("resources", {})
        parts = [key for key in PARTS if key != "weakens" or when == "spell"]
        effects = EffectFields(self, parts, resources.resource_names(self, pools))
        with row():
            self._opening(fields)
        if self._works("cost") and (self.context.sheet is not None or fields["cost"]):
            resources.cost(self, fields, pools)
        if self._works("area"):
            with row():
                self._aim(fields)
            effects.roll(fields, ("check", "save"))
        if self._works("modifiers"):
            modifiers(self, fields)
        if self._works("effect"):
            labels = wording.ATTACK_OUTCOMES if when == "attack" else wording.OUTCOMES
            effects.outcomes(fields, rolls=self._roller() is not None, labels=labels)
        fields.text("text", LABELS["text"], long=True)
        self.fold(Text("More options", "Weitere Möglichkeiten"), fields.path, partial(self._more, fields, effects))
        self.note(fields.path)

    @property
    def fields(self) -> Fields:
        return Fields(self.form, Ability, self.data["ability"], ("ability",))

    def _works(self, key: str) -> bool:
        return works_with(key, self.fields["when"]) and self.context.has(Ability, key)

    def _roller(self) -> str | None:
        """Returns "check" or "save", by whose roll the outcomes go. An attack counts as a check."""
        if self.fields["when"] == "attack":
            return "check"
        return next((key for key in ("check", "save") if key in self.fields.data), None)

    def _opening(self, fields: Fields) -> None:
        def set_when(when: str) -> None:
            before = self._roller()
            fields.data["when"] = when
            if before != self._roller():
                move_outcomes(fields.data, before, self._roller())
            self.redraw()

        self.name_field(fields)
        whens = {key: it for key, it in _WHEN.items() if key != "spell" or self.context.has(Effect, "weakens")}
        choice(self.page, LABELS["when"], whens, fields["when"], set_when).classes("kr-grow", remove="kr-choice")
        if fields["when"] == "use":
            fields.number("actions", LABELS["actions"])
        if self._works("difficulty"):
            fields.number("difficulty", Text("Harder by", "Schwerer um"))
        if self._works("damage_edge"):
            fields.choice("damage_edge", LABELS["damage_edge"], EDGES)
        if self._works("ask"):
            fields.switch("ask", LABELS["ask"])
        self.note(*((*fields.path, key) for key in ("actions", "difficulty")))

    def _aim(self, fields: Fields) -> None:
        shape, extent = next(iter(fields.data.get("area", {}).items()), (None, _NEW_EXTENT))
        when = fields["when"]

        def set_shape(chosen: str | None) -> None:
            now = next(iter(fields.data.pop("area", {}).values()), _NEW_EXTENT)
            if chosen is not None:
                fields.data["area"] = {chosen: now}
            self.redraw()

        fields.choice("target", LABELS["target"], TARGETS).on_value_change(self.redraw)
        shapes = {key: it for key, it in SHAPES.items() if when == "use" or key in (None, "around", shape)}
        choice(self.page, LABELS["area"], shapes, shape, set_shape)
        if shape is not None:
            size = Text("Size in squares", "Größe in Feldern")
            number(self.page, size, extent, lambda n: fields.setter("area")({shape: n or 1}), 1, MAX_AREA)
        aimed = when in ("use", "hurt", "spell") and fields["target"] != "self"
        if aimed and shape in (None, "burst", "square"):
            fields.number("range", LABELS["range"])
        self.note((*fields.path, "area"), (*fields.path, "range"))

    def _more(self, fields: Fields, effects: EffectFields) -> None:
        def extra(one: Fields) -> None:
            one.number("cost", Text("Extras", "Zusatzerfolge"))
            one.number("most", LABELS["most"])
            with ui.element().classes("w-full"):
                effects.effect(self.part(one, Effect, "effect"))

        with row():
            if self._works("cooldown"):
                fields.number("cooldown", LABELS["cooldown"], empty=NONE)
            if fields["when"] == "use":
                fields.choice("counts_as", LABELS["counts_as"], _COUNTS_AS)
                fields.switch("provokes", LABELS["provokes"])
        with titled(self.page, LABELS["needs"]):
            needs(self, fields, fields["when"])
        if self._works("extras") and (self._roller() == "check" or fields["extras"]):
            self._menu(fields, "extras", Extra, Text("Extra", "Zusatz"), extra)
        if self._works("boosts"):
            self._menu(fields, "boosts", Boost, Text("Boost", "Verstärkung"), self._boost)

    def _boost(self, fields: Fields) -> None:
        for key in ("range", "area", "targets", "difficulty"):
            fields.number(key, Text("{what} +", "{what} +").fill(what=LABELS[key]))
        fields.number("most", LABELS["most"])
        if names := resources.resource_names(self, self.data["resources"]):
            amounts(self, fields, "cost", names)

    def _menu(self, owner: Fields, key: str, kind: type[Struct], one: Text, build: Callable[[Fields], object]) -> None:
        """Builds a card for each thing that can be bought."""
        entries: Data = owner[key]
        with titled(self.page, LABELS[key]):
            for id, entry in entries.items():
                with ui.element().classes("kr-form-entry").props("role=group") as card:
                    card.props["aria-label"] = name = entry.get("name") or id
                    with row():
                        fields = owner.within(kind, key, id, name)
                        fields.text("name", NAME)
                        build(fields)
                        self.note(fields.path)
                    remove_button(self.page, name, partial(self.drop, entries, id))
            new = {"name": self.page.say(one)}
            add_button(self.page, one, lambda: self.put(entries, free_id(one.en, entries), new))

    def _keep(self) -> None:
        library, scene = self.context.library, self.context.scene
        try:
            edited = self.checked()
            name = edited.ability.name or self._id or ""
            saved = for_library(structs.replace(edited, ability=structs.replace(edited.ability, name=name)))
            library.abilities.save_by_name(name, saved, scene.rules)
            bearer = structs.replace(self.context.bearer({}), abilities={name: saved.ability})
            for id, condition in scene.for_travel(bearer).own_conditions.items():
                library.conditions.keep(id, condition, scene.rules)
        except FileError as error:
            ui.notify(self.page.say(error.reason), type="warning")
        else:
            ui.notify(
                self.page.say(Text("{name} is in your library.", "{name} steht in deiner Bibliothek."), name=name)
            )


class PotionForm(AbilityForm):
    """A potion has only a name, a text and an effect with some `parts`."""

    title = Text("A potion", "Ein Trank")

    def __init__(self, context: Context, saved: SavedAbility, id: str | None, parts: Collection[str]) -> None:
        super().__init__(context, saved, id)
        self._parts = parts

    def build(self) -> None:
        with row():
            self.name_field(self.fields)
        EffectFields(self, self._parts).effect(self.part(self.fields, Effect, "effect"))
        self.fields.text("text", LABELS["text"], long=True)
