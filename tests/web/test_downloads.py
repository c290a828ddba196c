import httpx
import pytest

from krallen.web.downloads import file_name
from tests.table.games import duel
from tests.web.served import Served

HOLD_DOWNLOADS = """HTMLAnchorElement.prototype.click = function () { window.offered = this.href; }"""


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Kampf: Mühle/Bach?", "Kampf Mühle Bach.md"),
        ("../..", "krallen.md"),
        ("Mu\u0308hle", "Mühle.md"),
        ("जंगल की लड़ाई", "जंगल की लड़ाई.md"),
        ("a\r\nb\x1b\u202ec", "a b c.md"),
        ("CON", "CON_.md"),
        ("nul.", "nul_.md"),
        (" Com¹ ", "Com¹_.md"),
        ("aux.txt", "aux txt.md"),
        ("Conan", "Conan.md"),
        ("🐉" * 200, "🐉" * 60 + ".md"),
    ],
)
def test_any_title_makes_a_file_name(title, name):
    assert file_name(title, ".md") == name


def test_a_download_goes_over_http_to_the_gm_alone_and_leaves_no_file(tmp_path, visit, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    with monkeypatch.context() as patch:
        patch.setenv("TMPDIR", str(scratch))
        served = Served(tmp_path, duel(title="जंगल"))
    with served:
        page = visit(served.link("/"), before_loading=HOLD_DOWNLOADS)
        page.get_by_role("button", name="More for").first.click()
        page.get_by_role("menuitem", name="Story with all secrets").click()
        url = page.wait_for_function("window.offered").json_value()
        assert len(list(scratch.glob("krallen-*"))) == 1

        for token in ("", served.token("table"), served.token("mira")):
            assert httpx.get(url, params={"t": token}, trust_env=False).status_code == 403
        with page.expect_download() as download:
            page.evaluate("url => { location.href = url; }", url)
        assert download.value.suggested_filename == "जंगल (GM).md"
        assert download.value.path().read_text("utf-8").startswith("# जंगल\n")
        assert page.request.get(url).status == 404
        assert not list(scratch.glob("krallen-*"))
