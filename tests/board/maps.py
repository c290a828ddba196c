"""Boards for the tests: written by hand, or random and full of awkward coincidences."""

from krallen.board import DoorSpec, Layout, LightSpec, board_of, parse_square, square_at, square_name

at = parse_square


def board(rows, walls="", lights=None, **doors):
    """A board from rows with spaces between them."""
    return board_of(Layout("\n".join(rows.split()), walls, doors, lights or {}))


def floor(width, height):
    return " ".join(["." * width] * height)


def names(squares):
    return " ".join(map(square_name, squares))


def every_square(board):
    return [square_at(x, y) for y in range(board.height) for x in range(board.width)]


def random_layout(rng, characters="........##", steps=(1, 2, 10), walls=3, fittings=False, width=7, height=6):
    """Wall points lie on whole, half or tenth squares, so lines often meet them exactly."""

    def point():
        step = rng.choice(steps)
        return f"{rng.randint(0, width * step) / step},{rng.randint(0, height * step) / step}"

    rows = ["".join(rng.choices(characters, k=width)) for _ in range(height)]
    lines = [" ".join(point() for _ in range(rng.randint(2, 3))) for _ in range(rng.randint(0, walls))]
    doors, lights = {}, {}
    if fittings:
        for name in "ab":
            x, y = rng.randrange(width), rng.randrange(height)
            line = f"{x},{y} {x + rng.choice([0, 1, 0.5])},{y + 1}"
            doors[name] = DoorSpec(line, open=rng.random() < 0.5, secret=rng.random() < 0.5)
        for y, line in enumerate(rows):
            if "+" in line:
                doors[f"row {y}"] = DoorSpec(square=square_name(square_at(line.index("+"), y)), secret=y % 2 == 0)
        lights["lamp"] = LightSpec(point(), rng.randint(1, 3))
    return Layout("\n".join(rows), "\n".join(lines), doors, lights)
