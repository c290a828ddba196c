"""Starting a fight, and settling the order among equals."""

from collections.abc import Callable
from functools import partial

from msgspec import structs
from nicegui import ui

from krallen.engine import turns
from krallen.engine.creature import Creature
from krallen.engine.fight import Fight
from krallen.engine.initiative import StartFight
from krallen.engine.scene import InitiativeCheck
from krallen.engine.terms import side_name
from krallen.rules.actions.avoid_notice import IS_AVOIDING
from krallen.rules.actions.ties import Reorder
from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs import parts
from krallen.web.gm.extensions import GameMenuItem
from krallen.web.gm.joining import WhoJoins
from krallen.web.widgets import Button, Stepper, dialog, dialog_actions, heading, icon_button
from krallen.words import Text

START = Text("Start a fight", "Kampf beginnen")
TIES = Text("Ties and companions", "Gleichstand und Begleiter")

_LURKING = Text(
    "These roll their stealth instead, and that roll decides who has spotted them.",
    "Diese würfeln stattdessen auf Heimlichkeit, und der Wurf entscheidet, wer sie entdeckt hat.",
)


def start_fight(gm: GmContext) -> None:
    """Opens the dialog for initiative, filled in with what the scene says of its first fight."""
    page, fight = gm.page, gm.fight
    planned = {} if fight.fights else fight.scene.initiative
    names = parts.names_of(fight)
    asked: dict[str, Callable[[], InitiativeCheck]] = {}

    def single_out(id: str | None) -> None:
        if id is not None and id not in asked:
            creature = fight.creatures[id]
            with rows:
                asked[id] = _check_row(gm, names[id], [creature], planned.get(id) or asked[creature.side]())
        exception.value = None

    def begin() -> None:
        checks = {key: read() for key, read in asked.items()}
        start = StartFight(
            initiative=checks, ready=ready.value, avoid_notice=tuple(lurkers.value), without=joining.left_out
        )
        parts.conclude(gm, box, start)

    with dialog(page, START, wide=gm.screens.initiative_has_difficulty) as box:
        parts.close_when(gm, box, lambda: gm.fight.round or gm.fight.creatures.keys() != fight.creatures.keys())
        parts.hint(page, Text("What decides who acts first?", "Was entscheidet, wer zuerst handelt?"))
        with ui.element().classes("kr-pile") as rows:
            for side, members in parts.sides_of(fight).items():
                usual = fight.rules.own_type(InitiativeCheck)(together=not any(one.hero for one in members))
                asked[side] = _check_row(gm, page.say(side_name(side)), members, planned.get(side, usual))
        rolling = {id: names[id] for id, one in fight.creatures.items() if one.fighting and not one.sheet.owner}
        with parts.fields():
            exception = parts.select(page, Text("Another check for …", "Andere Probe für …"), rolling, None)
            exception.on_value_change(lambda event: single_out(event.value))
            ready = ui.checkbox(page.say(gm.screens.ready_label or ""), value=fight.scene.ready and not fight.fights)
            ready.visible = gm.screens.ready_label is not None
        lurkers, joining = _lurkers(gm, names), WhoJoins(gm)
        for id in planned.keys() & rolling.keys():
            single_out(id)
        with dialog_actions():
            label = page.say(Text("Roll initiative", "Initiative würfeln"))
            ui.button(label, icon="casino", on_click=begin).props("data-autofocus")


def _lurkers(gm: GmContext, names: dict[str, str]) -> ui.select:
    """Builds the list of those who avoid notice, beginning with all whose switch is on."""
    able = [one for one in gm.fight.creatures.values() if one.in_play and gm.fight.house.stealth]
    chosen = [one.id for one in able if one.avoiding_notice]
    field = ui.select(
        {one.id: names[one.id] for one in able}, label=gm.page.say(IS_AVOIDING), value=chosen, multiple=True
    )
    field.props("use-chips").classes("w-full").props["hint"] = gm.page.say(_LURKING)
    field.visible = bool(able)
    return field


