"""The Prepare screen: the map editor, the cast, the scene's settings, the library and imports."""
