"""Every component and control on a few pages, with made-up data: `python -m tests.web.gallery PORT`."""

import random
import sys

import msgspec
from fastapi import Response
from msgspec.structs import replace
from nicegui import app, ui

from krallen.board import Drawing, DrawnDoor, DrawnLight
from krallen.web import components as c
from krallen.web.shell import open_page
from krallen.web.widgets import Button, Stepper, dialog, dialog_actions, heading, icon_button
from krallen.words import Text

ROWS = (
    "......~~....#######   ",
    "..2...~~....#.....#   ",
    ".....1~~~...+..3..#   ",
    ".......~~...#.....#   ",
    "..4....~~...###/###   ",
    ".......~~.............",
    "..............^^......",
    ".......~~.....^^......",
    ".1.....~~~............",
    ".22.....~~............",
    "........~~....3.......",
    "........~~............",
)
GLADE = Drawing(
    width=22,
    height=12,
    rows=ROWS,
    light=tuple("." * 17 + "::***" if y > 4 else "." * 19 + "   " for y in range(12)),
    walls=((17, 7, 21, 7), (17, 7, 17, 8), (17, 9, 17, 10), (17, 10, 18.5, 11.5), (21, 7, 21, 9)),
    doors=(
        DrawnDoor("hut", "M3", None, False, True, False),
        DrawnDoor("back", "P5", None, True, False, False),
        DrawnDoor("gate", None, (17, 8, 17, 9), False, False, False),
        DrawnDoor("hatch", None, (21, 9, 21, 10), False, False, True),
    ),
    lights=(DrawnLight("lamp", 16.5, 1.5, 3),),
)
NOWHERE = c.Spot("A1").window
FIRE = c.Mark("🔥", "Burning", 2, "Takes damage at the end of each turn.")
DAZED = c.Mark("💫", "Dazed", None, "Every check is harder.")
TOKENS = (
    c.Token("mira", "Mira", "E6", hp=6, max_hp=8, turn=True, draggable=True),
    c.Token("bodo", "Bodo Badger", "C8", hp=2, max_hp=10, wounds=2, marks=(DAZED,), selected=True),
    c.Token("rat1", "Rat 1", "F7", side=1, hp=2, max_hp=5, marks=(FIRE, DAZED)),
    c.Token("rat2", "Rat 2", "K4", side=1, initial="🐀B", ghostly=True),
    c.Token("rat3", "Rat 3", "F10", side=1, hp=0, max_hp=5, out=True),
    c.Token("boar", "Old Boar", "L8", side=2, size=2, facing="west", hp=20, max_hp=20),
    c.Token("odd", "<img src=x onerror=alert(1)> {{1+1}}", "O2", side=3, portrait="/tile/3"),
)
STORY = (
    c.Entry("Round 1", "round"),
    c.Entry("Mira hits Rat 1.", dice=c.Dice((6, 1, 4, 2, 5, 3, 4, 2), 4), details=("Defence 1", "Cover +1")),
    c.Entry("Rat 2 hides in the reeds.", "secret", c.Dice((17,), sides=20)),
    c.Entry("Bodo may climb the <b>rock</b>.", "ruling"),
)
ATTACK = c.DiceQuestion(
    "attack", "8 dice, 4 and up, you need 2", 8, title="Mira attacks", needed=2, fumble=True, instead="Just the damage"
)


def box(columns, rows):
    return [f"{column}{row}" for column in columns for row in rows]


def fighters():
    shared = ("id", "name", "side", "portrait", "hp", "max_hp", "wounds", "marks", "turn", "out", "ghostly")
    return [
        c.Fighter(
            **{field: getattr(token, field) for field in shared},
            initiative=7 - place,
            wound_boxes=0 if token.side else 6,
            actions=2 if token.turn else None,
            status="defeated" if token.out else "",
        )
        for place, token in enumerate(TOKENS)
    ]


def listener():
    """Handlers that write what they were told into the page, one line each, where a test can read it."""
    heard = ui.element().props("data-heard").classes("hidden")

    def hear(event):
        def write(*values):
            plain = [replace(value, window=NOWHERE) if isinstance(value, c.Spot) else value for value in values]
            with heard:
                ui.label(" ".join([event, *(msgspec.json.encode(value).decode().replace('"', "") for value in plain)]))

        return write

    return hear


def glade(page, **options):
    board = c.BattleMap(page, **options)
    board.show_terrain(GLADE)
    board.show_tokens(TOKENS)
    board.show_markers([c.Marker("key", "Brass key", "Q4", "🔑")])
    board.show_shades({"reach": box("CDEF", (4, 6)) + box("DEF", (5,)), "risky": box("DE", (7, 8))})
    return board


