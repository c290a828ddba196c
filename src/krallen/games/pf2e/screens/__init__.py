"""What the screens show and ask for Pathfinder."""
