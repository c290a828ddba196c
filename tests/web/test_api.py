"""The HTTP API of one running server."""

import io
import json

import httpx
import jsonschema
import pytest
from PIL import Image

from krallen.files.pictures import Pictures
from tests.table.games import with_lurker
from tests.web.served import Served

ATTACK = {"who": "mira", "do": "attack", "target": "rat"}


def png(colour, size):
    data = io.BytesIO()
    Image.new("RGB", size, colour).save(data, "png")
    return data.getvalue()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("api")
    pictures = Pictures(folder / "data" / "pictures")
    encounter = with_lurker(picture=pictures.store(png("white", (384, 96)), 12, 3))
    for id, colour in ("rat", "grey"), ("spider", "black"):
        encounter["creatures"][id]["portrait"] = pictures.store_portrait(png(colour, (64, 64)))
    with Served(folder, encounter) as served:
        served.encounter = encounter
        yield served


@pytest.fixture
def served(server):
    yield server
    while server.post(do="undo").status_code == 200:
        pass


def test_a_command_gives_the_view_after_it_which_others_get_in_their_version(served):
    before = served.view("mira")["revision"]
    view = served.do("mira", **ATTACK)
    assert view == served.view("mira") and view["revision"] == before + 1
    assert "hp" not in view["creatures"]["rat"] and "hp" in served.view()["creatures"]["rat"]
    assert served.get(f"/api/log?since={before}", "mira").json() == {"revision": before + 1, "log": view["log"]}
    assert served.get("/api/log?lang=de", "table").json()["log"] != served.get("/api/log", "table").json()["log"]


def test_a_secret_step_changes_no_byte_for_a_player(served):
    def received():
        return [
            served.get(path, "mira").content for path in ("/api/view", "/api/log", "/api/map", "/api/map/tiles/0/0")
        ]

    before = received()
    served.do(do="place", target="spider", to="L3")
    served.do(do="edit_scene", changes={"map": "........#~~.\n" * 3})
    assert received() == before and not any(b"spider" in content for content in before)


@pytest.mark.parametrize("header", [None, "Bearer", "Bearer nobody", "Basic abc", b"Bearer \xe4"])
@pytest.mark.parametrize("path", ["view", "log", "map", "command", "map/tiles/0/0", "portraits/a", "pictures/a"])
def test_without_a_token_it_is_401(served, path, header):
    method, headers = "POST" if path == "command" else "GET", {"Authorization": header} if header else {}
    assert served.request(method, f"/api/{path}", None, headers).status_code == 401


@pytest.mark.parametrize(
    ("viewer", "command"),
    [
        ("bo", ATTACK),
        ("table", ATTACK),
        ("mira", {"do": "undo"}),
        ("mira", {"do": "give"}),
        ("mira", {"do": "rest"}),
        ("mira", ATTACK | {"dice": [8]}),
        ("mira", ATTACK | {"force": True, "revision": -1}),
    ],
)
def test_what_is_not_a_viewers_is_403(served, viewer, command):
    assert served.post(viewer, **command).status_code == 403


def test_a_lurker_and_nobody_get_the_same_answers(served):
    for command, status in ({"do": "defend"}, 403), (ATTACK, 422):
        key = "target" if "target" in command else "who"
        lurker, nobody = (served.post("mira", **command | {key: id}) for id in ("spider", "nobody"))
        assert (lurker.status_code, lurker.content) == (status, nobody.content)


def test_the_second_of_a_double_tap_is_409(served):
    revision = served.view("mira")["revision"]
    first, second = (served.post("mira", **ATTACK, revision=revision) for _ in range(2))
    assert (first.status_code, second.status_code) == (200, 409)
    assert second.json()["creatures"]["mira"]["actions"] == 2


def test_a_refusal_is_422_with_its_code_and_reason(served):
    response = served.request(
        "POST", "/api/command", "bo", {"Accept-Language": "de"}, json={"who": "bo", "do": "defend"}
    )
    assert (response.status_code, response.json()["refused"]) == (422, "not_your_turn")
    assert "nicht am Zug" in response.json()["message"]


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"[]",
        b"\xff",
        b'{"do": ' + b"[" * 100_000,
        b'{"do": ' + b"[" * 400 + b"]" * 400 + b"}",
        b'{"do": "dance"}',
        b'{"do": "attack"}',
        b'{"who": "mira", "do": "defend", "revision": "1"}',
        b'{"who": "mira", "do": "attack", "traget": "rat"}',
        b'{"who": "mira", "do": "check", "pool": 1e999}',
        b'{"who": "mira", "do": "check", "pool": 3, "dice": [123456789012345678901234567890]}',
        b'{"who": "mira", "do": "speak", "note": "\\ud800"}',
        b'{"do": "answer", "question": "none", "value": true}',
    ],
    ids=lambda body: str(body[:60]),
)
def test_a_malformed_command_is_422_with_a_message(served, body):
    response = served.request("POST", "/api/command", content=body)
    assert response.status_code == 422 and response.json()["message"]


