"""The players' screens, and the pieces of the GM's screen that deal with players."""
