"""A creature's skills and attributes, each a button that begins a check."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from nicegui import ui

from krallen.engine.creature import Creature
from krallen.games.kuk.actions.tasks import FreeCheck
from krallen.games.kuk.skills import ATTRIBUTES
from krallen.games.kuk.stats import KukStats, skill_name
from krallen.web.play.parts import Redrawn, pressable
from krallen.web.shell import Page
from krallen.web.widgets import heading
from krallen.words import Text

_ALWAYS = ("athletics", "perception", "hide", "sneak", "medicine", "lead", "self_control")
"""Anyone may be asked for these, trained or not."""


class Talent(NamedTuple):
    name: Text
    value: str
    check: FreeCheck


def talents_of(me: Creature) -> list[Talent]:
    sheet = me.sheet
    if not isinstance(me.stats, KukStats):
        return [
            Talent(skill_name("perception"), f"{sheet.perception:+}", FreeCheck(who=me.id, skill="perception")),
            Talent(Text("Stealth", "Heimlichkeit"), f"{sheet.stealth:+}", FreeCheck(who=me.id, skill="stealth")),
        ]
    skills = dict.fromkeys((*sheet.skills, *_ALWAYS))
    return [
        *(Talent(skill_name(id), str(me.stats.pool(id).dice), FreeCheck(who=me.id, skill=id)) for id in skills),
        *(Talent(ATTRIBUTES[id], str(n), FreeCheck(who=me.id, attribute=id)) for id, n in sheet.attributes.items()),
    ]


class Talents(Redrawn[list[Talent]]):
    def __init__(self, page: Page, on_pick: Callable[[Talent], object]) -> None:
        super().__init__(self._draw_all)
        self._page, self._on_pick = page, on_pick
        self.classes("kr-talents")

    def _draw_all(self, talents: list[Talent]) -> None:
        self._draw_some(Text("Skills", "Fertigkeiten"), [one for one in talents if one.check.skill])
        self._draw_some(Text("Attributes", "Attribute"), [one for one in talents if not one.check.skill])

    def _draw_some(self, title: Text, talents: list[Talent]) -> None:
        if talents:
            heading(self._page.say(title), 3)
        for talent in talents:
            with pressable("kr-talent", partial(self._on_pick, talent)):
                ui.label(self._page.say(talent.name))
                ui.label(talent.value).classes("font-bold")
