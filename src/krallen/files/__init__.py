"""Encounter files, the library, the shipped examples, pictures and imports."""