@ui.page("/")
def table(mode: str = "play"):
    page = open_page(Text("Gallery", "Galerie"), fill=True)
    hear = listener()

    def point(spot):
        hear("point")(spot)
        lines = (c.Line("Defence", "1"), c.Line("Cover", "+1", "muted"), c.Line("Rat 1 may strike", tone="bad"))
        preview = c.Overlay(
            shades={"cover": box("AB", (1, 2, 3)), "area": box("KL", (11, 12)), "target": ["K4"]},
            path=("E6", "F6", "G6", "G7", "H7", "I7", "J7"),
            provokes=("G7",),
            highlighted=("rat1",),
            card=c.Card("J7", "Move, 2 actions", lines),
        )
        board.show_overlay(preview if spot and spot.square == "J7" else None)

    def menu(spot):
        with board.menu(spot):
            ui.menu_item(f"Look at {spot.square}", lambda: hear("look")(spot.square))

    def carry(who, square):
        board.show_tokens(replace(token, square=square) if token.id == who else token for token in TOKENS)

    def answer(thrown):
        hear("answer")(thrown)
        pad.ask(c.DiceQuestion("d20", "Roll a d20", 20, low=1) if thrown.question == "attack" else None)

    with page.header:
        icon_button("history_edu", "Tell more", lambda: log.append(c.Entry(f"Action {n}") for n in range(35)))
        icon_button("casino", "Ask again", lambda: pad.ask(ATTACK))
        icon_button("my_location", "Point at G3", lambda: board.point_at("G3"))
        icon_button("undo", "Undo", lambda: log.replace(STORY[:2]))
        c.draggable(ui.label("Weasel").classes("kr-tag"), "wea'sel")
    with ui.element().classes("flex no-wrap h-full"):
        with ui.element().classes("w-64 flex-none"):
            c.TurnOrder(page, on_click=hear("fighter")).show(fighters())
        handlers = {f"on_{event}": hear(event) for event in ("click", "drop", "paint", "line", "place")}
        board = glade(page, on_point=point, on_menu=menu, on_drag=carry, **handlers)
        board.set_mode(mode, brush="#")
        with ui.column().classes("kr-panel w-80 flex-none no-wrap m-2"):
            log = c.StoryLog(page, limit=60).classes("flex-1")
            log.append(STORY)
            pad = c.DicePad(page, answer)
            pad.ask(ATTACK)


@ui.page("/phone")
def phone():
    page = open_page(fill=True)
    hear = listener()
    c.TurnOrder(page, layout="strip").show(fighters())
    board = glade(page, smallest_square=44, on_click=hear("click"), on_menu=hear("menu"))
    board.follow("mira")
    board.show_sight(box("ABCDEFGHI", range(4, 11)))
    with page.header:
        ui.button("Find the boar", on_click=lambda: board.follow("boar")).props("outline")
    with ui.element().classes("kr-panel"):
        c.DicePad(page, hear("answer")).ask(ATTACK)


@ui.page("/tv")
def tv():
    page = open_page(header=False, fill=True)
    c.TurnOrder(page, layout="strip", large=True).show(fighters())
    glade(page, controls=False).show_sight(box("ABCDEFGHIJKLM", range(1, 13)))
    c.LastRoll(page).classes("p-6").show(STORY[1])


@ui.page("/controls")
def controls():
    page = open_page(Text("Controls", "Bedienung"))
    hear = listener()

    def ask():
        with dialog(page, "A new friend") as opened:
            ui.input("Name")
            with dialog_actions():
                ui.button("Add", on_click=opened.close)

    def show_map():
        with dialog(page, "The glade", wide=True):
            glade(page, on_click=hear("click")).classes("h-96")

    with page.header:
        icon_button("map", "Show the map", show_map)
    heading(page.say(Text("Welcome, {name}", "Willkommen, {name}"), name="Mira"), 1)
    with ui.tabs(value="Heroes"):
        ui.tab("Heroes")
        ui.tab("Foes")
    with ui.card():
        with ui.row().classes("items-center"):
            ui.button("Open", icon="add", on_click=ask)
            ui.button("Notify", on_click=lambda: ui.notify("Saved.")).props("outline")
            ui.button("Remove", color="negative", on_click=lambda: ui.notify("Too far.", type="warning"))
            sprint = Button("Sprint", hear("sprint"), icon="directions_run", why_not="You are lying down.")
            ui.button("Stand up", on_click=lambda: sprint.grey(None)).props("flat")
            ui.toggle(["Always", "Ask", "Never"], value="Ask")
        with ui.row().classes("items-end"):
            ui.input("Title", value="At the ford")
            ui.select(["Fox", "Owl"], value="Owl", label="Animal")
            Stepper(page, "Rats", 2, low=1, high=3, on_change=hear("rats"))
            ui.checkbox("Real dice", value=True)
            ui.switch("Stealth")
        for tone in ("good", "warn", "bad", "secret"):
            ui.label(f"A {tone} note").classes(f"kr-note kr-{tone}")


@ui.page("/large")
def large(edge: int = 100, walls: int = 2000, tokens: int = 40, picture: bool = False):
    page = open_page(header=False, fill=True)
    chance = random.Random(1)
    rows = tuple("".join(chance.choices(".#~2", (85, 7, 5, 3), k=edge)) for _ in range(edge))
    starts = [(chance.uniform(1, edge - 1), chance.uniform(1, edge - 1)) for _ in range(walls)]
    lines = tuple((x, y, x + chance.uniform(-1, 1), y + chance.uniform(-1, 1)) for x, y in starts)
    board = c.BattleMap(page, smallest_square=40, on_click=listener()("click"))
    board.show_terrain(Drawing(edge, edge, rows, ("." * edge,) * edge, lines))
    columns = [first + second for first in ("", *"ABCDEFG") for second in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"][:edge]
    squares = ["A1", *chance.sample(box(columns, range(1, edge + 1)), tokens - 1)]
    board.show_tokens(c.Token(f"r{n}", f"Rat {n}", at, side=n % 2, hp=3, max_hp=5) for n, at in enumerate(squares))
    if picture:
        corners = [(x, y) for x in range(0, edge, 10) for y in range(0, edge, 10)]
        board.show_picture(c.Tile(f"/tile/{x * edge + y}", x, y, 10, 10) for x, y in corners)


@app.get("/tile/{number}")
def tile(number: int):
    size = 'xmlns="http://www.w3.org/2000/svg" width="512" height="512"'
    picture = f'<svg {size}><rect width="512" height="512" fill="hsl({number * 37 % 360} 30% 60%)"/></svg>'
    return Response(picture, media_type="image/svg+xml")


if __name__ == "__main__":
    ui.run(host="127.0.0.1", port=int(sys.argv[1]), reload=False, show=False, show_welcome_message=False)
