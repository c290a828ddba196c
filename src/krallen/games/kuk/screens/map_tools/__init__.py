"""The game's own tools of the map editor."""
