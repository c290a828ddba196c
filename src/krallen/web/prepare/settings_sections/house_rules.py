"""The house rules of one scene."""

from msgspec import structs

from krallen.engine.scene import HouseRules
from krallen.web.forms.house_rules import HouseRulesForm
from krallen.web.forms.sections import section
from krallen.web.launching.usual_rules import with_table_rules
from krallen.web.prepare.settings import SettingsEditor
from krallen.web.prepare.settings_sections import HOUSE_RULES


@section(HOUSE_RULES)
def house_rules(settings: SettingsEditor) -> None:
    """Draws the house rules. A draft's are shown as they would be played, with the group's usual answers filled in."""
    editor, scene = settings.editor, settings.scene
    shown = (scene if editor.live else with_table_rules(editor.host, scene)).house_rules

    def choose(rules: HouseRules) -> None:
        settings.house_rules = {key: it for key, it in structs.asdict(rules).items() if it != getattr(shown, key)}
        settings.form.changed()

    HouseRulesForm(settings.page, structs.replace(shown, **settings.house_rules), scene.rules, on_change=choose)
