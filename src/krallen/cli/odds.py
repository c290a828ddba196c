"""`krallen odds`: the exact chances of a check or an attack."""

import json
from fractions import Fraction
from typing import Annotated

import typer

from krallen.dice import MAX_POOL, AdvantageRule, AttackOdds, Edge, PoolRules, attack_odds, pass_chance
from krallen.words import Language, Text, decimal, percent

_BAR_WIDTH = 30
_TOO_RARE_FOR_A_ROW = Fraction(1, 1000)


def odds(
    dice: Annotated[int, typer.Option(min=0, max=MAX_POOL, help="Dice in the pool.")],
    difficulty: Annotated[int, typer.Option(min=0, help="Successes needed.")],
    damage: Annotated[
        int | None, typer.Option(min=0, max=MAX_POOL, help="The weapon's damage dice; makes the check an attack.")
    ] = None,
    armour: Annotated[int | None, typer.Option(min=0, help="The target's armour (default: 0).")] = None,
    edge: Annotated[Edge | None, typer.Option(case_sensitive=False, help="The edge of the check.")] = None,
    damage_edge: Annotated[Edge | None, typer.Option(case_sensitive=False, help="The edge of the damage roll.")] = None,
    advantage_rule: Annotated[
        AdvantageRule, typer.Option(case_sensitive=False, help="The house rule for advantage and disadvantage.")
    ] = "threshold",
    as_json: Annotated[bool, typer.Option("--json", help="Print exact fractions as JSON.")] = False,
    lang: Annotated[Language, typer.Option(case_sensitive=False, help="The language of the table.")] = "en",
) -> None:
    """Give the exact odds of a check, or of an attack and its damage."""
    rules = PoolRules(advantage_rule)
    if damage is None:
        if armour is not None or damage_edge is not None:
            needs = Text("--armour and --damage-edge need --damage.", "--armour und --damage-edge brauchen --damage.")
            raise typer.BadParameter(needs.say(lang))
        success = pass_chance(dice, difficulty, edge, rules)
        print(json.dumps({"success": str(success)}) if as_json else _success_line(success, lang))
        return
    attack = attack_odds(dice, difficulty, damage, armour or 0, edge, damage_edge, rules)
    if as_json:
        amounts = {amount: str(chance) for amount, chance in attack.damage.items()}
        print(json.dumps({"success": str(attack.success), "damage": amounts}))
    else:
        print(_success_line(attack.success, lang), *_damage_lines(attack, lang), sep="\n")


def _success_line(success: Fraction, lang: Language) -> str:
    exact = f" ({success})" if 1 < success.denominator < 1_000_000 else ""
    return Text("Success: {chance}", "Erfolg: {chance}").say(lang, chance=percent(success, 1)) + exact


def _damage_lines(attack: AttackOdds, lang: Language) -> list[str]:
    mean = Text(
        "Average damage: {mean} (a miss counts as 0)", "Schaden im Schnitt: {mean} (ein Fehlschlag zählt als 0)"
    )
    headings = (Text("Damage", "Schaden"), Text("exactly", "genau"), Text("at least", "mindestens"))
    lines = [mean.say(lang, mean=decimal(float(attack.mean), 2)), "", _row(*(text.say(lang) for text in headings))]
    likeliest = max(attack.damage.values())
    at_least = Fraction(1)
    for amount, chance in attack.damage.items():
        if chance >= _TOO_RARE_FOR_A_ROW:
            bar = "#" * round(_BAR_WIDTH * chance / likeliest)
            lines.append(_row(str(amount), percent(chance, 1).say(lang), percent(at_least, 1).say(lang), bar))
        at_least -= chance
    if min(attack.damage.values()) < _TOO_RARE_FOR_A_ROW:
        rare = Text("Amounts rarer than 0.1% are left out.", "Was seltener als 0,1 % vorkommt, ist weggelassen.")
        lines += ["", rare.say(lang)]
    return lines


def _row(amount: str, exactly: str, at_least: str, bar: str = "") -> str:
    return f"{amount:>7}  {exactly:>9}  {at_least:>10}  {bar}".rstrip()
