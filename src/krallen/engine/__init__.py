"""Creatures, turn order, commands, questions and events. It knows neither game, does no I/O and formats no text."""
