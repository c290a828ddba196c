"""K&K's house rules as questions in plain words."""

from krallen.web.forms.game import STEALTH, HouseRuleQuestion
from krallen.words import Text

QUESTIONS = {
    "advantage": HouseRuleQuestion(
        Text("How do you roll with advantage or disadvantage?", "Wie würfelt ihr mit Vorteil oder Nachteil?"),
        {
            "threshold": Text(
                "A die succeeds from 3 with advantage, and from 5 with disadvantage.",
                "Mit Vorteil zählt ein Würfel schon ab 3, mit Nachteil erst ab 5.",
            ),
            "reroll": Text(
                "We roll the failed dice again once; with disadvantage, the successes.",
                "Wir würfeln die Misserfolge einmal neu, mit Nachteil die Erfolge.",
            ),
            "best_of_two": Text(
                "We roll all dice twice and take the better roll, or the worse.",
                "Wir würfeln alles zweimal und nehmen den besseren oder schlechteren Wurf.",
            ),
        },
        "K2",
    ),
    "fumble": HouseRuleQuestion(
        Text("When is a roll a fumble?", "Wann ist ein Wurf ein Patzer?"),
        {
            "more_than_half": Text("More than half the dice show a 1.", "Mehr als die Hälfte der Würfel zeigt eine 1."),
            "half": Text("At least half the dice show a 1.", "Mindestens die Hälfte der Würfel zeigt eine 1."),
            "more_ones_than_successes": Text(
                "There are more ones than successes.", "Es fallen mehr Einsen als Erfolge."
            ),
        },
        "K3",
    ),
    "range_is": HouseRuleQuestion(
        Text("A bow has “range 10”. What does that mean?", "Ein Bogen hat „Reichweite 10“. Was heißt das?"),
        {
            "short": Text(
                "Up to 10 squares are easy. It shoots up to 50, harder with every 10.",
                "Bis 10 Felder ist es leicht. Er schießt bis 50, alle 10 Felder wird es schwerer.",
            ),
            "maximum": Text(
                "It shoots 10 squares at most, harder with every 2.",
                "Er schießt höchstens 10 Felder weit, alle 2 Felder wird es schwerer.",
            ),
        },
        "K28",
    ),
    "off_balance_rounds": HouseRuleQuestion(
        Text(
            "How long does the manoeuvre leave a target off balance?",
            "Wie lange bringt das Manöver ein Ziel aus dem Gleichgewicht?",
        ),
        {},
        "K23",
    ),
    "weapon_properties": HouseRuleQuestion(
        Text("Do the properties of weapons count?", "Gelten die Eigenschaften der Waffen?"),
        {
            True: Text(
                "Yes: shield, piercing, reload, two-handed and long.",
                "Ja: Schild, Panzerbrechend, Nachladen, Zweihändig und Lang.",
            ),
            False: Text("No, only damage and range.", "Nein, nur Schaden und Reichweite."),
        },
        "K30",
    ),
    "wounds_stack": HouseRuleQuestion(
        Text("What does the sixth wound box do?", "Was bewirkt das sechste Verletzungskästchen?"),
        {
            False: Text("Stunned instead of dazed: one action is left.", "Betäubt statt benommen: Eine Aktion bleibt."),
            True: Text("Stunned as well as dazed: no action is left.", "Betäubt und benommen: Keine Aktion bleibt."),
        },
        "K31",
    ),
    "stealth": STEALTH._replace(ruling="X1–X5"),
    "compel_heroes": HouseRuleQuestion(
        Text("What may a panicked or confused hero do?", "Was dürfen Helden in Panik oder Verwirrung tun?"),
        {
            True: Text("Only what the dice say.", "Nur, was die Würfel sagen."),
            False: Text("Whatever their player decides.", "Was die Person entscheidet, die sie spielt."),
        },
    ),
    "brawl": HouseRuleQuestion(
        Text("Is this a brawl?", "Ist das eine Rauferei?"),
        {
            False: Text("No, damage can wound.", "Nein, Schaden kann verletzen."),
            True: Text(
                "Yes, all damage only subdues. Nobody is wounded or scarred.",
                "Ja, jeder Schaden überwältigt nur. Es gibt keine Verletzungen und keine Narben.",
            ),
        },
    ),
}
