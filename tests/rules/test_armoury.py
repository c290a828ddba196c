import pytest

from krallen.games.kuk.armoury import ARMOURY, look_up
from krallen.games.kuk.sheet import KukWeapon
from krallen.games.kuk.skills import SKILLS


def test_the_table_has_27_melee_and_4_ranged_weapons_of_known_skills():
    assert (len(ARMOURY), sum(row.weapon.range is not None for row in ARMOURY.values())) == (31, 4)
    assert {skill for row in ARMOURY.values() for skill in row.skills} <= SKILLS.keys()


def test_each_weapon_is_found_by_its_id_and_both_its_names():
    for row in ARMOURY.values():
        assert [look_up(name) for name in (row.id, row.name.en.upper(), row.name.de.lower())] == [row] * 3


@pytest.mark.parametrize(("name", "id"), [("Saebel", "sabre"), ("STOSSDOLCH", "thrusting_dagger"), ("Bisse", "claws")])
def test_umlauts_and_half_a_double_name_will_do(name, id):
    assert look_up(name).id == id


def test_properties_with_a_rule_are_numbers_and_the_others_reminders():
    assert ARMOURY["windlass_crossbow"].weapon == KukWeapon(damage=14, range=20, reload=6, piercing=1, hands=2)
    assert ARMOURY["pike"].weapon == KukWeapon(damage=10, hands=2, reach=2)
    assert [reminder.de for reminder in ARMOURY["halberd"].reminders] == ["Niederwerfen", "Wuchtig"]
    assert look_up("banana") is None
