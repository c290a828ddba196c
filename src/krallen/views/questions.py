"""An open question, for those who may answer it."""

from typing import Any

from msgspec import Struct

from krallen.dice import parse_formula, success_from
from krallen.engine.answers import Question
from krallen.engine.creature import Creature
from krallen.engine.events import Check
from krallen.engine.fight import Fight
from krallen.engine.watch import knows_square
from krallen.rules.kuk.wounds import DYING, MAIMED, STAGES, boxes_after, stage_of
from krallen.views import rolls
from krallen.views.viewer import Viewer
from krallen.words import Language, Text

_OPPORTUNITY = Text(
    "Does {who} take an opportunity attack on {whom}?", "Nutzt {who} den Gelegenheitsangriff auf {whom}?"
)
_GO_DOWN = Text(
    "{who} would take {amount} damage, and has {hp} HP. {otherwise} "
    "Go down instead, safe but out for the rest of the fight?",
    "{who} würde {amount} Schaden erleiden und hat {hp} TP. {otherwise} "
    "Lieber zu Boden gehen, in Sicherheit sein und den Rest des Kampfes aussetzen?",
)
_NO_NEW_WOUND = Text("That would tick no further box.", "Es käme kein weiteres Kästchen dazu.")
_KNOCKED_OUT = Text("That would knock {who} unconscious.", "Danach wäre {who} bewusstlos.")
_WOUNDED = Text("That would be box {box}: {stage}.", "Das wäre Kästchen {box}: {stage}.")
_SCARRED = Text("That would be box {box}: {stage}, and a scar.", "Das wäre Kästchen {box}: {stage}, und eine Narbe.")
_DYING = Text("That would be box {box}: {who} would be dying.", "Das wäre Kästchen {box}: {who} läge im Sterben.")
_ARMOUR = Text("armour {n}", "Rüstung {n}")
_AGAINST = Text("against {n}", "gegen {n}")
_YOU_NEED = Text("you need {n}", "du brauchst {n}")
_NEWS = {
    "scar": Text("{amount} damage would leave {who} with a scar.", "Von {amount} Schaden behielte {who} eine Narbe."),
    "dying": Text("{amount} damage would leave {who} dying.", "Nach {amount} Schaden wäre {who} sterbend."),
    "fallen": Text("{who} would fall into the pit.", "{who} würde in die Tiefe stürzen."),
}
_LABELS: dict[tuple[str, Any], Text] = {
    ("opportunity", True): Text("Attack", "Angreifen"),
    ("opportunity", False): Text("Let it pass", "Vorbeilassen"),
    ("go_down", True): Text("Go down", "Zu Boden gehen"),
    ("go_down", False): Text("Fight on", "Weiterkämpfen"),
    ("dice", "roll"): Text("Roll for me", "Für mich würfeln"),
    ("dice", "roll_rest"): Text("Roll the rest", "Den Rest würfeln"),
    ("bad_news", "confirm"): Text("So be it", "So soll es sein"),
    ("bad_news", "offer_going_down"): Text("Offer going down", "Zu Boden gehen anbieten"),
    ("bad_news", "spare"): Text("Stop at the edge", "An der Kante aufhalten"),
}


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
    """The question in words, or None if it is not this viewer's to answer."""
    mine = viewer.kind == "seat" and viewer.holds(fight, question.who) and not question.for_gm
    if viewer.kind != "gm" and not mine:
        return None
    who, whom = (fight.creatures[id].name if id in fight.creatures else id for id in (question.who, question.target))
    title, dice, target, asked = who or "", None, question.target, fight.creatures.get(question.who)
    if question.check is not None:
        against = fight.creatures.get(question.check.target or "")
        if against and (viewer.kind == "gm" or (asked and knows_square(fight, asked, against))):
            target = against.id
        title = f"{who}: {rolls.title_of(question.check, fight, target).say(language)}"
        text, dice = what_to_roll(question.check, fight, language), _real_dice(question.check, language)
    elif question.kind == "go_down":
        hurt = fight.creatures[question.who]
        otherwise = _otherwise(hurt, question)
        text = _GO_DOWN.say(language, who=who, amount=question.amount, hp=hurt.hp, otherwise=otherwise)
    else:
        phrase = _NEWS[question.news] if question.news else _OPPORTUNITY
        text = phrase.say(language, who=who, whom=whom, amount=question.amount)
    labels = tuple(_LABELS[question.kind, option].say(language) for option in question.options)
    return Asked(
        question.id,
        question.who,
        question.kind,
        question.options,
        labels,
        text,
        title,
        target,
        question.amount,
        dice,
    )


def _otherwise(creature: Creature, question: Question) -> Text:
    """What the damage does to one who fights on."""
    if question.subdues and question.amount >= creature.hp:
        return _KNOCKED_OUT.fill(who=creature.name)
    box = boxes_after(creature, question.amount)
    if box == creature.wounds:
        return _NO_NEW_WOUND
    phrase = _DYING if box == DYING else _SCARRED if box >= MAIMED else _WOUNDED
    return phrase.fill(who=creature.name, box=box, stage=STAGES[stage_of(box) - 1])


def what_to_roll(check: Check, fight: Fight, language: Language) -> str:
    """Such as “8 Würfel, ab 4, du brauchst 2”."""
    if check.kind == "formula":
        return rolls.formula_in_words(check, language)
    if check.kind != "pool":
        die = Text("d{sides}", "W{sides}").say(language, sides=check.dice)
        words = [f"{die} {rolls.signed(check.bonus, ' ')}" if check.kind == "d20" else die]
    else:
        rules = fight.setting.pool_rules
        words = [
            (Text("1 die", "1 Würfel") if check.dice == 1 else Text("{n} dice", "{n} Würfel")).say(
                language, n=check.dice
            ),
            Text("{face} or more", "ab {face}").say(language, face=success_from(check.edge, rules)),
        ]
        if check.edge and rules.advantage != "threshold":
            words.append(_AGAIN[rules.advantage, check.edge].say(language))
    if check.difficulty and check.purpose != "initiative":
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
