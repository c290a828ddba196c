"""The commands that no creature gives. Each `@ruling` in this folder is found by itself."""
