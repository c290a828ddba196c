"""An open question, for those who may answer it."""

from typing import Any

from msgspec import Struct

from krallen.dice import PoolRules, parse_formula, success_from
from krallen.engine.answers import Question
from krallen.engine.events import Check
from krallen.engine.fight import Fight
from krallen.engine.perception import knows_square
from krallen.views import rolls
from krallen.views.viewer import Viewer
from krallen.words import Language, Text

_ARMOUR = Text("armour {n}", "Rüstung {n}")
_AGAINST = Text("against {n}", "gegen {n}")
_YOU_NEED = Text("you need {n}", "du brauchst {n}")
_DICE_LABELS = Text("Roll for me", "Für mich würfeln"), Text("Roll the rest", "Den Rest würfeln")
_CONFIRM = Text("So be it", "So soll es sein")


class RealDice(Struct, frozen=True):
    """What to roll at the table, and which results there can be."""

    purpose: str
    pool: bool
    low: int
    high: int
    needed: int | None
    """The lowest result that passes."""
    details: tuple[str, ...]


class Asked(Struct, frozen=True, omit_defaults=True):
    id: str
    who: str
    kind: str
    options: tuple[Any, ...]
    labels: tuple[str, ...]
    """One for each option."""
    text: str
    title: str
    target: str | None = None
    amount: int = 0
    dice: RealDice | None = None


def question_for(question: Question, fight: Fight, viewer: Viewer, language: Language) -> Asked | None:
    """Returns the question in words, or None if it is not this viewer's to answer."""
    mine = viewer.kind == "seat" and viewer.holds(fight, question.who) and not question.for_gm
    if viewer.kind != "gm" and not mine:
        return None
    who, whom = (fight.creatures[id].name if id in fight.creatures else id for id in (question.who, question.target))
    title, dice, target, asked = who or "", None, question.target, fight.creatures.get(question.who)
    if question.check is not None:
        against = fight.creatures.get(question.check.target or "")
        if against and (viewer.kind == "gm" or (asked and knows_square(fight, asked, against))):
            target = against.id
        named = fight.creatures[target].name if target in fight.creatures else None
        title = f"{who}: {rolls.title_of(question.check, fight.rules, named).say(language)}"
        text, dice = (
            what_to_roll(question.check, fight.compiled.pool_rules, language),
            _real_dice(question.check, language),
        )
        labels: tuple[Text, ...] = _DICE_LABELS
    elif question.news is not None:
        news = fight.rules.bad_news[question.news]
        text, labels = news.text.say(language, who=who, amount=question.amount), (_CONFIRM, news.way_out_label)
    else:
        decision, creature = fight.rules.decisions[question.kind], fight.creatures[question.who]
        text, labels = decision.wording(question, creature, whom).say(language), decision.labels_for(question, creature)
    return Asked(
        question.id,
        question.who,
        question.kind,
        question.options,
        tuple(label.say(language) for label in labels),
        text,
        title,
        target,
        question.amount,
        dice,
    )


def what_to_roll(check: Check, rules: PoolRules, language: Language) -> str:
    """Returns the dice to roll in words, such as “8 Würfel, ab 4, du brauchst 2”."""
    if check.kind == "formula":
        return rolls.formula_in_words(check, language)
    if check.kind != "pool":
        die = Text("d{sides}", "W{sides}").say(language, sides=check.dice)
        words = [f"{die} {rolls.signed(check.bonus, ' ')}" if check.kind == "d20" else die]
    else:
        words = [
            (Text("1 die", "1 Würfel") if check.dice == 1 else Text("{n} dice", "{n} Würfel")).say(
                language, n=check.dice
            ),
            Text("{face} or more", "ab {face}").say(language, face=success_from(check.edge, rules)),
        ]
        if check.edge and rules.advantage != "threshold":
            words.append(_AGAIN[rules.advantage, check.edge].say(language))
    unknown_dc = check.unsure and check.kind == "d20"
    if check.difficulty and check.purpose != "initiative" and not unknown_dc:
        needs = _ARMOUR if check.purpose == "damage" else _AGAINST if check.kind == "d20" else _YOU_NEED
        words.append(needs.say(language, n=f"{check.difficulty}+" if check.unsure else check.difficulty))
    return ", ".join(words)


_AGAIN = {
    ("reroll", "advantage"): Text("roll the failed ones again", "Fehlwürfel einmal neu"),
    ("reroll", "disadvantage"): Text("roll the successes again", "Erfolge einmal neu"),
    ("best_of_two", "advantage"): Text("the better of two rolls", "der bessere von zwei Würfen"),
    ("best_of_two", "disadvantage"): Text("the worse of two rolls", "der schlechtere von zwei Würfen"),
}


def _real_dice(check: Check, language: Language) -> RealDice:
    low, high = int(check.kind != "pool"), check.dice
    if check.kind == "formula":
        formula = parse_formula(check.formula)
        low, high = formula.lowest, formula.highest
    needed = check.difficulty and check.difficulty - check.bonus + (check.purpose == "damage")
    return RealDice(check.purpose, check.kind == "pool", low, high, needed, rolls.explanation(check, language))
