"""The weapon properties for which we know no rule."""

from krallen.web.forms.sections import section
from krallen.web.prepare.settings_sections import HOUSE_RULES
from krallen.web.prepare.weapon_properties import weapon_properties

PROPERTIES = section(HOUSE_RULES, 60)(weapon_properties)
