"""Abilities and resources."""

from krallen.web.forms.abilities.on_sheet import ABILITIES_TAB, abilities_and_resources
from krallen.web.forms.sections import section

ABILITIES = section(ABILITIES_TAB)(abilities_and_resources)
