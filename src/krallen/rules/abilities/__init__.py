"""The one mechanism behind feats, tricks, spells, potions, traps and the GM's own conditions (A1 to A11).

It names no game. A game plugs in with a subclass of `game.AbilityRules`.
"""
