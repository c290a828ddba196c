"""Advice for making a hero: the free points, counted as they are spent. It bars nothing."""

from weakref import WeakKeyDictionary

from nicegui import ui

from krallen.games.kuk.creation import FREE_POINTS, HIGHEST_RATING, points_spent, rated_too_high
from krallen.games.kuk.screens.sheet_editor import KukEditor
from krallen.games.kuk.screens.sheet_sections.skills import SKILLS_TAB
from krallen.games.kuk.sheet import KukSheet
from krallen.games.kuk.stats import skill_name
from krallen.web.forms.sections import section
from krallen.words import Text

_TITLE = Text("Making a hero", "Eine Figur erschaffen")
_STEPS = (
    Text(
        "1. Enter what your species, background and class give. Krallen does not know these bonuses.",
        "1. Trag ein, was Spezies, Hintergrund und Klasse geben. Krallen kennt diese Boni nicht.",
    ),
    Text(
        "2. Then spend the free points: {attributes} on attributes, {groups} on skill groups, {skills} on skills, "
        "and {specialisations} specialisations.",
        "2. Verteile dann die freien Punkte: {attributes} auf Attribute, {groups} auf Gruppen, "
        "{skills} auf Fertigkeiten, dazu {specialisations} Spezialisierungen.",
    ),
    Text(
        "3. Add your class's gear, its root ability, one pick from its trunk and one from a small tree.",
        "3. Dazu kommen die Ausrüstung der Klasse, ihre Wurzel, eine Wahl aus ihrem Stamm und eine aus einem kleinen "
        "Baum.",
    ),
)
_KINDS = (
    Text("Attributes", "Attribute"),
    Text("Groups", "Gruppen"),
    Text("Skills", "Fertigkeiten"),
    Text("Specialisations", "Spezialisierungen"),
)
_SPENT = Text("{kind}: {n} of {free}", "{kind}: {n} von {free}")
_TOO_HIGH = Text("{skill} is above the usual {n}.", "{skill} liegt über den üblichen {n}.")

_COUNTED_FROM: WeakKeyDictionary[object, KukSheet] = WeakKeyDictionary()
"""By form, so that the count outlasts a change of tab."""


@section(SKILLS_TAB, 10)
def creation(editor: KukEditor) -> None:
    page, form = editor.page, editor.form

    def count_from_here() -> None:
        _COUNTED_FROM[form] = editor.sheet
        advice.value = False
        show()

    def show() -> None:
        advice.visible, counter.visible = editor.sheet.player, form in _COUNTED_FROM
        spent = points_spent(_COUNTED_FROM.get(form, editor.sheet), editor.sheet)
        for tag, kind, n, free in zip(tags, _KINDS, spent, FREE_POINTS, strict=True):
            tag.text = page.say(_SPENT, kind=kind, n=n, free=free)
            tag.classes(replace="kr-tag" + " kr-good" * (n == free) + " kr-bad" * (n > free))
        too_high = (page.say(_TOO_HIGH, skill=skill_name(id), n=HIGHEST_RATING) for id in rated_too_high(editor.sheet))
        warning.text = " ".join(too_high)

    with ui.expansion(page.say(_TITLE), value=editor.id is None and form not in _COUNTED_FROM) as advice:
        for step in _STEPS:
            ui.label(page.say(step, **FREE_POINTS._asdict()))
        label = page.say(Text("Count the free points from here", "Freie Punkte ab hier zählen"))
        ui.button(label, on_click=count_from_here).props("outline").classes("self-start")
    advice.classes("kr-more")
    with ui.element().classes("kr-points").props("role=status") as counter:
        tags, warning = [ui.label() for _ in _KINDS], ui.label().classes("kr-muted")
    form.watch(show)
