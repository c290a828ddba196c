"""Each `Condition` in this folder is found by itself (P8)."""
