"""Dice: K&K's pools of d6, Pathfinder's d20 and damage, rolled from a seed or typed in, and their exact odds."""

from krallen.dice.chance import draw, roll_die, stream_key
from krallen.dice.d20 import Degree, d20_chance, d20_degree, d20_degree_chances, natural_that_moved
from krallen.dice.formula import Formula, parse_formula, read_formula, roll_formula
from krallen.dice.given import BadDice, Given, Marked, read_die, read_pool
from krallen.dice.odds import AttackOdds, attack_odds, expected_damage, pass_chance
from krallen.dice.pool import MAX_POOL, AdvantageRule, Edge, FumbleRule, PoolRules, net_edge, success_from
from krallen.dice.rolling import faces_of, roll_pool

__all__ = [
    "MAX_POOL",
    "AdvantageRule",
    "AttackOdds",
    "BadDice",
    "Degree",
    "Edge",
    "Formula",
    "FumbleRule",
    "Given",
    "Marked",
    "PoolRules",
    "attack_odds",
    "d20_chance",
    "d20_degree",
    "d20_degree_chances",
    "draw",
    "expected_damage",
    "faces_of",
    "natural_that_moved",
    "net_edge",
    "parse_formula",
    "pass_chance",
    "read_die",
    "read_formula",
    "read_pool",
    "roll_die",
    "roll_formula",
    "roll_pool",
    "stream_key",
    "success_from",
]
