"""What both games share: moving, stealth, small deeds and the GM's commands."""
