"""The parts that screens are made of. They show what they are given and report what was touched; they hold no rule."""

from krallen.web.components.battle_map import BattleMap, draggable
from krallen.web.components.dice_pad import DicePad, DiceQuestion, Thrown
from krallen.web.components.map_parts import Card, Line, Mark, Marker, Overlay, Spot, Tile, Token
from krallen.web.components.story_log import Dice, Entry, LastRoll, StoryLog
from krallen.web.components.turn_order import Fighter, TurnOrder

__all__ = [
    "BattleMap",
    "Card",
    "Dice",
    "DicePad",
    "DiceQuestion",
    "Entry",
    "Fighter",
    "LastRoll",
    "Line",
    "Mark",
    "Marker",
    "Overlay",
    "Spot",
    "StoryLog",
    "Thrown",
    "Tile",
    "Token",
    "TurnOrder",
    "draggable",
]
