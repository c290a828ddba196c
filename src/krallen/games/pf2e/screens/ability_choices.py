"""What the forms for abilities offer in Pathfinder."""

from krallen.engine.modifiers import ACTIONS, CHECKS
from krallen.games.pf2e.checks import AC, DAMAGE, SAVE_NAMES, SAVES, SKILL_NAMES, SPEED
from krallen.games.pf2e.damage import DAMAGE_TYPES
from krallen.web.forms.abilities.choices import AbilityChoices

ABILITY_CHOICES = AbilityChoices(
    skills=("athletics", *SKILL_NAMES),
    saves=("reflex", *SAVE_NAMES),
    modified=("attack", DAMAGE, AC, SAVES, SPEED, CHECKS, "initiative", ACTIONS),
    against=(AC, *SAVE_NAMES, "perception"),
    damage_types=tuple(DAMAGE_TYPES),
    difficulty=17,
    amount="2d6",
    picks_locks="thievery",
)
