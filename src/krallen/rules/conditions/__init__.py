"""Each `Condition` in this folder is found by itself, and so are the actions that stand beside it."""