def test_a_request_of_more_than_1_mb_is_413(served):
    assert served.post(who="mira", do="speak", note="a" * 1_000_000).status_code == 413


def test_a_question_is_answered_by_its_seat_while_others_wait(served):
    served.do("mira", who="mira", do="end_turn")
    served.do(who="rat", do="move", to="E1")
    (question,) = served.view("mira")["questions"]
    assert (question["who"], question["kind"], question["options"]) == ("mira", "opportunity", [True, False])
    assert served.post("bo", who="bo", do="check", pool=1).json()["refused"] == "question_open"
    assert served.post("bo", who="mira", do="answer", question=question["id"], value=True).status_code == 403
    view = served.do("mira", who="mira", do="answer", question=question["id"], value=False)
    assert view["creatures"]["rat"]["at"] == "E1"


def test_a_tile_is_black_where_the_viewer_has_not_been(served):
    span = Pictures(served.data / "pictures").info(served.encounter["picture"]).tile_squares

    def last_square(viewer):
        response = served.get(f"/api/map/tiles/{11 // span}/0?t={served.token(viewer)}", None)
        tile = Image.open(io.BytesIO(response.content)).convert("L")
        return tile.getpixel((tile.width - 2, 2))

    assert last_square("mira") < 10 and last_square("gm") > 245
    assert served.get("/api/map/tiles/99/0", "mira").status_code == 404
    whole = f"/api/pictures/{served.encounter['picture']}"
    assert [served.get(path, one).status_code for path in (whole, f"{whole}/0/0") for one in ("gm", "mira")] == [
        200,
        403,
    ] * 2


def test_a_portrait_is_served_only_to_those_who_know_the_creature(served):
    def status(id, viewer):
        return served.get(f"/api/portraits/{served.encounter['creatures'][id]['portrait']}", viewer).status_code

    assert (status("rat", "mira"), status("spider", "mira"), status("spider", "gm")) == (200, 404, 200)


def test_the_description_fits_what_is_sent_and_taken(served):
    description = served.get("/api/openapi.json", None).json()

    def fits(name, value):
        schema = {"$ref": f"#/components/schemas/{name}", "components": description["components"]}
        return jsonschema.Draft7Validator(schema).is_valid(value)

    assert fits("Command", ATTACK | {"revision": 3}) and not fits("Command", ATTACK | {"traget": "rat"})
    assert fits("Command", {"do": "edit_scene", "changes": {"weather": 2}})
    assert fits("Answer", served.do(**ATTACK)) and fits("Answer", served.view("bo"))
    assert "//cdn" not in json.dumps(description)


class TestGate:
    @pytest.mark.parametrize(
        "headers", [{"Host": "other.example"}, {"Origin": "http://other.example"}, {"Origin": "null"}]
    )
    @pytest.mark.parametrize("path", ["/api/view", "/", "/_nicegui_ws/socket.io/?EIO=4&transport=polling"])
    def test_other_websites_are_kept_out(self, served, path, headers):
        assert served.get(path, headers=headers).status_code == 403

    def test_a_socket_opens_only_for_our_own_pages(self, served):
        upgrade = {
            "Connection": "Upgrade",
            "Upgrade": "websocket",
            "Sec-WebSocket-Version": "13",
            "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
        }
        path = "/_nicegui_ws/socket.io/?EIO=4&transport=websocket"
        # Each on a connection of its own, since the server closes it after a handshake.
        statuses = [
            httpx.get(served.url + path, headers=upgrade | {"Origin": one}, trust_env=False).status_code
            for one in (served.url, "http://other.example")
        ]
        assert statuses == [101, 403]

    def test_no_answer_is_cached_or_passes_its_address_on(self, served):
        headers = served.get("/api/view").headers
        assert (headers["Referrer-Policy"], headers["Cache-Control"]) == ("no-referrer", "no-store")
