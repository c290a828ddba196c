"""Each `Action` in this folder is found by itself. Its command stands beside it."""
