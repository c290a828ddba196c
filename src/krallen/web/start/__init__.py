"""The Start screen: the ways into a game, and the games on the shelf."""
