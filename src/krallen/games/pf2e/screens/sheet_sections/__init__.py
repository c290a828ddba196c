"""Pathfinder's sections of the sheet form."""
