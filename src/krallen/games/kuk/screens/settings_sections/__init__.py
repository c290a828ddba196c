"""K&K's sections of a scene's settings."""
