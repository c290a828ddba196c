"""Who perceives whom: one state machine for both games. It is told how a roll went, and knows no dice."""

from krallen.stealth.senses import Overrule, Perceivable, Perception, Senses, SpecialSense, cover_grade, perceive
from krallen.stealth.states import Detection, Secret

__all__ = [
    "Detection",
    "Overrule",
    "Perceivable",
    "Perception",
    "Secret",
    "Senses",
    "SpecialSense",
    "cover_grade",
    "perceive",
]
