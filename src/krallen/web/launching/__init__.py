"""How a game begins, from whichever screen: the group's usual house rules, and the way to the table."""
