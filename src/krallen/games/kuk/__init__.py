"""Krallen und Kräuter: its combat chapter, and stealth with its dice."""
