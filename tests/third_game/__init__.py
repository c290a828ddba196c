"""Owls: a tiny game that lives wholly in the tests, and has no code for screens, bots or the lab."""