def _check_row(
    gm: GmContext, title: str, members: list[Creature], check: InitiativeCheck
) -> Callable[[], InitiativeCheck]:
    page = gm.page
    with parts.fields().classes("kr-ruled").props("role=group") as row:
        row.props["aria-label"] = title
        heading(title, 3).classes("kr-row-title")
        skill = parts.skill_select(gm, members, check.skill)
        attribute = parts.attribute_select(gm, getattr(check, "attribute", None))
        difficulty = Stepper(page, parts.DIFFICULTY, check.difficulty)
        together = ui.checkbox(page.say(Text("One roll per kind", "Ein Wurf je Art")), value=check.together)
    difficulty.visible = gm.screens.initiative_has_difficulty
    together.visible = len(members) > 1 and not all(one.hero for one in members)
    return lambda: structs.replace(
        check,
        skill=skill.value or check.skill,
        difficulty=difficulty.value,
        together=together.value,
        **({"attribute": attribute.value or None} if gm.screens.attributes else {}),
    )


def ties(gm: GmContext) -> None:
    page = gm.page

    def draw() -> None:
        groups = _equals(gm.fight)
        if not groups:
            ui.label(page.say(Text("Nobody is tied just now.", "Gerade gibt es keinen Gleichstand.")))
        for title, group in groups:
            _draw_equals(gm, title, group)

    with dialog(page, TIES) as box:
        when = Text(
            "A change counts at once if none of them has acted in this round, and otherwise from the next.",
            "Eine Änderung gilt sofort, wenn in dieser Runde noch niemand davon gehandelt hat, sonst ab der nächsten.",
        )
        parts.hint(page, when)
        parts.follow(gm, box, draw)
        parts.done_button(page, box)


def _equals(fight: Fight) -> list[tuple[Text, list[Creature]]]:
    """Returns the groups that tie, heroes and others apart, and each owner with its companions."""
    present = (fight.creatures[id] for id in fight.order if fight.creatures[id].fighting)
    groups: dict[object, tuple[Text, list[Creature]]] = {}
    for one in sorted(present, key=lambda one: (not one.hero, turns.standing(fight, one))):
        owner = fight.creatures[fight.compiled.owner_of(one.id)]
        if owner is one:
            title = Text("Initiative {n}", "Initiative {n}").fill(n=one.initiative)
            groups.setdefault((one.initiative, one.hero), (title, []))[1].append(one)
        title = Text("{who} and companion", "{who} mit Begleitung").fill(who=owner.name)
        groups.setdefault(owner.id, (title, []))[1].append(one)
    return [(title, group) for title, group in groups.values() if len(group) > 1]


def _draw_equals(gm: GmContext, title: Text, group: list[Creature]) -> None:
    page, ids, names = gm.page, tuple(one.id for one in group), parts.names_of(gm.fight)
    with ui.element().classes("kr-ruled"):
        with ui.element().classes("kr-item"):
            heading(page.say(title), 3)
            roll_off = partial(gm.send, Reorder(ids=ids, roll_off=True))
            Button(page.say(Text("Roll off", "Auswürfeln")), roll_off, icon="casino").props("flat")
        for place, id in enumerate(ids):
            with ui.element().classes("kr-item"):
                ui.label(f"{place + 1}. {names[id]}")
                if place:
                    swapped = Reorder(ids=(*ids[: place - 1], id, ids[place - 1], *ids[place + 1 :]))
                    earlier = page.say(Text("{who} goes earlier", "{who} kommt früher dran"), who=names[id])
                    icon_button("arrow_upward", earlier, partial(gm.send, swapped))


START_ITEM = GameMenuItem("bolt", START, start_fight, 20, lambda gm: not gm.fight.round)
TIES_ITEM = GameMenuItem("swap_vert", TIES, ties, 20, lambda gm: gm.fight.round)
