"""Who perceives whom: one state machine for both games. It is told how a roll went, and knows no dice."""

from krallen.stealth.senses import Being, Glimpse, Overrule, Senses, SpecialSense, cover_grade, glimpse
from krallen.stealth.states import Detection, Secret

__all__ = ["Being", "Detection", "Glimpse", "Overrule", "Secret", "Senses", "SpecialSense", "cover_grade", "glimpse"]
