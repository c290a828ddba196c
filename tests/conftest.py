"""Hypothesis plays the same few examples on every run. `--hypothesis-profile=long` plays many more, and fresh ones."""

from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.register_profile("long", derandomize=False, deadline=None, max_examples=3000, print_blob=True)
settings.load_profile("seeded")
