from krallen.web.kept import recall
from krallen.web.launching.usual_rules import Habits


def test_a_record_that_an_editor_saved_with_a_byte_order_mark_is_read(tmp_path):
    (tmp_path / "habits.json").write_text('{"heroes_real_dice": true}', encoding="utf-8-sig")
    assert recall(tmp_path / "habits.json", Habits).heroes_real_dice
