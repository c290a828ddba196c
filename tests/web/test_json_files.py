from krallen.table.group_settings import GroupSettings
from krallen.web.json_files import load_json


def test_a_record_that_an_editor_saved_with_a_byte_order_mark_is_read(tmp_path):
    (tmp_path / "habits.json").write_text('{"heroes_real_dice": true}', encoding="utf-8-sig")
    assert load_json(tmp_path / "habits.json", GroupSettings).heroes_real_dice
