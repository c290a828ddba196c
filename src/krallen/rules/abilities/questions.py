"""What abilities ask in the middle of a command: whether a trigger fires, and what to buy with extras (A3, A6)."""

from collections.abc import Mapping

from krallen.engine.ability import Effect, Extra
from krallen.engine.answers import Decision, Question
from krallen.engine.creature import Creature
from krallen.engine.events import Did, Phrase
from krallen.engine.fight import Fight
from krallen.engine.sheet import Count, Name
from krallen.rules.abilities.use import Use
from krallen.words import Text, verbatim

_BUYS = Phrase(Text("{who} spends extras ({amount}): {what}.", "{who} gibt Zusatzerfolge aus ({amount}): {what}."))
_NOTHING_MORE = Text("Nothing more", "Nichts weiter")


class UseTrigger(Decision[bool]):
    """Whether a trigger with `ask` fires."""

    id = "trigger"
    labels = Text("Use it", "Einsetzen"), Text("Not now", "Jetzt nicht")
    by_default = True
    standing = False

    def meaning(self, answer: object) -> bool:
        return bool(answer)

    def wording(self, question: Question, creature: Creature, target: str | None) -> Text:
        ability = creature.abilities.by_id[question.about]
        phrase = Text("Does {who} use “{name}”? {explains}", "Setzt {who} „{name}“ ein? {explains}")
        return phrase.fill(who=creature.name, name=ability.name, explains=ability.explains)


class BuyExtra(Decision[str | Mapping[str, int]]):
    """One pick from the menu of extras. The answer is an id, false for nothing more, or all the rest as in `spend`."""

    id = "extras"
    labels = Text("Buy", "Kaufen"), _NOTHING_MORE
    by_default = False
    standing = False
    answer_type = bool | Name | dict[Name, Count]

    def meaning(self, answer: object) -> str | Mapping[str, int]:
        return answer if isinstance(answer, str | Mapping) else {}

    def wording(self, question: Question, creature: Creature, target: str | None) -> Text:
        phrase = Text(
            "“{name}”: what does {who} buy? Extras left: {n}.", "„{name}“: Was kauft {who}? Übrige Zusatzerfolge: {n}."
        )
        return phrase.fill(name=creature.abilities.by_id[question.about].name, who=creature.name, n=question.amount)

    def labels_for(self, question: Question, creature: Creature) -> tuple[Text, ...]:
        extras = creature.abilities.by_id[question.about].written.extras
        ids = (id for id in question.options if isinstance(id, str))
        return *(verbatim(f"{extras[id].name or id} ({extras[id].cost})") for id in ids), _NOTHING_MORE


USE_TRIGGER, BUY_EXTRA = UseTrigger(), BuyExtra()


def buy_extras(fight: Fight, user: Creature, use: Use, extras: int) -> tuple[list[Effect], int]:
    """Returns the effects that a passed check's extras buy, one for each purchase, and the extras left."""
    menu, bought = use.written.extras, list[str]()

    def left() -> int:
        return extras - sum(menu[id].cost for id in bought)

    def can_buy(id: str) -> bool:
        return id in menu and menu[id].cost <= left() and bought.count(id) < menu[id].most

    def buy(id: str, extra: Extra) -> None:
        bought.append(id)
        fight.tell(Did(user.id, _BUYS, verbatim(extra.name or id), extra.cost))

    wanted = use.spend
    while wanted is None and (on_offer := tuple(id for id in menu if can_buy(id) and not menu[id].always)):
        answer = BUY_EXTRA.ask(fight, user, options=(*on_offer, False), amount=left(), about=use.ability.id)
        if not isinstance(answer, str):
            wanted = answer
        elif answer in on_offer:
            buy(answer, menu[answer])
    automatic = [(id, extra.most) for id, extra in menu.items() if extra.always]
    for id, times in (*(wanted or {}).items(), *automatic):
        while times and can_buy(id):
            buy(id, menu[id])
            times -= 1
    return [menu[id].effect for id in bought], left()
