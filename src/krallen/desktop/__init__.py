"""`python -m krallen.desktop`: the table without a terminal, as an icon starts it.

This package loads its dependencies only once it can report that one of them is broken.
"""
