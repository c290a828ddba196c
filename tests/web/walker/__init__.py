"""A seeded random walk over the GM's screens, a phone and the TV: `python -m tests.web.walker --help`."""
