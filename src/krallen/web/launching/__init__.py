"""How a game begins, from whichever screen: the quick fight, the GM's habits, and the way to the table."""
