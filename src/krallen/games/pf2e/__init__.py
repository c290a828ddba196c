"""Pathfinder 2e, as far as a stealth referee needs it (P3)."""
