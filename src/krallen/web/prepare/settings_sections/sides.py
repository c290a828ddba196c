"""How each side rolls for initiative."""

from nicegui import ui

from krallen.engine.scene import NEUTRAL, InitiativeCheck
from krallen.engine.terms import side_name
from krallen.web.forms.fields import Data, Fields, row
from krallen.web.forms.game import forms_of
from krallen.web.forms.sections import Tab, section
from krallen.web.prepare.settings import SettingsEditor
from krallen.web.widgets import heading
from krallen.words import Text


@section(Tab(20, Text("Sides", "Seiten")))
def sides(settings: SettingsEditor) -> None:
    page, creatures, forms = settings.page, settings.scene.creatures, forms_of(settings.scene.rules)
    sides = dict.fromkeys(sheet.side for sheet in creatures.values() if sheet.side != NEUTRAL)
    checks: dict[str, Data] = {side: {} for side in sides} | settings["initiative"]

    def keep_those_in_use() -> None:
        settings.data["initiative"] = {key: it for key, it in checks.items() if it or key in settings.scene.initiative}

    settings.form.watch(keep_those_in_use)
    if not sides:
        hint = Text(
            "Add creatures first. Their sides appear here.",
            "Füge zuerst Kreaturen hinzu. Ihre Seiten erscheinen dann hier.",
        )
        ui.label(page.say(hint)).classes("kr-muted")
    for key, data in checks.items():
        name = creatures[key].name or key if key in creatures and key not in sides else page.say(side_name(key))
        settings.form.labels["initiative", key] = name
        check = Fields(settings.form, forms.rules.own_type(InitiativeCheck), data, ("initiative", key))
        with ui.element().classes("kr-form-entry").props("role=group") as card, ui.element().classes("kr-stack"):
            card.props["aria-label"] = name
            heading(name, 3)
            with row():
                label = Text("Initiative with", "Initiative mit")
                check.choice("skill", label, forms.initiative_skills, own=forms.has_own_skills)
                forms.initiative_fields(check, settings, key if key in sides else None)
                check.switch("together", Text("One roll for identical creatures", "Ein Wurf für gleiche Kreaturen"))
