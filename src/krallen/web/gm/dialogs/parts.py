"""What the dialogs share."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any

from nicegui import ui

from krallen.board import square_name
from krallen.engine.command import Command
from krallen.engine.creature import Creature
from krallen.engine.fight import Fight
from krallen.engine.terms import side_name
from krallen.views import GM
from krallen.web.forms.open_list import OpenList
from krallen.web.gm.context import GmContext
from krallen.web.play.questions import QuestionPanel
from krallen.web.shell import Page
from krallen.web.widgets import choice, dialog_actions
from krallen.words import Text

DIFFICULTY = Text("Difficulty", "Schwierigkeit")
NOBODY = ""
"""The option of a list that stands for none, since no id is empty."""

_UPDATES: dict[str, list[tuple[ui.element, Callable[[], object]]]] = {}
"""By page. Not in the client's storage, which copies the lists and dicts that are put into it."""
_LONGEST_NAME = 200


def sides_of(fight: Fight) -> dict[str, list[Creature]]:
    sides: dict[str, list[Creature]] = {}
    for creature in fight.creatures.values():
        sides.setdefault(creature.side, []).append(creature)
    return sides


def names_of(fight: Fight) -> dict[str, str]:
    """Creatures that share a name are told apart by their squares."""
    bearers = Counter(one.name for one in fight.creatures.values())
    return {
        id: f"{one.name} ({square_name(one.at)})" if bearers[one.name] > 1 and fight.board else one.name
        for id, one in fight.creatures.items()
    }


def select(page: Page, label: Text | str, options: Mapping[Any, Text | str], value: object) -> ui.select:
    """Builds a list to choose from. A long one can be searched."""
    said = {key: page.say(words) for key, words in options.items()}
    return ui.select(said, label=page.say(label), value=value, with_input=len(said) > 8).classes("kr-select")


def skill_select(
    gm: GmContext, creatures: Iterable[Creature], value: str | None, none: Text | None = None
) -> ui.select:
    """Builds a list of the game's and these creatures' skills. Any other can be typed."""
    known = gm.screens.skills
    ids = [*known, *(skill for one in creatures for skill in gm.screens.skills_of(one)), *filter(None, [value])]
    names = dict(sorted(((id, gm.page.say(known.get(id, id))) for id in ids), key=lambda pair: pair[1].casefold()))
    options = ({} if none is None else {NOBODY: gm.page.say(none)}) | names
    return OpenList(gm.page, Text("Skill", "Fertigkeit"), options, value or NOBODY).classes("kr-select")


def attribute_select(gm: GmContext, value: str | None = None) -> ui.select:
    """Builds a list of the game's attributes. It is hidden if there are none."""
    options = {NOBODY: Text("the usual one", "das übliche"), **gm.screens.attributes}
    field = select(gm.page, Text("Attribute", "Attribut"), options, value or NOBODY)
    field.visible = bool(gm.screens.attributes)
    return field


def edge_select(gm: GmContext) -> ui.select:
    """Builds a list for advantage and disadvantage. It is hidden if the game has neither."""
    options = {NOBODY: Text("as usual", "wie üblich"), **gm.screens.edges}
    field = select(gm.page, Text("Advantage", "Vorteil"), options, NOBODY)
    field.visible = bool(gm.screens.edges)
    return field


class OtherTargets(ui.select):
    """A list for adding creatures, or a whole side, to those that a dialog is about. It is hidden if there are none."""

    def __init__(self, gm: GmContext, besides: Collection[str]) -> None:
        say, names = gm.page.say, {id: name for id, name in names_of(gm.fight).items() if id not in besides}
        sides = {side: [one.id for one in all_ if one.id in names] for side, all_ in sides_of(gm.fight).items()}
        whole = Text("All: {side}", "Alle: {side}")
        groups = [(say(whole, side=side_name(side)), ids) for side, ids in sides.items() if len(ids) > 1]
        self._groups = [*groups, *((name, [id]) for id, name in names.items())]
        labels = {place: label for place, (label, _) in enumerate(self._groups)}
        super().__init__(labels, label=say(Text("Others too", "Auch andere")), value=[], multiple=True)
        self.props("use-chips").classes("w-full").set_visibility(bool(names))

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(id for place in self.value for id in self._groups[place][1]))


