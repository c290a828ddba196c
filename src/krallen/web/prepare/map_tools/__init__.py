"""The map editor's tools. Any instance of `MapTool` in a file here, or in a game's `screens/map_tools`, is offered."""
