"""K&K's German and English words, which a file may use in place of an id or a choice."""

from collections.abc import Iterable, Iterator

from krallen.engine.sheet import Sheet, Weapon
from krallen.files.reader.vocabulary import Vocabulary, words_for
from krallen.games.kuk.armoury import look_up
from krallen.games.kuk.manoeuvres import MANOEUVRES
from krallen.games.kuk.ruleset import RULES
from krallen.games.kuk.sheet import KukSheet, KukWeapon
from krallen.games.kuk.skills import ATTRIBUTES, SKILLS

_CHOICES = {"advantage": ("Vorteil",), "disadvantage": ("Nachteil",), "front": ("vorn", "vorne"), "rear": ("hinten",)}
_SHORT_MANOEUVRES = {"unbalance": ("Aus dem Gleichgewicht",), "heavy": ("Heftig",), "aimed": ("Gezielt",)}
_POISONS = {"poisoned": ("Vergiftet - Schadensgift",), "sleep_poisoned": ("Vergiftet - Schlaf",)}


class KukVocabulary(Vocabulary):
    def __init__(self) -> None:
        super().__init__(RULES)
        self.choices |= words_for(_CHOICES) | words_for(ATTRIBUTES)
        self.ids["conditions"] |= words_for(_POISONS)
        self.ids["skills"] |= words_for(SKILLS)
        self.ids["weapons"] = words_for({"unarmed": SKILLS["unarmed"]})
        self.ids["manoeuvres"] = words_for(_SHORT_MANOEUVRES) | words_for(
            {id: it.name for id, it in MANOEUVRES.items()}
        )

    def id_of(self, key: str, word: str) -> str | None:
        if key == "weapon_table":
            return row.id if (row := look_up(word)) else None
        return super().id_of(key, word)

    def synonyms(self, key: str, word: str) -> Iterable[str]:
        return (row.id, *row.name) if key == "weapons" and (row := look_up(word)) else ()

    def weapon_id(self, id: str, weapon: Weapon) -> str:
        """Returns a weapon's id. A weapon that is chosen from the table by name goes by the table's id."""
        assert isinstance(weapon, KukWeapon)
        if weapon.damage is None and weapon.like is None and (row := look_up(id)):
            return row.id
        return self.id_of("weapons", id) or id

    def search_words(self, sheet: Sheet) -> Iterator[str]:
        assert isinstance(sheet, KukSheet)
        yield from super().search_words(sheet)
        yield from (spell.name or id for id, spell in sheet.spells.items())


VOCABULARY = KukVocabulary()
