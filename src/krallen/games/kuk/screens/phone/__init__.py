"""K&K's tabs and cards on a phone."""
