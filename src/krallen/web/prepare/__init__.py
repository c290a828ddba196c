"""The Prepare screen: the map editor, the creatures, the scene's settings, the library and imports."""
