"""The Start screen: the ways into a game, and the saved games."""
