"""The conditions of K&K. Each is one class, with the actions that it brings beside it.

To add one, write its class in the file where it belongs; it is found there.
"""

from krallen.engine.condition import conditions_in
from krallen.rules.kuk.conditions import boons, compulsions, footing, harms, moods, restraints, slowness

CONDITIONS = conditions_in(boons, footing, slowness, harms, restraints, moods, compulsions)
