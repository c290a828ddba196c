"""What the forms for abilities offer in K&K."""

from krallen.engine.modifiers import ACTIONS, CHECKS
from krallen.games.kuk.armoury import MASSIVE, QUICK, RENDING, SLOW, STUNNING, TOPPLING
from krallen.games.kuk.checks import ARMOUR, DEFENCE, MOVE
from krallen.games.kuk.skills import SKILLS
from krallen.web.forms.abilities.choices import AbilityChoices

ABILITY_CHOICES = AbilityChoices(
    skills=("athletics", *SKILLS),
    saves=("athletics", "self_control"),
    modified=("attack", "damage", DEFENCE, ARMOUR, MOVE, CHECKS, "initiative", ACTIONS),
    properties=(MASSIVE, SLOW, QUICK, RENDING, TOPPLING, STUNNING),
)
