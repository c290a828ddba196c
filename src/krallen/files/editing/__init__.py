"""Changing an encounter: its creatures and its map, as a draft or in a running game."""
