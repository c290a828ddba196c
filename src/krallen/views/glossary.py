"""What conditions and statuses are called at this table, and what they mean."""

from typing import NamedTuple

from krallen.engine.fight import Fight
from krallen.engine.spelling import fold
from krallen.words import Language


class ConditionCard(NamedTuple):
    id: str
    name: str
    mark: str
    explains: str
    good: bool


def condition_card(fight: Fight, id: str, language: Language) -> ConditionCard:
    condition = fight.compiled.conditions[id]
    name = fight.compiled.word_for(id).say(language)
    return ConditionCard(id, name, condition.mark, condition.explains.say(language), condition.good)


def condition_cards(fight: Fight, language: Language) -> list[ConditionCard]:
    """Returns all that the GM can give, by name."""
    cards = (condition_card(fight, id, language) for id in fight.compiled.conditions)
    return sorted(cards, key=lambda card: fold(card.name))


def status_word(fight: Fight, status: str, language: Language) -> str:
    return fight.compiled.word_for(status).say(language)
