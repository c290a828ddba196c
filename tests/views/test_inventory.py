"""What the list of things offers, and that it offers nothing that its creature cannot know."""

import pytest

from krallen.rules.actions.handing import HandOver, Take
from krallen.views.inventory import belongings_of, transfer_in_words
from tests.rules.scenes import at, kuk, pf2e

BOTH = pytest.mark.parametrize("scene", [kuk, pf2e])
PURSE = {"gold": {"name": "Gold", "start": 9, "reset": "never"}}


def belongings(game):
    return belongings_of(game.known("fox", True), "en")


@BOTH
def test_each_thing_offers_what_can_be_done_with_it_here(scene):
    fox = at("A1", resources=PURSE, potions={"brew": {"heal": 3}})
    game = scene(fox=fox, owl="B1", rat="F1", containers={"chest": {"at": "A2"}, "far": {"at": "D1"}})
    uses = {thing.id: [one.label for one in thing.handlings] for thing in belongings(game).carried}
    assert uses["brew"] == ["Drink", "Have owl drink", "Give to owl", "Put into chest"]
    assert uses["gold"] == ["Give to owl", "Put into chest", "Spend"]
    assert [(pile.id, pile.remark) for pile in belongings(game).piles] == [("chest", "Empty.")]
    spend = next(thing for thing in belongings(game).carried if thing.id == "gold").handlings[-1]
    assert (spend.refused, spend.command_for(4).by) == (None, -4)


@BOTH
def test_a_locked_chest_and_a_foe_who_stands_keep_their_things_to_themselves(scene):
    chest = {"at": "A2", "locked": True, "resources": PURSE}
    (pile,) = belongings(scene(fox="A1", rat=at("B1", resources=PURSE), containers={"chest": chest})).piles
    assert (pile.id, pile.things, pile.handling.label) == ("chest", (), "Unlock") and pile.handling.refused


def test_a_suggested_transfer_is_told_with_its_amount():
    game = kuk(fox=at("A1", resources=PURSE), owl="B1", containers={"chest": {"at": "A2", "resources": PURSE}})
    known = game.known("fox", True)
    gift = HandOver(who="fox", target="owl", resource="gold", amount=5)
    assert transfer_in_words(known, gift, "en") == "Give to owl: 5 × Gold"
    assert (
        transfer_in_words(known, Take(who="fox", container="chest", resource="gold", amount=2), "de")
        == "Nehmen: 2 × Gold"
    )
    assert transfer_in_words(known, Take(who="fox", container="chest"), "en") is None
