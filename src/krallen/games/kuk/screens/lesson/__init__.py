"""The guided first fight: a tiny encounter on the real table, and a coach beside it."""