def damage_type_select(gm: GmContext) -> ui.select:
    """Builds a list of the game's types of damage. Any other can be typed. It is hidden if the game has none."""
    names = {id: gm.page.say(name) for id, name in gm.screens.damage_types.items()}
    options = {NOBODY: gm.page.say(Text("no type", "ohne Art"))} | names
    field = OpenList(gm.page, Text("Type of damage", "Schadensart"), options, NOBODY).classes("kr-select")
    field.visible = bool(names)
    return field


def name_field(page: Page, label: Text, on_enter: Callable[[], object], example: Text | str = "") -> ui.input:
    field = ui.input(page.say(label), placeholder=page.say(example) or None).props(f"maxlength={_LONGEST_NAME}")
    return field.on("keydown.enter", on_enter, args=[])


def typed_name(field: ui.input) -> str:
    return (field.value or "").strip()[:_LONGEST_NAME]


def fields() -> ui.element:
    """Builds a row for fields, which wraps."""
    return ui.element().classes("kr-inputs")


def hint(page: Page, words: Text | str, /, **gaps: object) -> ui.label:
    return ui.label(page.say(words, **gaps)).classes("kr-muted text-sm")


def pick(sign: str, words: str, on_click: Callable[[], object]) -> ui.element:
    """Builds a plain button for a list of choices."""
    with ui.element("button").classes("kr-pick").on("click", lambda: on_click(), args=[]) as button:
        ui.label(sign).props("aria-hidden=true")
        ui.label(words)
    return button


def conclude(gm: GmContext, box: ui.dialog, command: Command) -> None:
    """Gives a dialog's command, once however often it is clicked. A refusal leaves the dialog open."""
    if box.value and gm.send(command):
        box.close()


def done_button(page: Page, box: ui.dialog) -> None:
    with dialog_actions():
        ui.button(page.say(Text("Done", "Fertig")), on_click=box.close)


def on_news(gm: GmContext, element: ui.element, update: Callable[[], object]) -> None:
    """Calls `update` after all news from the table, for as long as the element exists."""
    _updates_of_page(gm).append((element, update))


def close_when(gm: GmContext, box: ui.dialog, pointless: Callable[[], object]) -> None:
    on_news(gm, box, lambda: box.close() if pointless() else None)


def live_choice(
    gm: GmContext,
    label: Text | str,
    options: Mapping[Any, Text | str],
    read: Callable[[], Any],
    write: Callable[[Any], object],
) -> None:
    """Builds a setting that counts at once, and follows changes made elsewhere."""
    toggle = choice(gm.page, label, options, read(), lambda value: None if value == read() else write(value))
    on_news(gm, toggle, lambda: toggle.set_value(read()))


def live_part(gm: GmContext, draw: Callable[[], object], about: str | None = None) -> ui.element:
    """Builds a part that is drawn again after each step, while the creature it is `about` exists."""
    part, drawn = ui.element().classes("kr-pile"), gm.table.revision(GM)

    def redraw() -> None:
        nonlocal drawn
        if gm.table.revision(GM) != drawn and about in (None, *gm.fight.creatures):
            drawn = gm.table.revision(GM)
            with part.clear():
                draw()

    with part:
        draw()
    on_news(gm, part, redraw)
    return part


def close_without(gm: GmContext, box: ui.dialog, id: str) -> None:
    """Closes the dialog when this creature is gone."""
    close_when(gm, box, lambda: id not in gm.fight.creatures)


def follow(gm: GmContext, box: ui.dialog, draw: Callable[[], object], about: str | None = None) -> ui.element:
    """Builds a `live_part` for a dialog that stays open after its commands.

    The dialog covers the screen's own panel of questions, so it shows one too.
    """
    part, question = live_part(gm, draw, about), QuestionPanel(gm.page, gm.session)
    question.refresh()
    on_news(gm, question, question.refresh)
    if about is not None:
        close_without(gm, box, about)
    return part


def _updates_of_page(gm: GmContext) -> list[tuple[ui.element, Callable[[], object]]]:
    """Returns the page's list of updates. A page listens once, for all of its dialogs."""
    client = ui.context.client

    def update_all() -> None:
        updates = _UPDATES[client.id]
        for element, update in list(updates):
            if not element.is_deleted:
                update()
        updates[:] = [(element, update) for element, update in updates if not element.is_deleted]

    if client.id not in _UPDATES:
        _UPDATES[client.id] = []
        client.on_delete(lambda: _UPDATES.pop(client.id))
        gm.session.follow(update_all)
    return _UPDATES[client.id]
