"""The GM's dialogs for a running game. Each change of the game is an ordinary command, and can be undone."""
