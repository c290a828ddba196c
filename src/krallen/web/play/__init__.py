"""What the GM, a phone and the TV share: showing a game to one viewer, and playing its creatures."""
