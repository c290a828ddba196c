"""K&K's sections of the sheet form."""
