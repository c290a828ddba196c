"""The quick fight: a K&K game from a few names and numbers."""
