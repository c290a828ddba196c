"""A battle table for Krallen und Kräuter, with stealth as Pathfinder 2e rules it."""
